"""The goals of a buggy call that could each be its fault, with what each should have done."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.maxcsp.diagnoses import DiagnosisSearch
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.semantics.checked import AtomicGoal, Call, Construct
from mdd.mercury.suspects.arguments import OtherArguments, other_arguments
from mdd.mercury.suspects.expectations import Expectation
from mdd.mercury.suspects.interpreter import Interpreter, TooManyPaths
from mdd.mercury.suspects.plausibility import (
    Plausibility,
    calls_users_code,
    nearby_values,
    parts_of_other_goals,
    plausibility,
)
from mdd.mercury.suspects.problem import ClauseProblem, Witness
from mdd.mercury.suspects.recorded import RecordedBody
from mdd.mercury.suspects.states import Change, End
from mdd.mercury.suspects.terms import is_same
from mdd.mercury.suspects.written import as_written

_LARGEST_DIAGNOSIS = 2
_MOST_DIAGNOSES = 12
_MOST_OTHER_ARGUMENTS = 12
_SHARE_FOR_SEARCH = 2 / 3
_SHARE_FOR_ONE_VALUE = 1 / 3


@immutable
class Correction:
    """`was` and `should_be` are the goal's outputs, with holes for what is not known."""

    goal: AtomicGoal
    has_failed: bool = False
    has_thrown: bool = False
    was: Sequence[TypedValue] = ()
    should_fail: bool = False
    should_be: Sequence[TypedValue] = ()
    is_example: bool = False
    """Whether other values than `should_be` would do too."""
    is_certain: bool = False
    """Whether it is sure to put the call right, whatever its callees do with other inputs."""
    plausibility: Plausibility = Plausibility.POSSIBLE
    other_arguments: OtherArguments | None = None


@immutable
class ClauseDiagnoses:
    diagnoses: Sequence[Sequence[Correction]]
    """Best first."""
    is_complete: bool


def diagnose(body: RecordedBody, expectation: Expectation, budget: Budget) -> ClauseDiagnoses:
    """It must run as an experiment, since it calls the library."""
    try:
        return _Diagnoser(body, expectation, budget).diagnose()
    except (OutOfTime, TooManyPaths):
        return ClauseDiagnoses((), is_complete=False)


class _Diagnoser:
    def __init__(self, body: RecordedBody, expectation: Expectation, budget: Budget) -> None:
        self._body = body
        self._budget = budget
        self._problem = ClauseProblem(body, expectation, budget)
        self._has_right_value = expectation.has_right_value
        self._parts = parts_of_other_goals(body.procedure, body.guards)
        self._is_complete = True

    def diagnose(self) -> ClauseDiagnoses:
        """A call that was judged right is doubted only if nothing else accounts for the result:
        it may be the wrong call to make."""
        found = self._search(1, doubts_calls=False)
        likely: Sequence[Sequence[Correction]] = _likely(found)
        if not likely:
            with_calls = self._search(_LARGEST_DIAGNOSIS, doubts_calls=True)
            likely = _likely(with_calls) or with_calls or found
        if self._has_right_value and not any(_is_sure_slip(each[0]) for each in likely):
            likely = [*self._calls_with_other_arguments(), *likely]
        by_spans: dict[frozenset[Span], Sequence[Correction]] = {}
        for diagnosis in sorted(likely, key=_rank):
            by_spans.setdefault(frozenset(map(self._span, diagnosis)), diagnosis)
        return ClauseDiagnoses(list(by_spans.values())[:_MOST_DIAGNOSES], self._is_complete)

    def _span(self, correction: Correction) -> Span:
        return as_written(self._body.procedure, correction.goal).span

    def _search(self, size_limit: int, *, doubts_calls: bool) -> list[list[Correction]]:
        self._problem.is_soft = lambda goal: (
            goal not in self._parts and (doubts_calls or not calls_users_code(goal))
        )
        search = DiagnosisSearch(self._problem, self._budget.portion(_SHARE_FOR_SEARCH))
        try:
            search.find_smallest(size_limit)
        except OutOfTime:
            self._is_complete = False
        undecided = [goals for goals in search.undecided if len(goals) == 1]
        self._is_complete &= not search.undecided
        return [
            *(self._corrections(each.components, each.witness) for each in search.diagnoses),
            *([Correction(goal) for goal in goals] for goals in undecided),
        ]

    def _corrections(self, goals: frozenset[AtomicGoal], witness: Witness) -> list[Correction]:
        if self._has_right_value and not witness.is_certain:
            witness = self._confirmed(goals, None) or witness
        ordered = sorted(goals, key=lambda goal: goal.span.start)
        return [self._correction(goal, witness, is_alone=len(goals) == 1) for goal in ordered]

    def _confirmed(
        self, goals: frozenset[AtomicGoal], trial: TypedValue | Call | None
    ) -> Witness | None:
        """A witness in which every callee does what its clauses say."""
        budget = self._budget.portion(_SHARE_FOR_ONE_VALUE)
        interpreter = Interpreter(
            self._body, budget, goals.__contains__, trusts_callees=True, trial=trial
        )
        with suppress(OutOfTime):
            witness = self._problem.best_witness(interpreter, budget)
            return witness if witness and witness.is_certain else None
        return None

    def _correction(self, goal: AtomicGoal, witness: Witness, *, is_alone: bool) -> Correction:
        change = next((each for each in witness.state.changes if each.goal is goal), None)
        if change is None:
            return Correction(goal)
        problem, outputs = self._problem, change.outputs or ()
        forced = [problem.forced_value(term, witness, self._budget) for term in outputs]
        example = [problem.example_value(term, witness) for term in outputs]
        correction = Correction(
            goal,
            has_failed=change.end_before is End.FAILURE,
            has_thrown=change.end_before is End.EXCEPTION,
            was=[problem.example_value(term, witness) for term in change.outputs_before or ()],
            should_fail=change.outputs is None,
            should_be=forced,
            is_certain=witness.is_certain,
            plausibility=plausibility(change, forced, is_guard=goal in self._body.guards.values()),
        )
        is_forced = witness.model is not None and all(map(is_same, forced, example))
        if not self._has_right_value:
            return replace(correction, should_be=())
        if is_forced:
            return correction
        if is_alone and (near := self._nearby_value_that_works(change)):
            return replace(
                correction,
                should_be=[near],
                is_example=True,
                is_certain=True,
                plausibility=plausibility(change, [near]),
            )
        if witness.is_certain:
            return replace(correction, should_be=example, is_example=True)
        return correction

    def _calls_with_other_arguments(self) -> Iterator[list[Correction]]:
        for goal, bound in self._problem.really_reached.items():
            if isinstance(goal, Call) and calls_users_code(goal):
                for other in islice(other_arguments(goal, bound), _MOST_OTHER_ARGUMENTS):
                    if witness := self._confirmed(frozenset([goal]), other.call):
                        correction = self._correction(goal, witness, is_alone=False)
                        slip = Plausibility.SLIP
                        yield [replace(correction, plausibility=slip, other_arguments=other)]
                        break

    def _nearby_value_that_works(self, change: Change) -> TypedValue | None:
        goals = frozenset([change.goal])
        return next((v for v in nearby_values(change) if self._confirmed(goals, v)), None)


def _likely(diagnoses: Sequence[Sequence[Correction]]) -> list[Sequence[Correction]]:
    """A construction is passed over, too, if a part of it is sure to put the call right."""
    sure = [each[0].goal.span for each in diagnoses if len(each) == 1 and each[0].is_certain]

    def is_likely(correction: Correction) -> bool:
        goal = correction.goal
        is_vague = isinstance(goal, Construct) and not (
            correction.is_certain and correction.should_be
        )
        if is_vague and any(goal.span != span and goal.span.encloses(span) for span in sure):
            return False
        return correction.plausibility is not Plausibility.REMOTE

    return [diagnosis for diagnosis in diagnoses if all(map(is_likely, diagnosis))]


def _is_sure_slip(correction: Correction) -> bool:
    return correction.is_certain and correction.plausibility is Plausibility.SLIP


def _rank(diagnosis: Sequence[Correction]) -> tuple[bool, int, int]:
    """Of equals, the one nearest the cause: a part before the whole, and earlier before later."""
    return (
        not all(each.is_certain for each in diagnosis),
        sum(each.plausibility for each in diagnosis),
        diagnosis[0].goal.span.end,
    )
