"""The mutable cells behind stores, mutvars and lazy values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.engine.values import Value

if TYPE_CHECKING:
    from mdd.engine.machine import Machine


class Cell:
    """`contents` is a list of one, so that the undo log can assign to it."""

    __slots__ = ("contents", "serial")

    def __init__(self, serial: int, value: Value) -> None:
        self.serial = serial
        self.contents = [value]

    def __lt__(self, other: Cell) -> bool:
        return self.serial < other.serial


class _Allocator:
    """A replay gets the very cells that the run got, since recorded values refer to them."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._count = [0]
        self._cells: list[Cell] = []

    def allocate(self, value: Value) -> Cell:
        serial = self._count[0]
        self._machine.undo.assign(self._count, 0, serial + 1)
        if not self._machine.debugging:
            return Cell(serial, value)
        if serial == len(self._cells):
            self._cells.append(Cell(serial, value))
        cell = self._cells[serial]
        assign(self._machine, cell, value)
        return cell


def new_cell(machine: Machine, value: Value) -> Cell:
    return machine.state(_Allocator).allocate(value)


def assign(machine: Machine, cell: Cell, value: Value) -> None:
    machine.undo.assign(cell.contents, 0, value)
