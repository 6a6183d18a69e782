"""Which parts of a large value deserve room: those that a call used, and none that is hidden."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Protocol

from mdd.terms.term import Kind, MapEntry, Part, Term

HIDDEN = "_"


class Focus(Protocol):
    """What one call did with its arguments, as far as is known."""

    def parts_read(self, term: Term) -> Sequence[Part] | None:
        """In order. None if it read them all, or none, or if that is not known."""

    def is_passed_on(self, term: Term) -> bool:
        """Whether this part of an output was in an input, so that the call did not make it."""


def type_word(term: Term) -> str:
    """What its type is hidden by: the name, without any arguments."""
    return term.type_name.partition("(")[0]


def hidden_as(term: Term, field: str | None, hidden: Collection[str]) -> str | None:
    """The name in `hidden` that covers a value, if there is one."""
    if not hidden or isinstance(term, MapEntry) or term.kind is Kind.BLANK:
        return None
    return next((name for name in (field, type_word(term)) if name and name in hidden), None)
