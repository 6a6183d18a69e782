"""What a request's handler works on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from mdd_adapter.debuggee.activity import Activity
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.debugger import Debugger
from mdd_adapter.debuggee.hunting import Hunting
from mdd_adapter.debuggee.launching import launch
from mdd_adapter.protocol import THREAD, Arguments, RequestError


@dataclass(frozen=True, slots=True)
class Sequel:
    """What follows a response: a move, during which the program counts as running, and then
    news of where it has stopped."""

    move: Callable[[], object] | None
    announce: Callable[[], None]


class Session:
    def __init__(self, arguments: Arguments, client: Client) -> None:
        self.client = client
        self.launched = launch(arguments, client)
        self.streams = self.launched.streams
        self.activity = Activity(client)
        self.has_started = False
        self.is_running = False
        self.sequel: Sequel | None = None
        self._debugger: Debugger | None = None
        if self.launched.is_debugged:
            self._debugger = Debugger(self.launched, client, self.activity)

    @property
    def debugger(self) -> Debugger:
        if self._debugger is None:
            raise RequestError("The program was launched without debugging.")
        return self._debugger

    @cached_property
    def hunting(self) -> Hunting:
        return Hunting(self.launched, self.debugger, self.client, self._announce_later)

    def _announce_later(self) -> None:
        """A client keeps the reason of its last stop until it hears that the program went on."""

        def announce() -> None:
            self.client.notify("continued", {"threadId": THREAD, "allThreadsContinued": True})
            self.debugger.announce("goto")

        self.sequel = Sequel(None, announce)
