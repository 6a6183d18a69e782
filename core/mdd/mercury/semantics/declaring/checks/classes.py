"""Checks the definitions of type classes."""

from __future__ import annotations

from mdd.mercury.semantics.declarations import TypeClass
from mdd.mercury.semantics.declaring.checks.constraints import (
    class_named,
    match_types,
    with_ancestors,
)
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.classes import class_header
from mdd.mercury.semantics.declaring.module import Definition, Module
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import substitute_constraints
from mdd.mercury.syntax.items import ClassItem


def check_classes(module: Module) -> None:
    for definition in module.all_definitions(Namespace.CLASS):
        type_class = module.type_class(definition)
        if _closes_cycle(type_class, module):
            error = Fault.CIRCULAR_CLASS.at(type_class.span, name=type_class.symbol.name)
            module.report_unresolved([error])
        _check_abstract_declarations(definition, type_class)


def _ancestors(type_class: TypeClass, module: Module) -> set[TypeClass]:
    constraints = with_ancestors(type_class.superclasses, module)
    return {class_named(constraint.type_class, module) for constraint in constraints}


def _closes_cycle(type_class: TypeClass, module: Module) -> bool:
    """Whether it is the last class that this module declares in some cycle of superclasses."""
    cycle = [a for a in _ancestors(type_class, module) if type_class in _ancestors(a, module)]
    own = [member for member in cycle if member.symbol.module == module.name]
    return type_class is max(own, key=lambda member: member.span.start, default=None)


def _check_abstract_declarations(definition: Definition, type_class: TypeClass) -> None:
    module, (_, name, arity) = definition.module, definition.symbol
    for item, _ in module.outline.entries(Namespace.CLASS, name):
        assert isinstance(item, ClassItem)
        if item.is_abstract and len(item.head.arguments) == arity:
            abstract = class_header(item, definition)
            renaming = match_types(abstract.parameters, type_class.parameters) or {}
            superclasses = set(substitute_constraints(abstract.superclasses, renaming))
            if superclasses != set(type_class.superclasses) or set(abstract.dependencies) != set(
                type_class.dependencies
            ):
                line = type_class.span.line
                module.report(Fault.ABSTRACT_CLASS_DIFFERS.at(item.span, name=name, line=line))
