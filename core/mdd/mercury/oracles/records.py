"""Saved answers read back as calls of a program, which may have been edited since."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mdd.base.documents import StorageError, field
from mdd.hunt.dialogue import Symptom
from mdd.hunt.saved_answers import read_records
from mdd.mercury.edt.tree.fingerprints import name_of
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import IO_STATE
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.oracles.counterparts import NoCounterpart, lambdas_in
from mdd.mercury.oracles.transfer import Call, type_arguments_for
from mdd.mercury.semantics import types
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.types import Symbol
from mdd.mercury.syntax.terms import Term, qualified
from mdd.mercury.tracer.reading import parse, read_value
from mdd.mercury.tracer.stops import TracerError

Texts = Sequence[str | None]


class Unreadable(Exception):
    """A saved answer cannot be replayed. The message says why."""


@dataclass(frozen=True, slots=True)
class Record:
    """docs/answers.md describes each field."""

    predicate: str
    mode: int
    kind: Symptom
    answer: str
    types: Sequence[str]
    flows: Sequence[str]
    arguments: Texts
    solutions: Sequence[Texts] | None
    in_order: bool
    exception: str | None
    output: str | None
    """None if the call did other I/O than write to standard output."""
    events: int
    is_users: bool
    state: Sequence[Any] | None
    """None if there was too much to save."""
    is_first: bool
    should_be: Sequence[Any]

    @property
    def name(self) -> str:
        return "lambda" if self.is_lambda else self.named.rpartition("/")[0].rpartition(".")[2]

    @property
    def is_lambda(self) -> bool:
        return self.predicate.startswith("lambda ")

    @property
    def named(self) -> str:
        """The procedure or, for a lambda, the one that it stands in, as in `pred m.p/2`."""
        return self.predicate.partition(" in ")[2] if self.is_lambda else self.predicate


def standing_records(path: Path) -> list[Record]:
    """The latest answer to each question about one call, unless it has been put in doubt. An
    oracle's does not take the place of a user's that it agrees with. Raises `StorageError`."""
    latest: dict[object, Any] = {}
    for stored in read_records(path):
        question = (field(stored, name, str) for name in ("predicate", "sketch", "digest"))
        key = (*question, field(stored, "mode", int))
        known = latest.get(key, {})
        is_echo = known.get("source") == "user" != stored.get("source")
        if is_echo and known.get("answer") == stored.get("answer"):
            latest[key] = {"should_be": stored.get("should_be", [])} | known
        elif "steps" not in stored and stored.get("doubted") is not True:
            latest[key] = stored
    return [_record(each) for each in latest.values()]


def _record(stored: Any) -> Record:
    kind, count = field(stored, "kind", str), len(field(stored, "types", list))
    solutions = stored.get("solutions", [])
    rows = [stored.get(name) for name in ("types", "flows", "arguments")]
    rows += field(stored, "solutions", list) if solutions else []
    is_whole = all(isinstance(row, list) and len(row) == count for row in rows)
    if not is_whole or kind not in {each.value for each in Symptom}:
        raise StorageError("is damaged: an answer is incomplete")
    if not all(text is None or isinstance(text, str) for row in rows for text in row):
        raise StorageError("is damaged: a value is not text")
    return Record(
        predicate=field(stored, "predicate", str),
        mode=field(stored, "mode", int),
        kind=Symptom(kind),
        answer=field(stored, "answer", str),
        types=[str(each) for each in stored["types"]],
        flows=stored["flows"],
        arguments=stored["arguments"],
        solutions=solutions,
        in_order=stored.get("in_order") is True,
        exception=_optional(stored, "exception"),
        output=_optional(stored, "output") if stored.get("actions") else "",
        events=field(stored, "events", int) if "events" in stored else 0,
        state=field(stored, "state", list) if stored.get("state") else stored.get("state", ()),
        is_first=stored.get("first") is True,
        is_users=stored.get("source") == "user",
        should_be=field(stored, "should_be", list) if "should_be" in stored else (),
    )


def _optional(stored: dict[str, object], name: str) -> str | None:
    return None if stored.get(name) is None else field(stored, name, str)


class RecordReader:
    """Its methods raise `Unreadable`."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        program = machine.program
        self._heads: dict[str, list[ProcedureHead]] = {}
        for module in program.user_modules:
            for predicate in (each for each in module.predicates if each.clauses):
                self._heads.setdefault(name_of(predicate), []).extend(program.heads(predicate))

    def call(self, record: Record) -> Call:
        arguments = self.values(record, record.arguments)
        for head in self._candidates(record):
            routine = self._machine.routine(head)
            try:
                type_arguments = type_arguments_for(routine, [each.type for each in arguments])
            except NoCounterpart:
                continue
            given = (
                a.value for a, flow in zip(arguments, head.flows, strict=True) if flow.is_input
            )
            return Call(routine, (*type_arguments, *given))
        raise Unreadable("the program no longer has this procedure with these types")

    def values(self, record: Record, texts: Texts) -> list[TypedValue]:
        if None in texts:
            raise Unreadable("a closure or a very large value was not saved")
        try:
            return [self._value(str(a), t) for a, t in zip(texts, record.types, strict=True)]
        except (TracerError, KeyError):
            raise Unreadable("a value does not fit its type as that is now") from None

    def _candidates(self, record: Record) -> Iterator[ProcedureHead]:
        """A lambda that has been edited is known only if no other in its procedure is like it."""
        heads = self._heads.get(record.named, [])
        if record.is_lambda:
            heads = [each for head in heads[:1] for each in lambdas_in(self._machine.program, head)]
        heads = [head for head in heads if [flow.value for flow in head.flows] == record.flows]
        if len(heads) > 1:
            heads = [head for head in heads if name_of(head.predicate) == record.predicate]
        yield from sorted(heads, key=lambda head: head.mode_number != record.mode)

    def _value(self, text: str, type_text: str) -> TypedValue:
        type_ = self._type(parse(type_text))
        if type_.symbol == types.IO_STATE.symbol:
            return TypedValue(IO_STATE, type_)
        return read_value(parse(text), type_, self._machine.program.main_module.name)

    def _type(self, term: Term) -> RuntimeType:
        if (named := qualified(term)) is None:
            raise KeyError(term.span.text)
        module = ".".join(named.qualifier) if named.qualifier else "builtin"
        symbol = Symbol(module, named.name, len(named.arguments))
        return self._machine.types.apply(symbol, *map(self._type, named.arguments))
