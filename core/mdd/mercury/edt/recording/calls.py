"""The records that make up the annotated trace.

The trace is kept call by call. The *body* of a call lists, in the order they happened, its own
internal events and the exits, failures and exceptions of the calls that it made. A call without a
body is the root of an *implicit* subtree: its inputs and checkpoint are enough to run it again.

Library calls are recorded too, for tracking. They have no events and are not nodes of the EDT.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mdd.base.records import immutable
from mdd.base.sequences import Computed
from mdd.base.source import Span
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value


@dataclass(slots=True, eq=False, repr=False)
class RecordedCall:
    """`body` and `caller` are a cache, which the trace may drop and fill again."""

    routine: Routine
    inputs: tuple[Value, ...]
    start: Checkpoint
    """The state just before the call event."""
    call_site: Span | None = None
    """The nearest call in the user's code."""
    anchor: RecordedCall | None = None
    """An ancestor whose recording leads here."""
    caller: RecordedCall | None = None
    site: Site | None = None
    position: int = 0
    """How many entries the caller's body had when it made this call."""
    legs: list[Leg] = field(default_factory=list)
    body: list[Entry] | None = None
    recalled_at: int | None = None
    """For a call that stands for a memo table's answer, the last event before the table gave it."""

    @property
    def event(self) -> int:
        return self.start.event + 1

    @property
    def last(self) -> Outcome:
        return Outcome(self, len(self.legs) - 1, self.legs[-1])

    @property
    def outcomes(self) -> Sequence[Outcome]:
        return Computed(len(self.legs), lambda index: Outcome(self, index, self.legs[index]))

    @property
    def can_redo(self) -> bool:
        return self.routine.head.determinism.can_redo

    def take_place_of(self, twin: RecordedCall) -> None:
        """Learn where this call was made, from another record of the same call."""
        self.anchor, self.caller = twin.anchor, twin.caller
        self.site, self.position, self.call_site = twin.site, twin.position, twin.call_site


@dataclass(slots=True, eq=False, repr=False)
class Leg:
    """A call's work from its call or a redo to its next final event. It does not refer back to
    the call, since a cycle for each call would leave them all to Python's collector."""

    port: Port
    result: Value
    """As the routine returns it; for an exception, a `TypedValue`."""
    begun: Checkpoint
    """The state just before the call or redo."""
    end: Checkpoint
    weight: int
    """The events within the call so far: those of its earlier outcomes too."""
    length: int = 0
    """How many entries the call's body has so far."""
    actions_between: int = 0
    """How many I/O actions other calls have done between its exits and its redos so far."""


@dataclass(slots=True, eq=False, repr=False)
class Outcome:
    """An exit, failure or exception: one leg of a call. Those of user procedures are the nodes of
    the EDT, and are equal if they are the same event."""

    call: RecordedCall
    index: int
    leg: Leg

    @property
    def port(self) -> Port:
        return self.leg.port

    @property
    def result(self) -> Value:
        return self.leg.result

    @property
    def begun(self) -> Checkpoint:
        return self.leg.begun

    @property
    def end(self) -> Checkpoint:
        return self.leg.end

    @property
    def weight(self) -> int:
        return self.leg.weight

    @property
    def length(self) -> int:
        return self.leg.length

    @property
    def event(self) -> int:
        return self.leg.end.event

    @property
    def action_count(self) -> int:
        """How many I/O actions the call has done so far."""
        return self.end.io - self.call.start.io - self.leg.actions_between

    def action_number(self, index: int) -> int:
        """The place in the I/O table of one of those actions."""
        outcomes = self.call.outcomes
        leg = bisect_right(outcomes, index, hi=self.index, key=lambda each: each.action_count)
        return self.call.start.io + self.call.legs[leg].actions_between + index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.leg.end.event == other.leg.end.event

    def __hash__(self) -> int:
        return self.leg.end.event


@dataclass(slots=True, eq=False, repr=False)
class Recall:
    """A memo table gave the answers of an earlier call, whose outcomes are found on demand."""

    call: RecordedCall


Entry = Site | Outcome | Recall

_EVENTS_FOR_A_NODE = 5000


@immutable
class Limits:
    nodes: int = 10_000
    """How many calls one re-execution records at most."""
    long_chain: int = 8_000
    """How many events a chain must have to be worth a survey for landmarks."""
    few_nodes: int = 500
    """How many calls are worth recording however short the re-execution."""
    unskimmed: int = 4096
    """How many calls a tracked value passes in the trace before a skim is tried."""

    def recording(self, nodes: int) -> Limits:
        """With just so many calls in each re-execution."""
        return replace(self, nodes=nodes, few_nodes=nodes)

    def nodes_for(self, events: int) -> int:
        """A budget that adds little to the time that this many events take to run again."""
        return min(self.nodes, max(self.few_nodes, events // _EVENTS_FOR_A_NODE))

    @property
    def worth_keeping(self) -> int:
        """How many events a call must have to be kept, so that replays can skip it."""
        return self.long_chain // 40
