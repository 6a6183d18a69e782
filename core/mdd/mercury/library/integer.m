% Integers of any size.

:- module integer.
:- interface.

:- type integer.

    % Constants.
:- func negative_one = integer.
:- func zero = integer.
:- func one = integer.
:- func two = integer.
:- func eight = integer.
:- func ten = integer.
:- func sixteen = integer.

    % Comparisons.
:- pred '<'(integer::in, integer::in) is semidet.
:- pred '>'(integer::in, integer::in) is semidet.
:- pred '=<'(integer::in, integer::in) is semidet.
:- pred '>='(integer::in, integer::in) is semidet.
:- pred is_zero(integer::in) is semidet.

    % The absolute value, and unary plus and minus.
:- func abs(integer) = integer.
:- func '+'(integer) = integer.
:- func '-'(integer) = integer.

    % Addition, subtraction and multiplication.
:- func integer + integer = integer.
:- func integer - integer = integer.
:- func integer * integer = integer.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func integer div integer = integer.
:- func integer mod integer = integer.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func integer // integer = integer.
:- func integer rem integer = integer.
:- pred divide_with_rem(integer::in, integer::in,
    integer::out, integer::out) is det.

    % A number raised to a power. Throws if the power is negative.
:- func pow(integer, integer) = integer.

    % Shifts. A negative distance shifts the other way.
:- func integer << int = integer.
:- func integer >> int = integer.

    % Bitwise not, and, or and exclusive or, in two's complement.
:- func \ integer = integer.
:- func integer /\ integer = integer.
:- func integer \/ integer = integer.
:- func integer `xor` integer = integer.

    % The same number at a fixed width. If it does not fit, fail or throw.
:- pred to_int(integer::in, int::out) is semidet.
:- pred to_int8(integer::in, int8::out) is semidet.
:- pred to_int16(integer::in, int16::out) is semidet.
:- pred to_int32(integer::in, int32::out) is semidet.
:- pred to_int64(integer::in, int64::out) is semidet.
:- pred to_uint(integer::in, uint::out) is semidet.
:- pred to_uint8(integer::in, uint8::out) is semidet.
:- pred to_uint16(integer::in, uint16::out) is semidet.
:- pred to_uint32(integer::in, uint32::out) is semidet.
:- pred to_uint64(integer::in, uint64::out) is semidet.
:- func det_to_int(integer) = int.
:- func det_to_uint(integer) = uint.
:- func det_to_int8(integer) = int8.
:- func det_to_uint8(integer) = uint8.
:- func det_to_int16(integer) = int16.
:- func det_to_uint16(integer) = uint16.
:- func det_to_int32(integer) = int32.
:- func det_to_uint32(integer) = uint32.
:- func det_to_int64(integer) = int64.
:- func det_to_uint64(integer) = uint64.

    % The nearest float.
:- func float(integer) = float.

    % The digits in base 10, or in a base from 2 to 36.
:- func to_string(integer) = string.
:- func to_base_string(integer, int) = string.

    % The same number, from a fixed width.
:- func integer(int) = integer.
:- func from_int8(int8) = integer.
:- func from_int16(int16) = integer.
:- func from_int32(int32) = integer.
:- func from_int64(int64) = integer.
:- func from_uint(uint) = integer.
:- func from_uint8(uint8) = integer.
:- func from_uint16(uint16) = integer.
:- func from_uint32(uint32) = integer.
:- func from_uint64(uint64) = integer.

    % Read digits after an optional sign. On anything else, fail or throw.
:- pred from_string(string::in, integer::out) is semidet.
:- func det_from_string(string) = integer.
:- pred from_base_string(int::in, string::in, integer::out) is semidet.
:- func det_from_base_string(int, string) = integer.

    % The same, but underscores may separate the digits.
:- pred from_base_string_underscore(int::in, string::in, integer::out)
    is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

negative_one = integer(-1).

zero = integer(0).

one = integer(1).

two = integer(2).

eight = integer(8).

ten = integer(10).

sixteen = integer(16).

is_zero(zero).

divide_with_rem(Dividend, Divisor, Dividend // Divisor, Dividend rem Divisor).

to_string(Number) = to_base_string(Number, 10).

from_string(Text, Number) :-
    from_base_string(10, Text, Number).

det_from_string(Text) =
    ( if from_string(Text, Number) then
        Number
    else
        unexpected($pred, "conversion failed")
    ).

det_from_base_string(Base, Text) =
    ( if from_base_string(Base, Text, Number) then
        Number
    else
        unexpected($pred, "conversion failed")
    ).

:- pragma external_pred((<)/2).
:- pragma external_pred((>)/2).
:- pragma external_pred((=<)/2).
:- pragma external_pred((>=)/2).
:- pragma external_func(abs/1).
:- pragma external_func((+)/1).
:- pragma external_func((-)/1).
:- pragma external_func((+)/2).
:- pragma external_func((-)/2).
:- pragma external_func((*)/2).
:- pragma external_func((div)/2).
:- pragma external_func((mod)/2).
:- pragma external_func((//)/2).
:- pragma external_func((rem)/2).
:- pragma external_func(pow/2).
:- pragma external_func((<<)/2).
:- pragma external_func((>>)/2).
:- pragma external_func((\)/1).
:- pragma external_func((/\)/2).
:- pragma external_func((\/)/2).
:- pragma external_func((xor)/2).
:- pragma external_pred(to_int/2).
:- pragma external_pred(to_int8/2).
:- pragma external_pred(to_int16/2).
:- pragma external_pred(to_int32/2).
:- pragma external_pred(to_int64/2).
:- pragma external_pred(to_uint/2).
:- pragma external_pred(to_uint8/2).
:- pragma external_pred(to_uint16/2).
:- pragma external_pred(to_uint32/2).
:- pragma external_pred(to_uint64/2).
:- pragma external_func(det_to_int/1).
:- pragma external_func(det_to_uint/1).
:- pragma external_func(det_to_int8/1).
:- pragma external_func(det_to_uint8/1).
:- pragma external_func(det_to_int16/1).
:- pragma external_func(det_to_uint16/1).
:- pragma external_func(det_to_int32/1).
:- pragma external_func(det_to_uint32/1).
:- pragma external_func(det_to_int64/1).
:- pragma external_func(det_to_uint64/1).
:- pragma external_func(float/1).
:- pragma external_func(to_base_string/2).
:- pragma external_func(integer/1).
:- pragma external_func(from_int8/1).
:- pragma external_func(from_int16/1).
:- pragma external_func(from_int32/1).
:- pragma external_func(from_int64/1).
:- pragma external_func(from_uint/1).
:- pragma external_func(from_uint8/1).
:- pragma external_func(from_uint16/1).
:- pragma external_func(from_uint32/1).
:- pragma external_func(from_uint64/1).
:- pragma external_pred(from_base_string/3).
:- pragma external_pred(from_base_string_underscore/3).
