% The programs of classics.m. Usage: swipl [-O] classics.pl normal|spy
:- initialization(main, main).

nrev([], []).
nrev([X|Xs], Reversed) :- nrev(Xs, Rest), app(Rest, [X], Reversed).
app([], Ys, Ys).
app([X|Xs], Ys, [X|Zs]) :- app(Xs, Ys, Zs).

tak(X, Y, Z, A) :-
    (   X =< Y
    ->  Z = A
    ;   X1 is X-1, tak(X1, Y, Z, A1),
        Y1 is Y-1, tak(Y1, Z, X, A2),
        Z1 is Z-1, tak(Z1, X, Y, A3),
        tak(A1, A2, A3, A)
    ).

queen(Numbers, Rows) :- permute(Numbers, Rows), safe(Rows).
permute([], []).
permute([H|T], [Chosen|Rest]) :- choose([H|T], Chosen, Others), permute(Others, Rest).
choose([H|T], H, T).
choose([H|T], Chosen, [H|Others]) :- choose(T, Chosen, Others).
safe([]).
safe([Row|Rows]) :- no_diagonal(Rows, Row, 1), safe(Rows).
no_diagonal([], _, _).
no_diagonal([Other|Others], Row, Distance) :-
    ( Distance =:= Other-Row -> fail ; Distance =:= Row-Other -> fail ; true ),
    Next is Distance+1,
    no_diagonal(Others, Row, Next).

height(e, 0).
height(t(_,H,_,_), H).
node(K, L, R, t(K,H,L,R)) :- height(L, A), height(R, B), ( A > B -> H is A+1 ; H is B+1 ).
balance(K, L, R, T) :-
    height(L, A), height(R, B),
    (   A > B+1
    ->  L = t(LK,_,LL,LR), height(LL, P), height(LR, Q),
        (   P >= Q
        ->  node(K, LR, R, N), node(LK, LL, N, T)
        ;   LR = t(M,_,U,V), node(LK, LL, U, N1), node(K, V, R, N2), node(M, N1, N2, T)
        )
    ;   B > A+1
    ->  R = t(RK,_,RL,RR), height(RR, P), height(RL, Q),
        (   P >= Q
        ->  node(K, L, RL, N), node(RK, N, RR, T)
        ;   RL = t(M,_,U,V), node(K, L, U, N1), node(RK, V, RR, N2), node(M, N1, N2, T)
        )
    ;   node(K, L, R, T)
    ).
insert(e, X, t(X,1,e,e)).
insert(t(K,H,L,R), X, T) :-
    (   X < K -> insert(L, X, N), balance(K, N, R, T)
    ;   X > K -> insert(R, X, N), balance(K, L, N, T)
    ;   T = t(K,H,L,R)
    ).
insert_all([], T, T).
insert_all([X|Xs], T0, T) :- insert(T0, X, T1), insert_all(Xs, T1, T).

benchmark(nrev, forall(between(1, 2000, _), nrev(L, _))) :- numlist(1, 30, L).
benchmark(tak, tak(24, 16, 8, _)).
benchmark(queens, forall(queen(L, _), true)) :- numlist(1, 8, L).
benchmark(avl, insert_all(Keys, e, _)) :-
    findall(K, (between(1, 10000, I), K is (I*I*7919+I) mod 1000003), Keys).

unrelated.
enter(normal).
enter(spy) :- spy(unrelated/0), debug.

seconds(Mode, Goal, Seconds) :-
    garbage_collect,
    \+ \+ enter(Mode),
    statistics(cputime, Start),
    \+ \+ Goal,
    statistics(cputime, End),
    nodebug,
    Seconds is End-Start.

main([Mode]) :-
    set_prolog_flag(stack_limit, 4_000_000_000),
    forall(benchmark(Name, Goal),
           (   aggregate_all(min(S), (between(1, 3, _), seconds(Mode, Goal, S)), Best),
               format("~w ~6f~n", [Name, Best])
           )).
