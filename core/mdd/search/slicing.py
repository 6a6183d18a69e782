"""The calls that had a part in a marked value, found by following its likeliest leads first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from math import sqrt
from typing import Generic

from mdd.base.records import immutable
from mdd.search.journal import Journal
from mdd.search.rows import Run
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Lead, Link, Node, Role, Traits

_MOST_LINKS_OF_A_MARK = 6000
_MOST_LINKS_OF_A_LEAD = 1000
_WORTH = {Role.ORIGIN: 4.0, Role.OUTPUT: 1.0, Role.INPUT: 0.3}
_CALLS_OF_A_PROCEDURE = 8
_AFTER_ANOTHER_MARK = 0.4
_LINKS_OF_A_START = 30
"""What it costs to follow a lead at all."""


@immutable
class Point(Generic[Node]):
    """For each branch that the call ran, how much reason there is to think that it is faulty."""

    suspect: Suspect[Node]
    worths: Mapping[Hashable, float]

    def scaled(self, factor: float) -> Point[Node]:
        return Point(self.suspect, {branch: factor * w for branch, w in self.worths.items()})


@immutable
class _Waiting(Generic[Node]):
    lead: Lead[Node]
    chance: float


class Slice(Generic[Node]):
    """Every change goes through the journal."""

    def __init__(self, space: SearchSpace[Node], traits: Traits[Node], journal: Journal) -> None:
        self.points: Sequence[Point[Node]] = ()
        self._space = space
        self._traits = traits
        self._journal = journal
        self._marked: Lead[Node] | None = None
        self._waiting: Sequence[_Waiting[Node]] = ()
        self._kinds: Mapping[Hashable, int] = {}
        self._places: frozenset[Hashable] = frozenset()

    def start_at(self, marked: Lead[Node]) -> None:
        """What is known from earlier marks is kept, and counts for less."""
        if marked is self._marked:
            return
        factor = _AFTER_ANOTHER_MARK
        points = [each.scaled(factor) for each in self.points if self._space.in_area(each.suspect)]
        waiting = [_Waiting(each.lead, factor * each.chance) for each in self._waiting]
        waiting.insert(0, _Waiting(marked, 1.0))
        self._journal.assign(
            self, _marked=marked, points=points, _waiting=waiting, _kinds={}, _places=frozenset()
        )

    @property
    def next_chance(self) -> float:
        """That of the likeliest lead that has not been followed."""
        return max(map(self._chance, self._waiting), default=0)

    def _chance(self, waiting: _Waiting[Node]) -> float:
        """A loop gives much the same leads in every step."""
        if waiting.lead.place in self._places:
            return 0
        return waiting.chance / (1 + self._kinds.get(waiting.lead.kind, 0))

    def extend(self) -> int:
        """Follow the likeliest lead, and say how much work that was, in links."""
        head, best = self._space.head, max(self._waiting, key=self._chance)
        within = next(s for s in (head, *head.ancestors()) if not isinstance(s.node, Run))
        lead, chance = best.lead, self._chance(best)
        most = _MOST_LINKS_OF_A_MARK if chance >= 1 else _MOST_LINKS_OF_A_LEAD
        followed = lead.follow(within.node, most)
        waiting = [each for each in self._waiting if each is not best]
        waiting += (_Waiting(each, chance * each.chance) for each in followed.further)
        self._journal.assign(
            self,
            points=[*self.points, *self._points_on(followed.links, chance)],
            _waiting=waiting,
            _kinds={**self._kinds, lead.kind: self._kinds.get(lead.kind, 0) + 1},
            _places=self._places | {lead.place},
        )
        return len(followed.links) + _LINKS_OF_A_START

    def _points_on(self, links: Sequence[Link[Node]], chance: float) -> Iterator[Point[Node]]:
        near = self._space.head
        for link, worth in self._sampled(links):
            if (at := self._space.place(link.node, near, leap=False)) and self._space.in_area(at):
                near, branches = at, self._traits.branches(at.node)
                yield Point(at, branches).scaled(chance * worth / sqrt(sum(branches.values()) or 1))

    def _sampled(self, links: Sequence[Link[Node]]) -> list[tuple[Link[Node], float]]:
        """Of each procedure's calls, those nearest the origin. One that hands the value on again
        and again is worth the less."""
        counts = Counter(self._traits.procedure(link.node) for link in links)
        later, kept = Counter[Hashable](), []
        for link in reversed(links):
            procedure = self._traits.procedure(link.node)
            later[procedure, link.role] += 1
            if later[procedure, link.role] <= _CALLS_OF_A_PROCEDURE:
                times = 1 if link.role is Role.ORIGIN else counts[procedure]
                kept.append((link, _WORTH[link.role] / sqrt(times)))
        return kept[::-1]
