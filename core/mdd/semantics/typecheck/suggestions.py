"""The likely fix for a name that is not defined, or that has no meaning of the right type."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.semantics.declaring.names import hint_for_name
from mdd.semantics.expansion import tree
from mdd.semantics.loading.outline import Namespace
from mdd.semantics.scope import ModuleScope
from mdd.semantics.typecheck import messages
from mdd.semantics.typecheck.meanings import NEW_PREFIX, UPDATE_SUFFIX
from mdd.semantics.typecheck.store import NamedNode
from mdd.semantics.typecheck.unification import OpenType, Shape, resolved
from mdd.semantics.types import INT, Kind, Symbol

_VALUE_NAMESPACES = (Namespace.PREDICATE, Namespace.CONSTRUCTOR, Namespace.FIELD)


def for_undefined_name(node: NamedNode, types: Sequence[OpenType], scope: ModuleScope) -> str:
    is_operator = not node.name.name[:1].isalpha()
    likely = [*types, Shape(INT.symbol)] if is_operator else types
    return import_for(node, likely, scope) or _for_name_alone(node, scope)


def _for_name_alone(node: NamedNode, scope: ModuleScope) -> str:
    name, arity = node.name, len(node.arguments)
    predicates = scope.predicates(name.qualifier, name.name)
    if isinstance(node, tree.PredicateCall):
        if arities := [p.symbol.arity for p in predicates if p.kind is Kind.PREDICATE]:
            return messages.other_arities(name, arities)
        if predicates:
            return messages.is_a_function(name)
        return hint_for_name(scope, (Namespace.PREDICATE,), name.qualifier, name.name)
    if any(predicate.symbol.arity >= arity for predicate in predicates):
        return messages.needs_a_lambda(name)
    if arity == 0 and scope.fields(name.qualifier, name.name):
        return messages.is_a_field(name)
    plain = name.name.removeprefix(NEW_PREFIX)
    constructors = scope.constructors(name.qualifier, plain)
    if any(len(constructor.fields) == arity for constructor in constructors):
        return messages.is_not_existential(plain)
    arities = [p.symbol.arity for p in predicates] + [len(c.fields) for c in constructors]
    if arities:
        return messages.other_arities(name, arities)
    return hint_for_name(
        scope, _VALUE_NAMESPACES, name.qualifier, plain.removesuffix(UPDATE_SUFFIX)
    )


def import_for(node: tree.Node | None, types: Sequence[OpenType], scope: ModuleScope) -> str:
    """An import of the module of one of the types, if that module has the name that is applied."""
    if not isinstance(node, NamedNode) or node.name.qualifier:
        return ""
    name = node.name
    for type_ in map(resolved, types):
        if not isinstance(type_, Shape) or not isinstance(type_.head, Symbol):
            continue
        home = _home_of(type_.head)
        if home not in scope.imports and home != scope.module:
            module = scope.owner.loader.module(home)
            if module and any(module.outline.has(n, name.name, True) for n in _VALUE_NAMESPACES):
                return messages.import_for_types(home)
    return ""


def _home_of(type_name: Symbol) -> str:
    """The module with the operations on a type."""
    if type_name.module != "builtin":
        return type_name.module
    return "char" if type_name.name == "character" else type_name.name
