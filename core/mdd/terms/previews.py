"""A value on one line. A preview looks at no more of it than it shows."""

from __future__ import annotations

from collections.abc import Collection

from mdd.terms.calls import CallTerm, split_result
from mdd.terms.focus import HIDDEN, hidden_as
from mdd.terms.term import Kind, MapEntry, Term

ROOM = 80
"""About how many characters a preview has."""

_MORE = "…"
_LEAST_ROOM = 24


def preview(term: Term, room: int = ROOM, hidden: Collection[str] = ()) -> str:
    """Each argument of a call has room of its own, so that none hides those after it."""
    if isinstance(term, CallTerm):
        arguments, results = (
            [_part(t, None, room, hidden) for t in each] for each in split_result(term)
        )
        return applied(term.functor, arguments, results)
    most = max(room, _LEAST_ROOM)
    if (characters := term.characters(most + 1)) is not None:
        return term.quoted(_clipped(characters, most))
    if isinstance(term, MapEntry):
        key = preview(term.key.term, room // 2, hidden)
        return f"{key} -> {_part(term.value.term, None, room - len(key), hidden)}"
    if term.kind in (Kind.LEAF, Kind.BLANK):
        return _clipped(term.label, max(room, 2 * _LEAST_ROOM))
    if term.is_infix and room > 0:
        left, right = term.arguments
        first = _operand(left, room // 2, hidden)
        room -= len(first) + len(term.functor) + 2
        return f"{first} {term.functor} {_operand(right, room, hidden)}"
    return _enclosed(term, room, hidden)


def applied(functor: str, arguments: list[str], results: list[str]) -> str:
    return " = ".join([f"{functor}({', '.join(arguments)})" if arguments else functor, *results])


def _part(term: Term, field: str | None, room: int, hidden: Collection[str]) -> str:
    return HIDDEN if hidden_as(term, field, hidden) else preview(term, room, hidden)


def _operand(term: Term, room: int, hidden: Collection[str]) -> str:
    text = _part(term, None, room - 2 * term.is_infix, hidden)
    return f"({text})" if term.is_infix else text


def _enclosed(term: Term, room: int, hidden: Collection[str]) -> str:
    opening, closing = term.brackets
    room -= len(opening) + len(closing)
    items = []
    for part in term.parts():
        if room <= 0:
            items.append(_MORE)
            break
        items.append(_part(part.term, part.label, room, hidden))
        room -= len(items[-1]) + 2
    return f"{opening}{', '.join(items)}{closing}"


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + _MORE
