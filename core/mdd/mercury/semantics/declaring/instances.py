"""Resolves instances. Each method of an instance becomes a predicate with clauses."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import (
    Clause,
    CodeOrigin,
    Instance,
    Predicate,
    Signature,
    TypeClass,
)
from mdd.mercury.semantics.declaring import messages, names
from mdd.mercury.semantics.declaring.generated import clause_of, forwarding_clause
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.type_terms import TypeResolver
from mdd.mercury.semantics.loading.earlier_releases import ENUM
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import (
    Kind,
    Symbol,
    TypeVariable,
    distinct_variables,
    substitute,
    substitute_constraints,
)
from mdd.mercury.syntax.items import ClauseItem, InstanceItem, NamedMethod

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module
    from mdd.mercury.semantics.declaring.scope import ModuleScope


class _MethodKey(NamedTuple):
    kind: Kind
    name: str
    arity: int


_FROM_INT_AS_A_FUNCTION = _MethodKey(Kind.FUNCTION, "from_int", 1)
"""The form that `enum.from_int` had up to Mercury 22.01."""


def define_instance(item: InstanceItem, scope: ModuleScope) -> Instance | None:
    errors: list[Diagnostic] = []
    resolver = TypeResolver(scope, errors)
    definition = names.look_up(scope, Namespace.CLASS, item.head, errors)
    arguments = resolver.types(item.head.arguments)
    constraints = resolver.constraints(item.constraints)
    if definition and item.methods is not None and not scope.owner.scope.sees_body(definition):
        errors.append(Fault.INSTANCE_OF_ABSTRACT_CLASS.at(item.head.span, name=definition.symbol))
    scope.owner.report_unresolved(errors)
    if definition is None or errors:
        return None
    parameters = distinct_variables((*arguments, *(t for c in constraints for t in c.arguments)))
    instance = Instance(definition.symbol, arguments, parameters, constraints, item.span)
    if item.methods is None:
        instance.is_abstract = True
    else:
        type_class = definition.module.type_class(definition)
        _define_methods(instance, type_class, item.methods, scope.owner)
    return instance


def _define_methods(
    instance: Instance,
    type_class: TypeClass,
    items: tuple[NamedMethod | ClauseItem, ...],
    module: Module,
) -> None:
    written: dict[_MethodKey, list[NamedMethod | ClauseItem]] = {}
    for item in items:
        written.setdefault(_key(item), []).append(item)
    for method in type_class.methods:
        parts = written.pop(_MethodKey(method.kind, method.symbol.name, method.symbol.arity), [])
        if not parts and type_class.symbol == ENUM and method.kind is Kind.PREDICATE:
            parts = written.pop(_FROM_INT_AS_A_FUNCTION, [])
        what = messages.describe(method)
        if not parts:
            module.report(Fault.MISSING_METHOD.at(instance.span, what=what))
            continue
        if len(parts) > 1 and any(isinstance(part, NamedMethod) for part in parts):
            module.report(Fault.DUPLICATE_METHOD.at(parts[1].span, what=what))
            parts = parts[:1]
        instance.methods[method] = Predicate(
            Symbol(module.name, method.symbol.name, method.symbol.arity),
            method.kind,
            parts[0].span,
            _method_signature(method, type_class, instance),
            method.purity,
            list(method.modes),
            [_method_clause(part, method) for part in parts],
            CodeOrigin.INSTANCE_METHOD,
            module.in_library,
        )
    for key, parts in written.items():
        what = messages.describe_name(key.kind, key.name, key.arity)
        hint = messages.declared_arities(type_class.methods, key.name)
        fault = Fault.UNKNOWN_METHOD
        module.report(fault.at(parts[0].span, what=what, name=type_class.symbol, hint=hint))


def _method_clause(item: NamedMethod | ClauseItem, method: Predicate) -> Clause:
    clause = (
        forwarding_clause(item, method.purity) if isinstance(item, NamedMethod) else clause_of(item)
    )
    if method.kind is Kind.PREDICATE and clause.result is not None:
        return replace(clause, arguments=(*clause.arguments, clause.result), result=None)
    return clause


def _key(item: NamedMethod | ClauseItem) -> _MethodKey:
    reference = item.method if isinstance(item, NamedMethod) else item
    return _MethodKey(Kind(reference.keyword), reference.head.name, reference.arity)


def _method_signature(method: Predicate, type_class: TypeClass, instance: Instance) -> Signature:
    general = method.signature
    assert general is not None
    own = general.parameters[len(type_class.parameters) :]
    renamed = _renamed_apart((*own, *general.existentials), instance.parameters)
    bindings = {**renamed, **dict(zip(type_class.parameters, instance.arguments, strict=True))}
    return Signature(
        tuple(substitute(argument, bindings) for argument in general.arguments),
        (*instance.parameters, *(renamed[variable] for variable in own)),
        tuple(renamed[variable] for variable in general.existentials),
        instance.constraints + substitute_constraints(general.constraints[1:], bindings),
        substitute_constraints(general.existential_constraints, bindings),
    )


def _renamed_apart(
    variables: tuple[TypeVariable, ...], taken: tuple[TypeVariable, ...]
) -> dict[TypeVariable, TypeVariable]:
    """No written name has a prime, so adding one is enough."""
    return {v: TypeVariable(f"{v.name}'") if v in taken else v for v in variables}
