"""Records one piece of the annotated trace, as the recording variants of procedures run.

The shape of a subtree is not known before it has been run, so recording starts without a limit.
Whenever the piece outgrows its budget, its deepest levels are dropped, and calls that deep run
unrecorded from then on. One pass thus ends with as many whole levels as fit. If not even the first
fits, as with a fold over a long list, the rest of the library's work is left to another piece.
"""

from __future__ import annotations

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from mdd.base.records import entity
from mdd.mercury.edt.recording.callbacks import Callbacks, CallsBack
from mdd.mercury.edt.recording.calls import Entry, Leg, Outcome, Recall, RecordedCall
from mdd.mercury.edt.recording.landmarks import Landmarks
from mdd.mercury.edt.recording.pieces import Piece
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Abandon, Thrown
from mdd.mercury.engine.runtime.sketching import Callee
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value

Inputs = tuple[Value, ...]

# Looking up a member of an enum is slow on Python 3.11.
_EXIT, _FAIL = Port.EXIT, Port.FAIL


@entity
class Frame:
    """A call whose body is being recorded, until the depth limit comes above it.

    Library calls are at the depth of their callers.
    """

    call: RecordedCall
    depth: int
    entries: list[Entry]


@dataclass(slots=True)
class _Level:
    bodies: list[RecordedCall] = field(default_factory=list)
    size: int = 0
    """How many calls and redos those bodies hold."""


@dataclass(slots=True)
class _Skipped:
    landmark: RecordedCall
    twin: RecordedCall
    depth: int


class Recorder:
    """Each is used once, within a replay from the start of `root`."""

    def __init__(
        self,
        machine: Machine,
        root: RecordedCall,
        budget: int,
        landmarks: Landmarks,
        callbacks: Callbacks,
        focus: Container[Callee] | None = None,
    ) -> None:
        self._machine = machine
        self._root = root
        self._budget = budget
        self._landmarks = landmarks
        self._callbacks = callbacks
        self._focus = focus
        self._is_for_tracking = not (
            root.routine.has_events or not root.legs or callbacks.may_hold_user_calls(root)
        )
        """Only tracking looks into a library call that makes no call of the user's."""
        self._levels = [_Level([root])]
        self._depth_limit = budget
        self._size = 0
        self._skipped: list[_Skipped] = []

    def record(self, most_levels: int | None = None) -> Piece:
        """Give the root a body. Nothing that was known before changes unless this ends well."""
        self._depth_limit = min(self._budget, most_levels or self._budget)
        root, frame = self._root, Frame(self._root, 0, [])
        again = self.run(frame)
        for leg, same in zip(root.legs, again, strict=True):
            leg.length = same.length
        root.body = frame.entries
        for skipped in self._skipped:
            if skipped.depth <= self._depth_limit:
                skipped.landmark.take_place_of(skipped.twin)
        bodies = [call for level in self._levels for call in level.bodies]
        return Piece(bodies, self._size, self._depth_limit < self._budget)

    def run(self, frame: Frame | None = None) -> list[Leg]:
        """Run the root to its last known outcome or, if none is known, to its end."""
        root = self._root
        twin = RecordedCall(root.routine, root.inputs, root.start)
        outside = Frame(twin, 0, [])
        with suppress(Thrown):
            if not root.can_redo:
                self._once(outside, twin, frame)
            else:
                for _ in self._many(outside, twin, frame):
                    if len(twin.legs) == len(root.legs):
                        break
                    if root.legs:
                        self._prepare_redo(len(twin.legs))
        root.legs = root.legs or twin.legs
        return twin.legs

    def _prepare_redo(self, index: int) -> None:
        """If the caller updated nothing meanwhile, the cells can stay as they are."""
        begun = self._root.legs[index].begun
        if begun.version is self._root.legs[index - 1].end.version:
            begun = begun._replace(version=self._machine.checkpoint().version)
        self._machine.restore(begun)

    def event(self, activation: Frame, site: Site) -> None:
        if activation.depth <= self._depth_limit:
            activation.entries.append(site)
        if activation.call.routine.has_events:
            self._machine.count_event()

    def call(self, activation: Frame, site: Site | None, routine: Routine, inputs: Inputs) -> Value:
        if activation.depth > self._depth_limit:
            return routine.run_counting(inputs)
        call = self._enter(activation, site, routine, inputs)
        if routine.has_events and (landmark := self._landmarks.at(call.start.event + 1)):
            return self._skip(activation, landmark, call)
        return self._once(activation, call, self._frame_for(activation, call))

    def solutions(
        self, activation: Frame, site: Site | None, routine: Routine, inputs: Inputs
    ) -> Iterator[Value]:
        if activation.depth > self._depth_limit:
            results: Iterator[Value] = routine.run_counting(inputs)
            return results
        call = self._enter(activation, site, routine, inputs)
        return self._many(activation, call, self._frame_for(activation, call))

    def recall(
        self,
        activation: Frame,
        routine: Routine,
        inputs: Inputs,
        result: Value,
        first: Checkpoint,
        last: Checkpoint | None,
    ) -> None:
        if activation.depth > self._depth_limit:
            return
        call = self._enter(activation, None, routine, inputs)
        call.recalled_at, call.start = call.start.event, first
        if last is not None:
            port, weight = _FAIL if result is None else _EXIT, last.event - first.event
            call.legs.append(Leg(port, result, first, last, weight))
        activation.entries.append(Recall(call))

    def _enter(
        self, above: Frame, site: Site | None, routine: Routine, inputs: Inputs
    ) -> RecordedCall:
        self._grow(above)
        caller = above.call
        if caller.routine.has_events:
            call_site = site.span if site else None
            anchor: RecordedCall | None = self._root if routine.has_events else caller
        else:
            call_site = caller.call_site
            anchor = self._root if self._is_for_tracking else caller.anchor
        start, position = self._machine.checkpoint(), len(above.entries)
        return RecordedCall(routine, inputs, start, call_site, anchor, caller, site, position, [])

    def _grow(self, frame: Frame) -> None:
        """Charge one call or redo in the frame's body to the budget."""
        if self._machine.is_interrupted:
            self._machine.clear_interrupt()
            raise Abandon
        self._levels[frame.depth].size += 1
        self._size += 1
        if self._size > self._budget and self._depth_limit:
            self._drop_deepest_levels()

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
        is_aside = self._focus is not None and (call.site, routine) not in self._focus
        if is_aside and (
            routine.has_events or (above.call.routine.has_events and routine.procedure)
        ):
            return None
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
        call.body = []
        return Frame(call, depth, call.body)

    def _skip(self, above: Frame, landmark: RecordedCall, twin: RecordedCall) -> Value:
        self._skipped.append(_Skipped(landmark, twin, above.depth))
        outcome = landmark.last
        above.entries.append(outcome)
        self._machine.skip_to(outcome.end)
        if outcome.port is Port.EXCEPTION:
            raise Thrown(outcome.result.value, outcome.result.type)
        return outcome.result

    def _once(self, above: Frame, call: RecordedCall, frame: Frame | None) -> Value:
        routine = call.routine
        try:
            if frame is None:
                result = routine.run_counting(call.inputs)
            else:
                if routine.has_events:
                    self._machine.count_call()
                result = routine.recording(self, frame, call.inputs)
        except Thrown as thrown:
            self._close(above, call, frame, call.start, Port.EXCEPTION, _value_of(thrown))
            raise
        self._close(above, call, frame, call.start, _FAIL if result is None else _EXIT, result)
        return result

    def _many(self, above: Frame, call: RecordedCall, frame: Frame | None) -> Iterator[Value]:
        routine, begun = call.routine, call.start
        counts = frame is not None and routine.has_events
        try:
            if frame is None:
                results = routine.run_counting(call.inputs)
            else:
                if routine.has_events:
                    self._machine.count_call()
                results = routine.recording(self, frame, call.inputs)
            for result in results:
                self._close(above, call, frame, begun, _EXIT, result)
                yield result
                if above.depth <= self._depth_limit:
                    self._grow(above)
                    begun = self._machine.checkpoint()
                if counts:
                    self._machine.count_event()
        except Thrown as thrown:
            self._close(above, call, frame, begun, Port.EXCEPTION, _value_of(thrown))
            raise
        self._close(above, call, frame, begun, _FAIL, None)

    def _close(
        self,
        above: Frame,
        call: RecordedCall,
        frame: Frame | None,
        begun: Checkpoint,
        port: Port,
        result: Value,
    ) -> None:
        """Count the event that ends a call or redo, and add the outcome to the caller's body."""
        routine, legs = call.routine, call.legs
        if frame is not None and routine.has_events:
            self._machine.count_event()
        if above.depth > self._depth_limit:
            return
        end = self._machine.checkpoint()
        weight = end.event - begun.event
        if weight and not routine.has_events and not self._callbacks[routine]:
            self._callbacks[routine] = True
            raise CallsBack
        length = 0 if frame is None else len(frame.entries)
        leg = Leg(port, result, begun, end, weight, length)
        if legs:
            leg.weight += legs[-1].weight
            leg.actions_between = legs[-1].actions_between + begun.io - legs[-1].end.io
        above.entries.append(Outcome(call, len(legs), leg))
        legs.append(leg)


def _value_of(thrown: Thrown) -> TypedValue:
    thrown.__traceback__ = None
    return TypedValue(thrown.value, thrown.type)
