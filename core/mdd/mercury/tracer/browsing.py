"""Terms as the debugger shows them, and paths to their subterms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import (
    ARRAY_TYPES,
    Decomposition,
    TypedValue,
    ValueKind,
    decompose,
)
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.types import IO_STATE, Kind
from mdd.mercury.tracer.containers import LIST, MAP, elements, entries
from mdd.mercury.tracer.stops import TracerError

_RESULT_NAMES = ("r", "res", "rv", "result", "return", "ret")
_LOOSELY = str.maketrans("", "", " \"'")
_STEP = re.compile(r"""\[(?:"(?:[^"\\]|\\.)*"|[^]])*(?:]+|$)|[^/^[\s]+""")


@immutable
class CallTerm:
    """A call, shown as if it were a term. The result of a function is its last argument."""

    head: ProcedureHead
    arguments: Sequence[TypedValue]

    @property
    def is_function(self) -> bool:
        return self.head.predicate.kind is Kind.FUNCTION


Shown = TypedValue | CallTerm


def is_blank(term: Shown) -> bool:
    """Whether there is nothing to show: the I/O state, or a value that is not there yet."""
    if isinstance(term, CallTerm):
        return False
    return term.value is HOLE or term.type.symbol == IO_STATE.symbol


def parts_of(term: Shown) -> Decomposition:
    if isinstance(term, CallTerm):
        names = [None] * len(term.arguments)
        name = term.head.predicate.symbol.name
        return Decomposition(name, term.arguments, names, ValueKind.CONSTRUCTOR)
    return decompose(TypedValue(HOLE, term.type) if is_blank(term) else term)


def subterm(term: Shown, path: Sequence[int]) -> Shown:
    for step in path:
        term = parts_of(term).arguments[step - 1]
    return term


def follow(root: Shown, start: Sequence[int], text: str) -> list[int]:
    """The path that `text` leads to from `start`: steps are numbers, field names or `..`, between
    `/` or `^`, or else `[INDEX]` or `[KEY]`. One that begins with a separator starts from
    the root."""
    path = [] if text.startswith(("/", "^")) else list(start)
    term = subterm(root, path)
    for step in _STEP.findall(text):
        if step == "..":
            path = path[:-1]
            term = subterm(root, path)
        elif step.startswith("["):
            steps = _steps_to_item(term, step[1:].removesuffix("]"))
            path += steps
            term = subterm(term, steps)
        elif step != ".":
            path.append(_argument_number(term, step))
            term = parts_of(term).arguments[path[-1] - 1]
    return path


def _steps_to_item(term: Shown, text: str) -> Sequence[int]:
    """To the value of a map's key, or to an element of a list or an array, counted from 0."""
    if isinstance(term, CallTerm) or term.type.symbol not in (MAP, LIST, *ARRAY_TYPES):
        raise TracerError(f"[{text}] needs a list, an array or a map.")
    if term.type.symbol == MAP:
        return _steps_to_value(term, text)
    index = int(text) if re.fullmatch("[0-9]{1,18}", text) else None
    if index is not None and term.type.symbol != LIST and index < len(parts_of(term).arguments):
        return [index + 1]
    if (
        index is not None
        and term.type.symbol == LIST
        and next(islice(elements(term), index, None), 0)
    ):
        return [2] * index + [1]
    raise TracerError(f"There is no element [{text}]; the first is [0].")


def _steps_to_value(map_: TypedValue, key: str) -> Sequence[int]:
    """Failing a key that is written just so, spaces and quotes do not count."""
    wanted, loose_match = key.translate(_LOOSELY), None
    for entry in entries(map_):
        written = write_term(*entry.key, Noncanonical.INCLUDE_DETAILS)
        if written == key:
            return entry.path
        if loose_match is None and written.translate(_LOOSELY) == wanted:
            loose_match = entry.path
    if loose_match is None:
        raise TracerError(f"The map has no key {key}.")
    return loose_match


def _argument_number(term: Shown, step: str) -> int:
    parts = parts_of(term)
    count = len(parts.arguments)
    if re.fullmatch(r"-?[0-9]{1,18}", step):
        number = int(step) + (count + 1 if step.startswith("-") else 0)
        if 1 <= number <= count:
            return number
    elif isinstance(term, CallTerm):
        if term.is_function and step in _RESULT_NAMES:
            return count
    elif parts.kind is ValueKind.CONSTRUCTOR and step in parts.field_names:
        return parts.field_names.index(step) + 1
    raise TracerError(f"There is no subterm {step} in {parts.functor[:60]}/{count}.")
