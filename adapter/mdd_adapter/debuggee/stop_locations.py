"""The places where an editor shows the program stopped.

Events are mdb's: a call has none in its caller. But someone who stops on the line of a call wants
to see that line and its variables. So the callee's call event is also the point *before* the call,
and its exit event the point *after* it, at the next line, with the callee's frame hidden.

    main(!IO) :-                            % the call event of main
        average(Numbers, 0.0, 0, Average),  % before: the call event of average
        io.print_line(Average, !IO).        % after: the exit event of average
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from mdd.base.source import Span
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal, Procedure, ProcedureHead
from mdd.mercury.tracer.places import Line, Places, line_of

_LINES_ABOVE_CLAUSE = 3


class Anchor(Enum):
    """How a place stands to the event at which the program is."""

    EVENT = "event"
    BEFORE_CALL = "before"
    RETURNED = "returned"
    """At the call, which has just finished."""
    AFTER_CALL = "after"


@dataclass(frozen=True, slots=True, eq=False)
class Point:
    """The program is here at an event with `port` in one of `heads`. `goal` is the goal being
    entered, or the call."""

    anchor: Anchor
    goal: Goal
    span: Span
    port: Port
    heads: frozenset[ProcedureHead]

    def is_reached(self, activation: Activation) -> bool:
        holder = activation if self.anchor is Anchor.EVENT else activation.caller()
        return holder is not None and holder.site.goal is self.goal


class Points:
    def __init__(self, places: Places) -> None:
        self.on_line: defaultdict[Line, list[Point]] = defaultdict(list)
        """Only those that are first on their line, so that a line stops the program once."""
        self.after_call: dict[Goal, Point] = {}
        self._stand_ins: dict[Line, Line] = {}
        self._clauses: list[Span] = []
        for procedure in places.procedures:
            self._clauses += procedure.clauses
            _Survey(self, places, procedure)

    def stand_in(self, span: Span, point: Point) -> None:
        self._stand_ins.setdefault(line_of(span), line_of(point.span))

    def nearest(self, line: Line) -> Line | None:
        """The line itself if it has a point. Else the next such line in the same branch, or the
        one before. Just above a clause, the clause's first."""
        clauses = [
            range(span.line, span.last.line + 1)
            for span in self._clauses
            if line_of(span).path == line.path and span.line <= line.number <= span.last.line
        ]
        below = range(line.number, line.number + _LINES_ABOVE_CLAUSE + 1)
        within = max(clauses, key=len, default=below)
        for number in *range(line.number, within.stop), *range(line.number, within.start - 1, -1):
            near = Line(line.path, number)
            for candidate in (near, self._stand_ins.get(near)):
                if candidate in self.on_line:
                    return candidate
        return None


class _Survey:
    """One pass over a procedure, in the order that it runs."""

    def __init__(self, points: Points, places: Places, procedure: Procedure) -> None:
        self._points = points
        self._places = places
        self._procedure = procedure
        self._latest: Point | None = None
        self._passed: list[Goal] = []
        """The goals without events since the latest point."""
        self._branch(procedure.body, Port.CALL)

    def _branch(self, branch: Goal, port: Port) -> None:
        before = self._latest
        clauses = self._procedure.clauses
        span = clauses[0] if port is Port.CALL and clauses else branch.span
        if sum(map(branch.span.overlaps, clauses)) <= 1:
            self._add(Point(Anchor.EVENT, branch, span, port, frozenset({self._procedure.head})))
        entered = self._latest
        for goal in _conjuncts(branch):
            self._goal(goal)
        self._settle(None)
        self._latest = entered if port in (Port.CONDITION, Port.NEGATION_ENTER) else before

    def _goal(self, goal: Goal) -> None:
        match goal:
            case checked.IfThenElse():
                self._branch(goal.condition, Port.CONDITION)
                self._branch(goal.then, Port.THEN)
                self._branch(goal.otherwise, Port.ELSE)
            case checked.Negation():
                self._branch(goal.goal, Port.NEGATION_ENTER)
            case checked.Disjunction() | checked.Switch():
                self._settle(None)
                port = Port.SWITCH if isinstance(goal, checked.Switch) else Port.DISJUNCT
                for branch in checked.subgoals(goal):
                    self._branch(branch, port)
            case _ if callees := self._places.possible_callees(goal):
                self._add(Point(Anchor.BEFORE_CALL, goal, goal.span, Port.CALL, frozenset(callees)))
            case _:
                self._passed.append(goal)

    def _add(self, point: Point) -> None:
        self._settle(point)
        self._record(point)

    def _record(self, point: Point) -> None:
        if self._latest is None or line_of(self._latest.span) != line_of(point.span):
            self._points.on_line[line_of(point.span)].append(point)
        self._latest = point

    def _settle(self, following: Point | None) -> None:
        """Deal with the goals that lie between the latest point and the next in its branch."""
        passed, self._passed = self._passed, []
        call = self._latest
        if call is not None and call.anchor is Anchor.BEFORE_CALL:
            later = [goal.span for goal in passed if goal.span.line > call.span.last.line]
            line = min((span.line for span in later), default=None)
            if line is not None and (following is None or line < following.span.line):
                spans = [span for span in later if span.line == line]
                span = min(spans, key=lambda s: s.start).through(max(spans, key=lambda s: s.end))
                after = Point(Anchor.AFTER_CALL, call.goal, span, Port.EXIT, call.heads)
                self._points.after_call[call.goal] = after
                self._record(after)
        if nearest := following or self._latest:
            for goal in passed:
                self._points.stand_in(goal.span, nearest)


def _conjuncts(goal: Goal) -> Iterator[Goal]:
    if isinstance(goal, checked.Conjunction | checked.Commit):
        for part in checked.subgoals(goal):
            yield from _conjuncts(part)
    else:
        yield goal
