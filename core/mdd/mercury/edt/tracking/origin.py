"""Subterm dependency tracking within one procedure body: the paper's `origin`.

    rational_add(HV1, HV2, HV3) :-
        HV1 = r(An, Ad), HV2 = r(Bn, Bd), lcm(Ad, Bd, Cd), ..., Cn = Ap + Bp, HV3 = r(Cn, Cd).

The subterm of `HV3` at `[2]` is `Cd`, so it comes from argument 3 of the call of `lcm`.
"""

from __future__ import annotations

from bisect import bisect_left

from mdd.base.records import immutable
from mdd.mercury.edt.recording.contours import Way
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Procedure, ProcedureHead
from mdd.mercury.semantics.typed import Variable

Path = list[int]
"""A subterm path, held backwards so that its first step can be taken or added at no cost."""


@immutable
class Unification:
    goal: AtomicGoal


@immutable
class CallOutput:
    """`argument` indexes the goal's arguments."""

    goal: checked.Call | checked.CallClosure
    argument: int


@immutable
class HeadInput:
    argument: int


def origin(
    procedure: Procedure,
    way: Way,
    variable: Variable,
    path: Path,
    chain: list[AtomicGoal] | None = None,
) -> Unification | CallOutput | HeadInput:
    """Where the subterm of `variable` at `path` comes from. `path` becomes its path there, and
    the goals that carry it are added to `chain`."""
    before = way.length
    while True:
        producers = way.slice.producers.get(variable, [])
        earlier = bisect_left(producers, before)
        if earlier == 0:
            return HeadInput(procedure.parameters.index(variable))
        before = producers[earlier - 1]
        goal = way.slice.goals[before]
        if chain is not None:
            chain.append(goal)
        match goal:
            case checked.Deconstruct():
                path.append(goal.arguments.index(variable) + 1)
                variable = goal.variable
            case checked.Construct() | checked.ConstructClosure():
                is_inside = path and path[-1] <= len(goal.arguments)
                argument = goal.arguments[path[-1] - 1] if is_inside else None
                if argument is None:
                    return Unification(goal)
                path.pop()
                variable = argument
            case checked.Assign():
                variable = goal.source
            case checked.Call() | checked.CallClosure():
                return CallOutput(goal, goal.arguments.index(variable))


def variable_passed(
    goal: checked.Call | checked.CallClosure, callee: ProcedureHead, argument: int, path: Path
) -> Variable:
    """The caller's variable that holds an input of the callee. `path` becomes its path there."""
    curried = len(callee.flows) - len(goal.arguments)
    if isinstance(goal, checked.CallClosure) and argument < curried:
        path.append(argument + 1)
        return goal.closure
    return goal.arguments[argument - curried]
