"""Tries other values for a statement, one execution at a time, until a failing test passes.

A condition is turned round. A number is moved by one, or by as much as the test missed its mark
by, or to where two runs show that it would hit it. An object is replaced by the one expected.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

from mdd.java import program as ir
from mdd.java.experiments.choosers import EVERY_EXECUTION, Forced, Forcer, Moment, Recorder, Visit
from mdd.java.experiments.laboratory import Laboratory
from mdd.java.faults import FaultKind
from mdd.java.running.natives import Mismatch
from mdd.java.running.showing import elements, shown
from mdd.java.testing import data
from mdd.java.testing.attempt import Attempt, RunOutcome
from mdd.java.testing.runs import MethodRun
from mdd.java.types import FLOATING, RANGES, Primitive
from mdd.java.witness import Change, Witness, subject_of

_MOST_TESTS = 5
_EXECUTIONS_AT_EACH_END = 5
_CONDITIONS_AT_EACH_END = 24
_MOST_ASSERTIONS_MENDED = 6
_MOST_CONSTANTS = 6


class ValueSearch:
    def __init__(self, laboratory: Laboratory) -> None:
        self._laboratory = laboratory
        self._machine = laboratory.machine
        self._work_limit = 0

    def witnesses(self, sites: Sequence[ir.Site], work: int) -> dict[ir.Site, Witness]:
        laboratory, found = self._laboratory, {}
        end = laboratory.work + laboratory.bench.scaled(work)
        for index, site in enumerate(sites):
            self._work_limit = laboratory.work + (end - laboratory.work) // min(
                4, len(sites) - index
            )
            if laboratory.work < end and (witness := self._witness(site)):
                found[site] = witness
        return found

    def _witness(self, site: ir.Site) -> Witness | None:
        found = []
        with self._laboratory.altering(site, reports_choices=True):
            for outcome in self._laboratory.failing[:_MOST_TESTS]:
                found.append(self._mend(outcome))
                if found[-1] is None:
                    return None
        return found[0]

    def _run(self, outcome: MethodRun, chooser: object) -> Attempt | None:
        return self._laboratory.attempt(outcome, self._laboratory.allowance(outcome), 0, chooser)

    def _mend(self, outcome: MethodRun) -> Witness | None:
        """A JUnit test with several assertions is mended one assertion at a time."""
        forced: dict[Moment, Forced] = {}
        changes: list[Change] = []
        for _ in range(_MOST_ASSERTIONS_MENDED):
            recorder = Recorder(self._machine, forced)
            reached = self._progress(self._run(outcome, recorder))
            for visit, moment, value in self._proposals(outcome, recorder, forced):
                if self._laboratory.work > self._work_limit:
                    return None
                trial = forced | {moment: Forced(value, visit.has_ended)}
                should_be = (
                    None
                    if isinstance(moment.choice.type, Primitive)
                    else self._shown(value, moment)
                )
                progress = self._progress(self._run(outcome, Forcer(trial)))
                if progress > reached:
                    forced = trial
                    changes.append(_change(visit, value, should_be))
                    if progress == math.inf:
                        return Witness(
                            tuple(changes), changes_again=moment.execution == EVERY_EXECUTION
                        )
                    break
            else:
                return None
        return None

    def _shown(self, value: Any, moment: Moment) -> str:
        self._machine.allow(self._laboratory.allowance(self._laboratory.failing[-1]))
        return shown(self._machine, value, moment.choice.type)

    @staticmethod
    def _progress(attempt: Attempt | None) -> float:
        """How far a test got: for one that fails an assertion, to where that stands."""
        if attempt is not None and attempt.verdict is RunOutcome.PASSED:
            return math.inf
        return attempt.failed_assertion() if attempt else -1

    def _proposals(
        self, outcome: MethodRun, recorder: Recorder, forced: dict[Moment, Forced]
    ) -> Iterator[tuple[Visit, Moment, Any]]:
        mismatch = self._machine.mismatch
        gap = self._gap(mismatch)
        by_choice: dict[ir.Choice, list[Visit]] = {}
        for visit in recorder.begun:
            is_redundant = (
                visit.moment.choice.passed_to and not visit.moment.choice.passed_to.changes_memory
            )
            if visit.moment not in forced and not is_redundant:
                by_choice.setdefault(visit.moment.choice, []).append(visit)
        for choice, visits in sorted(
            by_choice.items(), key=lambda item: item[0].role is not ir.Role.VALUE
        ):
            if choice.type is Primitive.BOOLEAN:
                for visit in _ends(visits, _CONDITIONS_AT_EACH_END):
                    yield from (
                        (visit, visit.moment, each) for each in (False, True) if each != visit.value
                    )
                for truth in (False, True) if len(visits) > 1 else ():
                    if first := next((each for each in visits if each.value != truth), None):
                        yield first, Moment(choice, EVERY_EXECUTION), truth
                continue
            for visit in _ends(visits, _EXECUTIONS_AT_EACH_END):
                if isinstance(choice.type, Primitive) and choice.type is not Primitive.NULL:
                    numbers = self._numbers(outcome, visit, gap, forced)
                    yield from (
                        (visit, visit.moment, each) for each in numbers if each != visit.value
                    )
                elif mismatch and self._machine.is_instance(
                    as_object := self._as_object(mismatch), choice.type
                ):
                    yield visit, visit.moment, as_object
                elif mismatch and mismatch.expected is None and choice.role is ir.Role.VALUE:
                    yield visit, visit.moment, None

    def _as_object(self, mismatch: Mismatch) -> Any:
        return mismatch.expected if hasattr(type(mismatch.expected), "java_type") else None

    def _numbers(
        self, outcome: MethodRun, visit: Visit, gap: float | None, forced: dict[Moment, Forced]
    ) -> Iterator[float]:
        type, value = visit.moment.choice.type, visit.value or 0
        found: list[float] = []
        if gap and visit.has_ended:
            self._run(outcome, Forcer(forced | {visit.moment: Forced(value + 1)}))
            moved = self._gap(self._machine.mismatch)
            if moved is not None and moved != gap and math.isfinite(gap - moved):
                exact = type in RANGES and isinstance(gap - moved, int)
                found.append(value + (gap // (gap - moved) if exact else gap / (gap - moved)))
            found += [value - gap, value + gap]
        found += [value + 1, value - 1, 0, -value, 2 * value, *_constants(outcome)]
        if type in FLOATING:
            return iter(dict.fromkeys(map(float, found)))
        return (
            each
            for each in dict.fromkeys(int(n) for n in found if math.isfinite(n))
            if each in RANGES[type]
        )

    def _gap(self, mismatch: Mismatch | None) -> float | None:
        """By how much the first number that differs is too large."""
        if mismatch is None:
            return None
        expected, actual = mismatch.expected, mismatch.actual
        if isinstance(expected, int | float) and isinstance(actual, int | float):
            return actual - expected
        if isinstance(expected, int | float | str | None) or isinstance(
            actual, int | float | str | None
        ):
            return None
        self._machine.allow(self._laboratory.allowance(self._laboratory.failing[-1]))
        pairs = zip(
            elements(self._machine, expected) or (),
            elements(self._machine, actual) or (),
            strict=False,
        )
        return next(filter(None, (self._gap(Mismatch(*pair)) for pair in pairs)), None)


def _constants(outcome: MethodRun) -> list[int]:
    """The numbers that a test expects. In a JUnit test, they may be any that it mentions."""
    test = outcome.test
    wanted = [each for expectation in test.expected for each in data.scalars(expectation.value)]
    mentioned = (
        sorted(test.layout.subject.constants, key=abs)
        if test.name and outcome.fault and outcome.fault.kind is not FaultKind.ASSERTION
        else []
    )
    return [each for each in (*wanted, *mentioned) if isinstance(each, int)][:_MOST_CONSTANTS]


def _ends(visits: list[Visit], count: int) -> list[Visit]:
    return visits if len(visits) <= 2 * count else visits[:count] + visits[-count:]


def _change(visit: Visit, value: Any, shown_value: str | None) -> Change:
    choice, execution = visit.moment
    if shown_value is None:
        return Change.of(choice, execution, visit.value, value)
    return Change(choice.site, subject_of(choice), visit.value, shown_value, execution)
