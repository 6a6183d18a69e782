"""Finds every path that a call can take when some of its goals are relaxed.

A test of something unknown forks the path. Backtracking is another matter: a choice succeeds by
any of its alternatives, and fails only if each of them can.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import z3

from mdd.base.records import immutable
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal, Procedure
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.suspects.calls import Caller
from mdd.mercury.suspects.recorded import RecordedBody
from mdd.mercury.suspects.states import Behaviour, Change, End, Path, Solution, State
from mdd.mercury.suspects.terms import Store, Term, is_state
from mdd.mercury.suspects.unifications import Unifier
from mdd.mercury.suspects.written import branches_of

_MOST_STEPS = 200_000
_MOST_STEPS_IN_CALLEE = 1500
_MOST_PATHS_IN_CALLEE = 40


class TooManyPaths(Exception):
    """The interpreter has used up its steps."""


@immutable
class Rest:
    """The goals that are still to run, up to the end of the procedure, condition or commit."""

    goal: Goal
    after: Rest | None


Alternative = Callable[[State], Iterator[Path]]


class Interpreter:
    """With a `trial`, all that a relaxed goal may do besides is to give it, or to be that call.

    `reached` gathers the atomic goals of the call's own body that any path has run, each with the
    variables that were bound then.
    """

    def __init__(
        self,
        body: RecordedBody,
        budget: Budget,
        is_relaxed: Callable[[AtomicGoal], bool] = lambda goal: False,
        *,
        trusts_callees: bool = False,
        trial: TypedValue | checked.Call | None = None,
    ) -> None:
        self.reached: dict[AtomicGoal, Collection[Variable]] = {}
        self.unifier = Unifier(body.machine)
        self._body = body
        self._budget = budget
        self._is_relaxed = is_relaxed
        self._trial = trial
        self._caller = Caller(body, self._read_callee, trusts_callees=trusts_callees)
        self._steps = 0
        self._step_limit = _MOST_STEPS
        self._is_in_callee = False

    def paths(self, context: z3.Context) -> Iterator[Path]:
        """For one answer of many, only the paths that make the choices which led to it."""
        procedure, call = self._body.procedure, self._body.outcome.call
        arguments = zip(procedure.parameters, call.routine.arguments(call.inputs), strict=True)
        flows = procedure.head.flows
        values = {p: value for (p, value), f in zip(arguments, flows, strict=True) if f.is_input}
        types = dict(zip(procedure.type_parameters, call.inputs, strict=False))
        state = State(values, types, Store(context))
        return self.run(Rest(procedure.body, None), state, commits=not call.can_redo)

    def run(self, rest: Rest | None, state: State, *, commits: bool) -> Iterator[Path]:
        """With `commits`, only the first solution is wanted."""
        if rest is None:
            return iter([Path(End.SUCCESS, state)])
        self._steps += 1
        if self._steps > self._step_limit:
            raise TooManyPaths
        if self._body.machine.is_interrupted:
            raise OutOfTime
        self._budget.check()
        goal, after = rest.goal, rest.after
        match goal:
            case checked.Conjunction():
                for conjunct in reversed(goal.goals):
                    after = Rest(conjunct, after)
                return self.run(after, state, commits=commits)
            case checked.Disjunction():
                return self._disjunction(goal, after, state, commits)
            case checked.Switch():
                return self._switch(goal, after, state, commits)
            case checked.IfThenElse():
                return self._if_then_else(goal, after, state, commits)
            case checked.Negation():
                return self._negation(goal, after, state, commits)
            case checked.Commit():
                return self._then(self.decide(goal.goal, state), after, commits)
            case _:
                return self._atomic(goal, after, state, commits)

    def decide(self, goal: Goal, state: State) -> Iterator[Path]:
        return self.run(Rest(goal, None), state, commits=True)

    def _then(self, paths: Iterable[Path], after: Rest | None, commits: bool) -> Iterator[Path]:
        for path in paths:
            if path.end is End.SUCCESS:
                yield from self.run(after, path.state, commits=commits)
            else:
                yield path

    def _disjunction(
        self, goal: checked.Disjunction, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        if not goal.determinism.can_redo:
            return self._then(self._first_of(goal, goal.goals, state), after, commits)
        chosen = None if commits else self._body.chosen_disjuncts.get(goal)
        disjuncts = [chosen] if chosen and not self._is_in_callee else goal.goals
        alternatives = [
            partial(self.run, self._guarded(each, after), commits=commits) for each in disjuncts
        ]
        return self._choice(goal, alternatives, state, commits)

    def _first_of(self, whole: Goal, disjuncts: Sequence[Goal], state: State) -> Iterator[Path]:
        if not disjuncts:
            yield Path(End.FAILURE, state, whole)
            return
        for path in self.run(self._guarded(disjuncts[0], None), state, commits=True):
            if path.end is End.FAILURE and len(disjuncts) > 1:
                yield from self._first_of(whole, disjuncts[1:], _backtracked(path.state, state))
            else:
                yield path

    def _choice(
        self, goal: Goal, alternatives: Iterable[Alternative], state: State, commits: bool
    ) -> Iterator[Path]:
        """Each alternative starts from the same conditions, which lets through more paths than
        there are, but keeps their number linear. The changes that failure needs are gathered."""
        failure: Path | None = Path(End.FAILURE, state, goal)
        for alternative in alternatives:
            failures = []
            for path in alternative(state):
                if path.end is End.FAILURE:
                    failures.append(path)
                else:
                    yield path
            if not failures and commits:
                return
            failure = _failing_too(failure, failures, state) if failure and failures else None
            if failure is not None and commits:
                state = replace(state, changes=failure.state.changes)
        if failure is not None:
            yield failure

    def _switch(
        self, goal: checked.Switch, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        yield from self._arms(goal, after, state, commits)
        if not self._is_in_callee and (commits or not self._body.follows_contour):
            yield from self._other_arms(goal, after, state, commits)

    def _guarded(self, branch: Goal, after: Rest | None) -> Rest:
        guard = None if self._is_in_callee else self._body.guards.get(branch)
        return Rest(guard, Rest(branch, after)) if guard else Rest(branch, after)

    def _other_arms(
        self, goal: checked.Switch, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        """A branch that has the wrong functor may be the one that was meant for this value."""
        term = self.unifier.value(goal.variable, state)
        for case in goal.cases if isinstance(term, TypedValue) else ():
            if self.unifier.split(term, case.functors[0], state.store).matched is None:
                for branch in (each for each in branches_of(case) if each in self._body.guards):
                    paths = self.run(self._guarded(branch, after), state, commits=commits)
                    yield from (path for path in paths if path.end is not End.FAILURE)

    def _arms(
        self, goal: checked.Switch, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        for case in goal.cases:
            for functor in case.functors:
                term = self.unifier.value(goal.variable, state)
                split = self.unifier.split(term, functor, state.store)
                if split.matched is not None:
                    entered = state.within(split.matched)
                    yield from self.run(self._guarded(case.goal, after), entered, commits=commits)
                if split.unmatched is None:
                    return
                state = state.within(split.unmatched)
        if not goal.is_complete:
            yield Path(End.FAILURE, state, goal)

    def _if_then_else(
        self, goal: checked.IfThenElse, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        if goal.condition.determinism.can_redo:
            paths = self.run(Rest(goal.condition, None), state, commits=False)
        else:
            paths = self.decide(goal.condition, state)
        for path in paths:
            if path.end is End.SUCCESS:
                yield from self.run(Rest(goal.then, after), path.state, commits=commits)
            elif path.end is End.FAILURE:
                resumed = _backtracked(path.state, state)
                yield from self.run(Rest(goal.otherwise, after), resumed, commits=commits)
            else:
                yield path

    def _negation(
        self, goal: checked.Negation, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        for path in self.decide(goal.goal, state):
            if path.end is End.FAILURE:
                yield from self.run(after, _backtracked(path.state, state), commits=commits)
            else:
                yield Path(End.FAILURE, path.state, goal) if path.end is End.SUCCESS else path

    def _atomic(
        self, goal: AtomicGoal, after: Rest | None, state: State, commits: bool
    ) -> Iterator[Path]:
        behaviours = list(self._as_written(goal, state))
        chosen = None
        if not self._is_in_callee:
            self.reached.setdefault(goal, state.values.keys())
            chosen = None if commits else self._body.chosen_solutions.get(goal)
            if behaviours and self._is_relaxed(goal):
                behaviours += self._otherwise(goal, state, behaviours[0])
        for behaviour in behaviours:
            solutions = behaviour.solutions
            solutions = [s for s in solutions if chosen and s.outcome is chosen] or solutions
            alternatives: list[Alternative] = [
                partial(self.proceed, goal, solution, after, commits) for solution in solutions
            ]
            if behaviour.throws and (chosen is None or not solutions):
                alternatives.append(lambda reached: iter([Path(End.EXCEPTION, reached, goal)]))
            if len(alternatives) == 1:
                yield from alternatives[0](behaviour.state)
            else:
                yield from self._choice(goal, alternatives, behaviour.state, commits)

    def proceed(
        self, goal: AtomicGoal, solution: Solution, after: Rest | None, commits: bool, state: State
    ) -> Iterator[Path]:
        """Go on from one solution of an atomic goal."""
        if isinstance(goal, checked.Call | checked.Deconstruct) and solution.hidden:
            hidden = dict(zip(goal.type_results, solution.hidden, strict=False))
            state = replace(state, types={**state.types, **hidden})
        state = state.bind(checked.outputs_of(goal), solution.outputs)
        return self.run(after, state, commits=commits)

    def _as_written(self, goal: AtomicGoal, state: State) -> Iterable[Behaviour]:
        unifier = self.unifier
        match goal:
            case checked.Construct():
                return [Behaviour(state, [Solution([unifier.construct(goal, state)])])]
            case checked.ConstructClosure():
                return [Behaviour(state, [Solution([unifier.close(goal, state)])])]
            case checked.Assign():
                return [Behaviour(state, [Solution([unifier.value(goal.source, state)])])]
            case checked.Deconstruct():
                return unifier.deconstruct(goal, state)
            case checked.Test():
                return unifier.test(goal, state)
            case _:
                return self._caller.behaviours(goal, state)

    def _otherwise(self, goal: AtomicGoal, state: State, written: Behaviour) -> Iterator[Behaviour]:
        """What a relaxed goal may do besides."""
        end = End.EXCEPTION if written.throws else End.FAILURE
        before = written.solutions[0].outputs if len(written.solutions) == 1 else None
        call = written.state.calls[-1] if len(written.state.calls) > len(state.calls) else None
        change = Change(
            goal, End.SUCCESS if written.solutions else end, before, None, state.values, call
        )
        if isinstance(self._trial, checked.Call):
            for other in self._as_written(self._trial, state):
                given = other.solutions[0].outputs if other.solutions else None
                changes = (*state.changes, replace(change, outputs=given))
                yield replace(other, state=replace(other.state, changes=changes))
            return
        if goal.determinism.can_fail and change.end_before is not End.FAILURE:
            yield Behaviour(replace(state, changes=(*state.changes, change)))
        types = [self.unifier.type_of(output, state) for output in checked.outputs_of(goal)]
        outputs: Sequence[Term]
        store, outputs = (state.store, [self._trial]) if self._trial else state.store.fresh(types)
        changed: Store | None = store
        if isinstance(goal, checked.Call | checked.CallClosure) and any(map(is_state, types)):
            state = replace(state, effects=(*state.effects, None))
        elif before is not None:
            changed = store.differ(list(zip(before, outputs, strict=False)))
        if changed is not None and goal.determinism.can_succeed:
            changes = (*state.changes, replace(change, outputs=outputs))
            yield Behaviour(replace(state, store=changed, changes=changes), [Solution(outputs)])

    def _read_callee(self, procedure: Procedure, state: State) -> Sequence[Path] | None:
        commits = not procedure.head.determinism.can_redo
        paths = islice(self._callee_paths(procedure, state, commits), _MOST_PATHS_IN_CALLEE)
        if self._is_in_callee:
            if len(found := list(paths)) == _MOST_PATHS_IN_CALLEE:
                raise TooManyPaths
            return found
        self._is_in_callee, self._step_limit = True, self._steps + _MOST_STEPS_IN_CALLEE
        try:
            found = list(paths)
            return found if len(found) < _MOST_PATHS_IN_CALLEE else None
        except TooManyPaths:
            return None
        finally:
            self._is_in_callee, self._step_limit = False, _MOST_STEPS

    def _callee_paths(self, procedure: Procedure, state: State, commits: bool) -> Iterator[Path]:
        yield from self.run(Rest(procedure.body, None), state, commits=commits)


def _backtracked(failed: State, earlier: State) -> State:
    return replace(failed, values=earlier.values, types=earlier.types)


def _failing_too(so_far: Path, failures: Sequence[Path], start: State) -> Path:
    """The failure of the alternatives so far and of one more, which can fail in these ways.

    Of several ways that need no change, none is insisted on, and so the failure is only a guess.
    """
    plainest = min(failures, key=lambda path: (len(path.state.changes), path.state.guesses))
    state, store = plainest.state, so_far.state.store
    unchanged = [path for path in failures if len(path.state.changes) == len(start.changes)]
    is_open = len(unchanged) > 1
    needed = [] if unchanged else [c for path in (plainest, *failures) for c in path.state.changes]
    merged = replace(
        so_far.state,
        store=store if is_open or state.store is store else store.joined(state.store, start.store),
        changes=tuple(dict.fromkeys((*so_far.state.changes, *needed))),
        guesses=max(so_far.state.guesses, state.guesses + is_open),
    )
    return Path(End.FAILURE, merged, plainest.goal)
