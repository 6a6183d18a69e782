% Combinators for higher-order code.

:- module std_util.
:- interface.

:- import_module maybe.

    % Apply the second function, then the first.
:- func compose(func(T2) = T3, func(T1) = T2, T1) = T3.

    % Apply a function with its arguments swapped.
:- func converse(func(T1, T2) = T3, T2, T1) = T3.

    % Apply a function the given number of times; throws if that is negative.
:- func pow(func(T) = T, int, T) = T.

    % The argument itself.
:- func id(T) = T.

    % Succeeds when the test fails.
:- pred isnt(pred(T)::in(pred(in) is semidet), T::in) is semidet.
:- pred negate((pred)::in((pred) is semidet)) is semidet.

    % The closure's answer, or `no' if it fails (older releases).
:- pred maybe_pred(pred(T, U)::in(pred(in, out) is semidet), T::in,
    maybe(U)::out) is det.
:- func maybe_func((func(T) = U)::in(func(in) = out is semidet), T::in) =
    (maybe(U)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module require.

compose(Outer, Inner, X) = Outer(Inner(X)).

converse(Func, X, Y) = Func(Y, X).

pow(Func, Times, X) = Result :-
    ( if Times > 0 then
        Result = std_util.pow(Func, Times - 1, Func(X))
    else if Times = 0 then
        Result = X
    else
        error($pred, "N is negative")
    ).

id(X) = X.

isnt(Test, X) :-
    not Test(X).

negate(Test) :-
    not call(Test).

maybe_pred(Pred, X, ( if Pred(X, Y) then yes(Y) else no )).

maybe_func(Func, X) = ( if Y = Func(X) then yes(Y) else no ).
