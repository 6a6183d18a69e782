"""The paths of an execution with unknown values: where they fork and meet, fail or are cut short.

A failure does not unwind. It is recorded with the condition under which it happens, and the rest
of the expression computes with zeros. If it is certain on this path, the state dies.
"""

from __future__ import annotations

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.faults import Fault, FaultKind
from mdd.java.symbolic.limits import Limits, TooLong
from mdd.java.symbolic.state import STATICS, HeapObject, State, merge
from mdd.java.terms import Term, Value
from mdd.java.types import ClassType, Type
from mdd.maxcsp.budget import Budget

_STEPS_BETWEEN_BUDGET_CHECKS = 16


@dataclass(frozen=True)
class Attempt:
    """A value, and the faults that computing it would cause."""

    value: Value
    faults: list[Fault]

    @property
    def fails(self) -> Value:
        return terms.any_of([fault.condition for fault in self.faults])


@dataclass(frozen=True)
class Departure:
    """A state that has jumped, and waits for the statement that it left to end."""

    label: ir.Label
    state: State


class Paths(ABC):
    def __init__(self, limits: Limits, budget: Budget) -> None:
        self.limits = limits
        self.budget = budget
        self.state = State(heap={STATICS: HeapObject()})
        self.entry = self.state
        """The state in which the current method began, for `\\old`."""
        self.faults: list[Fault] = []
        self.cuts: list[Value] = []
        """The conditions under which the execution goes beyond its unrolling."""
        self.assumptions: list[Value] = []
        self.steps = 0
        self.in_specification = False
        self._departures: list[Departure] = []
        self._library_call: Span | None = None

    @abstractmethod
    def evaluate(self, expression: ir.Expression) -> Value: ...

    def attempt(self, expression: ir.Expression) -> Attempt:
        """Evaluate, but hand back the faults instead of suffering them."""
        outer, guard = self.faults, self.state.guard
        self.faults = []
        attempt = Attempt(self.evaluate(expression), self.faults)
        self.faults, self.state.guard = outer, guard
        return attempt

    def evaluate_as_specification(self, expression: ir.Expression) -> Value:
        """Evaluate code as it is written: none of it is a suspect."""
        outer, self.in_specification = self.in_specification, True
        value = self.evaluate(expression)
        self.in_specification = outer
        return value

    def holds(self, condition: ir.Expression) -> Value:
        """Whether a specification is true. One that throws is false."""
        outer, self.in_specification = self.in_specification, True
        attempt = self.attempt(condition)
        self.in_specification = outer
        return terms.both(attempt.value, terms.negation(attempt.fails))

    def fail(
        self, condition: Value, kind: FaultKind, span: Span, exception: Type | None = None
    ) -> None:
        here = terms.both(self.state.guard, condition)
        if here is not False:
            self.faults.append(Fault("", kind, self._library_call or span, here, exception))
            if condition is True:
                self.state.guard = False

    def _throw(self, condition: Value, exception: str, span: Span) -> None:
        if condition is not False:
            self.fail(condition, FaultKind.EXCEPTION, span, ClassType(exception))

    def cut(self, condition: Value = True) -> None:
        self.cuts.append(terms.both(self.state.guard, condition))
        if condition is True:
            self.state.guard = False

    def assume(self, condition: Value) -> None:
        self.assumptions.append(terms.implies(self.state.guard, condition))
        if condition is False:
            self.state.guard = False

    def _step(self, span: Span) -> None:
        self.steps += 1
        if self.steps > self.limits.steps:
            raise self._too_long(span, f"has not ended after {self.limits.steps:,} steps")
        if self.steps % _STEPS_BETWEEN_BUDGET_CHECKS == 0:
            self.budget.check()

    def _too_long(self, span: Span, description: str) -> TooLong:
        return TooLong(self._library_call or span, description)

    def _branch(
        self, condition: Term, if_true: Callable[[], Value], if_false: Callable[[], Value]
    ) -> Value:
        """Take both ways, and merge their states and their values."""
        guard, departures = self.state.guard, len(self._departures)
        other = self.state.fork(terms.negation(condition))
        self.state.guard = terms.both(guard, condition)
        first_value = if_true()
        first, self.state = self.state, other
        second_value = if_false()
        self.state = merge(condition, first, self.state)
        self._restore_guard(guard, departures)
        return terms.select(condition, first_value, second_value)

    def _restore_guard(self, guard: Value, departures: int) -> None:
        """Unless a path has jumped away, all that entered have come through or no longer count."""
        if len(self._departures) == departures and self.state.guard is not False:
            self.state.guard = guard

    def excuse(self, attempt: Attempt, excuse: Value) -> None:
        """Suffer the faults of an attempt, except where the excuse holds."""
        for fault in attempt.faults:
            condition = terms.both(terms.negation(excuse), fault.condition)
            self.faults.append(dataclasses.replace(fault, condition=condition))
