"""What the `auto` search knows of a node: its procedure, and the functors in its question."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice

from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Assertion
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.semantics.checked import Goal, straight_goals, walk

_TOO_LARGE_TO_READ = 300
_A_CELL = 4


def term_size(assertion: Assertion, most: int | None = None) -> int:
    """Of the atom, its solutions, its exception and its I/O actions. Counting stops at `most`."""
    return sum(1 for _ in islice(_subterms(assertion), most))


class OutcomeTraits:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def procedure(self, node: Outcome) -> Hashable:
        return node.call.routine

    def extent(self, node: Outcome) -> int:
        procedure = node.call.routine.procedure
        return sum(1 for _ in walk(procedure.body)) if procedure else 1

    def branches(self, node: Outcome) -> Mapping[Hashable, int]:
        if (procedure := node.call.routine.procedure) is None:
            return {node.call.routine: 1}
        body = self._trace.body(node.call)[: node.length]
        goals = [procedure.body, *(entry.goal for entry in body if isinstance(entry, Site))]
        return {goal: _extent_outside_branches(goal) for goal in goals}

    def size(self, node: Outcome) -> int:
        assertion = assertion_of(node)
        cells = assertion.state.size_up_to(_TOO_LARGE_TO_READ)
        return min(term_size(assertion, _TOO_LARGE_TO_READ) + _A_CELL * cells, _TOO_LARGE_TO_READ)


def _subterms(assertion: Assertion) -> Iterator[TypedValue]:
    atoms = chain([assertion.atom], assertion.solutions, assertion.actions)
    thrown = [] if assertion.exception is None else [assertion.exception]
    waiting: list[Iterator[TypedValue]] = [chain(thrown, (a for b in atoms for a in b.arguments))]
    while waiting:
        if (subterm := next(waiting[-1], None)) is None:
            waiting.pop()
        else:
            yield subterm
            waiting.append(iter(decompose(subterm).arguments))


@lru_cache(10_000)
def _extent_outside_branches(goal: Goal) -> int:
    return len(straight_goals(goal))
