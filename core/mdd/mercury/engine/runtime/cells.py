"""The mutable cells behind stores, mutvars and lazy values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.mercury.engine.runtime.effects import UndoLog
from mdd.mercury.engine.values.layout import Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine


class Cell:
    """It holds a list of one, so that the undo log can assign to it."""

    __slots__ = ("_contents", "_undo", "serial")

    def __init__(self, undo: UndoLog, serial: int, value: Value) -> None:
        self.serial = serial
        self._undo = undo
        self._contents = [value]

    @property
    def value(self) -> Value:
        return self._undo.current(self._contents)[0]

    @value.setter
    def value(self, value: Value) -> None:
        self._undo.assign(self._contents, 0, value)

    def __lt__(self, other: Cell) -> bool:
        return self.serial < other.serial


class _Allocator:
    """A replay gets the very cells that the run got, since recorded values refer to them."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._count = [0]
        self._cells: list[Cell] = []

    def allocate(self, value: Value) -> Cell:
        undo = self._machine.undo
        serial = undo.current(self._count)[0]
        undo.assign(self._count, 0, serial + 1)
        if not self._machine.debugging:
            return Cell(undo, serial, value)
        if serial == len(self._cells):
            self._cells.append(Cell(undo, serial, value))
        cell = self._cells[serial]
        cell.value = value
        return cell


def new_cell(machine: Machine, value: Value) -> Cell:
    return machine.state(_Allocator).allocate(value)
