"""Records one piece of the annotated trace, as the recording variants of procedures run.

The shape of a subtree is not known before it has been run, so recording starts without a limit.
Whenever the piece outgrows its budget, its deepest levels are dropped, and calls that deep run
unrecorded from then on. One pass thus ends with as many whole levels as fit. If not even the first
fits, as with a fold over a long list, the rest of the library's work is left to another piece.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from mdd.declarative.calls import Entry, Outcome, Recall, RecordedCall
from mdd.declarative.landmarks import Landmarks
from mdd.engine.effects import Checkpoint
from mdd.engine.events import Port, Site
from mdd.engine.inspection import TypedValue
from mdd.engine.machine import Machine
from mdd.engine.routines import Routine
from mdd.engine.signals import Abandon, Thrown
from mdd.engine.values import Value
from mdd.semantics.types import HigherOrderType

Inputs = tuple[Value, ...]


class CallsBack(Exception):
    """A library call that was not being recorded has run the user's code. Start the piece again."""


class Callbacks(dict[Routine, bool]):
    """Which routines without events may call the user's code. Those are recorded with their caller,
    whose children they make. Any that a signature does not show is found out as it runs."""

    def __init__(self) -> None:
        self._has_tables = False

    def may_hold_user_calls(self, call: RecordedCall) -> bool:
        """Whether a finished library call needs a body. A table's answer makes no events."""
        return self[call.routine] and (call.last.weight > 0 or self._has_tables)

    def __missing__(self, routine: Routine) -> bool:
        signature, is_table = routine.signature, routine.head.predicate.tabling is not None
        self._has_tables |= is_table
        self[routine] = (
            is_table
            or bool(signature.constraints)
            or any(isinstance(type_, HigherOrderType) for type_ in signature.arguments)
        )
        return self[routine]


@dataclass(slots=True, eq=False)
class Frame:
    """A call whose body is being recorded. Library calls are at the depth of their callers."""

    call: RecordedCall
    depth: int
    entries: list[Entry] = field(default_factory=list)


@dataclass(slots=True)
class _Level:
    bodies: list[RecordedCall] = field(default_factory=list)
    size: int = 0
    """How many calls those bodies hold."""


@dataclass(slots=True)
class _Skipped:
    landmark: RecordedCall
    twin: RecordedCall


@dataclass(frozen=True, slots=True)
class Piece:
    """The calls whose bodies one re-execution recorded, the root first."""

    bodies: list[RecordedCall]
    size: int


class Recorder:
    """Each is used once, within a replay from the start of `root`."""

    def __init__(
        self,
        machine: Machine,
        root: RecordedCall,
        budget: int,
        landmarks: Landmarks,
        callbacks: Callbacks,
    ) -> None:
        self._machine = machine
        self._monitor = machine.monitor
        self._root = root
        self._budget = budget
        self._landmarks = landmarks
        self._callbacks = callbacks
        self._is_for_tracking = not (
            root.routine.has_events or not root.outcomes or callbacks.may_hold_user_calls(root)
        )
        """Only tracking looks into a library call that makes no call of the user's."""
        self._levels = [_Level([root])]
        self._depth_limit = budget
        self._size = 0
        self._skipped: list[_Skipped] = []

    def record(self) -> Piece:
        """Give the root a body. Nothing that was known before changes unless this ends well."""
        root, frame = self._root, Frame(self._root, 0)
        outcomes = self.run(frame)
        for outcome, again in zip(root.outcomes, outcomes, strict=True):
            outcome.length = again.length
        root.body = frame.entries
        for skipped in self._skipped:
            landmark, twin = skipped.landmark, skipped.twin
            landmark.anchor, landmark.caller = twin.anchor, twin.caller
            landmark.site, landmark.position = twin.site, twin.position
            landmark.call_site = twin.call_site
        return Piece([call for level in self._levels for call in level.bodies], self._size)

    def run(self, frame: Frame | None = None) -> list[Outcome]:
        """Run the root to its last known outcome or, if none is known, to its end."""
        root = self._root
        twin = RecordedCall(root.routine, root.inputs, root.start)
        with suppress(Thrown):
            if not root.can_redo:
                self._once([], twin, frame)
            else:
                for _ in self._many([], twin, frame):
                    if len(twin.outcomes) == len(root.outcomes):
                        break
                    if root.outcomes:
                        self._prepare_redo(root.outcomes[len(twin.outcomes)])
        if not root.outcomes:
            root.outcomes = [replace(outcome, call=root) for outcome in twin.outcomes]
        return twin.outcomes

    def _prepare_redo(self, outcome: Outcome) -> None:
        begun = outcome.begun
        if begun.version is outcome.call.outcomes[outcome.index - 1].end.version:
            begun = begun._replace(version=self._machine.undo.version)
        self._machine.restore(begun)

    def event(self, activation: Frame, site: Site) -> None:
        if activation.depth <= self._depth_limit:
            activation.entries.append(site)
        if activation.call.routine.has_events:
            self._machine.event_number += 1

    def call(self, activation: Frame, site: Site | None, routine: Routine, inputs: Inputs) -> Value:
        if self._is_dropped(activation):
            return routine.run_counting(inputs)
        call = self._enter(activation, site, routine, inputs)
        if routine.has_events and (landmark := self._landmarks.to_skip(call.event)):
            return self._skip(activation, landmark, call)
        return self._once(activation.entries, call, self._frame_for(activation, call))

    def solutions(
        self, activation: Frame, site: Site | None, routine: Routine, inputs: Inputs
    ) -> Iterator[Value]:
        if self._is_dropped(activation):
            results: Iterator[Value] = routine.run_counting(inputs)
            return results
        call = self._enter(activation, site, routine, inputs)
        return self._many(activation.entries, call, self._frame_for(activation, call))

    def recall(
        self, activation: Frame, routine: Routine, inputs: Inputs, result: Value, first: Checkpoint
    ) -> None:
        call = self._enter(activation, None, routine, inputs)
        call.recalled_at, call.start = call.start.event, first
        activation.entries.append(Recall(call))

    def _is_dropped(self, frame: Frame) -> bool:
        """Whether a body that is still running has been given up, and its next call is not one
        that could be skipped."""
        is_too_deep = frame.depth > self._depth_limit
        return is_too_deep and self._machine.event_number + 1 not in self._landmarks

    def _enter(
        self, frame: Frame, site: Site | None, routine: Routine, inputs: Inputs
    ) -> RecordedCall:
        if self._monitor.is_interrupted:
            self._monitor.is_interrupted = False
            raise Abandon
        if frame.depth <= self._depth_limit:
            self._levels[frame.depth].size += 1
            self._size += 1
            if self._size > self._budget and self._depth_limit:
                self._drop_deepest_levels()
        caller = frame.call
        if caller.routine.has_events:
            call_site = site.span if site else None
            anchor: RecordedCall | None = self._root if routine.has_events else caller
        else:
            call_site = caller.call_site
            anchor = self._root if self._is_for_tracking else caller.anchor
        start = self._machine.checkpoint()
        position = len(frame.entries)
        return RecordedCall(routine, inputs, start, call_site, anchor, caller, site, position)

    def _drop_deepest_levels(self) -> None:
        while len(self._levels) > 1 and 4 * self._size > 3 * self._budget:
            level = self._levels.pop()
            self._size -= level.size
            for call in level.bodies:
                call.body = None
        self._depth_limit = len(self._levels) - 1

    def _frame_for(self, above: Frame, call: RecordedCall) -> Frame | None:
        """A frame for the call, if its body is to be recorded."""
        routine = call.routine
        if routine.has_events:
            depth, is_wanted = above.depth + 1, self._root.routine.has_events
        elif self._callbacks[routine]:
            depth, is_wanted = above.depth, self._size <= self._budget or routine.procedure is None
        else:
            depth = above.depth + 1
            is_wanted = self._is_for_tracking and routine.procedure is not None
        if not is_wanted or depth > self._depth_limit:
            return None
        if depth == len(self._levels):
            self._levels.append(_Level())
        self._levels[depth].bodies.append(call)
        frame = Frame(call, depth)
        call.body = frame.entries
        return frame

    def _skip(self, frame: Frame, landmark: RecordedCall, twin: RecordedCall) -> Value:
        self._skipped.append(_Skipped(landmark, twin))
        outcome = landmark.last
        frame.entries.append(outcome)
        self._machine.restore(outcome.end)
        if outcome.port is Port.EXCEPTION:
            raise Thrown(outcome.result.value, outcome.result.type)
        return outcome.result

    def _once(self, entries: list[Entry], call: RecordedCall, frame: Frame | None) -> Value:
        try:
            if frame is None:
                result = call.routine.run_counting(call.inputs)
            else:
                self._count_call(call)
                result = call.routine.recording(self, frame, call.inputs)
        except Thrown as thrown:
            entries.append(self._close_thrown(call, frame, call.start, thrown))
            raise
        port = Port.FAIL if result is None else Port.EXIT
        entries.append(self._close(call, frame, call.start, port, result))
        return result

    def _many(
        self, entries: list[Entry], call: RecordedCall, frame: Frame | None
    ) -> Iterator[Value]:
        begun = call.start
        try:
            if frame is None:
                results = call.routine.run_counting(call.inputs)
            else:
                self._count_call(call)
                results = call.routine.recording(self, frame, call.inputs)
            for result in results:
                entries.append(self._close(call, frame, begun, Port.EXIT, result))
                yield result
                begun = self._machine.checkpoint()
                if frame is not None and call.routine.has_events:
                    self._machine.event_number += 1
        except Thrown as thrown:
            entries.append(self._close_thrown(call, frame, begun, thrown))
            raise
        entries.append(self._close(call, frame, begun, Port.FAIL, None))

    def _count_call(self, call: RecordedCall) -> None:
        if call.routine.has_events:
            self._machine.event_number = call.start.event + 1
            self._machine.call_number = call.start.call + 1

    def _close_thrown(
        self, call: RecordedCall, frame: Frame | None, begun: Checkpoint, thrown: Thrown
    ) -> Outcome:
        thrown.__traceback__ = None
        exception = TypedValue(thrown.value, thrown.type)
        return self._close(call, frame, begun, Port.EXCEPTION, exception)

    def _close(
        self, call: RecordedCall, frame: Frame | None, begun: Checkpoint, port: Port, result: Value
    ) -> Outcome:
        routine, outcomes = call.routine, call.outcomes
        if frame is not None and routine.has_events:
            self._machine.event_number += 1
        end = self._machine.checkpoint()
        if not routine.has_events and end.event > begun.event and not self._callbacks[routine]:
            self._callbacks[routine] = True
            raise CallsBack
        weight = end.event - begun.event + (outcomes[-1].weight if outcomes else 0)
        length = 0 if frame is None else len(frame.entries)
        outcome = Outcome(call, len(outcomes), port, result, begun, end, weight, length)
        outcomes.append(outcome)
        return outcome


class Reached(Exception):
    """Ends a replay at the call that it was made to find."""

    def __init__(self, call: RecordedCall) -> None:
        self.call = call


class SpineRecorder(Recorder):
    """Finds the outcomes of a call that can redo, which only its ancestors can ask for.

    `spine` has the call events of those below the root. The replay ends, with `Reached`, at the
    first outcome of the call at `target` whose event is at least `until`.
    """

    def seek(self, spine: Collection[int], target: int, until: int) -> None:
        self._spine, self._target, self._until = spine, target, until
        self.run(Frame(self._root, 0))

    def _frame_for(self, above: Frame, call: RecordedCall) -> Frame | None:
        routine = call.routine
        is_wanted = call.event in self._spine if routine.has_events else self._callbacks[routine]
        return Frame(call, 0) if is_wanted else None

    def _close(
        self, call: RecordedCall, frame: Frame | None, begun: Checkpoint, port: Port, result: Value
    ) -> Outcome:
        outcome = super()._close(call, frame, begun, port, result)
        if call.event == self._target and call.routine.has_events and outcome.event >= self._until:
            call.anchor = call.caller = None
            raise Reached(call)
        return outcome
