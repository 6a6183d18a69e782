% Equality and order on each kind of type, and on very deep terms.
:- module standard_order.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module array, exception, int, list, string, univ.

:- type late ---> some_int(int) ; nothing.
:- type shape ---> square(int) ; point ; group(list(shape), shape).
:- type flat =< shape ---> point ; square(int).
:- type chain ---> link(chain, int) ; end.
:- type box ---> some [T] box(T).
:- type word(T) ---> word(string, T) where comparison is compare_words.
:- type parity ---> parity(int) where equality is same_parity.

:- pred compare_words(comparison_result::uo, word(T)::in, word(T)::in) is det.

compare_words(Result, Left, Right) :-
    promise_equivalent_solutions [Result] (
        Left = word(A, X),
        Right = word(B, Y),
        compare(Result, {to_lower(A), X} : {string, T}, {to_lower(B), Y})
    ).

:- pred same_parity(parity::in, parity::in) is semidet.

same_parity(Left, Right) :-
    promise_equivalent_solutions [A, B] (Left = parity(A), Right = parity(B)),
    even(A - B).

main(!IO) :-
    print_sorted([nothing, some_int(2), some_int(-1)], !IO),
    print_sorted([group([point], point), point, group([], square(1)),
        square(3), group([], square(0))], !IO),
    print_sorted([point, square(1) : flat], !IO),
    print_sorted([[2], [1, 5], [], [1]], !IO),
    print_sorted([array([9, 9]), array([10]), array([1, 2])], !IO),
    print_sorted([univ("a"), univ(2), univ(1)], !IO),
    report('new box'(1), 'new box'(1), !IO),
    report('new box'(1), 'new box'(1u), !IO),
    report([word("Ab", 1)], [word("aB", 1)], !IO),
    report(word("b", 1), word("B", 2), !IO),
    report([parity(1)], [parity(3)], !IO),
    report(0 .. 300000, 0 .. 300001, !IO),
    report(chain(300000, link(end, 1)), chain(300000, link(end, 0)), !IO).

:- pred print_sorted(list(T)::in, io::di, io::uo) is det.

print_sorted(Items, !IO) :-
    list.sort(Items, Sorted),
    print_line(Sorted, !IO).

:- func chain(int, chain) = chain.

chain(Length, Inner) = fold_up((func(N, C) = link(C, N)), 1, Length, Inner).

:- pred report(T::in, T::in, io::di, io::uo) is cc_multi.

report(Left, Right, !IO) :-
    print(( if Left = Right then "equal " else "unequal " ), !IO),
    try((pred(R::out) is det :- R = ordering(Left, Right)), Result),
    print_line(Result, !IO).
