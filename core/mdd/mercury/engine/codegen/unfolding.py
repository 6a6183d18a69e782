"""Small procedures written out in place of their calls, in code that has no events.

    node(L, R) = t(max(height(L), height(R)) + 1, L, R).

A call costs more in Python than the body of a function such as `height`. Unfolding it also tells a
polymorphic body its types, so that it can compare values with Python's own operators.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from mdd.mercury.engine.codegen.target import Target
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Call, Flow, Goal, Procedure
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type, substitute

_LONGEST_TEXT = 300
"""A callee must be checked to be measured, so one with longer clauses is not considered."""
_MOST_GOALS = 24
_MOST_LEVELS = 3
_MOST_UNFOLDINGS = 60


class Unfolder:
    def __init__(self, machine: Target, keeps_events: bool) -> None:
        self._machine = machine
        self._keeps_events = keeps_events
        self._unfoldings = 0

    def unfolded(self, procedure: Procedure) -> Procedure:
        if not any(self._is_candidate(goal) for goal in checked.walk(procedure.body)):
            return procedure
        return replace(procedure, body=self._goal(procedure.body, (procedure.head,)))

    def _goal(self, goal: Goal, within: tuple[checked.ProcedureHead, ...]) -> Goal:
        if not isinstance(goal, Call):
            return _with_subgoals(goal, lambda part: self._goal(part, within))
        has_room = len(within) <= _MOST_LEVELS and self._unfoldings < _MOST_UNFOLDINGS
        if not has_room or goal.callee in within or not self._is_candidate(goal):
            return goal
        callee = self._machine.program.procedure(goal.callee)
        if not _is_small_and_simple(callee):
            return goal
        self._unfoldings += 1
        body = _Renaming(callee, goal).goal(callee.body)
        return self._goal(replace(body, binds=goal.binds), (*within, goal.callee))

    def _is_candidate(self, goal: Goal) -> bool:
        if not isinstance(goal, Call) or goal.type_results:
            return False
        head, routine = goal.callee, self._machine.routine(goal.callee)
        return (
            head.predicate.origin is CodeOrigin.CLAUSES
            and routine.runs_its_clauses
            and not (routine.has_events and self._keeps_events)
            and head.determinism in (Determinism.DET, Determinism.SEMIDET)
            and goal.determinism is head.determinism
            and all(flow in (Flow.IN, Flow.OUT) for flow in head.flows)
            and sum(c.span.end - c.span.start for c in head.predicate.clauses) <= _LONGEST_TEXT
        )


def _is_small_and_simple(callee: Procedure) -> bool:
    """It has no recursion, backtracking or existential type, and ends as it is declared to."""
    goals = list(checked.walk(callee.body))
    return (
        len(goals) <= _MOST_GOALS
        and callee.body.determinism is callee.head.determinism
        and not any(
            goal.determinism.can_redo
            or (isinstance(goal, Call) and goal.callee is callee.head)
            or (isinstance(goal, Call | checked.Deconstruct) and goal.type_results)
            for goal in goals
        )
    )


class _Renaming:
    """Copies the goals of a callee, with the call's arguments and types, and new locals."""

    def __init__(self, callee: Procedure, call: Call) -> None:
        self._types = dict(zip(callee.type_parameters, call.type_arguments, strict=True))
        self._variables = dict(zip(callee.parameters, call.arguments, strict=True))

    def goal(self, goal: Goal) -> Goal:
        goal = replace(_with_subgoals(goal, self.goal), binds=self._all(goal.binds))
        match goal:
            case checked.Construct() | checked.Deconstruct():
                goal.arguments = tuple(each and self._one(each) for each in goal.arguments)
            case checked.ConstructClosure() | checked.Call() | checked.CallClosure():
                goal.arguments = self._all(goal.arguments)
        match goal:
            case checked.Construct() | checked.ConstructClosure() | checked.Call():
                goal.type_arguments = tuple(map(self._type, goal.type_arguments))
        match goal:
            case checked.Assign():
                goal.target, goal.source = self._one(goal.target), self._one(goal.source)
            case checked.Test():
                goal.left, goal.right = self._one(goal.left), self._one(goal.right)
            case checked.CallClosure():
                goal.closure = self._one(goal.closure)
            case checked.Construct() | checked.ConstructClosure():
                goal.variable = self._one(goal.variable)
            case checked.Deconstruct() | checked.Switch():
                goal.variable = self._one(goal.variable)
        return goal

    def _one(self, variable: Variable) -> Variable:
        if variable not in self._variables:
            self._variables[variable] = replace(variable, type=self._type(variable.type))
        return self._variables[variable]

    def _all(self, variables: tuple[Variable, ...]) -> tuple[Variable, ...]:
        return tuple(map(self._one, variables))

    def _type(self, type_: Type) -> Type:
        return substitute(type_, self._types)


def _with_subgoals(goal: Goal, changed: Callable[[Goal], Goal]) -> Goal:
    match goal:
        case checked.Conjunction() | checked.Disjunction():
            return replace(goal, goals=[changed(part) for part in goal.goals])
        case checked.Switch():
            return replace(goal, cases=[replace(c, goal=changed(c.goal)) for c in goal.cases])
        case checked.IfThenElse():
            condition, then, otherwise = map(changed, checked.subgoals(goal))
            return replace(goal, condition=condition, then=then, otherwise=otherwise)
        case checked.Negation() | checked.Commit():
            return replace(goal, goal=changed(goal.goal))
    return goal
