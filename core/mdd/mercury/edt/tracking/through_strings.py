"""Following one character of a string back through the primitives that join, cut and spell strings.

In `"total: " ++ from_int(Sum)`, the last character comes from `Sum`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.engine.primitives.formatting import conversion_at
from mdd.mercury.engine.values.layout import Value, list_items
from mdd.search.tree import Role

_SPELLINGS = ("from_int", "int_to_string", "from_float", "float_to_string", "string")
_ONE_CHARACTER = ("from_char", "char_to_string")
_KEEPING = (
    *("strip", "lstrip", "rstrip", "chomp", "left", "right", "between", "unsafe_between"),
    *("det_remove_", "remove_prefix", "remove_suffix", "pad_"),
    *("to_upper", "to_lower", "capitalize_first", "uncapitalize_first"),
)


class _Source(NamedTuple):
    """An argument from 0, a path within it, and the offset in that subterm if it is a string."""

    argument: int
    path: Iterable[int] = ()
    character: int | None = None


def source_of_character(
    tracked: Place, path: Path, character: int | None
) -> tuple[Place, int | None] | None:
    """`tracked` is the output of a primitive. `path` becomes the path in its input."""
    call = tracked.outcome.call
    head = call.routine.head
    module, name, _ = head.predicate.symbol
    is_forwards = all(flow.is_input for flow in head.flows[:-1]) and head.flows[-1].is_output
    if module != "string" or not head.predicate.in_library or not is_forwards:
        return None
    if name == "to_char_list" and path[:1] == [1]:
        source: _Source | None = _Source(0, (), len(path) - 1)
    elif character is None or path:
        return None
    else:
        source = _source(name, tracked, character)
    if source is None:
        return None
    path[:] = [*source.path][::-1]
    return Place(tracked.outcome, source.argument, Role.INPUT), source.character


def _source(name: str, tracked: Place, character: int) -> _Source | None:
    call = tracked.outcome.call
    match name, [each.value for each in call.routine.arguments(call.inputs)[:-1]]:
        case "++" | "append", [first, second]:
            return _within([(_Source(0), first), (_Source(1), second)], character)
        case "append_list", [strings]:
            return _within(_elements(0, list_items(strings), ""), character)
        case "join_list", [separator, strings]:
            return _within(_elements(1, list_items(strings), separator), character)
        case "from_char_list", [_]:
            return _Source(0, _to_element(character))
        case "format", [template, values]:
            found = conversion_at(call.routine.machine, template, values, character)
            return _Source(1, [*_to_element(found[0]), 1], found[1]) if found else _Source(0)
        case _, [value] if name in (*_SPELLINGS, *_ONE_CHARACTER):
            is_plain = name != "string" or isinstance(value, float | int)
            return _Source(0) if is_plain else None
        case _, values if name.startswith(_KEEPING) and isinstance(tracked.value.value, str):
            return _kept(name, values, tracked.value.value, character)
    return None


def _kept(name: str, values: Sequence[Value], result: str, character: int) -> _Source | None:
    """The result is part of the longest string that was given, or that with padding, or in
    another case. Where a part occurs twice, it cannot be told which was meant."""
    texts = [(each, at) for at, each in enumerate(values) if isinstance(each, str)]
    text, argument = max(texts, key=lambda each: len(each[0]), default=("", 0))
    if len(text) == len(result):
        return _Source(argument, (), character)
    longer, shorter = (text, result) if len(text) > len(result) else (result, text)
    start = longer.find(shorter)
    if start < 0 or start != longer.rfind(shorter):
        return None
    character += start if longer is text else -start
    return _Source(argument, (), character) if 0 <= character < len(text) else None


def _to_element(index: int) -> Iterator[int]:
    yield from [2] * index
    yield 1


def _elements(
    argument: int, strings: Iterable[str], separator: str
) -> Iterator[tuple[_Source, str]]:
    for index, text in enumerate(strings):
        if index:
            yield _Source(0), separator
        yield _Source(argument, _to_element(index)), text


def _within(pieces: Iterable[tuple[_Source, str]], character: int) -> _Source | None:
    for source, text in pieces:
        if character < len(text):
            return source._replace(character=character)
        character -= len(text)
    return None
