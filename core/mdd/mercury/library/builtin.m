% What every module sees without importing it. The primitive types and the
% standard insts and modes belong to the language, and are not declared here.

:- module builtin.
:- interface.

    % An address in foreign code.
:- type c_pointer.

:- type comparison_result
    --->    (=)
    ;       (<)
    ;       (>).

    % A user-defined equality.
:- type unify(T) == pred(T, T).
:- inst unify == (pred(in, in) is semidet).

    % A user-defined order.
:- type compare(T) == pred(comparison_result, T, T).
:- inst compare == (pred(uo, in, in) is det).

    % The orders that sorting and searching take as arguments.
:- type comparison_pred(T) == pred(T, T, comparison_result).
:- inst comparison_pred(I) == (pred(in(I), in(I), out) is det).
:- inst comparison_pred == comparison_pred(ground).
:- type comparison_func(T) == (func(T, T) = comparison_result).
:- inst comparison_func(I) == (func(in(I), in(I)) = out is det).
:- inst comparison_func == comparison_func(ground).

    % The same as `='.
:- pred unify(T::in, T::in) is semidet.

    % How the first value stands to the second in the standard order.
:- pred compare(comparison_result, T, T).
:- mode compare(uo, in, in) is det.
:- mode compare(uo, ui, ui) is det.
:- mode compare(uo, ui, in) is det.
:- mode compare(uo, in, ui) is det.
:- func ordering(T, T) = comparison_result.

    % Tests in the standard order.
:- pred T @< T.
:- mode in @< in is semidet.
:- pred T @=< T.
:- mode in @=< in is semidet.
:- pred T @> T.
:- mode in @> in is semidet.
:- pred T @>= T.
:- mode in @>= in is semidet.

    % Compare values as they are held, ignoring user-defined equality.
:- pred compare_representation(comparison_result, T, T).
:- mode compare_representation(uo, in, in) is cc_multi.

    % An equal value that shares nothing that can be updated in place.
:- pred copy(T, T).
:- mode copy(ui, uo) is det.
:- mode copy(in, uo) is det.

    % The same value, with a promise that nothing else refers to it.
:- func unsafe_promise_unique(T::in) = (T::uo) is det.
:- pred unsafe_promise_unique(T::in, T::uo) is det.

    % The same value, with a promise that it is ground.
:- func unsafe_cast_any_to_ground(T::ia) = (T::out) is det.

    % The same value, if the two types are the same at run time.
:- pred dynamic_cast(T1::in, T2::out) is semidet.

    % The same as `fail'.
:- pred false is failure.

    % `true' and `fail', declared semidet.
:- pred semidet_succeed is semidet.
:- pred semidet_true is semidet.
:- pred semidet_fail is semidet.
:- pred semidet_false is semidet.

    % Assignment, declared cc_multi.
:- pred cc_multi_equal(T, T).
:- mode cc_multi_equal(di, uo) is cc_multi.
:- mode cc_multi_equal(in, out) is cc_multi.

    % `true', declared impure or semipure.
:- impure pred impure_true is det.
:- semipure pred semipure_true is det.

    % The solution of a committed choice, with a promise that it is the only
    % one. Newer code uses `promise_equivalent_solutions'.
:- func promise_only_solution(pred(T)) = T.
:- mode promise_only_solution(in(pred(out) is cc_multi)) = out is det.
:- mode promise_only_solution(in(pred(uo) is cc_multi)) = uo is det.
:- mode promise_only_solution(in(pred(out) is cc_nondet)) = out is semidet.
:- mode promise_only_solution(in(pred(uo) is cc_nondet)) = uo is semidet.
:- pred promise_only_solution_io(
    pred(T, IO, IO)::in(pred(out, di, uo) is cc_multi), T::out,
    IO::di, IO::uo) is det.
:- pragma obsolete(func(promise_only_solution/1)).
:- pragma obsolete(pred(promise_only_solution_io/4)).

%-----------------------------------------------------------------------------%

:- implementation.

unsafe_cast_any_to_ground(Value) = Value.

false :-
    fail.

cc_multi_equal(Value, Value).

promise_only_solution(Goal) = Solution :-
    promise_equivalent_solutions [Solution] Goal(Solution).

promise_only_solution_io(Goal, Solution, !IO) :-
    promise_equivalent_solutions [Solution, !:IO] Goal(Solution, !IO).

:- pragma external_pred(unify/2).
:- pragma external_pred(compare/3).
:- pragma external_func(ordering/2).
:- pragma external_pred((@<)/2).
:- pragma external_pred((@=<)/2).
:- pragma external_pred((@>)/2).
:- pragma external_pred((@>=)/2).
:- pragma external_pred(compare_representation/3).
:- pragma external_pred(copy/2).
:- pragma external_func(unsafe_promise_unique/1).
:- pragma external_pred(unsafe_promise_unique/2).
:- pragma external_pred(dynamic_cast/2).
:- pragma external_pred(semidet_succeed/0).
:- pragma external_pred(semidet_true/0).
:- pragma external_pred(semidet_fail/0).
:- pragma external_pred(semidet_false/0).
:- pragma external_pred(impure_true/0).
:- pragma external_pred(semipure_true/0).
