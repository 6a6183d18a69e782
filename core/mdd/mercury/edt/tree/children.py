"""From the calls that a clause made to the children of its node.

A library call stands for the results of the user's code within it. Where one goal of the clause has
led to more than twenty results, those of each procedure and port are gathered into a row.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from mdd.base.source import Span
from mdd.mercury.edt.recording.calls import Entry, Outcome, Recall
from mdd.mercury.edt.recording.rows import HeldRow, Kind, StepRow, kind_of
from mdd.mercury.edt.recording.trace import Trace
from mdd.search.rows import LONGEST_PLAIN_ROW

Child = Outcome | StepRow


def callbacks(trace: Trace, outcome: Outcome) -> Iterator[Outcome]:
    """The outcome itself or, for one of the library's, those of the user's code since the call or
    redo that led to it. They are recorded, and so must fit in memory."""
    waiting: list[Entry] = [outcome]
    while waiting:
        entry = waiting.pop()
        if isinstance(entry, Recall):
            yield from trace.recalled(entry)
        elif isinstance(entry, Outcome) and entry.call.routine.has_events:
            yield entry
        elif isinstance(entry, Outcome):
            body = trace.callbacks(entry.call)
            start = entry.call.legs[entry.index - 1].length if entry.index else 0
            waiting.extend(reversed(body[start : entry.length]))


def children_from(trace: Trace, made: Sequence[Outcome]) -> list[Child]:
    """`made` are outcomes of the calls that one clause made, the library's too."""
    counts = Counter(outcome.call.call_site for outcome in made)
    sites: dict[Child, Span | None] = {}
    libraries: dict[Span | None, Outcome] = {}
    for outcome in made:
        site, found = outcome.call.call_site, None
        if counts[site] == 1 and not outcome.call.routine.has_events:
            libraries[site] = outcome
            found = trace.long_loop(outcome)
        for child in callbacks(trace, outcome) if found is None else found:
            sites.setdefault(child, site)
    children = _gathered(sites, libraries) if len(sites) > LONGEST_PLAIN_ROW else list(sites)
    return [trace.rows.one_like(each) if isinstance(each, StepRow) else each for each in children]


def _gathered(
    sites: dict[Child, Span | None], libraries: dict[Span | None, Outcome]
) -> list[Child]:
    counts = Counter(sites.values())
    groups: dict[Child | tuple[Span | None, Kind], list[Outcome]] = {}
    for child, site in sites.items():
        if isinstance(child, Outcome) and counts[site] > LONGEST_PLAIN_ROW:
            kind = kind_of(child.call.routine, child.call.inputs, child.port)
            groups.setdefault((site, kind), []).append(child)
        else:
            groups[child] = []
    children: list[Child] = []
    for key, steps in groups.items():
        if not isinstance(key, tuple):
            children.append(key)
        else:
            children.append(HeldRow(steps, libraries.get(key[0])) if steps[1:] else steps[0])
    return children
