"""Choosing the parts of a value that there is room for. Room is counted in functors.

Without a focus, small parts are whole and large ones share what is left. With one, the room goes
to what the call read of an input, or to where an output differs from the input that it replaces;
and small terms within others go without the names of their fields.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple

from mdd.terms.differences import Pairing, paired_parts
from mdd.terms.focus import HIDDEN, Focus, hidden_as, hiding_lines
from mdd.terms.layout import MORE, Node, brackets_of, gap, operand
from mdd.terms.term import Kind, MapEntry, Part, Term, Tick, size_up_to

DEEPEST = 40
SMALL = 12
"""A value of up to so many functors is not worth folding."""

TINY = 5
"""A value of up to so many functors takes little more room whole than folded."""
_SMALL_COLLECTION = 2 * SMALL
"""About half of its functors are the cells or nodes that hold it."""
_LONGEST_LEAF = 500
_LEAST_ROOM_OF_AN_ITEM = 12
FEWEST_FIELDS_TO_DROP = 5
_ROOM_FOR_FIELD_NAMES = 44
_MOST_STEPS = 200_000
_MOST_CHANGED_PARTS = 200
_MOST_SIFTED = 1000


class Slot(NamedTuple):
    """A value to be shown. `old` is what it replaces, and `field` the name that it has here."""

    term: Term
    old: Term | None = None
    field: str | None = None
    is_folded: bool = False


def budgeted() -> Tick:
    """It raises `TimeoutError` once a comparison has taken too long to wait for."""
    steps = count()

    def tick() -> None:
        if next(steps) > _MOST_STEPS:
            raise TimeoutError

    return tick


class Selector:
    def __init__(self, hidden: Collection[str] = (), focus: Focus | None = None) -> None:
        self._hidden = hidden
        self._focus = focus
        self._changes: dict[object, tuple[Term, Term, list[Pairing] | None]] = {}
        self._is_input = False
        self._hidden_used: dict[str, None] = {}
        self._top_depth = 0

    @property
    def hiding_lines(self) -> list[str]:
        """A note of the hidden names that have been met."""
        return hiding_lines(self._hidden_used)

    def whole(self, slot: Slot, depth: int, room: int, *, is_input: bool = False) -> Node:
        self._is_input, self._top_depth = is_input, depth
        return self._value(slot, depth, room)

    def argument(self, slot: Slot, depth: int, room: int, *, is_input: bool = False) -> Node:
        is_hidden = self._is_hidden(slot)
        return Node(HIDDEN) if is_hidden else self.whole(slot, depth, room, is_input=is_input)

    def shares_parts(self, new: Term, old: Term) -> bool:
        changed = self._changed(new, old)
        return changed is not None and len(changed) < min(new.count, _MOST_CHANGED_PARTS)

    def _is_hidden(self, slot: Slot) -> bool:
        if name := hidden_as(slot.term, slot.field, self._hidden):
            self._hidden_used[name] = None
        return name is not None

    def _value(self, slot: Slot, depth: int, room: int) -> Node:
        return replace(self._drawn(slot, depth, room), term=slot.term) if depth > 0 else MORE

    def _drawn(self, slot: Slot, depth: int, room: int) -> Node:
        term = slot.term
        if term.kind in (Kind.LEAF, Kind.BLANK, Kind.STRING):
            return self._leaf(term.label, room)
        opening, closing = brackets_of(term)
        if term.kind is Kind.TEXT and self._focus:
            text = self._leaf(term.quoted(term.characters(999) or ""), room)
            return replace(text, opening=f"chars({text.opening})")
        if self._focus and size_up_to(term, TINY + 1) <= TINY:
            room = max(room, 4 * TINY)
        elif self._focus and term.kind is Kind.TERM and term.count == 1 and room > 1:
            room += 1
        if room <= 1 and term.kind is Kind.TERM:
            return Node(opening, [MORE], closing)
        chosen = self._chosen(slot) if room > 1 else None
        if term.kind is not Kind.TERM:
            return Node(opening, self._row(term, chosen, depth, room), closing)
        items = self._fields(term, chosen, depth, room)
        if term.is_infix:
            return Node("", [operand(item) for item in items], separator=f" {term.functor}")
        return Node(opening, items, closing)

    def _leaf(self, label: str, room: int) -> Node:
        longest = min(_LONGEST_LEAF, 60 + 8 * room) if self._focus else _LONGEST_LEAF
        is_cut = len(label) > longest + 4
        return Node(f"{label[:longest]}...{label[-1]}" if is_cut else label, is_gap=is_cut)

    def _chosen(self, slot: Slot) -> list[Pairing] | None:
        """The parts that matter, unless all are alike."""
        is_wide = slot.term.kind is Kind.TERM and slot.term.count >= FEWEST_FIELDS_TO_DROP
        most = SMALL if slot.term.kind is Kind.TERM else _SMALL_COLLECTION
        if self._focus is None or (not is_wide and size_up_to(slot.term, most + 1) <= most):
            return None
        if slot.old is not None:
            return self._changed(slot.term, slot.old)
        read = self._focus.parts_read(slot.term) if self._is_input else self._made(slot.term)
        return [Pairing(part, None) for part in read] if read else None

    def _made(self, term: Term) -> list[Part] | None:
        """The new elements of a long list that also has many of the inputs'."""
        if self._focus is None or term.kind is not Kind.LIST or term.count > _MOST_SIFTED:
            return None
        made = [part for part in term.parts() if not self._focus.is_passed_on(part.term)]
        return made if term.count - len(made) > SMALL else None

    def _changed(self, new: Term, old: Term) -> list[Pairing] | None:
        key = new.identity, old.identity
        if key not in self._changes:
            try:
                pairings = paired_parts(new, old, budgeted()) or ()
                differing = (p for p in pairings if p.new and not _is_unchanged(p.new, p.old))
                changed = list(islice(differing, _MOST_CHANGED_PARTS))
            except TimeoutError:
                changed = []
            changed.sort(key=lambda each: each.new.place if each.new else 0)
            self._changes[key] = new, old, changed or None
        return self._changes[key][2]

    def _fields(
        self, term: Term, chosen: list[Pairing] | None, depth: int, room: int
    ) -> list[Node]:
        olds = {each.new.place: each.old and each.old.term for each in chosen or () if each.new}
        slots = [
            Slot(each, olds.get(at), term.field_name(at), chosen is not None and at not in olds)
            for at, each in enumerate(term.arguments)
        ]
        dropped: list[Slot] = []
        if self._focus and len(slots) >= FEWEST_FIELDS_TO_DROP and all(s.field for s in slots):
            wanted = [slot for slot in slots if not slot.is_folded][: max(2, room - 1)]
            if len(wanted) < len(slots) - 1:
                kept = {slot.field for slot in wanted}
                slots, dropped = wanted, [slot for slot in slots if slot.field not in kept]
        nodes = self._shared(slots, depth - 1, room - 1)
        if self._focus and depth < self._top_depth and term.count < FEWEST_FIELDS_TO_DROP:
            return nodes
        labelled = [
            replace(node, label=f"{slot.field}: ") if slot.field else node
            for slot, node in zip(slots, nodes, strict=True)
        ]
        if not dropped:
            return labelled
        return [
            *labelled,
            dropped_fields([slot.field or "" for slot in dropped])
            if depth == self._top_depth
            else gap(len(dropped)),
        ]

    def _shared(self, slots: Sequence[Slot], depth: int, room: int) -> list[Node]:
        """Small values are whole, and the large ones share what they leave."""
        sizes = [self._appetite(slot, room) for slot in slots]
        nodes = [MORE] * len(slots)
        order = sorted(range(len(slots)), key=sizes.__getitem__)
        for left, index in zip(range(len(slots), 0, -1), order, strict=True):
            slot, share = slots[index], max(1, room // left)
            if self._is_hidden(slot):
                nodes[index] = Node(HIDDEN)
            elif self._is_minor(slot):
                nodes[index] = self._value(Slot(slot.term), depth, min(share, sizes[index]))
            else:
                nodes[index] = self._value(slot, depth, share)
            room -= nodes[index].size
        return nodes

    def _is_minor(self, slot: Slot) -> bool:
        if self._focus is None or slot.is_folded:
            return slot.is_folded
        is_output = not self._is_input and slot.old is None
        is_large = is_output and size_up_to(slot.term, SMALL + 1) > SMALL
        return is_large and self._focus.is_passed_on(slot.term)

    def _appetite(self, slot: Slot, room: int) -> int:
        if hidden_as(slot.term, slot.field, self._hidden):
            return 1
        if slot.is_folded:
            return size if (size := size_up_to(slot.term, 5)) < 5 else 1
        return 2 * SMALL if self._is_minor(slot) else size_up_to(slot.term, room)

    def _row(self, term: Term, chosen: list[Pairing] | None, depth: int, room: int) -> list[Node]:
        """The first elements, or entries, that there is room for. One leaves some to the next."""
        every: Iterable[Pairing] = chosen or (Pairing(part, None) for part in term.parts())
        pairings, nodes, expected = iter(every), [], 0
        pairing, most = next(pairings, None), max(room // 3, _LEAST_ROOM_OF_AN_ITEM)
        while pairing is not None and pairing.new is not None and room > 1 and depth > 1:
            following = next(pairings, None)
            share = room - 1 if following is None else min(room - 1, most)
            if pairing.new.place > expected and term.kind is not Kind.MAP:
                nodes.append(gap(pairing.new.place - expected))
            parts = self._shared(_slots_of(pairing), depth - 1, share)
            nodes.append(parts[0] if len(parts) == 1 else Node("", parts, separator=" ->"))
            room -= nodes[-1].size
            expected = pairing.new.place + 1
            pairing = following
        if self._focus is None or not nodes:
            return nodes if pairing is None else [*nodes, MORE]
        if pairing is None and chosen is None:
            return nodes
        left = term.count - (len(nodes) if term.kind is Kind.MAP else expected)
        return [*nodes, gap(left)] if left else nodes


def _is_unchanged(new: Part, old: Part | None) -> bool:
    return old is not None and new.term.is_same(old.term)


def _slots_of(pairing: Pairing) -> list[Slot]:
    assert pairing.new is not None
    new, old = pairing.new.term, pairing.old and pairing.old.term
    if not isinstance(new, MapEntry):
        return [Slot(new, old)]
    return [Slot(new.key.term), Slot(new.value.term, old and old.arguments[1])]


def dropped_fields(fields: Sequence[str]) -> Node:
    """As many of their names as fit in part of a line."""
    names, room = [], _ROOM_FOR_FIELD_NAMES
    for field in fields:
        if (room := room - len(field) - 1) < 0:
            break
        names.append(field)
    listed = " ".join([*names, "..."] if len(names) < len(fields) else names)
    return Node(f"... {len(fields)} more: {listed}", is_gap=True)
