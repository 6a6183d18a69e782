"""What the real run shows of one call: the calls that it made, and the choices behind an answer."""

from __future__ import annotations

from collections import defaultdict

from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.recording.contours import contour
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.semantics.checked import Goal, Procedure
from mdd.mercury.suspects.written import guards_of


class RecordedBody:
    """With `follows_contour`, the call is held to the choices that led to `outcome`."""

    def __init__(self, trace: Trace, outcome: Outcome, *, follows_contour: bool) -> None:
        procedure = outcome.call.routine.procedure
        assert procedure is not None
        self.procedure: Procedure = procedure
        self.outcome = outcome
        self.machine = trace.machine
        self.follows_contour = follows_contour
        self.guards = guards_of(trace.machine.program, procedure)
        self.chosen_disjuncts: dict[Goal, Goal] = {}
        self.chosen_solutions: dict[Goal, Outcome] = {}
        self._calls: dict[Goal, list[RecordedCall]] = defaultdict(list)
        body = trace.body(outcome.call)
        for entry in body:
            if isinstance(entry, Outcome) and entry.index == 0 and entry.call.site:
                self._calls[entry.call.site.goal].append(entry.call)
        if not follows_contour:
            return
        for index in contour(body, outcome.length):
            entry = body[index]
            if isinstance(entry, Site) and entry.port is Port.DISJUNCT:
                self.chosen_disjuncts[entry.construct] = entry.goal
            elif isinstance(entry, Outcome) and entry.call.site and entry.call.can_redo:
                self.chosen_solutions[entry.call.site.goal] = entry

    def calls_at(self, goal: Goal) -> list[RecordedCall]:
        return self._calls.get(goal, [])

    def calls(self) -> list[RecordedCall]:
        return [call for calls in self._calls.values() for call in calls]
