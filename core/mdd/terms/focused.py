"""A long call in few lines, which go first to what it made and what it read.

Every argument starts at one line, so none hides another. They then grow in turn, outputs twice as
fast as inputs, for as long as the whole fits. One that holds a value which led to a mark is opened
down to that value, if there is room.
"""

from __future__ import annotations

from mdd.base.records import entity
from mdd.terms.calls import CallTerm
from mdd.terms.changes import are_brief, changes_in_words, changes_told, is_large
from mdd.terms.layout import Drawing, Layout, Node, first_line, height_of
from mdd.terms.selection import SMALL, Selector, Slot
from mdd.terms.term import Term, size_up_to
from mdd.terms.tracked import CLOSING, OPENING, TrackedValue

_OUTPUT_WEIGHT = 2
_READ_WHOLE = 100
"""An output of fewer functors is easier to judge by itself than by its differences."""
_MOST_CONSUMED = 100_000
_LEFT_OUT = "What is folded may matter: `print' shows any part."
_TRACKED = f"{OPENING} {CLOSING} led to what was marked. "


@entity
class _Argument:
    number: int
    slot: Slot
    node: Node
    room: int = 1
    height: int = 1
    can_grow: bool = True
    tracked: TrackedValue | None = None


class FocusedCall:
    def __init__(self, call: CallTerm, selector: Selector, depth: int, width: int) -> None:
        self._call = call
        self._selector = selector
        self._depth = depth
        self._layout = Layout(width, is_dense=True)
        self._notes: list[str] = []
        self._comparisons: dict[int, str] = {}
        slots = enumerate(map(Slot, call.arguments), 1)
        self._arguments = [
            _Argument(n, slot, selector.argument(slot, depth, 1)) for n, slot in slots
        ]
        for number, source in call.sources.items():
            self._compare(self._arguments[number - 1], source)

    def drawing(self, size: int, most: int) -> Drawing:
        """`size` is the most functors of an input."""
        self._open_tracked(most)
        while growing := [each for each in self._arguments if each.can_grow]:
            argument = min(growing, key=lambda each: (each.height / self._weight(each), each.room))
            self._grow(argument, size * self._weight(argument), self._lines_for(argument, most))
        nodes = [each.node for each in self._arguments]
        is_whole = all(node.is_whole for node in nodes)
        last = _TRACKED * any(each.tracked for each in self._arguments) + _LEFT_OUT * (not is_whole)
        notes = [*self._notes, *self._selector.hiding_lines, *[last.strip()] * bool(last)]
        lines = [first_line(self._call)]
        for each in self._arguments:
            lines += self._laid_out(each, each.node)
        return Drawing([*lines, *notes], nodes, is_whole)

    def _open_tracked(self, most: int) -> None:
        """Outputs first. One that is told in words, or is small, needs no opening."""
        for argument in sorted(self._arguments, key=self._weight, reverse=True):
            path, term = self._call.tracked.get(argument.number), argument.slot.term
            if path is None or not argument.can_grow or not is_large(term):
                continue
            if (tracked := TrackedValue(self._selector, term, path)).is_found:
                argument.tracked = tracked
                if not self._redraw(argument, self._lines_for(argument, most)):
                    argument.tracked = None
                elif (note := self._comparisons.get(argument.number)) is not None:
                    self._notes.remove(note)

    def _lines_for(self, argument: _Argument, most: int) -> int:
        others = sum(each.height for each in self._arguments) - argument.height
        others += 2 + len(self._notes) + len(self._selector.hiding_lines)
        return max(argument.height, most - others)

    def _laid_out(self, argument: _Argument, node: Node) -> list[str]:
        layout = Layout(self._layout.width, is_packed=True) if argument.tracked else self._layout
        return layout.argument_lines(self._call, argument.number, node)

    def _weight(self, argument: _Argument) -> int:
        return _OUTPUT_WEIGHT if self._call.direction(argument.number).is_output else 1

    def _grow(self, argument: _Argument, most_room: int, most_lines: int) -> None:
        argument.room = min(most_room, argument.room * 5 // 4 + 2)
        has_fitted = self._redraw(argument, most_lines)
        is_done = argument.node.is_whole and argument.room > 4 * SMALL
        argument.can_grow = has_fitted and argument.room < most_room and not is_done

    def _redraw(self, argument: _Argument, most_lines: int) -> bool:
        """In the room that it has now, unless that takes too many lines."""
        is_input = not self._call.direction(argument.number).is_output
        if argument.tracked:
            node = argument.tracked.drawn(argument.room, is_input=is_input)
        else:
            node = self._selector.argument(
                argument.slot, self._depth, argument.room, is_input=is_input
            )
        height = height_of(self._laid_out(argument, node), self._layout.width)
        if height <= most_lines:
            argument.node, argument.height = node, height
        return height <= most_lines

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
            output.slot, self._comparisons[number] = Slot(new, old), self._notes[-1]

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
