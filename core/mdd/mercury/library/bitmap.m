% Sequences of bits, indexed from 0 and updated in place: after an update, the
% old bitmap must not be used. Every fault throws `bitmap_error'. The `unsafe_'
% operations check their indices here, as the others do.

:- module bitmap.
:- interface.

:- import_module bool.
:- import_module io.
:- import_module list.
:- import_module stream.

    % Bitmaps are ordered by size, and then bit by bit.
:- type bitmap.

    % A range of the bits of a bitmap.
:- type slice.

    % Uniqueness of bitmaps is not checked, so these insts are `ground'.
:- inst bitmap == ground.
:- inst uniq_bitmap == bitmap.

:- mode bitmap_di == in(uniq_bitmap).
:- mode bitmap_uo == out(uniq_bitmap).
:- mode bitmap_ui == in(uniq_bitmap).

:- type bitmap_error
    --->    bitmap_error(string).

:- type bit_index == int.
:- type byte_index == int.
:- type num_bits == int.
:- type num_bytes == int.

    % Bits kept in the low end of an int: 8 of them, or up to 64.
:- type byte == int.
:- type word == int.

:- instance stream.bulk_reader(binary_input_stream, int, bitmap, io, io.error).
:- instance stream.writer(binary_output_stream, bitmap, io).
:- instance stream.writer(binary_output_stream, bitmap.slice, io).

    % A bitmap of so many bits, all the same; by default, all clear.
:- func init(num_bits::in, bool::in) = (bitmap::bitmap_uo) is det.
:- func init(num_bits::in) = (bitmap::bitmap_uo) is det.

    % Whether the bitmap has this bit, or the whole of this byte.
:- pred in_range(bitmap, bit_index).
:- mode in_range(in, in) is semidet.
:- pred byte_in_range(bitmap, byte_index).
:- mode byte_in_range(in, in) is semidet.

    % The number of bits, and whether it is 0.
:- func num_bits(bitmap) = num_bits.
:- mode num_bits(in) = out is det.
:- pred is_empty(bitmap).
:- mode is_empty(in) is semidet.

    % The number of bytes. If the last is partial, fail or throw.
:- func num_bytes(bitmap) = num_bytes.
:- mode num_bytes(in) = out is semidet.
:- pred num_bytes(bitmap, num_bytes).
:- mode num_bytes(in, out) is semidet.
:- func det_num_bytes(bitmap) = num_bytes.
:- mode det_num_bytes(in) = out is det.

    % Always 8.
:- func bits_per_byte = int.

    % Read one bit.
:- func get_bit(bitmap, bit_index) = bool.
:- mode get_bit(in, in) = out is det.
:- func bit(bit_index, bitmap) = bool.
:- mode bit(in, in) = out is det.
:- func unsafe_get_bit(bitmap, bit_index) = bool.
:- mode unsafe_get_bit(in, in) = out is det.
:- func unsafe_bit(bit_index, bitmap) = bool.
:- mode unsafe_bit(in, in) = out is det.
:- pred is_set(bitmap, bit_index).
:- mode is_set(in, in) is semidet.
:- pred is_clear(bitmap, bit_index).
:- mode is_clear(in, in) is semidet.
:- pred unsafe_is_set(bitmap, bit_index).
:- mode unsafe_is_set(in, in) is semidet.
:- pred unsafe_is_clear(bitmap, bit_index).
:- mode unsafe_is_clear(in, in) is semidet.

    % Change one bit.
:- pred set_bit(bit_index, bool, bitmap, bitmap).
:- mode set_bit(in, in, bitmap_di, bitmap_uo) is det.
:- pred unsafe_set_bit(bit_index, bool, bitmap, bitmap).
:- mode unsafe_set_bit(in, in, bitmap_di, bitmap_uo) is det.
:- func 'bit :='(bit_index, bitmap, bool) = bitmap.
:- mode 'bit :='(in, bitmap_di, in) = bitmap_uo is det.
:- func 'unsafe_bit :='(bit_index, bitmap, bool) = bitmap.
:- mode 'unsafe_bit :='(in, bitmap_di, in) = bitmap_uo is det.
:- func flip(bitmap, bit_index) = bitmap.
:- mode flip(bitmap_di, in) = bitmap_uo is det.
:- pred flip(bit_index, bitmap, bitmap).
:- mode flip(in, bitmap_di, bitmap_uo) is det.
:- func set(bitmap, bit_index) = bitmap.
:- mode set(bitmap_di, in) = bitmap_uo is det.
:- pred set(bit_index, bitmap, bitmap).
:- mode set(in, bitmap_di, bitmap_uo) is det.
:- func clear(bitmap, bit_index) = bitmap.
:- mode clear(bitmap_di, in) = bitmap_uo is det.
:- pred clear(bit_index, bitmap, bitmap).
:- mode clear(in, bitmap_di, bitmap_uo) is det.
:- func unsafe_flip(bitmap, bit_index) = bitmap.
:- mode unsafe_flip(bitmap_di, in) = bitmap_uo is det.
:- pred unsafe_flip(bit_index, bitmap, bitmap).
:- mode unsafe_flip(in, bitmap_di, bitmap_uo) is det.
:- func unsafe_set(bitmap, bit_index) = bitmap.
:- mode unsafe_set(bitmap_di, in) = bitmap_uo is det.
:- pred unsafe_set(bit_index, bitmap, bitmap).
:- mode unsafe_set(in, bitmap_di, bitmap_uo) is det.
:- func unsafe_clear(bitmap, bit_index) = bitmap.
:- mode unsafe_clear(bitmap_di, in) = bitmap_uo is det.
:- pred unsafe_clear(bit_index, bitmap, bitmap).
:- mode unsafe_clear(in, bitmap_di, bitmap_uo) is det.

    % Read up to 64 bits from an index.
:- func get_bits(bitmap, bit_index, num_bits) = word.
:- mode get_bits(in, in, in) = out is det.
:- func bits(bit_index, num_bits, bitmap) = word.
:- mode bits(in, in, in) = out is det.
:- func unsafe_get_bits(bitmap, bit_index, num_bits) = word.
:- mode unsafe_get_bits(in, in, in) = out is det.
:- func unsafe_bits(bit_index, num_bits, bitmap) = word.
:- mode unsafe_bits(in, in, in) = out is det.

    % Write up to 64 bits at an index.
:- pred set_bits(bit_index, num_bits, word, bitmap, bitmap).
:- mode set_bits(in, in, in, bitmap_di, bitmap_uo) is det.
:- pred unsafe_set_bits(bit_index, num_bits, word, bitmap, bitmap).
:- mode unsafe_set_bits(in, in, in, bitmap_di, bitmap_uo) is det.
:- func 'bits :='(bit_index, num_bits, bitmap, word) = bitmap.
:- mode 'bits :='(in, in, bitmap_di, in) = bitmap_uo is det.
:- func 'unsafe_bits :='(bit_index, num_bits, bitmap, word) = bitmap.
:- mode 'unsafe_bits :='(in, in, bitmap_di, in) = bitmap_uo is det.

    % Read one byte.
:- func get_byte(bitmap, byte_index) = byte.
:- mode get_byte(in, in) = out is det.
:- func byte(byte_index, bitmap) = word.
:- mode byte(in, in) = out is det.
:- func unsafe_get_byte(bitmap, byte_index) = byte.
:- mode unsafe_get_byte(in, in) = out is det.
:- func unsafe_byte(byte_index, bitmap) = word.
:- mode unsafe_byte(in, in) = out is det.
:- func get_uint8(bitmap, byte_index) = uint8.
:- mode get_uint8(in, in) = out is det.
:- func unsafe_get_uint8(bitmap, byte_index) = uint8.
:- mode unsafe_get_uint8(in, in) = out is det.

    % Write one byte.
:- pred set_byte(byte_index, byte, bitmap, bitmap).
:- mode set_byte(in, in, bitmap_di, bitmap_uo) is det.
:- pred unsafe_set_byte(byte_index, byte, bitmap, bitmap).
:- mode unsafe_set_byte(in, in, bitmap_di, bitmap_uo) is det.
:- func 'byte :='(byte_index, bitmap, byte) = bitmap.
:- mode 'byte :='(in, bitmap_di, in) = bitmap_uo is det.
:- func 'unsafe_byte :='(byte_index, bitmap, byte) = bitmap.
:- mode 'unsafe_byte :='(in, bitmap_di, in) = bitmap_uo is det.
:- pred set_uint8(byte_index::in, uint8::in,
    bitmap::bitmap_di, bitmap::bitmap_uo) is det.
:- pred unsafe_set_uint8(byte_index::in, uint8::in,
    bitmap::bitmap_di, bitmap::bitmap_uo) is det.

    % An equal bitmap that can be updated separately.
:- func copy(bitmap) = bitmap.
:- mode copy(in) = bitmap_uo is det.

    % Drop bits from the end, or add copies of one, to reach a size.
:- func resize(bitmap, num_bits, bool) = bitmap.
:- mode resize(bitmap_di, in, in) = bitmap_uo is det.
:- func shrink_without_copying(bitmap, num_bits) = bitmap.
:- mode shrink_without_copying(bitmap_di, in) = bitmap_uo is det.

    % So many bits, or bytes, from an index.
:- func slice(bitmap, bit_index, num_bits) = slice.
:- func byte_slice(bitmap, byte_index, num_bytes) = slice.

    % The parts of a slice. Those in bytes throw unless it is made of whole
    % bytes.
:- func slice ^ slice_bitmap = bitmap.
:- func slice ^ slice_start_bit_index = bit_index.
:- func slice ^ slice_num_bits = num_bits.
:- func slice ^ slice_start_byte_index = byte_index.
:- func slice ^ slice_num_bytes = num_bytes.

    % Flip every bit.
:- func complement(bitmap) = bitmap.
:- mode complement(bitmap_di) = bitmap_uo is det.

    % Combine bitmaps of one size bit by bit.
:- func union(bitmap, bitmap) = bitmap.
:- mode union(in, bitmap_di) = bitmap_uo is det.
:- func intersect(bitmap, bitmap) = bitmap.
:- mode intersect(in, bitmap_di) = bitmap_uo is det.
:- func difference(bitmap, bitmap) = bitmap.
:- mode difference(in, bitmap_di) = bitmap_uo is det.
:- func xor(bitmap, bitmap) = bitmap.
:- mode xor(in, bitmap_di) = bitmap_uo is det.

    % The bitmaps end to end.
:- func append_list(list(bitmap)) = bitmap.
:- mode append_list(in) = bitmap_uo is det.

    % copy_bits(Source, From, Target, To, Count) overwrites part of the target.
:- func copy_bits(bitmap, bit_index, bitmap, bit_index, num_bits) = bitmap.
:- mode copy_bits(in, in, bitmap_di, in, in) = bitmap_uo is det.
:- func copy_bytes(bitmap, byte_index, bitmap, byte_index, num_bytes) = bitmap.
:- mode copy_bytes(in, in, bitmap_di, in, in) = bitmap_uo is det.

    % The same within one bitmap. The ranges may overlap.
:- func copy_bits_in_bitmap(bitmap, bit_index, bit_index, num_bits) = bitmap.
:- mode copy_bits_in_bitmap(bitmap_di, in, in, in) = bitmap_uo is det.
:- func copy_bytes_in_bitmap(bitmap, byte_index,
    byte_index, num_bytes) = bitmap.
:- mode copy_bytes_in_bitmap(bitmap_di, in, in, in) = bitmap_uo is det.

    % A hash value.
:- func hash(bitmap) = int.
:- mode hash(in) = out is det.

    % Convert to and from the size and hexadecimal bytes, as in "<12:A5F0>".
:- func to_string(bitmap) = string.
:- mode to_string(in) = out is det.
:- func from_string(string) = bitmap.
:- mode from_string(in) = bitmap_uo is semidet.
:- pred from_string(string, bitmap).
:- mode from_string(in, bitmap_uo) is semidet.
:- func det_from_string(string) = bitmap.
:- mode det_from_string(in) = bitmap_uo is det.

    % The bits as 0 and 1, with a full stop between bytes.
:- func to_byte_string(bitmap) = string.
:- mode to_byte_string(in) = out is det.

    % Fill a bitmap, or some of its bytes, from a stream; give the number of
    % bytes read.
:- pred read_bitmap(bitmap::bitmap_di, bitmap::bitmap_uo,
    int::out, io.res::out, io::di, io::uo) is det.
:- pred read_bitmap(io.binary_input_stream::in,
    bitmap::bitmap_di, bitmap::bitmap_uo,
    int::out, io.res::out, io::di, io::uo) is det.
:- pred read_bitmap_range(byte_index::in, num_bytes::in,
    bitmap::bitmap_di, bitmap::bitmap_uo, num_bytes::out, io.res::out,
    io::di, io::uo) is det.
:- pred read_bitmap_range(io.binary_input_stream::in,
    byte_index::in, num_bytes::in,
    bitmap::bitmap_di, bitmap::bitmap_uo, num_bytes::out, io.res::out,
    io::di, io::uo) is det.

    % Write a bitmap of whole bytes, or some of its bytes.
:- pred write_bitmap(bitmap, io, io).
:- mode write_bitmap(in, di, uo) is det.
:- pred write_bitmap(io.binary_output_stream, bitmap, io, io).
:- mode write_bitmap(in, in, di, uo) is det.
:- pred write_bitmap_range(bitmap, int, int, io, io).
:- mode write_bitmap_range(in, in, in, di, uo) is det.
:- pred write_bitmap_range(io.binary_output_stream, bitmap, int, int, io, io).
:- mode write_bitmap_range(in, in, in, in, di, uo) is det.

    % Throw, on behalf of the named operation, that a range of bits is out of
    % bounds.
:- pred throw_bounds_error(bitmap::in, string::in, bit_index::in, num_bits::in)
    is erroneous.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module exception.
:- import_module int.
:- import_module string.
:- use_module uint8.

:- type slice
    --->    slice_ctor(bitmap, bit_index, num_bits).

:- instance stream.bulk_reader(binary_input_stream, int, bitmap, io, io.error)
        where [
    ( bulk_get(Stream, Start, Count, !Bitmap, Read, Result, !IO) :-
        read_bitmap_range(Stream, Start, Count, !Bitmap, Read, Outcome, !IO),
        (
            Outcome = ok,
            Result = ok
        ;
            Outcome = error(Error),
            Result = error(Error)
        )
    )
].

:- instance stream.writer(binary_output_stream, bitmap, io) where [
    pred(put/4) is bitmap.write_bitmap
].

:- instance stream.writer(binary_output_stream, bitmap.slice, io) where [
    ( put(Stream, Slice, !IO) :-
        bitmap.write_bitmap_range(Stream, slice_bitmap(Slice),
            slice_start_byte_index(Slice), slice_num_bytes(Slice), !IO)
    )
].

    % These rely on their callers to check indices and sizes.
:- func filled(num_bits, bool) = bitmap.
:- func read(bitmap, bit_index, num_bits) = word.
:- func written(bitmap, bit_index, num_bits, word) = bitmap.
:- func copied(bitmap, bit_index, bitmap, bit_index, num_bits) = bitmap.

init(Size, Bit) =
    ( if Size < 0 then
        refuse("bitmap.init: negative size: %d.", [i(Size)])
    else
        filled(Size, Bit)
    ).

init(Size) = init(Size, no).

in_range(Bitmap, Index) :-
    has_bits(Bitmap, Index, 1).

byte_in_range(Bitmap, Index) :-
    has_bits(Bitmap, 8 * Index, 8).

is_empty(Bitmap) :-
    num_bits(Bitmap) = 0.

num_bytes(Bitmap) = Count :-
    num_bytes(Bitmap, Count).

num_bytes(Bitmap, num_bits(Bitmap) // 8) :-
    num_bits(Bitmap) rem 8 = 0.

det_num_bytes(Bitmap) = whole_bytes("bitmap.det_num_bytes", num_bits(Bitmap)).

bits_per_byte = 8.

get_bit(Bitmap, Index) = Bitmap ^ bit(Index).

bit(Index, Bitmap) =
    ( if read(Bitmap, bit_at("bit", Bitmap, Index), 1) = 1 then yes else no ).

unsafe_get_bit(Bitmap, Index) = Bitmap ^ bit(Index).

unsafe_bit(Index, Bitmap) = Bitmap ^ bit(Index).

is_set(Bitmap, Index) :-
    read(Bitmap, bit_at("is_set", Bitmap, Index), 1) = 1.

is_clear(Bitmap, Index) :-
    read(Bitmap, bit_at("is_clear", Bitmap, Index), 1) = 0.

unsafe_is_set(Bitmap, Index) :-
    is_set(Bitmap, Index).

unsafe_is_clear(Bitmap, Index) :-
    is_clear(Bitmap, Index).

'bit :='(Index, Bitmap, Bit) = written(Bitmap, At, 1, Word) :-
    At = bit_at("'bit :='", Bitmap, Index),
    Word = ( if Bit = yes then 1 else 0 ).

'unsafe_bit :='(Index, Bitmap, Bit) = Bitmap ^ bit(Index) := Bit.

set_bit(Index, Bit, Bitmap, Bitmap ^ bit(Index) := Bit).

unsafe_set_bit(Index, Bit, Bitmap, Bitmap ^ bit(Index) := Bit).

flip(Bitmap, Index) = written(Bitmap, At, 1, 1 - read(Bitmap, At, 1)) :-
    At = bit_at("flip", Bitmap, Index).

set(Bitmap, Index) = written(Bitmap, bit_at("set", Bitmap, Index), 1, 1).

clear(Bitmap, Index) = written(Bitmap, bit_at("clear", Bitmap, Index), 1, 0).

flip(Index, Bitmap, flip(Bitmap, Index)).

set(Index, Bitmap, set(Bitmap, Index)).

clear(Index, Bitmap, clear(Bitmap, Index)).

unsafe_flip(Bitmap, Index) = flip(Bitmap, Index).

unsafe_set(Bitmap, Index) = set(Bitmap, Index).

unsafe_clear(Bitmap, Index) = clear(Bitmap, Index).

unsafe_flip(Index, Bitmap, flip(Bitmap, Index)).

unsafe_set(Index, Bitmap, set(Bitmap, Index)).

unsafe_clear(Index, Bitmap, clear(Bitmap, Index)).

bits(Index, Count, Bitmap) =
    read(Bitmap, word_at("bits", Bitmap, Index, Count), Count).

get_bits(Bitmap, Index, Count) = Bitmap ^ bits(Index, Count).

unsafe_get_bits(Bitmap, Index, Count) = Bitmap ^ unsafe_bits(Index, Count).

    % This alone may read the clear bits that fill out the last byte.
unsafe_bits(Index, Count, Bitmap) = Word :-
    Filler = (-num_bits(Bitmap)) mod 8,
    Beyond = max(0, min(min(Filler, Count), Index + Count - num_bits(Bitmap))),
    Word = (Bitmap ^ bits(Index, Count - Beyond)) << Beyond.

'bits :='(Index, Count, Bitmap, Word) =
    written(Bitmap, word_at("'bits :='", Bitmap, Index, Count), Count, Word).

'unsafe_bits :='(Index, Count, Bitmap, Word) =
    Bitmap ^ bits(Index, Count) := Word.

set_bits(Index, Count, Word, Bitmap, Bitmap ^ bits(Index, Count) := Word).

unsafe_set_bits(Index, Count, Word, !Bitmap) :-
    set_bits(Index, Count, Word, !Bitmap).

byte(Index, Bitmap) = read(Bitmap, byte_at("byte", Bitmap, Index), 8).

get_byte(Bitmap, Index) = Bitmap ^ byte(Index).

unsafe_get_byte(Bitmap, Index) = Bitmap ^ byte(Index).

unsafe_byte(Index, Bitmap) = Bitmap ^ byte(Index).

get_uint8(Bitmap, Index) =
    uint8.cast_from_int(read(Bitmap, byte_at("get_uint8", Bitmap, Index), 8)).

unsafe_get_uint8(Bitmap, Index) = get_uint8(Bitmap, Index).

'byte :='(Index, Bitmap, Byte) =
    written(Bitmap, byte_at("'byte :='", Bitmap, Index), 8, Byte).

'unsafe_byte :='(Index, Bitmap, Byte) = Bitmap ^ byte(Index) := Byte.

set_byte(Index, Byte, Bitmap, Bitmap ^ byte(Index) := Byte).

unsafe_set_byte(Index, Byte, Bitmap, Bitmap ^ byte(Index) := Byte).

set_uint8(Index, Byte, !Bitmap) :-
    At = byte_at("set_uint8", !.Bitmap, Index),
    !:Bitmap = written(!.Bitmap, At, 8, uint8.to_int(Byte)).

unsafe_set_uint8(Index, Byte, !Bitmap) :-
    set_uint8(Index, Byte, !Bitmap).

resize(Bitmap, Size, Bit) = copied(Bitmap, 0, filled(NewSize, Bit), 0, Kept) :-
    NewSize = int.max(Size, 0),
    Kept = int.min(NewSize, num_bits(Bitmap)).

shrink_without_copying(Bitmap, Size) =
    ( if has_bits(Bitmap, 0, Size) then
        resize(Bitmap, Size, no)
    else
        refuse("bitmap.shrink_without_copying: cannot have %d bits.", [i(Size)])
    ).

slice(Bitmap, Start, Count) = slice_ctor(Bitmap, At, Count) :-
    At = range_at("bitmap.slice", Bitmap, Start, Count).

byte_slice(Bitmap, Start, Count) = slice(Bitmap, 8 * Start, 8 * Count).

slice_bitmap(slice_ctor(Bitmap, _, _)) = Bitmap.

slice_start_bit_index(slice_ctor(_, Start, _)) = Start.

slice_num_bits(slice_ctor(_, _, Count)) = Count.

slice_start_byte_index(slice_ctor(_, Start, _)) =
    whole_bytes("bitmap.slice_start_byte_index", Start).

slice_num_bytes(slice_ctor(_, _, Count)) =
    whole_bytes("bitmap.slice_num_bytes", Count).

append_list(Bitmaps) = Joined :-
    Size = list.foldl((func(Bitmap, Sum) = Sum + num_bits(Bitmap)), Bitmaps, 0),
    list.foldl2(place, Bitmaps, 0, _, filled(Size, no), Joined).

:- pred place(bitmap::in, bit_index::in, bit_index::out,
    bitmap::bitmap_di, bitmap::bitmap_uo) is det.

place(Part, At, At + num_bits(Part), !Whole) :-
    !:Whole = copied(Part, 0, !.Whole, At, num_bits(Part)).

copy_bits(Source, From, Target, To, Count) = Result :-
    Start = range_at("copy_bits (source)", Source, From, Count),
    At = range_at("copy_bits (destination)", Target, To, Count),
    Result = copied(Source, Start, Target, At, Count).

copy_bytes(Source, From, Target, To, Count) =
    copy_bits(Source, 8 * From, Target, 8 * To, 8 * Count).

copy_bits_in_bitmap(Bitmap, From, To, Count) =
    copy_bits(Bitmap, From, Bitmap, To, Count).

copy_bytes_in_bitmap(Bitmap, From, To, Count) =
    copy_bytes(Bitmap, From, Bitmap, To, Count).

from_string(Text) = Bitmap :-
    from_string(Text, Bitmap).

det_from_string(Text) =
    ( if from_string(Text, Bitmap) then
        Bitmap
    else
        refuse("bitmap.det_from_string: not a bitmap: %s", [s(Text)])
    ).

read_bitmap(!Bitmap, Read, Result, !IO) :-
    binary_input_stream(Stream, !IO),
    bitmap.read_bitmap(Stream, !Bitmap, Read, Result, !IO).

read_bitmap(Stream, !Bitmap, Read, Result, !IO) :-
    Count = whole_bytes("bitmap.read_bitmap", num_bits(!.Bitmap)),
    read_bitmap_range(Stream, 0, Count, !Bitmap, Read, Result, !IO).

read_bitmap_range(Start, Count, !Bitmap, Read, Result, !IO) :-
    binary_input_stream(Stream, !IO),
    read_bitmap_range(Stream, Start, Count, !Bitmap, Read, Result, !IO).

read_bitmap_range(Stream, Start, Count, !Bitmap, Next - First, Result, !IO) :-
    First = bytes_at("bitmap.read_bitmap_range", !.Bitmap, Start, Count),
    read_bytes(Stream, First + Count, First, Next, !Bitmap, Result, !IO).

:- pred read_bytes(binary_input_stream::in, byte_index::in,
    byte_index::in, byte_index::out, bitmap::bitmap_di, bitmap::bitmap_uo,
    io.res::out, io::di, io::uo) is det.

read_bytes(Stream, End, !Index, !Bitmap, Result, !IO) :-
    ( if !.Index < End then
        read_byte(Stream, Outcome, !IO),
        (
            Outcome = ok(Byte),
            set_byte(!.Index, Byte, !Bitmap),
            read_bytes(Stream, End, !.Index + 1, !:Index, !Bitmap, Result, !IO)
        ;
            Outcome = eof,
            Result = ok
        ;
            Outcome = error(Error),
            Result = error(Error)
        )
    else
        Result = ok
    ).

write_bitmap(Bitmap, !IO) :-
    binary_output_stream(Stream, !IO),
    bitmap.write_bitmap(Stream, Bitmap, !IO).

write_bitmap(Stream, Bitmap, !IO) :-
    Count = whole_bytes("bitmap.write_bitmap", num_bits(Bitmap)),
    write_bitmap_range(Stream, Bitmap, 0, Count, !IO).

write_bitmap_range(Bitmap, Start, Count, !IO) :-
    binary_output_stream(Stream, !IO),
    write_bitmap_range(Stream, Bitmap, Start, Count, !IO).

write_bitmap_range(Stream, Bitmap, Start, Count, !IO) :-
    First = bytes_at("bitmap.write_bitmap_range", Bitmap, Start, Count),
    fold_up(write_byte_at(Stream, Bitmap), First, First + Count - 1, !IO).

:- pred write_byte_at(binary_output_stream::in, bitmap::in, byte_index::in,
    io::di, io::uo) is det.

write_byte_at(Stream, Bitmap, Index, !IO) :-
    write_byte(Stream, Bitmap ^ byte(Index), !IO).

    % Each function that follows checks a position on behalf of the named
    % operation, and gives it back: in bits, but for `bytes_at'.
:- func bit_at(string, bitmap, bit_index) = bit_index.

bit_at(Operation, Bitmap, Index) =
    ( if in_range(Bitmap, Index) then
        Index
    else
        refuse_index(Operation, "bit", Index, num_bits(Bitmap))
    ).

:- func byte_at(string, bitmap, byte_index) = bit_index.

byte_at(Operation, Bitmap, Index) =
    ( if byte_in_range(Bitmap, Index) then
        8 * Index
    else
        refuse_index(Operation, "byte", Index, num_bits(Bitmap) // 8)
    ).

:- func word_at(string, bitmap, bit_index, num_bits) = bit_index.

word_at(Operation, Bitmap, Index, Count) =
    ( if ( Count < 0 ; Count > bits_per_int ) then
        refuse("bitmap.%s: number of bits must be between 0 and " ++
            "`int.bits_per_int'.", [s(Operation)])
    else if has_bits(Bitmap, Index, Count) then
        Index
    else
        refuse_index(Operation, "bit", Index, num_bits(Bitmap))
    ).

:- func range_at(string, bitmap, bit_index, num_bits) = bit_index.

range_at(Caller, Bitmap, Start, Count) = Start :-
    ( if has_bits(Bitmap, Start, Count) then
        true
    else
        throw_bounds_error(Bitmap, Caller, Start, Count)
    ).

:- func bytes_at(string, bitmap, byte_index, num_bytes) = byte_index.

bytes_at(Caller, Bitmap, Start, Count) =
    range_at(Caller, Bitmap, 8 * Start, 8 * Count) // 8.

:- pred has_bits(bitmap::in, bit_index::in, num_bits::in) is semidet.

has_bits(Bitmap, Start, Count) :-
    Start >= 0,
    Count >= 0,
    Count =< num_bits(Bitmap) - Start.

:- func whole_bytes(string, num_bits) = num_bytes.

whole_bytes(Caller, Bits) =
    ( if Bits rem 8 = 0 then
        Bits // 8
    else
        refuse("%s: not a whole number of bytes.", [s(Caller)])
    ).

throw_bounds_error(Bitmap, Caller, Start, Count) :-
    ( if Count < 0 then
        Message = format("%s: negative number of bits: %d.",
            [s(Caller), i(Count)])
    else
        Message = format(
            "%s: %d bits starting at bit %d is out of bounds [0, %d).",
            [s(Caller), i(Count), i(Start), i(num_bits(Bitmap))])
    ),
    throw(bitmap_error(Message)).

:- func refuse_index(string, string, int, int) = _ is erroneous.

refuse_index(Operation, Unit, Index, Count) =
    refuse("bitmap.%s: %s index %d is out of bounds [0, %d).",
        [s(Operation), s(Unit), i(Index), i(Count)]).

:- func refuse(string, list(poly_type)) = _ is erroneous.

refuse(Format, Values) = throw(bitmap_error(format(Format, Values))).

:- pragma external_func(num_bits/1).
:- pragma external_func(copy/1).
:- pragma external_func(complement/1).
:- pragma external_func(union/2).
:- pragma external_func(intersect/2).
:- pragma external_func(difference/2).
:- pragma external_func((xor)/2).
:- pragma external_func(hash/1).
:- pragma external_func(to_string/1).
:- pragma external_pred(from_string/2).
:- pragma external_func(to_byte_string/1).
:- pragma external_func(filled/2).
:- pragma external_func(read/3).
:- pragma external_func(written/4).
:- pragma external_func(copied/5).
