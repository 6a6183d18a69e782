"""The ways to start the debugger in a file: at `main`, or at a goal that calls one procedure."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.insts import Free
from mdd.mercury.semantics.typecheck.spelling import applied, spell_type
from mdd.mercury.semantics.types import IO_STATE, Kind, Purity, Type
from mdd.mercury.syntax.operators import OPERATOR_NAMES
from mdd.mercury.syntax.terms import Compound, Term, VariableTerm
from mdd_server.analysis.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Input:
    name: str
    type: str


@dataclass(frozen=True, slots=True)
class Launch:
    span: Span
    template: str | None = None
    """The goal, with `${name}` for each input. None for `main`."""
    inputs: tuple[Input, ...] = ()
    mode: str | None = None
    """What tells it from the other modes of its predicate, if there are any."""


def launches(snapshot: Snapshot) -> Iterator[Launch]:
    """A goal sees only the file's own module, and not those nested in it."""
    for predicate in snapshot.program.main_module.predicates:
        if predicate.origin is not CodeOrigin.CLAUSES or not predicate.clauses:
            continue
        span = predicate.clauses[0].head_span
        if predicate.kind is Kind.PREDICATE and predicate.symbol[1:] == ("main", 2):
            yield Launch(span)
            continue
        modes = _inputs_of_each_mode(snapshot, predicate)
        types = snapshot.program.type_checker.signature(predicate).arguments if modes else ()
        for are_inputs in modes:
            mode = ", ".join("in" if is_input else "out" for is_input in are_inputs)
            template, inputs = _goal(predicate, types, are_inputs)
            yield Launch(span, template, inputs, mode if len(modes) > 1 else None)


def _inputs_of_each_mode(snapshot: Snapshot, predicate: Predicate) -> list[tuple[bool, ...]]:
    modes = [tuple(not isinstance(m.initial, Free) for m in d.modes) for d in predicate.modes]
    if not modes:
        snapshot.infer_modes_for(predicate)
        heads = snapshot.program.heads(predicate)
        modes = [tuple(flow.is_input for flow in head.flows) for head in heads]
    return list(dict.fromkeys(modes))


def _goal(
    predicate: Predicate, types: Sequence[Type], are_inputs: Sequence[bool]
) -> tuple[str, tuple[Input, ...]]:
    arguments, inputs = [], []
    names = _argument_names(predicate, len(types))
    for name, type_, is_input in zip(names, types, are_inputs, strict=True):
        if type_ == IO_STATE:
            arguments.append("!.IO" if is_input else "!:IO")
        elif is_input:
            arguments.append(f"${{{name}}}")
            inputs.append(Input(name, spell_type(type_)))
        else:
            arguments.append(name)
    result = f"{arguments.pop()} = " if predicate.kind is Kind.FUNCTION else ""
    purity = "" if predicate.purity is Purity.PURE else f"{predicate.purity.name.lower()} "
    call = applied(quoted(predicate.symbol.name), arguments).replace("!.IO, !:IO", "!IO")
    return f"{purity}{result}{call}", tuple(inputs)


def quoted(name: str) -> str:
    if re.fullmatch(r"[a-z]\w*", name, re.ASCII) and name not in OPERATOR_NAMES:
        return name
    return "'" + name.replace("\\", "\\\\").replace("'", "''") + "'"


def _argument_names(predicate: Predicate, arity: int) -> list[str]:
    """The first name that a clause gives to each argument; all of them differ."""
    names: list[str | None] = [None] * arity
    for clause in predicate.clauses:
        written = [name for term in clause.arguments for name in _names_in_head(term)]
        written += _names_in_head(clause.result) if clause.result else []
        for index, name in enumerate(written[:arity]):
            if names[index] is None and name not in (*names, "IO"):
                names[index] = name
    for index in range(arity):
        stem = "Result" if predicate.kind is Kind.FUNCTION and index == arity - 1 else None
        others = (f"Arg{number}" for number in count(index + 1))
        wanted = names[index] or (stem if stem not in names else None)
        names[index] = wanted or next(name for name in others if name not in names)
    return [name for name in names if name]


def _names_in_head(term: Term) -> list[str | None]:
    match term:
        case Compound("::", (inner, _)) | Compound("!." | "!:", (inner,)):
            return _names_in_head(inner)
        case Compound("!", (VariableTerm(name),)):
            return [f"{name}0", name]
        case VariableTerm(name) if name.lstrip("_")[:1].isupper():
            return [name.lstrip("_")]
    return [None]
