"""The annotated trace: built on demand by re-execution, and kept within a budget.

Only the latest few pieces stay in memory. Any other part is recorded again when it is asked for,
so what a caller sees never depends on what happens to be kept.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Container, Sequence
from typing import TypeGuard, TypeVar

from mdd.base.source import Span
from mdd.mercury.edt.recording.ancestry import Ancestry
from mdd.mercury.edt.recording.callbacks import Callbacks, CallsBack
from mdd.mercury.edt.recording.calls import Entry, Limits, Outcome, Recall, RecordedCall
from mdd.mercury.edt.recording.landmarks import Approach, Arrived, Landmarks, Sampler, Skipper
from mdd.mercury.edt.recording.paged_rows import LongLoops
from mdd.mercury.edt.recording.pieces import KeptPieces, Piece
from mdd.mercury.edt.recording.recorder import Recorder
from mdd.mercury.edt.recording.redoable_calls import Reached, SpineRecorder
from mdd.mercury.edt.recording.rows import KnownRows, StepRow
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.sketching import Callee, Sketch, Sketcher, can_sketch
from mdd.mercury.semantics.checked import Goal
from mdd.search.rows import LONGEST_PLAIN_ROW

Result = TypeVar("Result")

_LEAST_EVENTS_OF_A_CALL = 2
_LATER_PIECES_KEPT = 3
_LOPSIDED = 4
"""A call below a piece is taken for part of a chain if it has over 1/4 of its events."""
_WIDER_FOR_CALLBACKS = 8
_CALLS_BETWEEN_REPORTS = 2000
_LANDMARKS_IN_A_SURVEY = 1000
_LEVELS_BEFORE_A_SURVEY = 100
_LONGER_FOR_SKETCHES = 16
_SINGLE_WIDENINGS = 16
"""After this many, a search is taken to be climbing a chain, and each one goes further."""


class Trace:
    """`start` is the outcome at `event` of the innermost running call."""

    def __init__(self, machine: Machine, ancestry: Ancestry, event: int, limits: Limits) -> None:
        self.machine = machine
        self.limits = limits
        self.replays = 0
        self.rows = KnownRows()
        self.focus: set[Callee] | None = None
        """While it is set, the only calls made by or of the user's code that get bodies unasked."""
        self._ancestry = ancestry
        self._landmarks = Landmarks()
        self._callbacks = Callbacks()
        self._pieces = KeptPieces()
        self._long_loops = LongLoops(machine, self._callbacks, self._replay)
        self._surveyed: set[int] = set()
        self._widenings = 0
        self._unreported = 0
        self.top = self._finish(ancestry.spine(), event)
        self.start = self.top.last

    def body(self, call: RecordedCall) -> list[Entry]:
        if call.body is None:
            self._survey_any_chain(call, self.limits.long_chain)
            self._record(call, self._budget(call))
        assert call.body is not None
        return call.body

    def sketch(
        self, calls: Sequence[RecordedCall], wanted: Container[Callee]
    ) -> tuple[list[Sketch], int]:
        """Sketches of calls that ran one after another, and how many calls those hold in all. The
        trace does not keep them."""
        self._survey_any_chain(calls[0], _LONGER_FOR_SKETCHES * self.limits.long_chain)
        sketcher = Sketcher(self.machine, wanted, self._landmarks.events, self.limits.nodes)

        def sketch(call: RecordedCall) -> Sketch:
            self.machine.restore(call.start)
            return sketcher.sketch(call.site, call.routine, call.inputs)

        sketches = self._replay(calls[0], lambda: [*map(sketch, calls)])
        size = self.limits.nodes - sketcher.budget
        self._report_progress(calls[0], size)
        return sketches, size

    def overflows(self, library: RecordedCall) -> bool:
        """Record a library call that has no body yet, and say whether one piece was too few."""
        return library.body is None and self._record(library, self._budget(library)).has_overflowed

    def callbacks(self, call: RecordedCall) -> list[Entry]:
        """The body of a library call, unless it cannot hold a call of the user's."""
        return self.body(call) if self._callbacks.may_hold_user_calls(call) else []

    def may_call_back(self, library: Routine) -> bool:
        return self._callbacks[library]

    def long_loop(self, library: Outcome) -> list[Outcome | StepRow] | None:
        """The results of the user's code within a library call, unless its recording will do.

        A row's accumulators are known by identity, so all its steps must come from one replay. A
        second piece, or a landmark among the steps, has the values of another.
        """
        if library.weight <= _LEAST_EVENTS_OF_A_CALL * LONGEST_PLAIN_ROW or library.call.can_redo:
            return None
        steps = _steps_recorded(library.call, self._callbacks)
        has_landmarks = self._landmarks.next_event(library.begun.event) < library.event
        is_at_hand = steps is not None and (steps <= LONGEST_PLAIN_ROW or not has_landmarks)
        return None if is_at_hand else self._long_loops.results(library)

    def closure_calls(self, primitive: RecordedCall) -> list[Entry]:
        return self.body(primitive) if self._callbacks[primitive.routine] else []

    def caller(self, call: RecordedCall, *, may_widen: bool = True) -> RecordedCall | None:
        """Once this has returned one, `call.site` and `call.position` place the call in it."""
        if call.caller is None and call.anchor is None and not (may_widen and self._widen()):
            return None
        if call.caller is None:
            self._find_caller(call)
        return call.caller

    def recorded_caller(self, call: RecordedCall, *, may_widen: bool) -> RecordedCall | None:
        """The caller, with its body, for one who is climbing call by call."""
        if self.caller(call, may_widen=may_widen) is None:
            return None
        if _is_forgotten_library(call.caller):
            self._record_from_above(call)
        caller = call.caller
        assert caller is not None
        self.body(caller)
        return caller

    def call_site(self, call: RecordedCall) -> Span | None:
        """A call that a survey found does not know it until its caller is recorded."""
        if call.call_site is None:
            self.caller(call, may_widen=False)
        return call.call_site

    def sites_above_top(self) -> list[Site | None]:
        return self._ancestry.sites_above(self.top)

    def recalled(self, recall: Recall) -> Sequence[Outcome]:
        if not recall.call.legs:
            self.run(recall.call)
        return recall.call.outcomes

    def landmark(self, outcome: Outcome) -> Outcome | None:
        if outcome.weight < self.limits.long_chain // 8:
            return None
        lasts = (call.last for call in self._landmarks.within(outcome))
        heaviest = max(lasts, key=lambda last: last.weight, default=None)
        return heaviest if heaviest and 2 * heaviest.weight > outcome.weight else None

    def landmark_around(self, call: RecordedCall, ancestor: RecordedCall) -> RecordedCall:
        """The nearest that is known to hold the call, of the landmarks and this ancestor."""
        return self._landmarks.around(call, ancestor)

    def next_in_chain(self, call: RecordedCall) -> RecordedCall | None:
        """The outermost landmark that holds most of the call."""
        if self.landmark(call.last) is None:
            self._survey_any_chain(call, _LONGER_FOR_SKETCHES * self.limits.long_chain)
        found = self.landmark(call.last)
        return found.call if found else None

    def goals_between(
        self, outer: RecordedCall, inner: RecordedCall
    ) -> Counter[Goal | None] | None:
        """If one procedure's calls lead from a call to a descendant, how many are at each of its
        goals. None stands for tail calls."""
        try:
            self.run(outer, Approach(self.machine, self._landmarks, outer, inner).watch)
        except Arrived as arrived:
            if (sites := arrived.sites) is not None:
                return Counter({site.goal if site else None: sites[site] for site in sites})
        return None

    def run(self, call: RecordedCall, watch: Watch | None = None) -> None:
        """Run the call unrecorded. If its outcomes were not known, they are afterwards."""
        self._replay(call, lambda: self._recorder(call, 0).run(), watch)

    def _replay(
        self, call: RecordedCall, work: Callable[[], Result], watch: Watch | None = None
    ) -> Result:
        while True:
            self.replays += 1
            skipping = watch or Skipper(self.machine, self._landmarks, call.event).watch
            try:
                return self.machine.replay(call.start, work, skipping)
            except CallsBack:
                continue

    def _recorder(self, call: RecordedCall, budget: int) -> Recorder:
        return Recorder(self.machine, call, budget, self._landmarks, self._callbacks, self.focus)

    def _budget(self, call: RecordedCall) -> int:
        """Small pieces do while each leaves much less to run again than the one before. A chain
        needs full ones, and a chain of library calls, which cannot be skipped, larger still."""
        budget, anchor = self.limits.nodes, call.anchor
        if call.routine.has_events:
            weight = call.last.weight
            is_lopsided = anchor is not None and _LOPSIDED * weight > anchor.last.weight
            return budget if is_lopsided else self.limits.nodes_for(weight)
        if self._callbacks.may_hold_user_calls(call):
            return budget * _WIDER_FOR_CALLBACKS
        while anchor and not anchor.routine.has_events:
            budget, anchor = 4 * budget, anchor.anchor
        return budget

    def _record(self, call: RecordedCall, budget: int, events: int | None = None) -> Piece:
        """If the piece may run into a long chain, it stops where a survey can take over."""
        is_long = (events or self._events_to_run(call)) > self.limits.long_chain
        may_survey = is_long and call.routine.has_events and not call.can_redo
        levels = _LEVELS_BEFORE_A_SURVEY if may_survey else None
        piece = self._replay(call, lambda: self._recorder(call, budget).record(levels))
        self._report_progress(call, piece.size)
        if call.routine.has_events:
            self._keep(call)
        elif not self._callbacks.may_hold_user_calls(call):
            return piece
        self._pieces.add(piece, _LATER_PIECES_KEPT * self.limits.nodes)
        return piece

    def _report_progress(self, call: RecordedCall, size: int) -> None:
        """The engine reports only on what runs unrecorded."""
        self._unreported += size + 1
        if self._unreported >= _CALLS_BETWEEN_REPORTS and self.machine.on_progress is not None:
            self._unreported = 0
            self.machine.on_progress(call.event)

    def _keep(self, call: RecordedCall) -> None:
        is_heavy = call.last.weight >= self.limits.worth_keeping
        if is_heavy and not call.can_redo and call.recalled_at is None:
            self._landmarks.add(call)

    def _events_to_run(self, call: RecordedCall) -> int:
        """Those of the call that are not within a landmark."""
        return call.last.weight - sum(c.last.weight for c in self._landmarks.within(call.last))

    def _survey_any_chain(self, call: RecordedCall, long_chain: int) -> None:
        """A call heads one if it holds most of the ancestor whose piece did not reach below it."""
        if (
            call.anchor is not None
            and call.routine.has_events
            and call.last.weight > max(long_chain, call.anchor.last.weight // 2)
            and call.event not in self._surveyed
            and self._events_to_run(call) > long_chain
        ):
            self.machine.hosting_replays(lambda: self._survey(call, long_chain))

    def _survey(self, call: RecordedCall, long_chain: int) -> None:
        spacing = self._events_to_run(call) // _LANDMARKS_IN_A_SURVEY
        interval = max(spacing, long_chain // 8, 1)
        sampler = Sampler(self.machine, self._landmarks, call, interval)
        self.run(call, sampler.watch)
        for sample in reversed(sampler.samples):
            self.run(sample)
            self._keep(sample)
        self._surveyed.add(call.event)

    def _find_caller(self, call: RecordedCall) -> None:
        """Go down from the call's anchor to the body that holds it."""
        assert call.anchor is not None
        holder = call.anchor
        while True:
            if holder.body is None:
                holder = self._landmarks.around(call, holder)
            inner = _call_holding(self.body(holder), call.event)
            if inner.event == call.event and inner.routine.has_events:
                break
            if self.focus is not None and can_sketch(inner.routine):
                self.focus.add((inner.site, inner.routine))
            holder = inner
        call.take_place_of(inner)
        call.caller = holder

    def _record_from_above(self, call: RecordedCall) -> None:
        """Each level of a library's recursion runs all those below it, so many are recorded at
        once. Having no events, they are known again by their positions."""
        path = [call]
        while len(path) <= 2 * self.limits.nodes and _is_forgotten_library(
            above := path[-1].caller
        ):
            path.append(above)
        holder = path.pop()
        for inner in reversed(path[1:]):
            entry = self.body(holder)[inner.position]
            assert isinstance(entry, Outcome)
            holder = entry.call
        call.caller = holder

    def _widen(self) -> bool:
        further = max(1, self._widenings - _SINGLE_WIDENINGS)
        spine = self._ancestry.spine_above(self.top, further + further**2 // _SINGLE_WIDENINGS)
        if spine is None:
            return False
        above = self._finish(spine, self.top.last.event)
        self.top.anchor, self.top = above, above
        self._widenings += 1
        return True

    def _finish(self, spine: list[RecordedCall], until: int) -> RecordedCall:
        """The first call of the spine, run to its first outcome at or after the event `until`."""
        running, base = spine[0], spine[-1]
        fresh = RecordedCall(base.routine, base.inputs, base.start, base.call_site)
        if not running.can_redo:
            events = until - base.start.event
            self._record(fresh, self.limits.nodes_for(events), events)
            return fresh

        def seek() -> None:
            recorder = SpineRecorder(self.machine, fresh, 0, self._landmarks, self._callbacks)
            recorder.seek({call.event for call in spine[1:-1]}, running.event, until)

        try:
            self._replay(fresh, seek)
        except Reached as reached:
            return reached.call
        raise AssertionError("a replay has not made the call that the run made")


def _steps_recorded(library: RecordedCall, callbacks: Callbacks) -> int | None:
    """None unless they all are."""
    waiting, steps = [library], 0
    while waiting:
        call = waiting.pop()
        steps += call.routine.has_events
        if not call.routine.has_events and callbacks.may_hold_user_calls(call):
            if call.body is None:
                return None
            waiting += (entry.call for entry in call.body if isinstance(entry, Outcome))
    return steps


def outcome_at(call: RecordedCall, event: int) -> Outcome | None:
    """The outcome that the call was working towards at this event, if it was running then."""
    index = bisect_left(call.legs, event, key=lambda leg: leg.end.event)
    if index < len(call.legs) and call.legs[index].begun.event < event:
        return call.outcomes[index]
    return None


def _is_forgotten_library(call: RecordedCall | None) -> TypeGuard[RecordedCall]:
    return call is not None and call.body is None and not call.routine.has_events


def _call_holding(body: list[Entry], event: int) -> RecordedCall:
    return next(
        entry.call
        for entry in body
        if isinstance(entry, Outcome) and entry.begun.event < event <= entry.end.event
    )
