"""The `auto` search: to the origin of a mark, back along its trail by halves, and otherwise by
dividing the suspect area, with the smaller atom where two splits are nearly as good."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic

from mdd.declarative.search.steps import Ask, Reason, Why
from mdd.declarative.search.strategies import divide_and_query
from mdd.declarative.search.suspects import SearchSpace, Suspect
from mdd.declarative.search.tracking import Trail
from mdd.declarative.search.tree import Node, Scale
from mdd.declarative.search.weights import Weights

_NEARLY_EQUAL = 0.1
"""A split may be further from even than the best by this share of the suspect area."""


class AutoSearch(Generic[Node]):
    """`size` says how much there is to read in a node's question."""

    def __init__(
        self, space: SearchSpace[Node], scale: Scale[Node], size: Callable[[Node], int]
    ) -> None:
        self._space = space
        self._scale = scale
        self._size = size

    def choose(self, trail: Trail[Node] | None) -> Ask[Node] | None:
        return (trail and self._on_trail(trail)) or self._dividing()

    def _on_trail(self, trail: Trail[Node]) -> Ask[Node] | None:
        if trail.origin is not None and self._is_open(trail.origin):
            return Ask(trail.origin, Reason(Why.ORIGIN))
        left = [suspect for suspect in dict.fromkeys(trail.givers) if self._is_open(suspect)]
        if not left:
            return None
        middle = len(left) // 2
        return Ask(left[middle], Reason(Why.DIVIDES_CHAIN, middle, len(left) - middle))

    def _is_open(self, suspect: Suspect[Node]) -> bool:
        return suspect.is_unknown and self._space.in_area(suspect)

    def _dividing(self) -> Ask[Node] | None:
        best = divide_and_query(self._space, self._scale)
        if best is None:
            return None
        weights, total = Weights(self._scale), best.reason.above + best.reason.below
        slack = abs(best.reason.below - total / 2) + _NEARLY_EQUAL * total
        rivals = self._heavier_than(total / 2 - slack, weights)
        near = [s for s in rivals if s.is_unknown and weights.of(s) <= total / 2 + slack]
        chosen = min([best.suspect, *near[-_MOST_MEASURED:]], key=lambda s: self._size(s.node))
        below = weights.of(chosen)
        return Ask(chosen, Reason(Why.DIVIDES_AREA, total - below, below))

    def _heavier_than(self, least: float, weights: Weights[Node]) -> Iterator[Suspect[Node]]:
        waiting = [self._space.head]
        for suspect in waiting:
            yield suspect
            waiting += (s for s in suspect.below.values() if weights.of(s) >= max(least, 1))


_MOST_MEASURED = 16
