"""Reading the body of a recorded call: which of its entries an outcome depends on.

A *contour* is the way through the body that led to a point, without what was backtracked over.
An exit or an exception depends on its contour. A failure depends on its *stratum*: everything that
was tried. Within a negation, or a condition that failed, the two rules change places.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Entry, Outcome
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal, Procedure
from mdd.mercury.semantics.typed import Variable

_CLOSES_CONTEXT = (Port.ELSE, Port.NEGATION_SUCCESS, Port.NEGATION_FAILURE, Port.DISJUNCT)
_CLOSES_FAILURE = (Port.ELSE, Port.NEGATION_SUCCESS)


def contour(body: Sequence[Entry], stop: int, start: int = 0) -> Iterator[int]:
    """The indices of the contour that ends just before `stop`, from right to left."""
    index = stop - 1
    while index >= start:
        yield index
        entry = body[index]
        if isinstance(entry, Outcome):
            index = entry.call.position
        elif isinstance(entry, Site) and entry.port in _CLOSES_CONTEXT:
            index = _opening(body, index)
        index -= 1


def _opening(body: Sequence[Entry], index: int) -> int:
    """Where the if-then-else, negation or disjunction of this event was entered."""
    event = body[index]
    assert isinstance(event, Site)
    construct = event.construct
    first = checked.subgoals(construct)[0]
    for earlier in range(index, -1, -1):
        entry = body[earlier]
        if not (isinstance(entry, Site) and entry.construct is construct and entry.goal is first):
            continue
        if entry.port in (Port.CONDITION, Port.NEGATION_ENTER, Port.DISJUNCT):
            return earlier
    return index


def needed_for_success(body: Sequence[Entry], stop: int, start: int = 0) -> Iterator[int]:
    """The indices of the outcomes that an exit or an exception depends on, in no order."""
    for index in contour(body, stop, start):
        entry = body[index]
        if isinstance(entry, Outcome):
            yield index
        elif isinstance(entry, Site) and entry.port in _CLOSES_FAILURE:
            yield from needed_for_failure(body, index, _opening(body, index) + 1)


def needed_for_failure(body: Sequence[Entry], stop: int, start: int = 0) -> Iterator[int]:
    """The indices of the outcomes that a failure depends on, in no order and perhaps twice.

    A test that succeeded is left out, since failing would not have helped, unless its success
    chose the branch of an if-then-else.
    """
    index = stop - 1
    while index >= start:
        entry = body[index]
        if isinstance(entry, Outcome):
            if entry.port is not Port.EXIT or _has_outputs(entry):
                yield index
        elif isinstance(entry, Site):
            if entry.port in (Port.NEGATION_FAILURE, Port.THEN):
                yield from needed_for_success(body, index, _opening(body, index) + 1)
            if entry.port in (Port.NEGATION_FAILURE, Port.NEGATION_SUCCESS):
                index = _opening(body, index)
        index -= 1


def _has_outputs(outcome: Outcome) -> bool:
    return any(flow.is_output for flow in outcome.call.routine.head.flows)


@immutable
class Slice:
    """The unifications and calls along a contour, in order: one way through a procedure."""

    goals: Sequence[AtomicGoal]
    producers: dict[Variable, list[int]]
    """The indices of the goals that bind each variable. Only a partly built term has several."""


@immutable
class Way:
    """A contour: the first `length` goals of a slice, and the outcomes of its calls."""

    slice: Slice
    length: int
    outcomes: dict[Goal, Outcome]

    @property
    def goals(self) -> Sequence[AtomicGoal]:
        return self.slice.goals[: self.length]


def way_to(procedure: Procedure, body: Sequence[Entry], stop: int, end: Site | None) -> Way:
    """The contour that ends before `stop`: at the call `end` or, with none, at an exit."""
    events, outcomes = [], {}
    for index in contour(body, stop):
        entry = body[index]
        if isinstance(entry, Site):
            events.append(entry)
        elif isinstance(entry, Outcome) and entry.call.site is not None:
            outcomes[entry.call.site.goal] = entry
    slice_ = _slice(procedure, tuple(events))
    goals: Sequence[Goal] = slice_.goals
    return Way(slice_, goals.index(end.goal) if end else len(goals), outcomes)


@lru_cache(maxsize=4096)
def _slice(procedure: Procedure, events: tuple[Site, ...]) -> Slice:
    latest = {event.construct: event for event in reversed(events)}
    return slice_of(list(_goals_run(procedure.body, latest)))


def slice_of(goals: Sequence[AtomicGoal]) -> Slice:
    producers: dict[Variable, list[int]] = {}
    for index, goal in enumerate(goals):
        for variable in checked.outputs_of(goal):
            producers.setdefault(variable, []).append(index)
    return Slice(goals, producers)


def _goals_run(goal: Goal, latest: dict[Goal, Site]) -> Iterator[AtomicGoal]:
    """`latest` has the last event on the contour of each goal that has a choice to make."""
    event = latest.get(goal)
    parts: Sequence[Goal]
    match goal:
        case checked.Conjunction() | checked.Commit():
            parts = checked.subgoals(goal)
        case checked.IfThenElse() if event and event.port is Port.THEN:
            parts = [goal.condition, goal.then]
        case checked.Negation():
            parts = [goal.goal] if event and event.port is Port.NEGATION_ENTER else []
        case checked.IfThenElse() | checked.Disjunction() | checked.Switch():
            branches = checked.subgoals(goal)
            parts = [event.goal] if event else branches if len(branches) == 1 else []
        case _:
            yield goal
            return
    for part in parts:
        yield from _goals_run(part, latest)
