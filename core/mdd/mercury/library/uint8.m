% Unsigned integers of 8 bits.

:- module uint8.
:- interface.

    % Conversions that keep the value; the predicates fail if it does not fit.
:- pred from_int(int::in, uint8::out) is semidet.
:- pred from_uint(uint::in, uint8::out) is semidet.
:- func to_int(uint8) = int.

    % Conversions that throw if the value does not fit.
:- func det_from_int(int) = uint8.
:- func det_from_uint(uint) = uint8.

    % Conversions that keep the low bits.
:- func cast_from_int(int) = uint8.
:- func cast_from_uint(uint) = uint8.
:- func cast_to_int(uint8) = int.
:- func cast_to_uint(uint8) = uint.
:- func cast_from_int8(int8) = uint8.

    % Comparisons.
:- pred (uint8::in) < (uint8::in) is semidet.
:- pred (uint8::in) > (uint8::in) is semidet.
:- pred (uint8::in) =< (uint8::in) is semidet.
:- pred (uint8::in) >= (uint8::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(uint8, uint8) = uint8.
:- func min(uint8, uint8) = uint8.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(uint8, uint8, uint8) = uint8.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func uint8 + uint8 = uint8.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(uint8, uint8) = uint8.
:- func uint8 - uint8 = uint8.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(uint8, uint8) = uint8.
:- func (uint8::in) * (uint8::in) = (uint8::uo) is det.
:- func times(uint8, uint8) = uint8.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (uint8::in) div (uint8::in) = (uint8::uo) is det.
:- func (uint8::in) mod (uint8::in) = (uint8::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (uint8::in) // (uint8::in) = (uint8::uo) is det.
:- func (uint8::in) / (uint8::in) = (uint8::uo) is det.
:- func (uint8::in) rem (uint8::in) = (uint8::uo) is det.
:- func unchecked_quotient(uint8::in, uint8::in) = (uint8::uo) is det.
:- func unchecked_rem(uint8::in, uint8::in) = (uint8::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(uint8::in) is semidet.
:- pred odd(uint8::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (uint8::in) << (int::in) = (uint8::uo) is det.
:- func (uint8::in) <<u (uint::in) = (uint8::uo) is det.
:- func (uint8::in) >> (int::in) = (uint8::uo) is det.
:- func (uint8::in) >>u (uint::in) = (uint8::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(uint8::in, int::in) = (uint8::uo) is det.
:- func unchecked_left_ushift(uint8::in, uint::in) = (uint8::uo) is det.
:- func unchecked_right_shift(uint8::in, int::in) = (uint8::uo) is det.
:- func unchecked_right_ushift(uint8::in, uint::in) = (uint8::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (uint8::in) = (uint8::uo) is det.
:- func (uint8::in) /\ (uint8::in) = (uint8::uo) is det.
:- func (uint8::in) \/ (uint8::in) = (uint8::uo) is det.
:- func xor(uint8, uint8) = uint8.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % Counts of bits.
:- func num_zeros(uint8) = int.
:- func num_ones(uint8) = int.
:- func num_leading_zeros(uint8) = int.
:- func num_trailing_zeros(uint8) = int.

    % The same bytes, or bits, in the opposite order.
:- func reverse_bits(uint8) = uint8.

    % Rotations. The checked ones throw unless the distance is below 8.
:- func rotate_left(uint8, uint) = uint8.
:- func rotate_right(uint8, uint) = uint8.
:- func unchecked_rotate_left(uint8, uint) = uint8.
:- func unchecked_rotate_right(uint8, uint) = uint8.

    % Change one bit, counted from the least significant. The checked ones
    % throw unless it is below 8.
:- func set_bit(uint8, uint) = uint8.
:- func clear_bit(uint8, uint) = uint8.
:- func flip_bit(uint8, uint) = uint8.
:- func unchecked_set_bit(uint8, uint) = uint8.
:- func unchecked_clear_bit(uint8, uint) = uint8.
:- func unchecked_flip_bit(uint8, uint) = uint8.

    % Test one bit.
:- pred bit_is_set(uint8::in, uint::in) is semidet.
:- pred bit_is_clear(uint8::in, uint::in) is semidet.
:- pred unchecked_bit_is_set(uint8::in, uint::in) is semidet.
:- pred unchecked_bit_is_clear(uint8::in, uint::in) is semidet.

    % The limits of the type.
:- func max_uint8 = uint8.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(from_int/2).
:- pragma external_pred(from_uint/2).
:- pragma external_func(to_int/1).
:- pragma external_func(det_from_int/1).
:- pragma external_func(det_from_uint/1).
:- pragma external_func(cast_from_int/1).
:- pragma external_func(cast_from_uint/1).
:- pragma external_func(cast_to_int/1).
:- pragma external_func(cast_to_uint/1).
:- pragma external_func(cast_from_int8/1).
:- pragma external_pred((<)/2).
:- pragma external_pred((>)/2).
:- pragma external_pred((=<)/2).
:- pragma external_pred((>=)/2).
:- pragma external_func(max/2).
:- pragma external_func(min/2).
:- pragma external_func(clamp/3).
:- pragma external_func((+)/2).
:- pragma external_func(plus/2).
:- pragma external_func((-)/2).
:- pragma external_func(minus/2).
:- pragma external_func((*)/2).
:- pragma external_func(times/2).
:- pragma external_func((div)/2).
:- pragma external_func((mod)/2).
:- pragma external_func((//)/2).
:- pragma external_func((/)/2).
:- pragma external_func((rem)/2).
:- pragma external_func(unchecked_quotient/2).
:- pragma external_func(unchecked_rem/2).
:- pragma external_pred(even/1).
:- pragma external_pred(odd/1).
:- pragma external_func((<<)/2).
:- pragma external_func((<<u)/2).
:- pragma external_func((>>)/2).
:- pragma external_func((>>u)/2).
:- pragma external_func(unchecked_left_shift/2).
:- pragma external_func(unchecked_left_ushift/2).
:- pragma external_func(unchecked_right_shift/2).
:- pragma external_func(unchecked_right_ushift/2).
:- pragma external_func((\)/1).
:- pragma external_func((/\)/2).
:- pragma external_func((\/)/2).
:- pragma external_func((xor)/2).
:- pragma external_func(num_zeros/1).
:- pragma external_func(num_ones/1).
:- pragma external_func(num_leading_zeros/1).
:- pragma external_func(num_trailing_zeros/1).
:- pragma external_func(reverse_bits/1).
:- pragma external_func(rotate_left/2).
:- pragma external_func(rotate_right/2).
:- pragma external_func(unchecked_rotate_left/2).
:- pragma external_func(unchecked_rotate_right/2).
:- pragma external_func(set_bit/2).
:- pragma external_func(clear_bit/2).
:- pragma external_func(flip_bit/2).
:- pragma external_func(unchecked_set_bit/2).
:- pragma external_func(unchecked_clear_bit/2).
:- pragma external_func(unchecked_flip_bit/2).
:- pragma external_pred(bit_is_set/2).
:- pragma external_pred(bit_is_clear/2).
:- pragma external_pred(unchecked_bit_is_set/2).
:- pragma external_pred(unchecked_bit_is_clear/2).
:- pragma external_func(max_uint8/0).
