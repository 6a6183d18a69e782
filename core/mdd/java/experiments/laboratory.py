"""Runs tests with one site altered, and keeps count of the work."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mdd.java import program as ir
from mdd.java.refusals import Refusal
from mdd.java.running.machine import DEEPEST_RECURSION
from mdd.java.running.objects import CATCHABLE
from mdd.java.running.writer import Probes
from mdd.java.testing.attempt import UNASSIGNED, Attempt, RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.inputs import is_fixed
from mdd.java.testing.runs import MethodRun

_WORK_TO_START_A_RUN = 100
_WORK_TO_TRANSLATE_A_METHOD = 4000
_LEAST_ALLOWANCE = 600
_ALLOWANCE_OF_A_RUN_WITHOUT_END = 2000
_MOST_ALLOWANCE_FROM_OTHER_TESTS = 10_000
_DEEPEST_RECURSION = 3000


class Laboratory:
    """Work is counted in steps of a run."""

    def __init__(
        self, bench: Bench, failing: Sequence[MethodRun], others: Sequence[MethodRun]
    ) -> None:
        self.bench = bench
        self.machine = bench.machine
        self.failing = list(failing)
        self.others = sorted(others, key=lambda each: each.steps)
        self.work = 0
        self.refusal: Refusal | None = None
        """The first thing that an altered run reached, and that is not understood."""
        passing = sorted(each.steps for each in others if each.verdict is RunOutcome.PASSED)
        self._usual = (
            min(2 * passing[len(passing) // 2], _MOST_ALLOWANCE_FROM_OTHER_TESTS) if passing else 0
        )

    def allowance(self, outcome: MethodRun) -> int:
        """The steps that a test should need at most, once it is put right."""
        own = _ALLOWANCE_OF_A_RUN_WITHOUT_END if outcome.has_no_end else 3 * outcome.steps
        return max(own + _LEAST_ALLOWANCE, self._usual)

    def is_beyond_the_runs(self, edited: ir.Expression) -> bool:
        """Whether an edit could pass every run and still break the contract: it uses a field that
        no run has varied, or compares with a new number that no input came near."""
        subject = self.failing[0].test.layout.subject
        for node in ir.descendants(edited) if subject.method.cases or subject.purity else ():
            match node:
                case ir.FieldAccess(field=field) if field not in subject.fields:
                    if not (field.owner.is_library or is_fixed(subject.linker.described(field))):
                        return True
                case ir.Comparison(right=ir.Constant(value=value)):
                    if abs(value) > self._reach:
                        return True
        return False

    @functools.cached_property
    def _reach(self) -> int:
        """Twice the largest number in the inputs and the code."""
        tests = [each.test for each in (*self.failing, *self.others)]
        sizes = [size for each in tests for size in (each.longest_array, *each.scalar_magnitudes)]
        return 2 * max([1, *sizes, *map(abs, tests[0].layout.subject.constants)])

    @contextmanager
    def altering(
        self,
        site: ir.Site,
        alternatives: Sequence[ir.Expression] = (),
        reports_choices: bool = False,
    ) -> Iterator[None]:
        machine, method = self.machine, self.bench.linker.editable[site].method
        self.work += _WORK_TO_TRANSLATE_A_METHOD
        machine.judges_callees = False
        machine.edits_specifications = method is self.failing[0].test.layout.subject.method
        try:
            with machine.code.probed(method, Probes(site, alternatives, reports_choices)):
                yield
        finally:
            machine.judges_callees = True
            machine.select()

    def verdict(
        self, outcome: MethodRun, steps: int, edit: int = 0, chooser: object = None
    ) -> RunOutcome:
        attempt = self.attempt(outcome, steps, edit, chooser)
        return attempt.verdict if attempt else RunOutcome.FAILED

    def attempt(
        self, outcome: MethodRun, steps: int, edit: int = 0, chooser: object = None
    ) -> Attempt | None:
        self.machine.select(edit, chooser)
        self.machine.deepest = _DEEPEST_RECURSION + (0 if outcome.has_no_end else outcome.steps)
        try:
            return Attempt(self.machine, outcome.test, steps, self.bench.budget)
        except Refusal as refusal:
            if refusal.message != UNASSIGNED:  # That edit would not compile.
                self.refusal = self.refusal or refusal
            return None
        except CATCHABLE:
            return None
        finally:
            self.machine.deepest = DEEPEST_RECURSION
            self.work += _WORK_TO_START_A_RUN + self.machine.steps
