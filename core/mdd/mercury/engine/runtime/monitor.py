"""The counters of counting code, and what that code calls when one of its tests fires.

Counting code tests one number, `stop`, for each basic block. Each routine has its own, so that a
breakpoint slows only the procedure that it is on. The counters are floats in closure cells, which
is the fastest state that CPython offers.

While the stack is deep, a self tail call reuses its frame, and a `Loop` counts the frames dropped.
When one of those is needed, the loop is run again and keeps the frames from there on.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection
from dataclasses import field
from math import inf
from types import CellType, FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from mdd.base.cpython.frames import current_depth, is_deeper_than
from mdd.base.records import entity
from mdd.mercury.engine.python_code import CodeSite
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.signals import Abandon, Rewind, Skip, Thrown, Unwind
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.checked import ProcedureHead

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine
    from mdd.mercury.engine.runtime.routines import Routine

TICK = 20_000
"""The events between two checks of the stack's depth, and two reports of progress."""

FRAMES_KEPT = 60_000
"""How deep the stack may grow before tail calls drop their frames."""

FRAMES_REGAINED = 20_000
"""How many dropped frames on each side of the one that is needed come back with it."""

Observer = Callable[[int, Site, Any], None]
"""It is given the number and site of an event, and the `Activation` that is at it."""


@entity
class Watch:
    """The events that an observer is shown. It may change any of this as it is called."""

    observer: Observer = lambda number, site, call: None  # noqa: E731
    from_event: float = inf
    floor: int = 0
    """The final events of the calls with numbers up to this."""
    procedures: Collection[ProcedureHead] | None = ()
    """Every event of these procedures, or of all if None."""
    exceptions: bool = False
    sees_dropped: bool = True
    """Whether a loop is run again to show the final events of frames that it has dropped."""
    needs_frames: bool = True
    """If not, loops drop their frames much sooner, which is faster."""


@entity
class Loop:
    """A frame that stands for several calls. `call`, `began` and `inputs` are the first one's."""

    frame: FrameType
    call: int
    began: int
    inputs: tuple[Value, ...]
    split: int
    dropped: int = 0


@entity
class Execution:
    """The state of the main run, or of one replay."""

    watch: Watch
    is_replay: bool
    loops: dict[FrameType, Loop] = field(default_factory=dict)
    splits: dict[int, int] = field(default_factory=dict)
    """For the first call of a loop being run again, how many frames it is to drop."""
    silent_until: int = 0
    frames_kept: int = 0
    is_deep: bool = False
    next_tick: float = 0


class NativeWatch(NamedTuple):
    """What `arm` tells native code, which reads it by position whenever Python has had a turn."""

    wanted: float
    awake: float
    next_tick: float
    floor: int
    is_deep: bool
    split_call: int
    split_count: int
    exceptions: bool
    procedures: Collection[ProcedureHead] | None
    tick: int
    steady_depth: int
    """It may leave a tick out, if the depth has changed by less than this."""


class Monitor:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.events = CellType(0.0)
        self.calls = CellType(0.0)
        self._floor = CellType(0.0)
        self._deep = CellType(False)
        self._stops: dict[ProcedureHead, CellType] = {}
        self.batches: list[tuple[CodeSite, ...]] = []
        self.run = Execution(Watch(), is_replay=False)
        self.thrown: Thrown | None = None
        """The exception of the latest exception event."""
        self.is_interrupted = False
        self.is_too_deep = False
        self._armed: object = None
        self._watched: frozenset[ProcedureHead] | None = None
        self.native_watch = CellType(NativeWatch(inf, 0, 0, 0, False, 0, 0, False, None, 0, 0))
        self.native_depth: Callable[[], int] = int
        self.innermost_native_frames: Callable[[], dict[FrameType, Any]] = dict
        """By the Python frames that called them, those that have called Python back."""

    def support(self) -> dict[str, Any]:
        """The globals that counting code needs."""
        return {
            "reach": self._reach,
            "unwind": Unwind,
            "unwound": self._unwound,
            "skip": Skip,
            "begin_loop": self._begin_loop,
            "keep_frames": self.keep_frames,
            "leave": self.leave,
        }

    def cells_for(self, routine: Routine) -> dict[str, CellType]:
        stop = self._stops.setdefault(routine.head, CellType(0.0))
        self._armed = None
        self.arm()
        return {
            "events": self.events,
            "calls": self.calls,
            "floor": self._floor,
            "deep": self._deep,
            "stop": stop,
        }

    def arm(self) -> None:
        """Make the tests in counting code agree with the watch."""
        run, watch = self.run, self.run.watch
        self._floor.cell_contents = float(watch.floor)
        self._deep.cell_contents = run.is_deep
        is_silent = self.events.cell_contents < run.silent_until
        awake = float(run.silent_until + 1) if is_silent else 0.0
        wanted = max(watch.from_event, awake)
        stop = float(min(wanted, run.next_tick))
        hot = min(awake, stop)
        watched = None if watch.procedures is None else frozenset(watch.procedures)
        if watched != self._watched:
            self._watched = watched
        split = next(iter(run.splits.items()), (0, 0))
        told = (wanted, awake, run.next_tick, watch.floor, run.is_deep, *split, watch.exceptions)
        rest = (self._watched, TICK, FRAMES_KEPT // 60)
        self.native_watch.cell_contents = tuple.__new__(NativeWatch, told + rest)
        if self._armed != (stop, hot, watched):
            self._armed = (stop, hot, watched)
            for head, cell in self._stops.items():
                is_hot = watch.procedures is None or head in watch.procedures
                cell.cell_contents = hot if is_hot else stop

    def restart_ticks(self) -> None:
        run = self.run
        run.next_tick = self.events.cell_contents + (TICK if run.watch.needs_frames else TICK // 4)
        self.arm()

    def tick_now(self) -> None:
        """Bring the next tick forward to the next event. Any thread may call this."""
        self.run.next_tick = 0
        self._armed = None
        self.native_watch.cell_contents = self.native_watch.cell_contents._replace(next_tick=0)
        for cell in list(self._stops.values()):
            cell.cell_contents = 0.0

    def _reach(self, batch: int, call: float) -> None:
        self.show(self.batches[batch], call, sys._getframe(1))

    def show(self, sites: tuple[CodeSite, ...], call: float, frame: FrameType) -> None:
        """Show the watch those that it wants of the events just counted."""
        last = int(self.events.cell_contents)
        run, watch = self.run, self.run.watch
        if last >= run.next_tick:
            self._tick(last)
        for number, site in enumerate(sites, last - len(sites) + 1):
            if number > run.silent_until and self._is_wanted(watch, number, site.site, call):
                self.events.cell_contents = float(number)
                watch.observer(number, site.site, Activation(self._machine, frame, 0, site))
                self.events.cell_contents = float(last)
        self.arm()

    def _is_wanted(self, watch: Watch, number: int, site: Site, call: float) -> bool:
        assert site.port is not None
        return (
            number >= watch.from_event
            or watch.procedures is None
            or site.procedure.head in watch.procedures
            or (call <= watch.floor and site.port.is_final)
            or (watch.exceptions and self.thrown is not None)
            or (not self.run.is_replay and (self.is_interrupted or self.is_too_deep))
        )

    def _tick(self, event: int) -> None:
        run, machine = self.run, self._machine
        run.next_tick = event + TICK
        if run.is_replay and self.is_interrupted:
            self.is_interrupted = False
            raise Abandon
        if not self.is_deeper_than(FRAMES_KEPT):
            run.frames_kept = 0
        kept = max(FRAMES_KEPT, run.frames_kept) if run.watch.needs_frames else FRAMES_KEPT // 100
        run.is_deep = bool(run.splits) or self.is_deeper_than(kept)
        self.is_too_deep = self.is_deeper_than(min(machine.depth_limit, sys.getrecursionlimit()))
        if machine.on_progress is not None:
            machine.on_progress(event)

    def is_deeper_than(self, calls: int) -> bool:
        return is_deeper_than(calls - self.native_depth())

    def _unwound(
        self, signal: Unwind, site: CodeSite, call: float, began: float | None, loop: Loop | None
    ) -> Loop | bool:
        return self.unwind_frame(sys._getframe(1), signal, site, call, began, loop)

    def unwind_frame(
        self,
        frame: FrameType,
        signal: Unwind,
        site: CodeSite,
        call: float,
        began: float | None,
        loop: Loop | None,
    ) -> Loop | bool:
        """Handle a signal that is leaving a frame. The result is true if the frame is to start
        again, and is its loop if that is to be from the loop's first call."""
        signal.__traceback__ = None
        if not isinstance(signal, Rewind):
            try:
                if isinstance(signal, Thrown):
                    self._exception_event(signal, site, call, frame)
                elif isinstance(signal, Skip):
                    self._machine.skip_to(signal.checkpoint)
                    self.events.cell_contents += 1.0
                    self.arm()
                if loop is not None:
                    self.leave(loop)
            except Rewind as rewind:
                if again := self.unwind_frame(frame, rewind, site, call, began, loop):
                    return again
                raise rewind from None
            return False
        if began is not None and signal.call_number == call:
            self._machine.rewind(int(began), int(call) - 1)
            return True
        if loop is not None:
            self.run.loops.pop(loop.frame, None)
            if signal.call_number == loop.call:
                self._machine.rewind(loop.began, loop.call - 1)
                return loop
        return False

    def _exception_event(
        self, thrown: Thrown, site: CodeSite, call: float, frame: FrameType
    ) -> None:
        self.events.cell_contents += 1.0
        thrown.first_event = thrown.first_event or int(self.events.cell_contents)
        watch = self.run.watch
        stop = self._stops[site.site.procedure.head].cell_contents
        if self.events.cell_contents >= stop or call <= watch.floor or watch.exceptions:
            self.thrown = thrown
            try:
                self.show((site,), call, frame)
            finally:
                self.thrown = None

    def _begin_loop(self, call: float, began: float, inputs: tuple[Value, ...]) -> Loop:
        frame = sys._getframe(1)
        loop = Loop(frame, int(call), int(began), inputs, self.run.splits.get(int(call), -1))
        self.run.loops[frame] = loop
        return loop

    def keep_frames(self) -> None:
        run = self.run
        run.splits.clear()
        run.frames_kept = current_depth() + self.native_depth() + 2 * FRAMES_REGAINED + 100
        run.is_deep = False
        self.arm()

    def leave(self, loop: Loop) -> None:
        """Count the final events of the dropped frames, unless one of them is to be shown."""
        run, watch = self.run, self.run.watch
        now = int(self.events.cell_contents)
        layout = self._machine.linker.layout_of(loop.frame)
        assert layout is not None
        is_hot = watch.procedures is None or layout.routine.head in watch.procedures
        wanted = max(now, run.silent_until) + 1
        if not is_hot:
            wanted = int(max(wanted, min(watch.from_event, 2**62)))
        if watch.sees_dropped and wanted <= now + loop.dropped:
            run.silent_until = wanted - 1
            raise self.regain(loop, loop.dropped - (wanted - now))
        del run.loops[loop.frame]
        self.events.cell_contents += loop.dropped

    def regain(self, loop: Loop, index: int) -> Rewind:
        """The signal that runs a loop again, keeping the frame of its call at `index`, from 0."""
        self.run.splits = {loop.call: max(0, index - FRAMES_REGAINED)}
        self.run.is_deep = True
        return Rewind(loop.call)
