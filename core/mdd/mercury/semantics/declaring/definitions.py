"""Resolves the definitions of types, insts and modes."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import (
    Constructor,
    Field,
    InstDefinition,
    Predicate,
    TypeDefinition,
)
from mdd.mercury.semantics.declaring.foreign import c_values_of
from mdd.mercury.semantics.declaring.inst_terms import InstResolver
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.type_terms import TypeResolver, outermost, type_variable
from mdd.mercury.semantics.insts import IN, Ground, Inst, Mode, NamedInst, substitute_inst
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import Kind, Symbol
from mdd.mercury.syntax.items import ConstructorSyntax, InstItem, ModeItem, TypeItem
from mdd.mercury.syntax.terms import QualifiedTerm, Term, VariableTerm, variables_in

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.loader import Loader
    from mdd.mercury.semantics.declaring.module import Definition


class ModeDefinition(NamedTuple):
    parameters: tuple[str, ...]
    mode: Mode


def define_type(definition: Definition) -> TypeDefinition:
    item = definition.item
    assert isinstance(item, TypeItem)
    errors: list[Diagnostic] = []
    resolver = TypeResolver(definition.scope, errors)
    for body in (item.equivalent, item.supertype):
        errors += _unbound_variables(body, item.head)
    for syntax in item.constructors:
        for field in syntax.fields:
            errors += _unbound_variables(field.type, item.head, syntax.existentials)
    resolved = TypeDefinition(
        definition.symbol,
        tuple(map(type_variable, item.head.arguments)),
        item.span,
        tuple(
            _define_constructor(syntax, definition.symbol, index, resolver)
            for index, syntax in enumerate(item.constructors)
        ),
        equivalent=resolver.type(item.equivalent) if item.equivalent else None,
        supertype=resolver.type(item.supertype) if item.supertype else None,
        is_noncanonical=bool(item.equality or item.comparison),
        c_type=item.c_type,
    )
    if resolved.constructors and not any(each.fields for each in resolved.constructors):
        resolved.c_values = c_values_of(definition.module, resolved)
    definition.module.report_unresolved(errors)
    return resolved


def _define_constructor(
    syntax: ConstructorSyntax, type_: Symbol, index: int, resolver: TypeResolver
) -> Constructor:
    fields = tuple(
        Field(name.name if name else None, resolver.type(term), (name or term).span)
        for name, term in syntax.fields
    )
    existentials = tuple(map(type_variable, syntax.existentials))
    constraints = resolver.constraints(syntax.constraints)
    head = syntax.head
    return Constructor(head.name, type_, index, fields, existentials, constraints, head.span)


def _unbound_variables(
    body: Term | None, head: QualifiedTerm, existentials: tuple[VariableTerm, ...] = ()
) -> list[Diagnostic]:
    bound = {*_parameter_names(head), *(variable.name for variable in existentials)} - {"_"}
    return [
        Fault.UNBOUND_VARIABLE.at(variable.span, variable=variable.name, name=head.name)
        for variable in (variables_in(body) if body else ())
        if variable.name not in bound
    ]


def _parameter_names(head: QualifiedTerm) -> tuple[str, ...]:
    return tuple(term.name for term in head.arguments if isinstance(term, VariableTerm))


def attach_equality(definition: Definition, resolved: TypeDefinition) -> None:
    """Find the predicates that a type names for its equality and its comparison."""
    item = definition.item
    assert isinstance(item, TypeItem)
    _attach_equality_of(item, definition, resolved)
    for other, _ in definition.module.outline.entries(Namespace.TYPE, item.head.name):
        assert isinstance(other, TypeItem)
        is_alike = len(other.head.arguments) == resolved.symbol.arity
        if is_alike and other.c_type and item.constructors:
            resolved.in_c = TypeDefinition(
                resolved.symbol, resolved.parameters, other.span, c_type=other.c_type,
                is_noncanonical=bool(other.equality or other.comparison),
            )  # fmt: skip
            _attach_equality_of(other, definition, resolved.in_c)


def _attach_equality_of(item: TypeItem, definition: Definition, resolved: TypeDefinition) -> None:
    if item.equality:
        resolved.equality = _special_predicate(definition, item.equality, arity=2)
    if item.comparison:
        resolved.comparison = _special_predicate(definition, item.comparison, arity=3)


def _special_predicate(definition: Definition, name: QualifiedTerm, arity: int) -> Predicate | None:
    candidates = [
        predicate
        for predicate in definition.module.scope.predicates(name.qualifier, name.name)
        if predicate.kind is Kind.PREDICATE and predicate.symbol.arity == arity
    ]
    for wanted in (definition.symbol, None):
        for predicate in candidates:
            signature = predicate.signature
            if (outermost(signature.arguments[-1]) if signature else None) == wanted:
                return predicate
    fault = Fault.BAD_EQUALITY_PREDICATE
    error = fault.at(name.span, name=name.written_name, arity=arity, type=definition.symbol.name)
    definition.module.report(error)
    return None


def define_inst(definition: Definition) -> InstDefinition:
    item = definition.item
    assert isinstance(item, InstItem)
    errors = _unbound_variables(item.body, item.head)
    inst = InstResolver(definition.scope, errors).inst(item.body) if item.body else Ground()
    meant = _without_names(inst, definition.module.loader)
    if meant is None:
        errors.append(Fault.CIRCULAR_INST.at(item.span, name=item.head.name))
    definition.module.report_unresolved(errors)
    return InstDefinition(
        definition.symbol, _parameter_names(item.head), meant or Ground(), item.span
    )


def _without_names(inst: Inst, loader: Loader) -> Inst | None:
    """Its outermost form, or None if it is only another name for an inst that is being defined."""
    while isinstance(inst, NamedInst):
        definition = loader.definition(Namespace.INST, inst.symbol)
        if definition.module.is_resolving(definition):
            return None
        inst = unfold(inst, definition.module.inst_definition(definition))
    return inst


def unfold(inst: NamedInst, definition: InstDefinition) -> Inst:
    bindings = dict(zip(definition.parameters, inst.arguments, strict=True))
    return substitute_inst(definition.inst, bindings)


def unfold_fully(inst: Inst, loader: Loader) -> Inst:
    """The inst that a name stands for, as far as its outermost form."""
    while isinstance(inst, NamedInst):
        definition = loader.definition(Namespace.INST, inst.symbol)
        inst = unfold(inst, definition.module.inst_definition(definition))
    return inst


def define_mode(definition: Definition) -> ModeDefinition:
    item = definition.item
    assert isinstance(item, ModeItem)
    errors = _unbound_variables(item.body, item.head)
    mode = InstResolver(definition.scope, errors).mode(item.body) if item.body else IN
    definition.module.report_unresolved(errors)
    return ModeDefinition(_parameter_names(item.head), mode)
