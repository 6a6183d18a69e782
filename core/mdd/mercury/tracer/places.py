"""The procedures of the user's program, and the lines on which it can stop."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal, Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin

_WRITTEN = (CodeOrigin.CLAUSES, CodeOrigin.INSTANCE_METHOD, CodeOrigin.FOREIGN)


class Line(NamedTuple):
    path: str
    number: int


def line_at(path: str, number: int) -> Line:
    return Line(_canonical(path), number)


def line_of(span: Span) -> Line:
    return line_at(span.source.path, span.line)


@lru_cache(maxsize=1024)
def _canonical(path: str) -> str:
    return os.path.normcase(os.path.realpath(path))


class Places:
    """The events of a line are those of the heads and branches that start on it, and the interface
    events of the calls that it makes."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @cached_property
    def procedures(self) -> list[Procedure]:
        """Every procedure that has events, lambdas too."""
        program = self._machine.program
        waiting = [
            head
            for module in list(program.modules.values())
            if not module.in_library
            for predicate in module.predicates
            if predicate.origin in _WRITTEN
            for head in program.heads(predicate)
            if predicate.clauses or head.mode_number in predicate.c_procedures
        ]
        found = []
        for head in waiting:
            procedure = self._machine.untabled_routine(head).procedure
            assert procedure is not None
            found.append(procedure)
            closures = _closures_in(procedure)
            waiting += [each for each in closures if each.predicate.origin is CodeOrigin.LAMBDA]
        return found

    def heads_on(self, line: Line) -> frozenset[ProcedureHead]:
        """The procedures that have events on a line."""
        return frozenset(self._heads_by_line.get(line, ()))

    def nearest_line(self, line: Line) -> Line | None:
        """The line itself if it has events; else the next that has within its clause; else the
        one before. Outside any clause, the head of one that starts just below."""
        numbers = sorted(each.number for each in self._heads_by_line if each.path == line.path)
        clauses = [
            range(span.line, span.last.line + 1)
            for procedure in self.procedures
            for span in procedure.clauses
            if line_of(span).path == line.path and span.line <= line.number <= span.last.line
        ]
        within = max(clauses, key=len, default=range(line.number, line.number + 4))
        later = [number for number in numbers if number in within and number >= line.number]
        earlier = [number for number in numbers if number in within and number < line.number]
        choices = later[:1] or earlier[-1:]
        return Line(line.path, choices[0]) if choices else None

    @cached_property
    def _heads_by_line(self) -> dict[Line, set[ProcedureHead]]:
        lines: defaultdict[Line, set[ProcedureHead]] = defaultdict(set)
        for procedure in self.procedures:
            for span in procedure.clauses[:1]:
                lines[line_of(span)].add(procedure.head)
            for goal in checked.walk(procedure.body):
                if not isinstance(goal, checked.Conjunction | checked.Commit):
                    for branch in checked.subgoals(goal):
                        lines[line_of(branch.span)].add(procedure.head)
                if callees := self.possible_callees(goal):
                    lines[line_of(goal.span)] |= callees
        return dict(lines)

    def possible_callees(self, goal: Goal) -> set[ProcedureHead]:
        """The procedures with events that a goal may call directly."""
        if isinstance(goal, checked.CallClosure):
            return self._called_indirectly
        if not isinstance(goal, checked.Call):
            return set()
        predicate = goal.callee.predicate
        if predicate.origin is CodeOrigin.METHOD:
            return self._called_indirectly
        is_written = predicate.origin is CodeOrigin.CLAUSES or bool(predicate.c_procedures)
        has_events = is_written and not predicate.in_library
        return {goal.callee} if has_events else set()

    @cached_property
    def _called_indirectly(self) -> set[ProcedureHead]:
        heads = {procedure.head for procedure in self.procedures}
        named = {head for procedure in self.procedures for head in _closures_in(procedure)}
        return {h for h in heads if h in named or h.predicate.origin is CodeOrigin.INSTANCE_METHOD}


def _closures_in(procedure: Procedure) -> Iterator[ProcedureHead]:
    for goal in checked.walk(procedure.body):
        if isinstance(goal, checked.ConstructClosure):
            yield goal.callee
