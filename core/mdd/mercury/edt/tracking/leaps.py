"""Leaping along a recursion whose every call just hands the tracked value on.

    loop(N, Step, Sum0, Sum) :- ( if N = 0 then Sum = Sum0 else loop(N - 1, Step, Sum0 + N, Sum) ).

Whichever call makes the recursive one, its `Sum` is that call's, and that call's `Step` is its own.
So the calls between two landmarks need no recording: it is enough to see that they all are at such
a goal. The value may also go one step into or out of a term each time, as along a list.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.edt.recording.contours import Way, slice_of
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.origin import CallOutput, HeadInput, Path, origin
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.sketching import can_sketch
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Flow, Goal, Procedure
from mdd.search.tree import Role

_NO_STEP = 0


@immutable
class Leap:
    """It passes so many calls, the last of them at `place`, and so many of those take a `step`."""

    place: Place
    calls: int
    step: int
    steps: int

    def change(self, path: Path) -> None:
        if self.place.role is Role.OUTPUT:
            del path[len(path) - self.steps :]
        else:
            path += [self.step] * self.steps


def may_leap(routine: Routine, argument: int, role: Role, path: Path) -> bool:
    return bool(_hand_ons_of(routine, argument, role, path))


def leaps_from(trace: Trace, start: Place, path: Path, margin: int) -> list[Leap]:
    """They stop at least `margin` calls short of where the handing on does."""
    leaps, short = [*_leaps(trace, start, path)], 0
    while leaps and short < margin:
        short += leaps.pop().calls
    return leaps


def _leaps(trace: Trace, start: Place, path: Path) -> Iterator[Leap]:
    call, is_down, left = start.outcome.call, start.role is Role.OUTPUT, len(path)
    hand_ons = _hand_ons_of(call.routine, start.argument, start.role, path)
    step = max(hand_ons.values(), default=_NO_STEP)
    while hand_ons and call.recalled_at is None:
        other = trace.next_in_chain(call) if is_down else _landmark_around(trace, call)
        if other is None or other.routine is not call.routine:
            return
        counts = trace.goals_between(call, other) if is_down else trace.goals_between(other, call)
        if counts is None or not counts.keys() <= hand_ons.keys():
            return
        steps = sum(count for goal, count in counts.items() if hand_ons[goal])
        if is_down:
            if steps > left or path[left - steps : left].count(step) < steps:
                return
            left -= steps
        call = other
        yield Leap(Place(call.last, start.argument, start.role), counts.total(), step, steps)


def _landmark_around(trace: Trace, call: RecordedCall) -> RecordedCall | None:
    """Within a memo table's earlier call, the ancestors are not those by which the value came."""
    found = trace.landmark_around(call, call.anchor) if call.anchor else None
    return found if found and found.recalled_at is None else None


def _hand_ons_of(routine: Routine, argument: int, role: Role, path: Path) -> dict[Goal | None, int]:
    if not (routine.has_events and can_sketch(routine) and routine.procedure):
        return {}
    step = path[-1] if path and role is Role.OUTPUT else _NO_STEP
    return _hand_ons(routine.procedure, argument, role, step)


@immutable
class _Recursion:
    """A recursive call, and the goals that must run before and after it. Those within a choice
    that it is not in are left out."""

    call: checked.Call
    before: Sequence[AtomicGoal]
    after: Sequence[AtomicGoal]


@lru_cache(maxsize=1024)
def _hand_ons(procedure: Procedure, argument: int, role: Role, step: int) -> dict[Goal | None, int]:
    """The recursive calls that hand the argument on, with the step that each takes, which is the
    same for all that take one. None stands for any tail call. Down, `step` is the path's next."""
    goals = list(checked.walk(procedure.body))
    if Flow.FILL in procedure.head.flows or any(map(_fills_or_leaves_holes, goals)):
        return {}
    found: dict[Goal | None, int] = {}
    may_be_last = {g for g in goals if isinstance(g, checked.Call) and g.callee is procedure.head}
    for recursion in _recursions(procedure, procedure.body, [], []):
        taken = _step_taken(procedure, recursion, argument, role, step)
        if taken is not None:
            found[recursion.call] = taken
        if any(isinstance(goal, checked.Call) for goal in recursion.after):
            may_be_last.remove(recursion.call)
    if len(set(found.values()) - {_NO_STEP}) > 1:
        return {}
    last_steps = {found.get(goal) for goal in may_be_last}
    if role is Role.OUTPUT and None not in last_steps and found:
        found[None] = _NO_STEP
    elif len(last_steps) == 1 and (only := last_steps.pop()) is not None:
        found[None] = only
    return found


def _step_taken(
    procedure: Procedure, recursion: _Recursion, argument: int, role: Role, step: int
) -> int | None:
    call = recursion.call
    goals = [*recursion.before, call, *recursion.after]
    is_down, slice_ = role is Role.OUTPUT, slice_of(goals)
    way = Way(slice_, len(goals) if is_down else len(recursion.before), {})
    variable = procedure.parameters[argument] if is_down else call.arguments[argument]
    for given in [_NO_STEP, step] if is_down and step else [_NO_STEP]:
        path = [given] if given else []
        try:
            source = origin(procedure, way, variable, path)
        except ValueError:  # It was bound within a choice.
            return None
        if is_down and source == CallOutput(call, argument) and not path:
            return given
        if not is_down and source == HeadInput(argument) and len(path) <= 1:
            return path[0] if path else _NO_STEP
    return None


def _recursions(
    procedure: Procedure, goal: Goal, before: list[AtomicGoal], after: list[AtomicGoal]
) -> Iterator[_Recursion]:
    """Those with no alternative: if the procedure makes one and then exits, it is on the way."""
    if goal.determinism.can_redo:
        return
    match goal:
        case checked.Call() if goal.callee is procedure.head:
            yield _Recursion(goal, before, after)
        case checked.Conjunction():
            for index, part in enumerate(goal.goals):
                earlier, later = _certain(goal.goals[:index]), _certain(goal.goals[index + 1 :])
                yield from _recursions(procedure, part, before + earlier, later + after)
        case checked.IfThenElse():
            yield from _recursions(procedure, goal.then, before + _certain([goal.condition]), after)
            yield from _recursions(procedure, goal.otherwise, before, after)
        case checked.Switch():
            for case in goal.cases:
                yield from _recursions(procedure, case.goal, before, after)


def _certain(goals: Sequence[Goal]) -> list[AtomicGoal]:
    atoms: list[AtomicGoal] = []
    for goal in goals:
        if isinstance(goal, checked.Conjunction):
            atoms += _certain(goal.goals)
        elif isinstance(goal, AtomicGoal):
            atoms.append(goal)
    return atoms


def _fills_or_leaves_holes(goal: Goal) -> bool:
    """A variable may then be bound twice."""
    match goal:
        case checked.Construct():
            return None in goal.arguments
        case checked.Call():
            return Flow.FILL in goal.callee.flows
        case checked.CallClosure():
            return Flow.FILL in goal.flows
    return False
