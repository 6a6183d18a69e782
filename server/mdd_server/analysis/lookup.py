"""What the text at an offset refers to.

In a clause that can be typed, the type checker says. Elsewhere a name is looked up in its scope.
"""

from __future__ import annotations

from dataclasses import dataclass

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Constructor, Predicate
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.outliner import is_suffix, names_of
from mdd.mercury.semantics.typecheck.occurrences import Occurrence
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type
from mdd.mercury.syntax.items import ClauseItem
from mdd_server.analysis.clauses import ClauseFacts
from mdd_server.analysis.entities import (
    SORTS,
    Entity,
    entities_named,
    module_entity,
    predicate_entity,
)
from mdd_server.analysis.names import Context, Name, Reading
from mdd_server.analysis.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class VariableMention:
    """`variables` has two for `!X`, and none if the clause could not be analysed."""

    span: Span
    variables: list[Variable]
    uses: list[Span]
    binders: list[Span]


@dataclass(frozen=True, slots=True)
class NameMention:
    """There are several `entities` only where overloading could not be resolved."""

    span: Span
    entities: list[Entity]
    type: Type | None = None
    facts: ClauseFacts | None = None


Mention = VariableMention | NameMention


def mention_at(snapshot: Snapshot, offset: int) -> Mention | None:
    sentence = snapshot.draft.sentence_at(offset)
    if sentence is None:
        return None
    facts = snapshot.facts_at(offset)
    found = facts.at(offset) if facts else []
    reading = Reading(sentence)
    name = reading.name_at(offset)
    if facts and found and not (name and _is_only_part_of(name, found[0].span)):
        return _analysed(snapshot, facts, found)
    for span in reading.variables:
        if span.start <= offset <= span.end:
            uses = [each for each in reading.variables if each.text == span.text != "_"]
            return VariableMention(span, [], uses, [])
    if name is None:
        return None
    entities = _declared_by(snapshot, sentence, name) or meanings(snapshot, name)
    return NameMention(name.span, entities) if entities else None


def _is_only_part_of(name: Name, occurrence: Span) -> bool:
    """All of `pred(method/2) is p` counts as an occurrence of `p`."""
    return name.is_qualifier or occurrence.start < name.span.start < name.span.end < occurrence.end


def _analysed(snapshot: Snapshot, facts: ClauseFacts, found: list[Occurrence]) -> Mention:
    first = found[0]
    if isinstance(first.target, Variable):
        variables = [each.target for each in found if isinstance(each.target, Variable)]
        variables = list(dict.fromkeys(variables))
        binders = facts.binders_of(variables[0])
        return VariableMention(first.span, variables, facts.uses_of(variables), binders)
    entities = entities_of(snapshot, first.target, first.field_index)
    return NameMention(first.span, entities, first.type, facts)


def entities_of(
    snapshot: Snapshot, target: Predicate | Constructor, field_index: int | None
) -> list[Entity]:
    if isinstance(target, Predicate):
        return [predicate_entity(snapshot.program.module(target.symbol.module), target)]
    module = snapshot.program.modules.get(target.type.module)
    if module is None:
        return []
    if field_index is None:
        found = entities_named(module, Namespace.CONSTRUCTOR, target.name)
        found = [entity for entity in found if entity.key.arity == len(target.fields)]
    else:
        found = entities_named(module, Namespace.FIELD, target.fields[field_index].name or "")
    return [entity for entity in found if entity.key.owner == target.type.name][:1]


def _declared_by(snapshot: Snapshot, sentence: Span, name: Name) -> list[Entity]:
    """The entity of which this is the name in a declaration, or in the head of a clause."""
    item, module = snapshot.draft.item(sentence), snapshot.module_at(sentence.start)
    namespaces = {n for n, text in names_of(item) if text == name.text} if item else set()
    return [
        entity
        for namespace in namespaces & SORTS.keys() - {Namespace.INSTANCE}
        for entity in entities_named(module, namespace, name.text)
        if name.span in (entity.clauses if isinstance(item, ClauseItem) else entity.names)
    ]


def meanings(snapshot: Snapshot, name: Name) -> list[Entity]:
    """The best guess from the name's context and its number of arguments."""
    scope = snapshot.module_at(name.span.start).scope
    if name.is_qualifier or name.context is Context.MODULE:
        return _modules(scope, ".".join((*name.qualifier, name.text)))
    found = visible_entities(scope, name)
    found = [entity for entity in found if entity.key.arity == name.arity] or found
    if name.context is Context.CODE:
        return found
    return [entity for entity in found if entity.key.sort is found[0].key.sort]


def visible_entities(scope: ModuleScope, name: Name) -> list[Entity]:
    return [
        entity
        for namespace in name.context.namespaces
        for module, exported_only in scope.views(name.qualifier)
        for entity in entities_named(module, namespace, name.text, exported_only)
    ]


def _modules(scope: ModuleScope, written: str) -> list[Entity]:
    loader = scope.owner.loader
    names = [f"{scope.module}.{written}", written, *scope.imports, scope.module]
    modules = (loader.module(name) for name in names if is_suffix(written, name))
    module = next(filter(None, modules), None)
    return [module_entity(module)] if module else []
