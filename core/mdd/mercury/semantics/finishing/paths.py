"""Goal paths, as mdb writes them."""

from __future__ import annotations

from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal
from mdd.mercury.semantics.modes.type_shapes import TypeShapes


def _steps(goal: Goal, shapes: TypeShapes) -> list[str]:
    """The step to each subgoal."""
    numbers = range(1, len(checked.subgoals(goal)) + 1)
    match goal:
        case checked.Conjunction():
            return [""] if len(numbers) == 1 else [f"c{number};" for number in numbers]
        case checked.Disjunction():
            return [f"d{number};" for number in numbers]
        case checked.Switch():
            functor_count = len(shapes.constructors(goal.variable.type)) or "na"
            return [f"s{number}-{functor_count};" for number in numbers]
        case checked.IfThenElse():
            return ["?;", "t;", "e;"]
        case checked.Negation():
            return ["~;"]
        case checked.Commit():
            return ["q!;"]
    return []


def assign_paths(body: Goal, shapes: TypeShapes) -> None:
    for goal in checked.walk(body):
        if parts := checked.subgoals(goal):
            for part, step in zip(parts, _steps(goal, shapes), strict=True):
                part.path = goal.path + step
