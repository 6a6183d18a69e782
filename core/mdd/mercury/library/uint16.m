% Unsigned integers of 16 bits.

:- module uint16.
:- interface.

    % Conversions that keep the value; the predicates fail if it does not fit.
:- pred from_int(int::in, uint16::out) is semidet.
:- pred from_uint(uint::in, uint16::out) is semidet.
:- func to_int(uint16) = int.

    % Conversions that throw if the value does not fit.
:- func det_from_int(int) = uint16.
:- func det_from_uint(uint) = uint16.

    % Conversions that keep the low bits.
:- func cast_from_int(int) = uint16.
:- func cast_from_uint(uint) = uint16.
:- func cast_to_int(uint16) = int.
:- func cast_to_uint(uint16) = uint.
:- func cast_to_uint8(uint16) = uint8.
:- func cast_from_uint8(uint8) = uint16.
:- func cast_to_uint64(uint16) = uint64.
:- func cast_from_uint64(uint64) = uint16.
:- func cast_from_int16(int16) = uint16.

    % The number with these bytes, least (le) or most (be) significant first.
:- func from_bytes_le(uint8, uint8) = uint16.
:- func from_bytes_be(uint8, uint8) = uint16.

    % Comparisons.
:- pred (uint16::in) < (uint16::in) is semidet.
:- pred (uint16::in) > (uint16::in) is semidet.
:- pred (uint16::in) =< (uint16::in) is semidet.
:- pred (uint16::in) >= (uint16::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(uint16, uint16) = uint16.
:- func min(uint16, uint16) = uint16.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(uint16, uint16, uint16) = uint16.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func uint16 + uint16 = uint16.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(uint16, uint16) = uint16.
:- func uint16 - uint16 = uint16.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(uint16, uint16) = uint16.
:- func (uint16::in) * (uint16::in) = (uint16::uo) is det.
:- func times(uint16, uint16) = uint16.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (uint16::in) div (uint16::in) = (uint16::uo) is det.
:- func (uint16::in) mod (uint16::in) = (uint16::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (uint16::in) // (uint16::in) = (uint16::uo) is det.
:- func (uint16::in) / (uint16::in) = (uint16::uo) is det.
:- func (uint16::in) rem (uint16::in) = (uint16::uo) is det.
:- func unchecked_quotient(uint16::in, uint16::in) = (uint16::uo) is det.
:- func unchecked_rem(uint16::in, uint16::in) = (uint16::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(uint16::in) is semidet.
:- pred odd(uint16::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (uint16::in) << (int::in) = (uint16::uo) is det.
:- func (uint16::in) <<u (uint::in) = (uint16::uo) is det.
:- func (uint16::in) >> (int::in) = (uint16::uo) is det.
:- func (uint16::in) >>u (uint::in) = (uint16::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(uint16::in, int::in) = (uint16::uo) is det.
:- func unchecked_left_ushift(uint16::in, uint::in) = (uint16::uo) is det.
:- func unchecked_right_shift(uint16::in, int::in) = (uint16::uo) is det.
:- func unchecked_right_ushift(uint16::in, uint::in) = (uint16::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (uint16::in) = (uint16::uo) is det.
:- func (uint16::in) /\ (uint16::in) = (uint16::uo) is det.
:- func (uint16::in) \/ (uint16::in) = (uint16::uo) is det.
:- func xor(uint16, uint16) = uint16.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % Counts of bits.
:- func num_zeros(uint16) = int.
:- func num_ones(uint16) = int.
:- func num_leading_zeros(uint16) = int.
:- func num_trailing_zeros(uint16) = int.

    % The same bytes, or bits, in the opposite order.
:- func reverse_bytes(uint16) = uint16.
:- func reverse_bits(uint16) = uint16.

    % Rotations. The checked ones throw unless the distance is below 16.
:- func rotate_left(uint16, uint) = uint16.
:- func rotate_right(uint16, uint) = uint16.
:- func unchecked_rotate_left(uint16, uint) = uint16.
:- func unchecked_rotate_right(uint16, uint) = uint16.

    % Change one bit, counted from the least significant. The checked ones
    % throw unless it is below 16.
:- func set_bit(uint16, uint) = uint16.
:- func clear_bit(uint16, uint) = uint16.
:- func flip_bit(uint16, uint) = uint16.
:- func unchecked_set_bit(uint16, uint) = uint16.
:- func unchecked_clear_bit(uint16, uint) = uint16.
:- func unchecked_flip_bit(uint16, uint) = uint16.

    % Test one bit.
:- pred bit_is_set(uint16::in, uint::in) is semidet.
:- pred bit_is_clear(uint16::in, uint::in) is semidet.
:- pred unchecked_bit_is_set(uint16::in, uint::in) is semidet.
:- pred unchecked_bit_is_clear(uint16::in, uint::in) is semidet.

    % The limits of the type.
:- func max_uint16 = uint16.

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
:- pragma external_func(cast_to_uint8/1).
:- pragma external_func(cast_from_uint8/1).
:- pragma external_func(cast_to_uint64/1).
:- pragma external_func(cast_from_uint64/1).
:- pragma external_func(cast_from_int16/1).
:- pragma external_func(from_bytes_le/2).
:- pragma external_func(from_bytes_be/2).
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
:- pragma external_func(reverse_bytes/1).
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
:- pragma external_func(max_uint16/0).
