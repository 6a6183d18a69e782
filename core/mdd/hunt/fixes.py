"""Edits that have been tried and put a bug right: how they are shown, and applying one."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Sequence
from pathlib import Path

from mdd.base.files import replace_file
from mdd.base.records import immutable
from mdd.base.source import Source, Span, excerpt
from mdd.hunt.dialogue import HuntError
from mdd.hunt.wording import place, printable


@immutable
class Edit:
    span: Span
    replacement: str

    @property
    def title(self) -> str:
        new = excerpt(Span(Source("", self.replacement), 0, len(self.replacement)))
        if not self.span.text.strip():
            return f"Insert {new}"
        old = excerpt(self.span)
        return f"Replace {old} with {new}" if self.replacement.strip() else f"Delete {old}"

    @property
    def edited_text(self) -> str:
        text = self.span.source.text
        return text[: self.span.start] + self.replacement + text[self.span.end :]

    def lines(self) -> tuple[list[str], list[str]]:
        """Those that it touches, before and after."""
        source, start, end = self.span
        before = source.text[source.text.rfind("\n", 0, start) + 1 : start]
        after = source.text[end:].partition("\n")[0]
        old, new = (before + middle + after for middle in (self.span.text, self.replacement))
        return old.split("\n"), new.split("\n")

    def as_json(self) -> dict[str, object]:
        line, column = self.span.first
        return {
            "line": line,
            "column": column,
            "text": self.span.text,
            "replacement": self.replacement,
        }


@immutable
class Fixes:
    """Each edit checks, gives the right result, and keeps every result that was judged right."""

    edits: Sequence[Edit]
    """The best first."""
    is_complete: bool
    """False if time ran out before every small edit had been tried."""
    is_whole_run_checked: bool
    """Whether each also makes the whole run agree with the reference."""


NEEDS_RIGHT_VALUE = (
    "A fix can be tried only against a right result. Say what it should be, as in `mark 2 = 5', "
    "or use a reference."
)


def fixes_heading(fixes: Fixes) -> str:
    if not fixes.edits:
        within = "" if fixes.is_complete else " in the time allowed"
        return f"No small edit was found{within} that puts the result right."
    subject = "This edit" if len(fixes.edits) == 1 else "Each of these edits"
    if fixes.is_whole_run_checked:
        return f"{subject} makes the whole run agree with the reference."
    return f"{subject} gives the right result, and keeps those that were judged right."


def fixes_lines(fixes: Fixes) -> list[str]:
    lines = []
    for number, edit in enumerate(fixes.edits, 1):
        lines.append(f"{number:2}. {printable(edit.title)}, at {place(edit.span)}:")
        for sign, texts in zip("-+", edit.lines(), strict=True):
            lines += (f"    {sign} {printable(text)}" for text in texts)
    return lines


def apply(edit: Edit) -> None:
    """The rest of the file keeps its bytes, whatever its encoding and line ends."""
    path = os.path.realpath(edit.span.source.path)
    try:
        new = _edited_bytes(Path(path).read_bytes(), edit)
        permissions = stat.S_IMODE(os.stat(path).st_mode)
        if not permissions & stat.S_IWUSR:
            raise HuntError(f"{edit.span.source.path}: is read-only.")
        replace_file(path, new, permissions)
    except (OSError, UnicodeError) as error:
        raise HuntError(f"The fix cannot be applied: {error}") from None


def _edited_bytes(data: bytes, edit: Edit) -> bytes:
    import webencodings

    text, encoding = webencodings.decode(data, "utf-8", "surrogateescape")
    if Source("", text).text != edit.span.source.text:
        raise HuntError(f"{place(edit.span)}: the file has changed since this run began.")
    encode = encoding.codec_info.encode
    byte_order_mark = data[: len(data) - len(encode(text, "surrogateescape")[0])]
    characters = re.findall(r"\r\n|.", text, re.DOTALL)
    line_end = next((each for each in characters if each in ("\r\n", "\r", "\n")), "\n")
    characters[edit.span.start : edit.span.end] = edit.replacement.replace("\n", line_end)
    return byte_order_mark + encode("".join(characters), "surrogateescape")[0]
