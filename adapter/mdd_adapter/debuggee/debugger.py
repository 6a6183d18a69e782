"""The program under the tracer: where it is shown to be, and what the client is told of a stop."""

from __future__ import annotations

from functools import partial

from mdd.mercury.engine.launch import write_solution
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import term_of
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.tracer import Ended, Reason, Stop, Tracer
from mdd.terms.previews import preview
from mdd_adapter.debuggee.activity import Activity
from mdd_adapter.debuggee.breakpoints import ClientBreakpoints, Hit
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.ending import announce_end, say_exit_status
from mdd_adapter.debuggee.frames import Frame, frame_of
from mdd_adapter.debuggee.handles import Handles
from mdd_adapter.debuggee.launching import Launched
from mdd_adapter.debuggee.stepping import Stepper
from mdd_adapter.debuggee.stop_locations import Points
from mdd_adapter.debuggee.variables import Variables
from mdd_adapter.protocol import THREAD, Arguments, RequestError, present
from mdd_adapter.wire import Json

_REASONS = {
    Reason.ENTRY: "entry",
    Reason.STEP: "step",
    Reason.BREAKPOINT: "breakpoint",
    Reason.EXCEPTION: "exception",
    Reason.INTERRUPTED: "pause",
    Reason.TOO_DEEP: "pause",
    Reason.LAST_EVENT: "exit",
}
_DESCRIPTIONS = {
    Reason.TOO_DEEP: "Paused: the stack has passed its limit",
    Reason.LAST_EVENT: "Paused at the program's last event",
}


class Debugger:
    def __init__(self, launched: Launched, client: Client, activity: Activity) -> None:
        self._launched = launched
        self._client = client
        self._activity = activity
        on_solution = partial(write_solution, launched.streams)
        self.tracer = Tracer(
            launched.program, launched.world, launched.goal, launched.depth_limit, on_solution
        )
        self.tracer.stops_at_last_event = launched.stops_on_exit
        self.tracer.machine.memory_limit = launched.memory_limit
        self.tracer.machine.on_progress = activity.on_event
        self.tracer.machine.native.tiers.on_advice = client.say
        activity.interrupt = self.tracer.interrupt
        self.evaluator = Evaluator(self.tracer.machine)
        self.points = Points(self.tracer.breakpoints.places)
        self.stepper = Stepper(self.tracer, self.points, lambda: activity.is_stopping)
        self.breakpoints = ClientBreakpoints(self.tracer, self.points, self.evaluator, client)
        self.variables = Variables()
        self.levels: Handles[int] = Handles("That frame is gone: the program has moved.")
        self.stops_at_uncaught = False
        self.is_at_uncaught = False
        self._has_shown_uncaught = False
        self._status_said = 0
        self._announced: Stop | Ended | None = None
        self._hits_ahead: list[Hit] = []
        """Breakpoints on other places of the same event, which the next `resume` stops at."""

    # Moving

    def start(self) -> None:
        if self._launched.stops_on_entry:
            self.tracer.start()
        else:
            self.tracer.resume()

    def resume(self) -> None:
        if not self._hits_ahead:
            self.stepper.jump(self.tracer.resume)

    def announce(self, reason: str | None = None, *, was_resumed: bool = False) -> None:
        """Tell the client where the program is now. `reason` is for a move that went as asked."""
        self._go_back_if_uncaught()
        state = self.tracer.state
        self.variables.clear()
        self.levels.clear()
        if isinstance(state, Ended):
            announce_end(self._client, self.tracer.launch, state, self._status_said)
            return
        if state.event == self.tracer.last_event and not self._status_said:
            self._status_said = self.tracer.machine.exit_status
            say_exit_status(self._client, self._status_said)
        has_moved, self._announced = state is not self._announced, state
        hits = self._hits_ahead if was_resumed else []
        if has_moved and state.reason is Reason.BREAKPOINT:
            hits = self.breakpoints.hits(state) or self.breakpoints.hits_going_back(state)
        if hits:
            self.stepper.anchor = hits[0].anchor
        self._hits_ahead = [hit for hit in hits if hit.anchor is not self.stepper.anchor]
        why = state.reason if has_moved or hits else Reason.STEP
        body = self._stopped(state, why, reason)
        if hits:
            body["hitBreakpointIds"] = [hit.id for hit in hits if hit not in self._hits_ahead]
        self._client.notify("stopped", body | {"threadId": THREAD, "allThreadsStopped": True})

    def _stopped(self, stop: Stop, why: Reason, reason: str | None) -> Json:
        is_last = stop.event == self.tracer.last_event and self.tracer.stops_at_last_event
        if self.is_at_uncaught or (why is Reason.LAST_EVENT and stop.port is Port.EXCEPTION):
            why = Reason.EXCEPTION
        elif why is Reason.STEP and self._activity.is_stopping:
            why = Reason.INTERRUPTED
        if why is Reason.EXCEPTION and (thrown := self.thrown()):
            return {"reason": "exception", "text": preview(term_of(thrown))}
        description = _DESCRIPTIONS.get(Reason.LAST_EVENT if is_last else why)
        name = reason if reason and why is Reason.STEP else _REASONS[why]
        return present(reason=name, description=description)

    def _go_back_if_uncaught(self) -> None:
        """That an exception is uncaught is known only once it has ended the program."""
        state, self.is_at_uncaught = self.tracer.state, False
        is_over = isinstance(state, Ended) or state.reason is Reason.LAST_EVENT
        first_event = state.thrown.first_event if state.thrown else 0
        if is_over and first_event and self.stops_at_uncaught and not self._has_shown_uncaught:
            self._has_shown_uncaught = True
            self.stepper.jump(partial(self.tracer.goto, first_event))
            self.is_at_uncaught = self.tracer.state.thrown is not None

    # At a stop

    def thrown(self) -> TypedValue | None:
        thrown = self.tracer.stop.thrown
        return TypedValue(thrown.value, thrown.type) if thrown else None

    def level_in(self, arguments: Arguments) -> int | None:
        frame_id = arguments.optional("frameId", int)
        return None if frame_id is None else self.levels[frame_id]

    def frame(self, level: int | None) -> Frame:
        """With no level, the innermost frame that is shown."""
        if not isinstance(self.tracer.state, Stop):
            raise RequestError("The program is not stopped.")
        level = self.stepper.top_level if level is None else level
        activation = self.tracer.activation(level)
        self._announced = self.tracer.state
        return frame_of(activation, self.tracer.activation(0) if level == 1 else None)
