"""The sketches of the calls that a skimmed value is within. They are made a piece at a time, and
only the innermost few pieces are kept."""

from __future__ import annotations

from collections import deque

from mdd.base.records import entity
from mdd.mercury.edt.recording.calls import Leg, Outcome, RecordedCall
from mdd.mercury.edt.recording.rows import StepRow
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.engine.runtime.sketching import Callee, Sketch, can_sketch
from mdd.search.rows import LONGEST_PLAIN_ROW

_PIECES_KEPT = 2
_MOST_STEPS_AT_ONCE = 64


@entity
class SketchedPiece:
    """`stack` begins with the sketch of `root`. In all but the innermost piece, it ends with a
    sketch of the next one's root that has no body."""

    root: RecordedCall
    stack: list[Sketch]
    size: int
    anchor: RecordedCall
    """The root or, if that is the library's, the nearest root that is the user's."""


class SketchedStack:
    """`carriers` are the callees that the value has been seen to pass through. A method that gives
    None has met something that only the trace can show."""

    def __init__(self, trace: Trace, carriers: set[Callee]) -> None:
        self.sketched = 0
        """How many calls, apart from short steps of rows."""
        self._trace = trace
        self._carriers = carriers
        self._pieces: deque[SketchedPiece] = deque()
        self._size = 0
        self._steps: dict[int, Sketch] = {}
        """Those of a row that have been sketched ahead, by their call events."""
        self._steps_at_once = 1

    def clear(self) -> None:
        while self._pieces:
            self._drop_outermost()

    def enter(self, call: RecordedCall) -> SketchedPiece | None:
        """A library call must fit in one piece, or the tracker has better ways past it."""
        if not _stands_alone(call):
            return None
        (sketch,), size = self._trace.sketch([call], self._carriers)
        self.sketched += size
        is_too_large = not call.routine.has_events and size > self._trace.limits.nodes
        return None if is_too_large else self._push(call, sketch, size)

    def look_into(self, sketch: Sketch) -> SketchedPiece | None:
        """The innermost sketch, which has no body. If no call like it has been wanted before, the
        outer pieces lack the bodies of all the others."""
        call, callee = outcome_of(sketch, self._pieces[-1].anchor).call, sketch.callee
        if can_sketch(call.routine) and callee not in self._carriers:
            self._carriers.add(callee)
            if call.routine.has_events and not _is_called_back(call):
                self.clear()
        return self.enter(call)

    def enter_step(self, row: StepRow, index: int) -> SketchedPiece | None:
        """While no step is passed over, ever more of the earlier ones are sketched with it."""
        call = row[index].call
        if not _stands_alone(call):
            return None
        if call.event not in self._steps:
            self._steps_at_once = 1 if self._steps else 2 * self._steps_at_once
            short = self._trace.limits.nodes // _MOST_STEPS_AT_ONCE
            if call.last.weight > short:
                self._steps_at_once = 1
                return self.enter(call)
            self._steps_at_once = min(self._steps_at_once, _MOST_STEPS_AT_ONCE)
            steps = row[max(0, index + 1 - self._steps_at_once) : index + 1]
            calls = [s.call for s in steps if s.weight <= short and s.call.recalled_at is None]
            sketches, _ = self._trace.sketch(calls, self._carriers)
            self._steps = {each.event: made for each, made in zip(calls, sketches, strict=True)}
        return self._push(call, self._steps.pop(call.event), 1)

    def leave(self) -> SketchedPiece | None:
        """Leave the innermost piece. The result is the one around it, if that has been kept."""
        pieces = self._pieces
        if pieces:
            self._forget(pieces.pop())
        return pieces[-1] if pieces else None

    def climb_from(self, call: RecordedCall) -> SketchedPiece | None:
        """With no piece at hand, sketch an ancestor of the call, and go down from that to it."""
        holder = call.anchor
        if holder is None or not _stands_alone(call) or _is_called_back(call):
            return None
        while True:
            holder = self._trace.landmark_around(call, holder)
            piece = self.enter(holder) if holder.routine.has_events else None
            if piece is None or not self._go_down(piece.stack, float(call.event)):
                return None
            sketch = piece.stack[-1]
            if sketch.routine.has_events and sketch.event_before + 1 == call.event:
                return piece
            if not can_sketch(sketch.routine):
                return None
            self._carriers.add(sketch.callee)
            holder = outcome_of(sketch, holder).call
            self.clear()

    def _go_down(self, stack: list[Sketch], event: float) -> bool:
        """Towards the call that begins at the event, for as long as there are bodies."""
        sketch = stack[-1]
        while sketch.body is not None:
            for inner in sketch.body.values():
                if inner is not None and inner.event_before < event <= inner.event_after:
                    break
            else:
                return False
            stack.append(inner)
            if not inner.routine.has_events:
                if sketch.routine.has_events and not self.is_no_loop(inner):
                    return False
            elif inner.event_before + 1.0 == event:
                break
            sketch = inner
        return True

    def is_no_loop(self, library: Sketch) -> bool:
        """Whether the call is known to have too few steps for the tracker to go by its rows."""
        events = library.event_after - library.event_before
        if events <= LONGEST_PLAIN_ROW:
            return True
        waiting, steps = [library], 0
        while waiting and steps <= LONGEST_PLAIN_ROW:
            sketch = waiting.pop()
            if sketch.routine.has_events:
                steps += 1
                events -= sketch.event_after - sketch.event_before
            elif sketch.body is not None:
                waiting += filter(None, sketch.body.values())
            elif self._trace.may_call_back(sketch.routine):
                if can_sketch(sketch.routine):
                    self._carriers.add(sketch.callee)
                return False
        return steps <= LONGEST_PLAIN_ROW and events == 0

    def _push(self, call: RecordedCall, sketch: Sketch, size: int) -> SketchedPiece:
        anchor, pieces = call if call.routine.has_events else call.anchor, self._pieces
        assert anchor is not None
        pieces.append(piece := SketchedPiece(call, [sketch], size, anchor))
        self._size += size
        most = _PIECES_KEPT * self._trace.limits.nodes
        while self._size > most and len(pieces) > 1 and pieces[1].root.routine.has_events:
            self._drop_outermost()
        return piece

    def _drop_outermost(self) -> None:
        self._forget(self._pieces.popleft())

    def _forget(self, piece: SketchedPiece) -> None:
        """Some of its sketches may still be held, as places that were passed."""
        self._size -= piece.size
        for sketch in piece.stack:
            if body := sketch.body:
                body.clear()


def _stands_alone(call: RecordedCall) -> bool:
    return call.recalled_at is None and can_sketch(call.routine)


def _is_called_back(call: RecordedCall) -> bool:
    return call.site is not None and call.site.procedure.head.predicate.in_library


def outcome_of(sketch: Sketch, anchor: RecordedCall | None) -> Outcome:
    """As the trace would have it, had it forgotten the call's body and its caller."""
    site, routine, start, end = sketch.site, sketch.routine, sketch.start, sketch.end
    leg = Leg(sketch.port, sketch.result, start, end, end.event - start.event)
    is_users = site is not None and routine.machine.routine(site.procedure.head).has_events
    span = site.span if site is not None and is_users else None
    call = RecordedCall(routine, sketch.inputs, start, span, anchor, None, site, 0, [leg])
    return Outcome(call, 0, leg)
