"""Where the program has stopped, and why."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum

from mdd.base.errors import UserError
from mdd.base.records import immutable
from mdd.base.sequences import OnDemand
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.runtime.stack import Activation, CallStack
from mdd.mercury.tracer.breakpoints import Breakpoint


class TracerError(UserError):
    """A command to the tracer cannot be carried out."""


class Reason(Enum):
    ENTRY = "entry"
    STEP = "step"
    """The event that the command asked for."""
    BREAKPOINT = "breakpoint"
    EXCEPTION = "exception"
    INTERRUPTED = "interrupted"
    TOO_DEEP = "too deep"
    LAST_EVENT = "last event"


class Levels(OnDemand[Activation]):
    """The running calls by level: the current call is at 0, and its caller at 1."""

    def __init__(self, stack: CallStack) -> None:
        self._stack = stack

    def __len__(self) -> int:
        return len(self._stack)

    def _item(self, index: int) -> Activation:
        return self._stack[-1 - index]

    def runs(self) -> Iterator[tuple[Activation, int]]:
        """Each run of calls of one procedure: its innermost call, and its length."""
        return self._stack.runs()


@immutable
class Stop:
    """It is valid until the program moves. `thrown` is set at an exception event."""

    event: int
    site: Site
    reason: Reason
    stack: Levels
    breakpoints: tuple[Breakpoint, ...] = ()
    thrown: Thrown | None = None

    @property
    def port(self) -> Port:
        assert self.site.port is not None
        return self.site.port

    @property
    def depth(self) -> int:
        return len(self.stack)
