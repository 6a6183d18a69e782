"""The Python exceptions that pass through generated code."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.effects import Checkpoint
    from mdd.mercury.engine.values.layout import Value
    from mdd.mercury.engine.values.runtime_types import RuntimeType


class Unwind(Exception):
    """What the frames of the counting variant intercept."""


class Thrown(Unwind):
    """A Mercury exception."""

    first_event = 0
    """The number of its first exception event, once it has had one."""

    def __init__(self, value: Value, type_: RuntimeType) -> None:
        self.value = value
        self.type = type_


class Rewind(Unwind):
    """Go back to the start of the running call that has this call number."""

    def __init__(self, call_number: int) -> None:
        self.call_number = call_number


class Skip(Unwind):
    """Raised by an observer at the call event of a call that cannot redo: end the call with this
    result, from the state just before its final event."""

    def __init__(self, result: Value, checkpoint: Checkpoint) -> None:
        self.result = result
        self.checkpoint = checkpoint


class Abandon(Exception):
    """The debugger has given up this run or replay."""
