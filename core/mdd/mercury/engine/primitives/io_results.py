"""Values of `io.error` and of the result types of `io`."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Final

from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.layout import Value

DONE: Final = ()
"""`ok` of `res/0`."""
OK: Final = 0
"""The tag of `ok` in every other result type."""
FAILED: Final = 1
"""The tag of `error` in `res/1` and `maybe_partial_res`."""
END_OF_FILE: Final = (1,)
READ_FAILED: Final = 2
"""The tag of `error` in `result/0` and `result/1`."""

IO_FAULTS: Final = (OSError, ValueError)
"""A closed file, or a name that the system cannot take, gives a `ValueError`."""


def plain_error(message: str) -> Value:
    return (0, message)


def error_from(fault: Exception, prefix: str) -> Value:
    if isinstance(fault, OSError) and fault.errno:
        return (1, prefix + os.strerror(fault.errno), (fault.errno,))
    return plain_error(f"{prefix}{fault}")


def thrown_error(machine: Machine, fault: Exception, prefix: str) -> Thrown:
    return Thrown(error_from(fault, prefix), machine.types.named("io", "error"))


def attempt(prefix: str, action: Callable[[], object]) -> Value:
    """The `res/0` of an action. `prefix` begins the message of an error."""
    try:
        action()
    except IO_FAULTS as fault:
        return (error_from(fault, prefix),)
    return DONE


def obtain(prefix: str, action: Callable[[], Value]) -> Value:
    """The `res/1` of an action that gives a value."""
    try:
        return (OK, action())
    except IO_FAULTS as fault:
        return (FAILED, error_from(fault, prefix))
