"""Event placement: where a procedure's events are, as mdb places them. Every back end reads it.

    sign(X) = ( if X < 0 then -1 else 1 ).      CALL  COND  THEN or ELSE  EXIT

Each goal within an if-then-else, a disjunction, a switch or a negation has an event that occurs as
it is entered, and a negation has one more as it is left. Back ends choose only how to count them.
"""

from __future__ import annotations

from bisect import bisect_right

from mdd.base.source import Span
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal, Procedure


class EventPlacement:
    def __init__(self, procedure: Procedure) -> None:
        self._procedure = procedure
        self._clause_starts = [span.start for span in procedure.clauses]
        self.entering: dict[Goal, Site] = {}
        self.negation_holds: dict[checked.Negation, Site] = {}
        self.negation_fails: dict[checked.Negation, Site] = {}
        self.calls: dict[Goal, Site] = {}
        """These are no events. A test is here since it may call the user's equality."""
        self._interface: dict[tuple[Port, int], Site] = {}
        for goal in checked.walk(procedure.body):
            for port, part in zip(_ports_of(goal), checked.subgoals(goal), strict=False):
                self.entering[part] = self._site(port, part, goal)
            if isinstance(goal, checked.Negation):
                self.negation_holds[goal] = self._site(Port.NEGATION_SUCCESS, goal.goal, goal)
                self.negation_fails[goal] = self._site(Port.NEGATION_FAILURE, goal.goal, goal)
            elif isinstance(goal, checked.Call | checked.CallClosure | checked.Test):
                self.calls[goal] = self._site(None, goal, goal)

    def interface(self, port: Port, after: Site | None = None) -> Site:
        """An exit is at the head of the clause that holds the internal event that it comes
        `after`. All others are at the first head."""
        clause = 0
        if port is Port.EXIT and after is not None:
            clause = max(0, bisect_right(self._clause_starts, after.span.start) - 1)
        body = self._procedure.body
        site = Site(self._procedure, port, body, body, self._head_span(clause))
        return self._interface.setdefault((port, clause), site)

    def _site(self, port: Port | None, goal: Goal, construct: Goal) -> Site:
        return Site(self._procedure, port, goal, construct, goal.span)

    def _head_span(self, clause: int) -> Span:
        spans, predicate = self._procedure.clauses, self._procedure.head.predicate
        in_c = predicate.c_procedures.get(self._procedure.head.mode_number)
        if in_c and spans == (in_c.span,):
            return in_c.head_span
        if len(predicate.clauses) == len(spans) > 0:
            return predicate.clauses[clause].head_span
        return spans[clause] if spans else predicate.span


def _ports_of(goal: Goal) -> list[Port]:
    """One for each of its subgoals, if they have events."""
    match goal:
        case checked.IfThenElse():
            return [Port.CONDITION, Port.THEN, Port.ELSE]
        case checked.Disjunction():
            return [Port.DISJUNCT] * len(goal.goals)
        case checked.Switch():
            return [Port.SWITCH] * len(goal.cases)
        case checked.Negation():
            return [Port.NEGATION_ENTER]
    return []
