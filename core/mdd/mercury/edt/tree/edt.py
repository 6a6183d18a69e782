"""The evaluation dependency tree of a Mercury run, read from the annotated trace.

Its nodes are the outcomes of the user's procedures. A call that the library makes back into the
user's code is a child of the user's call above it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.source import Span
from mdd.mercury.edt.recording import contours
from mdd.mercury.edt.recording.calls import Entry, Outcome, Recall, RecordedCall
from mdd.mercury.edt.recording.trace import Trace, outcome_at
from mdd.mercury.engine.runtime.cells import Cells
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics.checked import AtomicGoal, Procedure


class EventScale:
    """A node weighs as many events as its call has had, those that led to earlier exits too."""

    def weight(self, node: Outcome) -> int:
        return node.weight

    def overlap(self, node: Outcome) -> int:
        if node.port is Port.EXIT:
            return 0
        return sum(self.weight(earlier) for earlier in node.call.outcomes[: node.index])


class Edt:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace

    def children(self, node: Outcome) -> list[Outcome]:
        body = self.trace.body(node.call)
        rule = (
            contours.needed_for_failure if node.port is Port.FAIL else contours.needed_for_success
        )
        children: dict[Outcome, None] = {}
        begun: set[RecordedCall] = set()
        for index in self._with_updates(node, body, set(rule(body, node.length))):
            outcome = body[index]
            assert isinstance(outcome, Outcome)
            if outcome.call.routine.has_events:
                children[outcome] = None
                continue
            first = outcome.index if outcome.call in begun else 0
            begun.add(outcome.call)
            for each in outcome.call.outcomes[first : outcome.index + 1]:
                children.update(dict.fromkeys(self._callbacks(each)))
        return list(children)

    def _with_updates(self, node: Outcome, body: list[Entry], needed: set[int]) -> list[int]:
        """Backtracking undoes no update of a cell. If one was made off the contour, the node
        depends on that too, and so on everything that led to it."""
        is_written = self.trace.machine.state(Cells).is_written_between
        if is_written(node.call.start, node.end):
            tried = {i: e for i, e in enumerate(body[: node.length]) if isinstance(e, Outcome)}
            if any(is_written(e.begun, e.end) for i, e in tried.items() if i not in needed):
                return list(tried)
        return sorted(needed)

    def _callbacks(self, library: Outcome) -> Iterator[Outcome]:
        """The outcomes of the user's code since the call or redo that led to a library outcome."""
        waiting: list[Entry] = [library]
        while waiting:
            entry = waiting.pop()
            if isinstance(entry, Recall):
                yield from self.trace.recalled(entry)
            elif isinstance(entry, Outcome) and entry.call.routine.has_events:
                yield entry
            elif isinstance(entry, Outcome):
                body = self.trace.callbacks(entry.call)
                start = entry.call.legs[entry.index - 1].length if entry.index else 0
                waiting.extend(reversed(body[start : entry.length]))

    def parent(self, node: Outcome) -> Outcome | None:
        caller = self.trace.caller(node.call)
        while caller is not None and not caller.routine.has_events:
            caller = self.trace.caller(caller)
        return (outcome_at(caller, node.event) or caller.last) if caller else None

    def encloses(self, outer: Outcome, inner: Outcome) -> bool:
        call, recalled_at = outer.call, inner.call.recalled_at
        if inner.call.start.event == call.start.event:
            return True
        if recalled_at is not None and call.start.event < recalled_at < outer.end.event:
            return True
        if inner.call.start.event < call.start.event or inner.end.event > outer.end.event:
            return False
        return outer.index == 0 or outcome_at(call, inner.event) is not None

    def landmark(self, node: Outcome) -> Outcome | None:
        return self.trace.landmark(node)

    def exits_on_contour(self, node: Outcome) -> list[Outcome]:
        """The answers that the node's own answer was made from."""
        body = self.trace.body(node.call)
        exits: list[Outcome] = []
        for index in reversed(list(contours.contour(body, node.length))):
            entry = body[index]
            if isinstance(entry, Outcome):
                last = {outcome.call: outcome for outcome in self._callbacks(entry)}
                exits += (outcome for outcome in last.values() if outcome.port is Port.EXIT)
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
