"""A short call recorded apart from the trace.

The trace joins pieces from many replays, whose values are equal but not the same objects. Here all
come from one, so a part of an input is known by its identity wherever it goes.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from mdd.mercury.edt.recording.callbacks import Callbacks, CallsBack
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.edt.recording.landmarks import Landmarks
from mdd.mercury.edt.recording.recorder import Recorder


def recorded_whole(call: RecordedCall, most_calls: int) -> RecordedCall | None:
    """A twin of the call with every body below it, unless they hold too many calls."""
    machine, callbacks = call.routine.machine, Callbacks()
    twin = RecordedCall(call.routine, call.inputs, call.start, legs=[*map(replace, call.legs)])
    while True:
        with suppress(CallsBack):
            recorder = Recorder(machine, twin, most_calls, Landmarks(), callbacks)
            piece = machine.replay(call.start, recorder.record)
            return None if piece.has_overflowed or piece.size > most_calls else twin
