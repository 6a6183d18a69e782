% Gathering all the solutions of a goal.

:- module solutions.
:- interface.

:- import_module bool.
:- import_module list.
:- import_module set.

    % The solutions of a goal, sorted and without duplicates.
:- pred solutions(pred(T), list(T)).
:- mode solutions(in(pred(out) is multi), out(non_empty_list)) is det.
:- mode solutions(in(pred(out) is nondet), out) is det.
:- func solutions(pred(T)) = list(T).
:- mode solutions(in(pred(out) is multi)) = out(non_empty_list) is det.
:- mode solutions(in(pred(out) is nondet)) = out is det.

    % The solutions of a goal, as a set.
:- func solutions_set(pred(T)) = set(T).
:- mode solutions_set(in(pred(out) is multi)) = out is det.
:- mode solutions_set(in(pred(out) is nondet)) = out is det.
:- pred solutions_set(pred(T), set(T)).
:- mode solutions_set(in(pred(out) is multi), out) is det.
:- mode solutions_set(in(pred(out) is nondet), out) is det.

    % The solutions of a goal in no promised order, duplicates included.
:- pred unsorted_solutions(pred(T), list(T)).
:- mode unsorted_solutions(in(pred(out) is multi), out(non_empty_list))
    is cc_multi.
:- mode unsorted_solutions(in(pred(out) is nondet), out)
    is cc_multi.

    % Fold over the sorted solutions of a goal.
:- func aggregate(pred(T), func(T, A) = A, A) = A.
:- mode aggregate(in(pred(out) is multi), in(func(in, in) = out is det), in)
    = out is det.
:- mode aggregate(in(pred(out) is nondet), in(func(in, in) = out is det), in)
    = out is det.
:- pred aggregate(pred(T), pred(T, A, A), A, A).
:- mode aggregate(in(pred(out) is multi),
    in(pred(in, in, out) is det), in, out) is det.
:- mode aggregate(in(pred(out) is multi),
    in(pred(in, di, uo) is det), di, uo) is det.
:- mode aggregate(in(pred(out) is nondet),
    in(pred(in, di, uo) is det), di, uo) is det.
:- mode aggregate(in(pred(out) is nondet),
    in(pred(in, in, out) is det), in, out) is det.
:- pred aggregate2(pred(T), pred(T, A, A, B, B), A, A, B, B).
:- mode aggregate2(in(pred(out) is multi),
    in(pred(in, in, out, in, out) is det), in, out, in, out) is det.
:- mode aggregate2(in(pred(out) is multi),
    in(pred(in, in, out, di, uo) is det), in, out, di, uo) is det.
:- mode aggregate2(in(pred(out) is nondet),
    in(pred(in, in, out, di, uo) is det), in, out, di, uo) is det.
:- mode aggregate2(in(pred(out) is nondet),
    in(pred(in, in, out, in, out) is det), in, out, in, out) is det.

    % Fold over the solutions of a goal as they are found.
:- pred unsorted_aggregate(pred(T), pred(T, A, A), A, A).
:- mode unsorted_aggregate(in(pred(out) is multi),
    in(pred(in, in, out) is det), in, out) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is multi),
    in(pred(in, in, out) is cc_multi), in, out) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is multi),
    in(pred(in, di, uo) is det), di, uo) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is multi),
    in(pred(in, di, uo) is cc_multi), di, uo) is cc_multi.
:- mode unsorted_aggregate(in(pred(muo) is multi),
    in(pred(mdi, di, uo) is det), di, uo) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is nondet),
    in(pred(in, di, uo) is det), di, uo) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is nondet),
    in(pred(in, di, uo) is cc_multi), di, uo) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is nondet),
    in(pred(in, in, out) is det), in, out) is cc_multi.
:- mode unsorted_aggregate(in(pred(out) is nondet),
    in(pred(in, in, out) is cc_multi), in, out) is cc_multi.
:- mode unsorted_aggregate(in(pred(muo) is nondet),
    in(pred(mdi, di, uo) is det), di, uo) is cc_multi.
:- pred unsorted_aggregate2(pred(T), pred(T, A, A, B, B), A, A, B, B).
:- mode unsorted_aggregate2(in(pred(out) is multi),
    in(pred(in, in, out, in, out) is det), in, out, in, out) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is multi),
    in(pred(in, in, out, in, out) is cc_multi), in, out, in, out) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is multi),
    in(pred(in, in, out, di, uo) is det), in, out, di, uo) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is multi),
    in(pred(in, in, out, di, uo) is cc_multi), in, out, di, uo) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is nondet),
    in(pred(in, in, out, in, out) is det), in, out, in, out) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is nondet),
    in(pred(in, in, out, in, out) is cc_multi), in, out, in, out) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is nondet),
    in(pred(in, in, out, di, uo) is det), in, out, di, uo) is cc_multi.
:- mode unsorted_aggregate2(in(pred(out) is nondet),
    in(pred(in, in, out, di, uo) is cc_multi), in, out, di, uo) is cc_multi.

    % Fold over the solutions of a goal as they are found, until the step says
    % `no'.
:- pred do_while(pred(T), pred(T, bool, T2, T2), T2, T2).
:- mode do_while(in(pred(out) is multi),
    in(pred(in, out, in, out) is det), in, out) is cc_multi.
:- mode do_while(in(pred(out) is multi),
    in(pred(in, out, di, uo) is det), di, uo) is cc_multi.
:- mode do_while(in(pred(out) is multi),
    in(pred(in, out, di, uo) is cc_multi), di, uo) is cc_multi.
:- mode do_while(in(pred(out) is nondet),
    in(pred(in, out, in, out) is det), in, out) is cc_multi.
:- mode do_while(in(pred(out) is nondet),
    in(pred(in, out, di, uo) is det), di, uo) is cc_multi.
:- mode do_while(in(pred(out) is nondet),
    in(pred(in, out, di, uo) is cc_multi), di, uo) is cc_multi.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

:- pragma promise_equivalent_clauses(pred(solutions/2)).

solutions(Goal::in(pred(out) is multi), Sorted::out(non_empty_list)) :-
    Sorted = non_empty(sort_and_remove_dups(latest_first(Goal))).
solutions(Goal::in(pred(out) is nondet), Sorted::out) :-
    Sorted = sort_and_remove_dups(latest_first(Goal)).

solutions(Goal) = Sorted :-
    solutions(Goal, Sorted).

solutions_set(Goal) = list_to_set(latest_first(Goal)).

solutions_set(Goal, solutions_set(Goal)).

:- pragma promise_equivalent_clauses(pred(unsorted_solutions/2)).

unsorted_solutions(Goal::in(pred(out) is multi), Found::out(non_empty_list)) :-
    Found = non_empty(latest_first(Goal)).
unsorted_solutions(Goal::in(pred(out) is nondet), Found::out) :-
    Found = latest_first(Goal).

:- func non_empty(list(T)::in) = (list(T)::out(non_empty_list)) is det.

non_empty([]) = _ :-
    unexpected($pred, "a multi goal has no solution").
non_empty([First | Rest]) = [First | Rest].

aggregate(Goal, Step, Initial) = foldl(Step, Sorted, Initial) :-
    solutions(Goal, Sorted).

aggregate(Goal, Step, !A) :-
    solutions(Goal, Sorted),
    foldl(Step, Sorted, !A).

aggregate2(Goal, Step, !A, !B) :-
    solutions(Goal, Sorted),
    foldl2(Step, Sorted, !A, !B).

    % A place that keeps its contents on backtracking. It never outlives the
    % call that made it. The loops below fail through every solution of the
    % goal, so that the debugger sees each of its exits and then its failure.
:- type collector(T).

:- impure pred new_collector(T::in, collector(T)::out) is det.
:- impure pred take(collector(T)::in, T::uo) is det.
:- impure pred put(collector(T)::in, T::in) is det.
:- impure pred add(collector(list(T))::in, T::in) is det.

:- func latest_first(pred(T)) = list(T).
:- mode latest_first(in(pred(out) is multi)) = out is det.
:- mode latest_first(in(pred(out) is nondet)) = out is det.
:- pragma promise_pure(func(latest_first/1)).

latest_first(Goal) = Found :-
    impure new_collector([], Collector),
    not (
        Goal(Solution),
        impure add(Collector, Solution),
        fail
    ),
    impure take(Collector, Found).

:- pragma promise_pure(pred(unsorted_aggregate/4)).

unsorted_aggregate(Goal, Step, Initial, Final) :-
    impure new_collector(Initial, Collector),
    not (
        Goal(Solution),
        impure take(Collector, Before),
        promise_equivalent_solutions [After] Step(Solution, Before, After),
        impure put(Collector, After),
        fail
    ),
    impure take(Collector, Final).

:- pragma promise_pure(pred(unsorted_aggregate2/6)).

unsorted_aggregate2(Goal, Step, InitialA, FinalA, InitialB, FinalB) :-
    impure new_collector(InitialA, CollectorA),
    impure new_collector(InitialB, CollectorB),
    not (
        Goal(Solution),
        impure take(CollectorA, A0),
        impure take(CollectorB, B0),
        promise_equivalent_solutions [A, B] Step(Solution, A0, A, B0, B),
        impure put(CollectorA, A),
        impure put(CollectorB, B),
        fail
    ),
    impure take(CollectorA, FinalA),
    impure take(CollectorB, FinalB).

:- pragma promise_pure(pred(do_while/4)).

do_while(Goal, Step, Initial, Final) :-
    impure new_collector(Initial, Collector),
    ( if
        Goal(Solution),
        impure take(Collector, Before),
        promise_equivalent_solutions [GoOn, After]
            Step(Solution, GoOn, Before, After),
        impure put(Collector, After),
        GoOn = no
    then
        impure take(Collector, Final)
    else
        impure take(Collector, Final)
    ).

:- pragma external_pred(new_collector/2).
:- pragma external_pred(take/2).
:- pragma external_pred(put/2).
:- pragma external_pred(add/2).
