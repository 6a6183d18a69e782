"""An input, as far as the call read it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from mdd.terms.complete.sheet import Sheet, as_text, is_wide, with_gaps, with_tail
from mdd.terms.focus import Reading
from mdd.terms.layout import MORE, Node, gap
from mdd.terms.selection import SMALL, dropped_fields
from mdd.terms.term import Kind, Part, Term, size_up_to

_SHORT_TEXT = 60
_LARGEST_KEY = 25
_CHARACTERS_BESIDE = 12


class Inputs:
    """An unread part of up to `spare` functors is shown whole. `passed_on` has the identities of
    parts that must be shown, folded or not, because an output has them."""

    def __init__(
        self, sheet: Sheet, reading: Reading, spare: int, passed_on: set[Hashable]
    ) -> None:
        self._sheet = sheet
        self._reading = reading
        self._spare = spare
        self._passed_on = passed_on
        self._in_inputs: dict[Hashable, Term] = {}
        self._drawn: dict[Hashable, Node] = {}

    def __contains__(self, term: Term) -> bool:
        """Whether the call had it within reach: it is drawn, or is a part of what was read."""
        return term.identity in self._in_inputs

    def passed_on(self, term: Term, depth: int) -> Node:
        self._passed_on.add(term.identity)
        return self.drawn(term, depth)

    def drawn(self, term: Term, depth: int) -> Node:
        if term.kind in (Kind.LEAF, Kind.BLANK):
            self._sheet.spend(depth)
            return Node(term.label, term=term)
        if term.identity not in self._drawn:
            self._sheet.spend(depth)
            self._in_inputs[term.identity] = term
            self._drawn[term.identity] = replace(self._new_input(term, depth), term=term)
        return self._drawn[term.identity]

    def _new_input(self, term: Term, depth: int) -> Node:
        def draw(part: Term, place: int = 0) -> Node:
            return self.drawn(part, depth + 1)

        if term.kind in (Kind.STRING, Kind.TEXT):
            return self._text_read(term)
        has_many_fields = is_wide(term)
        is_small = size_up_to(term, self._spare + 1) <= (
            self._spare // 4 if has_many_fields else self._spare
        )
        if term.is_linked:
            return self._list_read(term, draw, is_small=is_small)
        read = term.parts() if is_small else self._reading.parts_read(term)
        if term.kind is not Kind.TERM:
            return self._collection(term, read, draw)
        places = {part.place for part in read}
        if not places:
            opening, closing = term.brackets
            return self._sheet.folded(Node(opening, [MORE], closing))
        unread = []
        for place, field in enumerate(term.arguments if has_many_fields else ()):
            self._in_inputs.setdefault(field.identity, field)
            unread += [place] * (place not in places and field.identity not in self._passed_on)
        if len(unread) < 2:
            return self._sheet.compound(term, depth, draw)
        names = [term.field_name(place) or "" for place in unread]
        rest = self._sheet.folded(dropped_fields(names) if depth == 1 else gap(len(names)))
        return self._sheet.compound(term, depth, draw, unread, rest)

    def _text_read(self, term: Term) -> Node:
        most, cell = _SHORT_TEXT + self._spare, term
        if term.is_linked:
            while cell.arguments and any(self._reading.parts_read(cell)):
                self._sheet.spend(0)
                most, cell = most + 1, cell.arguments[1]
                self._in_inputs[cell.identity] = cell
        read = range(0) if term.is_linked else self._reading.characters_read(term)
        if read is None or len(text := term.characters(most + 1) or "") <= most:
            return self._sheet.text(term)
        if read:
            return self._excerpt(term, read)
        return self._sheet.folded(Node(as_text(term, f"{text[:most]}..."), is_gap=True))

    def _excerpt(self, term: Term, read: range) -> Node:
        """Such as `"...int_to..." from offset 550 of 2,303`. The call may have read that length."""
        start, stop = max(0, read.start - _CHARACTERS_BESIDE), read.stop + _CHARACTERS_BESIDE
        text = term.characters(sys.maxsize) or ""
        part = f"{'...' * bool(start)}{text[start:stop]}{'...' * (len(text) > stop)}"
        shown = f"{as_text(term, part)} from offset {start} of {len(text):,}"
        return self._sheet.folded(Node(shown, is_gap=True))

    def _list_read(self, term: Term, draw: Callable[[Term], Node], *, is_small: bool) -> Node:
        """The first element is shown even if it was not read, since it tells what the list is."""
        items: list[Node] = []
        while term.arguments:
            self._in_inputs[term.identity] = term
            if items and (term.identity in self._passed_on or term.identity in self._drawn):
                return with_tail(items, draw(term))
            is_wanted = is_small or (not items and self._spare >= SMALL)
            if not (is_wanted or any(self._reading.parts_read(term))):
                items.append(self._sheet.folded(gap(term.count) if items else MORE))
                break
            element, term = term.arguments
            self._sheet.spend(0)
            items.append(self._sheet.if_hidden(element, None) or draw(element))
        return Node("[", items, "]")

    def _collection(self, term: Term, read: Iterable[Part], draw: Callable[[Term], Node]) -> Node:
        drawn = {part.place: self._sheet.element(part.term, self._key, draw) for part in read}
        self._sheet.has_folded |= len(drawn) < term.count
        return with_gaps(term, drawn, "more")

    def _key(self, term: Term) -> Node:
        """An entry is known by all of its key, though the call compared only a copy."""
        return Inputs(self._sheet, self._reading, _LARGEST_KEY, self._passed_on).drawn(term, 2)
