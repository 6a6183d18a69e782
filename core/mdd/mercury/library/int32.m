% Signed integers of 32 bits.

:- module int32.
:- interface.

    % Conversions that keep the value; the predicates fail if it does not fit.
:- pred from_int(int::in, int32::out) is semidet.
:- pred from_int64(int64::in, int32::out) is semidet.
:- func to_int(int32) = int.

    % Conversions that throw if the value does not fit.
:- func det_from_int(int) = int32.
:- func det_from_int64(int64) = int32.

    % Conversions that keep the low bits.
:- func cast_from_int(int) = int32.
:- func cast_to_int(int32) = int.
:- func cast_to_int8(int32) = int8.
:- func cast_from_int8(int8) = int32.
:- func cast_to_int16(int32) = int16.
:- func cast_from_int16(int16) = int32.
:- func cast_to_int64(int32) = int64.
:- func cast_from_int64(int64) = int32.
:- func cast_from_uint32(uint32) = int32.

    % The number with these bytes, least (le) or most (be) significant first.
:- func from_bytes_le(uint8, uint8, uint8, uint8) = int32.
:- func from_bytes_be(uint8, uint8, uint8, uint8) = int32.

    % Comparisons.
:- pred (int32::in) < (int32::in) is semidet.
:- pred (int32::in) > (int32::in) is semidet.
:- pred (int32::in) =< (int32::in) is semidet.
:- pred (int32::in) >= (int32::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(int32, int32) = int32.
:- func min(int32, int32) = int32.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(int32, int32, int32) = int32.

    % The absolute value, which `abs' refuses for the least number; `nabs' is
    % its negation.
:- func abs(int32) = int32.
:- func unchecked_abs(int32) = int32.
:- func nabs(int32) = int32.

    % Unary plus and minus.
:- func + (int32::in) = (int32::uo) is det.
:- func - (int32::in) = (int32::uo) is det.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func int32 + int32 = int32.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(int32, int32) = int32.
:- func int32 - int32 = int32.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(int32, int32) = int32.
:- func (int32::in) * (int32::in) = (int32::uo) is det.
:- func times(int32, int32) = int32.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (int32::in) div (int32::in) = (int32::uo) is det.
:- func (int32::in) mod (int32::in) = (int32::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (int32::in) // (int32::in) = (int32::uo) is det.
:- func (int32::in) / (int32::in) = (int32::uo) is det.
:- func (int32::in) rem (int32::in) = (int32::uo) is det.
:- func unchecked_quotient(int32::in, int32::in) = (int32::uo) is det.
:- func unchecked_rem(int32::in, int32::in) = (int32::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(int32::in) is semidet.
:- pred odd(int32::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (int32::in) << (int::in) = (int32::uo) is det.
:- func (int32::in) <<u (uint::in) = (int32::uo) is det.
:- func (int32::in) >> (int::in) = (int32::uo) is det.
:- func (int32::in) >>u (uint::in) = (int32::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(int32::in, int::in) = (int32::uo) is det.
:- func unchecked_left_ushift(int32::in, uint::in) = (int32::uo) is det.
:- func unchecked_right_shift(int32::in, int::in) = (int32::uo) is det.
:- func unchecked_right_ushift(int32::in, uint::in) = (int32::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (int32::in) = (int32::uo) is det.
:- func (int32::in) /\ (int32::in) = (int32::uo) is det.
:- func (int32::in) \/ (int32::in) = (int32::uo) is det.
:- func xor(int32, int32) = int32.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % Counts of bits.
:- func num_zeros(int32) = int.
:- func num_ones(int32) = int.
:- func num_leading_zeros(int32) = int.
:- func num_trailing_zeros(int32) = int.

    % The same bytes, or bits, in the opposite order.
:- func reverse_bytes(int32) = int32.
:- func reverse_bits(int32) = int32.

    % The limits of the type.
:- func min_int32 = int32.
:- func max_int32 = int32.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(from_int/2).
:- pragma external_pred(from_int64/2).
:- pragma external_func(to_int/1).
:- pragma external_func(det_from_int/1).
:- pragma external_func(det_from_int64/1).
:- pragma external_func(cast_from_int/1).
:- pragma external_func(cast_to_int/1).
:- pragma external_func(cast_to_int8/1).
:- pragma external_func(cast_from_int8/1).
:- pragma external_func(cast_to_int16/1).
:- pragma external_func(cast_from_int16/1).
:- pragma external_func(cast_to_int64/1).
:- pragma external_func(cast_from_int64/1).
:- pragma external_func(cast_from_uint32/1).
:- pragma external_func(from_bytes_le/4).
:- pragma external_func(from_bytes_be/4).
:- pragma external_pred((<)/2).
:- pragma external_pred((>)/2).
:- pragma external_pred((=<)/2).
:- pragma external_pred((>=)/2).
:- pragma external_func(max/2).
:- pragma external_func(min/2).
:- pragma external_func(clamp/3).
:- pragma external_func(abs/1).
:- pragma external_func(unchecked_abs/1).
:- pragma external_func(nabs/1).
:- pragma external_func((+)/1).
:- pragma external_func((-)/1).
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
:- pragma external_func(min_int32/0).
:- pragma external_func(max_int32/0).
