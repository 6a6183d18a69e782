% Building values of types that are known only at run time. The operations on
% functors fail unless the type is a discriminated union or a tuple.

:- module construct.
:- interface.

:- import_module list.
:- import_module maybe.
:- import_module type_desc.
:- import_module univ.

    % A functor's place, from 0: as declared, and sorted by name and arity.
:- type functor_number_ordinal == int.
:- type functor_number_lex == int.

    % How many functors a type has.
:- func num_functors(type_desc) = int is semidet.
:- pred num_functors(type_desc::in, int::out) is semidet.
:- func det_num_functors(type_desc) = int.

    % The name, arity, argument types and field names of a functor.
:- pred get_functor(type_desc::in, functor_number_lex::in,
    string::out, int::out, list(pseudo_type_desc)::out) is semidet.
:- pred get_functor_with_names(type_desc::in, functor_number_lex::in,
    string::out, int::out, list(pseudo_type_desc)::out,
    list(maybe(string))::out) is semidet.

    % Convert between the two numberings of functors.
:- func get_functor_ordinal(type_desc, functor_number_lex) =
    functor_number_ordinal is semidet.
:- pred get_functor_ordinal(type_desc::in, functor_number_lex::in,
    functor_number_ordinal::out) is semidet.
:- func get_functor_lex(type_desc, functor_number_ordinal) =
    functor_number_lex is semidet.
:- pred get_functor_lex(type_desc::in, functor_number_ordinal::in,
    functor_number_lex::out) is semidet.

    % The number and argument types of the functor with this name and arity.
:- pred find_functor(type_desc::in, string::in, int::in,
    functor_number_lex::out, list(type_desc)::out) is semidet.

    % Apply a functor. Fails unless the arguments have the right number and
    % types.
:- func construct(type_desc, functor_number_lex, list(univ)) = univ is semidet.
:- pred construct(type_desc::in, functor_number_lex::in, list(univ)::in,
    univ::out) is semidet.

    % A tuple of these values.
:- func construct_tuple(list(univ)) = univ.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

num_functors(Type) = Count :-
    num_functors(Type, Count).

det_num_functors(Type) =
    ( if num_functors(Type, Count) then
        Count
    else
        func_error($pred, "type does not have functors")
    ).

get_functor(Type, Number, Name, Arity, ArgumentTypes) :-
    get_functor_with_names(Type, Number, Name, Arity, ArgumentTypes, _).

get_functor_ordinal(Type, Number) = Ordinal :-
    get_functor_ordinal(Type, Number, Ordinal).

get_functor_lex(Type, Ordinal) = Number :-
    get_functor_lex(Type, Ordinal, Number).

construct(Type, Number, Arguments) = Value :-
    construct(Type, Number, Arguments, Value).

:- pragma external_pred(num_functors/2).
:- pragma external_pred(get_functor_with_names/6).
:- pragma external_pred(get_functor_ordinal/3).
:- pragma external_pred(get_functor_lex/3).
:- pragma external_pred(construct/4).
:- pragma external_func(construct_tuple/1).
:- pragma external_pred(find_functor/5).
