% Types as values; taking terms apart and building them at run time.
:- module reflection.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.
:- implementation.
:- import_module construct, deconstruct, int, list, maybe, type_desc, univ.

:- type pet(T) ---> parrot(says :: T, age :: int) ; cat ; dog(list(T)).

main(!IO) :-
    Pet = parrot("hello", 3),
    Type = type_of(Pet),
    print_line(type_name(type_of({Pet, 'c', (func(N) = N + 1)})), !IO),
    print_line(det_make_type(type_ctor(Type), [type_of(1.0)]), !IO),
    deconstruct(Pet, do_not_allow, Name, Arity, Arguments),
    print_line({Name, Arity, Arguments}, !IO),
    det_named_arg(Pet, do_not_allow, "age", Age),
    print_line(Age, !IO),
    fold_up(describe_functor(Type), 0, det_num_functors(Type) - 1, !IO),
    print_line(build(Type, 2, [univ("bye"), univ(4)]), !IO),
    print_line(build(Type, 2, [univ(4), univ("bye")]), !IO),
    print_line(construct_tuple([univ(1), univ('a')]), !IO),
    Closure = describe_functor(Type),
    functor(Closure, canonicalize, Hidden, _),
    functor(Closure, include_details_cc, Shown, Curried),
    print_line({Hidden, Shown, Curried}, !IO).

:- pred describe_functor(type_desc::in, int::in, io::di, io::uo) is det.

describe_functor(Type, Number, !IO) :-
    ( if
        get_functor_with_names(Type, Number, Name, _, Pseudo, Fields),
        get_functor_ordinal(Type, Number, Ordinal)
    then
        Types = map(det_ground_pseudo_type_desc_to_type_desc, Pseudo),
        print_line({Name, Ordinal, map(type_name, Types), Fields}, !IO)
    else
        print_line("no such functor", !IO)
    ).

:- func build(type_desc, int, list(univ)) = maybe(univ).

build(Type, Number, Arguments) =
    ( if construct(Type, Number, Arguments, Term) then yes(Term) else no ).
