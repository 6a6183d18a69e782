"""The calls that were running around the top of the trace, for a search that widens to them."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from types import FrameType

from mdd.declarative.calls import RecordedCall
from mdd.engine.events import Site
from mdd.engine.machine import Machine
from mdd.engine.monitor import Observer, Watch
from mdd.engine.signals import Thrown
from mdd.engine.stack import Activation, live_activations

_READ_AT_A_STOP = 32
_READ_IN_A_REPLAY = 4096


class EndReplay(Exception):
    """An observer has seen enough."""


def watch_run(machine: Machine, entry: RecordedCall, observer: Observer, from_event: int) -> None:
    """Run the program again from its start, until the observer raises `EndReplay`."""

    def run() -> None:
        result = entry.routine.run_counting(entry.inputs)
        for _ in result if entry.can_redo else ():
            pass

    with suppress(EndReplay, Thrown):
        machine.replay(entry.start, run, Watch(observer, from_event, sees_dropped=False))


class Ancestry:
    """`entry` is the program's first call, and `stack` the running calls, innermost first."""

    def __init__(self, machine: Machine, entry: RecordedCall, stack: Iterable[Activation]) -> None:
        self._machine = machine
        self.entry = entry
        self._calls = _unfinished(stack, _READ_AT_A_STOP)
        """Innermost first. It ends with one that cannot redo, if there is any."""

    @property
    def innermost(self) -> RecordedCall:
        return self._calls[0]

    def spine(self, level: int) -> list[RecordedCall]:
        """The call at this level and its ancestors, up to one that can be run by itself."""
        del self._calls[:level]
        spine = list(takewhile(lambda call: call.can_redo, self._calls))
        if len(spine) == len(self._calls):
            self._read_again()
            spine = list(takewhile(lambda call: call.can_redo, self._calls))
        return [*spine, *(self._calls[len(spine) : len(spine) + 1] or [self.entry])]

    def climb(self, levels: int) -> list[RecordedCall] | None:
        """The spine of an ancestor at most `levels` further up, or None if there is none."""
        if len(self._calls) == 1:
            self._read_again()
        if len(self._calls) == 1:
            return None
        return self.spine(min(levels, len(self._calls) - 1))

    def _read_again(self) -> None:
        def observe(number: int, site: Site, frame: FrameType) -> None:
            stack = live_activations(self._machine, frame, site)
            self._calls = _unfinished(stack, _READ_IN_A_REPLAY)
            raise EndReplay

        watch_run(self._machine, self.entry, observe, self.innermost.event)


def _unfinished(stack: Iterable[Activation], wanted: int) -> list[RecordedCall]:
    calls: list[RecordedCall] = []
    for activation in stack:
        if calls:
            calls[-1].call_site = activation.site.span
        if activation.dropped_from or (len(calls) >= wanted and not calls[-1].can_redo):
            break
        calls.append(RecordedCall(activation.routine, activation.inputs, activation.checkpoint))
    return calls
