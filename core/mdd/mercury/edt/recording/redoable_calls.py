"""Finds the outcomes of a call that can redo, which only its ancestors can ask for."""

from __future__ import annotations

from collections.abc import Collection

from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.edt.recording.recorder import Frame, Recorder
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.layout import Value


class Reached(Exception):
    """Ends a replay at the call that it was made to find."""

    def __init__(self, call: RecordedCall) -> None:
        self.call = call


class SpineRecorder(Recorder):
    def seek(self, spine: Collection[int], target: int, until: int) -> None:
        """`spine` has the call events of the ancestors below the root. This ends, with `Reached`,
        at the first outcome of the call at `target` whose event is at least `until`."""
        self._spine, self._target, self._until = spine, target, until
        self.run(Frame(self._root, 0, []))

    def _frame_for(self, above: Frame, call: RecordedCall) -> Frame | None:
        routine = call.routine
        is_wanted = call.event in self._spine if routine.has_events else self._callbacks[routine]
        return Frame(call, 0, []) if is_wanted else None

    def _close(
        self,
        above: Frame,
        call: RecordedCall,
        frame: Frame | None,
        begun: Checkpoint,
        port: Port,
        result: Value,
    ) -> None:
        super()._close(above, call, frame, begun, port, result)
        is_target = call.event == self._target and call.routine.has_events
        if is_target and call.last.event >= self._until:
            call.anchor = call.caller = None
            raise Reached(call)
