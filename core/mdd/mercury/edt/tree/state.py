"""The state in a question: what a call read from cells is an input, and what it wrote is an output.

    pay(cell#1, 4, !IO)
        cell#1: 10 -> 6
        fee = 0

A value refers to a cell by its number, and the cell's contents are given apart. So a cell that is
shared is given once, and one that contains itself needs no special care.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from mdd.base.records import entity, immutable
from mdd.mercury.engine.runtime.cells import Cell, Cells, WatchedCell, watched
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.types import IO_STATE, Purity

_MOST_UNUSED = 200
"""How many cells are given that the call could reach from its inputs, but did not use."""

Values = Callable[[], Iterable[TypedValue]]


@immutable
class Stretch:
    """A part of the run, such as a call up to its exit."""

    start: Checkpoint
    end: Checkpoint


@immutable
class CellValue:
    """What a cell held at one time: before the call for an input, and after it for an output."""

    cell: WatchedCell
    time: int

    @property
    def typed(self) -> TypedValue:
        return self.cell.contents_at(self.time)


@entity
class CellUse:
    """A cell that the call made has no `before`, and one that it did not write has no `after`."""

    cell: WatchedCell
    before: CellValue | None
    after: CellValue | None = None

    @property
    def latest(self) -> CellValue:
        value = self.after or self.before
        assert value is not None
        return value


class CallState:
    """A call that was redone has a stretch for each time that it ran. `inputs` and `outputs` give
    the other values in its question. Nothing is worked out until it is asked for."""

    def __init__(
        self, machine: Machine, stretches: Sequence[Stretch], inputs: Values, outputs: Values
    ) -> None:
        self.cells = machine.state(Cells)
        self.stretches = stretches
        self.start = stretches[0].start
        self.end = stretches[-1].end
        self.inputs = inputs
        self.outputs = outputs
        self.keeps_all_made = False
        """Set if `outputs` does not give all of them, as for a run of many calls."""

    @cached_property
    def uses(self) -> list[CellUse]:
        """Those that were changed come first, and then those that were made, read, or not used. A
        cell that was made and then let go is left out."""
        if not self.exists:
            return []
        used = self._used()
        made = {use.cell: use for use in used if use.before is None}
        old = [use for use in used if use.before is not None]
        kept = self._still_reached(made, old) if made and not self.keeps_all_made else made.values()
        changed, read = [use for use in old if use.after], [use for use in old if not use.after]
        return [*changed, *kept, *read, *islice(self._unused(used), _MOST_UNUSED)]

    @property
    def exists(self) -> bool:
        """Whether the program has any state at all."""
        return bool(self.cells.mutables) or self.cells.are_any_made

    @property
    def is_written(self) -> bool:
        return self.cells.is_written_between(self.start, self.end)

    def size_up_to(self, most: int) -> int:
        """Roughly how many cells there are to read, at a cost that does not grow with the call."""
        return sum(1 for _ in self.cells.used_between(self.start, self.end, most))

    def _used(self) -> list[CellUse]:
        """A cell has a second use if the caller wrote it between an exit and a redo."""
        uses: list[CellUse] = []
        latest: dict[Cell, CellUse] = {}
        for stretch in self.stretches if self.size_up_to(1) else ():
            start, end = stretch.start.time, stretch.end.time
            for cell in self.cells.used_between(stretch.start, stretch.end):
                given, use = cell.last_write(start), latest.get(cell)
                if use is None or cell.last_write(use.latest.time) != given:
                    before = CellValue(cell, start) if given else None
                    use = latest[cell] = CellUse(cell, before)
                    uses.append(use)
                if cell.last_write(end) != given or use.before is None:
                    use.after = CellValue(cell, end)
        return uses

    def _still_reached(self, made: dict[WatchedCell, CellUse], old: list[CellUse]) -> list[CellUse]:
        kept: list[CellUse] = []
        waiting = deque([*self.outputs(), *(use.after.typed for use in old if use.after)])
        for cell in self.cells.within(_draining(waiting)):
            if use := made.pop(watched(cell), None):
                kept.append(use)
                waiting.append(use.latest.typed)
            if not made:
                break
        return kept

    def _unused(self, used: list[CellUse]) -> Iterator[CellUse]:
        """The call may be wrong for not having looked at one."""
        known = {use.cell for use in used}
        roots = [*self.inputs(), *(use.before.typed for use in used if use.before)]
        for cell in self._reached(roots, self.start.time):
            if cell not in known and cell.last_write(self.start.time):
                yield CellUse(cell, CellValue(cell, self.start.time))

    def _reached(self, roots: Iterable[TypedValue], time: int) -> Iterator[WatchedCell]:
        """Every cell that the values led to at that time, once, and the nearest first."""
        waiting, seen = deque(roots), set()
        for cell in map(watched, self.cells.within(_draining(waiting))):
            if cell not in seen:
                seen.add(cell)
                waiting.append(cell.contents_at(time))
                yield cell


def may_use_mutables(head: ProcedureHead, arguments: Iterable[TypedValue]) -> bool:
    """A pure call that does no I/O is meant to depend on none."""
    does_io = any(each.type.symbol == IO_STATE.symbol for each in arguments)
    return does_io or head.predicate.purity is not Purity.PURE


def _draining(waiting: deque[TypedValue]) -> Iterator[TypedValue]:
    while waiting:
        yield waiting.popleft()
