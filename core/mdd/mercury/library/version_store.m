% Stores of variables of any type, whose old versions stay valid.

:- module version_store.
:- interface.

    % S keeps the variables of one store from being used with another.
:- type version_store(S).
:- type mutvar(T, S).

    % A store with no variables.
:- some [S] func init = version_store(S).

    % Add a variable, given its value or a variable that has it.
:- pred new_mutvar(T::in, mutvar(T, S)::out,
    version_store(S)::in, version_store(S)::out) is det.
:- pred copy_mutvar(mutvar(T, S)::in, mutvar(T, S)::out,
    version_store(S)::in, version_store(S)::out) is det.

    % Add a variable whose value is computed from the variable itself.
:- pred new_cyclic_mutvar((func(mutvar(T, S)) = T)::in, mutvar(T, S)::out,
    version_store(S)::in, version_store(S)::out) is det.

    % The value of a variable.
:- func lookup(version_store(S), mutvar(T, S)) = T.
:- func elem(mutvar(T, S), version_store(S)) = T.
:- pred get_mutvar(mutvar(T, S)::in, T::out,
    version_store(S)::in, version_store(S)::out) is det.

    % A version in which a variable has another value.
:- func set(version_store(S), mutvar(T, S), T) = version_store(S).
:- pred set_mutvar(mutvar(T, S)::in, T::in,
    version_store(S)::in, version_store(S)::out) is det.
:- func 'elem :='(mutvar(T, S), version_store(S), T) = version_store(S).

    % The same store. Any version that is used becomes the fast one anyway.
:- func unsafe_rewind(version_store(T)) = version_store(T).
:- pred unsafe_rewind(version_store(T)::in, version_store(T)::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module univ.
:- use_module version_array.

    % The number of variables, and their values followed by spare room.
:- type version_store(S)
    --->    version_store(int, version_array.version_array(univ)).

:- type mutvar(T, S)
    --->    mutvar(int).

:- type some_version_store
    --->    some_version_store.

init = Store :-
    Store = version_store(0, version_array.empty)
        : version_store(some_version_store).

new_mutvar(Value, Mutvar, !Store) :-
    new_cyclic_mutvar((func(_) = Value), Mutvar, !Store).

copy_mutvar(Original, Mutvar, !Store) :-
    new_mutvar(lookup(!.Store, Original), Mutvar, !Store).

new_cyclic_mutvar(Make, Mutvar, version_store(Count, Old), Store) :-
    Mutvar = mutvar(Count),
    Value = univ(Make(Mutvar)),
    ( if Count < version_array.size(Old) then
        version_array.set(Count, Value, Old, New)
    else
        version_array.resize(2 * Count + 1, Value, Old, New)
    ),
    Store = version_store(Count + 1, New).

lookup(version_store(_, Values), mutvar(Index)) = Value :-
    det_univ_to_type(version_array.lookup(Values, Index), Value).

elem(Mutvar, Store) = lookup(Store, Mutvar).

get_mutvar(Mutvar, lookup(Store, Mutvar), Store, Store).

set(version_store(Count, Old), mutvar(Index), Value) = Store :-
    version_array.set(Index, univ(Value), Old, New),
    Store = version_store(Count, New).

set_mutvar(Mutvar, Value, Store, set(Store, Mutvar, Value)).

'elem :='(Mutvar, Store, Value) = set(Store, Mutvar, Value).

unsafe_rewind(Store) = Store.

unsafe_rewind(Store, Store).
