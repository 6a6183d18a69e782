"""Starting a search from what the user has seen: wrong output, or an uncaught exception.

Either shows that the outermost call is wrong, so that question is never asked. The value that was
written or thrown is tracked from the call that wrote or threw it. Each start moves the program, and
gives a note for the user.
"""

from __future__ import annotations

import json
from os.path import commonprefix
from pathlib import Path

from mdd.base.source import decode_source
from mdd.hunt.dialogue import Answer, HuntError, Reply
from mdd.hunt.hunt import Hunt
from mdd.hunt.marks import Mark, Part
from mdd.search.steps import Strategy

STDOUT = "stdout"
_QUOTED = 24
_LONGEST_SAVED = 100_000
_EXCEPTION = Mark(1, part=Part.EXCEPTION)


def offset_in(text: str, line: int, column: int | None) -> int:
    """With no column, that of the line's last character."""
    lines = text.split("\n")
    if not (line <= len(lines) and (column or 1) <= len(lines[line - 1]) + 1):
        raise HuntError(f"The program has written nothing at line {line}, column {column or 1}.")
    column = column or max(1, len(lines[line - 1]))
    return sum(len(each) + 1 for each in lines[: line - 1]) + column - 1


def start_at_output(hunt: Hunt, stream: str, offset: int, strategy: Strategy | None) -> str:
    text = hunt.debuggee.output(stream)
    if not 0 <= offset < len(text):
        raise HuntError("The program has written nothing there.")
    hunt.start(strategy, opening=hunt.debuggee.reach_character(stream, offset))
    return f"The search starts from what was written at {_place(text, offset)}."


def start_at_difference(hunt: Hunt, stream: str, expected: str, strategy: Strategy | None) -> str:
    """From the first character of the whole run's output that is not as expected."""
    has_thrown = hunt.debuggee.reach_end()
    text = hunt.debuggee.output(stream)
    expected = expected if "\r" in text else expected.replace("\r\n", "\n").replace("\r", "\n")
    if text == expected:
        raise HuntError("The output is as expected.")
    offset = first_wrong_character(text, expected)
    opening: Answer = _EXCEPTION if has_thrown else Reply.NO
    if not expected.startswith(text):
        opening = hunt.debuggee.reach_character(stream, offset)
    is_saved = stream == STDOUT and len(expected) <= _LONGEST_SAVED
    hunt.start(strategy, opening=opening, right_output=expected if is_saved else None)
    found, wanted = (_excerpt(each, offset) for each in (text, expected))
    return f"At {_place(text, offset)} the output has {found}, and should have {wanted}."


def start_at_exception(hunt: Hunt, strategy: Strategy | None) -> str:
    if not hunt.debuggee.reach_end():
        raise HuntError("The program ends without an uncaught exception.")
    hunt.start(strategy, opening=_EXCEPTION)
    return "The search starts from the uncaught exception."


def read_expected(path: str) -> str:
    try:
        return decode_source(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise HuntError(f"{path}: cannot be read: {reason}") from None


def first_wrong_character(text: str, right: str) -> int:
    """Where two texts part. A word that ends too soon is wrong at its last character."""
    index = len(commonprefix([text, right]))
    is_cut_short = right[index : index + 1].isalnum() and not text[index : index + 1].isalnum()
    return index - 1 if index and is_cut_short and text[index - 1].isalnum() else index


def _place(text: str, offset: int) -> str:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return f"line {line}, column {column}"


def _excerpt(text: str, offset: int) -> str:
    """From the start of the word at the offset."""
    if offset >= len(text):
        return "no more"
    start = offset
    while start > max(0, offset - _QUOTED // 2) and text[start - 1].isalnum():
        start -= 1
    end = text.find("\n", offset) + 1 or len(text)
    return json.dumps(text[start : min(end, start + _QUOTED)], ensure_ascii=False)
