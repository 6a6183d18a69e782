% A jump skips the choices made since its point, wherever they were made, and no earlier one.
:- module backjumping.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module backjump, int, list, solutions.

:- impure pred pick(int::out, choice_id::out) is nondet.
pick(N, Point) :-
    list.member(N, [1, 2, 3]),
    impure get_choice_id(Point).

:- impure pred triple({int, int, int}::out) is nondet.
triple({A, B, C}) :-
    impure pick(A, AfterA),
    ( B = 10 ; B = 20 ; B = 30 ),
    impure get_choice_id(AfterB),
    impure pick(C, _),
    ( if A = 1, C = 2 then
        impure backjump(AfterA)
    else if A = 2, B = 20 then
        impure backjump(AfterB)
    else
        A + C < 5
    ).

main(!IO) :-
    unsorted_solutions((pred(T::out) is nondet :- promise_pure impure triple(T)), Triples),
    print_line(reverse(Triples), !IO).
