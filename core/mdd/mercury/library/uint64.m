% Unsigned integers of 64 bits.

:- module uint64.
:- interface.

    % Conversions that keep the value; the predicates fail if it does not fit.
:- pred from_int(int::in, uint64::out) is semidet.
:- pred to_int(uint64::in, int::out) is semidet.

    % Conversions that throw if the value does not fit.
:- func det_from_int(int) = uint64.
:- func det_to_int(uint64) = int.

    % Conversions that keep the low bits.
:- func cast_from_int(int) = uint64.
:- func cast_from_uint(uint) = uint64.
:- func cast_to_int(uint64) = int.
:- func cast_to_uint(uint64) = uint.
:- func cast_to_uint8(uint64) = uint8.
:- func cast_from_uint8(uint8) = uint64.
:- func cast_from_int64(int64) = uint64.

    % The number with these bytes, least (le) or most (be) significant first.
:- func from_bytes_le(uint8, uint8, uint8, uint8, uint8, uint8, uint8, uint8)
    = uint64.
:- func from_bytes_be(uint8, uint8, uint8, uint8, uint8, uint8, uint8, uint8)
    = uint64.

    % Comparisons.
:- pred (uint64::in) < (uint64::in) is semidet.
:- pred (uint64::in) > (uint64::in) is semidet.
:- pred (uint64::in) =< (uint64::in) is semidet.
:- pred (uint64::in) >= (uint64::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(uint64, uint64) = uint64.
:- func min(uint64, uint64) = uint64.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(uint64, uint64, uint64) = uint64.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func uint64 + uint64 = uint64.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(uint64, uint64) = uint64.
:- func uint64 - uint64 = uint64.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(uint64, uint64) = uint64.
:- func (uint64::in) * (uint64::in) = (uint64::uo) is det.
:- func times(uint64, uint64) = uint64.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (uint64::in) div (uint64::in) = (uint64::uo) is det.
:- func (uint64::in) mod (uint64::in) = (uint64::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (uint64::in) // (uint64::in) = (uint64::uo) is det.
:- func (uint64::in) / (uint64::in) = (uint64::uo) is det.
:- func (uint64::in) rem (uint64::in) = (uint64::uo) is det.
:- func unchecked_quotient(uint64::in, uint64::in) = (uint64::uo) is det.
:- func unchecked_rem(uint64::in, uint64::in) = (uint64::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(uint64::in) is semidet.
:- pred odd(uint64::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (uint64::in) << (int::in) = (uint64::uo) is det.
:- func (uint64::in) <<u (uint::in) = (uint64::uo) is det.
:- func (uint64::in) >> (int::in) = (uint64::uo) is det.
:- func (uint64::in) >>u (uint::in) = (uint64::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(uint64::in, int::in) = (uint64::uo) is det.
:- func unchecked_left_ushift(uint64::in, uint::in) = (uint64::uo) is det.
:- func unchecked_right_shift(uint64::in, int::in) = (uint64::uo) is det.
:- func unchecked_right_ushift(uint64::in, uint::in) = (uint64::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (uint64::in) = (uint64::uo) is det.
:- func (uint64::in) /\ (uint64::in) = (uint64::uo) is det.
:- func (uint64::in) \/ (uint64::in) = (uint64::uo) is det.
:- func xor(uint64, uint64) = uint64.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % Counts of bits.
:- func num_zeros(uint64) = int.
:- func num_ones(uint64) = int.
:- func num_leading_zeros(uint64) = int.
:- func num_trailing_zeros(uint64) = int.

    % The same bytes, or bits, in the opposite order.
:- func reverse_bytes(uint64) = uint64.
:- func reverse_bits(uint64) = uint64.

    % Rotations. The checked ones throw unless the distance is below 64.
:- func rotate_left(uint64, uint) = uint64.
:- func rotate_right(uint64, uint) = uint64.
:- func unchecked_rotate_left(uint64, uint) = uint64.
:- func unchecked_rotate_right(uint64, uint) = uint64.

    % Change one bit, counted from the least significant. The checked ones
    % throw unless it is below 64.
:- func set_bit(uint64, uint) = uint64.
:- func clear_bit(uint64, uint) = uint64.
:- func flip_bit(uint64, uint) = uint64.
:- func unchecked_set_bit(uint64, uint) = uint64.
:- func unchecked_clear_bit(uint64, uint) = uint64.
:- func unchecked_flip_bit(uint64, uint) = uint64.

    % Test one bit.
:- pred bit_is_set(uint64::in, uint::in) is semidet.
:- pred bit_is_clear(uint64::in, uint::in) is semidet.
:- pred unchecked_bit_is_set(uint64::in, uint::in) is semidet.
:- pred unchecked_bit_is_clear(uint64::in, uint::in) is semidet.

    % The limits of the type.
:- func max_uint64 = uint64.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(from_int/2).
:- pragma external_pred(to_int/2).
:- pragma external_func(det_from_int/1).
:- pragma external_func(det_to_int/1).
:- pragma external_func(cast_from_int/1).
:- pragma external_func(cast_from_uint/1).
:- pragma external_func(cast_to_int/1).
:- pragma external_func(cast_to_uint/1).
:- pragma external_func(cast_to_uint8/1).
:- pragma external_func(cast_from_uint8/1).
:- pragma external_func(cast_from_int64/1).
:- pragma external_func(from_bytes_le/8).
:- pragma external_func(from_bytes_be/8).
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
:- pragma external_func(max_uint64/0).
