% Four classic programs. classics.pl has the same ones in Prolog.
:- module classics.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module int, list.

main(!IO) :-
    io.print_line([nrev_benchmark, tak_benchmark, queens_benchmark, avl_benchmark], !IO).

:- pred unrelated is det.
unrelated.

:- func nrev_benchmark = int.
nrev_benchmark = length(repeat_nrev(2000, 1 .. 30, [])).

:- func repeat_nrev(int, list(int), list(int)) = list(int).
repeat_nrev(Count, List, Last) = Result :-
    ( if Count = 0 then
        Result = Last
    else
        nrev(List, Reversed),
        Result = repeat_nrev(Count - 1, List, Reversed)
    ).

:- pred nrev(list(int)::in, list(int)::out) is det.
nrev([], []).
nrev([X | Xs], Reversed) :-
    nrev(Xs, Rest),
    app(Rest, [X], Reversed).

:- pred app(list(int)::in, list(int)::in, list(int)::out) is det.
app([], Ys, Ys).
app([X | Xs], Ys, [X | Zs]) :-
    app(Xs, Ys, Zs).

:- func tak_benchmark = int.
tak_benchmark = tak(24, 16, 8).

:- func tak(int, int, int) = int.
tak(X, Y, Z) =
    ( if X =< Y then Z else tak(tak(X - 1, Y, Z), tak(Y - 1, Z, X), tak(Z - 1, X, Y)) ).

:- func queens_benchmark = int.
queens_benchmark = ( if queen(1 .. 8, Rows), Rows = [] then 1 else 0 ).

:- pred queen(list(int)::in, list(int)::out) is nondet.
queen(Numbers, Rows) :-
    permute(Numbers, Rows),
    safe(Rows).

:- pred permute(list(int)::in, list(int)::out) is multi.
permute([], []).
permute([H | T], [Chosen | Rest]) :-
    choose(H, T, Chosen, Others),
    permute(Others, Rest).

:- pred choose(int::in, list(int)::in, int::out, list(int)::out) is multi.
choose(H, T, H, T).
choose(H, [Next | T], Chosen, [H | Others]) :-
    choose(Next, T, Chosen, Others).

:- pred safe(list(int)::in) is semidet.
safe([]).
safe([Row | Rows]) :-
    no_diagonal(Rows, Row, 1),
    safe(Rows).

:- pred no_diagonal(list(int)::in, int::in, int::in) is semidet.
no_diagonal([], _, _).
no_diagonal([Other | Others], Row, Distance) :-
    ( if Distance = Other - Row then
        fail
    else if Distance = Row - Other then
        fail
    else
        true
    ),
    no_diagonal(Others, Row, Distance + 1).

:- type tree
    --->    e
    ;       t(int, int, tree, tree).

:- func avl_benchmark = int.
avl_benchmark = height(insert_from(1, 10000, e)).

:- func insert_from(int, int, tree) = tree.
insert_from(I, Last, Tree) =
    ( if I > Last then
        Tree
    else
        insert_from(I + 1, Last, insert(Tree, (I * I * 7919 + I) mod 1000003))
    ).

:- func height(tree) = int.
height(e) = 0.
height(t(_, Height, _, _)) = Height.

:- func node(int, tree, tree) = tree.
node(Key, L, R) = t(Key, Height, L, R) :-
    A = height(L),
    B = height(R),
    ( if A > B then Height = A + 1 else Height = B + 1 ).

:- func balance(int, tree, tree) = tree.
balance(Key, L, R) = Tree :-
    A = height(L),
    B = height(R),
    ( if A > B + 1, L = t(LK, _, LL, LR) then
        ( if height(LL) < height(LR), LR = t(M, _, U, V) then
            Tree = node(M, node(LK, LL, U), node(Key, V, R))
        else
            Tree = node(LK, LL, node(Key, LR, R))
        )
    else if B > A + 1, R = t(RK, _, RL, RR) then
        ( if height(RR) < height(RL), RL = t(M, _, U, V) then
            Tree = node(M, node(Key, L, U), node(RK, V, RR))
        else
            Tree = node(RK, node(Key, L, RL), RR)
        )
    else
        Tree = node(Key, L, R)
    ).

:- func insert(tree, int) = tree.
insert(e, X) = t(X, 1, e, e).
insert(t(Key, Height, L, R), X) =
    ( if X < Key then
        balance(Key, insert(L, X), R)
    else if X > Key then
        balance(Key, L, insert(R, X))
    else
        t(Key, Height, L, R)
    ).
