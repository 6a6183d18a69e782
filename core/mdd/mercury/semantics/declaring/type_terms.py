"""Terms to types and class constraints, and the expansion of equivalence types."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic, excerpt
from mdd.mercury.semantics.declaring import names
from mdd.mercury.semantics.declaring.inst_terms import InstResolver
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.insts import HigherOrderInst
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import (
    MAX_TYPE_SIZE,
    PRIMITIVE_TYPES,
    Constraint,
    HigherOrderType,
    Kind,
    NamedType,
    Purity,
    Symbol,
    TupleType,
    Type,
    TypeVariable,
    is_too_large,
    substitute,
)
from mdd.mercury.syntax.item_parts import split_off
from mdd.mercury.syntax.terms import Compound, QualifiedTerm, Term, VariableTerm, qualified

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.loader import Loader
    from mdd.mercury.semantics.declaring.module import Definition
    from mdd.mercury.semantics.declaring.scope import ModuleScope


def type_variable(term: Term) -> TypeVariable:
    assert isinstance(term, VariableTerm)
    return TypeVariable(f"_{term.span.start}" if term.name == "_" else term.name)


def outermost(type_: Type) -> Symbol | None:
    """The type constructor of a type; None for a variable."""
    match type_:
        case NamedType(symbol):
            return symbol
        case TupleType(arguments):
            return Symbol("builtin", "{}", len(arguments))
        case HigherOrderType(kind, arguments):
            return Symbol("builtin", kind.value, len(arguments))
    return None


class TypeResolver:
    """A type that cannot be resolved adds an error, and stands as a variable of its own."""

    def __init__(self, scope: ModuleScope, errors: list[Diagnostic]) -> None:
        self._scope = scope
        self._errors = errors

    def types(self, terms: Iterable[Term]) -> tuple[Type, ...]:
        return tuple([self.type(term) for term in terms])

    def type(self, term: Term) -> Type:
        match term:
            case VariableTerm():
                return type_variable(term)
            case Compound("{}", arguments):
                return TupleType(self.types(arguments))
            case Compound("pure" | "semipure" | "impure" as purity, (inner,)):
                if isinstance(type_ := self.type(inner), HigherOrderType):
                    return replace(type_, purity=Purity[purity.upper()])
            case Compound("pred" | "=" | "is"):
                if higher_order := self._higher_order_type(term):
                    return higher_order
            case Compound(name) if name and (use := qualified(term)):
                return self._named_type(use)
        self._errors.append(Fault.NOT_A_TYPE.at(term.span, found=excerpt(term.span)))
        return _unknown(term)

    def _higher_order_type(self, term: Term) -> HigherOrderType | None:
        term, determinism = split_off(term, "is")
        match term:
            case Compound("pred", arguments):
                kind, purity = Kind.PREDICATE, "pure"
            case Compound("=", (Compound("func", inputs), result)):
                kind, purity, arguments = Kind.FUNCTION, "pure", (*inputs, result)
            case Compound(
                "=",
                (Compound("semipure" | "impure" as purity, (Compound("func", inputs),)), result),
            ):
                kind, arguments = Kind.FUNCTION, (*inputs, result)
            case _:
                return None
        if determinism is None:
            return HigherOrderType(kind, self.types(arguments), Purity[purity.upper()])
        pairs = [split_off(argument, "::") for argument in arguments]
        if any(mode is None for _, mode in pairs):
            return None
        insts = InstResolver(self._scope, self._errors)
        modes = tuple(insts.mode(mode) for _, mode in pairs if mode)
        inst = HigherOrderInst(kind, modes, insts.determinism(determinism))
        return HigherOrderType(kind, self.types(t for t, _ in pairs), Purity[purity.upper()], inst)

    def _named_type(self, use: QualifiedTerm) -> Type:
        primitive = Symbol("builtin", use.name, len(use.arguments))
        if primitive in PRIMITIVE_TYPES and self._may_be_primitive(use):
            return NamedType(primitive)
        arguments = self.types(use.arguments)
        definition = names.look_up(self._scope, Namespace.TYPE, use, self._errors)
        if definition is None:
            return _unknown(use)
        if not (definition.is_equivalence and self._scope.sees_body(definition)):
            return NamedType(definition.symbol, arguments)
        if definition.module.is_resolving(definition):
            self._errors.append(Fault.CIRCULAR_TYPE.at(definition.item.span, name=use.name))
            return _unknown(use)
        expanded = _instantiate(definition, arguments, self._scope.expand)
        if is_too_large(expanded):
            self._errors.append(Fault.TYPE_TOO_LARGE.at(use.span, limit=MAX_TYPE_SIZE))
            return _unknown(use)
        return expanded

    def _may_be_primitive(self, use: QualifiedTerm) -> bool:
        if use.name == "void" and names.visible(self._scope, Namespace.TYPE, use, 0):
            return False
        return use.qualifier in ((), ("builtin",), (use.name,))

    def constraints(self, terms: Iterable[Term]) -> tuple[Constraint, ...]:
        return tuple(constraint for term in terms if (constraint := self._constraint(term)))

    def _constraint(self, term: Term) -> Constraint | None:
        use = qualified(term)
        if use is None:
            self._errors.append(Fault.NOT_A_CONSTRAINT.at(term.span, found=excerpt(term.span)))
            return None
        definition = names.look_up(self._scope, Namespace.CLASS, use, self._errors)
        return Constraint(definition.symbol, self.types(use.arguments)) if definition else None


def _unknown(term: Term | QualifiedTerm) -> Type:
    return TypeVariable(f"?{term.span.start}")


def _instantiate(
    definition: Definition, arguments: tuple[Type, ...], expand: Callable[[Type], Type]
) -> Type:
    resolved = definition.module.type_definition(definition)
    assert resolved.equivalent is not None
    body = expand(resolved.equivalent)
    bindings = dict(zip(resolved.parameters, arguments, strict=True))
    return substitute(body, bindings) if bindings else body


def expand_equivalences(
    type_: Type,
    loader: Loader,
    is_visible: Callable[[Definition], bool],
    expanding: tuple[Definition, ...] = (),
) -> Type:
    """Expand the equivalence types that were abstract where `type_` was written."""
    if isinstance(type_, TypeVariable):
        return type_
    if type_.arguments:
        arguments = [expand_equivalences(a, loader, is_visible, expanding) for a in type_.arguments]
        type_ = replace(type_, arguments=tuple(arguments))
    definition = loader.type_named(type_.symbol) if isinstance(type_, NamedType) else None
    if definition is None or not definition.is_equivalence or not is_visible(definition):
        return type_
    if definition in expanding or definition.module.is_resolving(definition):
        error = Fault.CIRCULAR_TYPE.at(definition.item.span, name=definition.symbol.name)
        definition.module.report_unresolved([error])
        return _unknown(definition.item.head)
    inner = (*expanding, definition)
    return _instantiate(
        definition, type_.arguments, lambda t: expand_equivalences(t, loader, is_visible, inner)
    )
