"""Resolves `pred`, `func` and `mode` declarations, in a module or in a class."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.declarations import ModeDeclaration, Predicate, Signature
from mdd.mercury.semantics.declaring import messages, names
from mdd.mercury.semantics.declaring.definitions import unfold_fully
from mdd.mercury.semantics.declaring.inst_terms import InstResolver
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.type_terms import TypeResolver, type_variable
from mdd.mercury.semantics.insts import Determinism, HigherOrderInst, function_modes
from mdd.mercury.semantics.types import (
    HigherOrderType,
    Kind,
    Purity,
    Symbol,
    Type,
    distinct_variables,
)
from mdd.mercury.syntax.items import PredicateItem, ProcedureItem

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module
    from mdd.mercury.semantics.declaring.scope import ModuleScope


class PredicateTable:
    """The predicates that some declarations give, told apart by name, kind and arity."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._predicates: dict[tuple[str, Kind, int], Predicate] = {}

    @property
    def predicates(self) -> list[Predicate]:
        return list(self._predicates.values())

    def find(self, name: str, kind: Kind, arity: int) -> Predicate | None:
        return self._predicates.get((name, kind, arity))

    def new(self, name: str, kind: Kind, arity: int, span: Span) -> Predicate:
        symbol = Symbol(self._module.name, name, arity)
        predicate = Predicate(symbol, kind, span, in_library=self._module.in_library)
        predicate.has_lost_clauses = name in self._module.file.damaged_predicates
        return predicate

    def add(self, predicate: Predicate) -> bool:
        """Whether it is the first of its name, kind and arity. If not, that is an error."""
        key = predicate.symbol.name, predicate.kind, predicate.symbol.arity
        first = self._predicates.setdefault(key, predicate)
        if first is not predicate:
            what, line = messages.describe(predicate), first.span.line
            self._module.report(
                Fault.DUPLICATE_DECLARATION.at(predicate.span, what=what, line=line)
            )
        return first is predicate

    def declare(self, item: PredicateItem, scope: ModuleScope) -> None:
        names.check_own_name(self._module, item.head)
        errors: list[Diagnostic] = []
        kind = Kind(item.keyword)
        signature = _resolve_signature(item, scope, errors)
        self._module.report_unresolved(errors)
        arity = len(signature.arguments) - (kind is Kind.FUNCTION)
        predicate = self.new(item.head.name, kind, max(arity, 0), item.span)
        predicate.signature = signature
        predicate.purity = Purity[item.purity.upper()]
        predicate.is_exported = scope.is_interface
        if self.add(predicate) and item.procedure:
            self.declare_mode(item.procedure, scope)

    def declare_mode(self, item: ProcedureItem, scope: ModuleScope) -> None:
        names.check_own_name(self._module, item.head)
        errors: list[Diagnostic] = []
        kind, declaration = _resolve_procedure(item, scope, errors)
        self._module.report_unresolved(errors)
        name, arity = item.head.name, len(declaration.modes) - (kind is Kind.FUNCTION)
        predicate = self.find(name, kind, arity)
        if predicate is None:
            predicate = self.new(name, kind, max(arity, 0), item.span)
            predicate.is_exported = scope.is_interface
            self.add(predicate)
        what = messages.describe(predicate)
        if predicate.is_exported != scope.is_interface:
            self._module.report(Fault.MODE_IN_OTHER_SECTION.at(item.span, what=what))
        for earlier in predicate.modes:
            if _same_procedure(earlier, declaration) and not errors:
                line = earlier.span.line
                self._module.report(Fault.DUPLICATE_MODE.at(item.span, what=what, line=line))
                return
        predicate.modes.append(declaration)

    def add_default_modes(self) -> None:
        """A declared function with no mode takes inputs and gives one result."""
        for predicate in self._predicates.values():
            if predicate.kind is Kind.FUNCTION and predicate.signature and not predicate.modes:
                modes = function_modes(predicate.symbol.arity)
                predicate.modes.append(ModeDeclaration(modes, Determinism.DET, predicate.span))


def _same_procedure(first: ModeDeclaration, second: ModeDeclaration) -> bool:
    """Two modes may differ only in whether they commit to their first solution."""
    committed = (Determinism.CC_MULTI, Determinism.CC_NONDET)
    is_committed = first.determinism in committed, second.determinism in committed
    return first.modes == second.modes and is_committed[0] == is_committed[1]


def _resolve_signature(
    item: PredicateItem, scope: ModuleScope, errors: list[Diagnostic]
) -> Signature:
    resolver = TypeResolver(scope, errors)
    arguments = resolver.types(item.types) + _further_types(item, resolver, errors)
    constraints = resolver.constraints(item.constraints)
    existential_constraints = resolver.constraints(item.existential_constraints)
    existentials = tuple(map(type_variable, item.existentials))
    constrained = (t for c in (*constraints, *existential_constraints) for t in c.arguments)
    variables = distinct_variables((*arguments, *constrained))
    parameters = tuple(variable for variable in variables if variable not in existentials)
    return Signature(arguments, parameters, existentials, constraints, existential_constraints)


def _further_types(
    item: PredicateItem, resolver: TypeResolver, errors: list[Diagnostic]
) -> tuple[Type, ...]:
    if item.with_type is None:
        return ()
    known_errors = len(errors)
    type_ = resolver.type(item.with_type)
    if isinstance(type_, HigherOrderType) and type_.kind.value == item.keyword:
        return type_.arguments
    if len(errors) == known_errors:
        errors.append(Fault.BAD_WITH_TYPE.at(item.with_type.span, keyword=item.keyword))
    return (type_,)


def _resolve_procedure(
    item: ProcedureItem, scope: ModuleScope, errors: list[Diagnostic]
) -> tuple[Kind, ModeDeclaration]:
    resolver = InstResolver(scope, errors)
    resolver.constrain((*item.inst_constraints, *item.modes))
    kind, modes = Kind(item.keyword or "pred"), resolver.modes(item.modes)
    determinism = resolver.determinism(item.determinism) if item.determinism else None
    if item.with_inst:
        inst = unfold_fully(resolver.inst(item.with_inst), scope.owner.loader)
        if isinstance(inst, HigherOrderInst) and item.keyword in (None, inst.kind.value):
            kind, modes, determinism = inst.kind, modes + inst.modes, inst.determinism
        elif not errors:
            errors.append(Fault.BAD_WITH_INST.at(item.with_inst.span))
    return kind, ModeDeclaration(modes, determinism, item.span)
