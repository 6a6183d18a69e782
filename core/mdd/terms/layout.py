"""The parts of a term that have been chosen to be shown, and their breaking into lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mdd.base.records import immutable
from mdd.terms.calls import CallTerm
from mdd.terms.term import Kind, Term


@immutable
class Node:
    opening: str
    items: Sequence[Node] = ()
    closing: str = ""
    separator: str = ","
    label: str = ""
    """It is shown only if the whole term takes more than a line."""
    is_gap: bool = False
    """Whether it stands for parts that are left out."""
    term: Term | None = None
    """The value that it is a drawing of, if it is one."""

    @property
    def size(self) -> int:
        return 1 + sum(item.size for item in self.items)

    @property
    def is_whole(self) -> bool:
        return not self.is_gap and all(item.is_whole for item in self.items)

    def text(self, *, has_labels: bool) -> str:
        items = (item.text(has_labels=has_labels) for item in self.items)
        inside = f"{self.separator} ".join(items)
        return f"{self.label * has_labels}{self.opening}{inside}{self.closing}"


MORE = Node("...", is_gap=True)


@immutable
class Drawing:
    """`arguments` has a node for each, if it is of a call. It is complete if nothing is left out
    that the call read or made."""

    lines: Sequence[str]
    arguments: Sequence[Node]
    is_complete: bool


def gap(size: int, what: str = "more") -> Node:
    return Node(f"... {size:,} {what}", is_gap=True)


def operand(node: Node) -> Node:
    node = replace(node, label="")
    return node if node.opening else replace(node, opening="(", closing=")")


def brackets_of(term: Term) -> tuple[str, str]:
    opening, closing = term.brackets
    if term.kind is Kind.MAP:
        return opening.removesuffix("["), closing.lstrip("]")
    return opening, closing


def first_line(call: CallTerm) -> str:
    return call.name + "(" * (len(call.arguments) > call.callee.is_function)


def height_of(texts: Sequence[str], width: int) -> int:
    """In lines of a screen, where a long one wraps."""
    return sum(1 + len(line[1:]) // max(1, width) for text in texts for line in text.split("\n"))


@immutable
class Layout:
    """Usually only leaves fill lines, and any other item begins one. In a dense layout, any item
    follows the one before if both are on one line. In a packed one, every line is filled, and is
    indented by a column for each bracket that is open."""

    width: int
    is_dense: bool = False
    is_packed: bool = False

    def lines(self, node: Node, first: str = "", margin: str = "", after: str = "") -> list[str]:
        """`first` begins the first line, and `after` ends the last."""
        width = self.width
        whole = f"{first}{node.text(has_labels=True)}{after}"
        if len(whole) <= width or not node.items:
            return [whole]
        if self.is_packed:
            lines = [first]
            self._pack(node, lines, margin, "", after)
            return lines
        ends = [*[node.separator] * (len(node.items) - 1), node.closing + after]
        first += node.label + node.opening
        if not node.opening or len(node.items) == 1:
            return self._in_place(node.items, ends, first, margin)
        hangs = len(first) == len(margin) + 1
        margin += " " if hangs else "  "
        fills = not any(
            item.label or len(item.text(has_labels=True)) > width // 4 for item in node.items
        )
        lines, is_after_one_line = [first], True
        for index, (item, end) in enumerate(zip(node.items, ends, strict=True)):
            text = f"{' ' * bool(index)}{item.text(has_labels=True)}{end}"
            may_follow = fills or (self.is_dense and is_after_one_line)
            if may_follow and len(lines[-1]) + len(text) <= width:
                lines[-1] += text
            else:
                start = lines.pop() if hangs and index == 0 else margin
                own = self.lines(item, start, margin, end)
                lines, is_after_one_line = lines + own, len(own) == 1
        return lines

    def _pack(self, node: Node, lines: list[str], margin: str, space: str, after: str) -> None:
        """A part is split only if it can begin with a good stretch of the line."""
        whole = f"{node.text(has_labels=True)}{after}"
        left = self.width - len(lines[-1]) - len(space)
        least = (
            len(whole) if not node.items else max(self.width // 5, len(node.label + node.opening))
        )
        if left < min(len(whole), least) and len(lines[-1]) > len(margin) + 1:
            lines.append(margin)
            left, space = self.width - len(margin), ""
        if len(whole) <= left or not node.items:
            lines[-1] += space + whole
            return
        lines[-1] += space + node.label + node.opening
        margin += " " * (len(margin) < self.width // 5)
        ends = [*[node.separator] * (len(node.items) - 1), node.closing + after]
        for index, (item, end) in enumerate(zip(node.items, ends, strict=True)):
            self._pack(item, lines, margin, " " * bool(index), end)

    def _in_place(
        self, items: Sequence[Node], ends: Sequence[str], first: str, margin: str
    ) -> list[str]:
        """An operator's operands, or an only argument: each goes on where the last one ended,
        unless that is too far to the right."""
        lines = [first]
        for index, (item, end) in enumerate(zip(items, ends, strict=True)):
            if len(lines[-1]) + len(item.opening) > self.width > 2 * len(margin):
                lines += self.lines(item, f"{margin}  ", f"{margin}  ", end)
            else:
                lines += self.lines(item, lines.pop() + " " * bool(index), margin, end)
        return lines

    def call_lines(self, call: CallTerm, arguments: Sequence[Node]) -> list[str]:
        """Each argument comes after its number and its direction. It begins a line unless, in a
        packed layout, it is short and follows another such."""
        lines, is_after_one_line = [first_line(call)], False
        for number, node in enumerate(arguments, 1):
            own = self.argument_lines(call, number, node)
            joined = f"{lines[-1]}{own[0]}"
            if self.is_packed and is_after_one_line and len(own) == 1 and len(joined) <= self.width:
                lines[-1] = joined
            else:
                lines, is_after_one_line = lines + own, len(own) == 1
        return lines

    def argument_lines(self, call: CallTerm, number: int, node: Node) -> list[str]:
        last = len(call.arguments) - call.callee.is_function
        flow = "=" if number > last else call.direction(number).value
        first = f"{number:3} {flow:4} "
        after = "," if number < last else ")" if number == last else ""
        return self.lines(node, first, " " * len(first), after)
