"""Sequences whose items are made on demand, so that one of a million costs nothing to open."""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeVar, overload

Item = TypeVar("Item")
Source = TypeVar("Source")


class OnDemand(Sequence[Item]):
    @abstractmethod
    def _item(self, index: int) -> Item:
        """`index` is within range, and not negative."""

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        if type(index) is int and 0 <= index < len(self):
            return self._item(index)
        indices = range(len(self))
        if isinstance(index, slice):
            return [self._item(each) for each in indices[index]]
        return self._item(indices[index])


class Computed(OnDemand[Item]):
    def __init__(self, length: int, item_at: Callable[[int], Item]) -> None:
        self._length = length
        self._item_at = item_at

    def __len__(self) -> int:
        return self._length

    def _item(self, index: int) -> Item:
        return self._item_at(index)


def mapped(function: Callable[[Source], Item], sources: Sequence[Source]) -> Sequence[Item]:
    return Computed(len(sources), lambda index: function(sources[index]))


class Chained(OnDemand[Item]):
    def __init__(self, parts: Sequence[Sequence[Item]]) -> None:
        self._parts = parts
        self._starts = [0, *accumulate(map(len, parts))]

    def __len__(self) -> int:
        return self._starts[-1]

    def _item(self, index: int) -> Item:
        part = bisect_right(self._starts, index) - 1
        return self._parts[part][index - self._starts[part]]
