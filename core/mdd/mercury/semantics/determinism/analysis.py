"""Inferring the determinism of each goal of a body, and placing the commits."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import field, replace
from enum import Enum, auto
from typing import Protocol

from mdd.base.records import entity
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics import checked, moded
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.determinism import categories, messages
from mdd.mercury.semantics.determinism.categories import (
    Solutions,
    at_most,
    is_committed_choice,
    is_within,
)
from mdd.mercury.semantics.determinism.causes import Causes
from mdd.mercury.semantics.determinism.footprints import Footprints
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import ScopeKind, Variable
from mdd.mercury.semantics.types import IO_STATE, Purity, Type


class Demand(Enum):
    """How many of a goal's solutions its context can use."""

    FIRST = auto()
    ALL = auto()


class Callees(Protocol):
    """What the analysis of one body needs to know of the rest of the program."""

    def determinism(self, head: ProcedureHead) -> Determinism: ...

    def backtracking_twin(self, head: ProcedureHead) -> ProcedureHead | None:
        """The mode that differs from a committed choice one only in giving every solution."""

    def is_noncanonical(self, type_: Type) -> bool: ...


@entity
class Findings:
    """`misplaced` are the committed choices made where every solution is wanted."""

    causes: Causes
    errors: list[Diagnostic] = field(default_factory=list)
    misplaced: list[Diagnostic] = field(default_factory=list)
    lambdas: dict[moded.Procedure, None] = field(default_factory=dict)
    callees: dict[ProcedureHead, None] = field(default_factory=dict)


_PRUNING_SCOPES = (ScopeKind.PROMISE_EQUIVALENT_SOLUTIONS, ScopeKind.ARBITRARY, ScopeKind.TRACE)


def _limited(goal: checked.Goal, most: Solutions) -> checked.Goal:
    """The goal with its further solutions cut away."""
    determinism = at_most(goal.determinism, most)
    if goal.determinism.can_redo:
        return checked.Commit(goal, span=goal.span, binds=goal.binds, determinism=determinism)
    goal.determinism = determinism
    return goal


class DeterminismAnalyser:
    def __init__(self, callees: Callees, parameters: Sequence[Variable]) -> None:
        self._callees = callees
        self._footprints = Footprints(callees.determinism)
        self._solution_sets_depth = 0
        self.findings = Findings(Causes(parameters))

    def goal(self, goal: moded.Goal, needed: Collection[Variable], demand: Demand) -> checked.Goal:
        """`needed` includes every variable that the goal binds and something after it uses."""
        footprint = self._footprints.of(goal)
        binds = tuple(variable for variable in footprint.outputs if variable in needed)
        is_pruned = not binds and not footprint.is_impure
        if is_pruned:
            demand = Demand.FIRST
        result = self._parts(goal, binds, demand)
        result.binds = binds
        if demand is Demand.ALL or result.determinism is Determinism.DET:
            return result
        return _limited(result, Solutions.ONE if is_pruned else Solutions.FIRST_OF_MANY)

    def _parts(self, goal: moded.Goal, binds: tuple[Variable, ...], demand: Demand) -> checked.Goal:
        match goal:
            case moded.Atom():
                return self._atom(goal, demand)
            case moded.Conjunction():
                return self._conjunction(goal, binds, demand)
            case moded.Disjunction():
                return self._disjunction(goal, set(binds), demand)
            case moded.Switch():
                return self._switch(goal, set(binds), demand)
            case moded.IfThenElse():
                return self._if_then_else(goal, set(binds), demand)
            case moded.Negation():
                inner = self.goal(goal.goal, (), Demand.FIRST)
                determinism = categories.of_negation(inner.determinism)
                return checked.Negation(inner, span=goal.span, determinism=determinism)
            case moded.Scope():
                return self._scope(goal, binds, demand)

    def _atom(self, atom: moded.Atom, demand: Demand) -> checked.Goal:
        goal = replace(atom.goal)
        if atom.lifted is not None:
            self.findings.lambdas[atom.lifted] = None
        match goal:
            case checked.Call():
                if demand is Demand.ALL and is_committed_choice(goal.callee.determinism):
                    goal.callee = self._callees.backtracking_twin(goal.callee) or goal.callee
                goal.determinism = self._callees.determinism(goal.callee)
                self.findings.callees[goal.callee] = None
            case checked.CallClosure():
                goal.determinism = goal.callee_determinism
            case checked.Deconstruct() if self._callees.is_noncanonical(goal.variable.type):
                goal.determinism = self._inspect_noncanonical(goal.determinism, goal.span)
            case checked.Deconstruct():
                self.findings.causes.possible[goal] = atom.possible
                return goal
            case _:
                return goal
        if demand is Demand.ALL and is_committed_choice(goal.determinism):
            self.findings.misplaced.append(messages.misplaced_choice(goal))
        return goal

    def _inspect_noncanonical(self, determinism: Determinism, span: Span) -> Determinism:
        if determinism.can_fail:
            self.findings.errors.append(messages.noncanonical_test(span))
        return categories.category(determinism.can_fail, Solutions.FIRST_OF_MANY)

    def _conjunction(
        self, goal: moded.Conjunction, binds: tuple[Variable, ...], demand: Demand
    ) -> checked.Goal:
        """It goes from right to left, since what follows a goal decides what is asked of it."""
        needed = set(binds)
        parts = []
        for part in reversed(goal.goals):
            result = self.goal(part, needed, demand)
            parts.append(result)
            needed |= self._footprints.of(part).inputs
            if result.determinism.can_fail:
                demand = Demand.ALL
        parts.reverse()
        determinism = categories.of_conjunction(part.determinism for part in parts)
        whole = checked.Conjunction(parts, span=goal.span, determinism=determinism)
        return self._committed_if_fruitless(whole, parts)

    def _committed_if_fruitless(
        self, goal: checked.Goal, parts: list[checked.Goal]
    ) -> checked.Goal:
        """A goal that backtracks within but has no solutions must still run as one that can."""
        determinism = goal.determinism
        if determinism.can_redo or not any(part.determinism.can_redo for part in parts):
            return goal
        goal.determinism = categories.category(determinism.can_fail, Solutions.MANY)
        return checked.Commit(goal, span=goal.span, determinism=determinism)

    def _disjunction(
        self, goal: moded.Disjunction, needed: set[Variable], demand: Demand
    ) -> checked.Goal:
        parts = [self.goal(part, needed, demand) for part in goal.goals]
        for part in parts[:-1]:
            if call := _io_before_failure(part):
                self.findings.errors.append(messages.io_undone(call))
        determinism = categories.of_disjunction([part.determinism for part in parts])
        if demand is Demand.FIRST:
            determinism = at_most(determinism, Solutions.FIRST_OF_MANY)
        return checked.Disjunction(parts, span=goal.span, determinism=determinism)

    def _switch(self, goal: moded.Switch, needed: set[Variable], demand: Demand) -> checked.Goal:
        cases = [
            checked.Case(tuple(arm.functors), self.goal(arm.goal, needed, demand))
            for arm in goal.arms
        ]
        is_complete = goal.missing == []
        choice = Determinism.DET if is_complete else Determinism.SEMIDET
        switch = checked.Switch(goal.variable, cases, is_complete, span=goal.span)
        if self._callees.is_noncanonical(goal.variable.type):
            choice = self._inspect_noncanonical(choice, goal.span)
            if demand is Demand.ALL:
                self.findings.misplaced.append(messages.misplaced_choice(switch))
        arms = categories.of_alternatives([case.goal.determinism for case in cases])
        switch.determinism = categories.of_conjunction([choice, arms])
        self.findings.causes.missing[switch] = goal.missing
        return switch

    def _if_then_else(
        self, goal: moded.IfThenElse, needed: set[Variable], demand: Demand
    ) -> checked.Goal:
        then = self.goal(goal.then, needed, demand)
        otherwise = self.goal(goal.otherwise, needed, demand)
        condition = self.goal(
            goal.condition,
            self._footprints.of(goal.then).inputs,
            Demand.ALL if then.determinism.can_fail else demand,
        )
        determinism = categories.of_if_then_else(
            condition.determinism, then.determinism, otherwise.determinism
        )
        whole = checked.IfThenElse(
            condition, then, otherwise, span=goal.span, determinism=determinism
        )
        if not condition.determinism.can_fail:
            whole.otherwise = checked.Disjunction(
                [], span=otherwise.span, determinism=Determinism.FAILURE
            )
        return self._committed_if_fruitless(whole, checked.subgoals(whole))

    def _scope(
        self, goal: moded.Scope, binds: tuple[Variable, ...], demand: Demand
    ) -> checked.Goal:
        kind = goal.written.kind
        is_sets = kind is ScopeKind.PROMISE_EQUIVALENT_SOLUTION_SETS
        if kind is ScopeKind.ARBITRARY and not self._solution_sets_depth:
            self.findings.errors.append(messages.arbitrary_alone(goal.span))
        self._solution_sets_depth += is_sets
        inner = self.goal(goal.goal, binds, Demand.FIRST if kind in _PRUNING_SCOPES else demand)
        self._solution_sets_depth -= is_sets
        self.findings.errors += self._broken_requirements(goal, inner)
        return _limited(inner, Solutions.ONE) if kind in _PRUNING_SCOPES else inner

    def _broken_requirements(self, scope: moded.Scope, inner: checked.Goal) -> list[Diagnostic]:
        written, causes = scope.written, self.findings.causes
        required = written.determinism
        match written.kind:
            case ScopeKind.TRACE if inner.determinism.can_fail:
                return [messages.trace_can_fail(scope.span, inner, causes)]
            case ScopeKind.REQUIRE_DETERMINISM:
                if required is not None and not is_within(inner.determinism, required):
                    return [messages.unmet("this goal", scope.span, required, inner, causes)]
            case ScopeKind.REQUIRE_COMPLETE_SWITCH:
                if self._footprints.of(scope).inputs.isdisjoint(written.variables):
                    return [messages.not_a_switch(scope.span, written.variables[0])]
                switch = _switch_on(written.variables, inner)
                if switch is not None and not switch.is_complete:
                    return [messages.incomplete_switch(scope.span, switch, causes)]
            case ScopeKind.REQUIRE_SWITCH_ARMS:
                switch = _switch_on(written.variables, inner)
                return [
                    messages.unmet("this arm of the switch", arm.span, required, arm, causes)
                    for arm in (checked.subgoals(switch) if switch else ())
                    if required is not None and not is_within(arm.determinism, required)
                ]
            case ScopeKind.PROMISE_EQUIVALENT_SOLUTIONS | ScopeKind.ARBITRARY:
                unlisted = [v for v in inner.binds if v.name and v not in written.variables]
                if unlisted:
                    return [messages.unlisted_outputs(scope.span, unlisted)]
        return []


def _io_before_failure(goal: checked.Goal) -> checked.Call | None:
    """A call that is given the I/O state of the goal, which can then fail."""
    if not (isinstance(goal, checked.Conjunction) and goal.determinism.can_fail):
        return None
    for index, part in enumerate(goal.goals):
        if isinstance(part, checked.Call) and any(v.type == IO_STATE for v in part.arguments):
            is_pure = part.callee.predicate.purity is Purity.PURE
            can_fail = any(later.determinism.can_fail for later in goal.goals[index + 1 :])
            return part if is_pure and can_fail else None
    return None


def _switch_on(variables: Collection[Variable], goal: checked.Goal) -> checked.Switch | None:
    while isinstance(goal, checked.Conjunction) and goal.goals:
        goal = goal.goals[-1]
    return goal if isinstance(goal, checked.Switch) and goal.variable in variables else None
