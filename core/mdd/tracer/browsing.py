"""Terms as the debugger shows them, and paths to their subterms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mdd.engine.inspection import Decomposition, TypedValue, ValueKind, decompose
from mdd.engine.values import HOLE
from mdd.semantics.checked import ProcedureHead
from mdd.semantics.types import IO_STATE, Kind
from mdd.tracer.stops import TracerError

_RESULT_NAMES = ("r", "res", "rv", "result", "return", "ret")


@dataclass(frozen=True, slots=True)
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
    `/` or `^`. One that begins with a separator starts from the root."""
    path = [] if text.startswith(("/", "^")) else list(start)
    term = subterm(root, path)
    for step in filter(None, re.split(r"[/^]", text)):
        if step == "..":
            path = path[:-1]
            term = subterm(root, path)
        elif step != ".":
            path.append(_argument_number(term, step))
            term = parts_of(term).arguments[path[-1] - 1]
    return path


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
