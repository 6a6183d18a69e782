"""Stepping by lines, as an editor's user expects it, made of the tracer's steps by events."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mdd.base.source import Span
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.semantics.checked import Call, Goal
from mdd.mercury.tracer.places import Line, line_of
from mdd.mercury.tracer.tracer import Reason, Stop, Tracer
from mdd_adapter.debuggee.stop_locations import Anchor, Points

_STEPS_REMEMBERED = 10_000


@dataclass(frozen=True, slots=True)
class _Footprint:
    event: int
    anchor: Anchor


class Stepper:
    """Each method moves the tracer, and sets `anchor` to how its new stop is to be shown."""

    def __init__(self, tracer: Tracer, points: Points, is_stopping: Callable[[], bool]) -> None:
        self._tracer = tracer
        self._points = points
        self._is_stopping = is_stopping
        self._footprints: deque[_Footprint] = deque(maxlen=_STEPS_REMEMBERED)
        self.anchor = Anchor.EVENT

    @property
    def top_level(self) -> int:
        """The level of the innermost call that is shown."""
        return int(self.anchor is not Anchor.EVENT)

    @property
    def span(self) -> Span:
        site = self._tracer.stop.stack[self.top_level].site
        if self.anchor is Anchor.AFTER_CALL:
            return self._points.after_call[site.goal].span
        return site.span

    def jump(self, move: Callable[[], object]) -> None:
        """Make a move that is no step."""
        self._footprints.clear()
        self.anchor = Anchor.EVENT
        move()

    def step_event(self) -> None:
        self._leave_footprint()
        self.anchor = Anchor.EVENT
        self._tracer.step()

    def step_over(self) -> None:
        self._step(enters=False)

    def step_in(self) -> None:
        if self.anchor is Anchor.BEFORE_CALL:
            self._leave_footprint()
            self.anchor = Anchor.EVENT
        else:
            self._step(enters=True)

    def step_out(self) -> None:
        self._leave_footprint()
        level, self.anchor = self.top_level, Anchor.EVENT
        has_finished = level == 0 and self._tracer.stop.port.is_final
        if has_finished and self._tracer.stop.depth == 1:
            self._tracer.step()
        elif has_finished or self._is_as_asked(self._tracer.finish(level, breaks=True)):
            self.anchor = Anchor.RETURNED if self._tracer.stop.depth > 1 else Anchor.EVENT

    def step_back(self, *, by_event: bool) -> None:
        """Take back the last step; if the last move was no step, go to the event before."""
        if by_event or not self._footprints:
            self.jump(self._tracer.step_back)
            return
        footprint, self.anchor = self._footprints.pop(), Anchor.EVENT
        state = self._tracer.goto(footprint.event)
        if isinstance(state, Stop) and state.event == footprint.event:
            self.anchor = footprint.anchor

    def _leave_footprint(self) -> None:
        self._footprints.append(_Footprint(self._tracer.stop.event, self.anchor))

    def _step(self, *, enters: bool) -> None:
        """Go on until the call that is shown is at another line, or has finished."""
        self._leave_footprint()
        stop = self._tracer.stop
        depth = stop.depth - self.top_level
        line: Line | None = line_of(self.span)
        if self.anchor is Anchor.EVENT and stop.port.is_final:
            depth, line = depth - 1, None
        self.anchor = Anchor.EVENT
        anchor = self._anchor_of(stop, depth, line, enters) if stop.port.is_final else None
        while anchor is None:
            if not self._is_as_asked(self._advance(stop, depth)) or self._is_stopping():
                return
            stop = self._tracer.stop
            anchor = self._anchor_of(stop, depth, line, enters)
        self.anchor = anchor

    def _advance(self, stop: Stop, depth: int) -> object:
        """Go to the next event that may be of interest in the call at `depth`."""
        if stop.depth <= depth + stop.port.is_final:
            return self._tracer.step()
        if (
            stop.depth == depth + 1
            and depth > 0
            and _calls_library(goal := stop.stack[1].site.goal)
        ):
            return self._tracer.pass_calls(partial(_is_made_by, goal), breaks=True)
        return self._tracer.finish(stop.depth - depth - 1, breaks=True)

    def _is_as_asked(self, state: object) -> bool:
        return isinstance(state, Stop) and state.reason is Reason.STEP

    def _anchor_of(self, stop: Stop, depth: int, line: Line | None, enters: bool) -> Anchor | None:
        """How to show a stop to one who steps from `line` in the call at `depth`, if at all."""
        if stop.depth <= depth:
            is_news = stop.port.is_interface or line_of(stop.site.span) != line
            return Anchor.EVENT if is_news else None
        if not stop.port.is_final and depth == 0:
            return Anchor.EVENT
        if depth == 0:
            return None
        call = stop.stack[1].site
        if stop.port is Port.EXIT:
            after = self._points.after_call.get(call.goal)
            return Anchor.AFTER_CALL if after and line_of(after.span) != line else None
        if stop.port.is_final:
            return None
        if line_of(call.span) != line:
            return Anchor.BEFORE_CALL
        return Anchor.EVENT if enters else None


def _calls_library(goal: Goal) -> bool:
    """Such a goal may call a closure a million times."""
    predicate = goal.callee.predicate if isinstance(goal, Call) else None
    return predicate is not None and predicate.in_library and predicate.type_class is None


def _is_made_by(goal: Goal, activation: Activation) -> bool:
    caller = activation.caller()
    return caller is None or caller.site.goal is goal
