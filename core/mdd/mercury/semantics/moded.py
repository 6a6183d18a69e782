"""Moded goals: what mode analysis gives to switch detection, and that to determinism analysis.

Conjuncts are ordered and atomic goals are in their checked form, but scopes remain and compound
goals have no determinism yet. Nothing here is changed once built, so the arms of a switch may
share goals.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import field

from mdd.base.records import entity
from mdd.base.source import Span
from mdd.mercury.semantics import checked, typed
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Functor, Literal, Variable
from mdd.mercury.semantics.types import Type

FunctorKey = tuple[str | int | float, int]
"""A name or a literal's value, and an arity: all that tells apart the functors of one type."""


def key_of(functor: Functor) -> FunctorKey:
    if isinstance(functor, Constructor):
        return functor.name, len(functor.fields)
    if isinstance(functor, Literal):
        return functor.value, 0
    return "{}", functor.arity


@entity
class Atom:
    goal: checked.AtomicGoal
    possible: Collection[FunctorKey] | None = None
    """For a deconstruction, the functors that the variable could have, if they can be listed."""
    lifted: Procedure | None = None
    """For a closure, the lambda expression that it is over."""

    @property
    def span(self) -> Span:
        return self.goal.span


@entity
class Conjunction:
    goals: list[Goal]
    span: Span


@entity
class Disjunction:
    goals: list[Goal]
    span: Span


@entity
class Arm:
    functors: list[Functor]
    goal: Goal


@entity
class Switch:
    """`missing` is None if the functors that have no arm are too many to list."""

    variable: Variable
    arms: list[Arm]
    missing: list[FunctorKey] | None
    span: Span


@entity
class IfThenElse:
    condition: Goal
    then: Goal
    otherwise: Goal
    span: Span


@entity
class Negation:
    goal: Goal
    span: Span


@entity
class Scope:
    written: typed.Scope
    goal: Goal
    span: Span


Goal = Atom | Conjunction | Disjunction | Switch | IfThenElse | Negation | Scope


@entity
class Procedure:
    """`span` is that of the declaration which the body must live up to."""

    head: checked.ProcedureHead
    parameters: tuple[Variable, ...]
    body: Goal
    span: Span
    clauses: tuple[Span, ...]
    clause_heads: list[Span] = field(default_factory=list)
    type_results: tuple[Type, ...] = ()


def conjoin(goals: Iterable[Goal], span: Span) -> Goal:
    """A flat conjunction. One goal stands for itself unless that would lose the span."""
    flat: list[Goal] = []
    for goal in goals:
        if isinstance(goal, Conjunction):
            flat.extend(goal.goals)
        else:
            flat.append(goal)
    if len(flat) == 1 and flat[0].span == span:
        return flat[0]
    return Conjunction(flat, span)


def disjoin(goals: Iterable[Goal], span: Span) -> Goal:
    flat: list[Goal] = []
    for goal in goals:
        inner = goal.goals[0] if isinstance(goal, Conjunction) and len(goal.goals) == 1 else goal
        if isinstance(inner, Disjunction):
            flat.extend(inner.goals)
        else:
            flat.append(goal)
    return flat[0] if len(flat) == 1 else Disjunction(flat, span)


def conjuncts(goal: Goal) -> list[Goal]:
    return goal.goals if isinstance(goal, Conjunction) else [goal]


def subgoals(goal: Goal) -> list[Goal]:
    match goal:
        case Conjunction() | Disjunction():
            return goal.goals
        case Switch():
            return [arm.goal for arm in goal.arms]
        case IfThenElse():
            return [goal.condition, goal.then, goal.otherwise]
        case Negation() | Scope():
            return [goal.goal]
    return []
