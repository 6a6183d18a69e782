% Signed integers of 64 bits.

:- module int64.
:- interface.

    % Conversions that keep the value; the predicates fail if it does not fit.
:- func from_int(int) = int64.
:- pred to_int(int64::in, int::out) is semidet.

    % Conversions that throw if the value does not fit.
:- func det_to_int(int64) = int.

    % Conversions that keep the low bits.
:- func cast_from_int(int) = int64.
:- func cast_to_int(int64) = int.
:- func cast_from_uint64(uint64) = int64.

    % The number with these bytes, least (le) or most (be) significant first.
:- func from_bytes_le(uint8, uint8, uint8, uint8, uint8, uint8, uint8, uint8)
    = int64.
:- func from_bytes_be(uint8, uint8, uint8, uint8, uint8, uint8, uint8, uint8)
    = int64.

    % Comparisons.
:- pred (int64::in) < (int64::in) is semidet.
:- pred (int64::in) > (int64::in) is semidet.
:- pred (int64::in) =< (int64::in) is semidet.
:- pred (int64::in) >= (int64::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(int64, int64) = int64.
:- func min(int64, int64) = int64.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(int64, int64, int64) = int64.

    % The absolute value, which `abs' refuses for the least number; `nabs' is
    % its negation.
:- func abs(int64) = int64.
:- func unchecked_abs(int64) = int64.
:- func nabs(int64) = int64.

    % Unary plus and minus.
:- func + (int64::in) = (int64::uo) is det.
:- func - (int64::in) = (int64::uo) is det.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func int64 + int64 = int64.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(int64, int64) = int64.
:- func int64 - int64 = int64.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(int64, int64) = int64.
:- func (int64::in) * (int64::in) = (int64::uo) is det.
:- func times(int64, int64) = int64.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (int64::in) div (int64::in) = (int64::uo) is det.
:- func (int64::in) mod (int64::in) = (int64::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (int64::in) // (int64::in) = (int64::uo) is det.
:- func (int64::in) / (int64::in) = (int64::uo) is det.
:- func (int64::in) rem (int64::in) = (int64::uo) is det.
:- func unchecked_quotient(int64::in, int64::in) = (int64::uo) is det.
:- func unchecked_rem(int64::in, int64::in) = (int64::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(int64::in) is semidet.
:- pred odd(int64::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (int64::in) << (int::in) = (int64::uo) is det.
:- func (int64::in) <<u (uint::in) = (int64::uo) is det.
:- func (int64::in) >> (int::in) = (int64::uo) is det.
:- func (int64::in) >>u (uint::in) = (int64::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(int64::in, int::in) = (int64::uo) is det.
:- func unchecked_left_ushift(int64::in, uint::in) = (int64::uo) is det.
:- func unchecked_right_shift(int64::in, int::in) = (int64::uo) is det.
:- func unchecked_right_ushift(int64::in, uint::in) = (int64::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (int64::in) = (int64::uo) is det.
:- func (int64::in) /\ (int64::in) = (int64::uo) is det.
:- func (int64::in) \/ (int64::in) = (int64::uo) is det.
:- func xor(int64, int64) = int64.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % Counts of bits.
:- func num_zeros(int64) = int.
:- func num_ones(int64) = int.
:- func num_leading_zeros(int64) = int.
:- func num_trailing_zeros(int64) = int.

    % The same bytes, or bits, in the opposite order.
:- func reverse_bytes(int64) = int64.
:- func reverse_bits(int64) = int64.

    % The limits of the type.
:- func min_int64 = int64.
:- func max_int64 = int64.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_func(from_int/1).
:- pragma external_pred(to_int/2).
:- pragma external_func(det_to_int/1).
:- pragma external_func(cast_from_int/1).
:- pragma external_func(cast_to_int/1).
:- pragma external_func(cast_from_uint64/1).
:- pragma external_func(from_bytes_le/8).
:- pragma external_func(from_bytes_be/8).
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
:- pragma external_func(min_int64/0).
:- pragma external_func(max_int64/0).
