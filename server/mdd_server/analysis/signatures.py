"""The signatures that the call being typed may have."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.items import PredicateItem
from mdd_server.analysis.descriptions import inferred_types
from mdd_server.analysis.entities import Entity
from mdd_server.analysis.lookup import visible_entities
from mdd_server.analysis.names import Context, Reading
from mdd_server.analysis.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Signature:
    name: str
    parameters: list[str]
    ending: str
    """What follows the closing bracket."""
    comment: str


@dataclass(frozen=True, slots=True)
class CallInProgress:
    signatures: list[Signature]
    best: int
    argument: int


def call_at(snapshot: Snapshot, offset: int) -> CallInProgress | None:
    sentence = snapshot.sentence_being_typed(offset)
    scope = snapshot.module_at(offset).scope
    for name in Reading(sentence._replace(end=offset)).unclosed_calls:
        entities = visible_entities(scope, name) if name.context is Context.CODE else []
        signatures = [s for e in entities for s in _signatures(snapshot, e) if s.parameters]
        if signatures:
            signatures.sort(key=lambda signature: len(signature.parameters))
            whole = Reading(sentence).name_at(name.span.start)
            arity = whole.arity if whole and snapshot.draft.item(sentence) else name.arity
            fitting = (i for i, each in enumerate(signatures) if len(each.parameters) >= arity)
            return CallInProgress(signatures, next(fitting, len(signatures) - 1), name.arity - 1)
    return None


def _signatures(snapshot: Snapshot, entity: Entity) -> Iterator[Signature]:
    name = entity.key.name
    if entity.constructor:
        fields = entity.constructor.fields
        spans = (n.span.through(type_.span) if n else type_.span for n, type_ in fields)
        yield Signature(name, [*map(_on_one_line, spans)], f" : {entity.key.owner}", entity.comment)
    elif predicate := entity.predicate:
        for arguments, determinism in _modes(snapshot, predicate):
            result = f" = {arguments.pop()}" if predicate.kind is Kind.FUNCTION else ""
            yield Signature(name, arguments, result + determinism, entity.comment)


def _modes(snapshot: Snapshot, predicate: Predicate) -> Iterator[tuple[list[str], str]]:
    """For each mode, the arguments as `type::mode`, and the determinism as it is declared."""
    types = inferred_types(snapshot.program, predicate)
    for item in snapshot.items_about(predicate):
        if isinstance(item, PredicateItem) and item.span == predicate.span:
            types[: len(item.types)] = [_on_one_line(term.span) for term in item.types]
    for mode in predicate.modes:
        modes = snapshot.written_modes(predicate, mode)
        pairs = [f"{t}::{m}" for t, m in zip(types, modes, strict=False)]
        determinism = f" is {mode.determinism.value}" if mode.determinism and modes else ""
        yield [*pairs, *types[len(pairs) :]], determinism
    if not predicate.modes:
        yield types, ""


def _on_one_line(span: Span) -> str:
    return " ".join(span.text.split())
