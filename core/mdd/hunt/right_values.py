"""Right values as a saved answer holds them, so that a later fix can be held to them.

docs/answers.md has their format.
"""

from __future__ import annotations

from itertools import islice

from mdd.hunt.dialogue import Claim
from mdd.hunt.goals import MissedSolution
from mdd.hunt.marks import Mark, Part
from mdd.terms.browsing import spelt_path
from mdd.terms.term import size_up_to

_LARGEST = 10_000


def saved_mark(mark: Mark, claim: Claim) -> dict[str, object] | None:
    """None if it has no right value, or one too large to write."""
    value = mark.should_be
    if value is None or size_up_to(value, _LARGEST) + len(mark.path) >= _LARGEST:
        return None
    if mark.part is Part.EXCEPTION and claim.exception is not None:
        place: dict[str, object] = {"exception": True}
        return place | {"path": spelt_path(claim.exception, mark.path), "value": value.written()}
    if mark.part is Part.AFTER and (after := (cell := claim.cells[mark.argument - 1]).after):
        return {"cell": cell.name, "path": spelt_path(after, mark.path), "value": value.written()}
    root, place = claim.atom, {}
    if mark.part is Part.ACTION:
        root = claim.actions[mark.action]
        earlier = sum(each.name == root.name for each in islice(claim.actions, mark.action))
        place = {"action": root.name, "occurrence": earlier}
    elif mark.part is not Part.ATOM:
        return None
    return place | {"path": spelt_path(root, [mark.argument, *mark.path]), "value": value.written()}


def saved_solution(missed: MissedSolution) -> dict[str, object] | None:
    if size_up_to(missed.atom, _LARGEST) == _LARGEST:
        return None
    return {"solution": [each.written() for each in missed.atom.arguments]}


def is_about_the_same(one: object, other: object) -> bool:
    """Whether one right value takes the place of the other."""
    if isinstance(one, dict) and isinstance(other, dict) and "solution" not in one:
        place = one.keys() - {"value", "output"}
        return one.keys() == other.keys() and all(one[key] == other[key] for key in place)
    return one == other
