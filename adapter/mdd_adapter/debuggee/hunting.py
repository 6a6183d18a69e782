"""The hunt for a bug as the client drives it, by custom requests or from the console."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from mdd.hunt.dialogue import (
    Answer,
    Bug,
    HuntError,
    Mark,
    NeedsWidening,
    Question,
    Reply,
    Strategy,
    VariableMark,
)
from mdd.hunt.hunt import Hunt
from mdd.hunt.search import Search
from mdd.hunt.symptoms import Start
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.oracles.recheck import Recheck, recheck_edited
from mdd.mercury.oracles.sources import GIT, load_reference
from mdd.mercury.oracles.specification import load_specification
from mdd.mercury.tracer.tracer import Ended, Reason, Stop
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.debugger import Debugger
from mdd_adapter.debuggee.launching import Launched
from mdd_adapter.debuggee.states import States
from mdd_adapter.debuggee.stop_locations import Anchor
from mdd_adapter.debuggee.terms import Terms
from mdd_adapter.debuggee.variables import Subterm
from mdd_adapter.protocol import RequestError
from mdd_adapter.views.paths import spelt_out
from mdd_adapter.wire import Json


class Hunting:
    """`on_move` is called before the tracer is moved, so that the client is told of it."""

    def __init__(
        self, launched: Launched, debugger: Debugger, client: Client, on_move: Callable[[], None]
    ) -> None:
        self._launched = launched
        self._debugger = debugger
        self._tracer = debugger.tracer
        self._client = client
        self._on_move = on_move
        if launched.answers is not None:
            with suppress(OSError):
                launched.answers.parent.mkdir(parents=True, exist_ok=True)
        self.hunt = Hunt(self._tracer, launched.answers)
        self.terms = Terms(self._tracer.machine)
        self.states = States(client, self._tracer.machine, self.terms)
        self.is_open = False
        self._confirmed: Bug | None = None
        self._described: object = None
        self.oracle_names: dict[str, str] = {}
        for role, name in launched.oracles.items():
            try:
                self.use_oracle(role, name)
            except HuntError as error:
                self.hunt.warn(f"{error}\nSearches go on without it.")

    @property
    def search(self) -> Search:
        if not self.is_open or self.hunt.search is None:
            raise RequestError("There is no search; `dd` starts one.")
        return self.hunt.search

    @property
    def subject(self) -> Question | Bug:
        if not isinstance(state := self.search.state, Question | Bug):
            raise RequestError("There is no question or bug now.")
        return state

    @property
    def question(self) -> Question:
        if not isinstance(state := self.search.state, Question):
            raise RequestError("There is no question now.")
        return state

    def state(self) -> Json:
        for warning in self.hunt.take_warnings():
            self._client.say(warning, "stderr")
        state = self.search.state if self.is_open else None
        if state is not self._described:
            self._described = state
            self.terms.clear()
        if state is None:
            return {"state": "idle"}
        if isinstance(state, Bug) and self.search.has_right_value:
            self.search.find_suspects()
        return self.states.state(self.search, is_confirmed=state is self._confirmed)

    def weigh_by(self, passing: str | None, failing: str | None) -> None:
        """Read the event counts that a search by suspicion needs, if they are given."""
        if passing and failing:
            self.hunt.set_event_counts(Path(passing), Path(failing))
        elif passing or failing:
            raise RequestError("The counts of a passing run and of a failing run go together.")

    def start(self, strategy: Strategy | None, level: int | None) -> None:
        """With no level, at the call that the highlighted text stands for."""
        if level is None:
            level = int(self._debugger.stepper.anchor is Anchor.AFTER_CALL)
        if strategy is Strategy.BINARY:
            raise RequestError("A binary search can start only from a question.")
        self._finish(level)
        self.hunt.start(strategy or self._launched.strategy)
        self.is_open = True

    def start_from(
        self, begin: Callable[[Hunt, Strategy], Start], strategy: Strategy | None
    ) -> str:
        """Begin at a symptom, which may move the tracer. Gives a note for the user."""
        before = self._tracer.state
        if not isinstance(before, Stop):
            raise RequestError("A search can start only while the program is stopped.")
        try:
            start = begin(self.hunt, strategy or self._launched.strategy)
        finally:
            if self._tracer.state is not before:
                self._on_move()
                self._debugger.stepper.jump(lambda: self._tracer.state)
        self.is_open = True
        return start.note

    def use_oracle(self, role: str, name: str) -> None:
        """For the searches that start from now on."""
        hunt, paths = self.hunt, self._launched.search_paths
        path = name if name.startswith(GIT) else self._client.path_from(name)
        if role == "reference":
            hunt.use_oracle(load_reference(self._tracer, path, paths))
        else:
            hunt.use_oracle(load_specification(self._tracer.machine, path, paths, hunt.warn))
        self.oracle_names[role] = name

    def recheck(self, answers: Path | None = None) -> Recheck:
        if (path := answers or self._launched.answers) is None:
            raise RequestError("No answers are being saved; give the launch an `answers` file.")
        return recheck_edited(self._tracer.machine, self._launched.search_paths, path)

    def resume(self, strategy: Strategy | None) -> None:
        if self.hunt.search is None:
            self.start(strategy, None)
        else:
            self.hunt.resume(strategy)
            self.is_open = True

    def mark_variable(self, subterm: Subterm) -> None:
        """An output of a call that has exited makes the call wrong. Any other variable is only
        followed to its origin, since the call may yet come right."""
        stop, path = self._tracer.stop, spelt_out(subterm.path)
        event, procedure = stop.event, stop.stack[subterm.level].site.procedure
        has_exited = subterm.level == 0 and stop.port is Port.EXIT
        self.start(None, subterm.level)
        question = self.search.state
        if has_exited and isinstance(question, Question) and question.event == event:
            index = procedure.parameters.index(subterm.variable)
            if procedure.head.flows[index].is_output:
                self.search.answer(Mark(index + 1, path))
                return
        self.search.track_variable(VariableMark(subterm.variable, path, event))

    def answer(self, answer: Answer) -> None:
        search = self.search
        match search.state, answer:
            case Bug() as bug, Reply.YES:
                self.visit()
                self._confirmed = bug
            case Bug(), Reply.NO:
                search.reject()
            case NeedsWidening(), Reply.YES:
                search.widen()
            case NeedsWidening(), Reply.NO:
                self.leave()
            case _:
                search.answer(answer)

    def visit(self) -> None:
        state = self.search.state
        if not isinstance(state, Question | Bug):
            raise RequestError("There is no question or bug to go to.")
        if isinstance(self._tracer.state, Ended):
            raise RequestError("The program has ended.")
        self._on_move()
        self._debugger.stepper.jump(partial(self._tracer.goto, state.event))

    def leave(self) -> None:
        self.is_open = False

    def forget(self) -> None:
        self.hunt.erase_answers()
        self.leave()

    def _finish(self, level: int) -> None:
        """Run a call to its end. If it cannot get there, the client sees where it did get."""
        if not isinstance(self._tracer.state, Stop):
            raise RequestError("A search can start only while the program is stopped.")
        if level == 0 and self._tracer.stop.port.is_final:
            return
        self._on_move()
        self._debugger.stepper.jump(partial(self._tracer.finish, level))
        state: Stop | Ended = self._tracer.state
        if isinstance(state, Stop) and state.reason is Reason.INTERRUPTED:
            raise Abandon
        if isinstance(state, Ended) or state.reason is Reason.TOO_DEEP:
            raise RequestError("The call does not finish, so there is no result to search under.")
