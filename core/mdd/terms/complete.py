"""A long call with nothing left out that it read or made, if that fits.

What it did not read is folded, unless that is small and there is room. What it passed from an input
to an output is named in both. An output that is a new version of a large input shows the changes.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from mdd.terms.calls import CallTerm
from mdd.terms.changes import are_brief, changes_in_words, changes_told, is_large
from mdd.terms.differences import Pairing, paired_parts
from mdd.terms.focus import HIDDEN, Focus, Reading, hidden_as, hiding_lines
from mdd.terms.layout import MORE, Drawing, Layout, Node, brackets_of, gap, height_of, operand
from mdd.terms.naming import with_names
from mdd.terms.selection import FEWEST_FIELDS_TO_DROP, SMALL, TINY, budgeted, dropped_fields
from mdd.terms.term import Kind, MapEntry, Part, Term, size_up_to

_SPARE_ROOMS = (2, TINY, SMALL, 25, 60)
"""An unread part of up to so many functors is shown whole, in ever more generous drawings."""
_COLUMNS_OF_A_FUNCTOR = 4
_SHORT_TEXT = 60
_FEW_ELEMENTS = 8
_DEEPEST_NEW_VERSION = 3
_UNREAD = "The call did not read what is folded."


class _TooLarge(Exception):
    pass


def complete_drawing(
    call: CallTerm,
    focus: Focus,
    hidden: Collection[str],
    depth: int,
    size: int,
    width: int,
    lines: int,
) -> Drawing | None:
    """No unread part of over `size` functors is shown."""
    if (reading := focus.reading) is None:
        return None
    layout, best = Layout(width, is_dense=True), None
    told = _told_in_words(call, width)
    for spare in sorted({min(each, size) for each in (*_SPARE_ROOMS, size)}):
        room, passed_on = lines * width // _COLUMNS_OF_A_FUNCTOR, set[Hashable]()
        try:
            # The first drawing finds what is passed on, which the second shows in the inputs.
            for _ in range(2):
                drawer = _Drawer(call, reading, hidden, depth, spare, room, passed_on)
                nodes = with_names(drawer.arguments(told))
        except (_TooLarge, TimeoutError):
            break
        notes = [*(line for each in told.values() for line in each), *drawer.notes]
        drawn = [*layout.call_lines(call, nodes), *notes]
        if height_of(drawn, width) <= lines:
            best = Drawing(drawn, nodes, is_complete=True)
        elif best is None and spare > TINY:
            break
    return best


def _told_in_words(call: CallTerm, width: int) -> dict[int, list[str]]:
    """The outputs that can be told from an input in a few lines."""
    told = {}
    for number, source in call.sources.items():
        changes = changes_in_words(call.arguments[number - 1], call.arguments[source - 1])
        if changes is not None and are_brief(changes, width):
            told[number] = changes_told(number, source, changes)
    return told


class _Drawer:
    """It is used once. `passed_on` gains the identities of the inputs' parts in the outputs."""

    def __init__(
        self,
        call: CallTerm,
        reading: Reading,
        hidden: Collection[str],
        depth: int,
        spare: int,
        room: int,
        passed_on: set[Hashable],
    ) -> None:
        self._call = call
        self._reading = reading
        self._hidden = hidden
        self._deepest = depth
        self._spare = spare
        self._room = room
        self._passed_on = passed_on
        self._in_inputs: dict[Hashable, Term] = {}
        self._drawn: dict[Hashable, Node] = {}
        self._hidden_used: dict[str, None] = {}
        self._compared: dict[int, int] = {}
        self._number = self._source = 0
        self._has_folded = False

    @property
    def notes(self) -> list[str]:
        return [
            *(f"Argument {n} shows where it differs from {s}." for n, s in self._compared.items()),
            *hiding_lines(self._hidden_used),
            *[_UNREAD] * self._has_folded,
        ]

    def arguments(self, told: Collection[int]) -> list[Node]:
        call, nodes = self._call, {}
        numbers = range(1, len(call.arguments) + 1)
        for number in sorted(numbers, key=lambda each: call.direction(each).is_output):
            term, self._number, self._source = call.arguments[number - 1], number, 0
            if not call.direction(number).is_output:
                nodes[number] = self._if_hidden(term, None) or self._input(term, 1)
            elif number in told:
                opening, closing = brackets_of(term)
                nodes[number] = self._if_hidden(term, None) or Node(opening, [MORE], closing)
            else:
                nodes[number] = self._if_hidden(term, None) or self._output(term, None, 1)
        return [nodes[number] for number in numbers]

    def _if_hidden(self, term: Term, field: str | None) -> Node | None:
        if name := hidden_as(term, field, self._hidden):
            self._hidden_used[name] = None
        return Node(HIDDEN) if name else None

    def _spend(self, depth: int) -> None:
        self._room -= 1
        if self._room < 0 or depth > self._deepest:
            raise _TooLarge

    def _folded(self, node: Node) -> Node:
        self._has_folded = True
        return node

    # Inputs

    def _input(self, term: Term, depth: int) -> Node:
        if term.kind in (Kind.LEAF, Kind.BLANK):
            self._spend(depth)
            return Node(term.label, term=term)
        if term.identity not in self._drawn:
            self._spend(depth)
            self._in_inputs[term.identity] = term
            self._drawn[term.identity] = replace(self._new_input(term, depth), term=term)
        return self._drawn[term.identity]

    def _new_input(self, term: Term, depth: int) -> Node:
        def draw(part: Term, place: int = 0) -> Node:
            return self._input(part, depth + 1)

        if term.kind in (Kind.STRING, Kind.TEXT):
            return self._text_read(term)
        is_wide = _is_wide(term)
        is_small = size_up_to(term, self._spare + 1) <= (
            self._spare // 4 if is_wide else self._spare
        )
        if term.is_linked:
            return self._list_read(term, draw, is_small=is_small)
        read = term.parts() if is_small else self._reading.parts_read(term)
        if term.kind is not Kind.TERM:
            return self._collection(term, read, draw)
        places = {part.place for part in read}
        if not places:
            opening, closing = term.brackets
            return self._folded(Node(opening, [MORE], closing))
        unread = []
        for place, field in enumerate(term.arguments if is_wide else ()):
            self._in_inputs.setdefault(field.identity, field)
            unread += [place] * (place not in places and field.identity not in self._passed_on)
        if len(unread) < 2:
            return self._compound(term, depth, draw)
        names = [term.field_name(place) or "" for place in unread]
        rest = self._folded(dropped_fields(names) if depth == 1 else gap(len(names)))
        return self._compound(term, depth, draw, unread, rest)

    def _text_read(self, term: Term) -> Node:
        most, cell = _SHORT_TEXT + self._spare, term
        if term.is_linked:
            while cell.arguments and any(self._reading.parts_read(cell)):
                self._spend(0)
                most, cell = most + 1, cell.arguments[1]
                self._in_inputs[cell.identity] = cell
        elif self._reading.is_text_read(term):
            return self._text(term)
        text = term.characters(most + 1) or ""
        if len(text) <= most:
            return self._text(term)
        return self._folded(Node(_as_text(term, f"{text[:most]}..."), is_gap=True))

    def _text(self, term: Term) -> Node:
        most = max(self._room, 0) * _COLUMNS_OF_A_FUNCTOR
        text = term.characters(most + 1) or ""
        if len(text) > most:
            raise _TooLarge
        return Node(_as_text(term, text), term=term)

    def _list_read(self, term: Term, draw: Callable[[Term], Node], *, is_small: bool) -> Node:
        """The first element is shown even if it was not read, since it tells what the list is."""
        items: list[Node] = []
        while term.arguments:
            self._in_inputs[term.identity] = term
            if items and (term.identity in self._passed_on or term.identity in self._drawn):
                return _with_tail(items, draw(term))
            is_wanted = is_small or (not items and self._spare >= SMALL)
            if not (is_wanted or any(self._reading.parts_read(term))):
                items.append(self._folded(gap(term.count) if items else MORE))
                break
            element, term = term.arguments
            self._spend(0)
            items.append(self._if_hidden(element, None) or draw(element))
        return Node("[", items, "]")

    def _collection(self, term: Term, read: Iterable[Part], draw: Callable[[Term], Node]) -> Node:
        drawn = {part.place: self._element(part.term, draw, draw) for part in read}
        self._has_folded |= len(drawn) < term.count
        return _with_gaps(term, drawn, "more")

    # Outputs

    def _output(self, term: Term, old: Term | None, depth: int) -> Node:
        is_tiny = term.kind is not Kind.STRING and size_up_to(term, TINY + 1) <= TINY
        if term.identity in self._in_inputs and not is_tiny:
            self._passed_on.add(term.identity)
            return self._input(term, depth)
        self._spend(depth)
        if term.kind in (Kind.LEAF, Kind.BLANK):
            return Node(term.label, term=term)
        if term.kind in (Kind.STRING, Kind.TEXT):
            return self._text(term)
        if old is not None and old.type != term.type:
            old = None
        if self._source or depth > _DEEPEST_NEW_VERSION:
            return replace(self._new_output(term, old, depth), term=term)
        self._source = self._input_like(term)
        old = self._call.arguments[self._source - 1] if self._source else None
        node = replace(self._new_output(term, old, depth), term=term)
        self._source = self._compared.get(self._number, 0)
        return node

    def _input_like(self, term: Term) -> int:
        """The one that it may be a new version of, or 0. An output is compared with one at most."""
        call = self._call
        inputs = (n for n in range(len(call.arguments), 0, -1) if call.direction(n).is_input)
        likeliest = [call.sources[self._number]] if self._number in call.sources else []
        return next(
            (n for n in (*likeliest, *inputs) if call.arguments[n - 1].type == term.type), 0
        )

    def _unchanged(self, count: int | None = None) -> Node:
        self._compared[self._number] = self._source
        return Node("unchanged", is_gap=True) if count is None else gap(count, "unchanged")

    def _new_output(self, term: Term, old: Term | None, depth: int) -> Node:
        def draw(part: Term, earlier: Term | None = None) -> Node:
            return self._output(part, earlier, depth + 1)

        if old is not None and size_up_to(term, 2 * SMALL) == 2 * SMALL and term.is_same(old):
            return self._unchanged()
        if term.kind is Kind.TERM:
            olds = old.arguments if old is not None and term.has_same_functor(old) else ()
            pairs = enumerate(zip(term.arguments, olds, strict=False)) if _is_wide(term) else ()
            same = [place for place, (ours, theirs) in pairs if ours.is_same(theirs)]
            same = same if len(same) > 1 and is_large(term) else []
            rest = self._unchanged(len(same)) if same else None
            return self._compound(
                term, depth, lambda part, at: draw(part, olds[at] if olds else None), same, rest
            )
        if old is not None and (term.count > _FEW_ELEMENTS or term.kind is Kind.MAP):
            pairings = _differing(paired_parts(term, old, budgeted()) or ())
            if sum(each.new is not None for each in pairings) < term.count - term.count // 2:
                return self._changes(term, pairings, draw)
        if not term.is_linked:
            every = {part.place: self._element(part.term, draw, draw) for part in term.parts()}
            return _with_gaps(term, every, "more")
        items: list[Node] = []
        while term.arguments:
            if items and term.identity in self._in_inputs and is_large(term):
                return _with_tail(items, draw(term))
            element, term = term.arguments
            self._spend(0)
            items.append(self._if_hidden(element, None) or draw(element))
        return Node("[", items, "]")

    def _changes(self, term: Term, pairings: Sequence[Pairing], draw: Callable[..., Node]) -> Node:
        drawn, gone = {}, []
        for each in pairings:
            earlier = each.old and each.old.term
            if each.new is None:
                assert earlier is not None
                lost = earlier.key.term if isinstance(earlier, MapEntry) else earlier
                gone.append(replace(draw(lost), label="gone: "))
                continue
            earlier = earlier.value.term if isinstance(earlier, MapEntry) else earlier
            drawn[each.new.place] = self._element(
                each.new.term, draw, partial(draw, earlier=earlier)
            )
        self._unchanged()
        node = _with_gaps(term, dict(sorted(drawn.items())), "unchanged")
        return replace(node, items=[*node.items, *gone])

    # Either

    def _element(
        self, term: Term, draw_key: Callable[[Term], Node], draw: Callable[[Term], Node]
    ) -> Node:
        self._spend(0)
        if not isinstance(term, MapEntry):
            return self._if_hidden(term, None) or draw(term)
        key, value = term.key.term, term.value.term
        ends = (
            self._if_hidden(key, None) or draw_key(key),
            self._if_hidden(value, None) or draw(value),
        )
        return Node("", ends, separator=" ->")

    def _compound(
        self,
        term: Term,
        depth: int,
        draw: Callable[[Term, int], Node],
        dropped: Collection[int] = (),
        rest: Node | None = None,
    ) -> Node:
        """Fields are named in an argument itself, and in a wide term."""
        items = []
        for place, part in enumerate(term.arguments):
            if place not in dropped:
                field = term.field_name(place)
                node = self._if_hidden(part, field) or draw(part, place)
                is_named = field and (depth == 1 or _is_wide(term))
                items.append(replace(node, label=f"{field}: " if is_named else ""))
        if term.is_infix:
            return Node("", [*map(operand, items)], separator=f" {term.functor}")
        opening, closing = term.brackets
        return Node(opening, [*items, rest] if rest else items, closing)


def _is_wide(term: Term) -> bool:
    places = range(term.count if term.kind is Kind.TERM else 0)
    return len(places) >= FEWEST_FIELDS_TO_DROP and all(map(term.field_name, places))


def _as_text(term: Term, characters: str) -> str:
    quoted = term.quoted(characters)
    return quoted if term.kind is Kind.STRING else f"chars({quoted})"


def _with_tail(items: Sequence[Node], tail: Node) -> Node:
    return Node("[", [*items[:-1], Node("", [items[-1], tail], separator=" |")], "]")


def _differing(pairings: Iterable[Pairing]) -> list[Pairing]:
    return [p for p in pairings if not (p.new and p.old and p.new.term.is_same(p.old.term))]


def _with_gaps(term: Term, drawn: dict[int, Node], what: str) -> Node:
    """Where places matter, each gap is where it is. Otherwise there is one, at the end."""
    opening, closing = brackets_of(term)
    items, expected = [], 0
    for place, node in drawn.items():
        if term.kind in (Kind.MAP, Kind.SET):
            place = expected
        items += [gap(place - expected, what), node] if place > expected else [node]
        expected = place + 1
    if left := term.count - expected:
        items.append(gap(left, what) if items or what != "more" else MORE)
    return Node(opening, items, closing)
