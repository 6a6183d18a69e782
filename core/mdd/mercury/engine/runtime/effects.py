"""Effects, kept so that re-execution is exact: the I/O table and the undo log."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from mdd.base.halt import Halt
from mdd.base.records import entity
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.layout import IO_STATE, Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.routines import Routine

Cells = TypeVar("Cells")

_ABSENT = object()
_ONLY_LOOKS = ("io.input_stream/3", "io.output_stream/3")


@entity
class IoAction:
    """One call of an I/O primitive, in the calling convention of its routine."""

    routine: Routine
    inputs: tuple[Value, ...]
    result: Value
    thrown: Thrown | None
    event: int
    """The number of the last event before it."""
    halt: Halt | None = None
    """What ended the program within it, such as a crash in C."""


class StandIn(Protocol):
    """What takes the I/O of an experiment, so that it can be shown."""

    def perform(self, routine: Routine, inputs: tuple[Value, ...]) -> Value: ...
    def write(self, text: str) -> None: ...


class IoTable:
    """Every outside effect happens once; when it is reached again, its result is given back."""

    is_scripted = False
    """Whether this stands in for the table, on a machine that only rehearses calls."""

    def __init__(self, event_number: Callable[[], int]) -> None:
        self.actions: list[IoAction] = []
        self.position = 0
        self.is_closed = False
        """Set while code runs that is no part of the program's run: see `Machine.experiment`."""
        self.stand_in: StandIn | None = None
        self._event_number = event_number

    def perform(
        self, routine: Routine, inputs: tuple[Value, ...], effect: Callable[..., Value]
    ) -> Value:
        if self.is_closed:
            return _without_effect(routine, inputs, effect, self.stand_in)
        if self.position == len(self.actions):
            result, thrown, halt = None, None, None
            try:
                result = effect(*inputs)
            except Thrown as exception:
                thrown = exception
            except Halt as exception:
                halt = exception
            event = self._event_number()
            self.actions.append(IoAction(routine, inputs, result, thrown, event, halt))
        action = self.actions[self.position]
        if action.routine.head is not routine.head:
            raise _divergence(action.routine, routine)
        self.position += 1
        if action.halt is not None:
            raise action.halt.with_traceback(None)
        if action.thrown is not None:
            raise Thrown(action.thrown.value, action.thrown.type)
        return action.result

    def position_before(self, event: int) -> int:
        return bisect_left(self.actions, event, key=lambda action: action.event)


def _divergence(before: Routine, now: Routine) -> Halt:
    return Halt(
        f"the program was run again to go back, and called `{now.head.predicate.symbol}` where it "
        f"first called `{before.head.predicate.symbol}`; some code that is promised to be pure "
        "must have given another result"
    )


def _without_effect(
    routine: Routine,
    inputs: tuple[Value, ...],
    effect: Callable[..., Value],
    stand_in: StandIn | None,
) -> Value:
    """An action that gives back nothing but the I/O state can be left out; others cannot."""
    symbol = routine.head.predicate.symbol
    if str(symbol) in _ONLY_LOOKS:
        return effect(*inputs)
    if stand_in is not None:
        return stand_in.perform(routine, inputs)
    if sum(flow.is_output for flow in routine.head.flows) > 1:
        raise Halt(f"It calls `{symbol}', and only the program's own run may do I/O.")
    return IO_STATE


class Checkpoint(NamedTuple):
    """All that a replay needs: the last event and call numbers, and the state of the effects."""

    event: int
    call: int
    io: int
    version: Version

    @property
    def time(self) -> int:
        """How many updates the run had made."""
        return self.version.number


class Version:
    """One state of all mutable cells: the current one, or a difference from `newer`."""

    __slots__ = ("cells", "key", "newer", "number", "value")
    cells: Any
    key: Any
    value: Value

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self.newer: Version | None = None


class UndoLog:
    """Destructive update of stores, mutables and memo tables.

    The versions form a tree, since a replay makes updates of its own. Setting `version` costs
    nothing: the cells are brought to it when they are next used, in time proportional to the
    distance. So they must be read through `current`.
    """

    def __init__(self, event_number: Callable[[], int] | None) -> None:
        """With no `event_number`, nothing is logged: there is no debugger to go back."""
        self._event_number = event_number
        self.version = Version()
        self.timeline: list[tuple[int, Version]] = []
        """The state before the first update that followed each event, in the order of the run."""

    def current(self, cells: Cells) -> Cells:
        if self.version.newer is not None:
            self._bring_cells()
        return cells

    def assign(self, cells: list[Value] | dict[Any, Value], key: Any, value: Value) -> None:
        """`cells[key] = value`, in a way that can be undone. A dict may lack the key."""
        if self._event_number is None:
            cells[key] = value
            return
        old = self.version
        replaced = _exchange(self.current(cells), key, value)
        self.advance(Version(old.number + 1))
        old.cells, old.key, old.value, old.newer = cells, key, replaced, self.version

    def advance(self, later: Version) -> None:
        """The run goes on to a version that its updates lead to."""
        assert self._event_number is not None
        event = self._event_number()
        if not self.timeline or self.timeline[-1][0] != event:
            self.timeline.append((event, self.version))
        self.version = later

    def _bring_cells(self) -> None:
        path = []
        version = self.version
        while version.newer is not None:
            path.append(version)
            version = version.newer
        for older in reversed(path):
            version.cells, version.key, version.newer = older.cells, older.key, older
            version.value = _exchange(older.cells, older.key, older.value)
            older.cells = older.key = older.value = older.newer = None
            version = older

    def version_before(self, event: int) -> Version:
        """The state just before an event that the run has passed."""
        index = self._index(event)
        return self.timeline[index][1] if index < len(self.timeline) else self.version

    def rewind(self, event: int) -> None:
        """Take the run back to just before an event."""
        self.version = self.version_before(event)
        del self.timeline[self._index(event) :]

    def _index(self, event: int) -> int:
        return bisect_left(self.timeline, event, key=lambda entry: entry[0])


def _exchange(cells: Any, key: Any, value: Value) -> Value:
    old = cells.get(key, _ABSENT) if isinstance(cells, dict) else cells[key]
    if value is _ABSENT:
        del cells[key]
    else:
        cells[key] = value
    return old
