% Floats, integers of any size, and fractions.
:- module other_numbers.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module exception, float, list, string.
:- use_module integer, math, rational.

main(!IO) :-
    Halves = [-2.5, -0.5, 0.5, 2.5],
    print_line(map(round_to_int, Halves), !IO),
    print_line(map(truncate_to_int, Halves), !IO),
    print_line(map(math.floor, Halves), !IO),
    print_line({pow(2.0, -2), float.max * 2.0, math.exp(1000.0)}, !IO),
    print_line({unchecked_quotient(-1.0, 0.0), math.unchecked_ln(0.0)}, !IO),
    print_line(math.solve_quadratic(1.0, -5.0, 6.0), !IO),
    try((pred(X::out) is det :- X = math.sqrt(-1.0)), Root),
    print_line(Root, !IO),

    Huge = integer.pow(integer.ten, integer.integer(5000)),
    Digits = integer.to_string(Huge),
    print_line(string.length(Digits) : int, !IO),
    print_line(ordering(integer.det_from_string(Digits), Huge), !IO),
    print_line(integer.to_base_string(integer.integer(-255), 16), !IO),
    print_line(filter_map(read_integer, ["+12", "1_2", "", " 1", "-0"]), !IO),

    Sum = rational.'+'(rational.rational(1, 6), rational.rational(4, -6)),
    print_line(map(integer.det_to_int,
        [rational.numer(Sum), rational.denom(Sum)]), !IO).

:- func read_integer(string) = int is semidet.

read_integer(Text) = integer.det_to_int(Number) :-
    integer.from_string(Text, Number).
