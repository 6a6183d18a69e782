"""What follows a goal: the jump for its failure, and the ending for its success."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from mdd.base.records import immutable
from mdd.mercury.engine.codegen import calls
from mdd.mercury.engine.codegen.list_loops import ListCall
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal
from mdd.mercury.semantics.typed import Variable

Jump = Callable[[], None]


@immutable
class Ending:
    """What to emit where a goal succeeds, when nothing else follows it."""

    outputs: tuple[Variable, ...]
    succeed: Callable[[tuple[Variable, ...], Jump], None]
    is_small: bool = True
    tail_call: Callable[[calls.AnyCall], bool] | None = None
    """Offered a last call that has just these outputs; true if it has emitted all that is due."""
    list_call: Callable[[ListCall], Jump | None] | None = None
    """Offered a last call that list cells follow; it gives the way to go round instead."""


def without_last_assignments(goals: list[Goal], ending: Ending) -> tuple[list[Goal], Ending]:
    """Let the ending take the outputs from where they are, so that a last call stays last."""
    goals, outputs = before_last_assignments(goals, ending.outputs)
    return goals, replace(ending, outputs=outputs)


def before_last_assignments(
    goals: list[Goal], outputs: tuple[Variable, ...]
) -> tuple[list[Goal], tuple[Variable, ...]]:
    count = len(goals)
    while count and isinstance(last := goals[count - 1], checked.Assign) and last.target in outputs:
        outputs = tuple(last.source if output is last.target else output for output in outputs)
        count -= 1
    return goals[:count], outputs
