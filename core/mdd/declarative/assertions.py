"""Turns an outcome into what it asserts, with its values as they were at the time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import overload

from mdd.declarative.atoms import Assertion, Atom, Symptom
from mdd.declarative.calls import Outcome, RecordedCall
from mdd.declarative.snapshots import Snapshots
from mdd.engine.effects import IoAction
from mdd.engine.events import Port
from mdd.engine.inspection import TypedValue
from mdd.engine.machine import Machine
from mdd.engine.routines import Routine
from mdd.engine.values import Value

SYMPTOMS = {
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


class Assertions:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._snapshots = Snapshots(machine)

    def of(self, outcome: Outcome) -> Assertion:
        call, kind = outcome.call, SYMPTOMS[outcome.port]
        atom = self.exit_atom(outcome) if outcome.port is Port.EXIT else self.call_atom(call)
        count = outcome.index if outcome.port is Port.FAIL else 0
        solutions = _Atoms(range(count), lambda index: self.exit_atom(call.outcomes[index]))
        exception = None
        if outcome.port is Port.EXCEPTION:
            exception = self._snapshots.at(outcome.end, outcome.result)
        performed = self._machine.io.actions
        actions = _Atoms(range(call.start.io, outcome.end.io), lambda n: _action(performed[n]))
        return Assertion(kind, atom, solutions, exception, actions)

    def call_atom(self, call: RecordedCall) -> Atom:
        arguments = call.routine.arguments(call.inputs)
        return _atom(
            call.routine, call.inputs, [self._snapshots.at(call.start, a) for a in arguments]
        )

    def exit_atom(self, outcome: Outcome) -> Atom:
        call = outcome.call
        pairs = zip(
            call.routine.arguments(call.inputs, outcome.result),
            call.routine.head.flows,
            strict=True,
        )
        arguments = [
            self._snapshots.at(outcome.end if flow.is_output else call.start, argument)
            for argument, flow in pairs
        ]
        return _atom(call.routine, call.inputs, arguments)


def _action(action: IoAction) -> Atom:
    arguments = action.routine.arguments(action.inputs, action.result)
    return _atom(action.routine, action.inputs, arguments)


def _atom(routine: Routine, inputs: tuple[Value, ...], arguments: list[TypedValue]) -> Atom:
    return Atom(routine.head, arguments, inputs[: len(routine.signature.parameters)])
