"""What each moded goal reads and binds."""

from __future__ import annotations

from dataclasses import dataclass

from mdd.semantics import checked, moded
from mdd.semantics.typed import ScopeKind, Variable
from mdd.semantics.types import HigherOrderType, Purity


@dataclass(slots=True)
class Footprint:
    """`outputs` is an ordered set. Both sets include variables that are local to the goal."""

    inputs: set[Variable]
    outputs: dict[Variable, None]
    is_impure: bool


def _is_impure(goal: checked.AtomicGoal) -> bool:
    if isinstance(goal, checked.Call):
        return goal.callee.predicate.purity is Purity.IMPURE
    if isinstance(goal, checked.CallClosure):
        type_ = goal.closure.type
        return isinstance(type_, HigherOrderType) and type_.purity is Purity.IMPURE
    return False


class Footprints:
    def __init__(self) -> None:
        self._known: dict[moded.Goal, Footprint] = {}

    def of(self, goal: moded.Goal) -> Footprint:
        footprint = self._known.get(goal)
        if footprint is None:
            footprint = self._known[goal] = self._survey(goal)
        return footprint

    def _survey(self, goal: moded.Goal) -> Footprint:
        if isinstance(goal, moded.Atom):
            atom = goal.goal
            outputs = dict.fromkeys(checked.outputs_of(atom))
            return Footprint(set(checked.inputs_of(atom)), outputs, _is_impure(atom))
        whole = Footprint(set(), {}, False)
        for part in moded.subgoals(goal):
            footprint = self.of(part)
            whole.inputs |= footprint.inputs
            whole.outputs |= footprint.outputs
            whole.is_impure |= footprint.is_impure
        if isinstance(goal, moded.Switch):
            whole.inputs.add(goal.variable)
        elif isinstance(goal, moded.Scope):
            if goal.written.kind is ScopeKind.TRACE:
                whole.is_impure = False
            elif goal.written.kind is ScopeKind.PROMISE_PURITY:
                whole.is_impure = goal.written.purity is Purity.IMPURE
        return whole
