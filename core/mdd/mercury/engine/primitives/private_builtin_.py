"""The primitives of `private_builtin`."""

from __future__ import annotations

import operator

from mdd.base.halt import Halt
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.cells import Cells
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.comparison import compare_types
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

inline("pred private_builtin.unsafe_type_cast/2", "{0}")
inline("pred private_builtin.unsigned_lt/2", "{0} % 2**64 < {1} % 2**64")
inline("pred private_builtin.unsigned_le/2", "{0} % 2**64 <= {1} % 2**64")
inline("pred private_builtin.in_range/2", "0 <= {0} < {1}")
primitive("pred private_builtin.pointer_equal/2")(operator.is_)


@primitive("pred private_builtin.set_mutable/2", machine=True, types=True)
def set_mutable(machine: Machine, type_: RuntimeType, name: str, value: Value) -> None:
    machine.state(Cells).mutable(name, type_).set(value)


@primitive("pred private_builtin.get_mutable/2", machine=True)
def get_mutable(machine: Machine, name: str) -> Value:
    cell = machine.state(Cells).mutables.get(name)
    if cell is None or (value := cell.get()) is HOLE:
        raise Halt(f"the mutable `{name}` is read before it has been initialised")
    return value


@primitive("pred private_builtin.reset_tables/1", machine=True)
def reset_tables(machine: Machine, name: str) -> None:
    from mdd.mercury.engine.runtime.tabling import tables_of

    for table in tables_of(machine, name):
        table.reset()


@primitive(
    "pred private_builtin.trace_get_io_state/1",
    "pred private_builtin.trace_set_io_state/1",
    tabled=False,
)
def lend_io_state() -> None:
    """The I/O state holds nothing, so there is nothing to do."""


@primitive("pred private_builtin.trace_env/1", machine=True)
def trace_env(machine: Machine, name: str) -> bool:
    return name in machine.world.environment


@primitive("pred private_builtin.typed_compare/3", types=True)
def typed_compare(
    left_type: RuntimeType, right_type: RuntimeType, left: Value, right: Value
) -> int:
    return compare_types(left_type, right_type) or left_type.compare(left, right)
