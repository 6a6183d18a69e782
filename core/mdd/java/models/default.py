"""The default model: every path, with loops unrolled to a bound drawn from the run.

The model is built afresh for each candidate, with only that candidate's statements free.
Everything that does not depend on them folds to a constant, so the solver sees little. Each
execution of a relaxed statement may give a value of its own, and the statement still counts once.
The statements that a model reaches form a conflict if it has no solution.
"""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.symbolic.executor import Executor, unknown
from mdd.java.symbolic.limits import STEPS_PER_MODEL, Limits, TooLong
from mdd.java.terms import Assignment, Operator, Value
from mdd.java.testing.bench import Bench
from mdd.java.testing.runs import MethodRun, longest_repetitions
from mdd.java.testing.trial import Trial
from mdd.java.types import RANGES, is_scalar
from mdd.java.witness import Change, Witness
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.maxcsp.diagnoses import Conflict, Diagnosis

_LEAST_UNROLLING = 4
_MOST_UNROLLING_FROM_INPUTS = 32
_WORK_PER_STEP = 400
"""What a step of building a model takes, in the units in which the solver's effort is counted."""
_MOST_EFFORT_FOR_A_CANDIDATE = 16
_SHARE_OF_TIME_TO_TIDY = 0.05
_EFFORT_TO_TIDY = 200_000
_DISTANCES = (1 << 16, 256, 16, 1)


@dataclass
class _Plan:
    """How one failing run is modelled."""

    run: MethodRun
    limits: Limits
    trusts_recursion: bool


@dataclass(frozen=True)
class _Execution:
    """One execution of a relaxed choice."""

    choice: ir.Choice
    happens: Value
    written: Value
    written_fails: Value
    is_changed: Value
    free: Value
    value: Value


class _RelaxedExecutor(Executor):
    def __init__(
        self,
        plan: _Plan,
        relaxed: frozenset[ir.Site],
        trusted: frozenset[ir.Method],
        counts_changes: bool,
        budget: Budget,
    ) -> None:
        super().__init__(plan.limits, budget)
        self._plan = plan
        self._relaxed = relaxed
        self._trusted = trusted
        self._counts_changes = counts_changes
        self._trusted_depth = 0
        self.reached: dict[ir.Site, None] = {}
        self.executions: list[_Execution] = []

    def choose(self, choice: ir.Choice) -> Value:
        is_redundant = choice.passed_to is not None and not choice.passed_to.changes_memory
        if self._trusted_depth or is_redundant:
            return self.evaluate(choice.operand)
        if choice.site not in self._relaxed:
            self.reached[choice.site] = None
            return self.evaluate(choice.operand)
        happens, earlier_cuts = self.state.guard, len(self.cuts)
        written = self.attempt(choice.operand)
        is_changed = terms.condition_variable() if self._counts_changes else True
        self.excuse(written, is_changed)
        is_cut = terms.any_of(self.cuts[earlier_cuts:])
        if is_cut is not False and not _has_effects(choice):
            self.cuts[earlier_cuts:] = [terms.both(terms.negation(is_changed), is_cut)]
        free = unknown(choice.type)
        value = terms.select(is_changed, free, written.value)
        fails = terms.either(written.fails, is_cut)
        self.executions.append(
            _Execution(choice, happens, written.value, fails, is_changed, free, value)
        )
        return value

    def uses_contract_of(self, method: ir.Method) -> bool:
        return self._plan.trusts_recursion and method is self._stack[0]

    def run_with_contract(self, call: ir.Call, applicable: Sequence[Value]) -> None:
        """A callee that kept its contract is no suspect. One that did not is held to it."""
        is_trusted = call.method in self._trusted
        self._trusted_depth += is_trusted
        super().run_with_contract(call, applicable)
        self._trusted_depth -= is_trusted
        if not is_trusted and self.state.guard is not False:
            self.assume(terms.all_of(self.promises(call.method, applicable).values()))

    def changes(self, solution: Assignment) -> Iterator[Change]:
        counts: Counter[ir.Choice] = Counter()
        for execution in self.executions:
            if solution.value_of(execution.happens):
                counts[execution.choice] += 1
                has_failed = solution.value_of(execution.written_fails)
                gave = None if has_failed else solution.value_of(execution.written)
                should_be = solution.value_of(execution.value)
                if gave != should_be:
                    yield Change.of(execution.choice, counts[execution.choice], gave, should_be)

    def modesty(self) -> Iterator[Value]:
        """Wishes for few changes, and for small ones."""
        count: Value = 0
        for execution in self.executions:
            is_changed = terms.both(execution.happens, execution.is_changed)
            count = terms.arithmetic(Operator.ADD, count, terms.select(is_changed, 1, 0), 32)
        numbers = [each for each in self.executions if each.choice.type in RANGES]
        for distance in _DISTANCES:
            yield terms.all_of(_is_within(each, distance) for each in numbers)
            if distance == _DISTANCES[0]:
                yield terms.at_most(count, len(self._relaxed))


def _is_within(execution: _Execution, distance: int) -> Value:
    difference = terms.arithmetic(Operator.SUBTRACT, execution.free, execution.written, 64)
    return terms.both(terms.at_least(difference, -distance), terms.at_most(difference, distance))


def _has_effects(choice: ir.Choice) -> bool:
    return any(
        isinstance(node, ir.Assign) or (isinstance(node, ir.Call) and node.method.changes_memory)
        for node in ir.descendants(choice)
    )


class DefaultModel:
    """`trusted` are the callees that kept their contracts."""

    def __init__(
        self,
        bench: Bench,
        failing: Sequence[MethodRun],
        trusted: frozenset[ir.Method],
        on_candidate: Callable[[frozenset[ir.Site]], None],
    ) -> None:
        self._bench = bench
        self._on_candidate = on_candidate
        self._trusted = trusted
        self.evidence: Mapping[ir.Site, Witness] = {}
        """The statements that runs have already shown to be diagnoses."""
        self.work_left = bench.effort
        """Once it is used up, the solver gives up on every other candidate."""
        self._plans = [self._plan(outcome) for outcome in failing]
        self._hardest_first = list(self._plans)

    @property
    def trusts_recursion(self) -> bool:
        """Whether a recursive call was made, and is taken as correct."""
        return any(
            plan.trusts_recursion and plan.limits.observed.get(plan.run.test.layout.subject.method)
            for plan in self._plans
        )

    def _plan(self, outcome: MethodRun) -> _Plan:
        method, test = outcome.test.layout.subject.method, outcome.test
        observed = {} if outcome.has_no_end else longest_repetitions(self._bench, outcome)
        counts = [
            test.longest_array,
            *(m for m in test.scalar_magnitudes if m <= _MOST_UNROLLING_FROM_INPUTS),
        ]
        limits = Limits(STEPS_PER_MODEL, max(_LEAST_UNROLLING, max(counts) + 2), observed)
        is_functional = is_scalar(method.result_type) and not method.changes_memory
        plan = _Plan(outcome, limits, is_functional and method.has_postcondition)
        if plan.trusts_recursion and (outcome.has_no_end or observed.get(method)):
            plan.trusts_recursion = not self._is_explained_by_recursion(plan)
        return plan

    def _is_explained_by_recursion(self, plan: _Plan) -> bool:
        """Whether the test would pass if the recursive calls kept their contract."""
        try:
            return self._solve(plan, frozenset(), False, self._bench.budget)[0] is not None
        except (TooLong, OutOfTime):
            self._bench.budget.check()
            return True

    def _solve(
        self, plan: _Plan, relaxed: frozenset[ir.Site], is_modest: bool, budget: Budget
    ) -> tuple[Assignment | None, _RelaxedExecutor]:
        if self.work_left <= 0:
            raise OutOfTime
        steps = min(plan.limits.steps, int(self.work_left // _WORK_PER_STEP))
        plan = dataclasses.replace(plan, limits=dataclasses.replace(plan.limits, steps=steps))
        executor = _RelaxedExecutor(plan, relaxed, self._trusted, is_modest, budget)
        solver, before = self._bench.solver, self._bench.solver.work
        try:
            trial = Trial(executor, plan.run.test)
            trial.run()
            wishes = list(executor.modesty()) if is_modest else []
            effort = min(self.work_left, _MOST_EFFORT_FOR_A_CANDIDATE * self._bench.effort)
            return solver.solve(trial.succeeds(), budget.portion(1, effort), wishes), executor
        finally:
            self.work_left -= solver.work - before + _WORK_PER_STEP * executor.steps

    def check(
        self, relaxed: frozenset[ir.Site], budget: Budget
    ) -> Diagnosis[ir.Site, Witness] | Conflict[ir.Site]:
        if len(relaxed) == 1 and (known := self.evidence.get(*relaxed)):
            return Diagnosis(relaxed, known)
        self._on_candidate(relaxed)
        try:
            verdict = self._decide(relaxed, budget)
        except TooLong:
            raise OutOfTime from None
        if isinstance(verdict, Conflict):
            return verdict
        return Diagnosis(relaxed, self._tidied(relaxed, verdict))

    def _decide(self, relaxed: frozenset[ir.Site], budget: Budget) -> Witness | Conflict[ir.Site]:
        changes: dict[MethodRun, list[Change]] = {}
        for plan in self._hardest_first:
            solution, executor = self._solve(plan, relaxed, False, budget)
            if solution is None:
                self._hardest_first.sort(key=lambda other: other is not plan)
                return Conflict(tuple(executor.reached))
            changes[plan.run] = list(executor.changes(solution))
        return Witness(tuple(change for plan in self._plans for change in changes[plan.run]))

    def _tidied(self, relaxed: frozenset[ir.Site], witness: Witness) -> Witness:
        """The solver's first values are arbitrary. Look briefly for more natural ones."""
        changes: list[Change] = []
        budget = self._bench.budget.portion(_SHARE_OF_TIME_TO_TIDY, _EFFORT_TO_TIDY)
        try:
            for plan in self._plans:
                if relaxed <= {change.site for change in changes}:
                    break
                solution, executor = self._solve(plan, relaxed, True, budget)
                if solution is None:
                    return witness
                changes += executor.changes(solution)
        except (OutOfTime, TooLong):
            return witness
        return Witness(tuple(changes))
