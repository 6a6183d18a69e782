"""What each moded goal reads and binds."""

from __future__ import annotations

from collections.abc import Callable

from mdd.base.records import entity
from mdd.mercury.semantics import checked, moded
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import ScopeKind, Variable
from mdd.mercury.semantics.types import HigherOrderType, Purity


@entity
class Footprint:
    """`outputs` is an ordered set, and is empty if the goal plainly cannot succeed. Both sets
    include variables that are local to the goal."""

    inputs: set[Variable]
    outputs: dict[Variable, None]
    is_impure: bool = False
    can_succeed: bool = True


def _is_impure(goal: checked.AtomicGoal) -> bool:
    if isinstance(goal, checked.Call):
        return goal.callee.predicate.purity is Purity.IMPURE
    if isinstance(goal, checked.CallClosure):
        type_ = goal.closure.type
        return isinstance(type_, HigherOrderType) and type_.purity is Purity.IMPURE
    return False


def _can_succeed(goal: moded.Goal, parts: list[Footprint]) -> bool:
    succeeding = [part.can_succeed for part in parts]
    match goal:
        case moded.Disjunction() | moded.Switch():
            return any(succeeding)
        case moded.IfThenElse():
            return all(succeeding[:2]) or succeeding[2]
    return isinstance(goal, moded.Negation) or all(succeeding)


class Footprints:
    def __init__(self, determinism_of: Callable[[checked.ProcedureHead], Determinism]) -> None:
        self._determinism_of = determinism_of
        self._known: dict[moded.Goal, Footprint] = {}

    def of(self, goal: moded.Goal) -> Footprint:
        footprint = self._known.get(goal)
        if footprint is None:
            footprint = self._known[goal] = self._survey(goal)
            if not footprint.can_succeed:
                footprint.outputs = {}
        return footprint

    def _returns(self, goal: checked.AtomicGoal) -> bool:
        if isinstance(goal, checked.Call):
            return self._determinism_of(goal.callee).can_succeed
        return not isinstance(goal, checked.CallClosure) or goal.callee_determinism.can_succeed

    def _survey(self, goal: moded.Goal) -> Footprint:
        if isinstance(goal, moded.Atom):
            atom = goal.goal
            outputs = dict.fromkeys(checked.outputs_of(atom))
            return Footprint(
                set(checked.inputs_of(atom)), outputs, _is_impure(atom), self._returns(atom)
            )
        parts = [self.of(part) for part in moded.subgoals(goal)]
        whole = Footprint(set(), {}, can_succeed=_can_succeed(goal, parts))
        for footprint in parts:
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
