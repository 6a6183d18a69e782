"""Calls whose results are kept, so that a long chain need not be run or recorded again and again.

Recording a chain piece by piece would run all the rest of it each time. Instead, a *survey* runs
it twice without recording: once to note a running call at regular intervals, and once to finish
those calls, last first, each skipping the next. Every later replay skips them as well, and a
search can leap from one to another.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Container, Iterator
from math import inf

from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.signals import Skip, Thrown
from mdd.mercury.engine.runtime.stack import Activation


class Landmarks:
    """Finished calls that cannot redo, by the numbers of their call events."""

    def __init__(self) -> None:
        self._calls: dict[int, RecordedCall] = {}
        self._events: list[int] = []

    def __contains__(self, event: int) -> bool:
        return event in self._calls

    @property
    def events(self) -> Container[float]:
        return self._calls.keys()

    def add(self, call: RecordedCall) -> None:
        if call.event not in self._calls:
            self._calls[call.event] = call
            insort(self._events, call.event)

    def at(self, event: int) -> RecordedCall | None:
        return self._calls.get(event)

    def next_event(self, after: int) -> float:
        index = bisect_right(self._events, after)
        return self._events[index] if index < len(self._events) else inf

    def within(self, outcome: Outcome) -> Iterator[RecordedCall]:
        """The outermost landmarks since the call or redo that led to the outcome."""
        event = self.next_event(outcome.begun.event + 1)
        while event < outcome.event:
            call = self._calls[int(event)]
            yield call
            event = self.next_event(call.last.event)

    def around(self, call: RecordedCall, below: RecordedCall) -> RecordedCall:
        """The innermost landmark that `call` is within and that is within `below`, or `below`."""
        first = bisect_right(self._events, below.event)
        for index in reversed(range(first, bisect_left(self._events, call.event))):
            landmark = self._calls[self._events[index]]
            if landmark.last.event > call.event:
                return landmark
        return below


class Skipper:
    """A watch under which counting code skips the landmarks that it comes to."""

    def __init__(self, machine: Machine, landmarks: Landmarks, after: int) -> None:
        self._machine = machine
        self._landmarks = landmarks
        self.watch = Watch(self._observe, landmarks.next_event(after), sees_dropped=False)
        self.watch.needs_frames = False

    def _observe(self, number: int, site: Site, running: Activation) -> None:
        call = self._landmarks.at(number)
        self._wait(call.last.event if call else number)
        if call is None:
            return
        outcome = call.last
        before = outcome.end._replace(event=outcome.event - 1)
        if outcome.port is Port.EXCEPTION:
            self._machine.skip_to(before)
            raise Thrown(outcome.result.value, outcome.result.type)
        raise Skip(outcome.result, before)

    def _wait(self, after: int) -> None:
        self.watch.from_event = self._landmarks.next_event(after)


class Sampler(Skipper):
    """It also notes, after each `interval` events, the oldest call begun since that still runs."""

    def __init__(
        self, machine: Machine, landmarks: Landmarks, surveyed: RecordedCall, interval: int
    ) -> None:
        super().__init__(machine, landmarks, surveyed.event)
        self.samples: list[RecordedCall] = []
        self._surveyed = surveyed
        self._interval = interval
        self._sampled_at = surveyed.event
        self._wait(surveyed.event)

    def _observe(self, number: int, site: Site, running: Activation) -> None:
        if number >= self._sampled_at + self._interval:
            self._sample(running)
            self._sampled_at = number
        super()._observe(number, site, running)

    def _sample(self, running: Activation) -> None:
        oldest = running.oldest_since(self._sampled_at)
        if oldest is not None and oldest.call_event not in self._landmarks:
            sample = RecordedCall(oldest.routine, oldest.inputs, oldest.checkpoint)
            sample.anchor = self._surveyed
            self.samples.append(sample)

    def _wait(self, after: int) -> None:
        super()._wait(after)
        self.watch.from_event = min(self.watch.from_event, self._sampled_at + self._interval)


class Arrived(Exception):
    def __init__(self, sites: Counter[Site | None] | None) -> None:
        self.sites = sites


class Approach(Skipper):
    """It ends the replay of `outer` as `inner` is called, with where the calls between them are."""

    def __init__(
        self, machine: Machine, landmarks: Landmarks, outer: RecordedCall, inner: RecordedCall
    ) -> None:
        super().__init__(machine, landmarks, outer.event)
        self._outer = outer
        self._inner = inner
        self._wait(outer.event)

    def _observe(self, number: int, site: Site, running: Activation) -> None:
        if number == self._inner.event:
            raise Arrived(running.recursion_since(self._outer.event))
        super()._observe(number, site, running)

    def _wait(self, after: int) -> None:
        super()._wait(after)
        self.watch.from_event = min(self.watch.from_event, self._inner.event)
