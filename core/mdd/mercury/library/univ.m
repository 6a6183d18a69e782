% Values that carry their type with them.

:- module univ.
:- interface.

:- import_module type_desc.

    % A value of any type.
:- type univ.

    % Wrap a value; or unwrap it, failing if it has another type.
:- pred type_to_univ(T, univ).
:- mode type_to_univ(di, uo) is det.
:- mode type_to_univ(in, out) is det.
:- mode type_to_univ(out, in) is semidet.
:- pred univ_to_type(univ, T).
:- mode univ_to_type(in, out) is semidet.
:- mode univ_to_type(out, in) is det.
:- mode univ_to_type(uo, di) is det.
:- func univ(T) = univ.
:- mode univ(in) = out is det.
:- mode univ(di) = uo is det.
:- mode univ(out) = in is semidet.

    % Unwrap a value, throwing if it has another type.
:- pred det_univ_to_type(univ::in, T::out) is det.

    % The type of the wrapped value.
:- func univ_type(univ) = type_desc.

    % The wrapped value, whatever its type.
:- some [T] func univ_value(univ) = T.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module require.
:- import_module string.

:- type univ
    --->    some [T] univ_cons(T).

:- pragma promise_equivalent_clauses(pred(type_to_univ/2)).

type_to_univ(Value::di, Univ::uo) :-
    Univ = unsafe_promise_unique('new univ_cons'(Value)).
type_to_univ(Value::in, Univ::out) :-
    Univ = 'new univ_cons'(Value).
type_to_univ(Value::out, Univ::in) :-
    Univ = univ_cons(Wrapped),
    dynamic_cast(Wrapped, Value).

univ_to_type(Univ, Value) :-
    type_to_univ(Value, Univ).

univ(Value) = Univ :-
    type_to_univ(Value, Univ).

det_univ_to_type(Univ, Value) :-
    ( if univ_to_type(Univ, Unwrapped) then
        Value = Unwrapped
    else
        error("det_univ_to_type: conversion failed\n" ++
            "\tUniv Type: " ++ type_name(univ_type(Univ)) ++ "\n" ++
            "\tObject Type: " ++ type_name(type_of(Value)))
    ).

univ_type(univ_cons(Value)) = type_of(Value).

univ_value(univ_cons(Value)) = Value.
