"""About how many questions are left.

Each strategy's curve gives the mean number of questions that were still to come, against the
events still suspect, in hunts for planted faults. Where the tree shows more than its weight, as in
a loop that is being halved, that is used instead. No guess at the next answer goes into it.
"""

from __future__ import annotations

from math import ceil, log2
from typing import Generic

from mdd.search.halving import FIRST_STEPS
from mdd.search.journal import Journal
from mdd.search.rows import Run
from mdd.search.steps import Ask, Strategy, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Node, Scale, Traits
from mdd.search.weights import Weights

_ONE_BY_ONE = (Strategy.TOP_DOWN, Strategy.TRACK)
_AFTER_A_MARK = (Why.ORIGIN, Why.NEAREST_TO_ORIGIN, Why.DIVIDES_CHANGES)
_WITHIN_A_STEP = 3
_MOST_EVENTS_OF_A_LEAF = 16


class Estimate(Generic[Node]):
    """It rises only when the strategy changes, or when it has proved well short."""

    def __init__(
        self, space: SearchSpace[Node], scale: Scale[Node], traits: Traits[Node], journal: Journal
    ) -> None:
        self._space = space
        self._scale = scale
        self._traits = traits
        self._journal = journal
        self._said: dict[Strategy, int] = {}

    def at(self, ask: Ask[Node], strategy: Strategy) -> int:
        """This question is one of them. A search that follows a mark is as quick as `auto`."""
        asked, weights = ask.suspect, Weights(self._scale)
        pace = Strategy.AUTO if ask.reason.why in _AFTER_A_MARK else strategy
        least = 1 if self._is_last(asked, weights) else 2
        fresh = round(self._afresh(asked, pace, weights))
        if ask.reason.why is Why.DIVIDES_CHANGES:
            fresh = min(fresh, ceil(log2(ask.reason.above + ask.reason.below)) + _WITHIN_A_STEP)
        said = self._said.get(strategy, fresh)
        left = max(least, said if said < fresh <= said + max(2, said // 3) else fresh)
        self._journal.assign(self, _said={strategy: left})
        return left

    def _afresh(self, asked: Suspect[Node], strategy: Strategy, weights: Weights[Node]) -> float:
        head = self._space.head
        events = weights.of(head)
        if run := _run_holding_most(head, weights):
            steps = _steps_left(run)
            halvings = ceil(log2(steps)) + (run is not head)
            if strategy is Strategy.AUTO and isinstance(run.node, Run) and run.node.is_whole:
                halvings += sum(run.calls - steps < most < steps // 4 for most in FIRST_STEPS)
            return halvings + max(1, _on_average(weights.of(run) // steps, strategy))
        siblings = sum(child.verdict is None for child in head.below.values())
        left = max(_on_average(events, strategy), (siblings + 1) / 2)
        is_recursion = self._traits.procedure(asked.node) == self._traits.procedure(head.node)
        if strategy in _ONE_BY_ONE and is_recursion and asked.parent is head:
            level = max(1, self._scale.weight(head.node) - self._scale.weight(asked.node))
            return max(left, len(head.below) * weights.of(asked) / level / 2)
        return left

    def _is_last(self, asked: Suspect[Node], weights: Weights[Node]) -> bool:
        root = self._space.root
        if root is None or weights.of(asked) > _MOST_EVENTS_OF_A_LEAF:
            return False
        is_alone = all(child is asked or child.is_cleared for child in root.below.values())
        return is_alone and not self._space.tree.children(asked.node)


def _on_average(events: int, strategy: Strategy) -> float:
    doublings = log2(max(events, 1))
    if strategy in _ONE_BY_ONE:
        return doublings**2 / 7
    return 0.9 * doublings - 1.6 if strategy is Strategy.AUTO else 1.25 * doublings - 2.4


def _run_holding_most(head: Suspect[Node], weights: Weights[Node]) -> Suspect[Node] | None:
    runs = (each for each in (head, *head.below.values()) if isinstance(each.node, Run))
    return next((run for run in runs if 2 * weights.of(run) > weights.of(head)), None)


def _steps_left(run: Suspect[Node]) -> int:
    steps, waiting = 0, [run]
    for suspect in waiting:
        if isinstance(suspect.node, Run) and suspect.is_expanded:
            waiting += (part for part in suspect.below.values() if not part.is_cleared)
        else:
            steps += suspect.calls
    return max(steps, 1)
