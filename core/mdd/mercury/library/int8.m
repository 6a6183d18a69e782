% Signed integers of 8 bits.

:- module int8.
:- interface.

    % Conversions that keep the value; the predicates fail if it does not fit.
:- pred from_int(int::in, int8::out) is semidet.
:- func to_int(int8) = int.

    % Conversions that throw if the value does not fit.
:- func det_from_int(int) = int8.

    % Conversions that keep the low bits.
:- func cast_from_int(int) = int8.
:- func cast_to_int(int8) = int.
:- func cast_from_uint8(uint8) = int8.

    % Comparisons.
:- pred (int8::in) < (int8::in) is semidet.
:- pred (int8::in) > (int8::in) is semidet.
:- pred (int8::in) =< (int8::in) is semidet.
:- pred (int8::in) >= (int8::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(int8, int8) = int8.
:- func min(int8, int8) = int8.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(int8, int8, int8) = int8.

    % The absolute value, which `abs' refuses for the least number; `nabs' is
    % its negation.
:- func abs(int8) = int8.
:- func unchecked_abs(int8) = int8.
:- func nabs(int8) = int8.

    % Unary plus and minus.
:- func + (int8::in) = (int8::uo) is det.
:- func - (int8::in) = (int8::uo) is det.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func int8 + int8 = int8.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(int8, int8) = int8.
:- func int8 - int8 = int8.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(int8, int8) = int8.
:- func (int8::in) * (int8::in) = (int8::uo) is det.
:- func times(int8, int8) = int8.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (int8::in) div (int8::in) = (int8::uo) is det.
:- func (int8::in) mod (int8::in) = (int8::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (int8::in) // (int8::in) = (int8::uo) is det.
:- func (int8::in) / (int8::in) = (int8::uo) is det.
:- func (int8::in) rem (int8::in) = (int8::uo) is det.
:- func unchecked_quotient(int8::in, int8::in) = (int8::uo) is det.
:- func unchecked_rem(int8::in, int8::in) = (int8::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(int8::in) is semidet.
:- pred odd(int8::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (int8::in) << (int::in) = (int8::uo) is det.
:- func (int8::in) <<u (uint::in) = (int8::uo) is det.
:- func (int8::in) >> (int::in) = (int8::uo) is det.
:- func (int8::in) >>u (uint::in) = (int8::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(int8::in, int::in) = (int8::uo) is det.
:- func unchecked_left_ushift(int8::in, uint::in) = (int8::uo) is det.
:- func unchecked_right_shift(int8::in, int::in) = (int8::uo) is det.
:- func unchecked_right_ushift(int8::in, uint::in) = (int8::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (int8::in) = (int8::uo) is det.
:- func (int8::in) /\ (int8::in) = (int8::uo) is det.
:- func (int8::in) \/ (int8::in) = (int8::uo) is det.
:- func xor(int8, int8) = int8.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % Counts of bits.
:- func num_zeros(int8) = int.
:- func num_ones(int8) = int.
:- func num_leading_zeros(int8) = int.
:- func num_trailing_zeros(int8) = int.

    % The same bytes, or bits, in the opposite order.
:- func reverse_bits(int8) = int8.

    % The limits of the type.
:- func min_int8 = int8.
:- func max_int8 = int8.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(from_int/2).
:- pragma external_func(to_int/1).
:- pragma external_func(det_from_int/1).
:- pragma external_func(cast_from_int/1).
:- pragma external_func(cast_to_int/1).
:- pragma external_func(cast_from_uint8/1).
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
:- pragma external_func(reverse_bits/1).
:- pragma external_func(min_int8/0).
:- pragma external_func(max_int8/0).
