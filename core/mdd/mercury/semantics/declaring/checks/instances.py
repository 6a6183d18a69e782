"""Checks the instances of a module against their classes and against each other."""

from __future__ import annotations

from mdd.base.source import excerpt
from mdd.mercury.semantics.declarations import FunctionalDependency, Instance
from mdd.mercury.semantics.declaring import names
from mdd.mercury.semantics.declaring.checks.constraints import (
    class_named,
    determined_variables,
    holds,
    match_types,
    superclasses,
    with_ancestors,
)
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typecheck.spelling import spell_constraint
from mdd.mercury.semantics.types import (
    Constraint,
    Type,
    distinct_variables,
    substitute,
    substitute_constraints,
)
from mdd.mercury.syntax.items import InstanceItem
from mdd.mercury.syntax.terms import Term, VariableTerm, qualified


def check_instances(module: Module) -> None:
    for name in module.outline.names(Namespace.INSTANCE):
        for item, is_exported in module.outline.entries(Namespace.INSTANCE, name):
            assert isinstance(item, InstanceItem)
            for argument in item.head.arguments:
                _check_instance_type(argument, is_exported, module)
    if module.has_faulty_declarations:
        return
    for instance in module.instances:
        if instance.is_abstract:
            _check_abstract_instance(instance, module)
        else:
            _check_variables(instance, module)
            _check_superclasses(instance, module)
            _check_against_others(instance, module)


def _check_instance_type(term: Term, is_exported: bool, module: Module) -> None:
    use = qualified(term)
    if (
        use is None
        or (use.arguments and use.name in ("pred", "=", "is", "impure", "semipure"))
        or not all(isinstance(argument, VariableTerm) for argument in use.arguments)
    ):
        module.report_unresolved([Fault.BAD_INSTANCE_TYPE.at(term.span, found=excerpt(term.span))])
    elif is_exported:
        for definition in names.visible(module.scope, Namespace.TYPE, use, len(use.arguments)):
            is_hidden = definition.module is module and not definition.exports_body
            if definition.is_equivalence and is_hidden:
                module.report(Fault.INSTANCE_FOR_HIDDEN_EQUIVALENCE.at(term.span, name=use.name))


def _check_abstract_instance(abstract: Instance, module: Module) -> None:
    arguments = tuple(map(module.scope.expand, abstract.arguments))
    for concrete in module.instances:
        if concrete.is_abstract or concrete.type_class != abstract.type_class:
            continue
        renaming = match_types(arguments, concrete.arguments)
        if renaming is None:
            continue
        is_renamed_fully = renaming.keys() >= set(abstract.parameters)
        constraints = set(substitute_constraints(abstract.constraints, renaming))
        if is_renamed_fully and constraints != set(concrete.constraints):
            line = concrete.span.line
            module.report(Fault.ABSTRACT_INSTANCE_DIFFERS.at(abstract.span, line=line))
        return
    shown = spell_constraint(Constraint(abstract.type_class, abstract.arguments))
    module.report(Fault.ABSTRACT_INSTANCE_WITHOUT_DEFINITION.at(abstract.span, instance=shown))


def _at(instance: Instance, indices: tuple[int, ...]) -> tuple[Type, ...]:
    return tuple(instance.arguments[index] for index in indices)


def _check_variables(instance: Instance, module: Module) -> None:
    determined = determined_variables(instance.arguments, instance.constraints, module)
    for variable in instance.parameters:
        if variable not in determined:
            module.report(Fault.UNDETERMINED_VARIABLE.at(instance.span, variable=variable.name))
    for dependency in class_named(instance.type_class, module).dependencies:
        domain = _at(instance, dependency.domain)
        determined = determined_variables(domain, instance.constraints, module)
        for variable in distinct_variables(_at(instance, dependency.range)):
            if variable not in determined:
                module.report(
                    Fault.DEPENDENCY_NOT_COVERED.at(instance.span, variable=variable.name)
                )


def _check_superclasses(instance: Instance, module: Module) -> None:
    assumed = with_ancestors(instance.constraints, module)
    for superclass in superclasses(Constraint(instance.type_class, instance.arguments), module):
        if not holds(superclass, assumed, module):
            shown = spell_constraint(superclass)
            module.report(Fault.MISSING_SUPERCLASS_INSTANCE.at(instance.span, constraint=shown))


def _check_against_others(instance: Instance, module: Module) -> None:
    """Of two instances in one file, the later is blamed."""
    dependencies = class_named(instance.type_class, module).dependencies
    for other in module.scope.instances(instance.type_class):
        if other.span.source is instance.span.source and other.span.start >= instance.span.start:
            continue
        pairs = (instance, other), (other, instance)
        if any(match_types(a.arguments, b.arguments) is not None for a, b in pairs):
            module.report(Fault.OVERLAPPING_INSTANCE.at(instance.span, place=other.span))
        elif any(_conflict(a, b, dependency) for a, b in pairs for dependency in dependencies):
            module.report(Fault.DEPENDENCY_CONFLICT.at(instance.span, place=other.span))


def _conflict(general: Instance, other: Instance, dependency: FunctionalDependency) -> bool:
    """Whether they agree on the domain of the dependency, but not on its range."""
    bindings = match_types(_at(general, dependency.domain), _at(other, dependency.domain))
    if bindings is None:
        return False
    range_ = _at(general, dependency.range)
    if not bindings.keys() >= set(distinct_variables(range_)):
        return match_types(range_, _at(other, dependency.range)) is None
    return tuple(substitute(type_, bindings) for type_ in range_) != _at(other, dependency.range)
