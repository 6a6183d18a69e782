:- module long.
:- interface.
:- import_module int, list.
:- pred spin(int::in, int::out) is det.
:- pred count(int::in, int::in, int::out) is det.
:- pred bump(list(int)::in, list(int)::out) is det.
:- pred forever(int::in) is semidet.
:- implementation.

spin(N, Last) :-
    ( if N < 0 then Last = N else spin(N + 1, Last) ).

forever(N) :-
    spin(N, 0).

bump(Before, After) :-
    Wrong = -1,
    After = list.det_replace_nth(Before, 99999, Wrong).

count(N, Limit, Last) :-
    ( if N >= Limit then
        Last = N
    else
        count(N + 1, Limit, Last)
    ).
