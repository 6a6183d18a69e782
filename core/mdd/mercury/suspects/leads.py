"""Which of a call's own calls could be why it lacks one solution, and what each would have to give.

This is the Max-CSP with the clause's goals hard and its calls soft.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.records import immutable
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.suspects.expectations import Arguments, Expectation
from mdd.mercury.suspects.interpreter import Interpreter, TooManyPaths
from mdd.mercury.suspects.patterns import matches
from mdd.mercury.suspects.problem import ClauseProblem, Witness
from mdd.mercury.suspects.recorded import RecordedBody
from mdd.mercury.suspects.states import Change


@immutable
class Lead:
    call: RecordedCall
    solution: Arguments | None
    """The one that it lacks, if there is just one that would help."""
    may_have_too_many: bool
    """Whether it would help if the call failed, as within a negation."""


def find_leads(body: RecordedBody, expected: Arguments, budget: Budget) -> list[Lead] | None:
    """None if the clause is too hard to tell, so that any call could be the cause."""
    goals = {call.site.goal for call in body.calls() if call.site and call.last.weight}
    try:
        problem = ClauseProblem(body, Expectation([expected], is_missing_solution=True), budget)
        interpreter = Interpreter(body, budget, goals.__contains__)
        witnesses = list(problem.witnesses(interpreter, budget))
        wanted: dict[RecordedCall, list[Arguments | None]] = {}
        for witness in _needing_fewest_calls(witnesses):
            for change in witness.state.changes:
                if change.call is not None:
                    solution = _solution(problem, change.call, change, witness, budget)
                    wanted.setdefault(change.call, []).append(solution)
    except (OutOfTime, TooManyPaths, RecursionError):
        return None
    return [
        Lead(call, _agreed(call, each), any(solution is None for solution in each))
        for call, each in wanted.items()
    ]


def _needing_fewest_calls(witnesses: Sequence[Witness]) -> Iterator[Witness]:
    calls = [frozenset(change.call for change in each.state.changes) for each in witnesses]
    distinct = set(calls)
    least = {each for each in distinct if not any(other < each for other in distinct)}
    return (witness for witness, each in zip(witnesses, calls, strict=True) if each in least)


def _solution(
    problem: ClauseProblem, call: RecordedCall, change: Change, witness: Witness, budget: Budget
) -> Arguments | None:
    if change.outputs is None:
        return None
    outputs = iter([problem.forced_value(term, witness, budget) for term in change.outputs])
    arguments = zip(call.routine.arguments(call.inputs), call.routine.head.flows, strict=True)
    return [next(outputs, argument) if flow.is_output else argument for argument, flow in arguments]


def _agreed(call: RecordedCall, solutions: Sequence[Arguments | None]) -> Arguments | None:
    """The most general of them, unless it says nothing."""
    flows = call.routine.head.flows
    for general in solutions:
        if general and all(each and all(map(matches, general, each)) for each in solutions):
            outputs = [each for each, flow in zip(general, flows, strict=True) if flow.is_output]
            is_blank = outputs and all(output.value is HOLE for output in outputs)
            return None if is_blank else general
    return None
