"""Classing unifications as constructions, deconstructions, assignments and tests."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from mdd.base.source import Span
from mdd.mercury.semantics import checked, moded, typed
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.insts import Determinism, Uniqueness
from mdd.mercury.semantics.moded import Atom, FunctorKey, key_of
from mdd.mercury.semantics.modes import messages
from mdd.mercury.semantics.modes.bindings import Bindings, Obstacle
from mdd.mercury.semantics.modes.lattice import (
    Matcher,
    are_surely_equal,
    looks_past_equality,
    unify,
)
from mdd.mercury.semantics.modes.signatures import Environment
from mdd.mercury.semantics.modes.states import (
    FREE,
    GROUND,
    NOT_REACHED,
    Bound,
    Ground,
    State,
    argument_states,
    is_ground,
    term_state,
    uniqueness_of,
    with_uniqueness,
)
from mdd.mercury.semantics.typed import Functor, Variable
from mdd.mercury.semantics.types import HigherOrderType


def fresh_copy(variable: Variable) -> Variable:
    return Variable(None, variable.type, variable.span)


def _equality_test(left: Variable, right: Variable, span: Span) -> Atom:
    return Atom(checked.Test(left, right, span=span, determinism=Determinism.SEMIDET))


class Unifier:
    """Each method gives the goals that do a unification, or raises an `Obstacle`.

    A term with holes is built, or given a second name, only `as_last_resort`.
    """

    def __init__(self, environment: Environment, bindings: Bindings) -> None:
        self._environment = environment
        self._bindings = bindings

    def variables(
        self, left: Variable, right: Variable, span: Span, as_last_resort: bool = False
    ) -> list[moded.Goal]:
        bindings = self._bindings
        left_state, right_state = bindings[left], bindings[right]
        if left is right:
            return []
        if left_state is FREE and right_state is FREE:
            if bindings.is_live(left) and bindings.is_live(right):
                raise Obstacle(span, (left, right), partial(messages.all_free, (left, right)))
            return []
        if left_state is FREE:
            return self._assign(left, right, span, as_last_resort)
        if right_state is FREE:
            return self._assign(right, left, span, as_last_resort)
        are_ground = is_ground(left_state) and is_ground(right_state)
        shapes = self._environment.shapes
        if are_ground and any(
            looks_past_equality(state, left.type, shapes) for state in (left_state, right_state)
        ):
            return [_equality_test(left, right, span)]
        unified = unify(left_state, right_state)
        if unified is NOT_REACHED:
            return self._fail(span)
        if are_ground:
            return self._test(left, right, unified, span)
        return self._unify_partly_bound(left, right, unified, span)

    def functor(self, goal: typed.UnifyFunctor, as_last_resort: bool = False) -> list[moded.Goal]:
        if self._bindings[goal.variable] is FREE:
            return self._construct(goal, as_last_resort)
        if goal.type_arguments:
            built = fresh_copy(goal.variable)
            with self._bindings.using_later([built]):
                goals = self._construct(replace(goal, variable=built), as_last_resort)
            return goals + self.variables(goal.variable, built, goal.span)
        return self._deconstruct(goal, as_last_resort)

    def _is_wanted(self, variable: Variable) -> bool:
        """Whether to bind it: a goal may need its value, or the user may ask to see it."""
        return self._bindings.is_live(variable) or (variable.name or "_")[0] != "_"

    def _fail(self, span: Span) -> list[moded.Goal]:
        self._bindings.is_reachable = False
        return [moded.Disjunction([], span)]

    def _assign(
        self, target: Variable, source: Variable, span: Span, as_last_resort: bool
    ) -> list[moded.Goal]:
        bindings = self._bindings
        state = bindings[source]
        if not self._is_wanted(target):
            return []
        if state is not GROUND and bindings.is_live(target) and bindings.is_live(source):
            if not (as_last_resort or is_ground(state)):
                raise Obstacle(span, (target, source), partial(messages.partly_bound, source))
            state = with_uniqueness(state, Uniqueness.SHARED)
            bindings.refine(source, state)
        bindings.bind(target, state, span)
        if not is_ground(state):
            self._note_sharing(source, [target])
        return [Atom(checked.Assign(target, source, span=span))]

    def _test(
        self, left: Variable, right: Variable, unified: State, span: Span
    ) -> list[moded.Goal]:
        bindings = self._bindings
        states = bindings[left], bindings[right]
        if are_surely_equal(*states) or self._environment.shapes.has_one_value(left.type):
            return []
        for variable, state in zip((left, right), states, strict=True):
            bindings.refine(variable, with_uniqueness(unified, uniqueness_of(state)))
        return [_equality_test(left, right, span)]

    def _unify_partly_bound(
        self, left: Variable, right: Variable, unified: State, span: Span
    ) -> list[moded.Goal]:
        bindings = self._bindings
        states = bindings[left], bindings[right]
        head = self._environment.unifier(left.type, *states, span)
        if head is None:
            culprit = right if is_ground(states[0]) else left
            raise Obstacle(span, (left, right), partial(messages.partly_bound, culprit))
        result = fresh_copy(left)
        signature = head.predicate.signature
        types = signature.parameters if signature else ()
        goals: list[moded.Goal] = [
            Atom(checked.Call(head, (left, right, result), types, span=span))
        ]
        for variable in bindings.live_among((left, right)):
            if is_ground(bindings[variable]):
                bindings.refine(variable, unified)
            else:
                bindings.bind(variable, unified, span)
                goals.append(Atom(checked.Assign(variable, result, span=span)))
        self._note_sharing(left, [right])
        return goals

    def _note_sharing(self, whole: Variable, parts: Sequence[Variable]) -> None:
        """Holes that two variables share can no longer be filled: only one would see it."""
        bindings = self._bindings
        holders = [v for v in (whole, *parts) if bindings[v] is not FREE]
        holders = [v for v in holders if not is_ground(bindings[v])]
        is_shared = bindings.is_live(whole) and any(map(bindings.is_live, holders[1:]))
        if is_shared or not bindings.with_shared_holes.isdisjoint(holders):
            bindings.with_shared_holes.update(holders)

    def _construct(self, goal: typed.UnifyFunctor, as_last_resort: bool) -> list[moded.Goal]:
        bindings = self._bindings
        variable, arguments = goal.variable, goal.arguments
        states = tuple(bindings[argument] for argument in arguments)
        unfinished = [a for a, state in zip(arguments, states, strict=True) if not is_ground(state)]
        if not bindings.is_live(variable) and (unfinished or not self._is_wanted(variable)):
            return []
        needed = [a for a in unfinished if bindings[a] is FREE and bindings.is_live(a)]
        if unfinished and (needed or not as_last_resort):
            explain = partial(messages.not_bound, (needed or unfinished)[0])
            raise Obstacle(goal.span, (variable, *unfinished), explain)
        bindings.require_types(goal.type_arguments, goal.span)
        if goal.type_results:
            raise Obstacle(goal.span, (variable,), partial(messages.not_bound, variable))
        if isinstance(goal.functor, Constructor) and arguments:
            states = self._store_in_fields(goal, states)
        bindings.bind(
            variable, term_state(key_of(goal.functor), states, Uniqueness.UNIQUE), goal.span
        )
        if unfinished:
            self._note_sharing(variable, unfinished)
        given = tuple(None if bindings[argument] is FREE else argument for argument in arguments)
        built = checked.Construct(
            variable, goal.functor, given, goal.type_arguments, span=goal.span
        )
        return [Atom(built)]

    def _field_state(self, functor: Functor, index: int) -> State | None:
        """The inst written in the type of a field, if there is one."""
        if isinstance(functor, Constructor):
            type_ = functor.fields[index].type
            if isinstance(type_, HigherOrderType) and type_.inst is not None:
                return self._environment.insts.state(type_.inst, {})
        return None

    def _store_in_fields(
        self, goal: typed.UnifyFunctor, states: tuple[State, ...]
    ) -> tuple[State, ...]:
        """A closure is checked against the inst of its field, which then need not be followed."""
        stored = list(states)
        for index, (argument, state) in enumerate(zip(goal.arguments, states, strict=True)):
            expected = self._field_state(goal.functor, index)
            if expected is None or state is FREE:
                continue
            if not Matcher(self._environment.shapes).matches(state, expected, argument.type):
                explain = partial(messages.wrong_field_inst, argument, state, expected)
                raise Obstacle(goal.span, [argument], explain)
            stored[index] = GROUND
        return tuple(stored)

    def _possible_functors(self, variable: Variable) -> Collection[FunctorKey] | None:
        state, shapes = self._bindings[variable], self._environment.shapes
        of_type = shapes.functors(variable.type)
        if not isinstance(state, Bound):
            return of_type
        if of_type is None or len(state.functors) == 1 or not shapes.supertype(variable.type):
            return state.functors
        return [key for key in state.functors if key in of_type]

    def _deconstruct(self, goal: typed.UnifyFunctor, as_last_resort: bool) -> list[moded.Goal]:
        """Takes the term apart, unifies the arguments that were already bound, and builds the
        term again if that has filled any of its holes."""
        bindings = self._bindings
        variable, key, span = goal.variable, key_of(goal.functor), goal.span
        whole = bindings[variable]
        inside = argument_states(whole, key)
        if inside is None or NOT_REACHED in inside:
            return self._fail(span)
        possible = self._possible_functors(variable)
        is_filling = not is_ground(whole) and self._fills_holes(goal, inside, as_last_resort)
        parts = [self._take_part(goal, i, state, is_filling) for i, state in enumerate(inside)]
        is_sure = possible is not None and len(possible) == 1
        taken = checked.Deconstruct(
            variable,
            goal.functor,
            tuple(parts),
            goal.type_results,
            span=span,
            determinism=Determinism.DET if is_sure else Determinism.SEMIDET,
        )
        goals: list[moded.Goal] = [Atom(taken, possible)]
        bindings.bind_types(goal.type_results)
        known = list(inside)
        for index, (argument, part) in enumerate(zip(goal.arguments, parts, strict=True)):
            if part is None and inside[index] is FREE and bindings[argument] is not FREE:
                parts[index], known[index] = argument, bindings[argument]
            elif part is not None and part is not argument and bindings.is_reachable:
                with bindings.using_later([part] if is_filling else []):
                    goals += self.variables(part, argument, span)
                known[index] = bindings[part]
        if not is_ground(whole):
            self._note_sharing(variable, goal.arguments)
        if not (bindings.is_reachable and bindings.is_live(variable)):
            return goals
        state = term_state(key, tuple(known), uniqueness_of(whole))
        if is_filling:
            bindings.bind(variable, state, span)
            rebuilt = checked.Construct(
                variable, goal.functor, tuple(parts), goal.type_results, span=span
            )
            goals.append(Atom(rebuilt))
        else:
            bindings.refine(variable, state)
        return goals

    def _fills_holes(
        self, goal: typed.UnifyFunctor, inside: tuple[State, ...], as_last_resort: bool
    ) -> bool:
        bindings = self._bindings
        is_live = bindings.is_live(goal.variable)
        is_filling = False
        for argument, state in zip(goal.arguments, inside, strict=True):
            if is_ground(state):
                continue
            if bindings[argument] is not FREE:
                is_filling = True
            elif is_live and bindings.is_live(argument) and (state is FREE or not as_last_resort):
                waiting = goal.variable, argument
                raise Obstacle(goal.span, waiting, partial(messages.not_bound, argument))
        return is_filling and is_live

    def _take_part(
        self, goal: typed.UnifyFunctor, index: int, state: State, is_filling: bool
    ) -> Variable | None:
        """Binds the variable that receives one argument of a deconstructed term."""
        part = goal.arguments[index]
        if state is FREE:
            return None
        if self._bindings[part] is not FREE:
            part = fresh_copy(part)
        elif not (is_filling or self._is_wanted(part)):
            return None
        if isinstance(state, Ground):
            state = self._field_state(goal.functor, index) or state
        self._bindings.bind(part, state, goal.span)
        return part
