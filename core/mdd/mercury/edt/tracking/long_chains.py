"""When a tracker goes faster along a long chain: by recording less, by skims and by leaps."""

from __future__ import annotations

from collections.abc import Callable, Generator

from mdd.base.sequences import Computed, mapped
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking import skimming
from mdd.mercury.edt.tracking.leaps import Leap, leaps_from
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.passages import Passages
from mdd.mercury.edt.tracking.routes import Routes
from mdd.mercury.edt.tracking.through_loops import Loops
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.sketching import Callee, can_sketch
from mdd.search.tree import Link, Role, Stretch

_UNFOCUSED = 32

Going = Generator[Link[Outcome] | Stretch[Outcome], None, Place]


class _Carriers(set[Callee]):
    """The callees whose bodies the value has been seen to pass through. A library call that it has
    once passed by its rows is never one, as that needs no body."""

    def __init__(self) -> None:
        self.loops: set[Callee] = set()

    def add(self, callee: Callee) -> None:
        if callee not in self.loops:
            super().add(callee)


class LongChain:
    """For one tracker, whose path and passages it shares."""

    def __init__(self, trace: Trace, loops: Loops, path: Path, passages: Passages) -> None:
        self.library_levels = 0
        """How many library calls the value has gone down into since it last went up."""
        self._trace = trace
        self._loops = loops
        self._path = path
        self._passages = passages
        self._routes = Routes()
        self._carriers = _Carriers()
        self._steps = 0
        self._next_skim = self._next_leap_down = 0
        self._patience = skimming.STRETCH

    def focus_at(self, call: RecordedCall) -> set[Callee] | None:
        """Along a recursion, the trace need record only what the value has been seen to pass."""
        callee = call.site, call.routine
        self._steps += call.routine.has_events
        if callee in self._carriers:
            return self._carriers if self._steps > _UNFOCUSED else None
        if (call.routine.has_events or call.body is not None) and can_sketch(call.routine):
            self._carriers.add(callee)
        return None

    def note_loop(self, library: RecordedCall) -> None:
        callee = library.site, library.routine
        self._carriers.loops.add(callee)
        self._carriers.discard(callee)

    def far_below(self, outcome: Outcome, leads: Callable[[Outcome], bool]) -> Outcome | None:
        """A landmark on the way down to an action or a throw, once that has proved long. An
        exception is known to be the same only if it has come up through nothing but a recursion."""
        call, trace = outcome.call, self._trace
        is_due = self._steps >= max(trace.limits.unskimmed, self._next_leap_down)
        if not (is_due and call.routine.has_events and can_sketch(call.routine)):
            return None
        below = trace.next_in_chain(call)
        if below and leads(below.last) and below.last.port is Port.EXCEPTION:
            goals = trace.goals_between(call, below)
            callees = {getattr(goal, "callee", None) for goal in goals or () if goal}
            below = below if goals and callees <= {call.routine.head} else None
        if below and leads(below.last):
            return below.last
        self._next_leap_down = self._steps + skimming.STRETCH
        return None

    def is_worth_skimming(self, place: Place) -> bool:
        """Only far along the chain: along a row, or where the next step needs a new recording."""
        call, count = place.outcome.call, self._passages.count
        if count < self._trace.limits.unskimmed or not call.routine.has_events:
            return False
        if place.role is Role.INPUT and self._loops.thread_at(place):
            return True
        holder = call if place.role is Role.OUTPUT else call.caller
        return count >= self._next_skim and (holder is None or holder.body is None)

    def skim_from(self, place: Place) -> Going:
        """Up to a place from which the tracker must take a step. After a skim or a leap that has
        come to little, the next is put off."""
        while True:
            before = self._passages.count
            skim = skimming.Skim(
                self._trace, self._loops, self._routes, self._carriers, self._path,
                self.library_levels, self._patience,
            )  # fmt: skip
            place = yield from self._follow(skim, place)
            if skim.is_wasted:
                self._next_skim = before + self._trace.limits.unskimmed
            if not skim.has_leap_ahead:
                return place
            leaps = leaps_from(self._trace, place, self._path, margin=skimming.STRETCH)
            self._patience = skimming.STRETCH if leaps else 2 * self._patience
            for leap in leaps:
                yield self._take(leap)
                place = leap.place

    def _follow(self, skim: skimming.Skim, start: Place) -> Going:
        for stretch in skim.stretches(start):
            places = mapped(lambda passed: passed.place, stretch)
            self._passages.add_stretch(places, may_be_last=skim.end is not None)
            yield mapped(lambda p: Link(p.place.outcome, p.place.role, p.changes), stretch)
        end, self.library_levels = skim.end, skim.library_levels
        if end is not None and self._passages.add(end, self._path):
            yield Link(end.outcome, end.role, self._loops.changes(end, self._path))
        return end or start

    def _take(self, leap: Leap) -> Stretch[Outcome]:
        """The link at its end stands for all that it passes."""
        leap.change(self._path)
        self._passages.count += leap.calls
        link = Link(leap.place.outcome, leap.place.role)
        return Computed(leap.calls, lambda _: link)
