"""The evaluation dependency tree of a Mercury run, read from the annotated trace.

Its nodes are the outcomes of the user's procedures. A call that the library makes back into the
user's code is a child of the user's call above it, and many like children are a row.
"""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.source import Span
from mdd.mercury.edt.recording import contours
from mdd.mercury.edt.recording.calls import Entry, Outcome, Recall, RecordedCall
from mdd.mercury.edt.recording.rows import StepRow, encloses, spanning
from mdd.mercury.edt.recording.trace import Trace, outcome_at
from mdd.mercury.edt.tree.children import Child, children_from
from mdd.mercury.engine.runtime.cells import Cells
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics.checked import AtomicGoal, Procedure
from mdd.search.rows import LONGEST_PLAIN_ROW


class EventScale:
    """A node weighs as many events as its call has had, those that led to earlier exits too."""

    def weight(self, node: Outcome) -> int:
        return node.weight

    def weight_between(self, first: Outcome, last: Outcome) -> int:
        return spanning(first, last).weight

    def overlap(self, node: Outcome) -> int:
        """The runs that a long row of exits is cut into do not overlap."""
        if node.port is Port.EXIT or node.index > LONGEST_PLAIN_ROW:
            return 0
        return sum(self.weight(earlier) for earlier in node.call.outcomes[: node.index])


class Edt:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace

    def children(self, node: Outcome) -> list[Child]:
        return children_from(self.trace, self.outcomes_needed(node))

    def outcomes_needed(self, node: Outcome) -> list[Outcome]:
        """Those in the node's body that it depends on, the library's too."""
        body = self.trace.body(node.call)
        rule = (
            contours.needed_for_failure if node.port is Port.FAIL else contours.needed_for_success
        )
        needed: list[Outcome] = []
        begun: set[RecordedCall] = set()
        for index in self._with_updates(node, body, set(rule(body, node.length))):
            outcome = body[index]
            assert isinstance(outcome, Outcome)
            if not outcome.call.routine.has_events and outcome.call not in begun:
                begun.add(outcome.call)
                needed += outcome.call.outcomes[: outcome.index]
            needed.append(outcome)
        return needed

    def _with_updates(self, node: Outcome, body: list[Entry], needed: set[int]) -> list[int]:
        """Backtracking undoes no update of a cell. If one was made off the contour, the node
        depends on that too, and so on everything that led to it."""
        is_written = self.trace.machine.state(Cells).is_written_between
        if is_written(node.call.start, node.end):
            tried = {i: e for i, e in enumerate(body[: node.length]) if isinstance(e, Outcome)}
            if any(is_written(e.begun, e.end) for i, e in tried.items() if i not in needed):
                return list(tried)
        return sorted(needed)

    def parent(self, node: Outcome) -> Outcome | None:
        caller = self.trace.caller(node.call)
        while caller is not None and not caller.routine.has_events:
            caller = self.trace.caller(caller)
        return (outcome_at(caller, node.event) or caller.last) if caller else None

    def encloses(self, outer: Outcome, inner: Outcome) -> bool:
        return encloses(outer, inner)

    def landmark(self, node: Outcome) -> Outcome | None:
        return self.trace.landmark(node)

    def exits_on_contour(self, node: Outcome) -> list[Child]:
        """The answers that the node's own answer was made from."""
        body = self.trace.body(node.call)
        exits: list[Child] = []
        for index in reversed(list(contours.contour(body, node.length))):
            entry = body[index]
            if isinstance(entry, Outcome):
                children = children_from(self.trace, [entry])
                firsts = (each[0] if isinstance(each, StepRow) else each for each in children)
                last = {
                    first.call: (first.port, child)
                    for first, child in zip(firsts, children, strict=True)
                }
                exits += (child for port, child in last.values() if port is Port.EXIT)
        return exits

    def goals(self, node: Outcome) -> Sequence[AtomicGoal]:
        """The unifications and calls that led to an exit, or to an exception."""
        if node.port is Port.FAIL:
            return ()
        body = self.trace.body(node.call)
        way = contours.way_to(_procedure(node), body, node.length, None)
        for goal, outcome in way.outcomes.items():
            if outcome.port is Port.EXCEPTION:
                run: Sequence[object] = way.goals
                return way.goals[: run.index(goal) + 1]
        return way.goals

    def clause(self, node: Outcome) -> Span:
        """The clause that gave an exit or threw; otherwise, all the clauses together."""
        procedure = _procedure(node)
        clauses = procedure.clauses or (procedure.head.predicate.span,)
        if len(clauses) > 1 and node.port is not Port.FAIL:
            body = self.trace.body(node.call)
            entered = (body[index] for index in contours.contour(body, node.length))
            spans = [
                entry.goal.span for entry in entered if not isinstance(entry, Outcome | Recall)
            ]
            for span in [*spans, *(goal.span for goal in reversed(self.goals(node)))]:
                if clause := next((c for c in clauses if c.encloses(span)), None):
                    return clause
        return clauses[0].through(clauses[-1])


def _procedure(node: Outcome) -> Procedure:
    procedure = node.call.routine.procedure
    assert procedure is not None
    return procedure
