"""An output drawn as its few changes, which a terminal tells in words that cannot be clicked.

world(total: 4662, prices: map(777 -> 1555, ... 899 unchanged), ... 21 unchanged)
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from mdd.terms.complete.sheet import is_wide, with_gaps
from mdd.terms.differences import Pairing
from mdd.terms.focus import HIDDEN, hidden_as
from mdd.terms.layout import Node, gap, operand
from mdd.terms.pieces.placing import GONE, UNCHANGED
from mdd.terms.selection import DEEPEST, TINY, Selector, Slot
from mdd.terms.term import Kind, MapEntry, Part, Term, size_up_to

_ROOM_OF_A_CHANGE = 40

Trail = Sequence[Pairing]
"""From a part of the term in hand down to a change. It is empty if the term is itself new."""


def drawn_as_changes(term: Term, trails: Sequence[Trail], hidden: Collection[str]) -> Node:
    if trails and not trails[0]:
        return _whole(term, hidden)
    changed, gone = {}, []
    for _, group in groupby(trails, key=lambda trail: id(trail[0])):
        alike = list(group)
        match alike[0][0]:
            case Pairing(new=Part() as part):
                changed[part.place] = _changed(term, part, [each[1:] for each in alike], hidden)
            case Pairing(old=Part() as part):
                gone.append(replace(_whole(part.term, hidden), label=GONE))
    changed = dict(sorted(changed.items()))
    if isinstance(term, MapEntry):
        return Node("", [_whole(term.key.term, hidden), changed[1]], separator=" ->")
    if term.kind is Kind.TERM:
        return replace(_compound(term, changed, hidden), term=term)
    node = with_gaps(term, changed, UNCHANGED)
    return replace(node, items=[*gone, *node.items], term=term)


def _changed(whole: Term, part: Part, trails: Sequence[Trail], hidden: Collection[str]) -> Node:
    field = whole.field_name(part.place) if whole.kind is Kind.TERM else None
    is_hidden = hidden_as(part.term, field, hidden)
    return Node(HIDDEN) if is_hidden else drawn_as_changes(part.term, trails, hidden)


def _whole(term: Term, hidden: Collection[str], field: str | None = None) -> Node:
    if isinstance(term, MapEntry):
        return Node("", [_whole(each, hidden) for each in term.arguments], separator=" ->")
    return Selector(hidden).argument(Slot(term, field=field), DEEPEST, _ROOM_OF_A_CHANGE)


def _compound(term: Term, changed: dict[int, Node], hidden: Collection[str]) -> Node:
    """Of many fields only those that changed are drawn, and of a few the tiny ones too."""
    drops_the_rest = is_wide(term) or not changed
    items = []
    for place, part in enumerate(term.arguments):
        field = term.field_name(place)
        if place in changed:
            node = changed[place]
        elif drops_the_rest:
            continue
        elif size_up_to(part, TINY + 1) <= TINY:
            node = _whole(part, hidden, field)
        else:
            node = Node(UNCHANGED, is_gap=True, term=part)
        items.append(replace(node, label=f"{field}: " if field else ""))
    if left := term.count - len(items):
        items.append(gap(left, UNCHANGED))
    elif term.is_infix:
        return Node("", [*map(operand, items)], separator=f" {term.functor}")
    opening, closing = term.brackets
    return Node(opening, items, closing)
