"""What the drawing of inputs and of outputs share: the room that is left, and the shapes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from mdd.terms.focus import HIDDEN, hidden_as, hiding_lines
from mdd.terms.layout import MORE, Node, brackets_of, gap, operand
from mdd.terms.selection import FEWEST_FIELDS_TO_DROP
from mdd.terms.term import Kind, MapEntry, Term

COLUMNS_OF_A_FUNCTOR = 3


class TooLarge(Exception):
    pass


class Sheet:
    """`room`, in functors, only ends a hopeless drawing early: lines are counted afterwards."""

    def __init__(self, hidden: Collection[str], depth: int, room: int) -> None:
        self.has_folded = False
        self._hidden = hidden
        self._deepest = depth
        self._room = room
        self._hidden_used: dict[str, None] = {}

    @property
    def hiding_lines(self) -> list[str]:
        return hiding_lines(self._hidden_used)

    def if_hidden(self, term: Term, field: str | None) -> Node | None:
        if name := hidden_as(term, field, self._hidden):
            self._hidden_used[name] = None
        return Node(HIDDEN) if name else None

    def spend(self, depth: int) -> None:
        self._room -= 1
        if self._room < 0 or depth > self._deepest:
            raise TooLarge

    def folded(self, node: Node) -> Node:
        self.has_folded = True
        return node

    def text(self, term: Term) -> Node:
        most = max(self._room, 0) * COLUMNS_OF_A_FUNCTOR
        text = term.characters(most + 1) or ""
        if len(text) > most:
            raise TooLarge
        return Node(as_text(term, text), term=term)

    def element(
        self, term: Term, draw_key: Callable[[Term], Node], draw: Callable[[Term], Node]
    ) -> Node:
        self.spend(0)
        if not isinstance(term, MapEntry):
            return self.if_hidden(term, None) or draw(term)
        key, value = term.key.term, term.value.term
        ends = (
            self.if_hidden(key, None) or draw_key(key),
            self.if_hidden(value, None) or draw(value),
        )
        return Node("", ends, separator=" ->")

    def compound(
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
                node = self.if_hidden(part, field) or draw(part, place)
                is_named = field and (depth == 1 or is_wide(term))
                items.append(replace(node, label=f"{field}: " if is_named else ""))
        if term.is_infix:
            return Node("", [*map(operand, items)], separator=f" {term.functor}")
        opening, closing = term.brackets
        return Node(opening, [*items, rest] if rest else items, closing)


def is_wide(term: Term) -> bool:
    places = range(term.count if term.kind is Kind.TERM else 0)
    return len(places) >= FEWEST_FIELDS_TO_DROP and all(map(term.field_name, places))


def as_text(term: Term, characters: str) -> str:
    quoted = term.quoted(characters)
    return quoted if term.kind is Kind.STRING else f"chars({quoted})"


def with_tail(items: Sequence[Node], tail: Node) -> Node:
    return Node("[", [*items[:-1], Node("", [items[-1], tail], separator=" |")], "]")


def with_gaps(term: Term, drawn: dict[int, Node], what: str) -> Node:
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
