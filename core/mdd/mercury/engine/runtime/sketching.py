"""Sketches: the least that must be recorded of a call to follow a value through it.

A sketch costs a tenth of a full record. It has the body only of the calls that it is told to look
into, and of a body only the way to its end: what was backtracked over may be missing.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from mdd.mercury.engine.runtime.effects import Checkpoint, Version
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine

Inputs = tuple[Value, ...]

Body = dict[Any, "Sketch | None"]
"""The sites that a call reached, in the order in which it last did. Those of calls that cannot redo
have their sketches."""

Callee = tuple[Site | None, Routine]
"""What is called, and where."""

_new = tuple.__new__


class Sketch(NamedTuple):
    """A finished call. The last fields are two checkpoints, as the machine holds them."""

    site: Site | None
    routine: Routine
    inputs: Inputs
    body: Body | None
    result: Value
    has_thrown: bool
    event_before: float
    call_before: float
    io_before: int
    version_before: Version
    event_after: float
    call_after: float
    io_after: int
    version_after: Version

    @property
    def callee(self) -> Callee:
        return self.site, self.routine

    @property
    def port(self) -> Port:
        return (
            Port.EXCEPTION if self.has_thrown else Port.FAIL if self.result is None else Port.EXIT
        )

    @property
    def start(self) -> Checkpoint:
        event, call = int(self.event_before), int(self.call_before)
        return _new(Checkpoint, (event, call, self.io_before, self.version_before))

    @property
    def end(self) -> Checkpoint:
        event, call = int(self.event_after), int(self.call_after)
        return _new(Checkpoint, (event, call, self.io_after, self.version_after))


def can_sketch(routine: Routine) -> bool:
    """Whether its calls have bodies, and at most one solution."""
    is_special = routine.is_io_tabled or routine.head.predicate.tabling is not None
    return not (is_special or routine.head.determinism.can_redo) and routine.procedure is not None


class Sketcher:
    """A recorder that looks into a call if its site and routine are `wanted`, until it has made
    `budget` sketches. It does not look into those whose call events are `skipped`."""

    def __init__(
        self,
        machine: Machine,
        wanted: Container[Callee],
        skipped: Container[float],
        budget: int,
    ) -> None:
        self._events, self._calls = machine.monitor.events, machine.monitor.calls
        self._io, self._undo = machine.io, machine.undo
        self._wanted = wanted
        self._skipped = skipped
        self.budget = budget
        """What is left of it. It goes below 0 if the calls did not all fit."""

    def sketch(self, site: Site | None, routine: Routine, inputs: Inputs) -> Sketch:
        """Within a replay from the start of a call, which is looked into whatever it is."""
        outside: Body = {}
        self._root: Body | None = outside
        self._in_library: Any = _LibrarySketcher(self.call, self.solutions)
        try:
            self.call(outside, site, routine, inputs)
        except Thrown:
            pass
        finally:
            self._in_library = None
        sketch = outside[site]
        assert sketch is not None
        return sketch

    def event(self, activation: Body, site: Site) -> None:
        if site in activation:
            del activation[site]
        activation[site] = None
        self._events.cell_contents += 1.0

    def call(self, activation: Body, site: Site | None, routine: Routine, inputs: Inputs) -> Value:
        events, calls = self._events, self._calls
        event, call = events.cell_contents, calls.cell_contents
        io, version = self._io.position, self._undo.version
        self.budget -= 1
        body: Body | None = None
        thrown = None
        try:
            if activation is not self._root and (
                (site, routine) not in self._wanted
                or self.budget < 0
                or (event + 1.0 in self._skipped and routine.has_events)
            ):
                result = routine.run_counting(inputs)
            elif routine.has_events:
                events.cell_contents, calls.cell_contents = event + 1.0, call + 1.0
                try:
                    result = routine.recording(self, body := {}, inputs)
                finally:
                    events.cell_contents += 1.0
            else:
                result = routine.recording(self._in_library, body := {}, inputs)
        except Thrown as caught:
            thrown, result = caught.with_traceback(None), TypedValue(caught.value, caught.type)
        if site in activation:
            del activation[site]
        activation[site] = _new(Sketch, (
            site, routine, inputs, body, result, thrown is not None, event, call, io, version,
            events.cell_contents, calls.cell_contents, self._io.position, self._undo.version,
        ))  # fmt: skip
        if thrown is not None:
            raise thrown
        return result

    def solutions(
        self, activation: Body, site: Site | None, routine: Routine, inputs: Inputs
    ) -> Iterator[Value]:
        for result in routine.run_counting(inputs):
            activation.pop(site, None)
            activation[site] = None
            yield result
            while activation.popitem()[0] is not site:
                pass

    def recall(self, *answer: Any) -> None:
        raise AssertionError("a memo table is never looked into")


class _LibrarySketcher:
    """For code whose events are not counted."""

    def __init__(self, call: Callable[..., Value], solutions: Callable[..., Any]) -> None:
        self.call, self.solutions = call, solutions

    def event(self, activation: Body, site: Site) -> None:
        if site in activation:
            del activation[site]
        activation[site] = None
