"""Resolves type classes and the declarations of their methods."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import (
    CodeOrigin,
    FunctionalDependency,
    Predicate,
    TypeClass,
)
from mdd.mercury.semantics.declaring import messages
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.signatures import PredicateTable
from mdd.mercury.semantics.declaring.type_terms import TypeResolver, type_variable
from mdd.mercury.semantics.types import Constraint
from mdd.mercury.syntax.items import ClassItem, PredicateItem, ProcedureItem
from mdd.mercury.syntax.terms import VariableTerm, variables_in

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Definition


def define_class(definition: Definition) -> TypeClass:
    item = definition.item
    assert isinstance(item, ClassItem)
    type_class = class_header(item, definition)
    table = PredicateTable(definition.module)
    for method in item.methods or ():
        if isinstance(method, PredicateItem):
            table.declare(method, definition.scope)
    for method in item.methods or ():
        if isinstance(method, ProcedureItem):
            table.declare_mode(method, definition.scope)
    table.add_default_modes()
    for predicate in table.predicates:
        if predicate.signature:
            type_class.methods.append(_as_method(predicate, type_class))
        else:
            definition.module.report(messages.mode_without_types(predicate, table.predicates))
    return type_class


def class_header(item: ClassItem, definition: Definition) -> TypeClass:
    """A class without its methods."""
    errors: list[Diagnostic] = []
    parameters = tuple(map(type_variable, item.head.arguments))

    def indices(variables: tuple[VariableTerm, ...] | list[VariableTerm]) -> tuple[int, ...]:
        errors.extend(
            Fault.UNBOUND_VARIABLE.at(variable.span, variable=variable.name, name=item.head.name)
            for variable in variables
            if type_variable(variable) not in parameters
        )
        return tuple(parameters.index(v) for v in map(type_variable, variables) if v in parameters)

    for superclass in item.superclasses:
        indices(variables_in(superclass))
    type_class = TypeClass(
        definition.symbol,
        parameters,
        item.span,
        TypeResolver(definition.scope, errors).constraints(item.superclasses),
        tuple(FunctionalDependency(indices(d.domain), indices(d.range)) for d in item.dependencies),
    )
    definition.module.report_unresolved(errors)
    return type_class


def _as_method(predicate: Predicate, type_class: TypeClass) -> Predicate:
    signature = predicate.signature
    assert signature is not None
    signature.parameters = tuple(dict.fromkeys((*type_class.parameters, *signature.parameters)))
    membership = Constraint(type_class.symbol, type_class.parameters)
    signature.constraints = (membership, *signature.constraints)
    predicate.origin = CodeOrigin.METHOD
    predicate.type_class = type_class
    return predicate
