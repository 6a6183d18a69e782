"""One execution of one program: its compiled code, its counters and its effects."""

from __future__ import annotations

from collections.abc import Callable
from threading import get_ident
from typing import Any, TypeVar, cast

from mdd.base.cpython.frames import check_interpreter
from mdd.base.cpython.garbage import collect_as_usual
from mdd.base.cpython.memory import MemoryLimit
from mdd.base.cpython.pruning import prune
from mdd.base.cpython.threads import DEFAULT_DEPTH_LIMIT, allow_depth, on_interrupt, run_deep
from mdd.mercury.engine.placement import EventPlacement
from mdd.mercury.engine.primitives.registry import find_inline, find_primitive
from mdd.mercury.engine.python_code import Code, CodeSite, Namespace
from mdd.mercury.engine.runtime.console import Channel, World
from mdd.mercury.engine.runtime.effects import Checkpoint, IoTable, UndoLog
from mdd.mercury.engine.runtime.foreign_code import ForeignCode, foreign_code_of
from mdd.mercury.engine.runtime.linker import Linker
from mdd.mercury.engine.runtime.monitor import Execution, Monitor, Observer, Watch
from mdd.mercury.engine.runtime.native_code import NativeCode
from mdd.mercury.engine.runtime.routines import MissingRoutine, PrimitiveRoutine, Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.runtime.traffic import Traffic
from mdd.mercury.engine.runtime.user_equality import UserEquality
from mdd.mercury.engine.values.runtime_types import RuntimeType, TypeTable
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import Kind, Symbol

Result = TypeVar("Result")

__all__ = ["Checkpoint", "Machine", "Observer", "Watch", "machine_of"]


class Machine:
    def __init__(
        self,
        program: Program,
        world: World,
        debugging: bool,
        depth_limit: int = DEFAULT_DEPTH_LIMIT,
    ) -> None:
        self.program = program
        self.world = world
        self.debugging = debugging
        self.depth_limit = depth_limit
        self.memory_limit = MemoryLimit()
        check_interpreter()
        allow_depth(depth_limit)
        collect_as_usual()
        self.exit_status = 0
        self.on_progress: Callable[[int], None] | None = None
        self.types = TypeTable(self)
        self.user_equality = UserEquality(self)
        self.monitor: Monitor = Monitor(self)
        self.undo: UndoLog = UndoLog((lambda: self.event_number) if debugging else None)
        self.io = IoTable(lambda: self.event_number)
        self.traffic = Traffic(lambda: None if self.io.is_closed else self.io.position)
        self.namespace = Namespace(machine=self, prune=prune, **self.monitor.support())
        self.linker: Linker = Linker(self.namespace)
        self.native: NativeCode = NativeCode(self)
        self._routines: dict[ProcedureHead, Routine] = {}
        self._untabled: dict[ProcedureHead, Routine] = {}
        self._placements: dict[Procedure, EventPlacement] = {}
        self._states: dict[Callable[[Machine], Any], Any] = {}
        self._host: tuple[int, Execution] | None = None
        """The thread on which replays run directly, and the run that it makes them from."""
        self.guest_of: Machine | None = None
        """A machine whose hosted work may also make replays of this one, directly."""

    def routine(self, head: ProcedureHead) -> Routine:
        if head not in self._routines:
            self._routines[head] = self._new_routine(head)
        return self._routines[head]

    def _new_routine(self, head: ProcedureHead) -> Routine:
        predicate = head.predicate
        inline, primitive = find_inline(head), find_primitive(head)
        if self.user_equality.has_events and predicate.origin is CodeOrigin.CLAUSES:
            # A stand-in for the clauses would not make the same comparisons.
            primitive = None
        if inline or primitive:
            return PrimitiveRoutine(self, head, inline, primitive)
        is_external = predicate.origin in (CodeOrigin.EXTERNAL, CodeOrigin.FOREIGN)
        if is_external and head.mode_number not in predicate.c_procedures:
            return MissingRoutine(self, head)
        if predicate.origin is CodeOrigin.METHOD:
            from mdd.mercury.engine.runtime.methods import MethodRoutine

            return MethodRoutine(self, head)
        if predicate.tabling is not None:
            from mdd.mercury.engine.runtime.tabling import TabledRoutine

            return TabledRoutine(self, head)
        return self.untabled_routine(head)

    def untabled_routine(self, head: ProcedureHead) -> Routine:
        """What runs a procedure's own code, behind any memo table: its C, or else its clauses."""
        if head not in self._untabled:
            has_c = head.mode_number in head.predicate.c_procedures
            in_c = self.foreign.routine(head) if has_c else None
            self._untabled[head] = in_c or Routine(self, head)
        return self._untabled[head]

    def add_routine(self, routine: Routine) -> None:
        """One whose head is in no module."""
        self._routines[routine.head] = routine

    @property
    def foreign(self) -> ForeignCode:
        return self.state(foreign_code_of)

    def library_routine(self, name: str, mode: int = 0) -> Routine:
        """The routine with a name such as `pred io.write/3`."""
        kind, _, rest = name.partition(" ")
        qualified, _, arity = rest.rpartition("/")
        module, _, base = qualified.rpartition(".")
        predicate = self.program.predicate(Symbol(module, base, int(arity)), Kind(kind))
        return self.routine(self.program.heads(predicate)[mode])

    def placement(self, procedure: Procedure) -> EventPlacement:
        if procedure not in self._placements:
            self._placements[procedure] = EventPlacement(procedure)
        return self._placements[procedure]

    def add_batch(self, events: tuple[CodeSite, ...]) -> int:
        """The number by which counting code shows the monitor events that it counts at once."""
        self.monitor.batches.append(events)
        return len(self.monitor.batches) - 1

    def define(self, code: Code) -> Callable[..., Any]:
        return self.linker.define(code, {})

    def show_source(self, show: Callable[[str], None]) -> None:
        """Of each function, as it is generated."""
        self.linker.on_source = show

    def state(self, factory: Callable[[Machine], Result]) -> Result:
        """This machine's one object from `factory`, such as the table of open streams."""
        if factory not in self._states:
            self._states[factory] = factory(self)
        state: Result = self._states[factory]
        return state

    def write(self, channel: Channel, text: str) -> None:
        if self.debugging:
            self.traffic.console[channel].note(text)
        self.world.console.write(channel, text)

    def error(self, message: str) -> Thrown:
        self.program.module("exception")
        type_ = self.types.named("exception", "software_error")
        return Thrown(type_.layouts[0].build(message), type_)

    @property
    def event_number(self) -> int:
        return int(self.monitor.events.cell_contents)

    @event_number.setter
    def event_number(self, number: int) -> None:
        self.monitor.events.cell_contents = float(number)

    @property
    def call_number(self) -> int:
        return int(self.monitor.calls.cell_contents)

    @call_number.setter
    def call_number(self, number: int) -> None:
        self.monitor.calls.cell_contents = float(number)

    def count_event(self) -> None:
        """Recording code leaves the counting to its recorder."""
        self.monitor.events.cell_contents += 1.0

    def count_call(self) -> None:
        self.monitor.events.cell_contents += 1.0
        self.monitor.calls.cell_contents += 1.0

    def checkpoint(self) -> Checkpoint:
        # A recorder takes two for each call, so this bypasses the properties and the constructor.
        monitor = self.monitor
        event, call = int(monitor.events.cell_contents), int(monitor.calls.cell_contents)
        return tuple.__new__(Checkpoint, (event, call, self.io.position, self.undo.version))

    def checkpoint_after(self, event: int, call: int) -> Checkpoint:
        """The state of this run just before the event that followed `event`."""
        return Checkpoint(
            event, call, self.io.position_before(event + 1), self.undo.version_before(event + 1)
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        self.event_number, self.call_number = checkpoint.event, checkpoint.call
        self.io.position = checkpoint.io
        self.undo.version = checkpoint.version

    def skip_to(self, checkpoint: Checkpoint) -> None:
        """Go on from a later state of this run, as if the events between had been run."""
        self.undo.advance(checkpoint.version)
        self.restore(checkpoint)

    def rewind(self, event: int, call: int) -> None:
        """Take this run back to just before the event that followed `event`."""
        self.restore(self.checkpoint_after(event, call))
        self.undo.rewind(event + 1)
        self.monitor.restart_ticks()

    def replay(
        self, checkpoint: Checkpoint, work: Callable[[], Result], watch: Watch | None = None
    ) -> Result:
        """Do `work` from an earlier state, and then put everything back as it is now."""
        monitor = self.monitor
        now, run, timeline = self.checkpoint(), monitor.run, self.undo.timeline
        is_too_deep = monitor.is_too_deep
        self.restore(checkpoint)
        self.undo.timeline = []
        monitor.run = Execution(watch or Watch(), is_replay=True)
        monitor.restart_ticks()
        try:
            if self._host == (get_ident(), run):
                return work()
            if self.guest_of and not run.is_replay and self.guest_of._is_hosting_here():
                with on_interrupt(self.interrupt):
                    return work()
            return self._run_deep(work)
        finally:
            self.restore(now)
            monitor.run, monitor.is_too_deep, self.undo.timeline = run, is_too_deep, timeline
            monitor.arm()

    def hosting_replays(self, work: Callable[[], Result]) -> Result:
        """Do work that makes many short replays, on one thread rather than a thread for each."""

        def host() -> Result:
            outer, self._host = self._host, (get_ident(), self.monitor.run)
            try:
                return work()
            finally:
                self._host = outer

        return self._run_deep(host)

    def _is_hosting_here(self) -> bool:
        return self._host == (get_ident(), self.monitor.run)

    def _run_deep(self, work: Callable[[], Result]) -> Result:
        with on_interrupt(self.interrupt):
            return run_deep(work, self.memory_limit)

    def experiment(self, checkpoint: Checkpoint, work: Callable[[], Result]) -> Result:
        """A replay of calls that the program never made. Their trace goals write nothing, and
        neither use nor add to the actions that the run has performed."""
        was_closed, self.io.is_closed = self.io.is_closed, True
        try:
            return self.replay(checkpoint, work)
        finally:
            self.io.is_closed = was_closed

    def interrupt(self) -> None:
        """At the next event, a replay is abandoned or the main run shows its watch that event."""
        self.monitor.is_interrupted = True
        self.monitor.tick_now()

    @property
    def is_interrupted(self) -> bool:
        return self.monitor.is_interrupted

    def clear_interrupt(self) -> None:
        self.monitor.is_interrupted = False


def machine_of(type_: RuntimeType) -> Machine:
    return cast(Machine, type_.table.machine)
