"""Small questions that follow the wrong value, in place of one too large to answer.

Halving a compiler's run asks about whole passes. But a wrong value was made and handed on by small
calls, and so were the values that it was computed from or chosen by: its *leads*. Together they are
what Sridharan, Fink and Bodik call a thin slice. The question is the call on it, of those that can
be shown whole, that runs the most code which has not yet proved right.

This only chooses questions. A large one is still asked when the leads run out, or if the diagnosis
needs it.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain, count, islice
from math import sqrt
from typing import Generic

from mdd.base.records import immutable
from mdd.search.journal import Journal
from mdd.search.odds import cleared_below
from mdd.search.rows import Run
from mdd.search.steps import Ask, Reason, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import AutoTraits, Lead, Link, Node, Role, Scale, Verdict

_MOST_LEADS = 24
_MOST_LINKS = 20_000
_MOST_LINKS_OF_A_LEAD = 6000
_FARTHEST = 4
_WORTH = {Role.ORIGIN: 4.0, Role.OUTPUT: 1.0}
_FURTHER = 0.6
"""A lead is worth so much of the one that it came from."""
_CALLS_OF_A_PROCEDURE = 8
_MOST_MEASURED = 60
_HEAVIEST_COUNTED = 8000
_MOST_COUNTED = 300
_PATIENCE = 10
"""After so many small questions running have been right, a large one is due."""
_LEAST_SHARE = 0.02
_LEAST_TO_HALVE = 10

Worths = dict[Suspect[Node], dict[Hashable, float]]
"""For each procedure that ran within a suspect, how much reason that is to ask about it."""


@immutable
class _Point(Generic[Node]):
    suspect: Suspect[Node]
    worth: float


class LeadSearch(Generic[Node]):
    def __init__(
        self,
        space: SearchSpace[Node],
        scale: Scale[Node],
        traits: AutoTraits[Node],
        journal: Journal,
    ) -> None:
        self._space = space
        self._scale = scale
        self._traits = traits
        self._journal = journal
        self._lead: Lead[Node] | None = None
        self._points: Sequence[_Point[Node]] = ()
        self._calls_under: dict[Node, Counter[Hashable]] = {}
        self._patience = 0

    def instead_of(self, ask: Ask[Node], lead: Lead[Node] | None) -> Ask[Node]:
        """The question itself, unless it cannot be shown whole and a lead offers one that can."""
        root = self._space.root
        halves_loop = ask.reason.why is Why.DIVIDES_CHANGES
        if lead is None or root is None or (halves_loop and isinstance(ask.suspect.node, Run)):
            return ask
        if self._traits.is_legible(ask.suspect.node):
            return ask
        if lead is not self._lead:
            points = list(self._followed(lead, root))
            self._journal.assign(self, _lead=lead, _points=points, _patience=_PATIENCE)
        if self._space.root is not root:
            return ask
        least = _LEAST_SHARE * _total(self._worths(Counter()), root)
        worths = self._worths(self._passes())
        chosen = self._best_legible(worths, least) if self._patience else None
        self._journal.assign(self, _patience=self._patience - 1 if chosen else _PATIENCE // 2)
        if chosen is not None:
            return Ask(chosen, Reason(Why.LEAD))
        if not halves_loop and (chosen := self._halving(worths)):
            return Ask(chosen, Reason(Why.DIVIDES_LEADS))
        return ask

    def _followed(self, first: Lead[Node], root: Suspect[Node]) -> Iterator[_Point[Node]]:
        """Nearest first."""
        within = next(s for s in (root, *root.ancestors()) if not isinstance(s.node, Run))
        waiting, room, near = deque([(first, 0)]), _MOST_LINKS, root
        for _ in range(_MOST_LEADS):
            if not waiting or room <= 0:
                return
            lead, distance = waiting.popleft()
            followed = lead.follow(within.node, min(room, _MOST_LINKS_OF_A_LEAD))
            room -= len(followed.links)
            for link, worth in self._sampled(followed.links):
                if at := self._space.place(link.node, near, leap=False):
                    yield _Point(near := at, worth * _FURTHER**distance)
            if distance < _FARTHEST:
                waiting += ((each, distance + 1) for each in followed.further)

    def _sampled(self, links: Sequence[Link[Node]]) -> list[tuple[Link[Node], float]]:
        """Of each procedure's calls, those nearest the origin. One that hands the value on again
        and again is worth the less."""
        links = [link for link in links if link.role in _WORTH]
        counts = Counter(self._traits.procedure(link.node) for link in links)
        later, kept = Counter[Hashable](), []
        for link in reversed(links):
            procedure = self._traits.procedure(link.node)
            later[procedure] += 1
            if later[procedure] <= _CALLS_OF_A_PROCEDURE:
                times = 1 if link.role is Role.ORIGIN else counts[procedure]
                kept.append((link, _WORTH[link.role] / sqrt(times)))
        return kept[::-1]

    def _passes(self) -> Counter[Hashable]:
        """How many calls of each procedure are known to lie within small ones that are right."""
        passes = Counter[Hashable]()
        for suspect in cleared_below(self._space.top):
            node = suspect.node
            if suspect.verdict is Verdict.CORRECT and self._scale.weight(node) <= _HEAVIEST_COUNTED:
                if node not in self._calls_under:
                    self._calls_under[node] = self._counted(node)
                passes += self._calls_under[node]
        return passes

    def _counted(self, top: Node) -> Counter[Hashable]:
        nodes = [top]
        for node in islice(nodes, _MOST_COUNTED):
            nodes += self._space.tree.children(node)
        return Counter(map(self._traits.procedure, nodes))

    def _worths(self, passes: Counter[Hashable]) -> Worths[Node]:
        """Of the suspects that are on the slice or above it."""
        worths: Worths[Node] = {}
        head = self._space.head
        for point in self._points:
            if not self._space.in_area(point.suspect):
                continue
            node = point.suspect.node
            procedure = self._traits.procedure(node)
            worth = point.worth * sqrt(self._traits.extent(node)) / (1 + 2 * passes[procedure])
            for suspect in chain([point.suspect], point.suspect.ancestors()):
                known = worths.setdefault(suspect, {})
                if known.get(procedure, 0) >= worth:
                    break
                known[procedure] = worth
                if suspect is head:
                    break
        return worths

    def _best_legible(self, worths: Worths[Node], least: float) -> Suspect[Node] | None:
        """Down a recursion whose call is too large, only one of half the weight is looked at."""
        head, order = self._space.head, count()
        waiting: list[tuple[float, int, Suspect[Node], dict[Hashable, int]]] = [(0, 0, head, {})]
        measured = 0
        while waiting and measured < _MOST_MEASURED:
            _, _, suspect, too_heavy = heappop(waiting)
            node = suspect.node
            procedure, weight = self._traits.procedure(node), self._scale.weight(node)
            is_hopeless = 2 * weight > too_heavy.get(procedure, 2 * weight)
            if suspect.is_unknown and not (is_hopeless or isinstance(node, Run)):
                if self._traits.is_legible(node):
                    return suspect
                measured, too_heavy = measured + 1, {**too_heavy, procedure: weight}
            for child in suspect.below.values():
                worth = _total(worths, child)
                if worth > least and not child.is_cleared:
                    heappush(waiting, (-worth, -next(order), child, too_heavy))
        return None

    def _halving(self, worths: Worths[Node]) -> Suspect[Node] | None:
        """The smallest call with half of the slice in it. A loop or a recursion that the search
        has come down to is better halved by its steps."""
        head = suspect = self._space.head
        total, chosen = _total(worths, head), None
        if total < _LEAST_TO_HALVE or isinstance(head.node, Run):
            return None
        while below := [each for each in suspect.below.values() if each in worths]:
            suspect = max(below, key=lambda each: _total(worths, each))
            if chosen is not None and 2 * _total(worths, suspect) < total:
                break
            if suspect.is_unknown and not isinstance(suspect.node, Run):
                chosen = suspect
        procedure = self._traits.procedure
        is_recursion = chosen is not None and procedure(chosen.node) == procedure(head.node)
        return None if is_recursion or not chosen or 4 * _total(worths, chosen) < total else chosen


def _total(worths: Worths[Node], suspect: Suspect[Node]) -> float:
    return sum(worths.get(suspect, {}).values())
