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
from mdd.terms.focus import Focus
from mdd.terms.focused import FocusedCall
from mdd.terms.layout import Layout, Node
from mdd.terms.selection import DEEPEST, Selector, Slot
from mdd.terms.term import Term

_FEW_LINES = 12
"""A call that is whole in so many is not folded."""


def labelled(
    term: Term,
    depth: int,
    size: int,
    width: int,
    lines: int,
    hidden: Collection[str] = (),
    focus: Focus | None = None,
) -> str:
    """Each value has up to `size` functors, or fewer if it would otherwise pass `lines`.
    If that is 1, the one line may have any width."""
    depth, layout = min(depth, DEEPEST), Layout(width)
    while True:
        selector = Selector(hidden)
        if isinstance(term, CallTerm):
            items = [selector.argument(Slot(each), depth - 1, size) for each in term.arguments]
            node = _call(term, items)
        else:
            node = selector.whole(Slot(term), depth, size)
        line = node.text(has_labels=False)
        if lines <= 1:
            return line
        if len(line) <= width and node.is_whole:
            return "\n".join([line, *selector.hiding_lines])
        laid_out = (
            layout.call_lines(term, items) if isinstance(term, CallTerm) else layout.lines(node)
        )
        is_long = len(laid_out) > min(lines, _FEW_LINES) or not node.is_whole
        if focus and is_long and isinstance(term, CallTerm):
            focused = FocusedCall(term, Selector(hidden, focus), depth - 1, width)
            return "\n".join(focused.lines(size, lines))
        if len(laid_out) <= lines or size <= 1:
            return "\n".join([*laid_out, *_change_lines(term), *selector.hiding_lines])
        size = min(size, node.size) * 2 // 3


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
