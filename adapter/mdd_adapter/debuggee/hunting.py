"""The hunt for a bug in the launched program, and its state as the client is told of it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mdd.hunt.conversation import Conversation
from mdd.hunt.dialogue import Bug, HuntError
from mdd.hunt.hunt import Hunt
from mdd.hunt.lines import Manner
from mdd.hunt.search import Search
from mdd.hunt.subject import OracleRole
from mdd.mercury.project.versions import GIT
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.terms.printing import Printer
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.debugger import Debugger
from mdd_adapter.debuggee.drawings import Drawings
from mdd_adapter.debuggee.launching import Launched
from mdd_adapter.debuggee.states import States
from mdd_adapter.debuggee.stop_locations import Anchor
from mdd_adapter.debuggee.terms import Terms
from mdd_adapter.protocol import present
from mdd_adapter.wire import Json


class Hunting:
    """`on_move` is called when the hunt has moved the tracer, so that the client is told of it."""

    def __init__(
        self, launched: Launched, debugger: Debugger, client: Client, on_move: Callable[[], None]
    ) -> None:
        def moved() -> None:
            on_move()
            debugger.stepper.jump(lambda: None)

        self._debugger = debugger
        self._client = client
        if launched.answers is not None:
            with suppress(OSError):
                launched.answers.parent.mkdir(parents=True, exist_ok=True)
        self.debuggee = MercuryDebuggee(debugger.tracer)
        self.debuggee.on_move = moved
        self.hunt = Hunt(self.debuggee, launched.answers, launched.strategy)
        self.conversation = Conversation(self.hunt, Printer.for_reading(), Manner.CONSOLE)
        self.terms = Terms(self.conversation.starts.hidden)
        self.drawings = Drawings(self.terms, self.conversation.printer)
        self.states = States(client, self.terms, self.drawings)
        self._described: object = None
        for role, name in launched.oracles.items():
            try:
                self.use_oracle(role, name)
            except HuntError as error:
                self.hunt.warn(f"{error}\nSearches go on without it.")

    @property
    def search(self) -> Search[Any]:
        return self.hunt.search

    @property
    def position(self) -> tuple[object, ...]:
        """It changes whenever what `state` gives does."""
        search = self.search if self.hunt.is_open else None
        return (
            (search.state, search.suspects, self.hunt.confirmed, *self.terms.hidden)
            if search
            else ()
        )

    def state(self) -> Json:
        for warning in self.hunt.take_warnings():
            self._client.say(warning, "stderr")
        state = self.search.state if self.hunt.is_open else None
        if state is not self._described:
            self._described = state
            self.terms.clear()
            self.drawings.clear()
        if state is None:
            return {"state": "idle"}
        if isinstance(state, Bug) and self.search.has_right_value:
            self.search.find_suspects()
        fields = self.states.state(self.search, is_confirmed=state is self.hunt.confirmed)
        return fields | present(earlierReference=self.hunt.earlier_reference)

    def level(self, chosen: int | None) -> int:
        """With none chosen, that of the call which the highlighted text stands for."""
        return int(self._debugger.stepper.anchor is Anchor.AFTER_CALL) if chosen is None else chosen

    def use_oracle(self, role: OracleRole, name: str) -> None:
        self.hunt.use_oracle(role, name if name.startswith(GIT) else self._client.path_from(name))
