"""The calls that a tracked value has passed: the two ends of their chain, and how many in all."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from mdd.hunt.marks import Passage
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.engine.views import callee_of
from mdd.search.tree import Role

ENDS_OF_CHAIN = 50
_LONGEST_PATH_SHOWN = 50


class _Passed(NamedTuple):
    outcome: Outcome
    role: Role
    argument: int
    cell: str | None


class Passages:
    """Only calls in the user's code count. A method that adds one says whether it did."""

    def __init__(self, trace: Trace) -> None:
        self.count = 0
        self.output_path: list[int] | None = None
        """Of the subterm in the latest passage, if that is an output."""
        self._trace = trace
        self._first: list[_Passed] = []
        self._last: deque[_Passed] = deque(maxlen=ENDS_OF_CHAIN)

    @property
    def ends(self) -> list[Passage]:
        return [*map(self._passage, [*self._first, *self._last])]

    def add(self, place: Place, path: Path) -> bool:
        if not self._add(place.outcome, place.role, place.argument + 1):
            return False
        if place.role is Role.OUTPUT and len(path) <= _LONGEST_PATH_SHOWN:
            self.output_path = path[::-1]
        return True

    def add_by_cell(self, outcome: Outcome, role: Role, cell: str) -> bool:
        return self._add(outcome, role, 0, cell)

    def add_stretch(self, places: Sequence[Place], *, may_be_last: bool) -> None:
        """It looks only at those that may be in the ends."""
        room = ENDS_OF_CHAIN - len(self._first)
        last = places[max(room, len(places) - ENDS_OF_CHAIN) :] if may_be_last else []
        count = self.count + len(places)
        for place in [*places[:room], *last]:
            self._add(place.outcome, place.role, place.argument + 1)
        self.count, self.output_path = count, None

    def _add(self, outcome: Outcome, role: Role, argument: int, cell: str | None = None) -> bool:
        if not outcome.call.routine.has_events:
            return False
        end = self._last if len(self._first) == ENDS_OF_CHAIN else self._first
        end.append(_Passed(outcome, role, argument, cell))
        self.count, self.output_path = self.count + 1, None
        return True

    def _passage(self, passed: _Passed) -> Passage:
        outcome, role, argument, cell = passed
        callee = callee_of(outcome.call.routine.head.predicate)
        site = self._trace.call_site(outcome.call)
        return Passage(callee, role, argument, outcome.event, site, cell)
