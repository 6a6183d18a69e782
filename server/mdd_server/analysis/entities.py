"""The things that a module declares, as an editor shows them: where they are and what is said."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax import items
from mdd.mercury.syntax.terms import QualifiedTerm


class Sort(Enum):
    MODULE = "module"
    PREDICATE = "predicate"
    FUNCTION = "function"
    TYPE = "type"
    CONSTRUCTOR = "constructor"
    FIELD = "field"
    INST = "inst"
    MODE = "mode"
    CLASS = "type class"
    INSTANCE = "instance"


SORTS = {
    Namespace.PREDICATE: Sort.PREDICATE,
    Namespace.TYPE: Sort.TYPE,
    Namespace.CONSTRUCTOR: Sort.CONSTRUCTOR,
    Namespace.FIELD: Sort.FIELD,
    Namespace.INST: Sort.INST,
    Namespace.MODE: Sort.MODE,
    Namespace.CLASS: Sort.CLASS,
    Namespace.INSTANCE: Sort.INSTANCE,
}


class Key(NamedTuple):
    """It is the same in every program that has the entity."""

    sort: Sort
    module: str
    name: str
    arity: int
    owner: str = ""
    """The type of a constructor or a field."""


@dataclass(frozen=True, slots=True)
class Entity:
    key: Key
    names: tuple[Span, ...]
    """Its name in each of its declarations, the main one first."""
    declarations: tuple[Span, ...]
    clauses: tuple[Span, ...] = ()
    """Its name in each of its clauses."""
    predicate: Predicate | None = None
    constructor: items.ConstructorSyntax | None = None

    @property
    def place(self) -> Span:
        return (*self.names, *self.clauses)[0]

    @property
    def title(self) -> str:
        sort, module, name, arity, _ = self.key
        if sort is Sort.MODULE:
            return f"module {module}"
        return f"{sort.value} {module}.{name}" + ("" if sort is Sort.FIELD else f"/{arity}")

    @property
    def comment(self) -> str:
        if self.key.sort is Sort.MODULE:
            return _opening_comment(self.place)
        places = [*self.declarations, *self.clauses[:1]]
        return next(filter(None, map(_comment_above, places)), "")


def module_entity(module: Module) -> Entity:
    span = module.outline.span
    return Entity(Key(Sort.MODULE, module.name, module.name, 0), (span,), ())


def entities_named(
    module: Module, namespace: Namespace, name: str, exported_only: bool = False
) -> list[Entity]:
    if not module.outline.has(namespace, name, exported_only):
        return []
    if namespace is Namespace.PREDICATE:
        predicates = module.predicates_named(name)
        return [
            predicate_entity(module, p) for p in predicates if p.is_exported or not exported_only
        ]
    found = [item for item, _ in module.outline.entries(namespace, name, exported_only)]
    if namespace in (Namespace.CONSTRUCTOR, Namespace.FIELD):
        types = [item for item in found if isinstance(item, items.TypeItem)]
        parts = (part for item in types for part in parts_of_type(module, item))
        return [p for p in parts if p.key.sort is SORTS[namespace] and p.key.name == name]
    if namespace is Namespace.INSTANCE:
        return [_defined(module, Sort.INSTANCE, [item]) for item in found]
    entities = []
    for definition in module.definitions(namespace, name):
        arity = definition.symbol.arity
        group = [item for item in found if len(_head(item).arguments) == arity]
        if group:
            group.sort(key=lambda item: item is not definition.item)
            entities.append(_defined(module, SORTS[namespace], group))
    return entities


def _head(item: items.Item) -> QualifiedTerm:
    head = getattr(item, "head", None)
    assert isinstance(head, QualifiedTerm)
    return head


def _defined(module: Module, sort: Sort, group: list[items.Item]) -> Entity:
    heads = [_head(item) for item in group]
    key = Key(sort, module.name, heads[0].name, len(heads[0].arguments))
    return Entity(key, tuple(h.name_span for h in heads), tuple(item.span for item in group))


def parts_of_type(module: Module, item: items.TypeItem) -> Iterator[Entity]:
    """Its constructors, each followed by its named fields."""
    owner = item.head.name
    for constructor in item.constructors:
        head = constructor.head
        key = Key(Sort.CONSTRUCTOR, module.name, head.name, len(constructor.fields), owner)
        yield Entity(key, (head.name_span,), (item.span,), constructor=constructor)
        for name, type_ in constructor.fields:
            if name:
                key = Key(Sort.FIELD, module.name, name.name, 1, owner)
                yield Entity(key, (name.name_span,), (name.span.through(type_.span),))


def predicate_entity(module: Module, predicate: Predicate) -> Entity:
    _, name, arity = predicate.symbol
    sort = Sort.FUNCTION if predicate.kind is Kind.FUNCTION else Sort.PREDICATE
    declarations = [predicate.span] if predicate.signature and _is_declared(predicate) else []
    declarations = list(dict.fromkeys([*declarations, *(mode.span for mode in predicate.modes)]))
    written = {clause.span for clause in predicate.clauses}
    names, clauses = [], []
    for item, _ in module.outline.entries(Namespace.PREDICATE, name):
        match item:
            case items.ClauseItem(head, span=span) if span in written:
                clauses.append(head.name_span)
            case items.PredicateItem(head) | items.ProcedureItem(head) if item.span in declarations:
                names.append(head.name_span)
            case items.ClassItem(methods=tuple(methods)):
                names += (m.head.name_span for m in methods if m.span in declarations)
    key = Key(sort, module.name, name, arity)
    places = tuple(names or ([] if clauses else [predicate.span]))
    return Entity(key, places, tuple(declarations), tuple(clauses), predicate)


def _is_declared(predicate: Predicate) -> bool:
    return not any(clause.span.encloses(predicate.span) for clause in predicate.clauses)


def as_written(span: Span) -> str:
    """The text, without the indentation that all of its lines share."""
    return textwrap.dedent(" " * (span.first.column - 1) + span.text)


def _comment_above(span: Span) -> str:
    """Declarations with no blank line between them share the comment above the first."""
    source, number = span.source, span.line - 1
    is_declaration = span.text.startswith(":-")
    while is_declaration and number and re.match(r":-|\s+[^\s%]", source.line(number)):
        if re.match(r":-\s*(?:module|interface|implementation)", source.line(number)):
            return ""
        number -= 1
    lines: list[str] = []
    while number and source.line(number).lstrip().startswith("%"):
        lines.insert(0, source.line(number))
        number -= 1
    return _prose(lines)


def _opening_comment(declaration: Span) -> str:
    lines = declaration.source.text[: declaration.start].split("\n")
    return _prose([line for line in lines if line.startswith("%") and "vim:" not in line])


def _prose(lines: list[str]) -> str:
    bare = (line.strip().lstrip("%") for line in lines if not re.match(r"\s*%[-=%]{4}", line))
    return textwrap.dedent("\n".join(bare)).strip("\n")
