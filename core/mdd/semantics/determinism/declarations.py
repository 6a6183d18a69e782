"""The determinisms that a procedure may not have, whatever its clauses are."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.semantics.checked import Flow
from mdd.semantics.declarations import Origin, Tabling
from mdd.semantics.determinism import messages
from mdd.semantics.determinism.categories import Solutions, is_committed_choice, solutions
from mdd.semantics.insts import Determinism, Uniqueness
from mdd.semantics.modes.signatures import ModeSignature
from mdd.semantics.modes.states import FREE, uniqueness_of
from mdd.semantics.types import IO_STATE, Kind
from mdd.syntax.source import Diagnostic

_FOR_IO = (Determinism.DET, Determinism.CC_MULTI, Determinism.ERRONEOUS)


def _does_io(signature: ModeSignature) -> bool:
    declared = signature.head.predicate.signature
    types = declared.arguments if declared else ()
    modes = [m for m, t in zip(signature.transitions, types, strict=False) if t == IO_STATE]
    return any(uniqueness_of(mode.final) is Uniqueness.CLOBBERED for mode in modes) and any(
        mode.initial is FREE and uniqueness_of(mode.final) is Uniqueness.UNIQUE for mode in modes
    )


def _can_be_tabled(tabling: Tabling, determinism: Determinism) -> bool:
    if tabling is Tabling.MINIMAL_MODEL and is_committed_choice(determinism):
        return False
    return determinism.can_succeed


def faults_of_declaration(signature: ModeSignature) -> Iterator[Diagnostic]:
    head, span = signature.head, signature.span
    predicate, determinism = head.predicate, head.determinism
    if predicate.origin is Origin.INSTANCE_METHOD:
        return
    if determinism not in _FOR_IO and _does_io(signature):
        yield messages.io_with_backtracking(predicate, determinism, span)
    is_forward = all(flow is Flow.IN for flow in head.flows[:-1])
    if predicate.kind is Kind.FUNCTION and is_forward and solutions(determinism) > Solutions.ONE:
        yield messages.function_with_many_results(predicate, determinism, span)
    if predicate.tabling is not None and not _can_be_tabled(predicate.tabling, determinism):
        yield messages.cannot_be_tabled(predicate.tabling, determinism, span)
