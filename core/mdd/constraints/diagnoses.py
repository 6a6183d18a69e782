"""Enumerates minimal diagnoses, smallest first.

A *component* is anything that may be at fault. To *relax* it is to stop requiring that it behaves
as written. A *diagnosis* is a set of components whose relaxation makes the problem consistent, so
the diagnoses of least size are the optima of the Max-CSP.

A *conflict* is a set of components that cannot all be right. Every diagnosis meets every
conflict, so the search grows each failed candidate by one member of a conflict that it misses.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from mdd.constraints.budget import Budget, OutOfTime

Component = TypeVar("Component", bound=Hashable)
Witness = TypeVar("Witness")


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
    """A breadth-first search. What it has found stays readable after it runs out of time."""

    def __init__(self, problem: Problem[Component, Witness], budget: Budget) -> None:
        self._problem = problem
        self._budget = budget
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
        larger: dict[frozenset[Component], None] = {}
        for candidate in self._candidates:
            self._budget.check()
            if any(found.components <= candidate for found in self.diagnoses):
                continue
            conflict = self._known_conflict(candidate) or self._check(candidate)
            if conflict is not None:
                larger.update({candidate | {member}: None for member in conflict.components})
        self._candidates = list(larger)
        self._next_size += 1

    def _known_conflict(self, candidate: frozenset[Component]) -> Conflict[Component] | None:
        missed = (known for known in self._conflicts if candidate.isdisjoint(known.components))
        return min(missed, key=lambda conflict: len(conflict.components), default=None)

    def _check(self, candidate: frozenset[Component]) -> Conflict[Component] | None:
        try:
            verdict = self._problem.check(candidate, self._budget)
        except OutOfTime:
            self._budget.check()
            self.undecided.append(candidate)
            return None
        if isinstance(verdict, Conflict):
            self._conflicts.append(verdict)
            return verdict
        self.diagnoses.append(verdict)
        return None
