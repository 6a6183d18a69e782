% Supplies of consecutive numbers.

:- module counter.
:- interface.

    % A supply of ints, and one of uints.
:- type counter.
:- type ucounter.

    % A supply that starts at the given number.
:- func init(int) = counter.
:- pred init(int::in, counter::out) is det.
:- func uinit(uint) = ucounter.
:- pred uinit(uint::in, ucounter::out) is det.

    % Take the next number.
:- pred allocate(int::out, counter::in, counter::out) is det.
:- pred uallocate(uint::out, ucounter::in, ucounter::out) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module int.
:- import_module uint.

:- type counter
    --->    counter(int).

:- type ucounter
    --->    ucounter(uint).

init(First) = counter(First).

init(First, counter(First)).

uinit(First) = ucounter(First).

uinit(First, ucounter(First)).

allocate(Next, counter(Next), counter(Next + 1)).

uallocate(Next, ucounter(Next), ucounter(Next + 1u)).
