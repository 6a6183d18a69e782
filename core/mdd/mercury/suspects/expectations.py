"""What the buggy call should have done: the hard constraints of a diagnosis."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.semantics.typed import Variable

Arguments = Sequence[TypedValue]
"""One for each parameter. A `HOLE`, at any depth, stands for any value."""


@immutable
class WrongSubterm:
    """A subterm of one of the clause's variables, and its right value if that is known."""

    variable: Variable
    path: Sequence[int]
    should_be: TypedValue | None


@immutable
class Expectation:
    """With nothing in it, the call need only do something else than it did."""

    solutions: Sequence[Arguments] | None = None
    """If the call succeeds, it is with one of these."""
    may_fail: bool = False
    subterms: Sequence[WrongSubterm] = ()
    wrong_call: RecordedCall | None = None
    """A call in the body that should not have been made as it was."""
    is_missing_solution: bool = False
    """Whether the call should find a further solution, rather than change the one it gave."""

    @property
    def has_right_value(self) -> bool:
        """The right outputs say little of a call whose fault is in what it does."""
        is_typed = any(subterm.should_be is not None for subterm in self.subterms)
        return is_typed or (self.solutions is not None and self.wrong_call is None)
