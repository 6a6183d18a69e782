"""The calls that were running around the top of the trace, for a search that widens to them."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import dropwhile, takewhile

from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.machine import Machine, Observer, Watch
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.runtime.stack import Activation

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


class Outlook:
    """Once a run is taken not to end, no search may widen to a running call: it has no result."""

    def __init__(self, _machine: Machine) -> None:
        self.is_endless = False


class Ancestry:
    """`entry` is the program's first call, and `stack` the running calls, innermost first.

    A *spine* is a call and its ancestors, up to the first that can be run again by itself.
    """

    def __init__(self, machine: Machine, entry: RecordedCall, stack: Iterable[Activation]) -> None:
        self._machine = machine
        self._entry = entry
        self._calls: list[RecordedCall] = []
        self._is_whole = False
        self._read(stack, _READ_AT_A_STOP)

    def spine(self, level: int = 0) -> list[RecordedCall]:
        calls = [*self._calls[level:], self._entry]
        can_redo = list(takewhile(lambda call: call.can_redo, calls[:-1]))
        return calls[: len(can_redo) + 1]

    def sites_above(self, call: RecordedCall) -> list[Site | None]:
        """Where the call was made, where its caller was, and so on as far as is known."""
        return [each.site for each in self._calls if each.event <= call.event]

    def spine_above(self, call: RecordedCall, levels: int) -> list[RecordedCall] | None:
        """That of an ancestor at most `levels` above the call, or None if it has none."""
        if self._machine.state(Outlook).is_endless:
            return None
        self._calls = list(dropwhile(lambda inner: inner.event > call.event, self._calls))
        if len(self._calls) == 1 and not self._is_whole:
            watch_run(self._machine, self._entry, self._read_in_replay, call.event)
        return self.spine(min(levels, len(self._calls) - 1)) if len(self._calls) > 1 else None

    def _read_in_replay(self, number: int, site: Site, call: Activation) -> None:
        self._read(call.with_ancestors(), _READ_IN_A_REPLAY)
        raise EndReplay

    def _read(self, stack: Iterable[Activation], wanted: int) -> None:
        """Keep the innermost calls: the whole stack, or a part that ends with a spine."""
        calls: list[RecordedCall] = []
        is_whole = True
        for activation in stack:
            if calls:
                calls[-1].site = site = activation.site
                calls[-1].call_site = site.span
            if activation.dropped_from or (len(calls) >= wanted and not calls[-1].can_redo):
                is_whole = False
                break
            calls.append(RecordedCall(activation.routine, activation.inputs, activation.checkpoint))
        self._calls, self._is_whole = calls, is_whole
