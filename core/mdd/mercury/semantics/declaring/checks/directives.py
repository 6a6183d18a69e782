"""Checks pragmas, mutables and promises."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.source import Diagnostic, excerpt
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.declaring.checks.messages import Fault
from mdd.mercury.semantics.declaring.definitions import unfold
from mdd.mercury.semantics.declaring.messages import describe
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.type_terms import outermost
from mdd.mercury.semantics.insts import (
    Bound,
    Free,
    Ground,
    Inst,
    InstVariable,
    NamedInst,
    Uniqueness,
)
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import STRING, Kind, Symbol
from mdd.mercury.syntax.items import MutableItem, PragmaItem, PromiseItem, Reference
from mdd.mercury.syntax.terms import (
    Compound,
    IntegerTerm,
    QualifiedTerm,
    Term,
    atom_name,
    list_elements,
    qualified,
    variables_in,
)

_FEATURES = frozenset(
    (
        *("concurrency", "double_prec_float", "memo", "parallel_conj"),
        *("strict_sequential", "conservative_gc"),
    )
)
_UNSUPPORTED_FEATURES = frozenset(("trailing", "single_prec_float"))
_CONNECTIVES = frozenset((",", ";", "=>", "<=", "<=>", "->", "not", "\\+", "if", "then", "else"))


def check_directives(module: Module) -> None:
    for item, is_exported in module.outline.entries(Namespace.DIRECTIVE, ""):
        if isinstance(item, MutableItem):
            _check_mutable(item, module)
        elif isinstance(item, PromiseItem) and is_exported:
            _check_exported_promise(item, module)
        elif isinstance(item, PragmaItem) and item.name == "require_feature_set":
            _check_features(item.arguments[0], module)
    for name in module.outline.names(Namespace.PREDICATE):
        entries = module.outline.entries(Namespace.PREDICATE, name)
        _check_pragmas([item for item, _ in entries if isinstance(item, PragmaItem)], module)


def _check_mutable(item: MutableItem, module: Module) -> None:
    if not item.attributes & {"untrailed", "constant", "thread_local"}:
        module.report(Fault.TRAILED_MUTABLE.at(item.span))
    if variables_in(item.type):
        module.report_unresolved([Fault.MUTABLE_TYPE.at(item.type.span)])
    if not _is_shared(module.scope.resolve_inst(item.inst, []), module, ()):
        module.report_unresolved([Fault.MUTABLE_INST.at(item.inst.span)])


def _is_shared(inst: Inst, module: Module, expanding: tuple[Symbol, ...]) -> bool:
    match inst:
        case Free() | InstVariable():
            return False
        case Ground(uniqueness):
            return uniqueness is Uniqueness.SHARED
        case Bound(functors, uniqueness):
            parts = (part for functor in functors for part in functor.arguments)
            is_shared = uniqueness is Uniqueness.SHARED
            return is_shared and all(_is_shared(part, module, expanding) for part in parts)
        case NamedInst(symbol) if symbol not in expanding:
            definition = module.loader.definition(Namespace.INST, symbol)
            body = unfold(inst, definition.module.inst_definition(definition))
            return _is_shared(body, module, (*expanding, symbol))
    return True


def _check_exported_promise(item: PromiseItem, module: Module) -> None:
    for call in _calls_in(item.goal):
        callees = module.scope.predicates(call.qualifier, call.name)
        if callees and not any(p.is_exported and p.symbol.module == module.name for p in callees):
            module.report(Fault.PROMISE_ABOUT_HIDDEN.at(item.span, name=call.written_name))


def _calls_in(goal: Term) -> Iterator[QualifiedTerm]:
    match goal:
        case Compound("all" | "some", (_, inner)):
            yield from _calls_in(inner)
        case Compound(name, parts) if name in _CONNECTIVES:
            for part in parts:
                yield from _calls_in(part)
        case _ if call := qualified(goal):
            yield call


def _check_features(features: Term, module: Module) -> None:
    elements = list_elements(features)
    for feature in [features] if elements is None else elements:
        name = atom_name(feature)
        if name not in _FEATURES:
            is_known = name in _UNSUPPORTED_FEATURES
            fault = Fault.UNSUPPORTED_FEATURE if is_known else Fault.UNKNOWN_FEATURE
            module.report(fault.at(feature.span, found=excerpt(feature.span)))


def _check_pragmas(pragmas: list[PragmaItem], module: Module) -> None:
    """Check the pragmas about the predicates of one name."""
    inlining: dict[Predicate, str] = {}
    for pragma in pragmas:
        assert pragma.target is not None
        for predicate in _named_by(pragma.target, module):
            if pragma.name in ("inline", "no_inline"):
                if inlining.setdefault(predicate, pragma.name) != pragma.name:
                    what = describe(predicate)
                    module.report(Fault.CONFLICTING_INLINING.at(pragma.span, what=what))
            elif pragma.name == "format_call":
                _check_format_call(pragma, predicate, module)
            elif pragma.target.modes is not None:
                _check_names_a_mode(pragma, pragma.target.modes, predicate, module)


def _named_by(target: Reference, module: Module) -> list[Predicate]:
    kinds = [Kind(target.keyword)] if target.keyword else list(Kind)
    return [
        predicate
        for predicate in module.scope.predicates(target.head.qualifier, target.head.name)
        if predicate.symbol == Symbol(module.name, target.head.name, target.arity)
        and predicate.kind in kinds
    ]


def _check_names_a_mode(
    pragma: PragmaItem, terms: tuple[Term, ...], predicate: Predicate, module: Module
) -> None:
    errors: list[Diagnostic] = []
    modes = tuple(module.scope.resolve_mode(term, errors) for term in terms)
    # Inst variables may have other names here than in the declaration.
    is_comparable = predicate.modes and not any(map(variables_in, terms))
    if is_comparable and not errors and all(modes != known.modes for known in predicate.modes):
        fault = Fault.PRAGMA_FOR_UNKNOWN_MODE
        errors.append(fault.at(pragma.span, pragma=pragma.name, what=describe(predicate)))
    for error in errors:
        module.report(error)


def _check_format_call(pragma: PragmaItem, predicate: Predicate, module: Module) -> None:
    types = dict(enumerate(predicate.signature.arguments if predicate.signature else (), start=1))
    for positions in list_elements(pragma.arguments[-1]) or pragma.arguments[-1:]:
        match positions:
            case Compound("format_string_values", (IntegerTerm(string), IntegerTerm(values))) if (
                types.get(string) == STRING
                and values in types
                and outermost(types[values]) == Symbol("list", "list", 1)
            ):
                continue
        module.report(Fault.BAD_FORMAT_CALL.at(pragma.span))
