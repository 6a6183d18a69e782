"""Who calls a predicate or function, and what it calls. Making a closure counts as a call."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, field

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd_server.analysis.entities import Entity, Key, Sort, predicate_entity
from mdd_server.analysis.lookup import NameMention, mention_at
from mdd_server.analysis.project import Project
from mdd_server.analysis.references import references
from mdd_server.analysis.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Calls:
    """`places` are the calls between one predicate and `other`, in the text of the caller."""

    other: Entity
    places: list[Span] = field(default_factory=list)


def callables_at(snapshot: Snapshot, offset: int) -> list[Entity]:
    """What the name at the offset may mean or, failing that, whose clause is there."""
    mention, facts = mention_at(snapshot, offset), snapshot.facts_at(offset)
    named = [e for e in mention.entities if e.predicate] if isinstance(mention, NameMention) else []
    own = [_entity(snapshot, facts.predicate)] if facts else []
    return [each for each in own if _is_at(each, offset)] or named or own


def _is_at(entity: Entity, offset: int) -> bool:
    return any(span.start <= offset <= span.end for span in entity.clauses)


def _entity(snapshot: Snapshot, predicate: Predicate) -> Entity:
    if predicate.origin is not CodeOrigin.INSTANCE_METHOD or not predicate.clauses:
        return predicate_entity(snapshot.program.module(predicate.symbol.module), predicate)
    heads = tuple(clause.head_span for clause in predicate.clauses)
    key = Key(Sort.INSTANCE, *predicate.symbol, owner=str(heads[0]))
    return Entity(key, (), (), heads, predicate)


def callers(
    project: Project, snapshot: Snapshot, callee: Entity
) -> Generator[None, None, list[Calls]]:
    found: dict[Key, Calls] = {}
    for place in (yield from references(project, snapshot.source, callee)):
        if place.source is not snapshot.source:
            snapshot = project.snapshot(place.source.path)
        with headroom():
            facts = snapshot.facts_at(place.start)
            if facts and any(each.span.end == place.end for each in facts.occurrences):
                caller = _entity(snapshot, facts.predicate)
                found.setdefault(caller.key, Calls(caller)).places.append(place)
        yield
    return list(found.values())


def callees(snapshot: Snapshot, caller: Entity) -> list[Calls]:
    found: dict[Predicate, Calls] = {}
    occurrences = snapshot.facts(caller.predicate).occurrences if caller.predicate else []
    for occurrence in sorted(occurrences, key=lambda each: each.span.start):
        if isinstance(callee := occurrence.target, Predicate):
            if callee not in found:
                found[callee] = Calls(_entity(snapshot, callee))
            found[callee].places.append(occurrence.span)
    return list(found.values())
