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
from mdd.hunt.streams import STDOUT, StreamText, counted, offset_in
from mdd.search.steps import Strategy

_QUOTED = 24
_BYTES_QUOTED = 8
_MOST_STREAMS_NAMED = 8
_LONGEST_SAVED = 100_000
_EXCEPTION = Mark(1, part=Part.EXCEPTION)


def start_at_place(hunt: Hunt, stream: str, place: str, strategy: Strategy | None) -> str:
    """`place` is as the user typed it."""
    output = output_of(hunt, stream)
    offset = offset_in(output.text, place)
    if offset is None:
        raise HuntError(_beyond(hunt, output, place))
    return start_at_output(hunt, stream, offset, strategy)


def start_at_output(hunt: Hunt, stream: str, offset: int, strategy: Strategy | None) -> str:
    output = output_of(hunt, stream)
    if not 0 <= offset < len(output.text):
        raise HuntError(f"The program has written nothing there in {output.title}.")
    hunt.start(strategy, opening=hunt.debuggee.reach_character(stream, offset))
    return f"The search starts from what was written at {_place(output, offset)}."


def start_at_difference(
    hunt: Hunt, stream: str, expected: str | bytes, strategy: Strategy | None
) -> str:
    """From the first character of the whole run's output that is not as expected."""
    has_thrown = hunt.debuggee.reach_end()
    output = output_of(hunt, stream)
    text, right = output.text, _comparable(expected, output)
    if text == right:
        raise HuntError("The output is as expected.")
    parts = len(commonprefix([text, right]))
    offset = parts if output.is_binary else first_wrong_character(text, right)
    opening: Answer = _EXCEPTION if has_thrown else Reply.NO
    if parts < len(text):
        opening = hunt.debuggee.reach_character(stream, offset)
    is_saved = stream == STDOUT and len(right) <= _LONGEST_SAVED
    hunt.start(strategy, opening=opening, right_output=right if is_saved else None)
    quote = _bytes_at if output.is_binary else _excerpt
    found, wanted = quote(text, offset), quote(right, offset)
    note = f"At {_place(output, offset)} the output has {found}, and should have {wanted}."
    is_elsewhere = not text and hunt.debuggee.written_streams()
    return f"{note} {streams_written(hunt)}" if is_elsewhere else note


def streams_written(hunt: Hunt) -> str:
    names = hunt.debuggee.written_streams()
    if not names:
        return "The program has no output so far."
    more = len(names) - _MOST_STREAMS_NAMED
    listed = ", ".join(names[:_MOST_STREAMS_NAMED]) + f" and {more:,} more files" * (more > 0)
    return f"The program has written to {listed}."


def output_of(hunt: Hunt, stream: str) -> StreamText:
    output = hunt.debuggee.output(stream)
    if output is None:
        raise HuntError(
            f"`{stream}' is not stdout, stderr or a file that the program is known to have "
            f"written; one that its foreign code or a command wrote is not. {streams_written(hunt)}"
        )
    return output


def _beyond(hunt: Hunt, output: StreamText, place: str) -> str:
    """What the user has seen may be in another stream, or be the debugger's own words."""
    lines = output.text.removesuffix("\n").split("\n")
    line = place.partition(":")[0]
    if not output.text:
        size = "is empty"
    elif place.startswith("@"):
        size = f"ends at offset {len(output.text) - 1}"
    elif int(line) <= len(lines):
        size = f"has {counted(len(lines[int(line) - 1]), 'character')} in line {line}"
    else:
        size = f"has {counted(len(lines), 'line')}"
    told = [f"There is no {place} in {output.title}, which {size}."]
    if others := [each for each in hunt.debuggee.written_streams() if each != output.stream]:
        told.append(f"{streams_written(hunt)} Name one, as in `wrong_output {others[0]} {place}'.")
    if hunt.debuggee.has_uncaught_exception:
        told.append("To start from the message about the exception, use `wrong_exception'.")
    return " ".join(told)


def _comparable(expected: str | bytes, output: StreamText) -> str:
    if output.is_binary:
        return (expected.encode() if isinstance(expected, str) else expected).decode("latin-1")
    try:
        text = expected if isinstance(expected, str) else decode_source(expected)
    except ValueError as error:
        raise HuntError(f"The expected output cannot be read: {error}") from None
    return text if "\r" in output.text else text.replace("\r\n", "\n").replace("\r", "\n")


def start_at_exception(hunt: Hunt, strategy: Strategy | None) -> str:
    if not hunt.debuggee.reach_end():
        raise HuntError("The program ends without an uncaught exception.")
    hunt.start(strategy, opening=_EXCEPTION)
    return "The search starts from the uncaught exception."


def read_expected(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise HuntError(f"{path}: cannot be read: {reason}") from None


def first_wrong_character(text: str, right: str) -> int:
    """Where two texts part. A word or a run of spaces that ends too soon is wrong at its last
    character."""
    index = len(commonprefix([text, right]))
    last, found, wanted = text[:index][-1:], text[index : index + 1], right[index : index + 1]
    kinds = str.isalnum, {" ", "\t"}.__contains__
    return index - any(is_(last) and is_(wanted) and not is_(found) for is_ in kinds)


def _place(output: StreamText, offset: int) -> str:
    text, within = output.text, "" if output.stream == STDOUT else f" of {output.title}"
    if output.is_binary:
        return f"offset {offset} ({offset:#x}){within}"
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return f"line {line}, column {column}{within}"


def _bytes_at(text: str, offset: int) -> str:
    return text[offset : offset + _BYTES_QUOTED].encode("latin-1").hex(" ") or "no more"


def _excerpt(text: str, offset: int) -> str:
    """From the start of the word at the offset."""
    if offset >= len(text):
        return "no more"
    start = offset
    while start > max(0, offset - _QUOTED // 2) and text[start - 1].isalnum():
        start -= 1
    end = text.find("\n", offset) + 1 or len(text)
    return json.dumps(text[start : min(end, start + _QUOTED)], ensure_ascii=False)
