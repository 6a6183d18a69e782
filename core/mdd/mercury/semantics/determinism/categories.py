"""The rules by which the determinisms of goals combine."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import IntEnum

from mdd.mercury.semantics.insts import Determinism


class Solutions(IntEnum):
    """The most solutions that a goal can have."""

    NONE = 0
    ONE = 1
    FIRST_OF_MANY = 2
    MANY = 3


_CATEGORIES = {
    (False, Solutions.NONE): Determinism.ERRONEOUS,
    (True, Solutions.NONE): Determinism.FAILURE,
    (False, Solutions.ONE): Determinism.DET,
    (True, Solutions.ONE): Determinism.SEMIDET,
    (False, Solutions.FIRST_OF_MANY): Determinism.CC_MULTI,
    (True, Solutions.FIRST_OF_MANY): Determinism.CC_NONDET,
    (False, Solutions.MANY): Determinism.MULTI,
    (True, Solutions.MANY): Determinism.NONDET,
}
_SOLUTIONS = {determinism: most for (_, most), determinism in _CATEGORIES.items()}


def category(can_fail: bool, most: Solutions) -> Determinism:
    return _CATEGORIES[can_fail, most]


def solutions(determinism: Determinism) -> Solutions:
    return _SOLUTIONS[determinism]


def is_committed_choice(determinism: Determinism) -> bool:
    return solutions(determinism) is Solutions.FIRST_OF_MANY


def is_within(actual: Determinism, allowed: Determinism) -> bool:
    return actual.can_fail <= allowed.can_fail and solutions(actual) <= solutions(allowed)


def at_most(determinism: Determinism, most: Solutions) -> Determinism:
    return category(determinism.can_fail, min(solutions(determinism), most))


def of_conjunction(parts: Iterable[Determinism]) -> Determinism:
    can_fail, most = False, Solutions.ONE
    for part in parts:
        if part is Determinism.DET:
            continue
        can_fail |= part.can_fail
        if not part.can_succeed:
            return category(can_fail, Solutions.NONE)
        most = max(most, solutions(part))
    return category(can_fail, most)


def of_disjunction(parts: Sequence[Determinism]) -> Determinism:
    succeeding = [solutions(part) for part in parts if part.can_succeed]
    most = Solutions.MANY if len(succeeding) > 1 else max(succeeding, default=Solutions.NONE)
    return category(all(part.can_fail for part in parts), most)


def of_alternatives(parts: Sequence[Determinism]) -> Determinism:
    """The determinism of a goal that runs exactly one of these."""
    return category(
        any(part.can_fail for part in parts), max(map(solutions, parts), default=Solutions.NONE)
    )


def of_negation(inner: Determinism) -> Determinism:
    if inner.can_fail:
        return Determinism.SEMIDET if inner.can_succeed else Determinism.DET
    return Determinism.FAILURE if inner.can_succeed else Determinism.ERRONEOUS


def of_if_then_else(
    condition: Determinism, then: Determinism, otherwise: Determinism
) -> Determinism:
    taken = of_conjunction([category(False, solutions(condition)), then])
    return of_alternatives([taken, otherwise]) if condition.can_fail else taken
