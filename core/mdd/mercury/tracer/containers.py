"""The elements of a list and the entries of a map, whatever cells and nodes hold them."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.semantics.types import Symbol

LIST = Symbol("list", "list", 1)
MAP = Symbol("tree234", "tree234", 2)


@immutable
class MapEntry:
    key: TypedValue
    value: TypedValue
    path: tuple[int, ...]
    """From the map to the value. The key is the argument just before it."""


def elements(list_: TypedValue) -> Iterator[TypedValue]:
    """Up to the end, or to a tail that is not there yet."""
    cell, (element_type,) = list_.value, list_.type.arguments
    while cell is not HOLE and cell:
        yield TypedValue(cell[0], element_type)
        cell = cell[1]


def entries(map_: TypedValue, path: tuple[int, ...] = ()) -> Iterator[MapEntry]:
    """A node holds its keys and values by turns, and then one subtree more than it has keys."""
    parts = decompose(map_).arguments
    keys = len(parts) // 3
    for index, subtree in enumerate(parts[2 * keys :]):
        yield from entries(subtree, (*path, 2 * keys + index + 1))
        if index < keys:
            yield MapEntry(parts[2 * index], parts[2 * index + 1], (*path, 2 * index + 2))
