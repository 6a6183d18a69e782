"""Small questions that follow the wrong value, in place of one too large to answer.

Halving a compiler's run asks about whole passes. But a wrong value was made and handed on by small
calls, and so were the values and choices that it came from: its *leads*. The question is a call on
that slice which can be shown whole, and is as likely to be wrong as can be found.

This only chooses questions. A large one is still asked when the leads run out, or if the diagnosis
needs it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import chain, count, islice
from typing import Generic

from mdd.search.journal import Journal
from mdd.search.odds import cleared_below
from mdd.search.rows import Run
from mdd.search.slicing import Slice
from mdd.search.steps import Ask, Reason, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import AutoTraits, Lead, Node, Scale, Verdict

_MOST_LINKS_FOR_A_QUESTION = 8000
_WORTH_OF_A_LEAD = 20.0
"""About what the calls on one are worth together, if it is certain to be wrong."""
_LEADS_AT_A_TIME = 4
_OFF_THE_SLICE = 3.0
"""The worth of all that no lead reaches."""
_MOST_MEASURED = 60
_HEAVIEST_COUNTED = 20_000
_MOST_COUNTED = 300
_NEARLY_HALF = 0.33
_LEAST_SHARE = 0.03
"""A small question that is less likely to be wrong than this gives way to a large one."""

Worths = dict[Suspect[Node], dict[Hashable, float]]
"""For each branch that ran within a suspect, how much reason that is to ask about it."""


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
        self._slice = Slice(space, traits, journal)
        self._calls_under: dict[Node, Counter[Hashable]] = {}

    def instead_of(self, ask: Ask[Node], lead: Lead[Node] | None) -> Ask[Node]:
        """The question itself, unless the leads offer a better: it cannot be shown whole, or it
        only halves the events of a large area whose leads are known."""
        root = self._space.root
        halves_loop = ask.reason.why is Why.DIVIDES_CHANGES
        if lead is None or root is None or (halves_loop and isinstance(ask.suspect.node, Run)):
            return ask
        is_guess = ask.reason.why is Why.DIVIDES_AREA and bool(self._slice.points)
        is_legible = self._traits.is_legible(ask.suspect.node)
        if is_legible and not (is_guess and self._scale.weight(root.node) > _HEAVIEST_COUNTED):
            return ask
        self._slice.start_at(lead)
        worths = self._far_enough(root)
        if self._space.root is not root:
            return ask
        least = _LEAST_SHARE * self._in_all(worths)
        if chosen := self._best_legible(worths, least):
            chosen = self._evener(worths, chosen)
            return Ask(chosen, Reason(Why.LEAD))
        if not (halves_loop or is_legible) and (chosen := self._halving(worths)):
            return Ask(chosen, Reason(Why.DIVIDES_LEADS))
        return ask

    def _far_enough(self, root: Suspect[Node]) -> Worths[Node]:
        """Leads are followed for as long as the next could change what is worth asking."""
        passes, room = self._passes(), _MOST_LINKS_FOR_A_QUESTION
        while True:
            worths = self._worths(passes)
            least = _LEAST_SHARE * self._in_all(worths) / _WORTH_OF_A_LEAD
            for done in range(_LEADS_AT_A_TIME):
                if room > 0 and self._slice.next_chance > least and self._space.root is root:
                    room -= self._slice.extend()
                elif not done:
                    return worths

    def _in_all(self, worths: Worths[Node]) -> float:
        return _total(worths, self._space.head) + _OFF_THE_SLICE

    def _passes(self) -> Counter[Hashable]:
        """How often each branch is known to have run within small calls that are right."""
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
        return Counter(b for node in nodes[:_MOST_COUNTED] for b in self._traits.branches(node))

    def _worths(self, passes: Counter[Hashable]) -> Worths[Node]:
        """Of the suspects that are on the slice or above it."""
        worths: Worths[Node] = {}
        head = self._space.head
        for point in self._slice.points:
            if not self._space.in_area(point.suspect):
                continue
            rising = {branch: w / (1 + 2 * passes[branch]) for branch, w in point.worths.items()}
            for suspect in chain([point.suspect], point.suspect.ancestors()):
                known = worths.setdefault(suspect, {})
                rising = {branch: w for branch, w in rising.items() if w > known.get(branch, 0)}
                known.update(rising)
                if suspect is head or not rising:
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

    def _evener(self, worths: Worths[Node], legible: Suspect[Node]) -> Suspect[Node]:
        """A call within it, if that can be shown whole too and is nearer to an even chance."""
        total = self._in_all(worths)
        path = [*_heaviest_path(worths, legible)]
        middle = min([legible, *path], key=lambda each: abs(2 * _total(worths, each) - total))
        return middle if self._traits.is_legible(middle.node) else legible

    def _halving(self, worths: Worths[Node]) -> Suspect[Node] | None:
        """The smallest call with nearly half of the slice in it. A recursion that the search has
        come down to is better halved by its steps."""
        head, chosen = self._space.head, None
        total = self._in_all(worths)
        for suspect in _heaviest_path(worths, head):
            if _total(worths, suspect) < _NEARLY_HALF * total * (1 if chosen else 0.5):
                break
            chosen = suspect
        procedure = self._traits.procedure
        return None if chosen and procedure(chosen.node) == procedure(head.node) else chosen


def _heaviest_path(worths: Worths[Node], suspect: Suspect[Node]) -> Iterator[Suspect[Node]]:
    """The calls below it that are yet to be asked about, going always to the greatest worth."""
    while below := [each for each in suspect.below.values() if each in worths]:
        suspect = max(below, key=lambda each: _total(worths, each))
        if suspect.is_unknown and not isinstance(suspect.node, Run):
            yield suspect


def _total(worths: Worths[Node], suspect: Suspect[Node]) -> float:
    return sum(worths.get(suspect, {}).values())
