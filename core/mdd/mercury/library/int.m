% Signed integers of 64 bits.

:- module int.
:- interface.

:- import_module enum.

:- instance enum(int).
:- instance uenum(int).

    % Comparisons.
:- pred (int::in) < (int::in) is semidet.
:- pred (int::in) > (int::in) is semidet.
:- pred (int::in) =< (int::in) is semidet.
:- pred (int::in) >= (int::in) is semidet.

    % The larger, and the smaller, of two numbers.
:- func max(int, int) = int.
:- pred max(int::in, int::in, int::out) is det.
:- func min(int, int) = int.
:- pred min(int::in, int::in, int::out) is det.

    % clamp(Min, Max, N) is the number in Min .. Max nearest to N. Throws if
    % Max < Min.
:- func clamp(int, int, int) = int.

    % The absolute value, which `abs' refuses for the least number; `nabs' is
    % its negation.
:- func abs(int) = int.
:- pred abs(int::in, int::out) is det.
:- func unchecked_abs(int) = int.
:- func nabs(int) = int.

    % Unary plus and minus.
:- func + (int::in) = (int::uo) is det.
:- func - (int::in) = (int::uo) is det.

    % Addition, subtraction and multiplication. Overflow wraps round.
:- func int + int = int.
:- mode in + in = uo is det.
:- mode uo + in = in is det.
:- mode in + uo = in is det.
:- func plus(int, int) = int.
:- func int - int = int.
:- mode in - in = uo is det.
:- mode uo - in = in is det.
:- mode in - uo = in is det.
:- func minus(int, int) = int.
:- func (int::in) * (int::in) = (int::uo) is det.
:- func times(int, int) = int.

    % Division that rounds down, and what it leaves. Both throw on a zero
    % divisor.
:- func div(int::in, int::in) = (int::uo) is det.
:- func (int::in) mod (int::in) = (int::uo) is det.

    % Division that rounds towards zero, and what it leaves. All throw on a
    % zero divisor.
:- func (int::in) // (int::in) = (int::uo) is det.
:- func (int::in) / (int::in) = (int::uo) is det.
:- func (int::in) rem (int::in) = (int::uo) is det.
:- func unchecked_quotient(int::in, int::in) = (int::uo) is det.
:- func unchecked_rem(int::in, int::in) = (int::uo) is det.

    % Whether a number is, or is not, a multiple of two.
:- pred even(int::in) is semidet.
:- pred odd(int::in) is semidet.

    % Shifts. They throw unless the distance is from 0 to one less than the
    % width.
:- func (int::in) << (int::in) = (int::uo) is det.
:- func (int::in) <<u (uint::in) = (int::uo) is det.
:- func (int::in) >> (int::in) = (int::uo) is det.
:- func (int::in) >>u (uint::in) = (int::uo) is det.

    % Shifts that take the distance modulo the width.
:- func unchecked_left_shift(int::in, int::in) = (int::uo) is det.
:- func unchecked_left_ushift(int::in, uint::in) = (int::uo) is det.
:- func unchecked_right_shift(int::in, int::in) = (int::uo) is det.
:- func unchecked_right_ushift(int::in, uint::in) = (int::uo) is det.

    % Bitwise not, and, or and exclusive or.
:- func \ (int::in) = (int::uo) is det.
:- func (int::in) /\ (int::in) = (int::uo) is det.
:- func (int::in) \/ (int::in) = (int::uo) is det.
:- func xor(int, int) = int.
:- mode xor(in, in) = uo is det.
:- mode xor(in, uo) = in is det.
:- mode xor(uo, in) = in is det.

    % A number raised to a power. Throws if the power is negative.
:- func pow(int, int) = int.
:- pred pow(int::in, int::in, int::out) is det.

    % The base 2 logarithm, rounded up. Throws unless the number is positive.
:- func log2(int) = int.
:- pred log2(int::in, int::out) is det.

    % The limits of the type.
:- func max_int = int.
:- pred max_int(int::out) is det.
:- func min_int = int.
:- pred min_int(int::out) is det.

    % The width of an int: 64.
:- func bits_per_int = int.
:- pred bits_per_int(int::out) is det.
:- func ubits_per_int = uint.
:- pred ubits_per_int(uint::out) is det.

    % Arithmetic with that width as the second operand.
:- func floor_to_multiple_of_bits_per_int(int) = int.
:- func quot_bits_per_int(int) = int.
:- func times_bits_per_int(int) = int.
:- func rem_bits_per_int(int) = int.

    % fold_up(P, Low, High, !Acc) calls P on Low, Low + 1, ..., High.
:- func fold_up(func(int, T) = T, int, int, T) = T.
:- pred fold_up(pred(int, T, T), int, int, T, T).
:- mode fold_up(in(pred(in, in, out) is det), in, in, in, out) is det.
:- mode fold_up(in(pred(in, mdi, muo) is det), in, in, mdi, muo) is det.
:- mode fold_up(in(pred(in, di, uo) is det), in, in, di, uo) is det.
:- mode fold_up(in(pred(in, di(ground), out) is det), in, in, di(ground),
    out) is det.
:- mode fold_up(in(pred(in, in, out) is semidet), in, in, in, out)
    is semidet.
:- mode fold_up(in(pred(in, mdi, muo) is semidet), in, in, mdi, muo)
    is semidet.
:- mode fold_up(in(pred(in, di, uo) is semidet), in, in, di, uo)
    is semidet.
:- mode fold_up(in(pred(in, in, out) is nondet), in, in, in, out)
    is nondet.
:- mode fold_up(in(pred(in, mdi, muo) is nondet), in, in, mdi, muo)
    is nondet.
:- mode fold_up(in(pred(in, di, uo) is cc_multi), in, in, di, uo)
    is cc_multi.
:- mode fold_up(in(pred(in, in, out) is cc_multi), in, in, in, out)
    is cc_multi.
:- pred fold_up2(pred(int, T, T, U, U), int, int, T, T, U, U).
:- mode fold_up2(in(pred(in, in, out, in, out) is det), in, in, in, out,
    in, out) is det.
:- mode fold_up2(in(pred(in, in, out, mdi, muo) is det), in, in, in, out,
    mdi, muo) is det.
:- mode fold_up2(in(pred(in, in, out, di, uo) is det), in, in, in, out,
    di, uo) is det.
:- mode fold_up2(in(pred(in, di, uo, di, uo) is det), in, in, di, uo,
    di, uo) is det.
:- mode fold_up2(in(pred(in, in, out, di(ground), out) is det), in, in, in,
    out, di(ground), out) is det.
:- mode fold_up2(in(pred(in, in, out, in, out) is semidet), in, in,
    in, out, in, out) is semidet.
:- mode fold_up2(in(pred(in, in, out, mdi, muo) is semidet), in, in,
    in, out, mdi, muo) is semidet.
:- mode fold_up2(in(pred(in, in, out, di, uo) is semidet), in, in,
    in, out, di, uo) is semidet.
:- mode fold_up2(in(pred(in, in, out, in, out) is nondet), in, in,
    in, out, in, out) is nondet.
:- mode fold_up2(in(pred(in, in, out, mdi, muo) is nondet), in, in,
    in, out, mdi, muo) is nondet.
:- pred fold_up3(pred(int, T, T, U, U, V, V), int, int, T, T, U, U, V, V).
:- mode fold_up3(in(pred(in, in, out, in, out, in, out) is det),
    in, in, in, out, in, out, in, out) is det.
:- mode fold_up3(in(pred(in, in, out, in, out, mdi, muo) is det),
    in, in, in, out, in, out, mdi, muo) is det.
:- mode fold_up3(in(pred(in, in, out, in, out, di, uo) is det),
    in, in, in, out, in, out, di, uo) is det.
:- mode fold_up3(in(pred(in, in, out, di, uo, di, uo) is det),
    in, in, in, out, di, uo, di, uo) is det.
:- mode fold_up3(in(pred(in, in, out, in, out, di(ground), out) is det),
    in, in, in, out, in, out, di(ground), out) is det.
:- mode fold_up3(in(pred(in, in, out, in, out, in, out) is semidet),
    in, in, in, out, in, out, in, out) is semidet.
:- mode fold_up3(in(pred(in, in, out, in, out, mdi, muo) is semidet),
    in, in, in, out, in, out, mdi, muo) is semidet.
:- mode fold_up3(in(pred(in, in, out, in, out, di, uo) is semidet),
    in, in, in, out, in, out, di, uo) is semidet.
:- mode fold_up3(in(pred(in, in, out, in, out, in, out) is nondet),
    in, in, in, out, in, out, in, out) is nondet.
:- mode fold_up3(in(pred(in, in, out, in, out, mdi, muo) is nondet),
    in, in, in, out, in, out, mdi, muo) is nondet.

    % fold_down(P, Low, High, !Acc) calls P on High, High - 1, ..., Low.
:- func fold_down(func(int, T) = T, int, int, T) = T.
:- pred fold_down(pred(int, T, T), int, int, T, T).
:- mode fold_down(in(pred(in, in, out) is det), in, in, in, out) is det.
:- mode fold_down(in(pred(in, mdi, muo) is det), in, in, mdi, muo) is det.
:- mode fold_down(in(pred(in, di, uo) is det), in, in, di, uo) is det.
:- mode fold_down(in(pred(in, di(ground), out) is det), in, in, di(ground),
    out) is det.
:- mode fold_down(in(pred(in, in, out) is semidet), in, in, in, out)
    is semidet.
:- mode fold_down(in(pred(in, mdi, muo) is semidet), in, in, mdi, muo)
    is semidet.
:- mode fold_down(in(pred(in, di, uo) is semidet), in, in, di, uo)
    is semidet.
:- mode fold_down(in(pred(in, in, out) is nondet), in, in, in, out)
    is nondet.
:- mode fold_down(in(pred(in, mdi, muo) is nondet), in, in, mdi, muo)
    is nondet.
:- mode fold_down(in(pred(in, in, out) is cc_multi), in, in, in, out)
    is cc_multi.
:- mode fold_down(in(pred(in, di, uo) is cc_multi), in, in, di, uo)
    is cc_multi.
:- pred fold_down2(pred(int, T, T, U, U), int, int, T, T, U, U).
:- mode fold_down2(in(pred(in, in, out, in, out) is det), in, in, in, out,
    in, out) is det.
:- mode fold_down2(in(pred(in, in, out, mdi, muo) is det), in, in, in, out,
    mdi, muo) is det.
:- mode fold_down2(in(pred(in, in, out, di, uo) is det), in, in, in, out,
    di, uo) is det.
:- mode fold_down2(in(pred(in, di, uo, di, uo) is det), in, in, di, uo,
    di, uo) is det.
:- mode fold_down2(in(pred(in, in, out, di(ground), out) is det), in, in,
    in, out, di(ground), out) is det.
:- mode fold_down2(in(pred(in, in, out, in, out) is semidet), in, in,
    in, out, in, out) is semidet.
:- mode fold_down2(in(pred(in, in, out, di, uo) is semidet), in, in,
    in, out, di, uo) is semidet.
:- mode fold_down2(in(pred(in, in, out, in, out) is nondet), in, in,
    in, out, in, out) is nondet.
:- mode fold_down2(in(pred(in, in, out, mdi, muo) is nondet), in, in,
    in, out, mdi, muo) is nondet.
:- pred fold_down3(pred(int, T, T, U, U, V, V), int, int, T, T, U, U, V, V).
:- mode fold_down3(in(pred(in, in, out, in, out, in, out) is det),
    in, in, in, out, in, out, in, out) is det.
:- mode fold_down3(in(pred(in, in, out, in, out, mdi, muo) is det),
    in, in, in, out, in, out, mdi, muo) is det.
:- mode fold_down3(in(pred(in, in, out, in, out, di, uo) is det),
    in, in, in, out, in, out, di, uo) is det.
:- mode fold_down3(in(pred(in, in, out, di, uo, di, uo) is det),
    in, in, in, out, di, uo, di, uo) is det.
:- mode fold_down3(in(pred(in, in, out, in, out, di(ground), out) is det),
    in, in, in, out, in, out, di(ground), out) is det.
:- mode fold_down3(in(pred(in, in, out, in, out, in, out) is semidet),
    in, in, in, out, in, out, in, out) is semidet.
:- mode fold_down3(in(pred(in, in, out, in, out, mdi, muo) is semidet),
    in, in, in, out, in, out, mdi, muo) is semidet.
:- mode fold_down3(in(pred(in, in, out, in, out, di, uo) is semidet),
    in, in, in, out, in, out, di, uo) is semidet.
:- mode fold_down3(in(pred(in, in, out, in, out, in, out) is nondet),
    in, in, in, out, in, out, in, out) is nondet.
:- mode fold_down3(in(pred(in, in, out, in, out, mdi, muo) is nondet),
    in, in, in, out, in, out, mdi, muo) is nondet.

    % Each number from the first to the second, in turn.
:- pred nondet_int_in_range(int::in, int::in, int::out) is nondet.

    % Whether the test holds of each number from the first to the second.
:- pred all_true_in_range(pred(int)::in(pred(in) is semidet),
    int::in, int::in) is semidet.

    % A hash value.
:- func hash(int) = int.
:- pred hash(int::in, int::out) is det.

    % Assignment, which older programs use as Prolog does.
:- pred is(T::out, T::in) is det.
:- pragma obsolete(pred((is)/2)).

%-----------------------------------------------------------------------------%

:- implementation.

:- instance enum(int) where [
    to_int(N) = N,
    from_int(N, N)
].

:- instance uenum(int) where [
    to_uint(N) = zigzag(N),
    from_uint(U, unzigzag(U))
].

    % Number the ints 0, -1, 1, -2, ... so that small ones get small numbers.
:- func zigzag(int) = uint.
:- func unzigzag(uint) = int.

max(A, B) = ( if A > B then A else B ).

max(A, B, max(A, B)).

min(A, B) = ( if A < B then A else B ).

min(A, B, min(A, B)).

abs(N, abs(N)).

pow(Base, Power, pow(Base, Power)).

log2(N, log2(N)).

max_int(max_int).

min_int(min_int).

bits_per_int = 64.

bits_per_int(64).

ubits_per_int = 64u.

ubits_per_int(64u).

floor_to_multiple_of_bits_per_int(N) = N - N mod 64.

quot_bits_per_int(N) = N // 64.

times_bits_per_int(N) = N * 64.

rem_bits_per_int(N) = N rem 64.

fold_up(Step, From, To, Acc) =
    ( if From > To then Acc else fold_up(Step, From + 1, To, Step(From, Acc)) ).

fold_up(Step, From, To, !A) :-
    ( if From > To then
        true
    else
        Step(From, !A),
        fold_up(Step, From + 1, To, !A)
    ).

fold_up2(Step, From, To, !A, !B) :-
    ( if From > To then
        true
    else
        Step(From, !A, !B),
        fold_up2(Step, From + 1, To, !A, !B)
    ).

fold_up3(Step, From, To, !A, !B, !C) :-
    ( if From > To then
        true
    else
        Step(From, !A, !B, !C),
        fold_up3(Step, From + 1, To, !A, !B, !C)
    ).

fold_down(Step, To, From, Acc) =
    ( if From < To then
        Acc
    else
        fold_down(Step, To, From - 1, Step(From, Acc))
    ).

fold_down(Step, To, From, !A) :-
    ( if From < To then
        true
    else
        Step(From, !A),
        fold_down(Step, To, From - 1, !A)
    ).

fold_down2(Step, To, From, !A, !B) :-
    ( if From < To then
        true
    else
        Step(From, !A, !B),
        fold_down2(Step, To, From - 1, !A, !B)
    ).

fold_down3(Step, To, From, !A, !B, !C) :-
    ( if From < To then
        true
    else
        Step(From, !A, !B, !C),
        fold_down3(Step, To, From - 1, !A, !B, !C)
    ).

all_true_in_range(Test, From, To) :-
    ( if From > To then
        true
    else
        Test(From),
        all_true_in_range(Test, From + 1, To)
    ).

hash(N, hash(N)).

is(Value, Value).

:- pragma external_pred((<)/2).
:- pragma external_pred((>)/2).
:- pragma external_pred((=<)/2).
:- pragma external_pred((>=)/2).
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
:- pragma external_func(pow/2).
:- pragma external_func(log2/1).
:- pragma external_func(max_int/0).
:- pragma external_func(min_int/0).
:- pragma external_pred(nondet_int_in_range/3).
:- pragma external_func(hash/1).
:- pragma external_func(zigzag/1).
:- pragma external_func(unzigzag/1).
