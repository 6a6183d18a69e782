"""The modes of every predicate, declared or inferred, and the analysed body of each."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mdd.base.records import entity
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.declarations import (
    InstDefinition,
    ModeDeclaration,
    Predicate,
    TypeDefinition,
)
from mdd.mercury.semantics.insts import Determinism, Uniqueness, function_modes
from mdd.mercury.semantics.modes.bodies import AnalysedBody, analyse_body
from mdd.mercury.semantics.modes.lambdas import LambdaNames
from mdd.mercury.semantics.modes.lattice import are_same, flow_of, merge, unify
from mdd.mercury.semantics.modes.partial_terms import unifying_predicate
from mdd.mercury.semantics.modes.signatures import ModeSignature
from mdd.mercury.semantics.modes.states import (
    FREE,
    GROUND,
    GROUND_BY_UNIQUENESS,
    NOT_REACHED,
    Bound,
    Ground,
    InstExpander,
    State,
    Transition,
    contents,
    is_clobbered,
    uniqueness_of,
)
from mdd.mercury.semantics.modes.type_shapes import TypeShapes
from mdd.mercury.semantics.typed import TypedPredicate
from mdd.mercury.semantics.types import Kind, Symbol, Type

_MOST_ROUNDS = 20
_MOST_INFERRED_MODES = 32
_DESTROYED = GROUND_BY_UNIQUENESS[Uniqueness.CLOBBERED]
_UNIQUE = GROUND_BY_UNIQUENESS[Uniqueness.UNIQUE]


@entity
class _Inference:
    """A mode being inferred. It has an `error` once its body is known not to run that way."""

    signature: ModeSignature
    error: Diagnostic | None = None


def _generalised(state: State) -> State:
    """Forgets functors, so that a predicate has few inferred modes and they are soon stable."""
    inside = contents(state)
    if not isinstance(state, Ground | Bound) or inside.holes or inside.closures:
        return state
    is_unique = isinstance(state, Ground) and uniqueness_of(state) is Uniqueness.UNIQUE
    return _UNIQUE if is_unique else GROUND


def _first_guess(offered: Transition) -> Transition:
    initial = _generalised(offered.initial)
    if initial is _UNIQUE and is_clobbered(offered.final):
        return Transition(initial, _DESTROYED)
    if contents(initial).holes:
        return Transition(initial, NOT_REACHED)
    initial = GROUND if initial is _UNIQUE else initial
    return Transition(initial, initial)


class ModeTable:
    def __init__(
        self,
        typed: Callable[[Predicate], TypedPredicate],
        type_definition: Callable[[Symbol], TypeDefinition],
        inst_definition: Callable[[Symbol], InstDefinition],
    ) -> None:
        self.insts = InstExpander(inst_definition)
        self.shapes = TypeShapes(type_definition)
        self._typed = typed
        self._lambda_names = LambdaNames()
        self._declared: dict[Predicate, list[ModeSignature]] = {}
        self._inferred: dict[Predicate, list[_Inference]] = {}
        self._unsettled: list[_Inference] = []
        self._signatures: dict[ProcedureHead, ModeSignature] = {}
        self._bodies: dict[ProcedureHead, AnalysedBody] = {}
        self._supplied: dict[Predicate, TypedPredicate] = {}
        self._unifiers: dict[tuple[Type, State, State], ProcedureHead | None] = {}

    def signature(self, head: ProcedureHead) -> ModeSignature | None:
        """None for a lambda."""
        return self._signatures.get(head)

    def source(self, predicate: Predicate) -> TypedPredicate:
        return self._supplied.get(predicate) or self._typed(predicate)

    def body(self, head: ProcedureHead) -> AnalysedBody:
        if head not in self._bodies:
            source = self.source(head.predicate)
            self._bodies[head] = analyse_body(self, source, self._signatures[head])
        return self._bodies[head]

    def lambda_name(self, span: Span) -> str:
        return self._lambda_names.name(span)

    def declared_modes(self, predicate: Predicate) -> list[ModeSignature]:
        if predicate not in self._declared:
            declarations = predicate.modes
            if not declarations and predicate.kind is Kind.FUNCTION:
                modes = function_modes(predicate.symbol.arity)
                declarations = [ModeDeclaration(modes, Determinism.DET, predicate.span)]
            self._declared[predicate] = [
                self._declare(predicate, number, declaration)
                for number, declaration in enumerate(declarations)
            ]
        return self._declared[predicate]

    def inferred_modes(self, predicate: Predicate) -> list[ModeSignature]:
        return [each.signature for each in self._inferred.get(predicate, ()) if not each.error]

    def supply(self, source: TypedPredicate, declaration: ModeDeclaration) -> ProcedureHead:
        """Enters a predicate that is in no module."""
        self._supplied[source.predicate] = source
        return self._declare(source.predicate, 0, declaration).head

    def unifier(self, type_: Type, left: State, right: State, span: Span) -> ProcedureHead | None:
        key = type_, left, right
        if key not in self._unifiers:
            self._unifiers[key] = None
            source = unifying_predicate(self.shapes, type_, left, right, span)
            if source is not None:
                self._supplied[source.predicate] = source
                modes = (
                    Transition(left, _DESTROYED),
                    Transition(right, _DESTROYED),
                    Transition(FREE, unify(left, right)),
                )
                self._unifiers[key] = self._enter(source.predicate, 0, modes, span).head
        return self._unifiers[key]

    def infer_mode(
        self, predicate: Predicate, initial: tuple[Transition, ...]
    ) -> ModeSignature | Diagnostic:
        guess = tuple(map(_first_guess, initial))
        known = self._inferred.setdefault(predicate, [])
        for inference in known:
            pairs = zip(inference.signature.transitions, guess, strict=True)
            if all(are_same(old.initial, new.initial, self.shapes) for old, new in pairs):
                return inference.error or inference.signature
        if len(known) == _MOST_INFERRED_MODES:
            return Diagnostic(predicate.span, "mode-error", "its modes must be declared")
        number = len(self.inferred_modes(predicate))
        inference = _Inference(self._enter(predicate, number, guess, predicate.span))
        known.append(inference)
        is_outermost = not self._unsettled
        self._unsettled.append(inference)
        self._improve(inference)
        if is_outermost:
            self._settle()
        return inference.error or inference.signature

    def _settle(self) -> None:
        """Analyses the modes being inferred again and again, until none of them changes."""
        for _ in range(_MOST_ROUNDS):
            changes = [self._improve(each) for each in self._unsettled if not each.error]
            if not any(changes):
                break
        self._unsettled.clear()

    def _improve(self, inference: _Inference) -> bool:
        signature = inference.signature
        head = signature.head
        body = self._bodies[head] = analyse_body(self, self.source(head.predicate), signature)
        if body.errors:
            inference.error = body.errors[0]
            return True
        modes = []
        for index, mode in enumerate(signature.transitions):
            final = mode.final
            if contents(mode.initial).holes:
                merged = merge(states[index] for states in body.exits)
                if merged is None:
                    cause = f"its clauses do not all bind argument {index + 1}"
                    inference.error = Diagnostic(signature.span, "mode-error", cause)
                    return True
                final = _generalised(merged)
            modes.append(Transition(mode.initial, final))
        pairs = zip(modes, signature.transitions, strict=True)
        if all(are_same(new.final, old.final, self.shapes) for new, old in pairs):
            return False
        signature.transitions = signature.generic = tuple(modes)
        head.flows = self._flows(modes)
        return True

    def _flows(self, modes: Sequence[Transition]) -> tuple[Flow, ...]:
        return tuple(flow_of(mode, self.shapes) for mode in modes)

    def _enter(
        self, predicate: Predicate, number: int, modes: tuple[Transition, ...], span: Span
    ) -> ModeSignature:
        head = ProcedureHead(predicate, number, self._flows(modes), Determinism.ERRONEOUS)
        signature = self._signatures[head] = ModeSignature(head, modes, modes, (), None, span)
        return signature

    def _declare(
        self, predicate: Predicate, number: int, declaration: ModeDeclaration
    ) -> ModeSignature:
        written = declaration.modes
        parameters = self.insts.parameters(written)
        limits = {name: parameter.limit for name, parameter in parameters.items()}
        modes = self.insts.transitions(written, limits)
        signature = self._enter(predicate, number, modes, declaration.span)
        signature.written = written
        signature.declared_determinism = declaration.determinism
        signature.head.determinism = declaration.determinism or Determinism.ERRONEOUS
        if parameters:
            signature.generic = self.insts.transitions(written, parameters)
        return signature
