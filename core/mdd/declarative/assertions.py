"""Turns an outcome into what it asserts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import overload

from mdd.declarative.atoms import Assertion, Atom, Symptom
from mdd.declarative.calls import Outcome, RecordedCall
from mdd.engine.events import Port
from mdd.engine.routines import Routine
from mdd.engine.values import Value

_SYMPTOMS = {
    Port.EXIT: Symptom.WRONG_ANSWER,
    Port.FAIL: Symptom.MISSING_ANSWER,
    Port.EXCEPTION: Symptom.EXCEPTION,
}


class _Atoms(Sequence[Atom]):
    """Made on demand, since a call may have millions of solutions or actions."""

    def __init__(self, indices: range, atom_at: Callable[[int], Atom]) -> None:
        self._indices = indices
        self._atom_at = atom_at

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Atom: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Atom]: ...
    def __getitem__(self, index: int | slice) -> Atom | Sequence[Atom]:
        if isinstance(index, slice):
            return _Atoms(self._indices[index], self._atom_at)
        return self._atom_at(self._indices[index])


def assertion_of(outcome: Outcome) -> Assertion:
    call = outcome.call
    performed = call.routine.machine.io.actions

    def action(index: int) -> Atom:
        done = performed[outcome.action_number(index)]
        return _atom(done.routine, done.inputs, done.result)

    earlier = _Atoms(range(outcome.index), lambda index: exit_atom(call.outcomes[index]))
    return Assertion(
        kind=_SYMPTOMS[outcome.port],
        atom=exit_atom(outcome) if outcome.port is Port.EXIT else call_atom(call),
        solutions=earlier if outcome.port is Port.FAIL else (),
        exception=outcome.result if outcome.port is Port.EXCEPTION else None,
        actions=_Atoms(range(outcome.action_count), action),
        earlier=earlier,
        start=call.start,
        end=outcome.end,
    )


def call_atom(call: RecordedCall) -> Atom:
    return _atom(call.routine, call.inputs, None)


def exit_atom(outcome: Outcome) -> Atom:
    return _atom(outcome.call.routine, outcome.call.inputs, outcome.result)


def _atom(routine: Routine, inputs: tuple[Value, ...], result: Value) -> Atom:
    type_arguments = inputs[: len(routine.signature.parameters)]
    return Atom(routine.head, routine.arguments(inputs, result), type_arguments)
