"""Runs a test, and notes what the diagnosis needs to know of the run."""

from __future__ import annotations

import dataclasses
from contextlib import suppress
from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java.faults import Fault, FaultKind
from mdd.java.running.objects import CATCHABLE, Exhausted
from mdd.java.testing.attempt import Attempt, RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.inputs import TestCase

_STEPS_TO_PROVE_ENDLESS = 40_000


@dataclass(frozen=True, eq=False)
class MethodRun:
    test: TestCase
    verdict: RunOutcome
    fault: Fault | None
    steps: int
    steps_in_code: int
    sites: frozenset[ir.Site]
    broken_callees: frozenset[ir.Method]
    """Those that were called within their precondition, and did not keep their contract."""
    outputs: dict[str, str]

    @property
    def has_no_end(self) -> bool:
        """Whether it was stopped, with or without proof that it would not end."""
        kinds = (FaultKind.ENDLESS, FaultKind.TOO_DEEP, FaultKind.TOO_LONG)
        return self.fault is not None and self.fault.kind in kinds

    @property
    def breaks_frame(self) -> bool:
        return self.fault is not None and self.fault.kind is FaultKind.FRAME

    @property
    def signature(self) -> object:
        """Runs that agree in this tell much the same."""
        if self.has_no_end:
            return self.test.text
        return self.verdict, self.sites, self.steps_in_code, tuple(self.outputs.values())


def run(bench: Bench, test: TestCase, steps: int) -> MethodRun:
    machine = bench.machine
    attempt = Attempt(machine, test, steps, bench.budget)
    sites, broken = frozenset(machine.reached), frozenset(machine.unfulfilled)
    in_code, fault = attempt.steps - machine.steps_in_specifications, attempt.fault()
    outputs: dict[str, str] = {}
    if fault and fault.kind in (FaultKind.POSTCONDITION, FaultKind.FRAME):
        with suppress(Exhausted, *CATCHABLE):
            outputs = attempt.outputs()
    return MethodRun(test, attempt.verdict, fault, attempt.steps, in_code, sites, broken, outputs)


def proved_endless(
    bench: Bench, unfinished: MethodRun, steps: int = _STEPS_TO_PROVE_ENDLESS
) -> MethodRun:
    """The run as a failure if it can be shown never to end, and otherwise as it was."""
    fault = Attempt(bench.watching_machine, unfinished.test, steps, bench.budget).fault()
    if fault is None or fault.kind is not FaultKind.ENDLESS:
        return unfinished
    return dataclasses.replace(unfinished, verdict=RunOutcome.FAILED, fault=fault)


def run_further(bench: Bench, unfinished: MethodRun, steps: int) -> MethodRun:
    """A run that overflows the stack fails, as it would on a JVM."""
    outcome = run(bench, unfinished.test, steps)
    if outcome.fault and outcome.fault.kind is FaultKind.TOO_DEEP:
        return dataclasses.replace(outcome, verdict=RunOutcome.FAILED)
    if outcome.verdict is RunOutcome.UNFINISHED:
        return proved_endless(bench, outcome, steps // 20)
    return outcome


def longest_repetitions(bench: Bench, outcome: MethodRun) -> dict[ir.Loop | ir.Method, int]:
    """The most iterations of each loop in a run, and the deepest recursion of each method."""
    steps = _STEPS_TO_PROVE_ENDLESS + 4 * outcome.steps
    Attempt(bench.watching_machine, outcome.test, steps, bench.budget)
    return bench.watching_machine.repetition.longest
