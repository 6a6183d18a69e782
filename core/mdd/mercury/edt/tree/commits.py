"""Whether anything can see the order of a call's solutions.

    solutions(edge, Edges)                      no: they are sorted
    ( if edge(X), X > 1 then ... else ... )     no, unless the `then` part uses `X`
    promise_equivalent_solutions [X] edge(X)    yes: the first is taken

The solutions of a call flow up through the callers that can themselves be redone, until some goal
asks for no more. That goal sees their order if it keeps what they bind.
"""

from __future__ import annotations

from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.engine.runtime.cells import Cells
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal

_SORTING = ("solutions", "solutions_set", "aggregate", "aggregate2")


class Commits:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._cells = trace.machine.state(Cells)
        self._known: dict[int, bool] = {}

    def see_order_of(self, call: RecordedCall) -> bool:
        """Updates that are made from one solution to the next show the order too."""
        if not call.can_redo:
            return False
        if self._cells.is_written_between(call.start, call.last.end):
            return True
        passed, answer = [], None
        while answer is None and (answer := self._known.get(call.event)) is None:
            passed.append(call.event)
            answer, call = self._in_caller(call)
        self._known.update(dict.fromkeys(passed, answer))
        return answer

    def _in_caller(self, call: RecordedCall) -> tuple[bool | None, RecordedCall]:
        """The answer, unless it is that for the user's call above."""
        while (caller := self._trace.caller(call, may_widen=False)) is not None:
            if caller.routine.has_events:
                return _sees_order(call.site), caller
            call = caller
        answers = map(_sees_order, self._trace.sites_above_top())
        return next((each for each in answers if each is not None), False), call


def _sees_order(site: Site | None) -> bool | None:
    """None if the procedure gives the solutions on as its own."""
    if site is None:
        return None
    if isinstance(site.goal, checked.Call) and site.goal.callee.predicate.in_library:
        module, name, _ = site.goal.callee.predicate.symbol
        if module.removeprefix("library.") == "solutions" and name in _SORTING:
            return False
    for goal in _goals_around(site.goal, site.procedure.body):
        if not goal.determinism.can_redo:
            return goal.determinism.can_succeed and bool(goal.binds)
    return None


def _goals_around(inner: Goal, body: Goal) -> list[Goal]:
    """From the goal itself outwards."""
    parents = {part: goal for goal in checked.walk(body) for part in checked.subgoals(goal)}
    goals = [inner]
    while goals[-1] in parents:
        goals.append(parents[goals[-1]])
    return goals
