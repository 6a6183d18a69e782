"""For each clause of a call, the goal that rejected a solution that the call should have had.

What is wanted of the outputs is first passed back through the constructions that build them. Then
the call is run again, and an attempt ends as soon as it fails or binds a variable to something
else. Of a clause's attempts, the one that got furthest is reported.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import z3

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.suspects.expectations import Arguments
from mdd.mercury.suspects.interpreter import Interpreter, Rest, TooManyPaths
from mdd.mercury.suspects.patterns import matches
from mdd.mercury.suspects.recorded import RecordedBody
from mdd.mercury.suspects.states import End, Path, Solution, State
from mdd.mercury.suspects.written import as_written


@immutable
class Rejection:
    """The goal failed, did not match `found`, or gave `found` where `wanted` was needed."""

    clause: Span
    goal: Span
    values: Mapping[str, TypedValue]
    """The named variables that the goal reads."""
    found: TypedValue | None = None
    wanted: TypedValue | None = None
    has_other_solutions: bool = False
    unequal: Sequence[TypedValue] = ()
    """The two sides of a test that failed."""
    attempts: int = 1


@immutable
class _Need:
    value: TypedValue
    builder: Goal | None = None
    """The construction that puts it into an output, or into a named variable."""


_Needs = Mapping[Variable, _Need]


def find_rejections(body: RecordedBody, expected: Arguments, budget: Budget) -> list[Rejection]:
    """In the order of the clauses. When time runs out, some are left out."""
    run = _WatchedRun(body, expected, budget)
    with suppress(OutOfTime, TooManyPaths, RecursionError):
        deque(run.paths(z3.Context()), maxlen=0)
    return [run.rejections[each] for each in body.procedure.clauses if each in run.rejections]


class _WatchedRun(Interpreter):
    def __init__(self, body: RecordedBody, expected: Arguments, budget: Budget) -> None:
        super().__init__(body, budget)
        self.rejections: dict[Span, Rejection] = {}
        self._procedure = procedure = body.procedure
        self._order = {goal: index for index, goal in enumerate(checked.walk(procedure.body))}
        self._furthest: dict[Span, int] = {}
        self._needs: dict[Goal, _Needs] = {}
        """What is wanted after each goal whose failure ends an attempt."""
        head = zip(procedure.parameters, expected, procedure.head.flows, strict=True)
        self._pass_back(procedure.body, {p: _Need(v) for p, v, flow in head if flow.is_output})
        for branch, guard in body.guards.items():
            if branch in self._needs:
                self._needs[guard], self._order[guard] = {}, self._order[branch]

    def _pass_back(self, goal: Goal, needs: _Needs) -> _Needs:
        self._needs[goal] = needs
        match goal:
            case checked.Conjunction():
                for conjunct in reversed(goal.goals):
                    needs = self._pass_back(conjunct, needs)
            case checked.Disjunction() | checked.Switch() | checked.IfThenElse():
                for branch in checked.subgoals(goal)[isinstance(goal, checked.IfThenElse) :]:
                    self._pass_back(branch, needs)
            case checked.Commit():
                self._pass_back(goal.goal, {})
            case checked.Assign() if goal.target in needs:
                return {**needs, goal.source: _Need(needs[goal.target].value, goal)}
            case checked.Construct() if goal.variable in needs:
                return {**needs, **_needs_of_arguments(goal, needs[goal.variable])}
        return needs

    def run(self, rest: Rest | None, state: State, *, commits: bool) -> Iterator[Path]:
        goal = rest and rest.goal
        for path in super().run(rest, state, commits=commits):
            if path.end is End.FAILURE and goal and path.goal is goal and goal in self._needs:
                is_match = isinstance(goal, checked.Deconstruct | checked.Switch)
                self._reject(goal, goal, state, _subject(goal, state) if is_match else None)
            yield path

    def proceed(
        self, goal: AtomicGoal, solution: Solution, after: Rest | None, commits: bool, state: State
    ) -> Iterator[Path]:
        outputs = dict(zip(checked.outputs_of(goal), solution.outputs, strict=False))
        needs = self._needs.get(goal, {})
        for variable, need in needs.items():
            value = outputs.get(variable) or state.values.get(variable)
            if not isinstance(value, TypedValue) or matches(need.value, value):
                continue
            is_computed = variable in outputs and isinstance(
                goal, checked.Call | checked.CallClosure
            )
            is_built = isinstance(goal, checked.Construct)
            if is_computed or need.builder is None:
                self._reject(goal, goal, state, value, need.value)
            elif variable.name is not None:
                blamed = goal if variable in outputs and is_built else need.builder
                self._reject(goal, blamed, state, value, need.value)
            else:
                continue
            return iter([Path(End.FAILURE, state)])
        return super().proceed(goal, solution, after, commits, state)

    def _reject(
        self,
        reached: Goal,
        blamed: Goal,
        state: State,
        found: TypedValue | None,
        wanted: TypedValue | None = None,
    ) -> None:
        span = as_written(self._procedure, blamed).span
        clause = next((each for each in self._procedure.clauses if each.encloses(span)), None)
        if clause is None:
            return
        progress, furthest = self._order[reached], self._furthest.get(clause, -1)
        if progress == furthest:
            earlier = self.rejections[clause]
            self.rejections[clause] = replace(earlier, attempts=earlier.attempts + 1)
        elif progress > furthest:
            self._furthest[clause] = progress
            values = self._values_read(blamed, state)
            sides = checked.inputs_of(blamed) if isinstance(blamed, checked.Test) else ()
            unequal = [v for side in sides if isinstance(v := state.values[side], TypedValue)]
            has_more = blamed.determinism.can_redo and wanted is not None
            self.rejections[clause] = Rejection(
                clause, span, values, found, wanted, has_more, unequal
            )

    def _values_read(self, blamed: Goal, state: State) -> dict[str, TypedValue]:
        within = (g for g in self._order if blamed.span.encloses(g.span))
        read = (
            v for goal in within if isinstance(goal, AtomicGoal) for v in checked.inputs_of(goal)
        )
        return {
            variable.name: value
            for variable in read
            if variable.name and isinstance(value := state.values.get(variable), TypedValue)
        }


def _subject(goal: Goal, state: State) -> TypedValue | None:
    assert isinstance(goal, checked.Deconstruct | checked.Switch)
    value = state.values.get(goal.variable)
    return value if isinstance(value, TypedValue) else None


def _needs_of_arguments(goal: checked.Construct, need: _Need) -> _Needs:
    parts = decompose(need.value)
    is_other = isinstance(goal.functor, Constructor) and goal.functor.name != parts.functor
    if is_other or len(parts.arguments) != len(goal.arguments):
        return {}
    builder = need.builder if need.builder and goal.variable.name is None else goal
    return {
        variable: _Need(part, builder)
        for variable, part in zip(goal.arguments, parts.arguments, strict=True)
        if variable is not None and part.value is not HOLE
    }
