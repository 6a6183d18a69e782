"""The `auto` search: to the origin of a mark, back along its trail by halves, and otherwise by
dividing the suspect area, with the smaller atom where two splits are nearly as good.

A large area is divided by its events. Once it is small enough to be read whole, it is divided by
the odds that each part holds the fault. A loop is asked about whole, then in its first steps, and
then by halves. A question that cannot be shown whole gives way to one on a lead, if there is any.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Generic

from mdd.search.halving import first_steps, from_the_start, halve_changes, whole_row_first
from mdd.search.journal import Journal
from mdd.search.leads import LeadSearch
from mdd.search.odds import Census, Odds
from mdd.search.rows import Run
from mdd.search.steps import Ask, Reason, Why
from mdd.search.strategies import divide_and_query
from mdd.search.suspects import SearchSpace, Suspect, unmet
from mdd.search.tracking import Trail
from mdd.search.tree import AutoTraits, Node, Relevance, Scale, Verdict
from mdd.search.weights import Weights

_NEARLY_ALL = 0.8
_NEARLY_AS_GOOD = 0.9
_MOST_MEASURED = 16
_LEAST_EVEN_ON_TRAIL = 0.7
"""If no call on the trail is so near an even chance, the area at large has a better question."""
_MOST_GIVERS_FOR_ONE = 6
_MANY_CHILDREN = 12
_UNLIKELY = 0.25
_IF_ILLEGIBLE = 0.3
"""A question that cannot be shown whole is worth so much, unless the diagnosis may need it."""
_CHILD_BONUS = 2.0
"""The root's children must all be asked about if the root is the bug, so they cost less."""


def spare(
    space: SearchSpace[Node],
    marked: Suspect[Node],
    trail: Trail[Node],
    relevance: Relevance[Node],
) -> None:
    """Those of the marked node's children that cannot have caused what was marked need no question.
    Deeper ones are only unlikely: their parents may be wrong in other ways."""
    for child in space.children(marked):
        if child.verdict is None and relevance.is_irrelevant(child.node):
            space.judge(child, Verdict.IRRELEVANT)
    trail.relevance = relevance
    below = (child for each in dict.fromkeys(trail.visited) for child in each.below.values())
    trail.unlikely = [child for child in below if relevance.is_irrelevant(child.node)]
    if trail.origin is not None and space.in_area(trail.origin):
        trail.idle = [c for c in space.children(trail.origin) if relevance.is_unlikely(c.node)]


class AutoSearch(Generic[Node]):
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
        self._census = Census(space.tree, scale, traits)
        self._leads = LeadSearch(space, scale, traits, journal)

    def choose(self, trail: Trail[Node]) -> Ask[Node] | None:
        while True:
            root, ask = self._space.root, self._most_telling(trail)
            ask = ask and self._leads.instead_of(ask, trail.lead)
            if self._space.root is root:
                return ask

    def _most_telling(self, trail: Trail[Node]) -> Ask[Node] | None:
        if trail.origin is not None and self._is_worth_asking(trail.origin):
            return Ask(trail.origin, Reason(Why.ORIGIN))
        idle = trail.idle if self._space.root is trail.origin else []
        while True:
            root, odds = self._space.root, self._odds([*trail.unlikely, *idle])
            ask = (
                self._halving(trail, odds)
                or halve_changes(self._space, trail.loops, tries_first_steps=True)
                or self._in_rows(self._or_wide_parent(self._dividing(odds, trail.relevance), odds))
            )
            if self._space.root is not root:
                continue
            if not (idle and odds and ask and odds.of(ask.suspect) == 0):
                return ask
            idle = []

    def _in_rows(self, ask: Ask[Node] | None) -> Ask[Node] | None:
        if ask is None or not isinstance(ask.suspect.node, Run):
            return ask
        ask = whole_row_first(self._space, ask)
        return first_steps(self._space) or from_the_start(self._space, ask)

    def _odds(self, unlikely: Sequence[Suspect[Node]]) -> Odds[Node] | None:
        root = self._space.root
        is_counted = root is not None and self._census.count(root.node)
        return Odds(self._space, self._census, unlikely) if is_counted else None

    def _is_worth_asking(self, suspect: Suspect[Node]) -> bool:
        """Marks could lead down a long recursion one call at a time."""
        node, head = suspect.node, self._space.head.node
        is_recursion = self._traits.procedure(node) == self._traits.procedure(head)
        is_nearly_all = self._scale.weight(node) > _NEARLY_ALL * self._scale.weight(head)
        is_open = suspect.is_unknown and self._space.in_area(suspect)
        return is_open and not (is_recursion and is_nearly_all)

    def _halving(self, trail: Trail[Node], odds: Odds[Node] | None) -> Ask[Node] | None:
        left = [
            suspect for suspect in dict.fromkeys(trail.givers) if self._is_worth_asking(suspect)
        ]
        if not left:
            return None
        middle = (len(left) - 1) // 2
        if odds is None and not self._is_halving(left[middle], left):
            return None
        if odds is not None:
            middle = max(range(len(left)), key=lambda index: _evenness(odds.of(left[index])))
            if _evenness(odds.of(left[middle])) < _LEAST_EVEN_ON_TRAIL:
                return None
        return Ask(left[middle], Reason(Why.DIVIDES_CHAIN, middle, len(left) - middle))

    def _is_halving(self, giver: Suspect[Node], left: Sequence[Suspect[Node]]) -> bool:
        """Of many calls that handed a value on one after another, a yes clears only one."""
        within = sum(self._space.tree.encloses(giver.node, each.node) for each in left)
        return _MOST_GIVERS_FOR_ONE * within >= len(left)

    def _dividing(
        self, odds: Odds[Node] | None, relevance: Relevance[Node] | None
    ) -> Ask[Node] | None:
        if odds is None:
            return self._dividing_events(relevance)
        merits = self._merits(odds)
        if not merits:
            return None
        best, measured = 0.0, []
        for suspect in sorted(merits, key=merits.__getitem__, reverse=True)[:_MOST_MEASURED]:
            if merits[suspect] < _NEARLY_AS_GOOD * best:
                break
            is_needed = suspect.parent is self._space.head or isinstance(suspect.node, Run)
            if not (is_needed or self._traits.is_legible(suspect.node)):
                merits[suspect] *= _IF_ILLEGIBLE
            best = max(best, merits[suspect])
            measured.append(suspect)
        return self._smallest([s for s in measured if merits[s] >= _NEARLY_AS_GOOD * best])

    def _or_wide_parent(self, ask: Ask[Node] | None, odds: Odds[Node] | None) -> Ask[Node] | None:
        """If the best split is one of many small calls, their caller is the likely bug. That must
        be asked about anyway, and a mark on it spares most of them."""
        parent = ask and ask.suspect.parent
        if not (ask and parent and parent.is_unknown) or isinstance(parent.node, Run):
            return ask
        above, below = ask.reason.above, ask.reason.below
        chance = odds.of(ask.suspect) if odds else below / max(1, above + below)
        is_wide = sum(each.is_unknown for each in parent.below.values()) >= _MANY_CHILDREN
        is_poor = ask.reason.why is Why.DIVIDES_AREA and chance < _UNLIKELY
        return self._smallest([parent]) if is_wide and is_poor else ask

    def _dividing_events(self, relevance: Relevance[Node] | None) -> Ask[Node] | None:
        """Calls that only write something else come last, however long they ran."""
        head = self._space.head
        if relevance is not None and not relevance.is_aside(head.node):
            ask = divide_and_query(self._space, self._scale, relevance.is_aside)
            above = (ask.suspect, *ask.suspect.ancestors()) if ask else ()
            below_head = takewhile(lambda each: each is not self._space.head, above)
            if ask and not any(relevance.is_aside(each.node) for each in below_head):
                return ask
        return divide_and_query(self._space, self._scale)

    def _merits(self, odds: Odds[Node]) -> dict[Suspect[Node], float]:
        """Of the unknown suspects, down to those that are more likely right than wrong."""
        root = self._space.head
        merits = {}
        waiting, met = [root], {root.node}
        for suspect in waiting:
            for child in unmet(self._space.children(suspect), met):
                chance = odds.of(child)
                if child.is_unknown:
                    merits[child] = _evenness(chance) * (_CHILD_BONUS if suspect is root else 1)
                if chance > (0.5 if child.is_unknown else 0):
                    waiting.append(child)
        return merits

    def _smallest(self, rivals: Sequence[Suspect[Node]]) -> Ask[Node]:
        chosen = min(rivals, key=lambda suspect: self._traits.size(suspect.node))
        weights = Weights(self._scale)
        total, below = weights.of(self._space.head), weights.of(chosen)
        return Ask(chosen, Reason(Why.DIVIDES_AREA, total - below, below))


def _evenness(chance: float) -> float:
    """1 if yes and no are as likely, and 0 if the answer is certain."""
    return 2 * min(chance, 1 - chance)
