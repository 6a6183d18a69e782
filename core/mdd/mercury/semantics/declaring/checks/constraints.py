"""Reasoning about class constraints, as far as declarations need it."""

from __future__ import annotations

from collections.abc import Iterable

from mdd.mercury.semantics.declarations import TypeClass
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.type_terms import outermost
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import (
    Constraint,
    Symbol,
    Type,
    TypeVariable,
    distinct_variables,
    substitute_constraints,
)

_MAX_DEPTH = 20
"""Where a search through superclasses or instances gives up, since they may cycle."""

Bindings = dict[TypeVariable, Type]


def class_named(symbol: Symbol, module: Module) -> TypeClass:
    definition = module.loader.definition(Namespace.CLASS, symbol)
    return definition.module.type_class(definition)


def match_types(patterns: tuple[Type, ...], types: tuple[Type, ...]) -> Bindings | None:
    """What the variables of the patterns must be for them to equal the types."""
    bindings: Bindings = {}
    pairs = list(zip(patterns, types, strict=True))
    while pairs:
        pattern, type_ = pairs.pop()
        if isinstance(pattern, TypeVariable):
            if bindings.setdefault(pattern, type_) != type_:
                return None
        elif isinstance(type_, TypeVariable) or outermost(pattern) != outermost(type_):
            return None
        else:
            pairs += zip(pattern.arguments, type_.arguments, strict=True)
    return bindings


def superclasses(constraint: Constraint, module: Module) -> tuple[Constraint, ...]:
    type_class = class_named(constraint.type_class, module)
    bindings = dict(zip(type_class.parameters, constraint.arguments, strict=True))
    return substitute_constraints(type_class.superclasses, bindings)


def with_ancestors(constraints: Iterable[Constraint], module: Module) -> set[Constraint]:
    found = generation = set(constraints)
    for _ in range(_MAX_DEPTH):
        generation = {s for known in generation for s in superclasses(known, module)} - found
        found = found | generation
    return found


def determined_variables(
    types: Iterable[Type], constraints: Iterable[Constraint], module: Module
) -> set[TypeVariable]:
    """The variables of the types, and those that functional dependencies derive from them."""
    dependencies = [
        (
            distinct_variables(constraint.arguments[index] for index in dependency.domain),
            distinct_variables(constraint.arguments[index] for index in dependency.range),
        )
        for constraint in with_ancestors(constraints, module)
        for dependency in class_named(constraint.type_class, module).dependencies
    ]
    determined = set(distinct_variables(types))
    for _ in dependencies:
        determined.update(*(range_ for domain, range_ in dependencies if determined >= set(domain)))
    return determined


def holds(constraint: Constraint, assumed: set[Constraint], module: Module, depth: int = 0) -> bool:
    """Whether it follows from the assumptions and the instances that the module sees."""
    if constraint in assumed or depth > _MAX_DEPTH:
        return True
    for instance in module.scope.instances(constraint.type_class):
        patterns = tuple(map(module.scope.expand, instance.arguments))
        bindings = match_types(patterns, constraint.arguments)
        if bindings is not None:
            # A variable that only a functional dependency determines is taken on trust.
            decided = tuple(
                needed
                for needed in instance.constraints
                if bindings.keys() >= set(distinct_variables(needed.arguments))
            )
            needs = substitute_constraints(decided, bindings)
            return all(holds(needed, assumed, module, depth + 1) for needed in needs)
    return False
