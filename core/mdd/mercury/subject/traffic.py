"""The text that one call read and wrote, and the subterm of an action behind each character."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from mdd.hunt.marks import Mark, Part
from mdd.hunt.streams import CallTraffic, StreamText
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.traffic import StreamLog
from mdd.mercury.engine.views import is_blank, term_of, typed_value
from mdd.mercury.oracles.transfer import Call
from mdd.mercury.oracles.written_text import mark_of_character, writes_text
from mdd.terms.browsing import subterm

_WRITES_BYTES = re.compile(r"write_(byte|binary_.*)")
_SHOWN_BY_TEXT = re.compile(r"nl|format|(print|write|flush|putback).*|(binary_)?(in|out)put_stream")


class Moved(NamedTuple):
    """Text that the action at `place` in the I/O table read or wrote, and a character of it."""

    place: int
    text: str
    offset: int = 0


class Joined:
    def __init__(self, pieces: Sequence[Moved]) -> None:
        self.pieces = pieces
        self.text = "".join(piece.text for piece in pieces)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(piece.text) for piece in self.pieces)]

    def mover_of(self, offset: int) -> Moved:
        index = bisect_right(self._starts, offset) - 1
        return self.pieces[index]._replace(offset=offset - self._starts[index])

    def offset_of(self, character: Moved) -> int | None:
        index = bisect_left(self.pieces, character.place, key=lambda piece: piece.place)
        is_here = index < len(self.pieces) and self.pieces[index][:2] == character[:2]
        return self._starts[index] + character.offset if is_here else None


class _Stream(NamedTuple):
    name: str
    is_read: bool
    is_binary: bool


class OutcomeTraffic(CallTraffic):
    """`symptom` is the wrong character that the search started from."""

    def __init__(self, outcome: Outcome, symptom: Moved | None) -> None:
        self._outcome = outcome
        self._machine = outcome.call.routine.machine
        self._symptom = symptom

    @cached_property
    def _places(self) -> Sequence[int]:
        """Others may have done I/O between a call's solutions."""
        outcome = self._outcome
        if outcome.leg.actions_between:
            return [*map(outcome.action_number, range(outcome.action_count))]
        return range(outcome.call.start.io, outcome.end.io)

    @cached_property
    def _streams(self) -> dict[_Stream, Joined]:
        pieces: dict[_Stream, list[Moved]] = {}
        for log in self._machine.traffic.logs if self._places else ():
            if moved := list(_pieces_at(log, self._places)):
                stream = _Stream(log.name, log.is_input, log.is_binary)
                pieces[stream] = sorted([*pieces.get(stream, ()), *moved], key=lambda p: p.place)
        in_order = sorted(pieces, key=lambda stream: pieces[stream][0].place)
        return {stream: Joined(pieces[stream]) for stream in in_order}

    @cached_property
    def texts(self) -> Sequence[StreamText]:
        symptom = self._symptom
        return [
            StreamText(name, each.text, is_read, is_binary, symptom and each.offset_of(symptom))
            for (name, is_read, is_binary), each in self._streams.items()
        ]

    def other_actions(self, count: int) -> Sequence[int]:
        """A call of C is always listed, since it may do more than print."""
        moving = {piece.place for each in self._streams.values() for piece in each.pieces}
        actions = self._machine.io.actions

        def is_listed(place: int) -> bool:
            predicate = actions[place].routine.head.predicate
            if predicate.symbol.module != "io" or not predicate.in_library or actions[place].thrown:
                return True
            return not (place in moving or _SHOWN_BY_TEXT.fullmatch(predicate.symbol.name))

        return [index for index, place in enumerate(self._places) if is_listed(place)]

    def mark_at(self, text: StreamText, offset: int) -> Mark | None:
        moved = self._streams[_Stream(text.stream, text.is_read, text.is_binary)].mover_of(offset)
        number = bisect_left(self._places, moved.place)
        if not text.is_read:
            return mark_of(self._machine, moved, number)
        action = _action_at(self._machine, moved.place)
        return Mark(len(action.arguments) - 2, part=Part.ACTION, action=number)


def _pieces_at(log: StreamLog, places: Sequence[int]) -> Iterator[Moved]:
    """What is put back and then read again comes once."""
    wanted = places if isinstance(places, range) else set(places)
    again = 0
    for index in range(bisect_left(log.places, places[0]), bisect_right(log.places, places[-1])):
        place, piece = log.places[index], log.pieces[index]
        if place not in wanted:
            continue
        if index in log.put_back:
            again += len(piece)
        elif again < len(piece):
            yield Moved(place, piece[again:])
            again = 0
        else:
            again -= len(piece)


def mark_of(machine: Machine, character: Moved, number: int) -> Mark | None:
    """The mark of what gave a written character, if its action is the call's `number`."""
    action = _action_at(machine, character.place)
    if writes_text(action):
        mark = mark_of_character(machine, action, number, character.offset)
        return mark and replace(mark, is_of_text=True, character=_offset(action, mark, character))
    if action.head.predicate.in_library and _WRITES_BYTES.fullmatch(action.name):
        argument: int | None = len(action.arguments) - 2
    else:
        argument = _printed_input(action, character)
    return (
        None
        if argument is None
        else Mark(argument, part=Part.ACTION, action=number, is_of_text=True)
    )


def _offset(action: Atom, mark: Mark, character: Moved) -> int | None:
    """In the marked subterm, if that is a string which was written as it is."""
    value = subterm(term_of(action.arguments[mark.argument - 1]), mark.path)
    text = typed_value(value).value
    if not isinstance(text, str) or not text:
        return None
    first = max(0, character.offset + 1 - len(text))
    start = character.text.find(text, first, character.offset + len(text))
    return character.offset - start if start >= 0 else None


def _printed_input(action: Atom, character: Moved) -> int | None:
    """Of a call of C or a command: the input that the text spells out there, or the only one."""
    inputs = {
        number: each.value
        for number, each in enumerate(action.arguments, 1)
        if action.is_input(number) and not is_blank(each)
    }
    for number, value in inputs.items():
        if isinstance(value, int | float | str) and (spelt := str(value)):
            first, last = max(0, character.offset + 1 - len(spelt)), character.offset + len(spelt)
            if spelt in character.text[first:last]:
                return number
    return next(iter(inputs)) if len(inputs) == 1 else None


def _action_at(machine: Machine, place: int) -> Atom:
    performed = machine.io.actions[place]
    return Call(performed.routine, performed.inputs).atom(performed.result)
