"""The state in a saved answer: put back for its call, and compared once that has been made."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.documents import field
from mdd.base.errors import UserError
from mdd.base.records import immutable
from mdd.mercury.engine.runtime.cells import Cell, Cells
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views import term_of
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.experiments import Stage
from mdd.mercury.oracles.records import Record, Unreadable
from mdd.mercury.tracer.reading import parse, read_value
from mdd.terms.previews import preview

_BEFORE_ALL_OTHERS = -(2**60)


@immutable
class _Row:
    name: str
    is_mutable: bool
    before: str
    after: str


class SavedState:
    """Make it before the record's values are read, since they may refer to its cells, and `install`
    it afterwards. The first call of a run gets the mutables that the program now begins with."""

    def __init__(self, stage: Stage, record: Record) -> None:
        self._record = record
        self._initial = stage.initial_mutables
        self._cells = stage.machine.state(Cells)
        self._rows = {row.name: row for row in _rows_of(record)}
        self._named: dict[str, Cell] = {}
        self._given: set[str] = set()
        self._cells.numbered = self._cell

    def _cell(self, number: int, type_: RuntimeType) -> Cell:
        name = f"cell#{number}"
        if name not in self._rows or type_.symbol.name == "generic_ref":
            raise Unreadable("a cell that it refers to was not saved")
        cell = Cell(self._cells.machine.undo, type_.arguments[0], number + _BEFORE_ALL_OTHERS)
        return self._named.setdefault(name, cell)

    def install(self) -> None:
        cells, is_first = self._cells, self._record.is_first
        kept = self._initial.items()
        cells.mutables = {name: cell for name, cell in kept if is_first or cells.is_constant(cell)}
        for row in (each for each in self._rows.values() if each.is_mutable):
            if row.name not in self._initial:
                raise Unreadable(f"the program no longer has the mutable {row.name}")
            self._named[row.name] = cells.mutables[row.name] = self._initial[row.name]
        self._given = set(cells.mutables)
        done = {name for name in self._named if is_first}
        while waiting := self._named.keys() - done:
            for name in waiting:
                self._named[name].set(self._read(name, self._rows[name].before).value)
            done |= waiting

    def _read(self, name: str, text: str) -> TypedValue:
        try:
            return read_value(parse(text), self._named[name].type)
        except UserError:
            raise Unreadable(f"the value of {name} does not fit its type as that is now") from None

    def contents(self) -> dict[str, TypedValue]:
        """Now, by each name that a right value may use."""
        cells = self._named | self._cells.mutables
        labels = {cell.label: cell for cell in cells.values() if cell.name}
        return {name: cell.contents() for name, cell in (labels | cells).items()}

    def change(self) -> str | None:
        """How the state now differs from that which the call left before."""
        for name, cell in list(self._named.items()):
            if first_difference([cell.contents()], [self._read(name, self._rows[name].after)]):
                return f"it leaves {cell.label if cell.name else name} as {_text(cell)}"
        written = [cell for name, cell in self._cells.mutables.items() if name not in self._given]
        return f"it sets {written[0].label} to {_text(written[0])}" if written else None


def _text(cell: Cell) -> str:
    return preview(term_of(cell.contents()))


def _rows_of(record: Record) -> Sequence[_Row]:
    if record.state is None:
        raise Unreadable("it used too many cells to save")
    rows: list[_Row] = []
    for stored in record.state:
        is_mutable = isinstance(stored, dict) and "mutable" in stored
        name = field(stored, "mutable" if is_mutable else "cell", str)
        if "before" not in stored or any(name == row.name for row in rows):
            raise Unreadable("it made a cell, or its caller changed one between its solutions")
        if None in stored.values():
            raise Unreadable("a closure or a very large value was not saved")
        before = field(stored, "before", str)
        after = field(stored, "after", str) if "after" in stored else before
        rows.append(_Row(name, is_mutable, before, after))
    return rows
