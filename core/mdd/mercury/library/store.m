% Variables and references that are updated in place, kept pure by threading a
% unique store, or the I/O state, through every use.

:- module store.
:- interface.

:- import_module io.

    % The types that can be threaded. S keeps the variables of one store from
    % being used with another.
:- typeclass store(T) where [].
:- type store(S).

:- instance store(io).
:- instance store(store(S)).

    % A variable that holds a T.
:- type generic_mutvar(T, S).
:- type io_mutvar(T) == generic_mutvar(T, io).
:- type store_mutvar(T, S) == generic_mutvar(T, store(S)).

    % A place that holds a T, which may be an argument inside another place.
:- type generic_ref(T, S).
:- type io_ref(T, S) == generic_ref(T, io).
:- type store_ref(T, S) == generic_ref(T, store(S)).

    % A new store.
:- some [S] pred init(store(S)::uo) is det.

    % A new variable, given its value or a variable that has it.
:- pred new_mutvar(T::in, generic_mutvar(T, S)::out, S::di, S::uo)
    is det <= store(S).
:- pred copy_mutvar(generic_mutvar(T, S)::in, generic_mutvar(T, S)::out,
    S::di, S::uo) is det <= store(S).

    % A new variable whose value is computed from the variable itself.
:- pred new_cyclic_mutvar((func(generic_mutvar(T, S)) = T)::in,
    generic_mutvar(T, S)::out, S::di, S::uo) is det <= store(S).

    % Read and write a variable.
:- pred get_mutvar(generic_mutvar(T, S)::in, T::out,
    S::di, S::uo) is det <= store(S).
:- pred set_mutvar(generic_mutvar(T, S)::in, T::in,
    S::di, S::uo) is det <= store(S).

    % A new place that holds a term.
:- pred new_ref(T::di, generic_ref(T, S)::out,
    S::di, S::uo) is det <= store(S).

    % The name and arity of the functor in a place.
:- pred ref_functor(generic_ref(T, S)::in, string::out, int::out,
    S::di, S::uo) is det <= store(S).

    % The place of an argument, from 0, of a place or a term. Throws if there
    % is none of that type.
:- pred arg_ref(generic_ref(T, S)::in, int::in,
    generic_ref(ArgT, S)::out, S::di, S::uo) is det <= store(S).
:- pred unsafe_arg_ref(generic_ref(T, S)::in, int::in,
    generic_ref(ArgT, S)::out, S::di, S::uo) is det <= store(S).
:- pred new_arg_ref(T::di, int::in, generic_ref(ArgT, S)::out,
    S::di, S::uo) is det <= store(S).
:- pred unsafe_new_arg_ref(T::di, int::in, generic_ref(ArgT, S)::out,
    S::di, S::uo) is det <= store(S).

    % Put in a place what another holds, or a term.
:- pred set_ref(generic_ref(T, S)::in, generic_ref(T, S)::in,
    S::di, S::uo) is det <= store(S).
:- pred set_ref_value(generic_ref(T, S)::in, T::di,
    S::di, S::uo) is det <= store(S).

    % The term in a place.
:- pred copy_ref_value(generic_ref(T, S)::in, T::uo,
    S::di, S::uo) is det <= store(S).
:- pred extract_ref_value(S::di, generic_ref(T, S)::in, T::out)
    is det <= store(S).

%-----------------------------------------------------------------------------%

:- implementation.

:- type store(S)
    --->    store.

:- type some_store
    --->    some_store.

:- instance store(io) where [].
:- instance store(store(S)) where [].

init(Store) :-
    Store = store : store(some_store).

copy_mutvar(Original, Mutvar, !Store) :-
    get_mutvar(Original, Value, !Store),
    new_mutvar(Value, Mutvar, !Store).

new_cyclic_mutvar(Make, Mutvar, !Store) :-
    new_unset_mutvar(Mutvar, !Store),
    set_mutvar(Mutvar, Make(Mutvar), !Store).

:- pred new_unset_mutvar(generic_mutvar(T, S)::out, S::di, S::uo) is det.

unsafe_arg_ref(Ref, Index, ArgumentRef, !Store) :-
    arg_ref(Ref, Index, ArgumentRef, !Store).

new_arg_ref(Term, Index, ArgumentRef, !Store) :-
    new_ref(Term, Ref, !Store),
    arg_ref(Ref, Index, ArgumentRef, !Store).

unsafe_new_arg_ref(Term, Index, ArgumentRef, !Store) :-
    new_arg_ref(Term, Index, ArgumentRef, !Store).

extract_ref_value(Store, Ref, Term) :-
    copy_ref_value(Ref, Term, Store, _).

:- pragma external_pred(new_mutvar/4).
:- pragma external_pred(get_mutvar/4).
:- pragma external_pred(set_mutvar/4).
:- pragma external_pred(new_ref/4).
:- pragma external_pred(ref_functor/5).
:- pragma external_pred(arg_ref/5).
:- pragma external_pred(set_ref/4).
:- pragma external_pred(set_ref_value/4).
:- pragma external_pred(copy_ref_value/4).
:- pragma external_pred(new_unset_mutvar/3).
