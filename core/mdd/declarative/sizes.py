"""How much there is to read in a question: the number of functors in its terms."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from mdd.declarative.assertions import assertion_of
from mdd.declarative.atoms import Assertion
from mdd.declarative.calls import Outcome
from mdd.engine.inspection import TypedValue, decompose

_TOO_LARGE_TO_READ = 300


def term_size(assertion: Assertion, most: int | None = None) -> int:
    """Of the atom, its solutions, its exception and its I/O actions. Counting stops at `most`."""
    return sum(1 for _ in islice(_subterms(assertion), most))


def reading_effort(outcome: Outcome) -> int:
    return term_size(assertion_of(outcome), _TOO_LARGE_TO_READ)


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
