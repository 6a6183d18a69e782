"""The predicates that run before and after `main`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.declaring.generated import mutable_initialiser
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.insts import IO_MODES, Determinism
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.types import IO_STATE, Kind, Purity
from mdd.mercury.syntax.items import InitialiseItem, MutableItem

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module


def initialisers(module: Module, is_final: bool) -> list[Predicate]:
    found = []
    for item, _ in module.outline.entries(Namespace.DIRECTIVE, ""):
        if isinstance(item, MutableItem) and not is_final:
            found.append(mutable_initialiser(item, module))
        elif isinstance(item, InitialiseItem) and item.is_final == is_final:
            found += _target(item, module)
    return found


def _target(item: InitialiseItem, module: Module) -> list[Predicate]:
    head, arity = item.target.head, item.target.arity
    candidates = [
        predicate
        for predicate in module.scope.predicates(head.qualifier, head.name)
        if predicate.kind is Kind.PREDICATE and predicate.symbol.arity == arity
    ]
    if not candidates or not can_run_alone(candidates[0]):
        fault = Fault.BAD_INITIALISER if candidates else Fault.UNDEFINED_INITIALISER
        module.report(fault.at(item.span, name=f"{head.written_name}/{arity}"))
        return []
    return candidates[:1]


def can_run_alone(predicate: Predicate) -> bool:
    """Whether it is a `det` or `cc_multi` action: on the I/O state, or impure on nothing."""
    if predicate.signature is None or not predicate.modes:
        return predicate.symbol.arity == 2
    if predicate.modes[0].determinism not in (Determinism.DET, Determinism.CC_MULTI, None):
        return False
    if not predicate.signature.arguments:
        return predicate.purity is Purity.IMPURE
    has_io_types = predicate.signature.arguments == (IO_STATE, IO_STATE)
    return has_io_types and predicate.modes[0].modes == IO_MODES
