"""I/O as what it did: the text that went through each stream, and places within it."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from mdd.base.command_lines import UsageError, natural
from mdd.base.errors import UserError
from mdd.base.records import immutable
from mdd.hunt.marks import Mark

STDOUT = "stdout"
BYTES_IN_A_ROW = 16

_TITLES = {STDOUT: "standard output", "stderr": "standard error", "stdin": "standard input"}
_OFFSET = re.compile(r"@(?:(?P<decimal>[0-9]{1,18})|0x(?P<hex>[0-9a-fA-F]{1,15}))")
_ADDRESS_WIDTH = 10
_ROW_WIDTH = _ADDRESS_WIDTH + 3 * BYTES_IN_A_ROW


@immutable
class StreamText:
    """`stream` is `stdout`, `stderr`, `stdin` or a path. Bytes are characters below 256."""

    stream: str
    text: str
    is_read: bool = False
    is_binary: bool = False
    symptom: int | None = None
    """The offset of the wrong character that the search started from, if it is here."""

    @property
    def title(self) -> str:
        return _TITLES.get(self.stream, self.stream)

    def drawn(self, most: int) -> str:
        """Its first `most` characters or, in rows of hexadecimal, about as many."""
        if not self.is_binary:
            return self.text[:most]
        starts = range(0, min(len(self.text), self.length_drawn(most)), BYTES_IN_A_ROW)
        return "\n".join(map(self.row_at, starts))

    def length_drawn(self, most: int) -> int:
        return most // _ROW_WIDTH * BYTES_IN_A_ROW if self.is_binary else most

    def row_at(self, start: int) -> str:
        units = self.text[start : start + BYTES_IN_A_ROW].encode("latin-1")
        return f"{start:08x}  {units.hex(' ')}"


def byte_drawn_at(offset: int) -> int:
    """Which byte is at this offset of the rows that `drawn` gives."""
    row, column = divmod(offset, _ROW_WIDTH)
    return row * BYTES_IN_A_ROW + max(0, column - _ADDRESS_WIDTH) // 3


class CallTraffic:
    """The I/O of one call. This one has no streams; a language works its own out on demand."""

    @property
    def texts(self) -> Sequence[StreamText]:
        """In the order in which the call first used each stream."""
        return ()

    def other_actions(self, count: int) -> Sequence[int]:
        """The indices of those of the call's `count` actions that `texts` does not stand for."""
        return range(count)

    def mark_at(self, text: StreamText, offset: int) -> Mark | None:
        """The subterm of an action that a character belongs to, unless there is none."""
        return None


NO_TRAFFIC = CallTraffic()


def is_place(word: str) -> bool:
    return bool(re.fullmatch(r"[0-9]+(:[0-9]+)?|@.*", word))


def offset_in(text: str, place: str) -> int | None:
    """`place` is `LINE:COLUMN`, `@OFFSET`, or `LINE` for the line's last character."""
    if place.startswith("@"):
        if not (found := _OFFSET.fullmatch(place)):
            raise UsageError(f"`{place}' is not an offset, such as @31 or @0x1f.")
        offset = int(found["decimal"]) if found["decimal"] else int(found["hex"], 16)
        return offset if offset < len(text) else None
    line_word, has_column, column_word = place.partition(":")
    line, column = natural(line_word, 1), natural(column_word, 1) if has_column else None
    lines = text.split("\n")
    if line > len(lines) or (column or 1) > len(lines[line - 1]) + 1:
        return None
    column = column or max(1, len(lines[line - 1]))
    offset = sum(len(each) + 1 for each in lines[: line - 1]) + column - 1
    return offset if offset < len(text) else None


def text_named(texts: Sequence[StreamText], stream: str, *, is_read: bool) -> StreamText:
    """With no name, the only one, or else standard output."""
    candidates = [each for each in texts if each.is_read == is_read]
    if not candidates:
        raise UserError(f"This call {'reads' if is_read else 'writes'} nothing.")
    if not stream and len(candidates) == 1:
        return candidates[0]
    wanted = os.path.abspath(stream.strip("\"'") or STDOUT)
    for each in candidates:
        if os.path.abspath(each.stream) == wanted:
            return each
    raise UserError(f"Name one of the streams: {', '.join(each.stream for each in candidates)}.")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
