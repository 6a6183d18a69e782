% Conversion of a long term, and many queries of one large set or array.
:- module long_terms.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module array, int, list, set, set_bbbtree, set_tree234, string, term, term_conversion.

main(!IO) :-
    Numbers = 1 .. 5000,
    type_to_term(Numbers, Term : term),
    print_line(list.length(det_term_to_type(Term) : list(int)) : int, !IO),
    Evens = list.map((func(N) = 2 * N), Numbers),
    how_many(set.contains(set.from_list(Evens)), Numbers, !IO),
    Tree = set_tree234.from_list(Evens),
    how_many((pred(N::in) is semidet :- set_tree234.is_singleton(Tree, N)), Numbers, !IO),
    Sized = set_bbbtree.from_list(Evens),
    how_many((pred(N::in) is semidet :- N = set_bbbtree.count(Sized)), Numbers, !IO),
    Array = array.from_list(Numbers),
    how_many((pred(N::in) is semidet :- array.all_false(int.'=<'(N - 5000), Array)), Numbers, !IO).

:- pred how_many(pred(int)::in(pred(in) is semidet), list(int)::in, io::di, io::uo) is det.

how_many(Test, Numbers, !IO) :-
    print_line(list.length(list.filter(Test, Numbers)) : int, !IO).
