% Reading, unifying, converting and writing terms.

:- module text_terms.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module char, list, map, mercury_term_parser, string, term, term_conversion,
    term_io, term_subst, term_unify, term_vars, varset.

:- type shape ---> dot ; box(int, float) ; named(string, char, list(shape)).

main(!IO) :-
    read_shapes(!IO),
    list.foldl(echo, [
        "p(X, _, [a, 'B c' | T]) :- \\+ q(X), X = -1 - - 2.",
        "(a , b) = {c, \"d\"} `f` 0xff_u8.",
        "m.f ; F(1)(2) ; some [X] (+).",
        "f(a b).",
        "f(a",
        " % nothing"
    ], !IO),
    unify_sides("f(X, g(X), Z) = f(a, Y, Y).", !IO),
    unify_sides("X = f(X).", !IO),
    print_line(term_to_string(varset.init, type_to_term(named("n", 'c', [box(-1, 0.5)])) : term),
        !IO).

:- pred read_shapes(io::di, io::uo) is det.
read_shapes(!IO) :-
    io.read(Result : io.read_result(shape), !IO),
    write_line(Result, !IO),
    ( if Result = eof then true else read_shapes(!IO) ).

:- pred echo(string::in, io::di, io::uo) is det.
echo(Text, !IO) :-
    read_term_from_string("text", Text, _, Read : read_term),
    ( if Read = term(Names, Term) then write_term_nl(Names, Term, !IO) else write_line(Read, !IO) ).

:- pred unify_sides(string::in, io::di, io::uo) is det.
unify_sides(Text, !IO) :-
    read_term_from_string("text", Text, _, Read : read_term),
    ( if
        Read = term(Names, Equation @ functor(_, [Left, Right], _)),
        unify_terms(Left, Right, map.init, Bindings)
    then
        list.map(lookup_name(Names), vars_in_term(Equation), Occurrences),
        write_line(Occurrences, !IO),
        term_subst.apply_rec_substitution_in_term(Bindings, Left, Both),
        write_term_nl(Names, Both, !IO)
    else
        print_line("no unifier", !IO)
    ).
