"""Choosing the mode of a call or of a closure, and spelling out implied modes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from mdd.base.records import immutable
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics import checked, moded, typed
from mdd.mercury.semantics.checked import Flow
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.determinism.categories import is_within
from mdd.mercury.semantics.insts import Determinism, Uniqueness
from mdd.mercury.semantics.loading.earlier_releases import ONE_MODE_NOW
from mdd.mercury.semantics.moded import Atom
from mdd.mercury.semantics.modes import messages
from mdd.mercury.semantics.modes.bindings import Bindings, Obstacle
from mdd.mercury.semantics.modes.lattice import Holes, Matcher, flow_of, is_as_unique, unify
from mdd.mercury.semantics.modes.signatures import Environment, ModeSignature
from mdd.mercury.semantics.modes.states import (
    FREE,
    GROUND,
    GROUND_BY_UNIQUENESS,
    Closure,
    Ground,
    State,
    Transition,
    default_function,
    is_clobbered,
    uniqueness_of,
    with_uniqueness,
)
from mdd.mercury.semantics.modes.unifications import Unifier, fresh_copy
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import IO_STATE, HigherOrderType, Kind, NamedType, Symbol, Type

_STATE_TYPES = (IO_STATE.symbol, Symbol("store", "store", 1))


def _is_outside_state(type_: Type) -> bool:
    """Whether values of the type stand for a state of which there is only ever one version."""
    return isinstance(type_, NamedType) and type_.symbol in _STATE_TYPES


@immutable
class _Site:
    callee: Predicate | Variable
    arguments: Sequence[Variable]
    span: Span


@immutable
class _Fit:
    """A mode that a call may use. `strain` counts the places where uniqueness is lacking."""

    signature: ModeSignature
    bindings: dict[str, State]
    strain: int


@immutable
class _Passing:
    """The arguments that are really passed, and the goals around the call that make it so."""

    before: list[moded.Goal]
    arguments: tuple[Variable, ...]
    after: list[moded.Goal]


class CallAnalyser:
    """Uniqueness guides the choice of a mode, but is only an error if `checks_uniqueness`."""

    def __init__(
        self, environment: Environment, bindings: Bindings, checks_uniqueness: bool
    ) -> None:
        self._environment = environment
        self._bindings = bindings
        self._unifier = Unifier(environment, bindings)
        self._checks_uniqueness = checks_uniqueness

    def call(self, goal: typed.Call) -> list[moded.Goal]:
        site = _Site(goal.predicate, goal.arguments, goal.span)
        signatures = self._environment.declared_modes(goal.predicate) or [self._infer(goal)]
        fit = self._best(self._fits(goal.predicate, signatures, site))
        needed_types = [type_ for type_ in goal.type_arguments if type_ not in goal.type_results]
        self._bindings.require_types(needed_types, goal.span)
        self._bindings.bind_types(goal.type_results)
        head = fit.signature.head
        passing = self._pass(
            site, self._instantiate(fit), head.flows, fit.signature.declared_determinism
        )
        call = checked.Call(
            head, passing.arguments, goal.type_arguments, goal.type_results, span=goal.span
        )
        return [*passing.before, Atom(call), *passing.after]

    def call_closure(self, goal: typed.CallClosure) -> list[moded.Goal]:
        closure = self._callable(goal)
        site = _Site(goal.closure, goal.arguments, goal.span)
        self._match(site, closure.modes)
        flows = tuple(flow_of(mode, self._environment.shapes) for mode in closure.modes)
        passing = self._pass(site, closure.modes, flows, closure.determinism)
        call = checked.CallClosure(
            goal.closure, passing.arguments, flows, closure.determinism, span=goal.span
        )
        return [*passing.before, Atom(call), *passing.after]

    def closure(self, goal: typed.UnifyClosure) -> tuple[checked.ProcedureHead, Closure]:
        """The procedure that a closure of a named predicate calls, and the closure's state."""
        predicate, given = goal.predicate, len(goal.arguments)
        free = [argument for argument in goal.arguments if self._bindings[argument] is FREE]
        if needed := self._bindings.live_among(free):
            raise Obstacle(goal.span, needed, partial(messages.not_bound, needed[0]))
        self._bindings.require_types(goal.type_arguments, goal.span)
        signatures = self._environment.declared_modes(predicate)
        if not signatures or any(s.declared_determinism is None for s in signatures):
            raise Obstacle(goal.span, (), partial(messages.closure_without_determinism, predicate))
        direct = [s for s in signatures if all(flow is Flow.IN for flow in s.head.flows[:given])]
        site = _Site(predicate, goal.arguments, goal.span)
        fits = self._fits(predicate, signatures if free or not direct else direct, site)
        if len({fit.signature.head.flows[given:] for fit in fits}) > 1:
            if predicate.symbol not in ONE_MODE_NOW:
                raise Obstacle(goal.span, (), partial(messages.ambiguous_closure, predicate))
            fits = fits[:1]
        fit = self._best(fits)
        head = fit.signature.head
        modes, generic = self._instantiate(fit)[given:], fit.signature.generic[given:]
        return head, Closure(
            predicate.kind, modes, head.determinism, () if fit.bindings else generic
        )

    def _callable(self, goal: typed.CallClosure) -> Closure:
        variable = goal.closure
        state = self._bindings[variable]
        if state is FREE:
            raise Obstacle(goal.span, [variable], partial(messages.not_bound, variable))
        type_ = self._environment.shapes.expand(variable.type)
        if not isinstance(state, Closure) and isinstance(type_, HigherOrderType):
            if type_.inst is not None:
                state = self._environment.insts.state(type_.inst, {})
            elif type_.kind is Kind.FUNCTION:
                state = default_function(len(type_.arguments))
        if not isinstance(state, Closure) or len(state.modes) != len(goal.arguments):
            raise Obstacle(goal.span, [variable], partial(messages.not_callable, variable))
        return state

    def _infer(self, goal: typed.Call) -> ModeSignature:
        states = [self._bindings[argument] for argument in goal.arguments]
        destroyed = GROUND_BY_UNIQUENESS[Uniqueness.CLOBBERED]
        offered = tuple(
            Transition(state, GROUND if self._bindings.is_live(argument) else destroyed)
            for argument, state in zip(goal.arguments, states, strict=True)
        )
        inferred = self._environment.infer_mode(goal.predicate, offered)
        if isinstance(inferred, Diagnostic):
            explain = partial(messages.not_inferred, goal.predicate, states, inferred.message)
            raise Obstacle(goal.span, goal.arguments, explain)
        return inferred

    def _fits(self, callee: Predicate, signatures: list[ModeSignature], site: _Site) -> list[_Fit]:
        fits = []
        obstacles = []
        for signature in signatures:
            try:
                matcher = self._match(site, signature.generic)
            except Obstacle as obstacle:
                obstacles.append(obstacle)
            else:
                fits.append(_Fit(signature, matcher.bindings, matcher.strain))
        if fits:
            return fits
        if len(obstacles) == 1:
            raise obstacles[0]
        states = [self._bindings[argument] for argument in site.arguments]
        modes = [signature.transitions for signature in signatures]
        explain = partial(messages.no_matching_mode, callee, site.arguments, states, modes)
        raise Obstacle(site.span, site.arguments, explain)

    def _match(self, site: _Site, modes: Sequence[Transition]) -> Matcher:
        matcher = Matcher(self._environment.shapes)
        for index, (argument, mode) in enumerate(zip(site.arguments, modes, strict=False)):
            actual, expected = self._bindings[argument], mode.initial
            if expected is FREE or (actual is expected is mode.final):
                continue
            if not matcher.matches(actual, expected, argument.type):
                explain = partial(
                    messages.wrong_argument, site.callee, index, argument, actual, expected
                )
                raise Obstacle(site.span, [argument], explain)
            matcher.strain += not self._is_unique_enough(site, index, mode)
        return matcher

    def _is_unique_enough(self, site: _Site, index: int, mode: Transition) -> bool:
        """Raises an `Obstacle` if the lack of uniqueness is surely a mistake."""
        argument = site.arguments[index]
        actual = self._bindings[argument]
        destroys = is_clobbered(mode.final)
        is_undone = uniqueness_of(
            mode.final
        ) is Uniqueness.MOSTLY_CLOBBERED and self._bindings.is_locked(argument)
        # The handlers of a try goal mention its inputs, if only to pass a state on after a throw.
        is_attempt = self._bindings.is_input_of_try_goal(argument)
        is_shared_state = _is_outside_state(argument.type) and actual is GROUND
        is_needed = not (is_undone or is_attempt) and self._bindings.is_live(argument)
        if destroys and is_needed and not is_shared_state:
            explain = partial(messages.still_needed, site.callee, index, argument)
        elif is_as_unique(actual, mode.initial):
            return True
        elif is_clobbered(actual) or (destroys and _is_outside_state(argument.type)):
            explain = partial(messages.not_unique, site.callee, index, argument, actual)
        else:
            return False
        if self._checks_uniqueness:
            raise Obstacle(site.span, [argument], explain, "uniqueness-error")
        return False

    def _best(self, fits: list[_Fit]) -> _Fit:
        """The first mode that no other is more specific than."""
        if len(fits) == 1:
            return fits[0]
        least_strain = min(fit.strain for fit in fits)
        fits = [fit for fit in fits if fit.strain == least_strain]
        for fit in fits:
            if not any(self._is_better(o.signature, fit.signature) for o in fits if o is not fit):
                return fit
        return fits[0]

    def _is_better(self, one: ModeSignature, other: ModeSignature) -> bool:
        if not self._asks_as_much(one, other):
            return False
        if not self._asks_as_much(other, one):
            return True
        mine, theirs = one.declared_determinism, other.declared_determinism
        if mine is None or theirs is None:
            return False
        return mine is not theirs and is_within(mine, theirs)

    def _asks_as_much(self, one: ModeSignature, other: ModeSignature) -> bool:
        matcher = Matcher(self._environment.shapes)
        signature = one.head.predicate.signature
        types = signature.arguments if signature else (None,) * len(one.transitions)
        return (
            all(
                matcher.matches(mine.initial, theirs.initial, type_)
                and is_as_unique(mine.initial, theirs.initial)
                for mine, theirs, type_ in zip(
                    one.transitions, other.transitions, types, strict=True
                )
            )
            and not matcher.strain
        )

    def _instantiate(self, fit: _Fit) -> tuple[Transition, ...]:
        if not fit.bindings:
            return fit.signature.transitions
        return self._environment.insts.transitions(fit.signature.written, fit.bindings)

    def _pass(
        self,
        site: _Site,
        modes: Sequence[Transition],
        flows: Sequence[Flow],
        determinism: Determinism | None,
    ) -> _Passing:
        bindings, span = self._bindings, site.span
        before: list[moded.Goal] = []
        passed = list(site.arguments)
        implied = []
        for index, (argument, mode, flow) in enumerate(zip(passed, modes, flows, strict=True)):
            actual = bindings[argument]
            if flow is Flow.IN:
                bindings.refine(argument, self._after_reading(actual, mode.final))
            elif flow is not Flow.UNUSED:
                if actual is not FREE and self._is_too_bound(argument, mode.initial):
                    passed[index] = fresh_copy(argument)
                    implied.append(index)
                    if flow is Flow.FILL:
                        before.append(Atom(checked.Assign(passed[index], argument, span=span)))
                bindings.bind(passed[index], mode.final, span)
        if determinism is not None and not determinism.can_succeed:
            bindings.is_reachable = False
        after: list[moded.Goal] = []
        for index in implied:
            if bindings.is_reachable:
                after += self._unifier.variables(site.arguments[index], passed[index], span)
        return _Passing(before, tuple(passed), after)

    def _is_too_bound(self, argument: Variable, initial: State) -> bool:
        matcher = Matcher(self._environment.shapes, Holes.MUST_BE_EMPTY)
        return not matcher.matches(self._bindings[argument], initial, argument.type)

    def _after_reading(self, actual: State, final: State) -> State:
        if is_clobbered(final):
            return final if self._checks_uniqueness else actual
        if isinstance(final, Ground):
            is_kept = is_as_unique(final, actual)
            return actual if is_kept else with_uniqueness(actual, uniqueness_of(final))
        return unify(actual, final)
