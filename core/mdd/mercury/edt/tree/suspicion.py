"""Weights from test runs: an event is suspicious if only failing runs reach it."""

from __future__ import annotations

from array import array
from collections import Counter
from itertools import accumulate

from mdd.mercury.edt.recording.ancestry import EndReplay, watch_run
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.recording.rows import spanning
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tree.edt import EventScale
from mdd.mercury.edt.tree.fingerprints import name_of
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.stack import Activation

_SUSPICIOUS_EVENT = 255
"""Any other weighs 1, so that the search still halves a part that has no suspicious events."""
_MOST_BUCKETS = 1_000_000


def label_of(site: Site) -> str:
    """Such as `pred sort.merge/3-0 THEN s1;t;`."""
    assert site.port is not None
    head = site.procedure.head
    path = "" if site.port.is_interface else site.goal.path
    return f"{name_of(head.predicate)}-{head.mode_number} {site.port.value} {path}".rstrip()


def count_events(machine: Machine, entry: RecordedCall, last_event: int) -> Counter[str]:
    """How often the run has reached each event, by its label."""
    by_site: Counter[Site] = Counter()

    def observe(number: int, site: Site, call: Activation) -> None:
        by_site[site] += 1
        if number >= last_event:
            raise EndReplay

    watch_run(machine, entry, observe, 0)
    counts: Counter[str] = Counter()
    for site, count in by_site.items():
        counts[label_of(site)] += count
    return counts


class SuspicionScale(EventScale):
    """The top of the trace is run once more, to count its suspicious events. In a long run they
    are counted in buckets of several events, and so weights are approximate."""

    def __init__(self, trace: Trace, suspicious: frozenset[str]) -> None:
        self._trace = trace
        self._suspicious = suspicious
        self._counted: RecordedCall | None = None
        self._stride = 1
        self._totals = array("q")

    def weight(self, node: Outcome) -> int:
        if self._counted is not self._trace.top:
            self._count(self._trace.top)
        outcomes = node.call.outcomes[: node.index + 1]
        count = sum(self._up_to(o.event) - self._up_to(o.begun.event) for o in outcomes)
        return node.weight + count * (_SUSPICIOUS_EVENT - 1)

    def weight_between(self, first: Outcome, last: Outcome) -> int:
        return self.weight(spanning(first, last))

    def _up_to(self, event: int) -> int:
        assert self._counted is not None
        bucket = (event - self._counted.start.event) // self._stride
        return self._totals[max(0, min(bucket, len(self._totals) - 1))]

    def _count(self, top: RecordedCall) -> None:
        events = top.last.event - top.start.event
        stride = events // _MOST_BUCKETS + 1
        buckets = [0] * (events // stride + 1)
        is_suspicious: dict[Site, bool] = {}

        def observe(number: int, site: Site, call: Activation) -> None:
            if site not in is_suspicious:
                is_suspicious[site] = label_of(site) in self._suspicious
            buckets[(number - top.start.event) // stride] += is_suspicious[site]

        self._trace.run(top, Watch(observe, 0, sees_dropped=False))
        self._counted, self._stride, self._totals = top, stride, array("q", accumulate(buckets))
