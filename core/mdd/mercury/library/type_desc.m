% Types as values.

:- module type_desc.
:- interface.

:- import_module list.

    % A type without variables, such as list(int).
:- type type_desc.

    % A type that may have variables, such as list(T).
:- type pseudo_type_desc.

    % A type constructor, such as list/1.
:- type type_ctor_desc.

    % The top level of a type that may have variables.
:- type pseudo_type_rep
    --->    bound(type_ctor_desc, list(pseudo_type_desc))
    ;       univ_tvar(int)
    ;       exist_tvar(int).

    % The type of a value, which need not be bound.
:- func type_of(T::unused) = (type_desc::out) is det.

    % Give a variable the described type.
:- some [T] pred has_type(T::unused, type_desc::in) is det.

    % Make the type checker give two variables one type.
:- pred same_type(T::unused, T::unused) is det.

    % The qualified name of a type, such as "list.list(int)".
:- func type_name(type_desc) = string.

    % The constructor of a type, and its arguments.
:- pred type_ctor_and_args(type_desc::in,
    type_ctor_desc::out, list(type_desc)::out) is det.
:- func type_ctor(type_desc) = type_ctor_desc.
:- func type_args(type_desc) = list(type_desc).

    % The parts of a type constructor's name.
:- func type_ctor_name(type_ctor_desc) = string.
:- func type_ctor_module_name(type_ctor_desc) = string.
:- func type_ctor_arity(type_ctor_desc) = int.
:- pred type_ctor_name_and_arity(type_ctor_desc::in,
    string::out, string::out, int::out) is det.

    % Apply a type constructor. The wrong number of arguments fails, or throws.
:- func make_type(type_ctor_desc, list(type_desc)) = type_desc.
:- mode make_type(in, in) = out is semidet.
:- mode make_type(out, out) = in is cc_multi.
:- pred make_type(type_ctor_desc, list(type_desc), type_desc).
:- mode make_type(in, in, out) is semidet.
:- mode make_type(out, out, in) is cc_multi.
:- func det_make_type(type_ctor_desc, list(type_desc)) = type_desc.

    % Whether a type has no variables.
:- pred pseudo_type_desc_is_ground(pseudo_type_desc::in) is semidet.

    % The top level of a type.
:- func pseudo_type_desc_to_rep(pseudo_type_desc) = pseudo_type_rep.

    % The same type, as one that may have variables.
:- func type_desc_to_pseudo_type_desc(type_desc) = pseudo_type_desc.

    % The same type, as one without variables. If it has some, fail or throw.
:- func ground_pseudo_type_desc_to_type_desc(pseudo_type_desc) = type_desc
    is semidet.
:- pred ground_pseudo_type_desc_to_type_desc(pseudo_type_desc::in,
    type_desc::out) is semidet.
:- func det_ground_pseudo_type_desc_to_type_desc(pseudo_type_desc) = type_desc.
:- func ground_pseudo_type_desc_to_type_desc_det(pseudo_type_desc) = type_desc.
:- pragma obsolete(func(ground_pseudo_type_desc_to_type_desc_det/1)).

    % The constructor of a type, and its arguments. They fail for a variable.
:- pred pseudo_type_ctor_and_args(pseudo_type_desc::in,
    type_ctor_desc::out, list(pseudo_type_desc)::out) is semidet.
:- func pseudo_type_ctor(pseudo_type_desc) = type_ctor_desc is semidet.
:- pred pseudo_type_ctor(pseudo_type_desc::in, type_ctor_desc::out) is semidet.
:- func pseudo_type_args(pseudo_type_desc) = list(pseudo_type_desc) is semidet.
:- pred pseudo_type_args(pseudo_type_desc::in, list(pseudo_type_desc)::out)
    is semidet.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.

:- func from_rep(pseudo_type_rep) = pseudo_type_desc.

same_type(_, _).

type_ctor_and_args(Type, type_ctor(Type), type_args(Type)).

type_ctor_name_and_arity(Ctor, type_ctor_module_name(Ctor),
    type_ctor_name(Ctor), type_ctor_arity(Ctor)).

make_type(Ctor, Arguments) = Type :-
    make_type(Ctor, Arguments, Type).

det_make_type(Ctor, Arguments) =
    ( if make_type(Ctor, Arguments, Type) then
        Type
    else
        func_error($pred, "make_type/2 failed (wrong arity)")
    ).

pseudo_type_desc_is_ground(Pseudo) :-
    ground_pseudo_type_desc_to_type_desc(Pseudo, _).

type_desc_to_pseudo_type_desc(Type) = from_rep(Rep) :-
    Arguments = map(type_desc_to_pseudo_type_desc, type_args(Type)),
    Rep = bound(type_ctor(Type), Arguments).

ground_pseudo_type_desc_to_type_desc(Pseudo) = Type :-
    ground_pseudo_type_desc_to_type_desc(Pseudo, Type).

ground_pseudo_type_desc_to_type_desc(Pseudo, Type) :-
    pseudo_type_ctor_and_args(Pseudo, Ctor, PseudoArguments),
    map(ground_pseudo_type_desc_to_type_desc, PseudoArguments, Arguments),
    make_type(Ctor, Arguments, Type).

ground_pseudo_type_desc_to_type_desc_det(Pseudo) =
    det_ground_pseudo_type_desc_to_type_desc(Pseudo).

det_ground_pseudo_type_desc_to_type_desc(Pseudo) =
    ( if ground_pseudo_type_desc_to_type_desc(Pseudo, Type) then
        Type
    else
        func_error($pred, "not ground")
    ).

pseudo_type_ctor_and_args(Pseudo, Ctor, Arguments) :-
    pseudo_type_desc_to_rep(Pseudo) = bound(Ctor, Arguments).

pseudo_type_ctor(Pseudo) = Ctor :-
    pseudo_type_ctor(Pseudo, Ctor).

pseudo_type_ctor(Pseudo, Ctor) :-
    pseudo_type_ctor_and_args(Pseudo, Ctor, _).

pseudo_type_args(Pseudo) = Arguments :-
    pseudo_type_args(Pseudo, Arguments).

pseudo_type_args(Pseudo, Arguments) :-
    pseudo_type_ctor_and_args(Pseudo, _, Arguments).

:- pragma external_func(type_of/1).
:- pragma external_pred(has_type/2).
:- pragma external_func(type_name/1).
:- pragma external_func(type_ctor/1).
:- pragma external_func(type_args/1).
:- pragma external_func(type_ctor_name/1).
:- pragma external_func(type_ctor_module_name/1).
:- pragma external_func(type_ctor_arity/1).
:- pragma external_pred(make_type/3).
:- pragma external_func(pseudo_type_desc_to_rep/1).
:- pragma external_func(from_rep/1).
