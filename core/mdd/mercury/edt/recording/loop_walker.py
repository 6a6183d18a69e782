"""Runs a library call and shows each call that it makes of the user's code, keeping none.

The library's recording variants keep a frame for each level of a recursion. A walk needs no result
from the library, so when the rest of a loop is one recursive call, it drops every frame and goes on
from that call. A fold over any number of items then runs in constant space.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf

from mdd.base.records import entity
from mdd.mercury.edt.recording.callbacks import Callbacks, CallsBack
from mdd.mercury.edt.recording.rows import Inputs
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal, Procedure

_EXIT, _FAIL = Port.EXIT, Port.FAIL


class NotAPlainLoop(Exception):
    """The call backtracks into the user's code or uses a memo table, which a walk cannot show."""


@entity
class LibraryFrame:
    """A library call within a walk. It `is_last` if no step can follow its own."""

    routine: Routine
    inputs: Inputs
    start: Checkpoint
    caller: LibraryFrame | None
    is_last: bool
    ended: float = inf
    """The last event before it returned."""


StepVisitor = Callable[[LibraryFrame, Site | None, Routine, Inputs, Checkpoint, Port, Value], None]
"""It is given the caller, the site, the call, the state before it, and how it has just ended."""


class _GoOn(Exception):
    def __init__(self, frame: LibraryFrame) -> None:
        self.frame = frame


class LoopWalker:
    def __init__(self, machine: Machine, callbacks: Callbacks, visit: StepVisitor) -> None:
        self._machine = machine
        self._callbacks = callbacks
        self._visit = visit
        self._last_calls: dict[Procedure, set[Goal]] = {}

    def walk(self, routine: Routine, inputs: Inputs) -> None:
        """Within a replay from the start of the call."""
        frame = LibraryFrame(routine, inputs, self._machine.checkpoint(), None, True)
        with suppress(Thrown):
            while True:
                try:
                    frame.routine.recording(self, frame, frame.inputs)
                    return
                except _GoOn as go_on:
                    frame = go_on.frame

    def event(self, activation: LibraryFrame, site: Site) -> None:
        pass

    def call(
        self, activation: LibraryFrame, site: Site | None, routine: Routine, inputs: Inputs
    ) -> Value:
        machine = self._machine
        if routine.has_events:
            start = machine.checkpoint()
            try:
                result = routine.run_counting(inputs)
            except Thrown as thrown:
                value = TypedValue(thrown.value, thrown.type)
                self._visit(activation, site, routine, inputs, start, Port.EXCEPTION, value)
                raise
            port = _FAIL if result is None else _EXIT
            self._visit(activation, site, routine, inputs, start, port, result)
            return result
        if not self._callbacks[routine]:
            return self._unwatched(routine, inputs)
        is_last = activation.is_last and site is not None and self._is_last(site)
        frame = LibraryFrame(routine, inputs, machine.checkpoint(), activation, is_last)
        if is_last and site is not None and routine.head is site.procedure.head:
            frame.caller = None
            raise _GoOn(frame)
        try:
            return routine.recording(self, frame, inputs)
        finally:
            frame.ended = machine.event_number

    def solutions(
        self, activation: LibraryFrame, site: Site | None, routine: Routine, inputs: Inputs
    ) -> Iterator[Value]:
        if routine.has_events or self._callbacks[routine]:
            raise NotAPlainLoop
        results: Iterator[Value] = routine.run_counting(inputs)
        return results

    def recall(
        self,
        activation: LibraryFrame,
        routine: Routine,
        inputs: Inputs,
        result: Value,
        first: Checkpoint,
        last: Checkpoint | None,
    ) -> None:
        raise NotAPlainLoop

    def _unwatched(self, routine: Routine, inputs: Inputs) -> Value:
        before = self._machine.event_number
        result = routine.run_counting(inputs)
        if self._machine.event_number != before:
            self._callbacks[routine] = True
            raise CallsBack
        return result

    def _is_last(self, site: Site) -> bool:
        if site.procedure not in self._last_calls:
            self._last_calls[site.procedure] = set(self._last_calls_in(site.procedure.body))
        return site.goal in self._last_calls[site.procedure]

    def _last_calls_in(self, goal: Goal) -> Iterator[Goal]:
        """Those after which nothing in the goal can call back, whether they succeed or fail."""
        match goal:
            case checked.Conjunction():
                for part in reversed(goal.goals):
                    yield from self._last_calls_in(part)
                    if any(map(self._may_call_back, checked.walk(part))):
                        return
            case checked.IfThenElse():
                yield from self._last_calls_in(goal.then)
                yield from self._last_calls_in(goal.otherwise)
            case checked.Switch():
                for case in goal.cases:
                    yield from self._last_calls_in(case.goal)
            case checked.Call():
                yield goal

    def _may_call_back(self, goal: Goal) -> bool:
        if isinstance(goal, checked.Call):
            return self._callbacks[self._machine.routine(goal.callee)]
        return isinstance(goal, checked.CallClosure)
