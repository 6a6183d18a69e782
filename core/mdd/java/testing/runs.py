"""Runs a method on known inputs, and notes what the diagnosis needs to know of the run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.running.executor import Executor
from mdd.java.running.limits import STEPS_PER_MODEL, Fault, FaultKind, Limits, TooLong
from mdd.java.solving import Solver
from mdd.java.terms import Value
from mdd.java.testing.inputs import Layout, literal, read_back
from mdd.java.testing.trial import TestCase, Trial
from mdd.maxcsp.budget import Budget, OutOfTime

_LONGEST_ARRAY_SHOWN = 1000
_UNROLLING_OF_CONTRACTS = 16
_OUTPUTS_TRIED_FIRST = 15


class RunOutcome(Enum):
    INADMISSIBLE = auto()
    PASSED = auto()
    FAILED = auto()
    UNFINISHED = auto()


@dataclass(frozen=True, eq=False)
class MethodRun:
    test: TestCase
    verdict: RunOutcome
    fault: Fault | None
    steps: int
    steps_in_code: int
    sites: frozenset[ir.Site]
    signature: int
    """A hash of every value that the code computed."""
    longest: dict[ir.Loop | ir.Method, int]
    broken_callees: frozenset[ir.Method]
    """Those that were called within their precondition, and did not keep their contract."""
    outputs: dict[str, str] = field(default_factory=dict)

    @property
    def is_endless(self) -> bool:
        return self.fault is not None and self.fault.kind is FaultKind.ENDLESS


@dataclass(frozen=True)
class Bench:
    """What every run and model of one method shares."""

    layout: Layout
    solver: Solver
    budget: Budget
    effort: float
    """What the solver may spend on a question that the diagnosis can do without."""


class Runner(Executor):
    """An executor that never has an unknown value."""

    def __init__(self, steps: int, bench: Bench) -> None:
        super().__init__(Limits(steps), bench.budget)
        self._solver = bench.solver

    def _invoke_by_contract(self, call: ir.Call) -> Value:
        limits = self.limits
        self.limits = Limits(limits.steps, _UNROLLING_OF_CONTRACTS)
        result = super()._invoke_by_contract(call)
        self.limits = limits
        return result

    def settle(self, result: Value, postcondition: Value) -> Value:
        within_bounds = terms.negation(terms.any_of(self.cuts))
        self.cuts = []
        solution = self._solver.solve(terms.both(postcondition, within_bounds), self.budget)
        self.assume(solution is not None)
        return (solution or terms.Assignment()).value_of(result)

    def passes(self, layout: Layout, test: TestCase) -> bool:
        """Whether a test that is known to be admissible passes."""
        try:
            trial = Trial(layout, self, test)
            trial.run()
        except TooLong:
            return False
        return trial.succeeds() is True


class _Observer(Runner):
    def __init__(self, steps: int, bench: Bench) -> None:
        super().__init__(steps, bench)
        self.sites: set[ir.Site] = set()
        self.signature = 0
        self.unfulfilled: list[ir.Method] = []

    def choose(self, choice: ir.Choice) -> Value:
        self.sites.add(choice.site)
        value = self.evaluate(choice.operand)
        self.signature = hash((self.signature, choice.site.span.start, value, value == -1))
        return value

    def run_with_contract(self, call: ir.Call, applicable: Sequence[Value]) -> None:
        if self.state.guard is False or not any(applicable):
            super().run_with_contract(call, applicable)
            return
        self.unfulfilled.append(call.method)
        super().run_with_contract(call, applicable)
        if self.state.guard is not False and all(self.promises(call.method, applicable).values()):
            self.unfulfilled.remove(call.method)


def run(bench: Bench, test: TestCase, steps: int) -> MethodRun:
    observer = _Observer(steps, bench)
    fault: Fault | None = None
    outputs: dict[str, str] = {}
    try:
        trial = Trial(bench.layout, observer, test)
        is_admitted = trial.admits()
        if is_admitted:
            trial.run()
    except TooLong as overrun:
        verdict = RunOutcome.UNFINISHED
        if overrun.is_code:
            fault = Fault(FaultKind.ENDLESS, overrun.description, overrun.span)
    else:
        if not is_admitted or not all(observer.assumptions):
            verdict = RunOutcome.INADMISSIBLE
        elif observer.faults:
            verdict, fault = RunOutcome.FAILED, observer.faults[0]
            if fault.kind is FaultKind.POSTCONDITION:
                outputs = _outputs(bench.layout, trial, observer, test)
        else:
            verdict = RunOutcome.PASSED
    sites, broken = frozenset(observer.sites), frozenset(observer.unfulfilled)
    return MethodRun(
        test,
        verdict,
        fault,
        observer.steps,
        observer.steps_in_code,
        sites,
        observer.signature,
        observer.longest,
        broken,
        outputs,
    )


def _outputs(layout: Layout, trial: Trial, runner: Runner, test: TestCase) -> dict[str, str]:
    """The result, the locals that the contract names, and the inputs that have changed."""
    method, state = layout.subject.method, runner.state
    if any(terms.highest(array.length) > _LONGEST_ARRAY_SHOWN for array in state.heap.values()):
        return {}
    named = set(ir.descendants(*method.cases, *test.expected))
    shown = {"result": ir.Local(method.result_type, ir.RESULT)}
    shown |= {name: local for name, local in method.locals.items() if local in named}
    outputs = {
        name: literal(read_back(state, state.locals[local.slot], local.type), local.type)
        for name, local in shown.items()
        if local.slot in state.locals and not isinstance(local.type, ir.ClassType)
    }
    for input in layout.inputs:
        home = trial.installation.homes.get(input.path)
        value = state.heap[home.address].cells[home.key] if home else state.locals[input.path]
        now = read_back(state, value, input.type)
        if now != test.inputs.get(input.path):
            outputs[input.path] = literal(now, input.type)
    return outputs


def can_be_met(bench: Bench, test: TestCase) -> bool:
    """Whether any outputs would do for these inputs. In doubt, they are taken to exist."""
    budget = bench.budget.portion(0.1, bench.effort / 4)
    unrolling = max(_UNROLLING_OF_CONTRACTS, test.longest_array)
    try:
        for magnitude in (_OUTPUTS_TRIED_FIRST, None):
            executor = Executor(Limits(STEPS_PER_MODEL, unrolling), budget)
            condition = Trial(bench.layout, executor, test).could_succeed(magnitude)
            if bench.solver.solve(condition, budget) is not None:
                return True
        return False
    except (TooLong, OutOfTime):
        bench.budget.check()
        return True
