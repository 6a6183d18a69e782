% Throwing and catching exceptions.

:- module exception.
:- interface.

:- import_module io.
:- import_module list.
:- import_module maybe.
:- import_module store.
:- import_module univ.

    % What `error' and its kin throw.
:- type software_error
    --->    software_error(string).

    % An argument was outside the domain of the operation that the string names.
:- type domain_error
    --->    domain_error(string).

    % Never thrown here, since the stack grows as needed.
:- type near_stack_limits
    --->    near_stack_limits.

    % How a goal ended.
:- type exception_result(T)
    --->    succeeded(T)
    ;       failed
    ;       exception(univ).

:- inst cannot_fail for exception_result/1
    --->    succeeded(ground)
    ;       exception(ground).

:- inst [] for list/1
    --->    [].

:- inst nil_or_singleton_list for list/1
    --->    []
    ;       [ground].

    % Throw any value.
:- func throw(T) = _ is erroneous.
:- pred throw(T::in) is erroneous.

    % Throw again what was caught.
:- pred rethrow(exception_result(T)).
:- mode rethrow(in(bound(exception(ground)))) is erroneous.
:- func rethrow(exception_result(T)) = _.
:- mode rethrow(in(bound(exception(ground)))) = out is erroneous.

    % Call a goal and say how it ended.
:- pred try(pred(T), exception_result(T)).
:- mode try(in(pred(out) is det), out(cannot_fail)) is cc_multi.
:- mode try(in(pred(out) is semidet), out) is cc_multi.
:- mode try(in(pred(out) is cc_multi), out(cannot_fail)) is cc_multi.
:- mode try(in(pred(out) is cc_nondet), out) is cc_multi.

    % The same for a goal with effects. Those before an exception remain.
:- pred try_io(pred(T, io, io), exception_result(T), io, io).
:- mode try_io(in(pred(out, di, uo) is det),
    out(cannot_fail), di, uo) is cc_multi.
:- mode try_io(in(pred(out, di, uo) is cc_multi),
    out(cannot_fail), di, uo) is cc_multi.
:- pred try_store(pred(T, store(S), store(S)),
    exception_result(T), store(S), store(S)).
:- mode try_store(in(pred(out, di, uo) is det),
    out(cannot_fail), di, uo) is cc_multi.
:- mode try_store(in(pred(out, di, uo) is cc_multi),
    out(cannot_fail), di, uo) is cc_multi.

    % The solutions of a goal, in order, up to its first exception.
:- pred try_all(pred(T), maybe(univ), list(T)).
:- mode try_all(in(pred(out) is det), out, out(nil_or_singleton_list))
    is cc_multi.
:- mode try_all(in(pred(out) is semidet), out, out(nil_or_singleton_list))
    is cc_multi.
:- mode try_all(in(pred(out) is multi), out, out) is cc_multi.
:- mode try_all(in(pred(out) is nondet), out, out) is cc_multi.

    % Fold over the solutions of a goal as they are found, and then over its
    % exception, if any.
:- pred incremental_try_all(pred(T), pred(exception_result(T), A, A), A, A).
:- mode incremental_try_all(in(pred(out) is nondet),
    in(pred(in, di, uo) is det), di, uo) is cc_multi.
:- mode incremental_try_all(in(pred(out) is nondet),
    in(pred(in, in, out) is det), in, out) is cc_multi.

    % Call the first goal and then the second, even if the first throws.
:- pred finally(pred(T, io, io), T, pred(io.res, io, io), io.res, io, io).
:- mode finally(in(pred(out, di, uo) is det), out,
    in(pred(out, di, uo) is det), out, di, uo) is det.
:- mode finally(in(pred(out, di, uo) is cc_multi), out,
    in(pred(out, di, uo) is cc_multi), out, di, uo) is cc_multi.

    % Does nothing.
:- impure pred throw_if_near_stack_limits is det.

    % For the code that `try' goals become.
:- pred unreachable is erroneous.
:- pred exc_univ_to_type(univ, T).
:- mode exc_univ_to_type(in, out) is semidet.
:- mode exc_univ_to_type(out, in) is det.
:- mode exc_univ_to_type(uo, di) is det.
:- some [T] func exc_univ_value(univ) = T.

%-----------------------------------------------------------------------------%

    % What `try' goals are turned into. These keep the inst of the result.
:- pred try_goal(pred(T), exception_result(T)).
:- mode try_goal(in(pred(out(I)) is cc_multi),
    out(bound(succeeded(I) ; exception(ground)))) is cc_multi.
:- mode try_goal(in(pred(out(I)) is cc_nondet),
    out(bound(succeeded(I) ; failed ; exception(ground)))) is cc_multi.
:- pred try_goal(pred(T, io, io), exception_result(T), io, io).
:- mode try_goal(in(pred(out(I), di, uo) is cc_multi),
    out(bound(succeeded(I) ; exception(ground))), di, uo) is cc_multi.

:- implementation.

:- import_module solutions.

throw(Exception) = _ :-
    throw(Exception).

rethrow(exception(Univ)) :-
    throw(univ_value(Univ)).

rethrow(Result) = _ :-
    rethrow(Result).

:- pragma promise_equivalent_clauses(pred(try_all/3)).

try_all(Goal::in(pred(out) is det), MaybeException::out,
        Solutions::out(nil_or_singleton_list)) :-
    try(Goal, Result),
    split_result(Result, MaybeException, Solutions).
try_all(Goal::in(pred(out) is semidet), MaybeException::out,
        Solutions::out(nil_or_singleton_list)) :-
    try(Goal, Result),
    split_result(Result, MaybeException, Solutions).
try_all(Goal::in(pred(out) is multi), MaybeException::out, Solutions::out) :-
    try_all((pred(X::out) is nondet :- Goal(X)), MaybeException, Solutions).
try_all(Goal::in(pred(out) is nondet), MaybeException::out, Solutions::out) :-
    incremental_try_all(Goal, add_result, {no, []}, {MaybeException, Reversed}),
    Solutions = reverse(Reversed).

:- pred split_result(exception_result(T)::in, maybe(univ)::out,
    list(T)::out(nil_or_singleton_list)) is det.

split_result(succeeded(Solution), no, [Solution]).
split_result(failed, no, []).
split_result(exception(Univ), yes(Univ), []).

:- pred add_result(exception_result(T)::in,
    {maybe(univ), list(T)}::in, {maybe(univ), list(T)}::out) is det.

add_result(Result, {_, Earlier}, {MaybeException, Latest ++ Earlier}) :-
    split_result(Result, MaybeException, Latest).

incremental_try_all(Goal, Step, !Acc) :-
    Results = (pred(Result::out) is nondet :- each_result(Goal, Result)),
    unsorted_aggregate(Results, Step, !Acc).

    % Each solution of the goal, and then its exception if it throws one.
:- pred each_result(pred(T)::in(pred(out) is nondet), exception_result(T)::out)
    is nondet.

finally(Goal, Answer, Cleanup, CleanupAnswer, !IO) :-
    promise_equivalent_solutions [Result, !:IO] try_io(Goal, Result, !IO),
    Cleanup(CleanupAnswer, !IO),
    (
        Result = succeeded(Answer)
    ;
        Result = exception(_),
        rethrow(Result)
    ).

throw_if_near_stack_limits :-
    impure impure_true.

unreachable :-
    throw(software_error("unreachable code reached")).

exc_univ_to_type(Univ, Value) :-
    univ_to_type(Univ, Value).

exc_univ_value(Univ) = univ_value(Univ).

:- pragma external_pred(throw/1).
:- pragma external_pred((try)/2).
:- pragma external_pred(try_io/4).
:- pragma external_pred(try_goal/2).
:- pragma external_pred(try_goal/4).
:- pragma external_pred(try_store/4).
:- pragma external_pred(each_result/2).
