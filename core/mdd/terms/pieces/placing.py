"""Finding which subterm each node of a drawing shows.

A node has its value but not its place, and one value may be in many. So the drawing and the term
are gone down together: a field is found by its name, an element by counting, and an entry by its
key. A node that does not agree with the part so found is given no place, rather than a wrong one.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from mdd.terms.layout import Node
from mdd.terms.paths import Path, RepeatedStep, joined
from mdd.terms.pieces.piece import FoldedParts, Piece, Subterm
from mdd.terms.term import Kind, MapEntry, Part, Term
from mdd.terms.tracked import OPENING

GONE = "gone: "
"""The label of an element that an output has lost."""

UNCHANGED = "unchanged"

_SIZE_OF_GAP = re.compile(r"\.\.\. ([\d,]+) ")
_PAGE = 32


class Placer:
    """`likely_parts` spares a search through all of a large map or set. `changes` has the path of
    each new part, with any that it replaces."""

    def __init__(
        self,
        likely_parts: Callable[[Term], Iterable[Part]] = lambda _: (),
        tracked: Path | None = None,
        changes: Mapping[Path, Term | None] | None = None,
    ) -> None:
        self._likely_parts = likely_parts
        self._tracked = tracked
        self._changes = changes or {}

    def placed(self, node: Node, at: Subterm) -> Piece:
        node, term = _unwrapped(node), at.term
        if not _draws(node, term):
            return _unplaced(node)
        piece = replace(_unplaced(replace(node, items=())), items=self._items(node, at))
        if isinstance(term, MapEntry):
            return piece
        if node.is_gap:
            piece = replace(piece, fold=at)
            if node.term is None or node.opening == UNCHANGED:
                return piece
        return replace(
            piece,
            subterm=at,
            is_tracked=term.is_subterm and at.path == self._tracked,
            is_new=term.is_subterm and at.path in self._changes,
            old=self._changes.get(at.path) if term.is_subterm else None,
        )

    def _items(self, node: Node, whole: Subterm) -> list[Piece]:
        parts, pieces, place = _Parts(whole.term), [], 0
        shown: set[int] = set()
        gaps: dict[int, range] = {}
        for item in map(_unwrapped, node.items):
            if item.label == GONE:
                pieces.append(Piece(item.text(has_labels=False), is_gone=True))
            elif item.is_gap and item.term is None and not item.label:
                end = place + _size_of_gap(item, node, whole.term, place)
                gaps[len(pieces)], place = range(place, end), end
                pieces.append(_unplaced(item))
            elif whole.term.is_linked and item.term is None and item.separator == " |":
                pieces.append(self._last_and_tail(item, whole, place))
            elif (part := self._part_for(item, parts, place, shown)) is None:
                pieces.append(_unplaced(item))
                place += 1
            else:
                pieces.append(self._with_news(item, whole.within(part)))
                shown.add(part.place)
                place = part.place + 1
        has_all_the_rest = len(gaps) == 1 and whole.term.kind in (Kind.TERM, Kind.MAP, Kind.SET)
        for index, places in gaps.items():
            places = range(whole.term.count) if has_all_the_rest else places
            fold = FoldedParts(whole, places, frozenset(shown))
            pieces[index] = replace(pieces[index], fold=fold)
        return pieces

    def _with_news(self, item: Node, at: Subterm) -> Piece:
        """The value of a new entry is new with its key."""
        piece = self.placed(item, at)
        if isinstance(at.term, MapEntry) and len(piece.items) == 2:
            value = piece.items[1]
            if value.is_new and value.old is None:
                return replace(
                    piece, items=[piece.items[0], replace(value, is_new=False)], is_new=True
                )
        return piece

    def _last_and_tail(self, item: Node, whole: Subterm, place: int) -> Piece:
        cell = whole.term
        for _ in range(place):
            cell = cell.arguments[1]
        to_cell = joined(whole.path, [RepeatedStep(2, place)])
        ends = [
            self.placed(node, Subterm(part.term, joined(to_cell, part.path)))
            for node, part in zip(item.items, cell.held.parts(), strict=True)
        ]
        return Piece("", ends, separator=item.separator)

    def _part_for(self, item: Node, parts: _Parts, place: int, shown: set[int]) -> Part | None:
        whole = parts.whole
        if whole.kind is Kind.TERM and item.label:
            return next((each for each in whole.parts() if f"{each.label}: " == item.label), None)
        if whole.kind not in (Kind.MAP, Kind.SET) or not _has_a_term(item):
            return parts.at(place)
        near = filter(None, map(parts.at, range(place, place + _PAGE)))
        candidates = chain(near, self._likely_parts(whole), whole.parts())
        return next((p for p in candidates if p.place not in shown and _draws(item, p.term)), None)


class _Parts:
    """Those of one term, by place. To find one may take as long as to go through all before it."""

    def __init__(self, whole: Term) -> None:
        self.whole = whole
        self._start = 0
        self._page: Sequence[Part] = ()

    def at(self, place: int) -> Part | None:
        if not 0 <= place - self._start < len(self._page):
            if place >= self.whole.count:
                return None
            self._start, self._page = place, self.whole.page(place, 2 * _PAGE)
        return self._page[place - self._start]


def _unwrapped(node: Node) -> Node:
    """Without the signs that a terminal puts round a tracked value."""
    is_wrapped = node.opening == OPENING and node.term is None
    return replace(node.items[0], label=node.label) if is_wrapped else node


def _unplaced(node: Node) -> Piece:
    items = [_unplaced(_unwrapped(item)) for item in node.items]
    return Piece(node.opening, items, node.closing, node.separator, node.label)


def _has_a_term(node: Node) -> bool:
    """A hidden value has none, and an entry has those of its key and its value."""
    return node.term is not None or any(_unwrapped(end).term is not None for end in node.items)


def _draws(node: Node, term: Term) -> bool:
    if isinstance(term, MapEntry):
        return all(map(_draws, map(_unwrapped, node.items), term.arguments))
    return node.term is None or node.term.identity == term.identity or node.term.is_same(term)


def _size_of_gap(gap: Node, around: Node, whole: Term, place: int) -> int:
    """One without a number is a single argument if each has a node, and otherwise all the rest."""
    if number := _SIZE_OF_GAP.match(gap.opening):
        return int(number[1].replace(",", ""))
    has_each = whole.kind in (Kind.TERM, Kind.ENTRY) and len(around.items) == whole.count
    return 1 if has_each else whole.count - place
