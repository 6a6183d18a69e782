"""Flattens conjunctions, and removes the branches that determinism shows to be no choice."""

from __future__ import annotations

from dataclasses import replace

from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import (
    Commit,
    Conjunction,
    Disjunction,
    Goal,
    IfThenElse,
    Negation,
    Switch,
)
from mdd.mercury.semantics.determinism import categories
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.moded import key_of


def _is_fail(goal: Goal) -> bool:
    return isinstance(goal, Disjunction) and not goal.goals


def _conjunction(goals: list[Goal], original: Goal) -> Goal:
    """It stands for `original`. One goal stands for itself if nothing would be lost."""
    flat: list[Goal] = []
    for goal in goals:
        if isinstance(goal, Conjunction):
            flat += goal.goals
        else:
            flat.append(goal)
    determinism = original.determinism
    if len(flat) == 1 and (flat[0].span, flat[0].determinism) == (original.span, determinism):
        return flat[0]
    return Conjunction(flat, span=original.span, binds=original.binds, determinism=determinism)


class Simplifier:
    def __init__(self) -> None:
        self._calls_seen = 0

    def simplify(self, goal: Goal) -> Goal:
        calls_before = self._calls_seen
        goal = self._parts(goal)
        if self._calls_seen > calls_before:
            return goal
        if goal.determinism is Determinism.FAILURE:
            return Disjunction([], span=goal.span, determinism=Determinism.FAILURE)
        is_idle = goal.determinism is Determinism.DET and not goal.binds
        if is_idle and isinstance(goal, Disjunction | Switch | IfThenElse | Negation | Commit):
            return Conjunction([], span=goal.span)
        return goal

    def _parts(self, goal: Goal) -> Goal:
        match goal:
            case checked.Call() | checked.CallClosure():
                self._calls_seen += 1
            case checked.Assign(target=unused) | checked.Construct(variable=unused):
                if not goal.binds and unused.name is None:
                    return Conjunction([], span=goal.span)
            case Conjunction():
                return _conjunction([self.simplify(part) for part in goal.goals], goal)
            case Disjunction():
                parts = [self.simplify(part) for part in goal.goals]
                goal.goals = [part for part in parts if not _is_fail(part)]
                if len(goal.goals) == 1:
                    return _conjunction(goal.goals, goal)
            case Switch():
                return self._switch(goal)
            case IfThenElse():
                return self._if_then_else(goal)
            case Negation():
                goal.goal = self.simplify(goal.goal)
                if isinstance(goal.goal, Negation):
                    inner = goal.goal.goal
                    if inner.determinism is goal.determinism:
                        return _conjunction([inner], goal)
            case Commit():
                goal.goal = self.simplify(goal.goal)
                if not goal.goal.determinism.can_redo:
                    return _conjunction([goal.goal], goal)
        return goal

    def _switch(self, goal: Switch) -> Goal:
        for case in goal.cases:
            case.goal = self.simplify(case.goal)
        kept = [case for case in goal.cases if not _is_fail(case.goal)]
        if len(kept) < len(goal.cases):
            goal.cases, goal.is_complete = kept, False
        if not kept:
            return Disjunction([], span=goal.span, determinism=Determinism.FAILURE)
        if len(kept) > 1 or len(kept[0].functors) > 1:
            return goal
        (functor,), arm = kept[0].functors, kept[0].goal
        test = checked.Deconstruct(
            goal.variable,
            functor,
            (None,) * key_of(functor)[1],
            span=arm.span,
            determinism=Determinism.SEMIDET,
        )
        return _conjunction([arm] if goal.is_complete else [test, arm], goal)

    def _if_then_else(self, goal: IfThenElse) -> Goal:
        condition, then, otherwise = [self.simplify(part) for part in checked.subgoals(goal)]
        if _is_fail(condition):
            return _conjunction([otherwise], goal)
        if _is_fail(otherwise):
            return _conjunction([condition, then], goal)
        if not condition.determinism.can_succeed:
            determinism = categories.of_negation(condition.determinism)
            negated = Negation(condition, span=condition.span, determinism=determinism)
            return _conjunction([negated, otherwise], goal)
        return replace(goal, condition=condition, then=then, otherwise=otherwise)
