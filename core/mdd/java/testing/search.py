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
from enum import Enum, auto

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.faults import FaultKind
from mdd.java.symbolic.executor import Executor
from mdd.java.symbolic.limits import STEPS_PER_MODEL, Limits, TooLong
from mdd.java.terms import Value
from mdd.java.testing.attempt import RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.data import Inputs
from mdd.java.testing.inputs import Layout, TestCase
from mdd.java.testing.runs import MethodRun, longest_repetitions, proved_endless, run, run_further
from mdd.java.testing.shapes import LONGEST_RANDOM_ARRAY, RandomInputs, simpler
from mdd.java.testing.trial import Trial, can_be_met
from mdd.java.testing.unknowns import Scope, UnknownInputs
from mdd.java.types import RANGES
from mdd.maxcsp.budget import Budget, OutOfTime

_RANDOM_DRAWS = 300
_WIDE_DRAWS = 400
_FURTHER_RUNS = 100
_FUTILE_DRAWS = 50
_MOST_CHECKS = {RunOutcome.PASSED: 200, RunOutcome.FAILED: 200, RunOutcome.UNFINISHED: 60}
_MOST_UNPROVED_CHECKS = 5
_RANDOM_STEPS = 150_000
_STEPS_PER_RUN = 5_000
_STEPS_OF_A_LONG_RUN = 3_000_000
_LONG_RUNS = 3
_ENOUGH_RUNS = 12
_RUNS_TO_SHRINK = 200
_MOST_FAILING_TESTS = 5
_STEPS_OF_A_CHEAP_TEST = 200
_LARGEST_CAPACITY = 300
_SMALL_MAGNITUDE = 12
_SCOPES = (Scope(3, 7, 8), Scope(4, 127, 6), Scope(3, None, 4), Scope(6, 31, 33))
_SHARE_OF_TIME_PER_STEP = 0.3
"""Only a guard: z3 does not count all its work, and the other steps must have their turn."""


class SolverAnswer(Enum):
    NO_FAILURE = auto()
    GAVE_UP = auto()
    TOO_LARGE = auto()
    """The model could not even be built."""


class TestSearch:
    def __init__(self, bench: Bench, layout: Layout) -> None:
        self._bench = bench
        self._layout = layout
        self._random = RandomInputs(layout)
        self._tried: set[str] = set()
        self._signatures: set[object] = set()
        self._admissible: list[MethodRun] = []
        self._unproved: list[MethodRun] = []
        self._suspected: list[MethodRun] = []
        self._long_runs_left = _LONG_RUNS
        self.passing: list[MethodRun] = []
        self.failing: list[MethodRun] = []
        """Failing runs for which some outputs would have met the contract."""
        self.unmeetable: list[MethodRun] = []
        self.unfinished: list[MethodRun] = []
        self.is_precondition_unmet = False
        """Set once the solver has shown that no input within the largest scope is admissible."""
        self.answers: dict[Scope, SolverAnswer] = {}

    def sample(self, is_wide: bool = False) -> None:
        """Run random inputs."""
        steps, draws = 0, _WIDE_DRAWS if is_wide else _RANDOM_DRAWS
        for draw in range(draws):
            magnitude = 4 + draw % 37 if is_wide else 1 + draw * 10 // draws + draw % 3
            outcome = self._try(self._random.draw(magnitude, is_wide))
            steps += outcome.steps if outcome else 0
            is_enough = min(len(self._suspected), len(self.passing)) >= 2 * _ENOUGH_RUNS
            if is_enough or steps > _RANDOM_STEPS * (1 + 2 * is_wide):
                break

    def find_failures(self) -> list[MethodRun]:
        """A few failing runs that differ from each other, the smallest first."""
        can_solve = self._layout.model_refusal is None and bool(self._layout.inputs)
        self.sample()
        self._sift()
        if len(self._admissible) < _ENOUGH_RUNS and can_solve:
            self._sample_precondition()
            self._sift()
        if not self.failing:
            self._settle_unfinished()
        for scope in _SCOPES if can_solve and not self.is_precondition_unmet else ():
            if not self.failing:
                self._search(scope)
        if not self.failing and not self.is_precondition_unmet:
            self.sample(is_wide=True)
            for outcome in sorted(self._suspected, key=_size)[:2]:
                self._shrink(outcome)
            self._sift()
        return _varied(self.failing)

    def checks_of_a_fix(self, runs: list[MethodRun]) -> list[MethodRun]:
        """Other runs than these failing ones. Many that fail alike are kept, since an edit that
        mends one may not mend the next. A failure that needs large inputs is checked on more."""
        neighbours = self._neighbours(runs)
        steps, before = 0, len(self._admissible)
        self._random.draws_longer = True
        is_wide = not any(map(_is_small, runs))
        for draw in range(_RANDOM_DRAWS * 2):
            outcome = self._try(self._random.draw(LONGEST_RANDOM_ARRAY + draw % 8, is_wide))
            steps += min(outcome.steps, _STEPS_PER_RUN // 10) if outcome else 0
            admitted = len(self._admissible) - before
            is_futile = draw > _FUTILE_DRAWS * (1 + admitted)
            if steps > _RANDOM_STEPS // 5 or admitted >= _FURTHER_RUNS or is_futile:
                break
        others = [*self.failing, *neighbours]
        for verdict, most in _MOST_CHECKS.items():
            alike = [each for each in self._admissible if each.verdict is verdict]
            others += alike[:: len(alike) // most + 1]
        used = {each.test.text for each in runs}
        others = [each for each in dict.fromkeys(others) if each.test.text not in used]
        ended = [each for each in others if each.verdict in (RunOutcome.PASSED, RunOutcome.FAILED)]
        return [*ended, *self._proved([e for e in others if e.verdict is RunOutcome.UNFINISHED])]

    def _proved(self, unfinished: list[MethodRun]) -> Iterator[MethodRun]:
        """A run that never ends is cheap to prove, and one that is only long is dear to check."""
        unproved = 0
        for each in unfinished:
            if unproved < _MOST_UNPROVED_CHECKS:
                yield (outcome := proved_endless(self._bench, each))
                unproved += outcome is each

    def _neighbours(self, runs: list[MethodRun]) -> list[MethodRun]:
        """Runs whose inputs differ from these by one. They catch an edit that moves a fault."""
        tries = (
            self._try(each.test.inputs | {path: datum + step})
            for each in runs[:2]
            for path, datum in each.test.inputs.items()
            if isinstance(datum, int) and not isinstance(datum, bool)
            for step in (-1, 1)
            if datum + step in RANGES.get(each.test.types[path], ())
        )
        return list(filter(None, tries))

    @contextmanager
    def _step(self, scope: Scope | None = None) -> Iterator[Budget]:
        """A step that may give up, so long as the whole search has time."""
        try:
            yield self._bench.budget.portion(_SHARE_OF_TIME_PER_STEP, 2 * self._bench.effort)
        except (OutOfTime, TooLong) as error:
            self._bench.budget.check()
            if scope is not None:
                is_too_large = isinstance(error, TooLong)
                self.answers.setdefault(
                    scope, SolverAnswer.TOO_LARGE if is_too_large else SolverAnswer.GAVE_UP
                )

    def _try(self, inputs: Inputs) -> MethodRun | None:
        """Run inputs, unless they have been tried."""
        test = TestCase(self._layout, inputs)
        if (key := test.text) in self._tried:
            return None
        self._tried.add(key)
        return self._file(run(self._bench, test, _STEPS_PER_RUN))

    def _file(self, outcome: MethodRun) -> MethodRun:
        if outcome.verdict is not RunOutcome.INADMISSIBLE:
            self._admissible.append(outcome)
        match outcome.verdict:
            case RunOutcome.PASSED:
                self.passing.append(outcome)
            case RunOutcome.FAILED:
                self._suspected.append(outcome)
            case RunOutcome.UNFINISHED:
                self._unproved.append(outcome)
        return outcome

    def _shrink(self, outcome: MethodRun | None) -> None:
        """Run simpler inputs for as long as they fail too."""
        last_try = len(self._tried) + _RUNS_TO_SHRINK
        while outcome and outcome.verdict is RunOutcome.FAILED:
            inputs = outcome.test.inputs
            fixed = {each.path for each in self._layout.inputs if each.fixed_length}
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
            is_full = len(self.failing) >= _ENOUGH_RUNS or len(self.unmeetable) >= 2 * _ENOUGH_RUNS
            if outcome.signature in self._signatures or is_full:
                continue
            if can_be_met(self._bench, outcome.test):
                self._signatures.add(outcome.signature)
                self.failing.append(outcome)
            else:
                self.unmeetable.append(outcome)

    def _settle_unfinished(self) -> None:
        """Look for proof that the smallest unfinished runs never end, and else let a few go on."""
        unproved, self._unproved = sorted(self._unproved, key=_size), []
        tried = [proved_endless(self._bench, each) for each in unproved[:_MOST_FAILING_TESTS]]
        self._suspected += [each for each in tried if each.verdict is RunOutcome.FAILED]
        while tried and self._long_runs_left and not self._suspected and not self.unfinished:
            self._long_runs_left -= 1
            outcome = run_further(
                self._bench, tried.pop(0), self._bench.scaled(_STEPS_OF_A_LONG_RUN)
            )
            is_too_deep = outcome.fault is not None and outcome.fault.kind is FaultKind.TOO_DEEP
            if outcome.verdict is RunOutcome.UNFINISHED or (is_too_deep and not _is_small(outcome)):
                self.unfinished += [outcome, *tried]
            else:
                self._file(outcome)
        self._sift()

    def _sample_precondition(self) -> None:
        constants = self._layout.subject.constants
        largest = max((value for value in constants if value < _LARGEST_CAPACITY), default=0)
        indices = _constant_indices(self._layout.subject.method)
        least = min(max(5, *(index + 1 for index in indices), 0), _LARGEST_CAPACITY)
        for capacity in sorted({least, max(least, largest + 1)}):
            with self._step() as budget:
                self.is_precondition_unmet = False
                if self._sample_scope(Scope(capacity, None, capacity), budget):
                    return
                self.is_precondition_unmet = not self._admissible

    def _sample_scope(self, scope: Scope, budget: Budget) -> bool:
        """Run admissible inputs that lie near random ones. False if there is none."""
        unknown = UnknownInputs(self._layout, scope)
        trial = self._trial(unknown, scope, budget)[0]
        is_admitted = trial.admits()
        solver = self._bench.solver
        if (first := solver.solve(is_admitted, budget)) is None:
            return False
        is_other = terms.negation(terms.all_of(unknown.likeness(only := unknown.solved(first))))
        if solver.solve(terms.both(is_admitted, is_other), budget) is None:
            self._try(only)
            return True
        priorities = [trial.could_succeed(), *unknown.smallness()]
        signatures: set[object] = set()
        for attempt in range(_ENOUGH_RUNS):
            likeness = unknown.likeness(self._random.draw(2 + attempt))
            wishes = self._random.random.sample(likeness, min(len(likeness), 8))
            solution = solver.solve(is_admitted, budget, [*priorities, *wishes])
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
        smallest = min(self.passing, key=_size, default=None)
        if smallest and smallest.steps > STEPS_PER_MODEL:
            raise TooLong(self._layout.subject.method.span, "runs too long")
        observed = longest_repetitions(self._bench, smallest) if smallest else {}
        executor = Executor(Limits(STEPS_PER_MODEL, scope.unrolling, observed), budget)
        return Trial(executor, TestCase(self._layout, unknown.inputs)), executor

    def _search(self, scope: Scope) -> None:
        needed = min((each.test.longest_array for each in self._admissible), default=0)
        scope = dataclasses.replace(scope, capacity=max(scope.capacity, needed))
        with self._step(scope) as budget:
            unknown = UnknownInputs(self._layout, scope)
            trial, executor = self._trial(unknown, scope, budget)
            is_admitted = trial.admits()
            trial.run()
            is_cut = terms.any_of(executor.cuts)
            fails = terms.any_of(fault.condition for fault in executor.faults)
            failure = terms.all_of(
                [is_admitted, fails, terms.negation(is_cut), *executor.assumptions]
            )
            if not self._run_solutions(unknown, failure, budget):
                self.answers[scope] = SolverAnswer.NO_FAILURE
            elif not self.failing:
                is_avoidable = self._trial(unknown, scope, budget)[0].could_succeed()
                self._run_solutions(unknown, terms.both(failure, is_avoidable), budget)
            if not self.failing and scope.magnitude is not None:
                self._run_solutions(unknown, terms.both(is_admitted, is_cut), budget)
        if not self.failing:
            self._settle_unfinished()

    def _run_solutions(self, unknown: UnknownInputs, condition: Value, budget: Budget) -> bool:
        """Run a few inputs that satisfy a condition. False if there is none."""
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
    return all(magnitude <= _SMALL_MAGNITUDE**2 for magnitude in outcome.test.magnitudes)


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
        if each.has_no_end or each.steps_in_code <= _STEPS_OF_A_CHEAP_TEST
    ]
    by_coverage: dict[frozenset[ir.Site], MethodRun] = {}
    for outcome in cheap:
        by_coverage.setdefault(outcome.sites, outcome)
    spare = [
        each for each in reversed(cheap) if max(each.test.magnitudes, default=0) <= _SMALL_MAGNITUDE
    ]
    return list(dict.fromkeys([*by_coverage.values(), *(spare or cheap)]))[:_MOST_FAILING_TESTS]
