"""The most generous complete drawing that fits."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence

from mdd.terms.calls import CallTerm
from mdd.terms.changes import are_brief, changes_in_words, changes_told
from mdd.terms.complete.inputs import Inputs
from mdd.terms.complete.naming import with_names
from mdd.terms.complete.outputs import Outputs
from mdd.terms.complete.sheet import COLUMNS_OF_A_FUNCTOR, Sheet, TooLarge
from mdd.terms.focus import Focus
from mdd.terms.layout import MORE, Drawing, Layout, Node, brackets_of, height_of
from mdd.terms.selection import SMALL, TINY

_SPARE_ROOMS = (2, TINY, SMALL, 25, 60)
"""An unread part of up to so many functors is shown whole, in ever more generous drawings."""
_SHORTEST_NAMED = 36
"""A whole part of fewer characters is quicker to read again than to look up."""
_UNREAD = "The call did not read what is folded."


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
    best = packed = None
    told = _told_in_words(call, width)
    passed_on: set[Hashable] = set()
    for spare in sorted({min(each, size) for each in (*_SPARE_ROOMS, size)}):
        known = None
        try:
            # A drawing finds what is passed on, which the next shows in the inputs.
            while known != len(passed_on):
                known = len(passed_on)
                sheet = Sheet(hidden, depth, lines * width // COLUMNS_OF_A_FUNCTOR)
                nodes, notes = _drawn(call, sheet, Inputs(sheet, reading, spare, passed_on), told)
        except (TooLarge, TimeoutError):
            break
        if drawing := _fitted(call, nodes, notes, Layout(width, is_dense=True), lines):
            best = drawing
        elif best is None:
            drawing = _fitted(call, nodes, notes, Layout(width, is_packed=True), lines)
            if drawing is None and spare > TINY:
                break
            packed = drawing if drawing and spare <= SMALL else packed
    return best or packed


def _fitted(
    call: CallTerm, nodes: Sequence[Node], notes: Sequence[str], layout: Layout, most: int
) -> Drawing | None:
    named = with_names(nodes, _SHORTEST_NAMED // 2 if layout.is_packed else _SHORTEST_NAMED)
    lines = [*layout.call_lines(call, named), *notes]
    return (
        Drawing(lines, named, is_complete=True) if height_of(lines, layout.width) <= most else None
    )


def _drawn(
    call: CallTerm, sheet: Sheet, inputs: Inputs, told: Mapping[int, Sequence[str]]
) -> tuple[list[Node], list[str]]:
    """The arguments, and the notes below them."""
    outputs, nodes = Outputs(sheet, inputs, call), {}
    numbers = range(1, len(call.arguments) + 1)
    for number in sorted(numbers, key=lambda each: call.direction(each).is_output):
        term = call.arguments[number - 1]
        if hidden := sheet.if_hidden(term, None):
            nodes[number] = hidden
        elif not call.direction(number).is_output:
            nodes[number] = inputs.drawn(term, 1)
        elif number in told:
            opening, closing = brackets_of(term)
            nodes[number] = Node(opening, [MORE], closing)
        else:
            nodes[number] = outputs.drawn(number)
    notes = [
        *(line for each in told.values() for line in each),
        *(f"Argument {n} shows where it differs from {s}." for n, s in outputs.compared.items()),
        *sheet.hiding_lines,
        *[_UNREAD] * sheet.has_folded,
    ]
    return [nodes[number] for number in numbers], notes


def _told_in_words(call: CallTerm, width: int) -> dict[int, list[str]]:
    """The outputs that can be told from an input in a few lines."""
    told = {}
    for number, source in call.sources.items():
        changes = changes_in_words(call.arguments[number - 1], call.arguments[source - 1])
        if changes is not None and are_brief(changes, width):
            told[number] = changes_told(number, source, changes)
    return told
