"""Starting a search from what the user has seen: wrong output, or an uncaught exception.

Either shows that the outermost call is wrong, so that question is never asked. The value that was
written or thrown is tracked from the call that wrote or threw it. These move the tracer.
"""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

from mdd.base.records import immutable
from mdd.base.source import Position, decode_source
from mdd.hunt.dialogue import Atom, HuntError, Mark, Part, Reply, Strategy
from mdd.hunt.hunt import Hunt
from mdd.hunt.search import Search
from mdd.mercury.engine.primitives.streams import STANDARD_ERROR, STANDARD_OUTPUT
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.spelling import quote
from mdd.mercury.oracles.locating import finish_outermost, unless_stuck
from mdd.mercury.oracles.transfer import Call
from mdd.mercury.oracles.written_text import (
    first_wrong_character,
    mark_of_character,
    writes_text,
    writing_of,
)
from mdd.mercury.tracer.tracer import Stop, Tracer

_QUOTED = 24
_EXCEPTION = Mark(1, part=Part.EXCEPTION)


@immutable
class Start:
    search: Search
    note: str
    """What the search starts from, for the user."""


class Output:
    """What the program has written to one of its standard streams so far."""

    def __init__(self, machine: Machine, channel: Channel = Channel.OUTPUT) -> None:
        texts: dict[int, str] = {}
        written, current = 0, STANDARD_OUTPUT
        for index, performed in enumerate(machine.io.actions):
            length, written = performed.output_end - written, performed.output_end
            if performed.routine.head.predicate.symbol.name == "set_output_stream":
                current = performed.inputs[0]
            if length:
                action = _action(machine, index)
                writing = writing_of(machine, action, current) if writes_text(action) else None
                is_error = writing is not None and writing.stream == STANDARD_ERROR
                if is_error == (channel is Channel.ERROR):
                    texts[index] = writing.text if writing else "\ufffd" * length
        self.text = "".join(texts.values())
        self._actions = list(texts)
        self._starts = [0, *accumulate(map(len, texts.values()))]

    def offset(self, position: Position) -> int:
        lines = self.text.split("\n")
        line, column = position
        if not (1 <= line <= len(lines) and 1 <= column <= len(lines[line - 1]) + 1):
            raise HuntError(f"The program has written nothing at line {line}, column {column}.")
        return sum(len(each) + 1 for each in lines[: line - 1]) + column - 1

    def place(self, offset: int) -> str:
        line = self.text.count("\n", 0, offset) + 1
        column = offset - self.text.rfind("\n", 0, offset)
        return f"line {line}, column {column}"

    def writer_of(self, offset: int) -> tuple[int, int]:
        """The number of the I/O action that wrote a character, and its offset in that text."""
        if not 0 <= offset < len(self.text):
            raise HuntError("The program has written nothing there.")
        piece = bisect_right(self._starts, offset) - 1
        return self._actions[piece], offset - self._starts[piece]


def start_at_output(hunt: Hunt, output: Output, offset: int, strategy: Strategy) -> Start:
    tracer, machine = hunt.tracer, hunt.tracer.machine
    index, within = output.writer_of(offset)
    end_of_main = tracer.last_event if tracer.entry.routine.has_events else None
    tracer.goto(end_of_main or max(1, machine.io.actions[index].event))
    stop = finish_outermost(tracer)
    number = index - tracer.activation().checkpoint.io if stop else -1
    if number < 0 or index >= machine.io.position:
        raise HuntError("That was written outside the program's calls, so no search can start.")
    mark = mark_of_character(machine, _action(machine, index), number, within)
    note = f"The search starts from what was written at {output.place(offset)}."
    return Start(hunt.start(strategy, opening=mark or Reply.NO), note)


def start_at_difference(hunt: Hunt, expected: str, strategy: Strategy) -> Start:
    """From the first character of the whole run's standard output that is not as expected."""
    last = _last_stop(hunt.tracer)
    output = Output(hunt.tracer.machine)
    expected = expected if "\r" in output.text else expected.replace("\r\n", "\n")
    if output.text == expected:
        raise HuntError("The output is as expected.")
    offset = first_wrong_character(output.text, expected)
    found, wanted = (_excerpt(text, offset) for text in (output.text, expected))
    note = f"At {output.place(offset)} the output has {found}, and should have {wanted}."
    if not expected.startswith(output.text):
        return Start(start_at_output(hunt, output, offset, strategy).search, note)
    opening = _EXCEPTION if last.port is Port.EXCEPTION else Reply.NO
    return Start(hunt.start(strategy, opening=opening), note)


def start_at_exception(hunt: Hunt, strategy: Strategy) -> Start:
    if _last_stop(hunt.tracer).port is not Port.EXCEPTION:
        raise HuntError("The program ends without an uncaught exception.")
    note = "The search starts from the uncaught exception."
    return Start(hunt.start(strategy, opening=_EXCEPTION), note)


def read_expected(path: str) -> str:
    try:
        return decode_source(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise HuntError(f"{path}: cannot be read: {reason}") from None


def _last_stop(tracer: Tracer) -> Stop:
    if tracer.last_event is None:
        unless_stuck(tracer, tracer.resume(breaks=False))
    stop = unless_stuck(tracer, tracer.goto(tracer.last_event)) if tracer.last_event else None
    if stop is None or not stop.port.is_final:
        raise HuntError("The program finishes no call of its own, so no search can start.")
    return stop


def _action(machine: Machine, index: int) -> Atom:
    performed = machine.io.actions[index]
    return Call(performed.routine, performed.inputs).atom(performed.result)


def _excerpt(text: str, offset: int) -> str:
    """From the start of the word at the offset."""
    if offset >= len(text):
        return "no more"
    start = offset
    while start > max(0, offset - _QUOTED // 2) and text[start - 1].isalnum():
        start -= 1
    end = text.find("\n", offset) + 1 or len(text)
    return quote(text[start : min(end, start + _QUOTED)], '"')
