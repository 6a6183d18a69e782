"""Finds small inputs that meet the precondition and make the method fail.

Running is far cheaper than solving, so random inputs come first. If few meet the precondition,
the solver supplies some that do. If none of these fails, the solver searches the model of the
whole method, in scopes of growing size. Whatever it proposes is confirmed by a run.
"""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.running.executor import Executor
from mdd.java.running.limits import STEPS_PER_MODEL, Limits, TooLong
from mdd.java.terms import Value
from mdd.java.testing.inputs import Inputs
from mdd.java.testing.runs import Bench, MethodRun, RunOutcome, can_be_met, run
from mdd.java.testing.shapes import RandomInputs, Scope, UnknownInputs, simpler
from mdd.java.testing.trial import TestCase, Trial
from mdd.maxcsp.budget import Budget, OutOfTime

_RANDOM_DRAWS = 300
_RANDOM_STEPS = 30_000
_STEPS_PER_RUN = 3_000
_STEPS_TO_CALL_ENDLESS = 50_000
_ENOUGH_RUNS = 12
_RUNS_TO_SHRINK = 200
_MOST_FAILING_TESTS = 5
_STEPS_OF_A_CHEAP_TEST = 150
_LARGEST_CAPACITY = 300
_SMALL_MAGNITUDE = 12
_SCOPES = (Scope(3, 7, 8), Scope(4, 127, 6), Scope(3, None, 4), Scope(6, 31, 33))
_SHARE_OF_TIME_PER_STEP = 0.2


class TestSearch:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._random = RandomInputs(bench.layout)
        self._tried: set[str] = set()
        self._signatures: set[tuple[RunOutcome, int]] = set()
        self._admissible: list[MethodRun] = []
        self._unfinished: list[MethodRun] = []
        self._suspected: list[MethodRun] = []
        self.passing: list[MethodRun] = []
        self.failing: list[MethodRun] = []
        """Failing runs for which some outputs would have met the contract."""
        self.unmeetable: list[MethodRun] = []
        self.is_precondition_unmet = False
        """Set once the solver has shown that no input within the largest scope is admissible."""
        self.scopes_cleared: list[Scope] = []

    def sample(self) -> None:
        """MethodRun random inputs."""
        steps = 0
        for draw in range(_RANDOM_DRAWS):
            outcome = self._try(self._random.draw(1 + draw * 10 // _RANDOM_DRAWS + draw % 3))
            steps += outcome.steps if outcome else 0
            is_enough = min(len(self._suspected), len(self.passing)) >= 2 * _ENOUGH_RUNS
            if is_enough or steps > _RANDOM_STEPS:
                break

    def find_failures(self) -> list[MethodRun]:
        """A few failing runs that differ from each other, the smallest first."""
        self.sample()
        self._sift()
        if len(self._admissible) < _ENOUGH_RUNS and self._bench.layout.inputs:
            self._sample_precondition()
            self._sift()
        if not self.failing:
            self._confirm_endless()
        for scope in (
            _SCOPES if self._bench.layout.inputs and not self.is_precondition_unmet else ()
        ):
            if not self.failing:
                self._search(scope)
        return _varied(self.failing)

    @contextmanager
    def _step(self) -> Iterator[Budget]:
        """A step that may give up, so long as the whole search has time."""
        try:
            yield self._bench.budget.portion(_SHARE_OF_TIME_PER_STEP, 2 * self._bench.effort)
        except (OutOfTime, TooLong):
            self._bench.budget.check()

    def _try(self, inputs: Inputs) -> MethodRun | None:
        """MethodRun inputs, unless they have been tried."""
        key = repr(list(inputs.values()))
        if key in self._tried:
            return None
        self._tried.add(key)
        return self._file(run(self._bench, TestCase(inputs), _STEPS_PER_RUN))

    def _file(self, outcome: MethodRun) -> MethodRun:
        if outcome.verdict is not RunOutcome.INADMISSIBLE:
            self._admissible.append(outcome)
        match outcome.verdict:
            case RunOutcome.PASSED:
                self.passing.append(outcome)
            case RunOutcome.FAILED:
                self._suspected.append(outcome)
            case RunOutcome.UNFINISHED:
                self._unfinished.append(outcome)
        return outcome

    def _shrink(self, outcome: MethodRun | None) -> None:
        """MethodRun simpler inputs for as long as they fail too."""
        last_try = len(self._tried) + _RUNS_TO_SHRINK
        while outcome and outcome.verdict is RunOutcome.FAILED:
            inputs = outcome.test.inputs
            fixed = {each.path for each in self._bench.layout.inputs if each.fixed_length}
            variants = (
                inputs | {path: smaller}
                for path, datum in inputs.items()
                if path not in fixed
                for smaller in simpler(datum)
            )
            tries = map(
                self._try, itertools.takewhile(lambda _: len(self._tried) < last_try, variants)
            )
            outcome = next(
                (each for each in tries if each and each.verdict is RunOutcome.FAILED), None
            )

    def _sift(self) -> None:
        """Keep those failures that are new in kind, and that the code could have avoided."""
        suspected, self._suspected = sorted(self._suspected, key=_size), []
        for outcome in suspected:
            signature = (outcome.verdict, outcome.signature)
            if signature in self._signatures or len(self.failing) >= _ENOUGH_RUNS:
                continue
            if can_be_met(self._bench, outcome.test):
                self._signatures.add(signature)
                self.failing.append(outcome)
            else:
                self.unmeetable.append(outcome)

    def _confirm_endless(self) -> None:
        """A long run counts as endless only if its inputs are too small to account for it."""
        unfinished, self._unfinished = sorted(self._unfinished, key=_size), []
        if not unfinished:
            return
        outcome = run(self._bench, unfinished[0].test, _STEPS_TO_CALL_ENDLESS)
        if outcome.is_endless and self._is_too_small_for_its_run(outcome):
            alike = [each for each in unfinished[1:] if each.is_endless and _is_small(each)]
            for endless in (outcome, *alike):
                self._file(dataclasses.replace(endless, verdict=RunOutcome.FAILED))
        else:
            self._file(outcome)
        self._sift()

    def _is_too_small_for_its_run(self, outcome: MethodRun) -> bool:
        if _is_small(outcome):
            return all(each.steps < _STEPS_PER_RUN // 3 for each in self.passing)
        return max(outcome.test.magnitudes) <= _SMALL_MAGNITUDE**2 and not self.passing

    def _sample_precondition(self) -> None:
        constants = self._bench.layout.subject.constants
        largest = max((value for value in constants if value < _LARGEST_CAPACITY), default=0)
        indices = _constant_indices(self._bench.layout.subject.method)
        least = min(max(5, *(index + 1 for index in indices), 0), _LARGEST_CAPACITY)
        for capacity in sorted({least, max(least, largest + 1)}):
            with self._step() as budget:
                self.is_precondition_unmet = False
                if self._sample_scope(Scope(capacity, None, capacity), budget):
                    return
                self.is_precondition_unmet = not self._admissible

    def _sample_scope(self, scope: Scope, budget: Budget) -> bool:
        """MethodRun admissible inputs that lie near random ones. False if there is none."""
        unknown = UnknownInputs(self._bench.layout, scope)
        trial = self._trial(unknown, scope, budget)[0]
        is_admitted = trial.admits()
        priorities = [trial.could_succeed(), *unknown.smallness()]
        signatures: set[int] = set()
        for attempt in range(_ENOUGH_RUNS):
            likeness = unknown.likeness(self._random.draw(2 + attempt))
            wishes = self._random.random.sample(likeness, min(len(likeness), 8))
            solution = self._bench.solver.solve(is_admitted, budget, [*priorities, *wishes])
            if solution is None:
                return False
            is_admitted = terms.all_of([is_admitted, *filter(solution.value_of, priorities)])
            priorities = []
            if outcome := self._try(unknown.solved(solution)):
                signatures.add(outcome.signature)
            if attempt >= 2 and len(signatures) <= 1:
                break
        return True

    def _trial(
        self, unknown: UnknownInputs, scope: Scope, budget: Budget
    ) -> tuple[Trial, Executor]:
        observed = dict(min(self.passing, key=_size).longest) if self.passing else {}
        executor = Executor(Limits(STEPS_PER_MODEL, scope.unrolling, observed), budget)
        return Trial(self._bench.layout, executor, TestCase(unknown.inputs)), executor

    def _search(self, scope: Scope) -> None:
        needed = min((each.test.longest_array for each in self._admissible), default=0)
        scope = dataclasses.replace(scope, capacity=max(scope.capacity, needed))
        with self._step() as budget:
            unknown = UnknownInputs(self._bench.layout, scope)
            trial, executor = self._trial(unknown, scope, budget)
            is_admitted = trial.admits()
            trial.run()
            is_cut = terms.any_of(executor.cuts)
            fails = terms.any_of(fault.condition for fault in executor.faults)
            failure = terms.all_of(
                [is_admitted, fails, terms.negation(is_cut), *executor.assumptions]
            )
            if self._run_solutions(unknown, failure, budget) and not self.failing:
                is_avoidable = self._trial(unknown, scope, budget)[0].could_succeed()
                self._run_solutions(unknown, terms.both(failure, is_avoidable), budget)
            self.scopes_cleared.append(scope)
            if not self.failing and scope.magnitude is not None:
                self._run_solutions(unknown, terms.both(is_admitted, is_cut), budget)
        if not self.failing:
            self._confirm_endless()

    def _run_solutions(self, unknown: UnknownInputs, condition: Value, budget: Budget) -> bool:
        """MethodRun a few inputs that satisfy a condition. False if there is none."""
        solver = self._bench.solver
        for count in range(3):
            solution = solver.solve(condition, budget)
            if solution is None:
                return count > 0
            with self._step() as extra:
                wishes = list(unknown.smallness())
                solution = solver.solve(condition, extra, wishes) or solution
            inputs = unknown.solved(solution)
            self._shrink(self._try(inputs))
            self._sift()
            condition = terms.both(
                condition, terms.negation(terms.all_of(unknown.likeness(inputs)))
            )
        return True


def _size(outcome: MethodRun) -> int:
    return outcome.test.size


def _is_small(outcome: MethodRun) -> bool:
    return all(magnitude <= _SMALL_MAGNITUDE for magnitude in outcome.test.magnitudes)


def _constant_indices(method: ir.Method) -> Iterator[int]:
    for node in ir.descendants(*method.cases):
        if isinstance(node, ir.Element) and isinstance(node.index, ir.Constant):
            yield node.index.value


def _varied(failing: list[MethodRun]) -> list[MethodRun]:
    """The smallest run, then those that take other statements, then the largest small ones."""
    by_size = sorted(failing, key=_size)
    cheap = by_size[:1] + [
        each
        for each in by_size[1:]
        if each.is_endless or each.steps_in_code <= _STEPS_OF_A_CHEAP_TEST
    ]
    by_coverage: dict[frozenset[ir.Site], MethodRun] = {}
    for outcome in cheap:
        by_coverage.setdefault(outcome.sites, outcome)
    spare = list(filter(_is_small, reversed(cheap))) or cheap
    return list(dict.fromkeys([*by_coverage.values(), *spare]))[:_MOST_FAILING_TESTS]
