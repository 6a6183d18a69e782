"""What a probed site reports its values to: one that notes them, and one that changes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from mdd.java import program as ir
from mdd.java.running.machine import Machine
from mdd.java.running.showing import shown
from mdd.java.types import Primitive

_MOST_VISITS = 100_000
_MOST_OBJECTS_SHOWN = 400
EVERY_EXECUTION = 0


class Moment(NamedTuple):
    choice: ir.Choice
    execution: int
    """From 1, in the order in which they begin."""


@dataclass(slots=True)
class Visit:
    moment: Moment
    is_computed: bool = True
    has_ended: bool = False
    value: Any = None
    """A primitive, or the text of an object as it was then."""


class Forced(NamedTuple):
    value: Any
    is_computed: bool = True
    """Whether the written expression is still evaluated, for its effects."""


class Forcer:
    def __init__(self, changes: Mapping[Moment, Forced]) -> None:
        self._changes = changes
        self._counts: Counter[ir.Choice] = Counter()

    def enter(self, choice: ir.Choice) -> Forced:
        self._counts[choice] += 1
        changes = self._changes
        return changes.get(Moment(choice, self._counts[choice])) or changes.get(
            Moment(choice, EVERY_EXECUTION), _UNCHANGED
        )

    def leave(self, forced: Forced, value: Any) -> Any:
        return value if forced is _UNCHANGED else forced.value


_UNCHANGED = Forced(None)


class Recorder:
    """It may be given changes that are already settled, each for one execution."""

    def __init__(self, machine: Machine, changes: Mapping[Moment, Forced] | None = None) -> None:
        self._changes = changes or {}
        self._machine = machine
        self._counts: Counter[ir.Choice] = Counter()
        self._objects_shown = 0
        self.begun: list[Visit] = []
        self.ended: list[Visit] = []
        self.is_full = False

    def enter(self, choice: ir.Choice) -> Visit:
        self._counts[choice] += 1
        visit = Visit(Moment(choice, self._counts[choice]))
        visit.is_computed = self._changes.get(visit.moment, _UNCHANGED).is_computed
        self.is_full |= (
            len(self.begun) >= _MOST_VISITS or self._objects_shown >= _MOST_OBJECTS_SHOWN
        )
        if not self.is_full:
            self.begun.append(visit)
        return visit

    def leave(self, visit: Visit, value: Any) -> Any:
        visit.has_ended, type = True, visit.moment.choice.type
        if isinstance(type, Primitive) and value is not None:
            visit.value = value
        elif self._objects_shown < 2 * _MOST_OBJECTS_SHOWN:
            self._objects_shown += 1
            visit.value = shown(self._machine, value, type)
        if not self.is_full:
            self.ended.append(visit)
        return self._changes[visit.moment].value if visit.moment in self._changes else value
