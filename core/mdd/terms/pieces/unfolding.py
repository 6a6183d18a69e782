"""Opening a fold, a few lines at a time."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from mdd.terms.complete.sheet import as_text
from mdd.terms.layout import Node, gap
from mdd.terms.pieces.piece import Fold, FoldedParts, Piece, Subterm
from mdd.terms.pieces.placing import Placer
from mdd.terms.selection import DEEPEST, Selector, Slot
from mdd.terms.term import Kind, MapEntry

_ROOM = 100
"""In functors."""
_LEAST_ROOM_OF_A_PART = 12
_LONGEST_TEXT = 20_000


def unfolded(fold: Fold, hidden: Collection[str]) -> list[Piece]:
    """What takes its place. The last is another fold if there is more."""
    if isinstance(fold, Subterm):
        return [Placer().placed(_text(fold) or _drawn(fold, _ROOM, hidden), fold)]
    whole, places = fold.whole, fold.places
    left = len(places) - sum(place in places for place in fold.shown)
    pieces: list[Piece] = []
    room, share = _ROOM, max(_LEAST_ROOM_OF_A_PART, _ROOM // max(1, left))
    for part in islice(whole.term.parts(places.start), len(places)):
        if part.place in fold.shown:
            continue
        if room <= 0:
            rest = FoldedParts(whole, range(part.place, places.stop), fold.shown)
            return [*pieces, Piece(gap(left - len(pieces)).opening, fold=rest)]
        at = whole.within(part)
        node = _drawn(at, share, hidden)
        pieces.append(Placer().placed(node, at))
        room -= node.size
    return pieces


def _drawn(at: Subterm, room: int, hidden: Collection[str]) -> Node:
    if isinstance(at.term, MapEntry):
        ends = [_drawn(Subterm(each), room, hidden) for each in at.term.arguments]
        return Node("", ends, separator=" ->")
    node = Selector(hidden).argument(Slot(at.term, field=at.field), DEEPEST, room)
    return replace(node, label=_label(at))


def _label(at: Subterm) -> str:
    return f"{at.field}: " if at.field else ""


def _text(at: Subterm) -> Node | None:
    """It is not folded again, however long it is."""
    if at.term.kind is Kind.LEAF:
        return Node(at.term.label, label=_label(at), term=at.term)
    if (text := at.term.characters(_LONGEST_TEXT + 1)) is None:
        return None
    shown = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}..."
    return Node(as_text(at.term, shown), label=_label(at), term=at.term)
