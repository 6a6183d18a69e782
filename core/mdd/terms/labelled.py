"""The format that a person reads at a terminal: what fits on a line is written as in Mercury.

Anything longer is broken into lines, with its arguments numbered and its fields named, as in

    include(
      1 in   student(name: "Flo", class: "7a", marks: [30, 55]),
      2 out  map("7a" -> [70, 42, ...], "7b" -> [55]))

Each argument of a call has room of its own, so that a large input never hides an output. A large
output is followed by how it differs from the input of the same type.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, pairwise

from mdd.base.records import immutable
from mdd.terms.browsing import spelt_step
from mdd.terms.calls import CallTerm
from mdd.terms.differences import Difference, differences
from mdd.terms.term import Kind, MapEntry, Term, size_up_to

_LONGEST_LEAF = 500
_DEEPEST = 40
_LEAST_ROOM_OF_AN_ITEM = 12
_ROOM_OF_A_CHANGE = 20
_WORTH_COMPARING = 16
_MOST_CHANGES = 8
_MOST_STEPS = 200_000
_LONGEST_TRAIL = 50


@immutable
class _Node:
    opening: str
    items: Sequence[_Node] = ()
    closing: str = ""
    separator: str = ","
    label: str = ""
    """It is shown only if the whole term takes more than a line."""

    @property
    def size(self) -> int:
        return 1 + sum(item.size for item in self.items)

    @property
    def is_whole(self) -> bool:
        return self.opening != _MORE.opening and all(item.is_whole for item in self.items)

    def text(self, *, has_labels: bool) -> str:
        items = (item.text(has_labels=has_labels) for item in self.items)
        inside = f"{self.separator} ".join(items)
        return f"{self.label * has_labels}{self.opening}{inside}{self.closing}"


_MORE = _Node("...")


def labelled(term: Term, depth: int, size: int, width: int, lines: int) -> str:
    """Each value has up to `size` functors, or fewer if it would otherwise pass `lines`.
    If that is 1, the one line may have any width."""
    depth = min(depth, _DEEPEST)
    while True:
        node = _call(term, depth, size) if isinstance(term, CallTerm) else _value(term, depth, size)
        line = node.text(has_labels=False)
        if lines <= 1 or (len(line) <= width and node.is_whole):
            return line
        if isinstance(term, CallTerm):
            laid_out = _call_lines(term, node, width)
        else:
            laid_out = _lines(node, "", "", "", width)
        if len(laid_out) <= lines or size <= 1:
            return "\n".join([*laid_out, *_change_lines(term)])
        size = min(size, node.size) * 2 // 3


def _call(call: CallTerm, depth: int, size: int) -> _Node:
    name = call.name
    items = [_value(argument, depth - 1, size) for argument in call.arguments]
    results = [items.pop()] if call.callee.is_function else []
    applied = _Node(f"{name}(", items, ")") if items else _Node(name)
    return _Node("", [applied, *results], separator=" =") if results else applied


def _call_lines(call: CallTerm, node: _Node, width: int) -> list[str]:
    """Each argument begins a line, after its number and its direction."""
    applied, *results = node.items if call.callee.is_function else [node]
    ends = [*[","] * (len(applied.items) - 1), ")"][: len(applied.items)]
    lines = [applied.opening]
    for index, item in enumerate([*applied.items, *results]):
        is_result = index == len(applied.items)
        flow = "=" if is_result else call.direction(index + 1).value
        first = f"{index + 1:3} {flow:4} "
        lines += _lines(item, first, " " * len(first), "" if is_result else ends[index], width)
    return lines


def _change_lines(term: Term) -> Iterator[str]:
    """How each large output differs from the input that it is a new version of."""
    for number, source in term.sources.items() if isinstance(term, CallTerm) else ():
        new, old = term.arguments[number - 1], term.arguments[source - 1]
        if (changes := changes_in_words(new, old)) is not None:
            yield f"Argument {number} is the same as {source}{', but for:' if changes else '.'}"
            yield from (f"  {number}{each}" for each in changes)


def changes_in_words(new: Term, old: Term) -> list[str] | None:
    """Such as `/2 is 5, and was 4`. None if the new value is small enough to be read whole."""
    is_large = size_up_to(new, _WORTH_COMPARING) == _WORTH_COMPARING
    changes = _few_changes(new, old) if is_large else None
    return None if changes is None else [*map(_in_words, changes)]


def _few_changes(new: Term, old: Term) -> list[Difference] | None:
    """None if they are many or slow to find, or if the two have nothing in common."""
    steps = count()

    def tick() -> None:
        if next(steps) > _MOST_STEPS:
            raise TimeoutError

    try:
        found = list(islice(differences(new, old, tick), _MOST_CHANGES + 1))
    except TimeoutError:
        return None
    is_brief = all(1 < len(each.trail) <= _LONGEST_TRAIL for each in found)
    return found if is_brief and len(found) <= _MOST_CHANGES else None


def _in_words(change: Difference) -> str:
    parts = [part for pairing in change.trail if (part := pairing.new or pairing.old)]
    steps = (below for above, below in pairwise(parts) if not isinstance(above.term, MapEntry))
    place = "".join(map(spelt_step, steps))
    old, new = (
        each and _value(_without_key(each), _DEEPEST, _ROOM_OF_A_CHANGE).text(has_labels=False)
        for each in (change.old, change.new)
    )
    if old and new:
        return f"{place} is {new}, and was {old}"
    return f"{place} is new: {new}" if new else f"{place} is gone: {old}"


def _without_key(term: Term) -> Term:
    return term.value.term if isinstance(term, MapEntry) else term


def _value(term: Term, depth: int, room: int) -> _Node:
    if depth <= 0:
        return _MORE
    if term.kind in (Kind.LEAF, Kind.BLANK, Kind.STRING):
        label = term.label
        is_long = len(label) > _LONGEST_LEAF
        return _Node(f"{label[:_LONGEST_LEAF]}...{label[-1]}" if is_long else label)
    opening, closing = term.brackets
    if term.kind is Kind.MAP:
        entries = (part.term.arguments for part in term.parts())
        return _Node(opening.removesuffix("["), _row(entries, depth, room), closing.lstrip("]"))
    if term.kind is not Kind.TERM:
        return _Node(opening, _row(([p.term] for p in term.parts()), depth, room), closing)
    if room <= 1:
        return _Node(opening, [_MORE], closing)
    items = _shared(term.arguments, depth - 1, room - 1)
    if term.is_infix:
        return _Node("", [_operand(item) for item in items], separator=f" {term.functor}")
    names = (f"{name}: " if name else "" for name in map(term.field_name, count()))
    return _Node(opening, [replace(item, label=next(names)) for item in items], closing)


def _operand(node: _Node) -> _Node:
    return node if node.opening else replace(node, opening="(", closing=")")


def _shared(values: Sequence[Term], depth: int, room: int) -> list[_Node]:
    """Small values are whole, and the large ones share what they leave."""
    sizes = [size_up_to(value, room) for value in values]
    nodes = [_MORE] * len(values)
    for left, index in zip(
        range(len(values), 0, -1), sorted(range(len(values)), key=sizes.__getitem__), strict=True
    ):
        nodes[index] = _value(values[index], depth, max(1, room // left))
        room -= nodes[index].size
    return nodes


def _row(items: Iterator[Sequence[Term]], depth: int, room: int) -> list[_Node]:
    """The first elements, or entries, that there is room for. One leaves some to the next."""
    nodes: list[_Node] = []
    item, most = next(items, None), max(room // 3, _LEAST_ROOM_OF_AN_ITEM)
    while item is not None:
        if room <= 1 or depth <= 1:
            return [*nodes, _MORE]
        following = next(items, None)
        share = room - 1 if following is None else min(room - 1, most)
        parts = _shared(item, depth - 1, share)
        nodes.append(parts[0] if len(parts) == 1 else _Node("", parts, separator=" ->"))
        room -= nodes[-1].size
        item = following
    return nodes


def _lines(node: _Node, first: str, margin: str, after: str, width: int) -> list[str]:
    """`first` begins the first line. Leaves fill lines, and any other item begins one."""
    whole = f"{first}{node.text(has_labels=True)}{after}"
    if len(whole) <= width or not node.items:
        return [whole]
    ends = [*[node.separator] * (len(node.items) - 1), node.closing + after]
    first += node.label + node.opening
    if not node.opening or len(node.items) == 1:
        return _lines_in_place(node.items, ends, first, margin, width)
    hangs = len(first) == len(margin) + 1
    margin += " " if hangs else "  "
    fills = not any(
        item.label or len(item.text(has_labels=True)) > width // 4 for item in node.items
    )
    lines = [first]
    for index, (item, end) in enumerate(zip(node.items, ends, strict=True)):
        text = f"{' ' * bool(index)}{item.text(has_labels=True)}{end}"
        if fills and len(lines[-1]) + len(text) <= width:
            lines[-1] += text
        else:
            start = lines.pop() if hangs and index == 0 else margin
            lines += _lines(item, start, margin, end, width)
    return lines


def _lines_in_place(
    items: Sequence[_Node], ends: Sequence[str], first: str, margin: str, width: int
) -> list[str]:
    """An operator's operands, or an only argument: each goes on where the last one ended."""
    lines = [first]
    for index, (item, end) in enumerate(zip(items, ends, strict=True)):
        lines += _lines(item, lines.pop() + " " * bool(index), margin, end, width)
    return lines
