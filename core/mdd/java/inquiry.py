"""The diagnosis of one method: failing tests first, then the statements to blame."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable

from mdd.java import program as ir
from mdd.java.models.default import DefaultModel
from mdd.java.models.paper import PaperModel
from mdd.java.models.witness import Witness
from mdd.java.ranking import explains_anything, ranked
from mdd.java.refusals import Refusal
from mdd.java.report import (
    Failure,
    MethodReport,
    Model,
    ModelTable,
    Outcome,
    Request,
    Suspect,
)
from mdd.java.testing.inputs import literal, plain
from mdd.java.testing.runs import Bench, MethodRun, RunOutcome, can_be_met, run
from mdd.java.testing.search import TestSearch
from mdd.java.testing.trial import TestCase
from mdd.maxcsp.budget import OutOfTime
from mdd.maxcsp.diagnoses import DiagnosisSearch, Problem

TOO_DEEP = "it is nested too deeply"
_STEPS_OF_A_GIVEN_TEST = 300_000
_LARGEST_LEAST_SIZE = 4
_OTHER_RUNS_FOR_RANKING = 24
_NOTHING_EXPECTED = (
    "It has no postcondition, so no result was checked. Say what it should give with `ensures`, "
    "or with a test such as 'n=3 -> result=6'."
)


class _Conclusion(Exception):
    """Ends an inquiry that has nothing to diagnose."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


class Inquiry:
    def __init__(self, bench: Bench, request: Request, progress: Callable[[str], None]) -> None:
        self._bench = bench
        self._request = request
        self._method = bench.layout.subject.method
        self._on_progress = progress
        self._failing: list[MethodRun] = []
        self._others: list[MethodRun] = []
        self._notes = list(bench.layout.subject.notes)
        self._diagnoses: tuple[tuple[Suspect, ...], ...] = ()
        self._tables: tuple[ModelTable, ...] = ()

    def report(self, tests: list[TestCase]) -> MethodReport:
        span = self._method.span
        try:
            if tests:
                self._run_given(tests)
            else:
                self._find_tests()
            self._explain()
            count = len(self._diagnoses)
            outcome, message = Outcome.DIAGNOSED, f"{count} diagnos{'i' if count == 1 else 'e'}s"
        except _Conclusion as conclusion:
            outcome, message = conclusion.outcome, str(conclusion)
        except OutOfTime:
            outcome, message = Outcome.TIMED_OUT, f"timed out after {self._request.seconds:g} s"
        except Refusal as refusal:
            outcome, message, span = Outcome.UNSUPPORTED, refusal.message, refusal.span
        except RecursionError:
            outcome, message = Outcome.UNSUPPORTED, TOO_DEEP
        failures = tuple(map(self._failure, self._failing))
        return MethodReport(
            self._method.name,
            span,
            outcome,
            message,
            failures,
            self._diagnoses,
            tuple(self._notes),
            self._tables,
        )

    def _progress(self, message: str) -> None:
        self._on_progress(f"{self._method.name}: {message}")

    def _run_given(self, tests: list[TestCase]) -> None:
        self._progress("running the tests")
        runs = [self._run_to_its_end(test) for test in tests]
        self._failing = [each for each in runs if each.verdict is RunOutcome.FAILED]
        self._others = [each for each in runs if each.verdict is RunOutcome.PASSED]
        inadmissible = [
            f"the test {self._text(each.test)} breaks the precondition"
            for each in runs
            if each.verdict is RunOutcome.INADMISSIBLE
        ]
        if inadmissible and not self._failing:
            raise _Conclusion(Outcome.PRECONDITION_NOT_MET, "; ".join(inadmissible))
        self._notes += [f"Left out: {sentence}." for sentence in inadmissible]
        if not self._failing:
            count = "the test" if len(tests) == 1 else f"all {len(tests)} tests"
            raise _Conclusion(Outcome.PASSED, f"passes {count}")
        for outcome in self._failing:
            if not can_be_met(self._bench, outcome.test):
                raise self._unmeetable(outcome)
        if self._method.has_postcondition:
            search = TestSearch(self._bench)
            search.sample()
            self._others += _spread(search.passing)

    def _run_to_its_end(self, test: TestCase) -> MethodRun:
        outcome = run(self._bench, test, _STEPS_OF_A_GIVEN_TEST)
        if outcome.verdict is not RunOutcome.UNFINISHED:
            return outcome
        sizes = [test.longest_array, *test.scalar_magnitudes]
        if outcome.is_endless and max(sizes) ** 2 < outcome.steps:
            return dataclasses.replace(outcome, verdict=RunOutcome.FAILED)
        raise _Conclusion(Outcome.TIMED_OUT, f"the test {self._text(test)} takes too long to run")

    def _find_tests(self) -> None:
        self._progress("looking for failing inputs")
        search = TestSearch(self._bench)
        self._failing = search.find_failures()
        spare = [each for each in search.failing if each not in self._failing]
        self._others = [*spare, *_spread(search.passing)]
        if self._failing:
            return
        if search.unmeetable:
            raise self._unmeetable(search.unmeetable[0])
        if search.is_precondition_unmet:
            raise _Conclusion(Outcome.PRECONDITION_NOT_MET, "no input meets the precondition")
        if not search.passing:
            raise _Conclusion(Outcome.TIMED_OUT, "found no admissible input whose run ends in time")
        if not self._method.has_postcondition:
            self._notes.append(_NOTHING_EXPECTED)
        count = len(search.passing)
        message = f"no failure found in {count} run{'s' * (count != 1)}"
        raise _Conclusion(
            Outcome.PASSED,
            message + ", nor by the solver within its bounds" * bool(search.scopes_cleared),
        )

    def _unmeetable(self, outcome: MethodRun) -> _Conclusion:
        self._failing = [outcome]
        what = "both the contract and the test" if outcome.test.expected else "the contract"
        message = f"no outputs can meet {what} for {self._text(outcome.test)}"
        return _Conclusion(Outcome.CONTRACT_CANNOT_BE_MET, message)

    def _problem(self) -> Problem[ir.Site, Witness]:
        if self._request.model is Model.PAPER or self._request.wants_tables:
            paper = PaperModel(self._bench, self._failing)
            self._tables = paper.tables() if self._request.wants_tables else ()
            if self._request.model is Model.PAPER:
                return paper
        model = DefaultModel(self._bench, self._failing, self._others, self._announce)
        self._notes += model.notes
        return model

    def _announce(self, candidate: frozenset[ir.Site]) -> None:
        self._progress(f"trying {_lines(candidate)}" if candidate else "building the model")

    def _explain(self) -> None:
        search = DiagnosisSearch(self._problem(), self._bench.budget, self._bench.effort)
        try:
            self._search(search)
        finally:
            passing = [each for each in self._others if each.verdict is RunOutcome.PASSED]
            found = [diagnosis for diagnosis in search.diagnoses if diagnosis.witness.changes]
            self._diagnoses = ranked(found, self._failing, passing)
        if search.undecided and not self._diagnoses:
            raise _Conclusion(Outcome.TIMED_OUT, "the solver gave up before it found a diagnosis")
        if search.undecided:
            places = "; ".join(dict.fromkeys(map(_lines, search.undecided)))
            self._notes.append(f"The solver gave up on {places}. A longer time-out may add these.")
        if search.diagnoses and not self._diagnoses:
            message = "the fault lies in a call, which this model takes to keep its contract"
            raise _Conclusion(Outcome.UNEXPLAINED, message)
        if not self._diagnoses:
            size = self._request.max_size or _LARGEST_LEAST_SIZE
            message = f"no change to {size} or fewer statements removes the failure"
            raise _Conclusion(Outcome.UNEXPLAINED, message)

    def _search(self, search: DiagnosisSearch[ir.Site, Witness]) -> None:
        if self._request.max_size is not None:
            search.find_up_to(self._request.max_size)
            return
        search.find_smallest(_LARGEST_LEAST_SIZE)
        found = search.diagnoses
        if found and all(explains_anything(each) and not each.witness.is_general for each in found):
            search.find_up_to(len(found[0].components) + 1)

    def _text(self, test: TestCase) -> str:
        inputs = [each for each in self._bench.layout.inputs if each.path in test.inputs]
        values = [f"{each.path}={literal(test.inputs[each.path], each.type)}" for each in inputs]
        return ", ".join(values) or "without inputs"

    def _failure(self, outcome: MethodRun) -> Failure:
        fault = outcome.fault
        assert fault is not None
        is_in_file = fault.span.source is self._method.span.source
        description = f"{fault.message} " + (
            f"at line {fault.span.line}" if is_in_file else f"`{fault.span.text}`"
        )
        if outputs := ", ".join(f"{name}={value}" for name, value in outcome.outputs.items()):
            description = f"gives {outputs}, which {description}"
        types = {each.path: each.type for each in self._bench.layout.inputs}
        inputs = {path: plain(datum, types[path]) for path, datum in outcome.test.inputs.items()}
        return Failure(inputs, self._text(outcome.test), description)


def _spread(runs: list[MethodRun]) -> list[MethodRun]:
    """An even sample, since the runs come from small to large."""
    return runs[:: len(runs) // _OTHER_RUNS_FOR_RANKING + 1]


def _lines(sites: frozenset[ir.Site]) -> str:
    lines = sorted({site.span.line for site in sites})
    return f"line{'s' * (len(lines) > 1)} {' and '.join(map(str, lines))}"
