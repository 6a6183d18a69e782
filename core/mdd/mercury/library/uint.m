% Unsigned integers of 64 bits.

:- module uint.
:- interface.

:- import_module enum.

:- instance uenum(uint).

    % The same number as a uint. A negative one fails, or throws.
:- pred from_int(int::in, uint::out) is semidet.
:- func det_from_int(int) = uint.

    % Conversions that keep the bits.
:- func cast_from_int(int) = uint.
:- func cast_to_int(uint) = int.

    % Comparisons.
:- pred (uint::in) < (uint::in) is semidet.
:- pred (uint::in) > (uint::in) is semidet.
:- pred (uint::in) =< (uint::in) is semidet.
:- pred (uint::in) >= (uint::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(uint, uint) = uint.
:- func min(uint, uint) = uint.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(uint, uint, uint) = uint.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func uint + uint = uint.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(uint, uint) = uint.
:- func uint - uint = uint.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(uint, uint) = uint.
:- func (uint::in) * (uint::in) = (uint::uo) is det.
:- func times(uint, uint) = uint.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func (uint::in) div (uint::in) = (uint::uo) is det.
:- func (uint::in) mod (uint::in) = (uint::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (uint::in) // (uint::in) = (uint::uo) is det.
:- func (uint::in) / (uint::in) = (uint::uo) is det.
:- func (uint::in) rem (uint::in) = (uint::uo) is det.
:- func unchecked_quotient(uint::in, uint::in) = (uint::uo) is det.
:- func unchecked_rem(uint::in, uint::in) = (uint::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(uint::in) is semidet.
:- pred odd(uint::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (uint::in) << (int::in) = (uint::uo) is det.
:- func (uint::in) <<u (uint::in) = (uint::uo) is det.
:- func (uint::in) >> (int::in) = (uint::uo) is det.
:- func (uint::in) >>u (uint::in) = (uint::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(uint::in, int::in) = (uint::uo) is det.
:- func unchecked_left_ushift(uint::in, uint::in) = (uint::uo) is det.
:- func unchecked_right_shift(uint::in, int::in) = (uint::uo) is det.
:- func unchecked_right_ushift(uint::in, uint::in) = (uint::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (uint::in) = (uint::uo) is det.
:- func (uint::in) /\ (uint::in) = (uint::uo) is det.
:- func (uint::in) \/ (uint::in) = (uint::uo) is det.
:- func xor(uint, uint) = uint.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % The largest uint.
:- func max_uint = uint.

    % The width of a uint: 64.
:- func bits_per_uint = int.
:- func ubits_per_uint = uint.

    % A hash value.
:- func hash(uint) = int.
:- pred hash(uint::in, int::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- instance uenum(uint) where [
    to_uint(N) = N,
    from_uint(N, N)
].

:- pragma external_pred(from_int/2).
:- pragma external_func(det_from_int/1).
:- pragma external_func(cast_from_int/1).
:- pragma external_func(cast_to_int/1).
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
:- pragma external_func(max_uint/0).
:- pragma external_func(bits_per_uint/0).
:- pragma external_func(ubits_per_uint/0).
:- pragma external_func(hash/1).
:- pragma external_pred(hash/2).
