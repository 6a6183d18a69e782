"""Diagnoses the failures of JUnit tests: together if one statement explains them, or else apart."""

from __future__ import annotations

import dataclasses
import functools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from mdd.java import program as ir
from mdd.java.front.declarations import Declarations
from mdd.java.inquiry import Inquiry
from mdd.java.ranking import sites_in
from mdd.java.refusals import Refusal
from mdd.java.report import BadRequest, MethodReport, Outcome, Request
from mdd.java.testing.attempt import RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.inputs import TestCase
from mdd.java.testing.junit import Suite, methods_under_test, read_suite
from mdd.java.testing.runs import MethodRun
from mdd.java.verdicts import Verdicts, judge_given, run_all
from mdd.maxcsp.budget import OutOfTime

_MOST_SEPARATE_REPORTS = 6


class SuiteDiagnosis:
    def __init__(
        self, bench: Bench, request: Request, progress: Callable[[str], None], main: Declarations
    ) -> None:
        self._bench = bench
        self._request = request
        self._progress = progress
        self._main = main
        self._suite = Suite()
        self._passing: list[MethodRun] = []

    def reports(self, files: Sequence[Declarations]) -> Iterator[MethodReport]:
        for file in files:
            read_suite(self._bench, file, self._suite)
        suite, heading = (
            self._suite,
            files[0].all_classes[0].node.all("name")[:1] if files[0].all_classes else [],
        )
        if not heading or not (suite.tests or suite.passed_over):
            raise BadRequest(f"{files[0].source.path} has no JUnit test")
        name, span = self._request.method or heading[0].text, heading[0].span
        wanted = self._wanted()
        self._progress(f"{name}: running the tests")
        try:
            runs = run_all(self._bench, suite.tests, self._pass_over, wanted)
        except OutOfTime:
            yield MethodReport(
                name, span, Outcome.TIMED_OUT, f"timed out after {self._request.seconds:g} s"
            )
            return
        runs = [each for each in runs if each.verdict is not RunOutcome.INADMISSIBLE]
        chosen = [each for each in runs if each.test in wanted]
        if not chosen:
            reasons = suite.passed_over
            refusal = reasons.get(name) or next(
                iter(reasons.values()), Refusal(span, "no test could be run")
            )
            yield MethodReport(
                name, refusal.span, Outcome.UNSUPPORTED, refusal.message, notes=tuple(self._notes())
            )
            return
        self._passing = [each for each in runs if each.verdict is RunOutcome.PASSED]
        troubled = [each for each in chosen if each.verdict is not RunOutcome.PASSED]
        if not troubled:
            span = chosen[0].test.span if self._request.method and chosen[0].test.span else span
            inquiry = Inquiry(self._bench, self._request, self._progress, name, span)
            yield inquiry.report(functools.partial(self._judge, chosen))
            return
        yield from self._explain(
            troubled, [each for each in runs if each.verdict is RunOutcome.FAILED]
        )

    def _wanted(self) -> set[TestCase]:
        request, methods = self._request, self._suite.methods
        if request.method is None:
            return set(methods)
        own = request.method.rpartition(".")[2]
        named = {
            test
            for test, each in methods.items()
            if each.name == own and request.line in (None, each.span.line)
        }
        calling = {
            test
            for test in methods
            if any(each.name == own for each in test.layout.subject.methods)
        }
        if not (named or calling or own in self._suite.passed_over):
            raise BadRequest(f"no test is named `{request.method}`, or calls a method of that name")
        return named or (set() if own in self._suite.passed_over else calling)

    def _pass_over(self, test: TestCase, refusal: Refusal) -> None:
        self._suite.passed_over[test.text] = refusal

    def _notes(self) -> Iterator[str]:
        names: dict[str, list[str]] = {}
        for name, refusal in self._suite.passed_over.items():
            names.setdefault(refusal.with_place, []).append(f"`{name}`")
        return (f"Passed over {', '.join(tests)}. {reason}." for reason, tests in names.items())

    def _judge(self, runs: Sequence[MethodRun], verdicts: Verdicts) -> None:
        verdicts.notes += self._notes()
        judge_given(self._bench, runs, verdicts)

    def _explain(
        self, troubled: list[MethodRun], all_failing: list[MethodRun]
    ) -> Iterator[MethodReport]:
        """All are tried together first: the more that a statement explains, the likelier it is."""
        together = list(dict.fromkeys([*troubled, *all_failing]))
        report = self._report(together)
        is_one_statement = bool(report.diagnoses) and len(report.diagnoses[0]) == 1
        if is_one_statement or len(together) == 1 or report.outcome is Outcome.UNSUPPORTED:
            yield report
            return
        groups: dict[ir.Method | None, list[MethodRun]] = {}
        for each in troubled:
            groups.setdefault(self._tested([each]), []).append(each)
        apart = []
        for group in list(groups.values())[:_MOST_SEPARATE_REPORTS]:
            found = report if len(group) == len(together) else self._report(group)
            smallest = min(
                group,
                key=lambda each: (
                    each.verdict is not RunOutcome.FAILED,
                    each.has_no_end,
                    each.steps,
                ),
            )
            if (
                not found.diagnoses
                and len(group) > 1
                and (alone := self._report([smallest])).diagnoses
            ):
                note = f"No one statement explains all {len(group)} failures. This is about one."
                found = dataclasses.replace(alone, notes=(note, *alone.notes))
            apart.append(found)
        yield from apart

    def _report(self, runs: list[MethodRun]) -> MethodReport:
        bench, tested = self._bench, self._tested(runs) or self._suite.methods[runs[0].test]
        bench.budget = bench.budget.renewed(self._request.seconds)
        inquiry = Inquiry(bench, self._request, self._progress, tested.name, tested.span)
        return inquiry.report(functools.partial(self._judge, [*runs, *self._passing]))

    def _tested(self, runs: Sequence[MethodRun]) -> ir.Method | None:
        """The method that the tests are most plainly about."""
        calls = [
            method
            for each in runs
            for method in dict.fromkeys(
                methods_under_test(self._bench, self._suite.methods[each.test])
            )
        ]
        counts = Counter(calls)
        wanted = (self._request.method or "").rpartition(".")[2]
        return max(
            counts,
            key=lambda each: (
                each.name == wanted,
                each.span.source is self._main.source,
                not each.is_constructor,
                counts[each],
                len(sites_in([each])),
            ),
            default=None,
        )
