"""The format that a person reads at a terminal: what fits on a line is written as in Mercury.

Anything longer is broken into lines, with its arguments numbered and its fields named, as in

    include(
      1 in   student(name: "Flo", class: "7a", marks: [30, 55]),
      2 out  map("7a" -> [70, 42, ...], "7b" -> [55]))

Each argument of a call has room of its own, so that a large input never hides an output. A large
output is followed by how it differs from the input of the same type. A long call that has a focus
shows what it read and what it made, and folds the rest.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from mdd.terms.calls import CallTerm
from mdd.terms.changes import changes_in_words, changes_told
from mdd.terms.complete.drawing import complete_drawing
from mdd.terms.focus import Focus
from mdd.terms.focused import FocusedCall
from mdd.terms.layout import Drawing, Layout, Node, height_of
from mdd.terms.selection import DEEPEST, TINY, Selector, Slot
from mdd.terms.term import Term, size_up_to

_FEW_LINES = 12
"""A call that is whole in so many is not folded."""
_HELD_PER_SHOWN = 4
"""A collection is held in more functors than it is shown in, but not in so many times more."""


def labelled(
    term: Term,
    depth: int,
    size: int,
    width: int,
    lines: int,
    hidden: Collection[str] = (),
    focus: Focus | None = None,
) -> Drawing:
    """Each value has up to `size` functors, or fewer if it would otherwise pass `lines`.
    If that is 1, the one line may have any width."""
    depth, layout = min(depth, DEEPEST), Layout(width)
    while True:
        selector = Selector(hidden)
        if isinstance(term, CallTerm):
            items = [selector.argument(Slot(each), depth - 1, size) for each in term.arguments]
            node = _call(term, items)
        else:
            items, node = [], selector.whole(Slot(term), depth, size)
        line = node.text(has_labels=False)
        if lines <= 1:
            return Drawing([line], items, node.is_whole)
        if len(line) <= width and node.is_whole:
            return Drawing([line, *selector.hiding_lines], items, is_complete=True)
        laid_out = (
            layout.call_lines(term, items) if isinstance(term, CallTerm) else layout.lines(node)
        )
        is_long = len(laid_out) > min(lines, _FEW_LINES) or not node.is_whole
        if focus and is_long and isinstance(term, CallTerm):
            if complete := complete_drawing(term, focus, hidden, depth, size, width, lines):
                return complete
            if not node.is_whole or height_of(laid_out, width) > lines:
                focused = FocusedCall(term, Selector(hidden, focus), depth - 1, width)
                return focused.drawing(size, lines)
        if len(laid_out) <= lines or size <= 1:
            notes = [*_change_lines(term), *selector.hiding_lines]
            return Drawing([*laid_out, *notes], items, node.is_whole)
        size = min(size, node.size) * 2 // 3


def can_be_complete(
    call: CallTerm, depth: int, size: int, width: int, lines: int, focus: Focus | None
) -> bool:
    """Whether `labelled` would leave out nothing that the call read or made. This is quicker."""
    most = _HELD_PER_SHOWN * size
    if all(size_up_to(each, most) < most for each in call.arguments):
        items = [Selector().argument(Slot(each), depth - 1, size) for each in call.arguments]
        is_whole = all(item.is_whole for item in items)
        if is_whole and height_of(Layout(width).call_lines(call, items), width) <= lines:
            return True
    return bool(focus and complete_drawing(call, focus, (), depth, TINY, width, lines))


def _call(call: CallTerm, arguments: Sequence[Node]) -> Node:
    name, items = call.name, list(arguments)
    results = [items.pop()] if call.callee.is_function else []
    applied = Node(f"{name}(", items, ")") if items else Node(name)
    return Node("", [applied, *results], separator=" =") if results else applied


def _change_lines(term: Term) -> Iterator[str]:
    """How each large output differs from the input that it is a new version of."""
    for number, source in term.sources.items() if isinstance(term, CallTerm) else ():
        new, old = term.arguments[number - 1], term.arguments[source - 1]
        if (changes := changes_in_words(new, old)) is not None:
            yield from changes_told(number, source, changes)
