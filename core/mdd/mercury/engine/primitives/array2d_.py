"""Stand-ins for the access to an element of `array2d`, whose clauses throw for a bad index."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.primitives.stand_ins import Clauses
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

_LOOKUP, _SET = "func array2d.lookup/3", "pred array2d.set/5"


@primitive(_LOOKUP, machine=True, types=True)
def lookup(machine: Machine, type_: RuntimeType, grid: Value, row: int, column: int) -> Value:
    rows, columns, elements = grid
    if 0 <= row < rows and 0 <= column < columns:
        return elements[row * columns + column]
    return machine.state(Clauses)[_LOOKUP](type_, grid, row, column)


@primitive(_SET, machine=True, types=True)
def set_element(
    machine: Machine, type_: RuntimeType, row: int, column: int, value: Value, grid: Value
) -> Value:
    rows, columns, elements = grid
    if not (0 <= row < rows and 0 <= column < columns):
        return machine.state(Clauses)[_SET](type_, row, column, value, grid)
    if machine.debugging:
        return rows, columns, elements.updated(row * columns + column, value)
    elements[row * columns + column] = value
    return grid
