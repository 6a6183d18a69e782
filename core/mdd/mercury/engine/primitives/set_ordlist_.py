"""Stand-ins that search the sorted list of a large set by halving.

A set must stay a list, because programs print it and compare it. So the part of a long list that a
search has walked is kept beside it in an array, and the next search of that list, or of the one
that an insertion or a deletion makes from it, starts there.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import EQUAL, LESS, Value, make_list
from mdd.mercury.engine.values.runtime_types import RuntimeType

_STEPS_WITHOUT_INDEX = range(24)
_MOST_INDEXES = 16


@dataclass(slots=True)
class _Index:
    """The list `cells` is the strictly ascending `items` and then `rest`."""

    type: RuntimeType
    cells: Value
    items: list[Value]
    rest: Value

    def reaches(self, item: Value) -> bool:
        """Extend the array to where the item belongs, unless the list is out of order before that,
        as it may be after a wrong call of `sorted_list_to_set`."""
        items, compare = self.items, self.type.compare
        while self.rest and compare(items[-1], item) == LESS:
            # Growing by a quarter, a long walk compares with the item only a few times.
            for _ in range(len(items) // 4 + 1):
                if not self.rest or compare(items[-1], self.rest[0]) != LESS:
                    return not self.rest or compare(items[-1], item) != LESS
                following, self.rest = self.rest
                items.append(following)
        return True

    def place_of(self, item: Value) -> int:
        if self.type.is_natively_ordered:
            return bisect_left(self.items, item)
        compare = self.type.compare
        return bisect_left(self.items, True, key=lambda other: compare(other, item) != LESS)

    def holds_at(self, place: int, item: Value) -> bool:
        return place < len(self.items) and self.type.compare(self.items[place], item) == EQUAL

    def splice(self, place: int, count: int, added: list[Value]) -> None:
        """Become the index of the list in which `added` replaces so many items at a place."""
        after = self.cells
        for _ in range(place + count):
            after = after[1]
        self.items[place : place + count] = added
        self.cells = make_list(self.items[: place + len(added)], after)


class _Indexes:
    """The indexes used most lately, by the identity of their lists."""

    def __init__(self, _machine: Machine) -> None:
        self._by_list: OrderedDict[int, _Index] = OrderedDict()

    def take(self, type_: RuntimeType, cells: Value) -> _Index:
        index = self._by_list.pop(id(cells), None)
        if index is None or index.type is not type_:
            return _Index(type_, cells, [cells[0]], cells[1])
        return index

    def keep(self, index: _Index) -> None:
        self._by_list[id(index.cells)] = index
        if len(self._by_list) > _MOST_INDEXES:
            self._by_list.popitem(last=False)


def _walk(type_: RuntimeType, cell: Value, item: Value, steps: Iterable[object]) -> Value:
    """The list from its first item that is not less than this one; None if that is too far."""
    if type_.is_natively_ordered:
        for _ in steps:
            if not (cell and cell[0] < item):
                return cell
            cell = cell[1]
    else:
        for _ in steps:
            if not (cell and type_.compare(cell[0], item) == LESS):
                return cell
            cell = cell[1]
    return None


def _with_end(cell: Value, old_end: Value, new_end: Value) -> Value:
    before = []
    while cell and cell is not old_end:
        item, cell = cell
        before.append(item)
    return make_list(before, new_end)


@primitive("pred set_ordlist.contains/2", machine=True, types=True)
def contains(machine: Machine, type_: RuntimeType, set_: Value, item: Value) -> bool:
    (cells,) = set_
    end = _walk(type_, cells, item, _STEPS_WITHOUT_INDEX)
    if end is None:
        indexes = machine.state(_Indexes)
        indexes.keep(index := indexes.take(type_, cells))
        if index.reaches(item):
            return index.holds_at(index.place_of(item), item)
        end = _walk(type_, index.rest, item, repeat(None))
    return bool(end) and type_.compare(end[0], item) == EQUAL


@primitive("pred set_ordlist.insert/3", machine=True, types=True)
def insert(machine: Machine, type_: RuntimeType, item: Value, set_: Value) -> Value:
    return _changed(machine, type_, item, set_, True)


@primitive("pred set_ordlist.delete/3", machine=True, types=True)
def delete(machine: Machine, type_: RuntimeType, item: Value, set_: Value) -> Value:
    return _changed(machine, type_, item, set_, False)


def _changed(
    machine: Machine, type_: RuntimeType, item: Value, set_: Value, is_wanted: bool
) -> Value:
    (cells,) = set_
    end = _walk(type_, cells, item, _STEPS_WITHOUT_INDEX)
    if end is None:
        indexes = machine.state(_Indexes)
        index = indexes.take(type_, cells)
        if index.reaches(item):
            place = index.place_of(item)
            if (is_present := index.holds_at(place, item)) != is_wanted:
                index.splice(place, is_present, [item] if is_wanted else [])
            indexes.keep(index)
            return (index.cells,)
        end = _walk(type_, index.rest, item, repeat(None))
    if (bool(end) and type_.compare(end[0], item) == EQUAL) == is_wanted:
        return set_
    return (_with_end(cells, end, (item, end) if is_wanted else end[1]),)
