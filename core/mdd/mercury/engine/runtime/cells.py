"""Cells: the places that a program updates. A mutable is one, and so is a mutvar, a reference into
a store and a lazy value.

Under the debugger a cell also keeps every value that the run has given it, and a journal says which
cells were used after each event. So what a call read and changed is known without running it again.
A *time* is the number of a version of the undo log; a write has that of the version that it makes.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from mdd.base.records import immutable
from mdd.mercury.engine.runtime.effects import Checkpoint, UndoLog
from mdd.mercury.engine.values.inspection import (
    CELL_TYPES,
    TypedValue,
    decompose,
    may_hold,
)
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.types import Symbol

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine


class Cell:
    """A mutable has a qualified `name`; any other cell has its place among those made, from 0."""

    __slots__ = ("_contents", "_undo", "name", "serial", "type")

    def __init__(self, undo: UndoLog, type_: RuntimeType, serial: int, name: str = "") -> None:
        self.type = type_
        self.serial = serial
        self.name = name
        self._undo = undo
        self._contents = [HOLE]
        """A list of one, so that the undo log can assign to it."""

    def get(self) -> Value:
        return self._undo.current(self._contents)[0]

    def set(self, value: Value) -> None:
        self._undo.assign(self._contents, 0, value)

    peek = get
    """The debugger's look, which is no read of the program's."""

    def contents(self) -> TypedValue:
        return TypedValue(whole_term(self.peek(), lambda part: part.peek()), self.type)

    @property
    def label(self) -> str:
        """What the debugger calls it."""
        return self.name.rpartition(".")[2] or f"cell#{self.serial + 1 or 'new'}"

    def __lt__(self, other: Cell) -> bool:
        return self.serial < other.serial


@immutable
class OpenedTerm:
    """A term in a reference, once each of its arguments has been given a cell of its own."""

    original: Value
    offset: int
    arguments: list[Cell]


def whole_term(held: Value, read: Callable[[Cell], Value], within: tuple[Cell, ...] = ()) -> Value:
    """What a cell holds, as a term. Where the term would contain itself, it has a hole."""
    if not isinstance(held, OpenedTerm):
        return held
    parts = list(held.original)
    for position, cell in enumerate(held.arguments, held.offset):
        parts[position] = HOLE if cell in within else whole_term(read(cell), read, (*within, cell))
    return tuple(parts)


class WatchedCell(Cell):
    __slots__ = ("_cells", "_times", "_used_after", "_values")

    def __init__(self, cells: Cells, type_: RuntimeType, serial: int, name: str = "") -> None:
        super().__init__(cells.machine.undo, type_, serial, name)
        self._cells = cells
        self._used_after = -1
        self._times: list[int] = []
        self._values: list[Value] = []

    def get(self) -> Value:
        self._note_use()
        return self._undo.current(self._contents)[0]

    def set(self, value: Value) -> None:
        self._note_use()
        self._undo.assign(self._contents, 0, value)
        time, cells = self._undo.version.number, self._cells
        if time > cells.write_times[-1] and not cells.machine.io.is_closed:
            cells.write_times.append(time)
            self._times.append(time)
            self._values.append(value)

    def _note_use(self) -> None:
        """A replay finds its uses noted already, and an experiment is no part of the run."""
        cells = self._cells
        event = cells.machine.event_number
        is_new = event > self._used_after and event >= cells.use_events[-1]
        if is_new and not cells.machine.io.is_closed:
            self._used_after = event
            cells.use_events.append(event)
            cells.uses.append(self)

    def last_write(self, time: int) -> int:
        """The time of the write that gave it the value that it had then, or 0 if there was none."""
        count = bisect_right(self._times, time)
        return self._times[count - 1] if count else 0

    def is_initial_at(self, time: int) -> bool:
        return bisect_right(self._times, time) <= 1

    def is_as_it_began(self, time: int) -> bool:
        """False may also mean that it holds a large value that is only equal to its first."""
        first, now = self._values[0] if self._values else HOLE, self.held_at(time)
        return first is now or (isinstance(now, int | str) and first == now)

    def held_at(self, time: int) -> Value:
        count = bisect_right(self._times, time)
        return self._values[count - 1] if count else HOLE

    def contents_at(self, time: int) -> TypedValue:
        held = self.held_at(time)
        return TypedValue(whole_term(held, lambda part: watched(part).held_at(time)), self.type)


def watched(cell: Cell) -> WatchedCell:
    assert isinstance(cell, WatchedCell)
    return cell


class Cells:
    """All those of one machine: `machine.state(Cells)`."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.mutables: dict[str, Cell] = {}
        self.write_times = array("q", [0])
        self.use_events = array("q", [-1])
        self.uses: list[Any] = [None]
        self.numbered: Callable[[int, RuntimeType], Cell | None] = self._numbered
        """What `cell#N` stands for in a value that is read as the given type."""
        self._count = [0]
        self._made: list[Cell] = []
        self._may_hold: dict[RuntimeType, bool] = {}

    @property
    def count(self) -> int:
        """How many have been allocated."""
        return self.machine.undo.current(self._count)[0]

    @property
    def are_any_made(self) -> bool:
        return bool(self._made)

    @property
    def initialised_at(self) -> int:
        """The time at which the first call began."""
        return self.machine.checkpoint_after(0, 0).time

    def name_of(self, cell: Cell) -> str:
        """With its module, if two mutables have the same name."""
        namesakes = (m for m in self.mutables.values() if cell.name and m.label == cell.label)
        return cell.name if any(each is not cell for each in namesakes) else cell.label

    def declared_type(self, mutable: str) -> RuntimeType | None:
        """None if the program has no mutable of that name."""
        getter = self._accessor(mutable, "get")
        if getter is None or getter.signature is None:
            return None
        return self.machine.types.resolve(getter.signature.arguments[0], {})

    def getter(self, mutable: Cell) -> Predicate:
        """Its span is that of the declaration."""
        getter = self._accessor(mutable.name, "get")
        assert getter is not None
        return getter

    def is_constant(self, mutable: Cell) -> bool:
        return self._accessor(mutable.name, "set") is None

    def _accessor(self, mutable: str, verb: str) -> Predicate | None:
        module, _, name = mutable.rpartition(".")
        try:
            found = self.machine.program.predicate(Symbol(module, f"{verb}_{name}", 1))
        except KeyError:
            return None
        return found if found.origin is CodeOrigin.GENERATED else None

    def _numbered(self, number: int, type_: RuntimeType) -> Cell | None:
        cell = self._made[number - 1] if 0 < number <= len(self._made) else None
        return cell if cell and cell.type is type_.arguments[0] else None

    def mutable(self, name: str, type_: RuntimeType) -> Cell:
        if name not in self.mutables:
            self.mutables[name] = self._make(type_, -1, name)
        return self.mutables[name]

    def allocate(self, type_: RuntimeType, value: Value) -> Cell:
        """A replay gets the very cells that the run got, since recorded values refer to them."""
        undo, made = self.machine.undo, self._made
        serial = undo.current(self._count)[0]
        undo.assign(self._count, 0, serial + 1)
        if serial < len(made) and made[serial].type is type_:
            cell = made[serial]
        else:
            cell = self._make(type_, serial)
            if self.machine.debugging and not self.machine.io.is_closed:
                made[serial : serial + 1] = [cell]
        cell.set(value)
        return cell

    def _make(self, type_: RuntimeType, serial: int, name: str = "") -> Cell:
        if self.machine.debugging:
            return WatchedCell(self, type_, serial, name)
        return Cell(self.machine.undo, type_, serial, name)

    def used_between(
        self, start: Checkpoint, end: Checkpoint, most_uses: int | None = None
    ) -> Iterable[WatchedCell]:
        """Each once, in order. The checkpoints are just before and just after calls with events."""
        first = bisect_right(self.use_events, start.event)
        last = bisect_left(self.use_events, end.event)
        return dict.fromkeys(self.uses[first : min(last, first + (most_uses or last))])

    def is_written_between(self, start: Checkpoint, end: Checkpoint) -> bool:
        times = self.write_times
        return bisect_right(times, start.time) < bisect_right(times, end.time)

    def within(self, values: Iterable[TypedValue]) -> Iterator[Cell]:
        """The cells that the values refer to, in the order they are written, without looking into
        any. A term that occurs twice is read once."""
        waiting, seen = [iter(values)] if self._made else [], {}
        while waiting:
            if (typed := next(waiting[-1], None)) is None:
                waiting.pop()
            elif isinstance(typed.value, Cell):
                yield typed.value
            elif id(typed.value) not in seen and self.may_be_in(typed.type):
                seen[id(typed.value)] = typed.value
                waiting.append(iter(decompose(typed).arguments))

    def may_be_in(self, whole: RuntimeType) -> bool:
        if whole not in self._may_hold:
            self._may_hold[whole] = may_hold(
                whole, lambda each: each.is_closure or each.symbol in CELL_TYPES
            )
        return self._may_hold[whole]
