"""Tracking a lead, which may pass over calls that only carried it, and notes where it is seen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tracking.cells import Write
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.edt.tracking.tracker import Tracker
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.search.tree import Link, Role

_MOST_PARTS_SEARCHED = 100
_DEEP_WITHIN = 6
_LONGEST_PATH_SHOWN = 300

Sightings = dict[int, dict[int, Sequence[int]]]
"""By the event of a result and the number of an argument, the path of a tracked value in it."""


class LeapingTracker(Tracker):
    """It passes over `carriers`: calls that were given the value deep within a part that they did
    not take apart, as in an accumulator, and so can hardly have harmed it."""

    @cached_property
    def carriers(self) -> set[Outcome]:
        return set()

    @cached_property
    def sightings(self) -> Sightings:
        return {}

    def _step_from(self, place: Place) -> Place | Write | Iterator[Link[Outcome]]:
        self._sight(place)
        step = super()._step_from(place)
        if isinstance(step, Place):
            self._sight(step)
        return step

    def _sight(self, place: Place) -> None:
        if place.outcome.call.routine.has_events and len(self._path) <= _LONGEST_PATH_SHOWN:
            paths = self.sightings.setdefault(place.outcome.event, {})
            if place.argument + 1 not in paths:
                paths[place.argument + 1] = self._path[::-1]

    def _into_body(self, place: Place) -> Place | Write | Iterator[Link[Outcome]]:
        found = _given_part(place, self._path) if place.outcome.call.routine.has_events else None
        if found is None:
            return super()._into_body(place)
        self.carriers.add(place.outcome)
        self._path[found.below :] = reversed(found.path)
        return Place(place.outcome, found.argument, Role.INPUT)


class _GivenPart(NamedTuple):
    """It is at `path` in an input, and has the tracked value so many steps `below`."""

    argument: int
    path: Sequence[int]
    below: int


def _given_part(output: Place, path: Path) -> _GivenPart | None:
    """The largest part of the output that holds the value deep within, and is near the top of an
    input; or the whole output, if that is an input."""
    call, part = output.outcome.call, output.value
    given = list(enumerate(call.routine.arguments(call.inputs)))
    for argument, typed in given:
        if path and typed.value is part.value and type(part.value) is tuple:
            return _GivenPart(argument, (), len(path))
    if len(path) <= _DEEP_WITHIN:
        return None
    near: list[tuple[TypedValue, int, Sequence[int]]] = [(each, at, ()) for at, each in given]
    places: dict[int, tuple[int, Sequence[int]]] = {}
    for typed, argument, steps in islice(near, _MOST_PARTS_SEARCHED):
        if type(typed.value) is tuple and typed.value and id(typed.value) not in places:
            places[id(typed.value)] = argument, steps
            fields = enumerate(decompose(typed).arguments, 1)
            near += ((field, argument, (*steps, step)) for step, field in fields)
    for below in range(len(path), _DEEP_WITHIN, -1):
        if found := places.get(id(part.value)):
            return _GivenPart(*found, below)
        parts = decompose(part).arguments
        if path[below - 1] > len(parts):
            break
        part = parts[path[below - 1] - 1]
    return None
