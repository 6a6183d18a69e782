"""Which calls in a body cannot have caused a marked subterm of its result, or a marked action.

    slip(Hours, Staff) = slip(Gross, tax(Gross), address(Staff)) :- Gross = pay(Hours).

If the tax is marked, it depends on the calls of `tax` and `pay`, but not on that of `address`.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence

from mdd.declarative.calls import Outcome
from mdd.declarative.contours import way_to
from mdd.declarative.marks import Mark, Part
from mdd.declarative.origin import origin
from mdd.declarative.trace import Trace
from mdd.engine.events import Port
from mdd.semantics import checked
from mdd.semantics.checked import AtomicGoal, Goal
from mdd.semantics.insts import Determinism
from mdd.semantics.typed import Variable


def irrelevant_to(trace: Trace, marked: Outcome, mark: Mark) -> Callable[[Outcome], bool]:
    """A test of the nodes below `marked`."""
    if mark.part is Part.ACTION:
        action = marked.action_number(mark.action)
        return lambda node: node.begun.io > action
    is_answer = mark.part is Part.ATOM and marked.port is Port.EXIT
    is_output = is_answer and marked.call.routine.head.flows[mark.argument - 1].is_output
    idle = _idle_calls(trace, marked, mark) if is_output else []

    def is_irrelevant(node: Outcome) -> bool:
        if node.call.recalled_at is not None:
            return False
        index = bisect_left(idle, node.event, key=lambda outcome: outcome.event)
        return index < len(idle) and idle[index].begun.event < node.event

    return is_irrelevant


def _idle_calls(trace: Trace, marked: Outcome, mark: Mark) -> list[Outcome]:
    """In order. A body that updates cells has ways of passing values that its goals do not show."""
    procedure, body = marked.call.routine.procedure, trace.body(marked.call)
    if procedure is None or marked.call.start.version is not marked.end.version:
        return []
    chain: list[AtomicGoal] = []
    way = way_to(procedure, body, marked.length, None)
    origin(procedure, way, procedure.parameters[mark.argument - 1], [*mark.path][::-1], chain)
    slice_ = _Slice(chain)
    slice_.take(procedure.body)
    outcomes = (entry for entry in body[: marked.length] if isinstance(entry, Outcome))
    return [each for each in outcomes if each.call.site and each.call.site.goal not in slice_.goals]


class _Slice:
    """The goals that carry the subterm, those that give the last of them its inputs, and those
    that decide whether any of these runs."""

    def __init__(self, chain: Sequence[AtomicGoal]) -> None:
        self.goals: set[Goal] = set()
        self._carriers = set(chain)
        self._wanted: set[Variable] = {v for goal in chain[-1:] for v in checked.inputs_of(goal)}

    def take(self, goal: Goal) -> None:
        if not self._matters(goal):
            return
        self.goals.add(goal)
        if not isinstance(goal, AtomicGoal):
            for part in reversed(checked.subgoals(goal)):
                self.take(part)
            if isinstance(goal, checked.Switch):
                self._wanted.add(goal.variable)
        elif self._is_needed_whole(goal):
            self._wanted.update(checked.inputs_of(goal))

    def _matters(self, goal: Goal) -> bool:
        return self._is_needed_whole(goal) or not self._carriers.isdisjoint(checked.walk(goal))

    def _is_needed_whole(self, goal: Goal) -> bool:
        atoms = (part for part in checked.walk(goal) if isinstance(part, AtomicGoal))
        binds = (variable for atom in atoms for variable in checked.outputs_of(atom))
        return goal.determinism is not Determinism.DET or not self._wanted.isdisjoint(binds)
