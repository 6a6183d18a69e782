"""The table of handlers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from mdd_adapter.debuggee.session import Session
from mdd_adapter.protocol import Arguments
from mdd_adapter.wire import Json

Meet = Callable[[Session, Arguments], Json | None]
"""It gives the response's body, or raises an error whose message is for the user."""


class Timing(Enum):
    STOPPED = "stopped"
    """In its turn, and refused while the program runs."""
    ANY_TIME = "any time"
    """In its turn, or at once if the program runs. It must not block."""
    AT_ONCE = "at once"
    """Whatever else is going on. It must not block."""


@dataclass(frozen=True, slots=True)
class Handler:
    meet: Meet
    timing: Timing
    title: str | None
    """Of its progress reports."""
    while_running: Meet | None


HANDLERS: dict[str, Handler] = {}


def request(
    command: str,
    timing: Timing = Timing.STOPPED,
    title: str | None = None,
    while_running: Meet | None = None,
) -> Callable[[Meet], Meet]:
    def register(meet: Meet) -> Meet:
        HANDLERS[command] = Handler(meet, timing, title, while_running)
        return meet

    return register
