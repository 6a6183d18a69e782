"""Which calls in a body cannot have caused a marked subterm of its result, or a marked action.

    slip(Hours, Staff) = slip(Gross, tax(Gross), address(Staff)) :- Gross = pay(Hours).

If the tax is marked, it depends on the calls of `tax` and `pay`, but not on that of `address`.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from mdd.hunt.marks import Mark, Part
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.contours import way_to
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.origin import origin
from mdd.mercury.edt.tracking.tracker import Tracker
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import IO_STATE


class MarkRelevance:
    """It looks at the bodies only when it is asked, which is after the mark has been tracked."""

    def __init__(self, trace: Trace, marked: Outcome, mark: Mark, tracker: Tracker) -> None:
        self._trace = trace
        self._marked = marked
        self._mark = mark
        self._tracker = tracker

    def is_irrelevant(self, node: Outcome) -> bool:
        if self._mark.part is Part.ACTION:
            return node.begun.io > self._marked.action_number(self._mark.action)
        return _is_within(node, self._idle_in_marked)

    def is_unlikely(self, node: Outcome) -> bool:
        return _is_within(node, self._idle_in_origin)

    def is_aside(self, node: Outcome) -> bool:
        """As a call that writes a log is. It can matter only if what it wrote is read again."""
        routine, mark = node.call.routine, self._mark
        if routine.head.determinism.can_fail or node.port is not Port.EXIT:
            return False
        if not node.action_count or node.call.start.version is not node.end.version:
            return False
        action = self._marked.action_number(mark.action) if mark.part is Part.ACTION else -1
        if node.begun.io <= action < node.end.io:
            return False
        pairs = zip(routine.head.flows, routine.signature.arguments, strict=True)
        return all(type_ == IO_STATE for flow, type_ in pairs if flow.is_output)

    @cached_property
    def _idle_in_marked(self) -> list[Outcome]:
        marked, mark, procedure = self._marked, self._mark, self._marked.call.routine.procedure
        if mark.part is not Part.ATOM or marked.port is not Port.EXIT or procedure is None:
            return []
        chain: list[AtomicGoal] = []
        way = way_to(procedure, self._trace.body(marked.call), marked.length, None)
        origin(procedure, way, procedure.parameters[mark.argument - 1], [*mark.path][::-1], chain)
        return self._idle_calls(marked, chain)

    @cached_property
    def _idle_in_origin(self) -> list[Outcome]:
        maker = self._tracker.maker
        return self._idle_calls(maker.holder, [maker.goal]) if maker else []

    def _idle_calls(self, holder: Outcome, chain: Sequence[AtomicGoal]) -> list[Outcome]:
        """In order. A body that updates cells passes values in ways that its goals do not show."""
        procedure = holder.call.routine.procedure
        if procedure is None or holder.call.start.version is not holder.end.version:
            return []
        slice_ = _Slice(chain)
        slice_.take(procedure.body)
        return [
            entry
            for entry in self._trace.body(holder.call)[: holder.length]
            if isinstance(entry, Outcome)
            and entry.call.site is not None
            and entry.call.site.goal not in slice_.goals
        ]


def _is_within(node: Outcome, outcomes: Sequence[Outcome]) -> bool:
    index = bisect_left(outcomes, node.event, key=lambda outcome: outcome.event)
    is_inside = index < len(outcomes) and outcomes[index].begun.event < node.event
    return is_inside and node.call.recalled_at is None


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
