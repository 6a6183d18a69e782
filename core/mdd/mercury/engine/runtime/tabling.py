"""`pragma memo`, `loop_check` and `minimal_model`.

The table stands in front of the procedure, so a call that it answers has no events. Tables change
only through the undo log.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from mdd.base.records import immutable
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.python_code import tuple_of
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.recording import Recorder
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.hashing import AddressKeys, Keys, key_of
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Lookup, Tabling

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine

Inputs = tuple[Value, ...]
Compute = Callable[[Inputs], Value]


class _Status(Enum):
    ACTIVE = auto()
    INCOMPLETE = auto()
    COMPLETE = auto()


@dataclass(slots=True)
class _Row:
    """It is never changed, but replaced."""

    status: _Status
    result: Value = None
    """A list of results, for a procedure that can have several."""
    first: Checkpoint | None = None
    depth: int = 0
    last: Checkpoint | None = None
    """With `first`, the states around the computation; None if it must be run to be known."""
    inputs: Inputs | None = None
    """Those of the call that filled the row, if a later call's may differ."""


def tables_of(machine: Machine, symbol: str) -> list[TabledRoutine]:
    """One for each mode of the predicate that has been called."""
    routines = machine.state(_tabled_routines)
    return [routine for routine in routines if str(routine.head.predicate.symbol) == symbol]


def _tabled_routines(_machine: Machine) -> list[TabledRoutine]:
    return []


def _key_function(method: Lookup, type_: RuntimeType) -> Callable[[Value], Hashable]:
    if method is Lookup.IMPLIED:
        return lambda _value: None
    return AddressKeys(type_).of if method is Lookup.ADDRESS else Keys(type_).of


class TabledRoutine(Routine):
    procedure = None

    def __init__(self, machine: Machine, head: ProcedureHead) -> None:
        super().__init__(machine, head)
        self.has_events = False
        self.untabled = machine.untabled_routine(head)
        self._rows: dict[Hashable, _Row | None] = {}
        self._options = head.predicate.table_options
        self._methods = self._options.lookups([flow.is_input for flow in head.flows])
        self._keys: dict[Inputs, list[Callable[[Value], Hashable]]] = {}
        """For each choice of the type parameters, what gives each input argument its key."""
        self.lookups = {"found": 0, "new": 0}
        """Counted only if the pragma asks for statistics."""
        machine.state(_tabled_routines).append(self)

    def reset(self) -> None:
        for key in list(self.machine.undo.current(self._rows)):
            self._set(key, None)
        if not self.machine.debugging:
            self._rows.clear()

    def _make(self, variant: Variant, name: str) -> Function:
        if variant is Variant.RECORDING:
            return self._record
        compute = self.untabled.spread(variant)
        inputs = [f"input_{index}" for index in range(self.input_count)]
        refer = self.machine.namespace.refer
        call = f"{refer(self._answer, 'answer')}({tuple_of(inputs)}, {refer(compute, 'compute')})"
        return self.forwarder(inputs, f"return {call}")

    def _record(self, recorder: Recorder, activation: Any, inputs: Inputs) -> Value:
        row = self._get(self._key(inputs))
        if row is not None and row.status is _Status.COMPLETE and row.first is not None:
            filler = row.inputs or inputs
            recorder.recall(activation, self.untabled, filler, row.result, row.first, row.last)
        call = recorder.solutions if self.head.determinism.can_redo else recorder.call
        return self._answer(inputs, lambda _: call(activation, None, self.untabled, inputs))

    def _key(self, inputs: Inputs) -> Hashable:
        count = len(self.signature.parameters)
        types = inputs[:count]
        if types not in self._keys:
            self._keys[types] = [
                _key_function(method, given.type)
                for given, method in zip(self.arguments(inputs), self._methods, strict=True)
                if method is not Lookup.OUTPUT
            ]
        return (*types, *map(operator.call, self._keys[types], inputs[count:]))

    def _get(self, key: Hashable) -> _Row | None:
        return self.machine.undo.current(self._rows).get(key)

    def _set(self, key: Hashable, row: _Row | None) -> None:
        self.machine.undo.assign(self._rows, key, row)

    def _answer(self, inputs: Inputs, compute: Compute) -> Value:
        key = self._key(inputs)
        row = self._get(key)
        if self._options.counts_lookups:
            outcome = "new" if row is None else "found"
            self.machine.undo.assign(self.lookups, outcome, self.lookups[outcome] + 1)
        has_many = self.head.determinism.can_redo
        tabling = self.head.predicate.tabling
        if row is not None and row.status is _Status.COMPLETE:
            result = row.result
        elif tabling is Tabling.MINIMAL_MODEL:
            results = self._minimal_model(key, row, inputs, compute)
            result = results if has_many else next(iter(results), None)
        elif row is not None:
            raise self._loop_error()
        elif tabling is Tabling.LOOP_CHECK and has_many:
            return self._checked_solutions(key, inputs, compute)
        else:
            result = self._compute(key, inputs, compute)
        return iter(result) if has_many else result

    def _loop_error(self) -> Thrown:
        predicate = self.head.predicate
        return self.machine.error(
            f"detected infinite recursion in {predicate.kind.value} {predicate.symbol}"
        )

    def _compute(self, key: Hashable, inputs: Inputs, compute: Compute) -> Value:
        self._set(key, _Row(_Status.ACTIVE))
        first = self.machine.checkpoint() if self.machine.debugging else None
        try:
            result = compute(inputs)
            if self.head.determinism.can_redo:
                result = list(self._distinct(inputs, result).values())
        except Thrown:
            self._set(key, None)
            raise
        remembers = self.head.predicate.tabling is Tabling.MEMO
        last = self.machine.checkpoint() if first and not self.head.determinism.can_redo else None
        filler = inputs if first and Lookup.IMPLIED in self._methods else None
        row = _Row(_Status.COMPLETE, result, first, last=last, inputs=filler)
        self._set(key, row if remembers else None)
        return result

    def _checked_solutions(
        self, key: Hashable, inputs: Inputs, compute: Compute
    ) -> Iterator[Value]:
        self._set(key, _Row(_Status.ACTIVE))
        try:
            for result in compute(inputs):
                self._set(key, None)
                yield result
                self._set(key, _Row(_Status.ACTIVE))
        except Thrown:
            self._set(key, None)
            raise
        self._set(key, None)

    def _distinct(self, inputs: Inputs, results: Iterator[Value]) -> dict[Hashable, Value]:
        distinct: dict[Hashable, Value] = {}
        for result in results:
            arguments = zip(self.arguments(inputs, result), self.head.flows, strict=True)
            key = tuple(key_of(*argument) for argument, flow in arguments if flow.is_output)
            distinct.setdefault(key, result)
        return distinct

    def _minimal_model(
        self, key: Hashable, row: _Row | None, inputs: Inputs, compute: Compute
    ) -> list[Value]:
        """Iterate to a fixed point: a recursive call gets the solutions found so far, and the
        oldest call that others depend on repeats until a round finds nothing new."""
        fixpoint = self.machine.state(_Fixpoint)
        outer = fixpoint.now
        if row is not None and (row.status is _Status.ACTIVE or (self, key) in outer.evaluated):
            fixpoint.update(leader=min(outer.leader, row.depth))
            return list(row.result)
        depth = outer.depth
        known: list[Value] = row.result if row else []
        while True:
            found_before = fixpoint.now.found
            fixpoint.update(depth=depth + 1, leader=depth + 1, evaluated=outer.evaluated)
            self._set(key, _Row(_Status.ACTIVE, known, depth=depth))
            first = self.machine.checkpoint() if self.machine.debugging else None
            results = compute(inputs)
            if not self.head.determinism.can_redo:
                results = [] if results is None else [results]
            merged = list(self._distinct(inputs, iter([*known, *results])).values())
            fixpoint.update(found=fixpoint.now.found + len(merged) - len(known))
            known, leader = merged, fixpoint.now.leader
            if leader != depth or fixpoint.now.found == found_before:
                break
        self._set(key, _Row(_Status.INCOMPLETE, known, first, leader))
        evaluated = fixpoint.now.evaluated | {(self, key)}
        if leader >= depth:
            for routine, member in evaluated - outer.evaluated:
                routine._complete(member)
            evaluated = outer.evaluated
        fixpoint.update(depth=depth, leader=min(outer.leader, leader), evaluated=evaluated)
        return known

    def _complete(self, key: Hashable) -> None:
        row = self._get(key)
        assert row is not None
        result = row.result if self.head.determinism.can_redo else next(iter(row.result), None)
        self._set(key, replace(row, status=_Status.COMPLETE, result=result))


@immutable
class _Progress:
    depth: int = 0
    """How many calls are active."""
    leader: int = 0
    """The depth of the oldest of them that has been called again."""
    found: int = 0
    """How many solutions have been found in all."""
    evaluated: frozenset[tuple[TabledRoutine, Hashable]] = frozenset()
    """The calls that this round has evaluated."""


class _Fixpoint:
    """The state of minimal model evaluation, which changes only through the undo log."""

    def __init__(self, machine: Machine) -> None:
        self._undo = machine.undo
        self._cell = [_Progress()]

    @property
    def now(self) -> _Progress:
        return self._undo.current(self._cell)[0]

    def update(self, **changes: Any) -> None:
        self._undo.assign(self._cell, 0, replace(self.now, **changes))
