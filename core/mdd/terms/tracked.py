"""A large value, opened along the path to a part that has been tracked through it.

    core(funcs: map(45 -> function(body: call(«func_id(4)», [10, 9]), ... 9 more), ... 45 more))

What is beside the path has the more room, the nearer it is to that part.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mdd.terms.layout import Node, brackets_of, gap, operand
from mdd.terms.paths import spelt_out
from mdd.terms.selection import DEEPEST, FEWEST_FIELDS_TO_DROP, Selector, Slot
from mdd.terms.term import Kind, MapEntry, Part, Term

OPENING, CLOSING = "«", "»"

_MOST_PARTS_SEARCHED = 2000
_ROOM_OF_A_NEIGHBOUR = 20
_NEAR = 3
"""So many levels above the part, what is beside it has half of the room."""


class TrackedValue:
    def __init__(self, selector: Selector, term: Term, path: Sequence[int]) -> None:
        self._selector = selector
        self._wholes: list[tuple[Term, Part]] = []
        """Each term on the way down, with the part of it that the way goes through."""
        left = list(path)
        while left and (part := _part_on(term, left)) is not None:
            self._wholes.append((term, part))
            term, left = part.term, left[len(spelt_out(part.path)) :]
        self._part = term
        self.is_found = not left

    def drawn(self, room: int, *, is_input: bool) -> Node:
        def beside(term: Term, share: int) -> Node:
            if isinstance(term, MapEntry):
                return _enclosed(term, [beside(each, share) for each in term.arguments])
            return self._selector.argument(Slot(term), DEEPEST, max(1, share), is_input=is_input)

        node = Node(OPENING, [beside(self._part, room + 1)], CLOSING)
        for level, (whole, part) in enumerate(reversed(self._wholes)):
            share = room * _NEAR // (_NEAR + level)
            is_record = whole.kind in (Kind.TERM, Kind.ENTRY)
            is_narrow = whole.count < FEWEST_FIELDS_TO_DROP
            reach = whole.count if is_narrow else 0 if is_record else share // _ROOM_OF_A_NEIGHBOUR
            if not (is_narrow or is_record):
                share = min(share, _ROOM_OF_A_NEIGHBOUR)
            first = max(0, part.place - reach)
            items = [
                node if each.place == part.place else beside(each.term, share)
                for each in whole.page(first, part.place + reach + 1 - first)
            ]
            items = items if is_narrow else _with_gaps(whole, first, items)
            node = _enclosed(whole, items)
        return node


def _part_on(whole: Term, path: Sequence[int]) -> Part | None:
    """None if the path leads to no part as shown, as to the tail of a list."""
    for part in islice(whole.parts(), _MOST_PARTS_SEARCHED):
        steps = spelt_out(part.path)
        if path[: len(steps)] != steps:
            continue
        if part.term.is_subterm and steps:
            return part
        if not part.term.is_subterm and _part_on(part.term, path[len(steps) :]):
            return part
    return None


def _with_gaps(whole: Term, first: int, items: Sequence[Node]) -> list[Node]:
    """For the parts that are left out: on each side of the others, if their order matters."""
    field = whole.field_name(first) if whole.kind is Kind.TERM else None
    before = 0 if field or whole.kind in (Kind.MAP, Kind.SET) else first
    after = whole.count - len(items) - before
    named = [replace(item, label=f"{field}: ") if field else item for item in items]
    return [*[gap(before)] * bool(before), *named, *[gap(after)] * bool(after)]


def _enclosed(whole: Term, items: Sequence[Node]) -> Node:
    if isinstance(whole, MapEntry):
        return Node("", items, separator=" ->")
    if whole.is_infix:
        return Node("", [*map(operand, items)], separator=f" {whole.functor}", term=whole)
    opening, closing = brackets_of(whole)
    return Node(opening, items, closing, term=whole)
