"""The few places at which a call's output differs from its input, however large the two are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.tracer.containers import LIST, MAP, elements

_MOST_CHANGES = 8
_MOST_STEPS = 200_000
_LONGEST_PATH = 200


@immutable
class Change:
    """`path` is as the user would type it. An element or an entry may have no `old` or `new`."""

    path: str
    old: TypedValue | None
    new: TypedValue | None


class _Incomparable(Exception):
    """The values are too large to compare in a moment, or cannot be seen into."""


def few_changes(old: TypedValue, new: TypedValue) -> list[Change] | None:
    """None if they are many, or if the two have nothing in common."""
    try:
        found = list(islice(_Comparison().changes(old, new, ""), _MOST_CHANGES + 1))
    except _Incomparable:
        return None
    return found if len(found) <= _MOST_CHANGES and all(each.path for each in found) else None


class _Comparison:
    def __init__(self) -> None:
        self._steps = 0

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise _Incomparable

    def changes(self, old: TypedValue, new: TypedValue, path: str) -> Iterator[Change]:
        self._spend(_MOST_STEPS if len(path) > _LONGEST_PATH else 1)
        if old.value is new.value and old.type is new.type:
            return
        if old.type is not new.type or old.value is HOLE or new.value is HOLE:
            yield Change(path, old, new)
        elif new.type.symbol == MAP:
            yield from self._of_maps(old, new, path)
        elif new.type.symbol == LIST:
            yield from self._of_rows(self._listed(old), self._listed(new), path)
        else:
            yield from self._of_terms(old, new, path)

    def _of_terms(self, old: TypedValue, new: TypedValue, path: str) -> Iterator[Change]:
        was, now = decompose(old), decompose(new)
        if now.kind is ValueKind.ARRAY:
            yield from self._of_rows(was.arguments, now.arguments, path)
        elif now.kind is ValueKind.OPAQUE:
            raise _Incomparable
        elif (was.functor, len(was.arguments)) != (now.functor, len(now.arguments)):
            yield Change(path, old, new)
        else:
            for index, name in enumerate(now.field_names):
                place = f"{path}/{name or index + 1}"
                yield from self.changes(was.arguments[index], now.arguments[index], place)

    def _listed(self, list_: TypedValue) -> list[TypedValue]:
        listed = list(islice(elements(list_), _MOST_STEPS))
        self._spend(len(listed))
        return listed

    def _of_rows(
        self, old: Sequence[TypedValue], new: Sequence[TypedValue], path: str
    ) -> Iterator[Change]:
        """Of unequal lengths, what lies between the common start and end has gone or come."""
        if len(old) == len(new):
            for index, (was, now) in enumerate(zip(old, new, strict=True)):
                yield from self.changes(was, now, f"{path}[{index}]")
            return
        start, end, shorter = 0, 0, min(len(old), len(new))
        while start < shorter and self._are_equal(old[start], new[start]):
            start += 1
        while start + end < shorter and self._are_equal(old[-1 - end], new[-1 - end]):
            end += 1
        yield from (Change(f"{path}[{i}]", old[i], None) for i in range(start, len(old) - end))
        yield from (Change(f"{path}[{i}]", None, new[i]) for i in range(start, len(new) - end))

    def _are_equal(self, old: TypedValue, new: TypedValue) -> bool:
        return next(self.changes(old, new, ""), None) is None

    def _of_maps(self, old: TypedValue, new: TypedValue, path: str) -> Iterator[Change]:
        was, now = self._unshared_entries(old, new)
        for key in was | now:
            place = f"{path}[{key}]"
            if key in was and key in now:
                yield from self.changes(was[key], now[key], place)
            else:
                yield Change(place, was.get(key), now.get(key))

    def _unshared_entries(self, *maps: TypedValue) -> list[dict[str, TypedValue]]:
        """The trees are balanced, so a subtree that they share is at the same height in both."""
        heights = [_height(each) for each in maps]
        levels: list[list[TypedValue]] = [[] for _ in maps]
        found: list[dict[str, TypedValue]] = [{} for _ in maps]
        for height in range(max(heights), 0, -1):
            for side, root in enumerate(maps):
                levels[side] += [root] * (heights[side] == height)
            shared = set.intersection(*({id(node.value) for node in level} for level in levels))
            for side, level in enumerate(levels):
                unshared = (node for node in level if id(node.value) not in shared)
                levels[side] = [
                    below for node in unshared for below in self._open(node, found[side])
                ]
        return found

    def _open(self, node: TypedValue, entries: dict[str, TypedValue]) -> Sequence[TypedValue]:
        """Add the node's own entries. The result is its subtrees."""
        parts = decompose(node).arguments
        keys = len(parts) // 3
        for index in range(0, 2 * keys, 2):
            key = write_term(*parts[index], Noncanonical.INCLUDE_DETAILS)
            self._spend(10 + len(key))
            entries[key] = parts[index + 1]
        return parts[2 * keys :]


def _height(tree: TypedValue) -> int:
    parts = decompose(tree).arguments
    return 1 + _height(parts[-1]) if parts else 0
