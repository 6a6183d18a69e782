"""The abstract interpretation of goals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics import checked, moded, typed
from mdd.mercury.semantics.checked import Flow, ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.insts import OUT_AS_FOUND, Uniqueness
from mdd.mercury.semantics.moded import Atom
from mdd.mercury.semantics.modes import messages
from mdd.mercury.semantics.modes.bindings import Bindings, Obstacle
from mdd.mercury.semantics.modes.calls import CallAnalyser
from mdd.mercury.semantics.modes.coercion import Coercion, MissingConstructor
from mdd.mercury.semantics.modes.lambdas import in_capture_order, lifted_predicate
from mdd.mercury.semantics.modes.lattice import Holes, Matcher, flow_of, merge
from mdd.mercury.semantics.modes.messages import Barrier
from mdd.mercury.semantics.modes.occurrences import Occurrences
from mdd.mercury.semantics.modes.scheduling import Schedule
from mdd.mercury.semantics.modes.signatures import Environment
from mdd.mercury.semantics.modes.states import (
    FREE,
    GROUND,
    Closure,
    State,
    Transition,
    is_clobbered,
    is_ground,
    uniqueness_of,
    with_uniqueness,
)
from mdd.mercury.semantics.modes.unifications import Unifier, fresh_copy
from mdd.mercury.semantics.typed import ScopeKind, Variable
from mdd.mercury.semantics.types import HigherOrderType


@immutable
class _Exit:
    """The states of some variables at the end of a branch that can succeed."""

    span: Span
    states: list[State]


def _last_binding(variable: Variable, goal: moded.Goal) -> Span | None:
    if isinstance(goal, Atom):
        return goal.span if variable in checked.outputs_of(goal.goal) else None
    for part in reversed(moded.subgoals(goal)):
        if place := _last_binding(variable, part):
            return place
    return None


class GoalAnalyser:
    """Analyses the clauses of one procedure, and the lambda expressions in them."""

    def __init__(
        self, environment: Environment, predicate: Predicate, occurrences: Occurrences
    ) -> None:
        self._environment = environment
        self._predicate = predicate
        self._occurrences = occurrences
        self._is_trusted = predicate.origin is CodeOrigin.GENERATED
        self.bindings = Bindings(occurrences.bound_types, predicate.span)
        self._unifier = Unifier(environment, self.bindings)
        checks_uniqueness = not (self._is_trusted or predicate.in_library)
        self._calls = CallAnalyser(environment, self.bindings, checks_uniqueness)

    def body(
        self, goal: typed.Goal, parameters: Sequence[Variable], modes: Sequence[Transition]
    ) -> moded.Goal:
        for parameter, mode in zip(parameters, modes, strict=True):
            self.bindings.refine(parameter, mode.initial)
        kept = [p for p, m in zip(parameters, modes, strict=True) if not is_clobbered(m.final)]
        with self.bindings.using_later(kept):
            return self._goal(goal)

    def check_final_states(
        self,
        owner: Predicate,
        parameters: Sequence[Variable],
        modes: Sequence[Transition],
        body: moded.Goal,
        head: Span,
    ) -> None:
        """A fault is placed where the body binds the argument, or else at the `head`."""
        if self._is_trusted or not self.bindings.is_reachable:
            return
        for index, (parameter, mode) in enumerate(zip(parameters, modes, strict=True)):
            actual = self.bindings[parameter]
            if actual is mode.final or is_clobbered(mode.final):
                continue
            if mode.initial is mode.final and actual is not FREE and is_ground(mode.initial):
                continue
            matcher = Matcher(self._environment.shapes, Holes.MUST_BE_EMPTY)
            if not matcher.matches(actual, mode.final, parameter.type):
                explain = partial(messages.wrong_final_state, owner, index, actual, mode.final)
                place = _last_binding(parameter, body) or head
                raise Obstacle(head if head.encloses(place) else place, (), explain)

    def _goal(self, goal: typed.Goal) -> moded.Goal:
        schedule = Schedule([goal], self.bindings, self._occurrences, self._conjunct)
        return moded.conjoin(schedule.run(), goal.span)

    def _conjunct(self, goal: typed.Goal, as_last_resort: bool) -> list[moded.Goal]:
        match goal:
            case typed.UnifyFunctor():
                return self._unifier.functor(goal, as_last_resort)
            case typed.UnifyVariables():
                return self._unifier.variables(goal.left, goal.right, goal.span, as_last_resort)
            case typed.Call():
                return self._calls.call(goal)
            case typed.CallClosure():
                return self._calls.call_closure(goal)
            case typed.Disjunction():
                return [self._disjunction(goal)]
            case typed.IfThenElse():
                return [self._if_then_else(goal)]
            case typed.Negation():
                return [self._negation(goal)]
            case typed.Scope():
                return [self._scope(goal)]
            case typed.UnifyClosure():
                return self._closure(goal)
            case typed.UnifyLambda():
                modes = self._environment.insts.transitions(goal.modes, {})
                return self._lambda(goal, modes, self._occurrences.nonlocals(goal))
            case typed.Coerce():
                return self._coerce(goal)
            case typed.Conjunction():
                return [self._goal(goal)]

    def _outer_variables(self, goal: typed.Goal) -> list[Variable]:
        return self.bindings.live_among(self._occurrences.nonlocals(goal))

    def _leave_branch(
        self, branch: typed.Goal, variables: list[Variable], mark: int, exits: list[_Exit]
    ) -> None:
        bindings = self.bindings
        if bindings.is_reachable:
            watched = (*variables, *bindings.stand_ins.values())
            exits.append(_Exit(branch.span, [bindings[variable] for variable in watched]))
        bindings.undo(mark)

    def _join(self, variables: list[Variable], exits: list[_Exit], span: Span) -> None:
        bindings = self.bindings
        if not exits:
            bindings.is_reachable = False
            return
        columns = list(zip(*(each.states for each in exits), strict=True))
        for variable, column in zip(variables, columns, strict=False):
            merged = merge(column)
            if merged is None:
                explain = partial(messages.branches_disagree, variable, column)
                if FREE in column:
                    bound_in = next(e for e, s in zip(exits, column, strict=True) if s is not FREE)
                    explain = partial(messages.not_bound_in_branch, variable, bound_in.span)
                    span = exits[column.index(FREE)].span
                raise Obstacle(span, variables, explain)
            bindings.refine(variable, merged)
        for stand_in, column in zip(
            bindings.stand_ins.values(), columns[len(variables) :], strict=True
        ):
            if FREE not in column:
                bindings.refine(stand_in, GROUND)

    def _disjunction(self, goal: typed.Disjunction) -> moded.Goal:
        variables = self._outer_variables(goal)
        mark = self.bindings.mark()
        exits: list[_Exit] = []
        disjuncts = []
        for disjunct in goal.goals:
            disjuncts.append(self._goal(disjunct))
            self._leave_branch(disjunct, variables, mark, exits)
        self._join(variables, exits, goal.span)
        return moded.disjoin(disjuncts, goal.span)

    def _protect(self, variables: Iterable[Variable]) -> list[Variable]:
        """Marks the unique variables that would be needed again after a failure."""
        bindings = self.bindings
        unique = [v for v in variables if uniqueness_of(bindings[v]) is Uniqueness.UNIQUE]
        for variable in unique:
            bindings.refine(variable, with_uniqueness(bindings[variable], Uniqueness.MOSTLY_UNIQUE))
        return unique

    def _if_then_else(self, goal: typed.IfThenElse) -> moded.Goal:
        bindings, nonlocals = self.bindings, self._occurrences.nonlocals
        variables = self._outer_variables(goal)
        mark = bindings.mark()
        exits: list[_Exit] = []
        in_condition = set(nonlocals(goal.condition))
        protected = self._protect(v for v in nonlocals(goal.otherwise) if v in in_condition)
        locked = in_condition.intersection(variables)
        with (
            bindings.locking(locked, Barrier.CONDITION),
            bindings.using_later(nonlocals(goal.then)),
        ):
            condition = self._goal(goal.condition)
        then: moded.Goal = moded.Conjunction([], goal.then.span)
        if bindings.is_reachable:
            for variable in protected:
                if uniqueness_of(bindings[variable]) is Uniqueness.MOSTLY_UNIQUE:
                    bindings.refine(
                        variable, with_uniqueness(bindings[variable], Uniqueness.UNIQUE)
                    )
            then = self._goal(goal.then)
        self._leave_branch(goal.then, variables, mark, exits)
        otherwise = self._goal(goal.otherwise)
        self._leave_branch(goal.otherwise, variables, mark, exits)
        self._join(variables, exits, goal.span)
        return moded.IfThenElse(condition, then, otherwise, goal.span)

    def _without_effect(self, goal: typed.Negation | typed.Scope, barrier: Barrier) -> moded.Goal:
        mark = self.bindings.mark()
        with self.bindings.locking(self._outer_variables(goal), barrier):
            inner = self._goal(goal.goal)
        self.bindings.undo(mark)
        return inner

    def _negation(self, goal: typed.Negation) -> moded.Goal:
        return moded.Negation(self._without_effect(goal, Barrier.NEGATION), goal.span)

    def _scope(self, goal: typed.Scope) -> moded.Goal:
        if goal.kind is ScopeKind.TRACE:
            return moded.Scope(goal, self._without_effect(goal, Barrier.TRACE), goal.span)
        return moded.Scope(goal, self._goal(goal.goal), goal.span)

    def _bind_closure(self, built: Atom, variable: Variable, state: Closure) -> list[moded.Goal]:
        if self.bindings[variable] is not FREE:
            raise Obstacle(built.span, (), partial(messages.closures_compared, variable))
        self.bindings.bind(variable, state, built.span)
        return [built]

    def _closure(self, goal: typed.UnifyClosure) -> list[moded.Goal]:
        head, state = self._calls.closure(goal)
        if any(flow is not Flow.IN for flow in head.flows[: len(goal.arguments)]):
            return self._closure_in_implied_mode(goal, state)
        built = checked.ConstructClosure(
            goal.variable, head, goal.arguments, goal.type_arguments, span=goal.span
        )
        return self._bind_closure(Atom(built), goal.variable, state)

    def _closure_in_implied_mode(
        self, goal: typed.UnifyClosure, state: Closure
    ) -> list[moded.Goal]:
        """A closure that is given one of its outputs is a lambda expression that tests it."""
        type_ = self._environment.shapes.expand(goal.variable.type)
        assert isinstance(type_, HigherOrderType)
        parameters = tuple(Variable(None, argument, goal.span) for argument in type_.arguments)
        call = typed.Call(
            goal.predicate, (*goal.arguments, *parameters), goal.type_arguments, (), goal.span
        )
        wrapper = typed.UnifyLambda(
            goal.variable,
            type_.kind,
            type_.purity,
            parameters,
            (),
            state.determinism,
            call,
            goal.span,
        )
        return self._lambda(wrapper, state.modes, goal.arguments)

    def _lambda(
        self,
        goal: typed.UnifyLambda,
        modes: tuple[Transition, ...],
        nonlocals: Iterable[Variable],
    ) -> list[moded.Goal]:
        bindings, environment = self.bindings, self._environment
        outer = [v for v in nonlocals if v is not goal.variable and v not in goal.parameters]
        for variable in bindings.live_among(outer):
            if bindings[variable] is FREE:
                raise Obstacle(goal.span, [variable], partial(messages.not_bound, variable))
        captured = in_capture_order(v for v in outer if bindings[v] is not FREE)
        bindings.require_types((parameter.type for parameter in goal.parameters), goal.span)
        name = environment.lambda_name(goal.span)
        predicate = lifted_predicate(goal, name, captured, self._predicate, bindings.is_type_known)
        mark = bindings.mark()
        for variable in captured:
            bindings.refine(variable, with_uniqueness(bindings[variable], Uniqueness.SHARED))
        is_try_goal = goal.modes[:1] == (OUT_AS_FOUND,)
        with bindings.locking(captured, Barrier.TRY if is_try_goal else Barrier.LAMBDA):
            body = self.body(goal.body, goal.parameters, modes)
        self.check_final_states(predicate, goal.parameters, modes, body, goal.span)
        if is_try_goal and bindings.is_reachable:
            found = with_uniqueness(bindings[goal.parameters[0]], Uniqueness.SHARED)
            modes = (Transition(FREE, found), *modes[1:])
        bindings.undo(mark)
        flows = (Flow.IN,) * len(captured) + tuple(flow_of(m, environment.shapes) for m in modes)
        head = ProcedureHead(predicate, 0, flows, goal.determinism, len(captured))
        lifted = moded.Procedure(head, captured + goal.parameters, body, goal.span, (goal.span,))
        types = predicate.signature.parameters if predicate.signature else ()
        built = checked.ConstructClosure(goal.variable, head, captured, types, span=goal.span)
        state = Closure(goal.kind, modes, goal.determinism)
        return self._bind_closure(Atom(built, lifted=lifted), goal.variable, state)

    def _coerce(self, goal: typed.Coerce) -> list[moded.Goal]:
        source, span = goal.source, goal.span
        state = self.bindings[source]
        if not is_ground(state) or is_clobbered(state):
            raise Obstacle(span, [source], partial(messages.cannot_coerce, source, None))
        try:
            state = Coercion(self._environment.shapes).convert(state, source.type, goal.target.type)
        except MissingConstructor as missing:
            explain = partial(messages.cannot_coerce, source, missing.key)
            raise Obstacle(span, [source], explain) from None
        is_implied = self.bindings[goal.target] is not FREE
        target = fresh_copy(goal.target) if is_implied else goal.target
        self.bindings.bind(target, state, span)
        assignment = Atom(checked.Assign(target, source, span=span))
        return [assignment, *self._unifier.variables(goal.target, target, span)]
