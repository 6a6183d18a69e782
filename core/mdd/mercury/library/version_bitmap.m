% Sequences of bits, indexed from 0, whose old versions stay valid.

:- module version_bitmap.
:- interface.

:- import_module bool.

:- type version_bitmap.

    % A bitmap of so many bits, all the same.
:- func init(int, bool) = version_bitmap.

    % Drop bits from the end, or add copies of one, to reach a size.
:- func resize(version_bitmap, int, bool) = version_bitmap.
:- pred resize(int::in, bool::in, version_bitmap::in, version_bitmap::out)
    is det.

    % The number of bits.
:- func num_bits(version_bitmap) = int.

    % Read the bit at an index. Throws if there is none.
:- pred get_bit(version_bitmap::in, int::in, bool::out) is det.
:- func bit(int, version_bitmap) = bool.
:- pred is_set(version_bitmap::in, int::in) is semidet.
:- pred is_clear(version_bitmap::in, int::in) is semidet.

    % Change the bit at an index. Throws if there is none.
:- pred set_bit(int::in, bool::in, version_bitmap::in, version_bitmap::out)
    is det.
:- func 'bit :='(int, version_bitmap, bool) = version_bitmap.
:- func set(version_bitmap, int) = version_bitmap.
:- pred set(int::in, version_bitmap::in, version_bitmap::out) is det.
:- func clear(version_bitmap, int) = version_bitmap.
:- pred clear(int::in, version_bitmap::in, version_bitmap::out) is det.
:- func flip(version_bitmap, int) = version_bitmap.
:- pred flip(int::in, version_bitmap::in, version_bitmap::out) is det.

    % An equal bitmap that shares nothing with other versions.
:- func copy(version_bitmap) = version_bitmap.

    % Flip every bit.
:- func complement(version_bitmap) = version_bitmap.

    % Combine bitmaps bit by bit. Throws if their sizes differ.
:- func union(version_bitmap, version_bitmap) = version_bitmap.
:- func intersect(version_bitmap, version_bitmap) = version_bitmap.
:- func difference(version_bitmap, version_bitmap) = version_bitmap.
:- func xor(version_bitmap, version_bitmap) = version_bitmap.

    % The same bitmap. Any version that is used becomes the fast one anyway.
:- func unsafe_rewind(version_bitmap) = version_bitmap.
:- pred unsafe_rewind(version_bitmap::in, version_bitmap::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module list.
:- import_module require.
:- use_module version_array.

:- type version_bitmap
    --->    version_bitmap(version_array.version_array(bool)).

init(Size, Bit) = version_bitmap(version_array.init(Size, Bit)).

resize(version_bitmap(Bits), Size, Bit) =
    version_bitmap(version_array.resize(Bits, int.max(Size, 0), Bit)).

resize(Size, Bit, Bitmap, resize(Bitmap, Size, Bit)).

num_bits(version_bitmap(Bits)) = version_array.size(Bits).

get_bit(Bitmap @ version_bitmap(Bits), Index, Bit) :-
    check_index($pred, Bitmap, Index),
    version_array.lookup(Bits, Index, Bit).

bit(Index, Bitmap) = Bit :-
    get_bit(Bitmap, Index, Bit).

is_set(Bitmap, Index) :-
    get_bit(Bitmap, Index, yes).

is_clear(Bitmap, Index) :-
    get_bit(Bitmap, Index, no).

set_bit(Index, Bit, Bitmap @ version_bitmap(Old), version_bitmap(New)) :-
    check_index($pred, Bitmap, Index),
    version_array.set(Index, Bit, Old, New).

:- pred check_index(string::in, version_bitmap::in, int::in) is det.

check_index(Caller, Bitmap, Index) :-
    ( if 0 =< Index, Index < num_bits(Bitmap) then
        true
    else
        error(Caller, "out of range")
    ).

'bit :='(Index, Old, Bit) = New :-
    set_bit(Index, Bit, Old, New).

set(Bitmap, Index) = Bitmap ^ bit(Index) := yes.

set(Index, Bitmap, set(Bitmap, Index)).

clear(Bitmap, Index) = Bitmap ^ bit(Index) := no.

clear(Index, Bitmap, clear(Bitmap, Index)).

flip(Bitmap, Index) = Bitmap ^ bit(Index) := bool.not(bit(Index, Bitmap)).

flip(Index, Bitmap, flip(Bitmap, Index)).

copy(version_bitmap(Bits)) = version_bitmap(version_array.copy(Bits)).

complement(Bitmap) = from_bits(list.map(bool.not, bits(Bitmap))).

union(Left, Right) = combine($pred, bool.or, Left, Right).

intersect(Left, Right) = combine($pred, bool.and, Left, Right).

difference(Left, Right) = combine($pred, bool.and, Left, complement(Right)).

xor(Left, Right) = combine($pred, bool.xor, Left, Right).

:- func combine(string, func(bool, bool) = bool, version_bitmap,
    version_bitmap) = version_bitmap.

combine(Caller, Operation, Left, Right) =
    ( if num_bits(Left) = num_bits(Right) then
        from_bits(map_corresponding(Operation, bits(Left), bits(Right)))
    else
        func_error(Caller, "bitmaps not the same size")
    ).

:- func bits(version_bitmap) = list(bool).

bits(version_bitmap(Bits)) = version_array.to_list(Bits).

:- func from_bits(list(bool)) = version_bitmap.

from_bits(Bits) = version_bitmap(version_array.from_list(Bits)).

unsafe_rewind(Bitmap) = Bitmap.

unsafe_rewind(Bitmap, Bitmap).
