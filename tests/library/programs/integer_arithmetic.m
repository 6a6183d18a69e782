% Division, overflow, shifts and conversions, at several widths.
:- module integer_arithmetic.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module exception, int, int16, int8, list, uint, uint32, uint8.

main(!IO) :-
    list.foldl(divisions, [{17, 5}, {-17, 5}, {17, -5}, {-17, -5}], !IO),
    print_line({max_int + 1, min_int // -1, min_int rem -1, 3 << 62}, !IO),
    print_line({pow(3, 41) : int, log2(1024) : int, log2(1025) : int}, !IO),
    12 = Left + 5,
    12 = 5 - Right,
    print_line({Left, Right}, !IO),
    print_line({100i8 + 100i8, 3u8 - 4u8, \ 0u, -128i8 >> 7}, !IO),
    print_line({rotate_left(0x81u8, 1u), reverse_bits(1i16)}, !IO),
    print_line({num_leading_zeros(-1i8), num_trailing_zeros(0u32)}, !IO),
    print_line(int16.from_bytes_be(0xffu8, 0xfeu8), !IO),
    print_line(( if int8.from_int(128, _) then "fits" else "too big" ), !IO),
    print_line(fold_down((func(N, Ns) = [N | Ns]), 2, 5, []), !IO),
    attempt(((func) = 1 // 0), !IO),
    attempt(((func) = 1 << 64), !IO),
    attempt(((func) = int.abs(min_int)), !IO),
    attempt(((func) = uint8.to_int(det_from_int(256))), !IO).

:- pred divisions({int, int}::in, io::di, io::uo) is det.

divisions({A, B}, !IO) :-
    print_line([A // B, A rem B, A div B, A mod B], !IO).

:- pred attempt(((func) = int)::in, io::di, io::uo) is cc_multi.

attempt(Compute, !IO) :-
    try((pred(N::out) is det :- N = apply(Compute)), Result),
    print_line(Result, !IO).
