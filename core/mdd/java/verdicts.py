"""Settles which tests a method fails, before anything is blamed."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from mdd.java import program as ir
from mdd.java.refusals import Refusal
from mdd.java.report import Outcome
from mdd.java.testing.attempt import RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.inputs import Layout, TestCase
from mdd.java.testing.runs import MethodRun, proved_endless, run, run_further
from mdd.java.testing.search import SolverAnswer, TestSearch
from mdd.java.testing.trial import can_be_met
from mdd.java.testing.unknowns import Scope
from mdd.java.types import indexed_element

_STEPS_OF_A_SHORT_TEST = 30_000
_STEPS_OF_ALL_LONG_TESTS = 8_000_000
_MOST_FAILED_PROOFS = 3
_NOTHING_EXPECTED = (
    "It has no postcondition, so no result was checked. Say what it should give with `ensures`, "
    "or with a test such as 'n=3 -> result=6'."
)
_NO_WRAPPING = (
    "Arithmetic in a contract does not wrap round, so it may ask for a value that the type cannot "
    "hold. Bound the inputs with `requires`, or mark the method `spec_java_math`."
)


class Conclusion(Exception):
    """Ends an inquiry that has nothing to diagnose."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


@dataclass
class Verdicts:
    failing: list[MethodRun] = field(default_factory=list)
    others: list[MethodRun] = field(default_factory=list)
    """Further runs that a fix must pass."""
    made_up: list[MethodRun] = field(default_factory=list)
    """Those of the others that come of the contract, where the user has given tests."""
    notes: list[str] = field(default_factory=list)
    is_only_long: bool = False
    """Whether the failing runs are merely unfinished."""

    @property
    def passing(self) -> list[MethodRun]:
        return [each for each in self.others if each.verdict is RunOutcome.PASSED]


def run_all(
    bench: Bench,
    tests: Sequence[TestCase],
    on_refusal: Callable[[TestCase, Refusal], None] | None = None,
    wanted: Container[TestCase] | None = None,
) -> list[MethodRun]:
    """A long test is run to its end only if it is wanted, and no wanted one has failed."""
    outcomes: dict[TestCase, MethodRun] = {}
    wanted = tests if wanted is None else wanted

    @contextmanager
    def passing_over(test: TestCase) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if on_refusal is None:
                raise
            on_refusal(test, refusal)
            outcomes.pop(test, None)

    def with_verdict(verdict: RunOutcome) -> list[TestCase]:
        found = (test for test, each in outcomes.items() if each.verdict is verdict)
        return sorted(found, key=lambda test: (test not in wanted, test.size))

    for test in tests:
        with passing_over(test):
            outcomes[test] = run(bench, test, _STEPS_OF_A_SHORT_TEST)
    proofs_left = _MOST_FAILED_PROOFS
    for test in with_verdict(RunOutcome.UNFINISHED):
        with passing_over(test):
            if proofs_left:
                outcomes[test] = proved_endless(bench, outcomes[test])
                proofs_left -= outcomes[test].verdict is RunOutcome.UNFINISHED
    steps_left = bench.scaled(_STEPS_OF_ALL_LONG_TESTS)
    for test in with_verdict(RunOutcome.UNFINISHED):
        if (
            steps_left > 0
            and test in wanted
            and not any(each in wanted for each in with_verdict(RunOutcome.FAILED))
        ):
            with passing_over(test):
                outcomes[test] = run_further(bench, outcomes[test], steps_left)
                steps_left -= outcomes[test].steps
    return list(outcomes.values())


def judge_given(bench: Bench, runs: Sequence[MethodRun], verdicts: Verdicts) -> None:
    """Raises `Conclusion` if there is nothing to diagnose."""
    by_verdict = {
        verdict: [each for each in runs if each.verdict is verdict] for verdict in RunOutcome
    }
    unfinished = by_verdict[RunOutcome.UNFINISHED]
    verdicts.failing, verdicts.others = by_verdict[RunOutcome.FAILED], by_verdict[RunOutcome.PASSED]
    inadmissible = [
        f"the test {each.test.text} breaks the precondition"
        for each in by_verdict[RunOutcome.INADMISSIBLE]
    ]
    if inadmissible and not verdicts.failing:
        raise Conclusion(Outcome.PRECONDITION_NOT_MET, "; ".join(inadmissible))
    verdicts.notes += [f"Left out: {sentence}." for sentence in inadmissible]
    if not verdicts.failing and not unfinished:
        raise Conclusion(
            Outcome.PASSED, "passes the test" if len(runs) == 1 else f"passes all {len(runs)} tests"
        )
    if not verdicts.failing:
        _take_as_only_long(unfinished, verdicts)
        return
    verdicts.others += unfinished
    if unfinished:
        names = "; ".join(each.test.text for each in unfinished)
        verdicts.notes.append(f"Left out of the search, for running long: {names}.")
    for outcome in verdicts.failing:
        if not can_be_met(bench, outcome.test):
            raise _unmeetable(outcome, verdicts)
    layout = verdicts.failing[0].test.layout
    if layout.subject.method.has_postcondition:
        search = TestSearch(bench, layout)
        with suppress(Refusal):
            search.sample()
            verdicts.made_up = search.checks_of_a_fix(verdicts.failing)
            verdicts.others += verdicts.made_up


def _take_as_only_long(unfinished: list[MethodRun], verdicts: Verdicts) -> None:
    verdicts.failing, verdicts.is_only_long = [each for each in unfinished if each.fault], True
    if not verdicts.failing:
        raise Conclusion(
            Outcome.TIMED_OUT, f"the contract takes too long to check for {unfinished[0].test.text}"
        )


def find_failures(bench: Bench, layout: Layout, verdicts: Verdicts) -> None:
    """Raises `Conclusion` if there is nothing to diagnose."""
    search = TestSearch(bench, layout)
    verdicts.failing = search.find_failures()
    if verdicts.failing:
        verdicts.others = search.checks_of_a_fix(verdicts.failing)
        return
    if search.unmeetable:
        raise _unmeetable(search.unmeetable[0], verdicts)
    if search.is_precondition_unmet:
        raise Conclusion(Outcome.PRECONDITION_NOT_MET, "no input meets the precondition")
    small = [each for each in search.unfinished if max(each.test.magnitudes, default=0) <= 12]
    if small or (search.unfinished and not search.passing):
        verdicts.others = search.passing
        _take_as_only_long(small or search.unfinished, verdicts)
        return
    if not search.passing:
        raise Conclusion(Outcome.GAVE_UP, "found no input that meets the precondition; give a test")
    if not layout.subject.method.has_postcondition:
        verdicts.notes.append(_NOTHING_EXPECTED)
    verdicts.notes += _bounds(search, layout)
    count, answers = len(search.passing), set(search.answers.values())
    message = f"no failure found in {count} run{'s' * (count != 1)}"
    if SolverAnswer.GAVE_UP in answers:
        raise Conclusion(Outcome.GAVE_UP, f"{message}, but the solver gave up")
    raise Conclusion(
        Outcome.PASSED,
        message + ", nor by the solver within its bounds" * (SolverAnswer.NO_FAILURE in answers),
    )


def _bounds(search: TestSearch, layout: Layout) -> Iterator[str]:
    """What a search that found nothing has covered."""
    if not layout.inputs:
        return
    tests = [each.test for each in search.passing]
    longest, largest = (
        max(each.longest_array for each in tests),
        max(max(each.magnitudes, default=0) for each in tests),
    )
    lengths = f", and lengths of up to {longest}" * bool(longest)
    numbers = (
        "numbers of all sizes" if largest >= 1 << 30 else f"numbers of up to {largest:,} in size"
    )
    yield f"The runs sampled {numbers}{lengths}."
    if search.unfinished:
        yield f"The run with {search.unfinished[0].test.text} was too long to finish."
    if refusal := layout.model_refusal:
        yield f"The solver has no model of {refusal.message}, at line {refusal.span.line}."
    elif layout.subject.purity or any(each.frame for each in layout.subject.method.cases):
        yield "What the method may change was checked in the runs, but not by the solver."
    verbs = {
        SolverAnswer.NO_FAILURE: "The solver found none for",
        SolverAnswer.GAVE_UP: "The solver gave up on",
        SolverAnswer.TOO_LARGE: "The runs are too long for the solver with",
    }
    for answer, verb in verbs.items():
        scopes = [scope for scope, each in search.answers.items() if each is answer]
        described = dict.fromkeys(
            _described(each, layout) for each in scopes if not _is_implied(each, scopes, layout)
        )
        if described:
            yield f"{verb} {'; '.join(described)}."


def _repeats(layout: Layout) -> bool:
    methods = layout.subject.methods
    nodes = ir.descendants(
        *filter(None, (each.body for each in methods)), *layout.subject.method.cases
    )
    return any(
        isinstance(each, ir.Loop | ir.Quantifier)
        or (isinstance(each, ir.Call) and not each.method.is_library)
        for each in nodes
    )


def _has_arrays(layout: Layout) -> bool:
    return any(indexed_element(each.type) for each in layout.inputs)


def _is_implied(scope: Scope, among: list[Scope], layout: Layout) -> bool:
    def relevant(each: Scope) -> Scope:
        return Scope(
            each.capacity * _has_arrays(layout), each.magnitude, each.unrolling * _repeats(layout)
        )

    return any(other is not scope and relevant(other).covers(relevant(scope)) for other in among)


def _described(scope: Scope, layout: Layout) -> str:
    parts = [
        "any numbers" if scope.magnitude is None else f"numbers of up to {scope.magnitude} in size"
    ]
    parts += [f"lengths of up to {scope.capacity}"] * _has_arrays(layout)
    parts += [f"up to {scope.unrolling} iterations"] * _repeats(layout)
    return ", ".join(parts)


def _unmeetable(outcome: MethodRun, verdicts: Verdicts) -> Conclusion:
    verdicts.failing = [outcome]
    if max(outcome.test.magnitudes, default=0) >= 1 << 15 or "-" in "".join(
        outcome.outputs.values()
    ):
        verdicts.notes.append(_NO_WRAPPING)
    what = "both the contract and the test" if outcome.test.expected else "the contract"
    return Conclusion(
        Outcome.CONTRACT_CANNOT_BE_MET, f"no outputs can meet {what} for {outcome.test.text}"
    )
