% Optional values, and results that may be errors.

:- module maybe.
:- interface.

:- import_module list.

    % A value, or nothing.
:- type maybe(T)
    --->    no
    ;       yes(T).

    % A success, or one error.
:- type maybe_error
    --->    ok
    ;       error(string).
:- type maybe_error(T) == maybe_error(T, string).
:- type maybe_error(T, E)
    --->    ok(T)
    ;       error(E).

    % A success, or at least one error.
:- type maybe_errors(T) == maybe_errors(T, string).
:- type maybe_errors(T, E)
    --->    ok(T)
    ;       error(E, list(E)).

    % Insts that describe the value held.
:- inst maybe(I) for maybe/1
    --->    no
    ;       yes(I).
:- inst maybe_yes(I) for maybe/1
    --->    yes(I).
:- inst maybe_error(I) for maybe_error/2
    --->    ok(I)
    ;       error(ground).
:- inst maybe_error_ok(I) for maybe_error/2
    --->    ok(I).
:- inst maybe_errors_ok(I) for maybe_errors/2
    --->    ok(I).

    % Transform the value, if there is one.
:- func map_maybe(func(T) = U, maybe(T)) = maybe(U).
:- pred map_maybe(pred(T, U), maybe(T), maybe(U)).
:- mode map_maybe(in(pred(in, out) is det), in, out) is det.
:- mode map_maybe(in(pred(in, out) is semidet), in, out) is semidet.
:- mode map_maybe(in(pred(in, out) is multi), in, out) is multi.
:- mode map_maybe(in(pred(in, out) is nondet), in, out) is nondet.

    % Fold over the value, if there is one, with one accumulator.
:- func fold_maybe(func(T, U) = U, maybe(T), U) = U.
:- pred fold_maybe(pred(T, A, A), maybe(T), A, A).
:- mode fold_maybe(in(pred(in, in, out) is det), in, in, out) is det.
:- mode fold_maybe(in(pred(in, mdi, muo) is det), in, mdi, muo) is det.
:- mode fold_maybe(in(pred(in, di, uo) is det), in, di, uo) is det.
:- mode fold_maybe(in(pred(in, in, out) is semidet), in, in, out) is semidet.
:- mode fold_maybe(in(pred(in, mdi, muo) is semidet), in, mdi, muo) is semidet.
:- mode fold_maybe(in(pred(in, di, uo) is semidet), in, di, uo) is semidet.

    % Fold over the value, if there is one, with two accumulators.
:- pred fold2_maybe(pred(T, A, A, B, B), maybe(T), A, A, B, B).
:- mode fold2_maybe(in(pred(in, in, out, in, out) is det), in, in, out, in,
    out) is det.
:- mode fold2_maybe(in(pred(in, in, out, mdi, muo) is det), in, in, out, mdi,
    muo) is det.
:- mode fold2_maybe(in(pred(in, in, out, di, uo) is det), in, in, out, di, uo)
    is det.
:- mode fold2_maybe(in(pred(in, in, out, in, out) is semidet), in, in, out, in,
    out) is semidet.
:- mode fold2_maybe(in(pred(in, in, out, mdi, muo) is semidet), in, in, out,
    mdi, muo) is semidet.
:- mode fold2_maybe(in(pred(in, in, out, di, uo) is semidet), in, in, out, di,
    uo) is semidet.

    % Fold over the value, if there is one, with three accumulators.
:- pred fold3_maybe(pred(T, A, A, B, B, C, C), maybe(T), A, A, B, B, C, C).
:- mode fold3_maybe(in(pred(in, in, out, in, out, in, out) is det), in, in,
    out, in, out, in, out) is det.
:- mode fold3_maybe(in(pred(in, in, out, in, out, mdi, muo) is det), in, in,
    out, in, out, mdi, muo) is det.
:- mode fold3_maybe(in(pred(in, in, out, in, out, di, uo) is det), in, in, out,
    in, out, di, uo) is det.
:- mode fold3_maybe(in(pred(in, in, out, in, out, in, out) is semidet), in, in,
    out, in, out, in, out) is semidet.
:- mode fold3_maybe(in(pred(in, in, out, in, out, mdi, muo) is semidet), in,
    in, out, in, out, mdi, muo) is semidet.
:- mode fold3_maybe(in(pred(in, in, out, in, out, di, uo) is semidet), in, in,
    out, in, out, di, uo) is semidet.

    % Fold over the value, if there is one, with four accumulators.
:- pred fold4_maybe(pred(T, A, A, B, B, C, C, D, D), maybe(T), A, A, B, B, C,
    C, D, D).
:- mode fold4_maybe(in(pred(in, in, out, in, out, in, out, in, out) is det),
    in, in, out, in, out, in, out, in, out) is det.
:- mode fold4_maybe(in(pred(in, in, out, in, out, in, out, mdi, muo) is det),
    in, in, out, in, out, in, out, mdi, muo) is det.
:- mode fold4_maybe(in(pred(in, in, out, in, out, in, out, di, uo) is det), in,
    in, out, in, out, in, out, di, uo) is det.
:- mode fold4_maybe(in(pred(in, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out) is semidet.
:- mode fold4_maybe(in(pred(in, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode fold4_maybe(in(pred(in, in, out, in, out, in, out, di, uo) is semidet),
    in, in, out, in, out, in, out, di, uo) is semidet.

    % Fold over the value, if there is one, with five accumulators.
:- pred fold5_maybe(pred(T, A, A, B, B, C, C, D, D, E, E), maybe(T), A, A, B,
    B, C, C, D, D, E, E).
:- mode fold5_maybe(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is det), in, in, out, in, out, in, out, in, out, in, out) is det.
:- mode fold5_maybe(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode fold5_maybe(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is det), in, in, out, in, out, in, out, in, out, di, uo) is det.
:- mode fold5_maybe(in(pred(in, in, out, in, out, in, out, in, out, in, out)
    is semidet), in, in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode fold5_maybe(in(pred(in, in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode fold5_maybe(in(pred(in, in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Transform the value, if there is one, with one accumulator.
:- pred map_fold_maybe(pred(T, U, A, A), maybe(T), maybe(U), A, A).
:- mode map_fold_maybe(in(pred(in, out, in, out) is det), in, out, in, out)
    is det.
:- mode map_fold_maybe(in(pred(in, out, mdi, muo) is det), in, out, mdi, muo)
    is det.
:- mode map_fold_maybe(in(pred(in, out, di, uo) is det), in, out, di, uo)
    is det.
:- mode map_fold_maybe(in(pred(in, out, in, out) is semidet), in, out, in, out)
    is semidet.
:- mode map_fold_maybe(in(pred(in, out, mdi, muo) is semidet), in, out, mdi,
    muo) is semidet.
:- mode map_fold_maybe(in(pred(in, out, di, uo) is semidet), in, out, di, uo)
    is semidet.

    % Transform the value, if there is one, with two accumulators.
:- pred map_fold2_maybe(pred(T, U, A, A, B, B), maybe(T), maybe(U), A, A, B,
    B).
:- mode map_fold2_maybe(in(pred(in, out, in, out, in, out) is det), in, out,
    in, out, in, out) is det.
:- mode map_fold2_maybe(in(pred(in, out, in, out, mdi, muo) is det), in, out,
    in, out, mdi, muo) is det.
:- mode map_fold2_maybe(in(pred(in, out, in, out, di, uo) is det), in, out, in,
    out, di, uo) is det.
:- mode map_fold2_maybe(in(pred(in, out, in, out, in, out) is semidet), in,
    out, in, out, in, out) is semidet.
:- mode map_fold2_maybe(in(pred(in, out, in, out, mdi, muo) is semidet), in,
    out, in, out, mdi, muo) is semidet.
:- mode map_fold2_maybe(in(pred(in, out, in, out, di, uo) is semidet), in, out,
    in, out, di, uo) is semidet.

    % Transform the value, if there is one, with three accumulators.
:- pred map_fold3_maybe(pred(T, U, A, A, B, B, C, C), maybe(T), maybe(U), A, A,
    B, B, C, C).
:- mode map_fold3_maybe(in(pred(in, out, in, out, in, out, in, out) is det),
    in, out, in, out, in, out, in, out) is det.
:- mode map_fold3_maybe(in(pred(in, out, in, out, in, out, mdi, muo) is det),
    in, out, in, out, in, out, mdi, muo) is det.
:- mode map_fold3_maybe(in(pred(in, out, in, out, in, out, di, uo) is det), in,
    out, in, out, in, out, di, uo) is det.
:- mode map_fold3_maybe(in(pred(in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out) is semidet.
:- mode map_fold3_maybe(in(pred(in, out, in, out, in, out, mdi, muo)
    is semidet), in, out, in, out, in, out, mdi, muo) is semidet.
:- mode map_fold3_maybe(in(pred(in, out, in, out, in, out, di, uo) is semidet),
    in, out, in, out, in, out, di, uo) is semidet.

    % Transform the value, if there is one, with four accumulators.
:- pred map_fold4_maybe(pred(T, U, A, A, B, B, C, C, D, D), maybe(T), maybe(U),
    A, A, B, B, C, C, D, D).
:- mode map_fold4_maybe(in(pred(in, out, in, out, in, out, in, out, in, out)
    is det), in, out, in, out, in, out, in, out, in, out) is det.
:- mode map_fold4_maybe(in(pred(in, out, in, out, in, out, in, out, mdi, muo)
    is det), in, out, in, out, in, out, in, out, mdi, muo) is det.
:- mode map_fold4_maybe(in(pred(in, out, in, out, in, out, in, out, di, uo)
    is det), in, out, in, out, in, out, in, out, di, uo) is det.
:- mode map_fold4_maybe(in(pred(in, out, in, out, in, out, in, out, in, out)
    is semidet), in, out, in, out, in, out, in, out, in, out) is semidet.
:- mode map_fold4_maybe(in(pred(in, out, in, out, in, out, in, out, mdi, muo)
    is semidet), in, out, in, out, in, out, in, out, mdi, muo) is semidet.
:- mode map_fold4_maybe(in(pred(in, out, in, out, in, out, in, out, di, uo)
    is semidet), in, out, in, out, in, out, in, out, di, uo) is semidet.

    % Transform the value, if there is one, with five accumulators.
:- pred map_fold5_maybe(pred(T, U, A, A, B, B, C, C, D, D, E, E), maybe(T),
    maybe(U), A, A, B, B, C, C, D, D, E, E).
:- mode map_fold5_maybe(in(pred(in, out, in, out, in, out, in, out, in, out,
    in, out) is det), in, out, in, out, in, out, in, out, in, out, in, out)
    is det.
:- mode map_fold5_maybe(in(pred(in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is det), in, out, in, out, in, out, in, out, in, out, mdi, muo)
    is det.
:- mode map_fold5_maybe(in(pred(in, out, in, out, in, out, in, out, in, out,
    di, uo) is det), in, out, in, out, in, out, in, out, in, out, di, uo)
    is det.
:- mode map_fold5_maybe(in(pred(in, out, in, out, in, out, in, out, in, out,
    in, out) is semidet), in, out, in, out, in, out, in, out, in, out, in, out)
    is semidet.
:- mode map_fold5_maybe(in(pred(in, out, in, out, in, out, in, out, in, out,
    mdi, muo) is semidet), in, out, in, out, in, out, in, out, in, out, mdi,
    muo) is semidet.
:- mode map_fold5_maybe(in(pred(in, out, in, out, in, out, in, out, in, out,
    di, uo) is semidet), in, out, in, out, in, out, in, out, in, out, di, uo)
    is semidet.

    % The value held; fails on `no'.
:- pred maybe_is_yes(maybe(T)::in, T::out) is semidet.

    % The closure's answer, or `no' if it fails.
:- func pred_to_maybe(pred(T)) = maybe(T).
:- mode pred_to_maybe(in(pred(out) is semidet)) = out is det.
:- func func_to_maybe((func) = T) = maybe(T).
:- mode func_to_maybe(in((func) = out is semidet)) = out is det.

    % The value held, or else the default.
:- func maybe_default(T, maybe(T)) = T.

%-----------------------------------------------------------------------------%

:- implementation.

map_maybe(_, no) = no.
map_maybe(Func, yes(X)) = yes(Func(X)).

map_maybe(_, no, no).
map_maybe(Pred, yes(X), yes(Y)) :-
    Pred(X, Y).

fold_maybe(Func, Maybe, Item0) = Item :-
    Pred = (pred(X::in, Y::in, R::out) is det :- R = Func(X, Y)),
    fold_maybe(Pred, Maybe, Item0, Item).

fold_maybe(_, no, !Acc).
fold_maybe(Pred, yes(X), !Acc) :-
    Pred(X, !Acc).

fold2_maybe(_, no, !AccA, !AccB).
fold2_maybe(Pred, yes(X), !AccA, !AccB) :-
    Pred(X, !AccA, !AccB).

fold3_maybe(_, no, !AccA, !AccB, !AccC).
fold3_maybe(Pred, yes(X), !AccA, !AccB, !AccC) :-
    Pred(X, !AccA, !AccB, !AccC).

fold4_maybe(_, no, !AccA, !AccB, !AccC, !AccD).
fold4_maybe(Pred, yes(X), !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD).

fold5_maybe(_, no, !AccA, !AccB, !AccC, !AccD, !AccE).
fold5_maybe(Pred, yes(X), !AccA, !AccB, !AccC, !AccD, !AccE) :-
    Pred(X, !AccA, !AccB, !AccC, !AccD, !AccE).

map_fold_maybe(_, no, no, !Acc).
map_fold_maybe(Pred, yes(X), yes(Y), !Acc) :-
    Pred(X, Y, !Acc).

map_fold2_maybe(_, no, no, !AccA, !AccB).
map_fold2_maybe(Pred, yes(X), yes(Y), !AccA, !AccB) :-
    Pred(X, Y, !AccA, !AccB).

map_fold3_maybe(_, no, no, !AccA, !AccB, !AccC).
map_fold3_maybe(Pred, yes(X), yes(Y), !AccA, !AccB, !AccC) :-
    Pred(X, Y, !AccA, !AccB, !AccC).

map_fold4_maybe(_, no, no, !AccA, !AccB, !AccC, !AccD).
map_fold4_maybe(Pred, yes(X), yes(Y), !AccA, !AccB, !AccC, !AccD) :-
    Pred(X, Y, !AccA, !AccB, !AccC, !AccD).

map_fold5_maybe(_, no, no, !AccA, !AccB, !AccC, !AccD, !AccE).
map_fold5_maybe(Pred, yes(X), yes(Y), !AccA, !AccB, !AccC, !AccD, !AccE) :-
    Pred(X, Y, !AccA, !AccB, !AccC, !AccD, !AccE).

maybe_is_yes(yes(Value), Value).

pred_to_maybe(Pred) = ( if Pred(Value) then yes(Value) else no ).

func_to_maybe(Func) = ( if Value = apply(Func) then yes(Value) else no ).

maybe_default(Default, no) = Default.
maybe_default(_, yes(Value)) = Value.
