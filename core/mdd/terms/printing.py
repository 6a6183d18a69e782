"""Terms printed within limits of size and depth, in mdb's formats.

No format looks at more of a term than it prints, so the size of the term does not matter.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import islice

from mdd.base.records import immutable
from mdd.terms.calls import CallTerm, split_result
from mdd.terms.focus import Focus
from mdd.terms.labelled import can_be_complete, labelled
from mdd.terms.layout import Drawing, height_of
from mdd.terms.previews import applied
from mdd.terms.term import Term

SMALL_TERM = 60
"""A term of about this many characters is printed whole, whatever the limits."""

_LARGE_TERM = 2000
_LONGEST_FUNCTOR = 2000


class Format(Enum):
    FLAT = "flat"
    VERBOSE = "verbose"
    PRETTY = "pretty"
    RAW_PRETTY = "raw_pretty"
    LABELLED = "labelled"
    """The only one that is not mdb's."""


class Purpose(Enum):
    """mdb keeps separate settings for each of these."""

    BROWSE = "Browser"
    PRINT = "Print"
    PRINT_ALL = "Printall"


@dataclass(slots=True)
class Limits:
    depth: int
    size: int
    width: int
    lines: int


def _default_limits(purpose: Purpose, format_: Format) -> Limits:
    if format_ is Format.LABELLED:
        return Limits(20, 30, 80, 1) if purpose is Purpose.PRINT_ALL else Limits(40, 150, 80, 40)
    if purpose is Purpose.BROWSE:
        return Limits(10, 30, 80, 25)
    if purpose is Purpose.PRINT:
        return Limits(3, 10, 80, 25)
    return Limits(3, 10, 80, 5 if format_ is Format.VERBOSE else 2)


@dataclass(slots=True)
class Printer:
    formats: dict[Purpose, Format] = field(
        default_factory=lambda: dict.fromkeys(Purpose, Format.FLAT)
    )
    limits: dict[tuple[Purpose, Format], Limits] = field(
        default_factory=lambda: {(p, f): _default_limits(p, f) for p in Purpose for f in Format}
    )
    most_actions: int = 20
    hidden: Collection[str] = ()
    """The names of the types and fields that the labelled format leaves out."""

    @staticmethod
    def for_reading(width: int = 100) -> Printer:
        """For a person, where mdb's defaults would hide too much to answer by."""
        printer = Printer(dict.fromkeys(Purpose, Format.LABELLED))
        for purpose in Purpose:
            printer.limits[purpose, Format.LABELLED].width = width
        return printer

    @property
    def is_for_reading(self) -> bool:
        """Otherwise questions are in mdb's words."""
        return self.formats[Purpose.PRINT] is Format.LABELLED

    def show_in_question(self, call: CallTerm, focus: Focus | None, others: Sequence[str]) -> str:
        if not self.is_for_reading:
            return self.show(call)
        return "\n".join(self.draw_in_question(call, focus, others).lines)

    def draw_in_question(
        self, call: CallTerm, focus: Focus | None, others: Sequence[str]
    ) -> Drawing:
        limits = self._limits_in_question(focus, others)
        sizes = limits.depth, limits.size, limits.width, limits.lines
        return labelled(call, *sizes, self.hidden, focus)

    def can_show_whole(self, call: CallTerm, focus: Focus | None, others: Sequence[str]) -> bool:
        limits = self._limits_in_question(focus, others)
        return can_be_complete(call, limits.depth, limits.size, limits.width, limits.lines, focus)

    def _limits_in_question(self, focus: Focus | None, others: Sequence[str]) -> Limits:
        """With those other lines, a call takes little more than half of what `print` may."""
        limits = self.limits[Purpose.PRINT, Format.LABELLED]
        lines = limits.lines
        if focus and lines > 1:
            lines = max(lines * 3 // 5 - height_of(others, limits.width), lines // 4, 2)
        return replace(limits, lines=lines)

    def show(
        self, term: Term, purpose: Purpose = Purpose.PRINT, format_: Format | None = None
    ) -> str:
        format_ = format_ or self.formats[purpose]
        limits = self.limits[purpose, format_]
        if format_ is Format.FLAT:
            return flat(term, limits.depth, limits.size)
        if format_ is Format.LABELLED:
            sizes = limits.depth, limits.size, limits.width, limits.lines
            return "\n".join(labelled(term, *sizes, self.hidden).lines)
        if format_ is Format.VERBOSE:
            lines = _Budget(limits.depth, limits.size).tree(term, 0)
            return "".join(f"{line[: limits.width]}\n" for line in lines[: limits.lines])
        depth = limits.depth if format_ is Format.PRETTY else 2 * limits.lines
        lines = list(islice(_lay_out(_tapered(term, depth), 0, "", limits.width), limits.lines + 1))
        return "\n".join(lines if len(lines) <= limits.lines else [*lines[:-1], "..."])


def flat(term: Term, depth: int = 3, size: int = 10) -> str:
    """On one line: whole if it is small, and otherwise cut to `size` functors and to `depth`."""
    if not isinstance(term, CallTerm):
        return term.written() if _room_left(term, SMALL_TERM) >= 0 else _cut(term, depth, size)
    arguments, results = split_result(term)
    name = term.functor
    room = SMALL_TERM - len(name) - 2 * len(arguments) - 3 * len(results)
    for argument in arguments:
        room = _room_left(argument, room)
    if room < 0 or any(_room_left(result, _LARGE_TERM) < 0 for result in results):
        return _cut(term, depth, size)
    return applied(
        name, [each.written() for each in arguments], [each.written() for each in results]
    )


def generous(term: Term) -> str:
    """Whole, unless it would fill a screen."""
    return term.written() if _room_left(term, _LARGE_TERM) >= 0 else _cut(term, 10, 100)


def _cut(term: Term, depth: int, size: int) -> str:
    return _Budget(depth, size).line(term, 0)


def _room_left(term: Term, room: int) -> int:
    if room < 0:
        return room
    room -= len(term.functor) + 2 * len(term.arguments)
    for argument in term.arguments:
        if room < 0:
            break
        room = _room_left(argument, room)
    return room


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_FUNCTOR else f"{text[:_LONGEST_FUNCTOR]}...{text[-1]}"


def _is_cell(term: Term) -> bool:
    return term.is_linked and bool(term.arguments)


def _stub(term: Term) -> str:
    arguments, results = split_result(term)
    functor = _shortened(term.functor)
    return f"{functor}/{len(arguments)}{'+1' * len(results)}" if arguments else functor


class _Budget:
    """Prints functors from left to right until `size` of them have been used."""

    def __init__(self, depth: int, size: int) -> None:
        self._depth = depth
        self._size = size
        self._used = 0

    def _has_room(self, depth: int) -> bool:
        return self._used < self._size and depth < self._depth

    def _opens(self, term: Term, depth: int) -> bool:
        opens = self._has_room(depth) and len(split_result(term)[0]) <= self._size
        self._used += opens
        return opens

    def line(self, term: Term, depth: int) -> str:
        if not self._opens(term, depth):
            return _stub(term)
        if _is_cell(term):
            return self._list(term, depth + 1)
        arguments, results = split_result(term)
        return applied(
            _shortened(term.functor),
            [self.line(argument, depth + 1) for argument in arguments],
            [self.line(result, depth + 1) for result in results],
        )

    def _list(self, term: Term, depth: int) -> str:
        items = []
        while True:
            head, tail = term.arguments
            items.append(self.line(head, depth))
            term = tail
            if not _is_cell(term):
                end = "" if term.is_linked else f" | {self.line(tail, depth)}"
                return f"[{', '.join(items)}{end}]"
            if not self._has_room(depth):
                return f"[{', '.join(items)}, ...]"

    def tree(self, term: Term, depth: int) -> list[str]:
        if not self._opens(term, depth):
            return [_stub(term)]
        lines = [_shortened(term.functor)]
        for number, argument in enumerate(term.arguments, 1):
            label = f"{number}-"
            margin = ("|" if number < len(term.arguments) else "").ljust(len(label))
            first, *rest = self.tree(argument, depth + 1)
            lines += [label + first, *(margin + line for line in rest)]
        return lines


@immutable
class _Group:
    opening: str
    items: Sequence[_Group] = ()
    closing: str = ""

    def __str__(self) -> str:
        return f"{self.opening}{', '.join(map(str, self.items))}{self.closing}"


_ELLIPSIS = _Group("...")


def _tapered(term: Term, limit: int) -> _Group:
    """Each argument is given less room than the one before it, and than the whole."""
    if limit <= 0:
        return _ELLIPSIS
    arguments, results = split_result(term)
    suffix = "".join(f" = {_tapered(result, limit - 1)}" for result in results)
    functor = _shortened(term.held.label)
    if not arguments:
        return _Group(functor + suffix)
    (opening, closing), items = term.held.brackets, iter(arguments)
    if _is_cell(term):
        opening, closing, items = "[", "]", _elements(term)
    shown = islice(enumerate(items), limit // 2 + 2)
    return _Group(
        opening, [_tapered(item, limit - 1 - 2 * i) for i, item in shown], closing + suffix
    )


def _elements(term: Term) -> Iterator[Term]:
    while _is_cell(term):
        head, tail = term.arguments
        yield head
        term = tail


def _lay_out(group: _Group, indent: int, after: str, width: int) -> Iterator[str]:
    """Fill lines with the items that fit on one; break up the others."""
    margin = " " * indent
    if not group.items or indent + len(str(group)) + len(after) <= width:
        yield f"{margin}{group}{after}"
        return
    line, separator = margin + group.opening, ""
    for number, item in enumerate(group.items, 1):
        end = "," if number < len(group.items) else group.closing + after
        text = f"{item}{end}"
        if line and len(line) + len(separator) + len(text) <= width:
            line += separator + text
        else:
            yield from [line] if line else []
            *earlier, line = _lay_out(item, indent + 2, end, width)
            yield from earlier
        separator = " "
    yield line
