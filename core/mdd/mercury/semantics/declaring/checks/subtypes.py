"""Checks that each subtype takes its constructors from its supertype, and only narrows them."""

from __future__ import annotations

from mdd.mercury.semantics.declarations import Constructor, TypeDefinition
from mdd.mercury.semantics.declaring.checks.constraints import Bindings
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.declaring.type_terms import outermost
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typecheck.spelling import spell_type
from mdd.mercury.semantics.types import (
    HigherOrderType,
    NamedType,
    Type,
    TypeVariable,
    substitute,
    substitute_constraints,
)


def check_subtypes(module: Module) -> None:
    for definition in module.all_definitions(Namespace.TYPE):
        type_ = module.type_definition(definition)
        if type_.supertype:
            _check_subtype(type_, type_.supertype, definition.scope)


def _check_subtype(subtype: TypeDefinition, supertype: Type, scope: ModuleScope) -> None:
    module = scope.owner
    if subtype.is_noncanonical:
        module.report(Fault.SUBTYPE_WITH_EQUALITY.at(subtype.span))
    definition = _visible_definition(supertype, scope)
    if definition is None or not isinstance(supertype, NamedType):
        found = spell_type(supertype)
        module.report_unresolved(
            [Fault.SUPERTYPE_WITHOUT_CONSTRUCTORS.at(subtype.span, found=found)]
        )
    elif any(outermost(t) == subtype.symbol for t in _chain(supertype, module.scope)):
        module.report_unresolved(
            [Fault.CIRCULAR_SUBTYPE.at(subtype.span, name=subtype.symbol.name)]
        )
    else:
        bindings = dict(zip(definition.parameters, supertype.arguments, strict=True))
        for constructor in subtype.constructors:
            _check_constructor(constructor, definition, bindings, scope)


def _visible_definition(type_: Type, scope: ModuleScope) -> TypeDefinition | None:
    if not isinstance(type_, NamedType) or not scope.sees_constructors(type_.symbol):
        return None
    definition = scope.owner.loader.definition(Namespace.TYPE, type_.symbol)
    return definition.module.type_definition(definition)


def _chain(type_: Type, scope: ModuleScope) -> list[Type]:
    """A type and its supertypes, up to its base type or until they repeat."""
    chain = [type_]
    while isinstance(type_, NamedType):
        definition = _visible_definition(type_, scope)
        if definition is None or definition.supertype is None:
            break
        bindings = dict(zip(definition.parameters, type_.arguments, strict=True))
        type_ = scope.expand(substitute(definition.supertype, bindings))
        if outermost(type_) in map(outermost, chain):
            break
        chain.append(type_)
    return chain


def _check_constructor(
    constructor: Constructor, supertype: TypeDefinition, bindings: Bindings, scope: ModuleScope
) -> None:
    module, shape = scope.owner, (constructor.name, len(constructor.fields))
    name = f"{constructor.name}/{len(constructor.fields)}"
    original = next((c for c in supertype.constructors if (c.name, len(c.fields)) == shape), None)
    if original is None:
        fault = Fault.SUBTYPE_CONSTRUCTOR
        module.report_unresolved(
            [fault.at(constructor.span, constructor=name, name=supertype.symbol.name)]
        )
        return
    bindings = {
        **bindings,
        **dict(zip(original.existentials, constructor.existentials, strict=False)),
    }
    if (
        len(original.existentials) != len(constructor.existentials)
        or substitute_constraints(original.constraints, bindings) != constructor.constraints
    ):
        module.report(Fault.SUBTYPE_EXISTENTIALS.at(constructor.span, constructor=name))
        return
    for field, original_field in zip(constructor.fields, original.fields, strict=True):
        wanted = scope.expand(substitute(original_field.type, bindings))
        if not _is_subtype(field.type, wanted, scope):
            types = {"found": spell_type(field.type), "wanted": spell_type(wanted)}
            module.report(Fault.NOT_A_SUBTYPE.at(constructor.span, **types))


def _is_subtype(narrow: Type, wide: Type, scope: ModuleScope) -> bool:
    if isinstance(narrow, HigherOrderType) and isinstance(wide, HigherOrderType):
        return narrow == wide and narrow.inst == wide.inst
    if isinstance(wide, TypeVariable):
        return narrow == wide
    return any(
        not isinstance(ancestor, TypeVariable)
        and outermost(ancestor) == outermost(wide)
        and all(
            _is_subtype(inner, outer, scope)
            for inner, outer in zip(ancestor.arguments, wide.arguments, strict=True)
        )
        for ancestor in _chain(narrow, scope)
    )
