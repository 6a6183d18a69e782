"""The first subterm at which a value differs from the right one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import Decomposition, TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.tracer.containers import MAP, entries


@immutable
class Difference:
    """`path` begins with the argument; all its steps count from 1."""

    path: Sequence[int]
    found: TypedValue
    should_be: TypedValue


@immutable
class _Subterm:
    typed: TypedValue
    steps: Sequence[int]
    """From its parent."""
    parent: _Subterm | None

    def arguments(self, top: Decomposition) -> list[_Subterm]:
        return [_Subterm(each, [step], self) for step, each in enumerate(top.arguments, 1)]

    def path(self) -> list[int]:
        steps: list[int] = []
        subterm: _Subterm | None = self
        while subterm is not None:
            steps += reversed(subterm.steps)
            subterm = subterm.parent
        return steps[::-1]


_Pairs = list[tuple[_Subterm, TypedValue]]


def first_difference(
    arguments: Sequence[TypedValue], right: Sequence[TypedValue]
) -> Difference | None:
    """Values are compared as they are held, but for maps, which are compared entry by entry."""
    as_held = _first_difference(arguments, right, _paired_arguments)
    return as_held and _first_difference(arguments, right, _paired_parts)


def _first_difference(
    arguments: Sequence[TypedValue],
    right: Sequence[TypedValue],
    paired: Callable[[_Subterm, TypedValue], _Pairs | None],
) -> Difference | None:
    """What the two share is not looked into."""
    numbered = enumerate(zip(arguments, right, strict=True), 1)
    waiting = [(_Subterm(ours, [step], None), theirs) for step, (ours, theirs) in numbered][::-1]
    seen: set[tuple[int, int, int]] = set()
    while waiting:
        ours, theirs = waiting.pop()
        value, type_ = ours.typed
        if type_ is theirs.type and value is theirs.value:
            continue
        if isinstance(value, tuple):
            if (key := (id(value), id(theirs.value), id(type_))) in seen:
                continue
            seen.add(key)
        parts = paired(ours, theirs) if type_ is theirs.type else None
        if parts is None:
            return Difference(ours.path(), ours.typed, theirs)
        waiting += reversed(parts)
    return None


def _paired_arguments(ours: _Subterm, theirs: TypedValue) -> _Pairs | None:
    """None if the two differ at the top."""
    top, their_top = decompose(ours.typed), decompose(theirs)
    if not _has_same_functor(ours.typed, top, theirs, their_top):
        return None
    return _paired(ours.arguments(top), their_top.arguments)


def _paired_parts(ours: _Subterm, theirs: TypedValue) -> _Pairs | None:
    if theirs.type.symbol != MAP or ours.typed.value is HOLE or theirs.value is HOLE:
        return _paired_arguments(ours, theirs)
    their_parts = [part for entry in entries(theirs) for part in (entry.key, entry.value)]
    return _paired(list(_keys_and_values(ours)), their_parts)


def _paired(ours: Sequence[_Subterm], theirs: Sequence[TypedValue]) -> _Pairs | None:
    return list(zip(ours, theirs, strict=True)) if len(ours) == len(theirs) else None


def _has_same_functor(
    ours: TypedValue, top: Decomposition, theirs: TypedValue, their_top: Decomposition
) -> bool:
    if top.kind is their_top.kind is ValueKind.CLOSURE:
        return ours.value[0].head is theirs.value[0].head
    return (top.kind, top.functor) == (their_top.kind, their_top.functor)


def _keys_and_values(map_: _Subterm) -> Iterator[_Subterm]:
    for entry in entries(map_.typed):
        *node, value = entry.path
        yield _Subterm(entry.key, [*node, value - 1], map_)
        yield _Subterm(entry.value, entry.path, map_)
