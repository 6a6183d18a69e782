"""The primitives of `io.environment`. The program changes a copy, not the debugger's own."""

from __future__ import annotations

from mdd.mercury.engine.primitives.io_results import DONE, plain_error
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import NIL, Value, list_from


def environment_of(machine: Machine) -> dict[str, str]:
    """For `machine.state`."""
    return dict(machine.world.environment)


@primitive("pred io.environment.get_environment_var/4", machine=True)
def get_variable(machine: Machine, name: str) -> Value:
    environment = machine.state(environment_of)
    return (environment[name],) if name in environment else NIL


@primitive("pred io.environment.set_environment_var/5", machine=True)
def set_variable(machine: Machine, name: str, value: str) -> Value:
    if not name or "=" in name:
        return (plain_error(f"Could not set environment variable `{name}'"),)
    machine.state(environment_of)[name] = value
    return DONE


@primitive("pred io.environment.get_variables/3", machine=True)
def get_variables(machine: Machine) -> Value:
    return list_from(machine.state(environment_of).items())
