"""What type and mode analysis say about the text of one predicate's clauses."""

from __future__ import annotations

import logging
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.semantics import checked, moded
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.typecheck.occurrences import Occurrence
from mdd.mercury.semantics.typed import Variable

_logger = logging.getLogger(__name__)


class _VariableKey(NamedTuple):
    """Each pass has objects of its own for the variables, but they agree on this."""

    name: str | None
    first_occurrence: Span


class _Binding(NamedTuple):
    variable: Variable
    goal: Span | None
    """None for an input, which is bound in the head."""


def _key(variable: Variable) -> _VariableKey:
    return _VariableKey(variable.name, variable.span)


class ClauseFacts:
    """A pass that fails, as it may on faulty declarations, leaves its facts unknown."""

    def __init__(self, program: Program, predicate: Predicate) -> None:
        self._program = program
        self.predicate = predicate

    @cached_property
    def occurrences(self) -> list[Occurrence]:
        try:
            return self._program.type_checker.occurrences(self.predicate)
        except Exception:
            _logger.exception("the types in %s cannot be analysed", self.predicate.symbol)
            return []

    @cached_property
    def _procedures(self) -> list[moded.Procedure]:
        """One for each mode, and for each lambda expression in each mode."""
        try:
            procedures = self._program.mode_checker.moded_bodies(self.predicate)
        except Exception:
            _logger.exception("the modes in %s cannot be analysed", self.predicate.symbol)
            return []
        for procedure in procedures:
            procedures += (atom.lifted for atom in _atoms(procedure) if atom.lifted)
        return procedures

    def at(self, offset: int) -> list[Occurrence]:
        """Those of the shortest text that holds the offset or, failing that, ends at it."""
        near = [each for each in self.occurrences if each.span.start <= offset <= each.span.end]
        near.sort(key=lambda each: (each.span.end == offset, each.span.end - each.span.start))
        return [each for each in near if each.span == near[0].span]

    def uses_of(self, variables: list[Variable]) -> list[Span]:
        """The versions of a state variable count as one variable within their clause."""
        spans = {span for variable in variables for span in self._uses[_key(variable)]}
        if state := next((span for span in spans if span.text.startswith("!")), None):
            clause = next(c.span for c in self.predicate.clauses if c.span.encloses(state))
            name = state.text.lstrip("!.: ")
            written = (span for uses in self._uses.values() for span in uses if span.text[0] == "!")
            spans |= {s for s in written if clause.encloses(s) and s.text.lstrip("!.: ") == name}
        return sorted(spans, key=lambda span: span.start)

    def binders_of(self, variable: Variable) -> list[Span]:
        """There are several if branches or modes bind it in different places."""
        return sorted(self._binders.get(_key(variable), ()), key=lambda span: span.start)

    @cached_property
    def binders(self) -> set[Span]:
        return {span for spans in self._binders.values() for span in spans}

    def callees_at(self, name: Span, callee: Predicate) -> list[ProcedureHead]:
        """The mode chosen for the call or closure with this name, in each mode of the caller."""
        heads = []
        for procedure in self._procedures:
            calls = [
                goal
                for goal in (atom.goal for atom in _atoms(procedure))
                if isinstance(goal, checked.Call | checked.ConstructClosure)
                and goal.callee.predicate is callee
                and goal.span.encloses(name)
            ]
            if calls:
                heads.append(min(calls, key=lambda call: call.span.end - call.span.start).callee)
        return list(dict.fromkeys(heads))

    @cached_property
    def _uses(self) -> defaultdict[_VariableKey, list[Span]]:
        uses = defaultdict(list)
        for occurrence in self.occurrences:
            if isinstance(occurrence.target, Variable):
                uses[_key(occurrence.target)].append(occurrence.span)
        return uses

    @cached_property
    def _binders(self) -> dict[_VariableKey, set[Span]]:
        binders = defaultdict(set)
        for procedure in self._procedures:
            for variable, place in self._as_written(_bindings(procedure)):
                if uses := self._uses.get(_key(variable)):
                    binders[_key(variable)].add(_nearest(uses, place or variable.span))
        return binders

    def _as_written(self, bindings: Iterator[_Binding]) -> Iterator[_Binding]:
        """A head variable stands for another variable in each clause."""
        typed = self._program.typed(self.predicate)
        starts = [each.clause.span.start for each in typed.clauses]
        for variable, place in bindings:
            if variable not in typed.head:
                yield _Binding(variable, place)
                continue
            index = bisect_right(starts, place.start) if place else 0
            for clause in typed.clauses[index - 1 : index] if place else typed.clauses:
                if written := clause.replaced[typed.head.index(variable)]:
                    yield _Binding(written, place)


def _atoms(procedure: moded.Procedure) -> Iterator[moded.Atom]:
    waiting = [procedure.body]
    while waiting:
        goal = waiting.pop()
        if isinstance(goal, moded.Atom):
            yield goal
        waiting += moded.subgoals(goal)


def _bindings(procedure: moded.Procedure) -> Iterator[_Binding]:
    head = procedure.head
    for parameter, flow in list(zip(procedure.parameters, head.flows, strict=True))[
        head.captured :
    ]:
        if flow.is_input:
            yield _Binding(parameter, None)
    for atom in _atoms(procedure):
        yield from (_Binding(variable, atom.span) for variable in checked.outputs_of(atom.goal))


def _nearest(uses: list[Span], goal: Span) -> Span:
    """The goal for a function call lies beside the variable that takes its result."""
    return min(uses, key=lambda u: (max(0, u.start - goal.end, goal.start - u.end), u.start))
