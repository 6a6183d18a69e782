"""The goals within a clause that a search can point to: suspects, and those that rejected a
solution that is missing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.terms.calls import CallTerm


@immutable
class SuspectGoal:
    """`was` and `should_be` are values as they are written, or `true` and `false` for a test."""

    span: Span
    was: str | None
    should_be: str | None
    explanation: str
    """Such as `is 7, and should be 6`."""

    def as_json(self) -> dict[str, object]:
        line, column = self.span.first
        return {"line": line, "column": column, "text": self.span.text, "should_be": self.should_be}


@immutable
class Suspects:
    diagnoses: Sequence[Sequence[SuspectGoal]]
    """Best first. In the solver's model, to change all the goals of one puts the call right. That
    model takes floats for reals and integers for unbounded, and nothing has been run."""
    is_complete: bool
    """False if the solver ran out of time, so that there may be others."""
    knows_right_value: bool
    """Otherwise they are just goals that could make the result different."""
    is_explained: bool
    """Whether another operator, constant, functor or variable could account for some diagnosis."""
    closed_language: str | None = None
    """That of the procedure, if it is one whose statements are not looked into."""

    def as_json(self) -> list[list[dict[str, object]]]:
        return [[goal.as_json() for goal in diagnosis] for diagnosis in self.diagnoses]


@immutable
class RejectingGoal:
    clause: Span
    span: Span
    explanation: str
    """Such as `fails, with N = 3`."""


class MissedSolution(Protocol):
    @property
    def atom(self) -> CallTerm:
        """It has holes where any value would do."""

    @property
    def rejections(self) -> Sequence[RejectingGoal]:
        """One for each clause."""

    def depends_on(self, child: Any) -> bool:
        """Whether this child of the call could be why the solution is missing."""

    def expected_of(self, child: Any) -> CallTerm | None:
        """The solution that the child would have needed, if that is known."""
