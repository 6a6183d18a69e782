"""What a call read and wrote, as lines for a person.

Writes to standard output:
    1 | apples   120
    2 | pears     45
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mdd.hunt.streams import BYTES_IN_A_ROW, CallTraffic, StreamText, counted
from mdd.terms.calls import CallTerm
from mdd.terms.printing import Format, Printer, Purpose

_MOST_STREAMS = 3
_LINES_OF_ONE_TEXT = 9
_LINES_AMONG_OTHERS = 5
_MOST_ACTIONS_IN_FULL = 8
_MORE = len(" and 1,000 more")
_MARGIN = 8
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r"}


def traffic_lines(
    traffic: CallTraffic, actions: Sequence[CallTerm], printer: Printer, *, is_brief: bool = False
) -> list[str]:
    """Of many streams, only that of the character which the search started from, or the first."""
    texts, lines = traffic.texts, []
    width = printer.limits[Purpose.PRINT, Format.LABELLED].width
    shown = list(texts)
    if len(texts) > _MOST_STREAMS:
        shown = [min(texts, key=lambda each: each.symptom is None)]
    for text in shown:
        most = _most_lines(text, texts)
        is_cut = is_brief and _rows(text) > most
        lines += text_lines(text, _LINES_AMONG_OTHERS if is_cut else most, width)
    if rest := [each for each in texts if each not in shown]:
        start = "`print read' and `print written' also show: "
        lines.append(_listed(start, (each.title for each in rest), len(rest), width))
    others = traffic.other_actions(len(actions))
    if others and (texts or len(others) > min(printer.most_actions, _MOST_ACTIONS_IN_FULL)):
        named = (f"io {index + 1} {actions[index].name}" for index in others)
        return [*lines, _listed("Other I/O: " if texts else "I/O: ", named, len(others), width)]
    calls = ((index, printer.show(actions[index], Purpose.PRINT_ALL)) for index in others)
    return [*lines, *(_cut(f"io {index + 1}: {call}", 2 * width) for index, call in calls)]


def is_shown_whole(traffic: CallTraffic) -> bool:
    texts = traffic.texts
    return len(texts) <= _MOST_STREAMS and all(_rows(t) <= _most_lines(t, texts) for t in texts)


def has_cut_line(lines: Iterable[str]) -> bool:
    """Whether a line of a text is among them that was too long to be shown to its end."""
    return any(line[5:_MARGIN] in (" | ", " + ") and line.endswith("...") for line in lines)


def _most_lines(text: StreamText, texts: Sequence[StreamText]) -> int:
    is_alone = len(texts) == 1 or text.symptom is not None
    return _LINES_OF_ONE_TEXT if is_alone else _LINES_AMONG_OTHERS


def _rows(text: StreamText) -> int:
    if text.is_binary:
        return -(-len(text.text) // BYTES_IN_A_ROW)
    return text.text.removesuffix("\n").count("\n") + 1


def _listed(start: str, names: Iterable[str], count: int, width: int) -> str:
    """As many as fit in the line."""
    fitting: list[str] = []
    for name in names:
        is_last = len(fitting) == count - 1
        if fitting and len(start + ", ".join([*fitting, name])) > width - _MORE * (not is_last):
            return f"{start}{', '.join(fitting)} and {count - len(fitting):,} more"
        fitting.append(_visible(name))
    return start + ", ".join(fitting)


def text_lines(text: StreamText, most: int | None = None, width: int | None = None) -> list[str]:
    """With limits, its two ends, or its start and what is round the symptom."""
    heading = f"{'Reads from' if text.is_read else 'Writes to'} {_visible(text.title)}"
    if text.is_binary:
        rows = range(0, len(text.text), BYTES_IN_A_ROW)
        at = None if text.symptom is None else text.symptom // BYTES_IN_A_ROW
        lines = [f"{heading}, {counted(len(text.text), 'byte')}:"]
        for index in _chosen(len(rows), most, at):
            lines.append(_omission(text, -index) if index < 0 else f"  {text.row_at(rows[index])}")
        return lines
    pieces = text.text.removesuffix("\n").split("\n")
    quoted = f'{heading}: "{_visible(pieces[0])}{_visible(text.text[len(pieces[0]) :][:1])}"'
    if len(pieces) == 1 and (width is None or len(quoted) <= width):
        return [quoted]
    at, column = None, 0
    if text.symptom is not None:
        at = text.text.count("\n", 0, text.symptom)
        column = text.symptom - text.text.rfind("\n", 0, text.symptom) - 1
    lines = [f"{heading}{'' if text.text.endswith(chr(10)) else ', with no final newline'}:"]
    for index in _chosen(len(pieces), most, at):
        if index < 0:
            lines.append(_omission(text, -index))
            continue
        piece, room = pieces[index], width and max(width - _MARGIN, _MARGIN)
        height = 2 if len(pieces) < _LINES_AMONG_OTHERS else 1
        if room and index == at and column >= height * room - _MARGIN:
            piece = f"...{piece[column - room // 2 :]}"
        piece = _cut(_visible(piece.expandtabs()), room and height * room)
        lines.append(f"{index + 1:5} | {piece[:room]}")
        lines += [f"{'':5} + {piece[room:]}"] if room and piece[room:] else []
    return lines


def _chosen(count: int, most: int | None, at: int | None) -> Sequence[int]:
    """Indices to show. A negative number stands for so many that are left out."""
    if most is None or count <= most:
        return range(count)
    first = 1 if at is not None else most // 2
    start = count - (most - first - 1) if at is None else at - (most - 3) // 2
    start = max(first, min(start, count - (most - first - 1)))
    end = min(count, start + max(1, most - first - 1 - (at is not None)))
    if at is not None and at >= end:
        start, end = start + at - end + 1, at + 1
    before, after = [first - start] * (start > first), [end - count] * (end < count)
    return [*range(first), *before, *range(start, end), *after]


def _omission(text: StreamText, count: int) -> str:
    command = f"print {'read' if text.is_read else 'written'}"
    what = counted(count, "more row" if text.is_binary else "more line")
    return f"{'...':>5}   {what}, which `{command}' shows"


def _cut(line: str, room: int | None) -> str:
    return line if room is None or len(line) <= room else f"{line[: room - 3]}..."


def _visible(text: str) -> str:
    """Without characters that a terminal would take for commands."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else _ESCAPES.get(c, f"\\x{ord(c):x}\\") for c in text)
