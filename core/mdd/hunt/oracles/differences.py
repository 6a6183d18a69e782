"""The first subterm at which a value differs from the right one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mdd.engine.inspection import Decomposition, TypedValue, ValueKind, decompose
from mdd.semantics.types import Symbol

_MAP = Symbol("tree234", "tree234", 2)


@dataclass(frozen=True, slots=True)
class Difference:
    """`path` begins with the argument; all its steps count from 1."""

    path: Sequence[int]
    found: TypedValue
    should_be: TypedValue


@dataclass(frozen=True, slots=True)
class _Subterm:
    typed: TypedValue
    step: int
    parent: _Subterm | None

    def arguments(self, top: Decomposition) -> list[_Subterm]:
        return [_Subterm(each, step, self) for step, each in enumerate(top.arguments, 1)]

    def path(self) -> list[int]:
        steps = []
        subterm: _Subterm | None = self
        while subterm is not None:
            steps.append(subterm.step)
            subterm = subterm.parent
        return steps[::-1]


def first_difference(
    arguments: Sequence[TypedValue], right: Sequence[TypedValue]
) -> Difference | None:
    """Values are compared as they are held, but for maps, which are compared entry by entry."""
    numbered = enumerate(zip(arguments, right, strict=True), 1)
    waiting = [(_Subterm(ours, step, None), theirs) for step, (ours, theirs) in numbered][::-1]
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
        parts = _paired_parts(ours, theirs) if type_ is theirs.type else None
        if parts is None:
            return Difference(ours.path(), ours.typed, theirs)
        waiting += reversed(parts)
    return None


def _paired_parts(ours: _Subterm, theirs: TypedValue) -> list[tuple[_Subterm, TypedValue]] | None:
    """None if the two differ at the top."""
    top, their_top = decompose(ours.typed), decompose(theirs)
    if theirs.type.symbol == _MAP and ValueKind.HOLE not in (top.kind, their_top.kind):
        parts = list(_keys_and_values(ours))
        their_parts = [each.typed for each in _keys_and_values(_Subterm(theirs, 0, None))]
    elif _has_same_functor(ours.typed, top, theirs, their_top):
        parts, their_parts = ours.arguments(top), list(their_top.arguments)
    else:
        return None
    return list(zip(parts, their_parts, strict=True)) if len(parts) == len(their_parts) else None


def _has_same_functor(
    ours: TypedValue, top: Decomposition, theirs: TypedValue, their_top: Decomposition
) -> bool:
    if top.kind is their_top.kind is ValueKind.CLOSURE:
        return ours.value[0].head is theirs.value[0].head
    return (top.kind, top.functor) == (their_top.kind, their_top.functor)


def _keys_and_values(tree: _Subterm) -> Iterator[_Subterm]:
    """A node holds its keys and values by turns, and then one subtree more than it has keys."""
    parts = tree.arguments(decompose(tree.typed))
    keys = len(parts) // 3
    for index, subtree in enumerate(parts[2 * keys :]):
        yield from _keys_and_values(subtree)
        yield from parts[2 * index : 2 * index + 2] if index < keys else ()
