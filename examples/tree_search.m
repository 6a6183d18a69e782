% Key 3 should give "three", but this program prints "tree". Mark the result to see
% where it was made. search is from MacLarty, Somogyi and Brown, "Divide-and-query and
% Subterm Dependency Tracking in the Mercury Declarative Debugger", section 5.1.
:- module tree_search.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.

:- type bintree(K, V)
    --->    empty
    ;       tree(K, V, bintree(K, V), bintree(K, V)).

:- pred search(bintree(K, V)::in, K::in, V::out) is semidet.

search(tree(K0, V0, Left, Right), K, V) :-
    compare(Result, K0, K),
    ( if Result = (=) then
        V = V0
    else if Result = (<) then
        search(Right, K, V)
    else
        search(Left, K, V)
    ).

:- func numbers = bintree(int, string).

numbers = tree(2, "two", leaf(1, "one"), leaf(3, "tree")).

:- func leaf(K, V) = bintree(K, V).

leaf(K, V) = tree(K, V, empty, empty).

:- pred name(int::in, string::out) is semidet.

name(Number, Name) :-
    search(numbers, Number, Name).

main(!IO) :-
    ( if name(3, Name) then
        io.print_line(Name, !IO)
    else
        io.print_line("unknown", !IO)
    ).
