"""Enumerates minimal diagnoses, smallest first.

A *component* is anything that may be at fault. To *relax* it is to stop requiring that it behaves
as written. A *diagnosis* is a set of components whose relaxation makes the problem consistent, so
the diagnoses of least size are the optima of the Max-CSP.

A *conflict* is a set of components that cannot all be right. Every diagnosis meets every
conflict, so the search grows each failed candidate by one member of a conflict that it misses.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from mdd.maxcsp.budget import Budget, OutOfTime

Component = TypeVar("Component", bound=Hashable)
Witness = TypeVar("Witness")
_SHARE_OF_TIME = 1 / 3


@dataclass(frozen=True)
class Diagnosis(Generic[Component, Witness]):
    """Relaxed components, with evidence that the rest can then be satisfied."""

    components: frozenset[Component]
    witness: Witness


@dataclass(frozen=True)
class Conflict(Generic[Component]):
    """Components of which at least one is at fault. With none, the hard constraints clash."""

    components: tuple[Component, ...]


class Problem(Protocol[Component, Witness]):
    def check(
        self, relaxed: frozenset[Component], budget: Budget
    ) -> Diagnosis[Component, Witness] | Conflict[Component]:
        """Decide one candidate, or raise `OutOfTime`. A conflict has no relaxed component."""


class DiagnosisSearch(Generic[Component, Witness]):
    """A breadth-first search. What it has found stays readable after it runs out of time.

    Each candidate gets `effort` from the solver. Those that need more get it only if no other
    candidate of their size is a diagnosis, so that one hard proof cannot hold up an answer.
    """

    def __init__(
        self, problem: Problem[Component, Witness], budget: Budget, effort: float = math.inf
    ) -> None:
        self._problem = problem
        self._budget = budget
        self._effort = effort
        self._candidates: list[frozenset[Component]] = [frozenset()]
        self._conflicts: list[Conflict[Component]] = []
        self._next_size = 0
        self.diagnoses: list[Diagnosis[Component, Witness]] = []
        self.undecided: list[frozenset[Component]] = []
        """Candidates on which the problem gave up while the search still had time."""

    def find_smallest(self, size_limit: int) -> None:
        """Find all diagnoses of least size, if that is within the limit."""
        while self._candidates and not self.diagnoses and self._next_size <= size_limit:
            self._search_next_size()

    def find_up_to(self, size: int) -> None:
        """Find all minimal diagnoses of at most `size` components."""
        while self._candidates and self._next_size <= size:
            self._search_next_size()

    def _search_next_size(self) -> None:
        candidates, self._candidates = self._candidates, []
        hard = [each for each in candidates if not self._settle(each, self._effort)]
        if not self.diagnoses:
            hard = [each for each in hard if not self._settle(each, math.inf)]
        self.undecided += hard
        self._candidates = list(dict.fromkeys(self._candidates))
        self._next_size += 1

    def _settle(self, candidate: frozenset[Component], effort: float) -> bool:
        """Record a candidate as a diagnosis, or queue its successors. False if it is too hard."""
        self._budget.check()
        if any(found.components <= candidate for found in self.diagnoses):
            return True
        try:
            verdict = self._known_conflict(candidate) or self._check(candidate, effort)
        except OutOfTime:
            self._budget.check()
            return False
        if isinstance(verdict, Conflict):
            self._candidates += [candidate | {member} for member in verdict.components]
        else:
            self.diagnoses.append(verdict)
        return True

    def _known_conflict(self, candidate: frozenset[Component]) -> Conflict[Component] | None:
        missed = (known for known in self._conflicts if candidate.isdisjoint(known.components))
        return min(missed, key=lambda conflict: len(conflict.components), default=None)

    def _check(
        self, candidate: frozenset[Component], effort: float
    ) -> Diagnosis[Component, Witness] | Conflict[Component]:
        verdict = self._problem.check(candidate, self._budget.portion(_SHARE_OF_TIME, effort))
        if isinstance(verdict, Conflict):
            self._conflicts.append(verdict)
        return verdict
