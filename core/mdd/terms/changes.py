"""How an output differs from the input that it is a new version of, in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice, pairwise

from mdd.terms.browsing import spelt_step
from mdd.terms.differences import Difference, differences
from mdd.terms.selection import DEEPEST, Selector, Slot, budgeted
from mdd.terms.term import MapEntry, Term, size_up_to

_ROOM_OF_A_CHANGE = 20
_WORTH_COMPARING = 16
_MOST_CHANGES = 8
_LONGEST_TRAIL = 50


def changes_told(number: int, source: int, changes: Sequence[str]) -> list[str]:
    heading = f"Argument {number} is the same as {source}{', but for:' if changes else '.'}"
    return [heading, *(f"  {number}{each}" for each in changes)]


def are_brief(changes: Sequence[str], width: int) -> bool:
    """Whether each is whole on one line."""
    return all(len(change) + 4 <= width and "..." not in change for change in changes)


def is_large(term: Term) -> bool:
    return size_up_to(term, _WORTH_COMPARING) == _WORTH_COMPARING


def changes_in_words(new: Term, old: Term) -> list[str] | None:
    """Such as `/2 is 5, and was 4`. None if the new value is small enough to be read whole."""
    changes = _few_changes(new, old) if is_large(new) else None
    return None if changes is None else [*map(_in_words, changes)]


def _few_changes(new: Term, old: Term) -> list[Difference] | None:
    """None if they are many or slow to find, or if the two have nothing in common."""
    try:
        found = list(islice(differences(new, old, budgeted()), _MOST_CHANGES + 1))
    except TimeoutError:
        return None
    is_brief = all(1 < len(each.trail) <= _LONGEST_TRAIL for each in found)
    return found if is_brief and len(found) <= _MOST_CHANGES else None


def _in_words(change: Difference) -> str:
    parts = [part for pairing in change.trail if (part := pairing.new or pairing.old)]
    steps = (below for above, below in pairwise(parts) if not isinstance(above.term, MapEntry))
    place = "".join(map(spelt_step, steps))
    old, new = (each and _in_brief(_without_key(each)) for each in (change.old, change.new))
    if old and new:
        return f"{place} is {new}, and was {old}"
    return f"{place} is new: {new}" if new else f"{place} is gone: {old}"


def _without_key(term: Term) -> Term:
    return term.value.term if isinstance(term, MapEntry) else term


def _in_brief(term: Term) -> str:
    return Selector().whole(Slot(term), DEEPEST, _ROOM_OF_A_CHANGE).text(has_labels=False)
