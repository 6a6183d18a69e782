"""A subterm that is said to be wrong, and where it turns out to come from."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from enum import Enum

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.search.tree import Role
from mdd.terms.calls import Callee
from mdd.terms.term import Term


class Part(Enum):
    """The parts of a question that hold values."""

    ATOM = "atom"
    ACTION = "action"
    EXCEPTION = "exception"
    BEFORE = "before"
    """The question's cells, as they were before the call."""
    AFTER = "after"

    @property
    def is_state(self) -> bool:
        return self in (Part.BEFORE, Part.AFTER)


@immutable
class Mark:
    """`argument` and the steps of `path` count from 1; an exception is its own argument 1, and in
    the state `argument` is the number of a cell of the question.

    A mark says that the call is inadmissible if the subterm is an input, and erroneous otherwise.
    Without `asserts` it says nothing and only tracks. `action` indexes the question's actions.

    `should_be` is the right value of the subterm, if it is known.
    """

    argument: int
    path: Sequence[int] = ()
    asserts: bool = True
    part: Part = Part.ATOM
    action: int = 0
    should_be: Term | None = None
    is_of_text: bool = False
    """Whether it was made on written text, and so is followed through the joining of strings."""
    character: int | None = None
    """Then, if the subterm is a string, the offset of the wrong character in it."""


@immutable
class VariableMark:
    """A subterm of a variable of the call at which a search starts, as it was seen at `event`."""

    variable: Hashable
    path: Sequence[int]
    event: int
    output: int | None = None
    """Its argument number, if it is an output of a call that had exited by then."""


class OriginKind(Enum):
    UNIFICATION = "unification"
    PRIMITIVE = "primitive"
    """An operation such as `+`, or a call that reads input."""
    LIBRARY = "library"
    """A unification within the library."""
    INITIAL = "initial"
    """It is in the initial value of a cell; the span is the declaration."""
    OUTSIDE = "outside"
    """The value was passed in from beyond the search; the span is the call that received it."""


@immutable
class Passage:
    """A call that the value came out of, or went into, on its way."""

    callee: Callee
    role: Role
    argument: int
    event: int
    call_site: Span | None
    cell: str | None = None
    """If it went by way of a cell, the name of that; `argument` is then 0."""


@immutable
class Origin:
    """`span` is always in the user's code: for the library or a primitive, the nearest call."""

    kind: OriginKind
    span: Span
    callee: Callee
    """The procedure whose call bound the subterm or, for `OUTSIDE`, received it."""
    event: int
    path: Sequence[int] | None
    """The argument and then the path of the subterm in that call's atom, if it is an output."""
    chain: Sequence[Passage]
    """From the mark to the origin. Of a long chain, the two ends."""
    omitted: int
    """How many passages are left out of the middle of `chain`."""
