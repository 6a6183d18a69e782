"""The program's own run, as the procedural debugger drives it."""

from __future__ import annotations

from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.runtime.stack import Activation, CallStack


class MainRun:
    def __init__(self, machine: Machine, watch: Watch) -> None:
        self._machine = machine
        self._monitor = machine.monitor
        self._monitor.run.watch = watch
        self.stack = CallStack(machine)

    def begin_from(self, checkpoint: Checkpoint) -> None:
        self._machine.restore(checkpoint)
        self._machine.undo.timeline.clear()
        self._monitor.run.loops.clear()
        self._monitor.restart_ticks()

    def prepare_to_move(self) -> None:
        """Called once the watch says where to stop."""
        self._monitor.run.silent_until = 0
        self._monitor.is_interrupted = False
        self._monitor.arm()

    def notice_watch(self) -> None:
        """The watch has changed while the program may be running. Any thread may call this."""
        self._monitor.tick_now()

    def stop_at(self, call: Activation) -> CallStack:
        self._monitor.is_interrupted = self._monitor.is_too_deep = False
        return self.stack.at(call)

    @property
    def thrown(self) -> Thrown | None:
        """Set at an exception event."""
        return self._monitor.thrown

    @property
    def is_too_deep(self) -> bool:
        return self._monitor.is_too_deep
