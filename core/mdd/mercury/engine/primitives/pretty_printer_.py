"""The primitives of `pretty_printer`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import NIL, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

inline("func pretty_printer.held/1", "{0}[0]")


def _settings(_machine: Machine) -> dict[RuntimeType, Value]:
    return {}


@primitive("pred pretty_printer.get_setting/3", machine=True, types=True)
def get_setting(machine: Machine, type_: RuntimeType) -> Value:
    settings = machine.state(_settings)
    return (settings[type_],) if type_ in settings else NIL


@primitive("pred pretty_printer.set_setting/3", machine=True, types=True)
def set_setting(machine: Machine, type_: RuntimeType, value: Value) -> None:
    machine.state(_settings)[type_] = value
