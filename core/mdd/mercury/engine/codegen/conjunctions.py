"""Conjunctions, flattened into the order in which their goals run."""

from __future__ import annotations

from itertools import pairwise

from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal

_MOST_STAGES = 6


def conjuncts(goal: Goal) -> list[Goal]:
    """The goals of a conjunction, up to the first that cannot succeed."""
    if not isinstance(goal, checked.Conjunction):
        return [goal]
    goals = [part for conjunct in goal.goals for part in _flattened(conjunct)]
    last = next((i for i, part in enumerate(goals) if not part.determinism.can_succeed), len(goals))
    return goals[: last + 1]


def _flattened(goal: Goal) -> list[Goal]:
    return [goal] if backtracks(goal) and not goal.determinism.can_redo else conjuncts(goal)


def stages(goals: list[Goal]) -> list[list[Goal]]:
    """The goals, divided after each of the first few that can fail, but for the last that can."""
    ends = [index + 1 for index, goal in enumerate(goals) if goal.determinism.can_fail][:-1]
    return [goals[start:end] for start, end in pairwise([0, *ends[: _MOST_STAGES - 1], len(goals)])]


def backtracks(goal: Goal) -> bool:
    """Whether running the goal means asking something for another solution."""
    if isinstance(goal, checked.Conjunction):
        return any(part.determinism.can_redo for part in goal.goals)
    if isinstance(goal, checked.IfThenElse) and goal.condition.determinism.can_redo:
        return True
    return goal.determinism.can_redo
