"""The procedural debugger: a program stopped at an event, and the ways to move it.

Going back starts again the innermost running call that began before the wanted event, and runs
forwards from there. The I/O table and the undo log make that exact.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from mdd.base.cpython.threads import DEFAULT_DEPTH_LIMIT, on_interrupt
from mdd.base.records import immutable
from mdd.mercury.engine.launch import Ended, Launch, Solution
from mdd.mercury.engine.runtime.console import World
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.main_run import MainRun
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Abandon, Rewind, Thrown
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.checked import Procedure
from mdd.mercury.semantics.program import Program
from mdd.mercury.tracer.breakpoints import Breakpoint, Breakpoints
from mdd.mercury.tracer.relay import Relay
from mdd.mercury.tracer.stops import Levels, Reason, Stop, TracerError

__all__ = ["Ended", "Reason", "Root", "Stop", "Tracer", "TracerError"]

State = Stop | Ended


@immutable
class Root:
    """The call that the run began with: `main`, or a goal, which has no events of its own."""

    routine: Routine
    inputs: tuple[Value, ...]
    checkpoint: Checkpoint


@dataclass(slots=True)
class _Movement:
    """Where a command is to stop."""

    event: float = inf
    reason: Reason = Reason.STEP
    finishing: int = 0
    """The number of the call whose next final event is wanted."""
    port: Callable[[Port], bool] | None = None
    breaks: bool = False
    exceptions: bool = False
    hits: list[int] | None = None
    """If given, breakpoints do not stop the program, and the last event with one is put here."""
    passes: Callable[[Activation], bool] | None = None
    """If given, go one event past the call's end, and over a next call that this accepts."""
    is_replay: bool = False


class Tracer:
    """Every command gives the new state, or raises `TracerError`. With `breaks`, a breakpoint on
    the way stops the program."""

    def __init__(
        self,
        program: Program,
        world: World,
        entry: Procedure | None = None,
        depth_limit: int = DEFAULT_DEPTH_LIMIT,
        on_solution: Callable[[Solution], None] | None = None,
    ) -> None:
        self.machine = Machine(program, world, debugging=True, depth_limit=depth_limit)
        self.breakpoints = Breakpoints(self.machine)
        self.launch = Launch(self.machine, entry, on_solution)
        self.entry = Root(self.launch.routine, self.launch.inputs, self.machine.checkpoint())
        self.state: State = Ended(0)
        self.stops_at_last_event = False
        self.stops_at_throws = False
        """Stop at the first exception event of each exception, as at a breakpoint."""
        self.last_event: int | None = None
        """The number of the run's last event, once the run has ended."""
        self.on_passing: Callable[[int, Activation, Sequence[Breakpoint]], None] | None = None
        """Told of each event with breakpoints that a forward command goes past without `breaks`."""
        self._movement = _Movement()
        self._watch = Watch(self._observe)
        self._run = MainRun(self.machine, self._watch)
        self._stack = self._run.stack
        self._relay: Relay[State] = Relay(self._run_program)
        self._latest_thrown: Thrown | None = None

    # Forwards

    def start(self) -> State:
        return self._move(_Movement(1, Reason.ENTRY))

    def step(self, count: int = 1, breaks: bool = True) -> State:
        return self._move(_Movement(self.stop.event + count, breaks=breaks))

    def resume(self, breaks: bool = True) -> State:
        return self._move(_Movement(breaks=breaks))

    def next(self, breaks: bool = False, level: int = 0) -> State:
        """Go to the next event of the call at `level`; from its final event, to the next event."""
        if level == 0 and self.stop.port.is_final:
            return self.step()
        depth = self.activation(level).depth
        state = self.step(breaks=breaks)
        while isinstance(state, Stop) and state.depth > depth and state.reason is Reason.STEP:
            is_leaving = state.port.is_final and state.depth == depth + 1
            level = state.depth - depth - 1
            state = self.step(breaks=breaks) if is_leaving else self.finish(level, breaks)
        return state

    def finish(self, level: int = 0, breaks: bool = False, until: float = inf) -> State:
        """Go to the exit, fail or exception event of the call at `level`, or the event `until`."""
        if level == 0 and self.stop.port.is_final:
            raise TracerError("This call has already finished.")
        return self._move(
            _Movement(until, finishing=self.activation(level).call_number, breaks=breaks)
        )

    def pass_calls(self, is_passed: Callable[[Activation], bool], breaks: bool = False) -> State:
        """From a call or redo event, go to the event after that call's end; and so on, for as long
        as that is the call or redo event of a call that `is_passed`."""
        finishing = self.activation().call_number
        return self._move(_Movement(finishing=finishing, breaks=breaks, passes=is_passed))

    def to_exception(self, breaks: bool = False) -> State:
        return self._move(_Movement(exceptions=True, breaks=breaks))

    def to_port(self, is_wanted: Callable[[Port], bool], breaks: bool = False) -> State:
        """Go to the next event that has a wanted port."""
        return self._move(_Movement(port=is_wanted, breaks=breaks))

    # Either way

    def goto(self, event: int, breaks: bool = False) -> State:
        if event < 1:
            raise TracerError("Events are numbered from 1.")
        if isinstance(self.state, Stop) and event == self.state.event:
            return self.state
        if isinstance(self.state, Stop) and event > self.state.event:
            return self._move(_Movement(event, breaks=breaks))
        return self._move(_Movement(event), Rewind(self._stack.restart_point(event)))

    def retry(self, level: int = 0) -> State:
        """Go back to the call event of the call at `level`."""
        return self.goto(self.activation(level).call_event)

    def step_back(self, count: int = 1) -> State:
        return self.goto(max(1, self._position() - count))

    def resume_backwards(self) -> State:
        """Go back to the latest event that has a breakpoint, or else to the first event."""
        hits: list[int] = []
        before = self._position() - 1
        if before >= 1 and self.breakpoints.heads():
            state = self._move(_Movement(before, hits=hits), Rewind(0))
            if isinstance(state, Stop) and state.reason is not Reason.STEP:
                return state
        event = hits[-1] if hits else 1
        movement = _Movement(event, Reason.BREAKPOINT if hits else Reason.ENTRY)
        return self._move(movement, Rewind(self._stack.restart_point(event)))

    def _position(self) -> int:
        return self.state.event if isinstance(self.state, Stop) else (self.last_event or 0) + 1

    # At a stop

    @property
    def stop(self) -> Stop:
        if not isinstance(self.state, Stop):
            raise TracerError("The program has ended.")
        return self.state

    def activation(self, level: int = 0) -> Activation:
        """The call at `level`. If its frame was dropped from a long loop, the loop is run again,
        and `state` is a new stop at the same event."""
        stop = self.stop
        if not 0 <= level < stop.depth:
            raise TracerError("There is no ancestor that far up the stack.")
        activation = stop.stack[level]
        if not activation.dropped_from:
            return activation
        self._move(_Movement(stop.event, stop.reason), self._stack.regain(activation))
        if self.stop.event != stop.event:
            raise TracerError("Interrupted.")
        return self.activation(level)

    def refresh_breakpoints(self) -> None:
        """Let a running program see changes to the breakpoints. Any thread may call this."""
        movement = self._movement
        self._watch.exceptions = movement.exceptions or (movement.breaks and self.stops_at_throws)
        is_watching = movement.breaks or movement.hits is not None or self._tells_of_passing
        self._watch.procedures = self.breakpoints.heads() if is_watching else ()
        self._run.notice_watch()

    @property
    def _tells_of_passing(self) -> bool:
        return self.on_passing is not None and not self._movement.is_replay

    def interrupt(self) -> None:
        """Stop the program, or abandon the replay, that is running. Any thread may call this."""
        self.machine.interrupt()

    def close(self) -> None:
        """Give up the run and free its stack."""
        if self._relay.has_started:
            self._stack.clear()
            self._relay.resume(Abandon())
            self._relay = Relay(lambda: None)
        self.state = Ended(0)

    # The debugger's side

    def _move(self, movement: _Movement, rewind: Rewind | None = None) -> State:
        if rewind is None and self._relay.has_started:
            has_passed_last = self.stop.event == self.last_event
        else:
            has_passed_last = rewind is not None
        state = self._run_until(movement, rewind)
        ran_out = isinstance(state, Ended) and state.message is None
        if ran_out and self.stops_at_last_event and self.last_event and not has_passed_last:
            return self._run_until(_Movement(self.last_event, Reason.LAST_EVENT), Rewind(0))
        return state

    def _run_until(self, movement: _Movement, rewind: Rewind | None) -> State:
        watch = self._watch
        self._movement, movement.is_replay = movement, rewind is not None
        watch.from_event = 0 if movement.port else movement.event
        watch.floor = self._floor
        watch.procedures = ()
        self.refresh_breakpoints()
        self._run.prepare_to_move()
        with on_interrupt(self.interrupt):
            self.state = self._relay.resume(rewind, self.machine.memory_limit) or self.state
        return self.state

    @property
    def _floor(self) -> int:
        """The latest call whose end must be seen. `main` is call 1."""
        return max(self._movement.finishing, 1 if self._waits_for_main else 0)

    @property
    def _waits_for_main(self) -> bool:
        return self.stops_at_last_event and self.launch.routine.has_events

    # The program's side

    def _run_program(self) -> None:
        machine, launch = self.machine, self.launch
        ended = launch.guarded(launch.initialise)
        while ended.thrown or ended.message or ended.has_exited:
            try:
                self._relay.report(ended)
            except Rewind:
                continue
            except Abandon:
                return
        self.entry = Root(launch.routine, launch.inputs, machine.checkpoint())
        while True:
            try:
                self._run.begin_from(self.entry.checkpoint)
                ended = launch.guarded(launch.call, launch.finalise)
                self.last_event = machine.event_number
                self._stack.clear()
                while True:
                    self._relay.report(ended)
            except Rewind:
                continue
            except Abandon:
                return

    def _observe(self, event: int, site: Site, call: Activation) -> None:
        movement = self._movement
        hit: tuple[Breakpoint, ...] = ()
        if movement.breaks:
            hit = self.breakpoints.hit(event, call)
        elif movement.hits is not None and self.breakpoints.matching(call):
            movement.hits[:] = [event]
        reason = Reason.BREAKPOINT if hit else self._reason_to_stop(event, call)
        if reason is None:
            if self.on_passing and self._tells_of_passing and not movement.breaks:
                passed = [p for p in self.breakpoints.matching(call) if not p.ignore_count]
                if passed:
                    self.on_passing(event, call, passed)
            return
        self.machine.world.console.flush()
        stack = Levels(self._run.stop_at(call))
        self._relay.report(Stop(event, site, reason, stack, hit, self._run.thrown))

    def _reason_to_stop(self, event: int, call: Activation) -> Reason | None:
        movement, site = self._movement, call.site
        assert site.port is not None
        finished = 0
        if site.port.is_final and self._watch.floor:
            finished = call.call_number
        if finished == 1 and self._waits_for_main:
            self.last_event = event
        if self._run.thrown is not None and self._is_wanted_exception():
            return Reason.EXCEPTION
        has_arrived = event >= movement.event or 0 < finished <= movement.finishing
        if has_arrived and not self._passes_on(event, call):
            return movement.reason
        if movement.port is not None and movement.port(site.port):
            return movement.reason
        if finished == 1 and self._waits_for_main:
            return Reason.LAST_EVENT
        if self._run.is_too_deep:
            return Reason.TOO_DEEP
        return Reason.INTERRUPTED if self.machine.is_interrupted else None

    def _passes_on(self, event: int, call: Activation) -> bool:
        """Take the next leg of `pass_calls` here, since a stop and a new command cost far more."""
        movement = self._movement
        if movement.passes is None:
            return False
        if movement.finishing:
            movement.event, movement.finishing = event + 1, 0
        elif call.site.port in (Port.CALL, Port.REDO) and movement.passes(call):
            movement.event, movement.finishing = inf, call.call_number
        else:
            return False
        self._watch.from_event = movement.event
        self._watch.floor = self._floor
        return True

    def _is_wanted_exception(self) -> bool:
        thrown = self._run.thrown
        is_new, self._latest_thrown = thrown is not self._latest_thrown, thrown
        return self._movement.exceptions or (self._watch.exceptions and is_new)
