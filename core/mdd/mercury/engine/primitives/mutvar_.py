"""The primitives of `mutvar`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.cells import Cell, new_cell
from mdd.mercury.engine.values.layout import HOLE, Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine

primitive("pred mutvar.new_mutvar/2", machine=True)(new_cell)


@primitive("pred mutvar.set_mutvar/2")
def put(cell: Cell, value: Value) -> None:
    cell.value = value


@primitive("pred mutvar.new_mutvar0/1", machine=True)
def new_empty_cell(machine: Machine) -> Cell:
    return new_cell(machine, HOLE)


@primitive("pred mutvar.get_mutvar/2", machine=True)
def contents_of(machine: Machine, cell: Cell) -> Value:
    if (value := cell.value) is HOLE:
        raise machine.error("mutvar.get_mutvar: the variable has no value")
    return value


@primitive("pred mutvar.clear_mutvar/1")
def clear(cell: Cell) -> None:
    cell.value = HOLE
