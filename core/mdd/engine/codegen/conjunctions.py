"""Conjunctions, flattened into the order in which their goals run."""

from __future__ import annotations

from mdd.semantics import checked
from mdd.semantics.checked import Goal


def conjuncts(goal: Goal) -> list[Goal]:
    """The goals of a conjunction, up to the first that cannot succeed."""
    if not isinstance(goal, checked.Conjunction):
        return [goal]
    goals = [part for conjunct in goal.goals for part in _flattened(conjunct)]
    last = next((i for i, part in enumerate(goals) if not part.determinism.can_succeed), len(goals))
    return goals[: last + 1]


def _flattened(goal: Goal) -> list[Goal]:
    return [goal] if backtracks(goal) and not goal.determinism.can_redo else conjuncts(goal)


def backtracks(goal: Goal) -> bool:
    """Whether running the goal means asking something for another solution."""
    if isinstance(goal, checked.Conjunction):
        return any(part.determinism.can_redo for part in goal.goals)
    if isinstance(goal, checked.IfThenElse) and goal.condition.determinism.can_redo:
        return True
    return goal.determinism.can_redo
