"""The diagnosis of one method: failing tests first, then the statements to blame."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.experiments.edit_search import EditSearch
from mdd.java.experiments.laboratory import Laboratory
from mdd.java.experiments.value_search import ValueSearch
from mdd.java.ranking import SiteDiagnosis, explains_anything, ochiai, ranked, sites_in
from mdd.java.refusals import Refusal
from mdd.java.report import Failure, MethodReport, Model, ModelTable, Outcome, Request
from mdd.java.running.code import TOO_DEEP
from mdd.java.testing.attempt import RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.data import plain
from mdd.java.testing.runs import MethodRun
from mdd.java.verdicts import Conclusion, Verdicts
from mdd.java.witness import Witness
from mdd.maxcsp.budget import OutOfTime
from mdd.maxcsp.diagnoses import Diagnosis, DiagnosisSearch, Problem

if TYPE_CHECKING:
    from mdd.java.models.default import DefaultModel

_LARGEST_LEAST_SIZE = 4
_MOST_MODELLED_TESTS = 5
_FEW_STEPS = 200
_SECONDS_TO_FINISH = 2
"""After a time-out, to describe the edits that were found."""
_STEPS_OF_A_MODELLED_RUN = 1000
_WORK_FOR_VALUES = 3_000_000
_WORK_FOR_VALUES_BESIDE_A_FIX = 500_000
_SOLVER_EFFORTS = 80
_SOLVER_EFFORTS_BESIDE_A_DIAGNOSIS = 16
_SOLVER_EFFORTS_BESIDE_A_FIX = 4
"""All that the solver may do, in multiples of what it may at first spend on one candidate."""
_TOO_LONG_TO_MODEL = (
    "The run is too long for the solver, so there may be more suspects. A smaller test may show "
    "them."
)


class Inquiry:
    """`name` and `span` are those of the method that the report is about."""

    def __init__(
        self, bench: Bench, request: Request, progress: Callable[[str], None], name: str, span: Span
    ) -> None:
        self._bench = bench
        self._request = request
        self._on_progress = progress
        self._name = name
        self._span = span
        self._verdicts = Verdicts()
        self._found: list[SiteDiagnosis] = []
        self._tables: tuple[ModelTable, ...] = ()

    def report(self, judge: Callable[[Verdicts], None]) -> MethodReport:
        """`judge` fills in the verdicts, or raises `Conclusion`."""
        span, verdicts = self._span, self._verdicts
        try:
            judge(verdicts)
            verdicts.failing.sort(
                key=lambda each: (each.has_no_end, max(each.steps_in_code, _FEW_STEPS))
            )
            self._explain()
            outcome, message = Outcome.DIAGNOSED, ""
        except Conclusion as conclusion:
            outcome, message = conclusion.outcome, str(conclusion)
        except OutOfTime:
            outcome, message = Outcome.TIMED_OUT, f"timed out after {self._request.seconds:g} s"
        except Refusal as refusal:
            outcome, message, span = Outcome.UNSUPPORTED, refusal.message, refusal.span
        except RecursionError:
            outcome, message = Outcome.UNSUPPORTED, TOO_DEEP
        diagnoses = ranked(self._found, verdicts.failing, verdicts.passing, self._span.source)
        message = message or f"{len(diagnoses)} diagnos{'i' if len(diagnoses) == 1 else 'e'}s"
        failures = tuple(map(self._failure, verdicts.failing))
        return MethodReport(
            self._name,
            span,
            outcome,
            message,
            failures,
            diagnoses,
            tuple(dict.fromkeys(verdicts.notes)),
            self._tables,
        )

    def progress(self, message: str) -> None:
        self._on_progress(f"{self._name}: {message}")

    def _announce(self, candidate: Iterable[ir.Site]) -> None:
        self.progress(f"trying {lines}" if (lines := _lines(candidate)) else "building the model")

    def _explain(self) -> None:
        if self._request.model is Model.PAPER or self._request.wants_tables:
            from mdd.java.models.paper import PaperModel  # It loads z3.

            paper = PaperModel(self._bench, self._verdicts.failing)
            self._tables = paper.tables() if self._request.wants_tables else ()
            if self._request.model is Model.PAPER:
                self._solve(paper)
                return
        trusted = self._trusted_callees()
        laboratory = Laboratory(self._bench, self._verdicts.failing, self._verdicts.others)
        sites = self._reached_by_all(trusted)
        evidence = self._by_edits(laboratory, sites)
        if not any(each.fixes for each in evidence.values()):
            evidence = self._by_edits_for_the_tests(laboratory, sites) or evidence
        if self._verdicts.is_only_long:
            self._conclude_only_long()
        model = self._model(laboratory, trusted)
        has_fix = any(each.fixes for each in evidence.values())
        if (refusal := laboratory.refusal) and not has_fix:
            self._verdicts.notes.append(f"Some edits could not be tried. {refusal.with_place}.")
        if model and model.trusts_recursion:
            self._found = [each for each in self._found if each.witness.fixes]
        else:
            self.progress("trying other values")
            work = _WORK_FOR_VALUES_BESIDE_A_FIX if has_fix else _WORK_FOR_VALUES
            by_values = ValueSearch(laboratory).witnesses(
                [each for each in sites if each not in evidence and not each.gap], work
            )
            evidence |= self._add(by_values)
        if model is not None:
            is_telling = (
                any(not each.returns_bare_variable for each in evidence)
                or self._verdicts.failing[0].test.name
            )
            efforts = (
                _SOLVER_EFFORTS_BESIDE_A_FIX if has_fix else _SOLVER_EFFORTS_BESIDE_A_DIAGNOSIS
            )
            model.evidence = evidence
            model.work_left = self._bench.effort * (
                efforts if is_telling and not self._request.max_size else _SOLVER_EFFORTS
            )
            self._solve(model)
        elif not self._found:
            raise Conclusion(
                Outcome.UNEXPLAINED, "no small change to one statement removes the failure"
            )

    def _add(self, evidence: dict[ir.Site, Witness]) -> dict[ir.Site, Witness]:
        self._found += [Diagnosis(frozenset([site]), witness) for site, witness in evidence.items()]
        return evidence

    def _by_edits(self, laboratory: Laboratory, sites: list[ir.Site]) -> dict[ir.Site, Witness]:
        search = EditSearch(laboratory, lambda site: self._announce([site]))
        try:
            search.search(sites)
        except OutOfTime:
            self._bench.budget = self._bench.budget.renewed(_SECONDS_TO_FINISH)
            self._add(search.witnesses())
            raise
        if search.untried:
            self._verdicts.notes.append(
                f"No edit was tried at {_lines(search.untried)}. A longer time-out may add these."
            )
        return self._add(search.witnesses())

    def _by_edits_for_the_tests(
        self, laboratory: Laboratory, sites: list[ir.Site]
    ) -> dict[ir.Site, Witness]:
        """If the contract fails beyond the user's tests and no edit mends it all, there may be a
        second fault, or a precondition that admits too much."""
        made_up = self._verdicts.made_up
        if not any(each.verdict is RunOutcome.FAILED for each in made_up):
            return {}
        laboratory.others = [each for each in laboratory.others if each not in made_up]
        self._found = []
        evidence = self._by_edits(laboratory, sites)
        if any(each.fixes for each in evidence.values()):
            self._verdicts.notes.append(
                "These fixes pass your tests, but the contract still fails on other inputs. "
                "Diagnose without a test to see some."
            )
        return evidence

    def _conclude_only_long(self) -> None:
        self._found = [each for each in self._found if each.witness.fixes]
        if self._found:
            self._verdicts.notes.append(
                "That proves no fault. But with any one of these edits, every test soon ends and "
                "passes."
            )
        text = self._verdicts.failing[0].test.text
        raise Conclusion(Outcome.TIMED_OUT, f"the test {text} takes too long to run")

    def _trusted_callees(self) -> frozenset[ir.Method]:
        """Those with a postcondition that they kept in every failing run."""
        failing = self._verdicts.failing
        subjects = [each.test.layout.subject for each in failing]
        suspect = {each.method for each in subjects}.union(
            *(each.broken_callees for each in failing)
        )
        methods = (method for subject in subjects for method in subject.methods)
        trusted = frozenset(each for each in methods if each.has_postcondition) - suspect
        if failing[0].test.name:
            return frozenset()  # A test may ask more of a method than its contract does.
        reached = set[ir.Site]().union(*(each.sites for each in failing))
        if names := sorted(f"`{each.name}`" for each in trusted if sites_in([each]) & reached):
            self._verdicts.notes.append(
                f"Taken as correct, for keeping their contracts: {', '.join(names)}."
            )
        return trusted

    def _reached_by_all(self, trusted: frozenset[ir.Method]) -> list[ir.Site]:
        """The sites that could each explain every failure, the most suspect first."""
        failing, passing = self._verdicts.failing, self._verdicts.passing
        sites = frozenset.intersection(*(each.sites for each in failing)) - sites_in(list(trusted))
        return sorted(
            sites,
            key=lambda each: (
                -ochiai(each, failing, passing),
                each.span.source.path,
                each.span.start,
            ),
        )

    def _model(self, laboratory: Laboratory, trusted: frozenset[ir.Method]) -> DefaultModel | None:
        """None if the solver cannot help, or if a fix makes it not worth its time."""
        failing = [each for each in laboratory.failing if not each.breaks_frame]
        if not failing:
            return None
        has_fix = any(each.witness.fixes for each in self._found)
        longest = _STEPS_OF_A_MODELLED_RUN // (5 if has_fix else 1)
        runs = [each for each in failing if each.has_no_end or each.steps_in_code <= longest]
        if any(each.test.model_refusal for each in runs or failing) or (
            has_fix and failing[0].test.name
        ):
            return None
        if not runs:
            self._verdicts.notes += [] if has_fix else [_TOO_LONG_TO_MODEL]
            return None
        from mdd.java.models.default import DefaultModel  # It loads z3.

        return DefaultModel(self._bench, runs[:_MOST_MODELLED_TESTS], trusted, self._announce)

    def _solve(self, problem: Problem[ir.Site, Witness]) -> None:
        search = DiagnosisSearch(problem, self._bench.budget, self._bench.effort)
        try:
            self._search(search)
        finally:
            self._found += [each for each in search.diagnoses if each.witness.changes]
        if search.undecided and not self._found:
            raise Conclusion(Outcome.TIMED_OUT, "the solver gave up before it found a diagnosis")
        if search.undecided:
            places = "; ".join(
                dict.fromkeys(_lines(each) or "this method" for each in search.undecided)
            )
            self._verdicts.notes.append(
                f"The solver gave up on {places}. A longer time-out may add these."
            )
        if search.diagnoses and not self._found and self._request.model is Model.PAPER:
            message = "the fault lies in a call, which this model takes to keep its contract"
            raise Conclusion(Outcome.UNEXPLAINED, message)
        if not self._found:
            size = self._request.max_size or _LARGEST_LEAST_SIZE
            message = f"no change to {size} or fewer statements removes the failure"
            raise Conclusion(Outcome.UNEXPLAINED, message)

    def _search(self, search: DiagnosisSearch[ir.Site, Witness]) -> None:
        if self._request.max_size is not None:
            search.find_up_to(self._request.max_size)
            return
        search.find_smallest(1 if self._found else _LARGEST_LEAST_SIZE)
        found = [*self._found, *search.diagnoses]
        if found and all(explains_anything(each) and not each.witness.fixes for each in found):
            search.find_up_to(len(found[0].components) + 1)

    def _failure(self, outcome: MethodRun) -> Failure:
        fault, test = outcome.fault, outcome.test
        assert fault is not None
        source = fault.span.source
        place = f"at line {fault.span.line}"
        if source.path == "test":
            place = f"`{fault.span.text}`"
        elif source is not self._span.source:
            place = f"at {os.path.basename(source.path)}:{fault.span.line}"
        description = f"{fault.message} {place}"
        if outputs := ", ".join(f"{name}={value}" for name, value in outcome.outputs.items()):
            description = f"gives {outputs}, which {description}"
        elif fault.message.startswith("should have been"):
            description = f"returns, which {description}"
        inputs = {path: plain(test.inputs[path], type) for path, type in test.types.items()}
        return Failure({"test": test.name} if test.name else inputs, test.text, description)


def _lines(sites: Iterable[ir.Site]) -> str:
    lines = sorted({site.span.line for site in sites})
    return f"line{'s' * (len(lines) > 1)} {' and '.join(map(str, lines))}" if lines else ""
