"""The text that an I/O action writes, and the subterm behind each of its characters."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from mdd.base.records import immutable
from mdd.hunt.marks import Mark, Part
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.primitives.formatting import conversion_at
from mdd.mercury.engine.primitives.registry import find_primitive
from mdd.mercury.engine.primitives.streams import STANDARD_OUTPUT, Streams, StreamTable, TextOutput
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import Value, list_items
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.semantics.types import IO_STATE, Symbol

_WRITER = re.compile(r"nl|format|print.*|write(?!_binary|_byte|_bitmap).*")
_TERM_WRITER = re.compile(r"(write|print)(_line)?(_cc)?")
_LIST = Symbol("list", "list", 1)
_DEEPEST = 200
"""Each level of a written term is written again to be found, so a very deep one is not entered."""


@immutable
class Writing:
    stream: Value
    text: str


class _Recording(dict[Value, TextOutput]):
    """A stream for every term, which only notes what it is sent."""

    def __init__(self, current: Value) -> None:
        self.writing = Writing(current, "")
        self[current] = self.__missing__(current)

    def __missing__(self, stream: Value) -> TextOutput:
        return TextOutput("", partial(self._note, stream))

    def _note(self, stream: Value, text: str) -> None:
        self.writing = Writing(stream, self.writing.text + text)


def writes_text(action: Atom) -> bool:
    return action.head.predicate.symbol.module == "io" and bool(_WRITER.fullmatch(action.name))


def write_aside(machine: Machine, action: Atom, current: Value = STANDARD_OUTPUT) -> Writing:
    """Run a primitive that `writes_text`, with no effect. It may throw."""
    primitive = find_primitive(action.head)
    assert primitive is not None
    types = action.type_arguments if primitive.wants_types else ()
    values = [each.value for each in action.arguments if each.type.symbol != IO_STATE.symbol]
    streams, recording = machine.state(Streams), _Recording(current)
    real, streams.text_output = streams.text_output, StreamTable(recording)
    try:
        primitive.function(machine, *types, *values)
    finally:
        streams.text_output = real
    return recording.writing


def writing_of(machine: Machine, action: Atom) -> Writing:
    """What a past action that `writes_text` wrote: nothing, if it threw."""
    with suppress(Thrown):
        return write_aside(machine, action, STANDARD_OUTPUT)
    return Writing(STANDARD_OUTPUT, "")


def standard_output(machine: Machine, actions: Iterable[Atom]) -> str:
    writings = (writing_of(machine, each) for each in actions if writes_text(each))
    return "".join(each.text for each in writings if each.stream == STANDARD_OUTPUT)


def plain_output(machine: Machine, actions: Iterable[Atom]) -> str | None:
    """What the actions wrote to standard output, if they did nothing else."""
    texts = []
    for action in actions:
        if writes_text(action) and (each := writing_of(machine, action)).stream == STANDARD_OUTPUT:
            texts.append(each.text)
        elif action.name not in ("flush_output", "output_stream"):
            return None
    return "".join(texts)


def mark_of_character(machine: Machine, action: Atom, number: int, offset: int) -> Mark | None:
    """The mark of what gave a character of the action's text, unless no argument did."""
    written = len(action.arguments) - 2
    if not writes_text(action) or action.name == "nl":
        return None
    value, path = action.arguments[written - 1], []
    if action.name == "format":
        found = conversion_at(machine, action.arguments[written - 2].value, value.value, offset)
        path = [*[2] * found[0], 1, 1] if found else []
        written -= not path
    elif action.name == "write_strings":
        path = _path_in_strings(value.value, offset)
    elif _TERM_WRITER.fullmatch(action.name):
        path = _path_in_term(value, writing_of(machine, action).text, offset)
    return Mark(written, path, part=Part.ACTION, action=number)


def _path_in_strings(strings: Value, offset: int) -> list[int]:
    for index, text in enumerate(list_items(strings)):
        if (offset := offset - len(text)) < 0:
            return [*[2] * index, 1]
    return []


def _path_in_term(term: TypedValue, text: str, offset: int) -> list[int]:
    """Each argument's text is sought in that of its term, from left to right."""
    path: list[int] = []
    for _ in range(_DEEPEST):
        functor = decompose(term).functor
        start = len(functor) if text.startswith(f"{functor}(") else 0
        for cells, argument, part in _written_parts(term):
            part_text = write_term(part.value, part.type, Noncanonical.INCLUDE_DETAILS)
            start = text.find(part_text, start)
            if not 0 <= start <= offset:
                return path
            if offset < start + len(part_text):
                path += [*[2] * cells, argument]
                term, text, offset = part, part_text, offset - start
                break
            start += len(part_text)
        else:
            break
    return path


def _written_parts(term: TypedValue) -> Iterator[tuple[int, int, TypedValue]]:
    """Each after the number of list cells to pass, and its argument number."""
    if term.type.symbol == _LIST:
        for index, item in enumerate(list_items(term.value)):
            yield index, 1, TypedValue(item, term.type.arguments[0])
    else:
        for number, argument in enumerate(decompose(term).arguments, 1):
            yield 0, number, argument
