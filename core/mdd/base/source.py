"""Source text, places in it, and the messages that point at those places."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from mdd.base.records import immutable

MAX_SOURCE_BYTES = 8 * 1024 * 1024
_EXCERPT_LENGTH = 40
_MISREAD = re.compile("[\0\udc80-\udcff]")


class SourceError(Exception):
    """A file cannot be read as source text. The message names the file and the cause."""


class Position(NamedTuple):
    """A line and a column, both from 1. Columns count characters."""

    line: int
    column: int


class Source:
    """The text of one file. Every line ends in a bare newline, however the file was saved."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def position(self, offset: int) -> Position:
        line = bisect_right(self._line_starts, offset)
        return Position(line, offset - self._line_starts[line - 1] + 1)

    def offset(self, position: Position) -> int:
        if position.line > len(self._line_starts):
            return len(self.text)
        column = min(position.column - 1, len(self.line(position.line)))
        return self._line_starts[position.line - 1] + column

    def line(self, number: int) -> str:
        start = self._line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    @property
    def line_count(self) -> int:
        return len(self._line_starts)


class Span(NamedTuple):
    """The characters of `source` from offset `start` up to, but not including, `end`."""

    source: Source
    start: int
    end: int

    @property
    def first(self) -> Position:
        return self.source.position(self.start)

    @property
    def last(self) -> Position:
        """The position just after the last character."""
        return self.source.position(self.end)

    @property
    def line(self) -> int:
        return self.first.line

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def indentation(self) -> int:
        """That of the line on which it starts."""
        line = self.source.line(self.line)
        return len(line) - len(line.lstrip())

    def through(self, other: Span) -> Span:
        return Span(self.source, min(self.start, other.start), max(self.end, other.end))

    def encloses(self, other: Span) -> bool:
        return self.source is other.source and self.start <= other.start and other.end <= self.end

    def overlaps(self, other: Span) -> bool:
        """By their offsets alone, so the two may be in different versions of a file."""
        return self.start < other.end and other.start < self.end

    def __str__(self) -> str:
        line, column = self.first
        return f"{self.source.path}:{line}:{column}"


def excerpt(span: Span) -> str:
    """The start of a piece of source, quoted, on one line."""
    text = " ".join(span.source.text[span.start : min(span.end, span.start + 400)].split())
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return f"`{text}`" if len(text) <= _EXCERPT_LENGTH else f"`{text[:_EXCERPT_LENGTH]}...`"


class Severity(Enum):
    ERROR = "error"
    WARNING = "warning"


class Cure:
    """What would put a fault right, as data from which an editor can make the edit."""

    __slots__ = ()


@immutable
class Diagnostic:
    """A fault in the user's source. `code` names its kind, as in `undefined-type`.

    The faults of one file that have the same `cause` are all mended by one edit.
    """

    span: Span
    code: str
    message: str
    severity: Severity = Severity.ERROR
    cause: str | None = None
    cures: tuple[Cure, ...] = ()

    def __str__(self) -> str:
        return f"{self.span}: {self.severity.value}: {self.message}"


def first_of_each_cause(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    firsts: dict[object, Diagnostic] = {}
    for each in diagnostics:
        firsts.setdefault((each.span.source, each.cause) if each.cause else each, each)
    return list(firsts.values())


class Hint(NamedTuple):
    """The end of a message, which starts with `; ` unless it is empty, and the cause it names."""

    text: str = ""
    cause: str | None = None
    cures: tuple[Cure, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text)

    def added_to(self, diagnostic: Diagnostic) -> Diagnostic:
        message = diagnostic.message + self.text
        cause, cures = self.cause or diagnostic.cause, (*diagnostic.cures, *self.cures)
        return replace(diagnostic, message=message, cause=cause, cures=cures)


class Wording(Enum):
    """A table of messages. A member's name gives the code, and its value is a format string."""

    def at(self, span: Span, **fields: object) -> Diagnostic:
        return Diagnostic(span, self.name.lower().replace("_", "-"), self.value.format(**fields))


def read_source(path: str | Path) -> Source:
    """Read a file saved as UTF-8, or as UTF-16 with its mark, with any line ends."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise SourceError(f"{path}: cannot be read: {error.strerror}") from None
    except ValueError:
        raise SourceError(f"{str(path)!r} is not a possible name for a file") from None
    if len(data) > MAX_SOURCE_BYTES:
        raise SourceError(f"{path}: is larger than the limit of {MAX_SOURCE_BYTES >> 20} MB")
    try:
        return Source(str(path), decode_source(data))
    except UnicodeDecodeError:
        raise SourceError(f"{path}: looks like UTF-16 but is damaged; save it as UTF-8") from None


def decode_source(data: bytes) -> str:
    """Each byte that is not UTF-8 becomes a lone surrogate, for `encoding_fault` to find."""
    import webencodings

    return webencodings.decode(data, "utf-8", "surrogateescape")[0]


def encoding_fault(text: str) -> tuple[int, str] | None:
    """The offset of the first character that comes of a file in another encoding, and what to tell
    the user. Such characters do no harm in a comment, so a front end asks about the rest."""
    found = _MISREAD.search(text)
    if found is None:
        return None
    if found[0] == "\0":
        cause = "this is a null character, as in UTF-32, or in UTF-16 without a byte order mark"
    else:
        cause = (
            f"the byte 0x{ord(found[0]) - 0xDC00:02X} is not UTF-8: the file has another encoding"
        )
    return found.start(), f"{cause}; save the file as UTF-8"
