% Types with a single value.

:- module unit.
:- interface.

    % A value that carries no information, with or without a type parameter.
:- type unit
    --->    unit.
:- type unit(T)
    --->    unit1.
