"""The primitives of `mutvar`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.cells import Cell, Cells
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType


@primitive("pred mutvar.new_mutvar/2", "pred mutvar.new_mutvar0/1", machine=True, types=True)
def new(machine: Machine, type_: RuntimeType, value: Value = HOLE) -> Cell:
    return machine.state(Cells).allocate(type_, value)


@primitive("pred mutvar.set_mutvar/2")
def put(cell: Cell, value: Value) -> None:
    cell.set(value)


@primitive("pred mutvar.get_mutvar/2", machine=True)
def contents_of(machine: Machine, cell: Cell) -> Value:
    if (value := cell.get()) is HOLE:
        raise machine.error("mutvar.get_mutvar: the variable has no value")
    return value


@primitive("pred mutvar.clear_mutvar/1")
def clear(cell: Cell) -> None:
    cell.set(HOLE)
