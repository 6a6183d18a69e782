"""Ways to choose the next question. Each gives None when it has none to offer."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Generic

from mdd.base.records import immutable
from mdd.search.halving import infer_wrong_part
from mdd.search.rows import Run
from mdd.search.steps import Ask, Reason, Why
from mdd.search.suspects import SearchSpace, Suspect, unmet
from mdd.search.tree import Node, Scale, Verdict
from mdd.search.weights import Weights

_NEGLIGIBLE_SHARE = 64
"""A gap that holds less than one part in this many of the suspect area is not looked into."""


def top_down(
    space: SearchSpace[Node], settle: Callable[[Node], Verdict | None] = lambda node: None
) -> Ask[Node] | None:
    """The first unknown suspect, breadth first; failing that, the one skipped longest ago.
    A row is gone through from its first step, and a run that was skipped gives way to its parts.

    `settle` may give a suspect any verdict but erroneous, and the walk then goes on past it.
    """
    head = space.head
    if head.is_unknown:
        return Ask(head, Reason(Why.TOP_DOWN))
    met: set[Node] = set()
    waiting = deque(unmet([head], met))
    skipped: list[Suspect[Node]] = []
    while waiting:
        suspect = waiting.popleft()
        is_run = isinstance(suspect.node, Run)
        if suspect.verdict is None and not is_run:
            skipped.append(suspect)
        children = space.children(suspect)
        if space.head is not head:
            infer_wrong_part(space)
            head = space.head
            waiting, skipped, met = deque([head]), [], {head.node}
            continue
        passed = []
        for child in unmet(children, met):
            if child.is_unknown:
                if (verdict := settle(child.node)) is None:
                    return Ask(child, Reason(Why.HALVES_LOOP if is_run else Why.TOP_DOWN))
                space.judge(child, verdict)
            if not child.is_cleared:
                passed.append(child)
        if is_run:
            waiting.extendleft(reversed(passed))
        else:
            waiting.extend(passed)
    if not skipped:
        return None
    return Ask(min(skipped, key=lambda suspect: suspect.skipped_at), Reason(Why.SKIPPED))


def divide_and_query(
    space: SearchSpace[Node], scale: Scale[Node], is_put_off: Callable[[Node], bool] | None = None
) -> Ask[Node] | None:
    while (root := space.root) is not None:
        ask = middleweight(space, root, Weights(scale, is_put_off))
        if space.root is root:
            return ask
        infer_wrong_part(space)
    return None


def middleweight(
    space: SearchSpace[Node], root: Suspect[Node], weights: Weights[Node]
) -> Ask[Node] | None:
    """Follow the heaviest child to the unknown suspect that is closest to half the root's weight.

    Only that path is expanded. The answer means nothing if the root has moved meanwhile.
    """
    total = weights.of(root)
    current = root
    previous: Suspect[Node] | None = None
    previous_weight = 0
    while space.root is root:
        change = _look_below(space, current, weights, total)
        total += change
        previous_weight += change
        heaviest = max(current.below.values(), key=weights.of, default=None)
        if heaviest is None or heaviest.is_cleared:
            break
        weight, target = weights.of(heaviest), total // 2
        if weight <= target and previous is not None:
            if heaviest.is_unknown and previous_weight - target >= target - weight:
                previous, previous_weight = heaviest, weight
            break
        if heaviest.is_unknown:
            previous, previous_weight = heaviest, weight
            if weight <= target:
                break
        current = heaviest
    if previous is None:
        return None
    return Ask(previous, Reason(Why.DIVIDES_AREA, total - previous_weight, previous_weight))


def _look_below(
    space: SearchSpace[Node], suspect: Suspect[Node], weights: Weights[Node], total: int
) -> int:
    """Expand the suspect, unless a leap misses no better question. Gives its gain in weight."""
    if suspect.is_expanded:
        return 0
    change = 0
    if (landmark := space.tree.landmark(suspect.node)) is not None:
        space.place(landmark, suspect, leap=True)
        change = weights.reweigh(suspect)
        far = max(suspect.below.values(), key=weights.of)
        gap = weights.of(suspect) - weights.of(far)
        if far.is_unknown and (weights.of(far) > total // 2 or gap < total // _NEGLIGIBLE_SHARE):
            return change
    space.children(suspect)
    return change + weights.reweigh(suspect)


@immutable
class Bisection(Generic[Node]):
    """The path of a binary search."""

    top: Suspect[Node]
    bottom: Suspect[Node]


def binary(space: SearchSpace[Node], bisection: Bisection[Node]) -> Ask[Node] | None:
    """The unknown suspect nearest the middle of what is left of the path."""
    while path := _suspect_path(space, bisection.bottom):
        left = [suspect for suspect in path if not suspect.is_cleared]
        if space.head is not bisection.top:
            del left[:1]
        middle = (len(left) - 1) // 2
        unknown = (index for index, suspect in enumerate(left) if suspect.is_unknown)
        index = min(unknown, key=lambda index: abs(index - middle), default=None)
        if index is not None:
            return Ask(left[index], Reason(Why.DIVIDES_PATH, index + 1, len(left) - index - 1))
        if not _close_gaps(space, path):
            break
    return None


def _suspect_path(space: SearchSpace[Node], bottom: Suspect[Node]) -> list[Suspect[Node]]:
    """From the head of the suspect area towards `bottom`, as far as the first cleared suspect."""
    path: list[Suspect[Node]] = []
    for suspect in (bottom, *bottom.ancestors()):
        if suspect.is_cleared:
            path.clear()
        path.append(suspect)
        if suspect is space.head:
            return path[::-1]
    return []


def _close_gaps(space: SearchSpace[Node], path: list[Suspect[Node]]) -> bool:
    gaps = [index for index, suspect in enumerate(path[:-1]) if not suspect.is_expanded]
    for index in gaps:
        space.place(path[index + 1].node, path[index], leap=False)
    return bool(gaps)
