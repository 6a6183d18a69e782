"""A long call in few lines, which go first to what it made and what it read.

Every argument starts at one line, so none hides another. They then grow in turn, outputs twice as
fast as inputs, for as long as the whole fits.
"""

from __future__ import annotations

from mdd.base.records import entity
from mdd.terms.calls import CallTerm
from mdd.terms.changes import are_brief, changes_in_words, changes_told, is_large
from mdd.terms.layout import Drawing, Layout, Node, height_of
from mdd.terms.selection import SMALL, Selector, Slot
from mdd.terms.term import Term, size_up_to

_OUTPUT_WEIGHT = 2
_READ_WHOLE = 100
"""An output of fewer functors is easier to judge by itself than by its differences."""
_MOST_CONSUMED = 100_000
_LEFT_OUT = "What is folded may matter: `print' shows any part."


@entity
class _Argument:
    number: int
    slot: Slot
    node: Node
    room: int = 1
    height: int = 1
    can_grow: bool = True


class FocusedCall:
    def __init__(self, call: CallTerm, selector: Selector, depth: int, width: int) -> None:
        self._call = call
        self._selector = selector
        self._depth = depth
        self._layout = Layout(width, is_dense=True)
        self._notes: list[str] = []
        slots = enumerate(map(Slot, call.arguments), 1)
        self._arguments = [
            _Argument(n, slot, selector.argument(slot, depth, 1)) for n, slot in slots
        ]
        for number, source in call.sources.items():
            self._compare(self._arguments[number - 1], source)

    def drawing(self, size: int, most: int) -> Drawing:
        """`size` is the most functors of an input."""
        while growing := [each for each in self._arguments if each.can_grow]:
            argument = min(growing, key=lambda each: (each.height / self._weight(each), each.room))
            others = sum(each.height for each in self._arguments) - argument.height
            others += 2 + len(self._notes) + len(self._selector.hiding_lines)
            self._grow(argument, size * self._weight(argument), max(argument.height, most - others))
        nodes = [each.node for each in self._arguments]
        is_whole = all(node.is_whole for node in nodes)
        notes = [*self._notes, *self._selector.hiding_lines, *[_LEFT_OUT] * (not is_whole)]
        return Drawing([*self._layout.call_lines(self._call, nodes), *notes], nodes, is_whole)

    def _weight(self, argument: _Argument) -> int:
        return _OUTPUT_WEIGHT if self._call.direction(argument.number).is_output else 1

    def _grow(self, argument: _Argument, most_room: int, most_lines: int) -> None:
        argument.room = min(most_room, argument.room * 5 // 4 + 2)
        is_input = not self._call.direction(argument.number).is_output
        node = self._selector.argument(argument.slot, self._depth, argument.room, is_input=is_input)
        laid_out = self._layout.argument_lines(self._call, argument.number, node)
        height = height_of(laid_out, self._layout.width)
        if height <= most_lines:
            argument.node, argument.height = node, height
        is_done = node.is_whole and argument.room > 4 * SMALL
        argument.can_grow = height <= most_lines and argument.room < most_room and not is_done

    def _compare(self, output: _Argument, source: int) -> None:
        """An output that can be told from its input in a few words takes no more room."""
        number, new, old = output.number, output.slot.term, self._call.arguments[source - 1]
        if not is_large(new):
            return
        changes = changes_in_words(new, old)
        if consumed := _consumed(new, old):
            elements = "element" if consumed == 1 else f"{consumed:,} elements"
            self._notes.append(f"Argument {number} is {source} without its first {elements}.")
            self._keep_to_a_line(output)
        elif changes is not None and are_brief(changes, self._layout.width):
            self._notes += changes_told(number, source, changes)
            output.can_grow = False
        elif size_up_to(new, _READ_WHOLE) == _READ_WHOLE and self._selector.shares_parts(new, old):
            self._notes.append(f"Argument {number} shows where it differs from {source}.")
            output.slot = Slot(new, old)

    def _keep_to_a_line(self, argument: _Argument) -> None:
        while argument.can_grow:
            self._grow(argument, 2 * SMALL, 1)


def _consumed(new: Term, old: Term) -> int:
    """How many elements were taken from the front of a list, if that is all that was done."""
    count = old.count - new.count if new.is_linked and old.is_linked else 0
    if not 0 < count <= _MOST_CONSUMED:
        return 0
    for _ in range(count):
        old = old.arguments[1]
    return count if new.is_same(old) else 0
