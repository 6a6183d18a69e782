"""Which parts of a large value deserve room: those that a call used, and none that is hidden."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from mdd.terms.term import Kind, MapEntry, Part, Term

HIDDEN = "_"


class Reading(Protocol):
    """All that one call looked at, value by value. It may hold more, but never less."""

    def parts_read(self, term: Term) -> Iterable[Part]:
        """In order. Of a linked list, those of its first cell as held."""

    def characters_read(self, term: Term) -> range | None:
        """The places in a string that it looked at. None if that may be all."""


class Focus(Protocol):
    """What one call did with its arguments, as far as is known."""

    @property
    def reading(self) -> Reading | None:
        """None if the call is too long to go through."""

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


def hiding_lines(names: Collection[str]) -> list[str]:
    return [f"({HIDDEN} stands for what is hidden: {', '.join(names)})"] if names else []
