"""Counting and skipping in lists and search trees, quickly enough for a million elements."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views.values import library_symbol
from mdd.mercury.semantics.types import Symbol
from mdd.terms.paths import Path, RepeatedStep
from mdd.terms.term import Tick

_STRIDE = 16


def drop(cell: Value, count: int) -> tuple[Value, int]:
    """The list after up to `count` elements, and how many there were to drop."""
    dropped = 0
    try:
        while dropped + _STRIDE <= count:
            cell = cell[1][1][1][1][1][1][1][1][1][1][1][1][1][1][1][1]
            dropped += _STRIDE
    except (IndexError, TypeError):
        pass
    while dropped < count and is_cell(cell):
        cell = cell[1]
        dropped += 1
    return cell, dropped


_MILESTONE = 4096
_MOST_MILESTONES = 4000
_lengths: dict[int, tuple[Value, int]] = {}
"""The lengths from cells along long lists, which their tails share. Each keeps its cell alive."""


def length(cell: Value) -> int:
    walked = 0
    while walked <= _MILESTONE and is_cell(cell):
        if id(cell) in _lengths:
            return walked + _lengths[id(cell)][1]
        cell = cell[1]
        walked += 1
    milestones = []
    while is_cell(cell):
        milestones.append((cell, walked))
        cell, dropped = drop(cell, _MILESTONE)
        walked += dropped
    if len(_lengths) > _MOST_MILESTONES:
        _lengths.clear()
    _lengths.update({id(each): (each, walked - position) for each, position in milestones})
    return walked


def is_cell(cell: Value) -> bool:
    return cell is not HOLE and bool(cell)


class Slot(NamedTuple):
    """An argument of a tree's node, from 1: a subtree, or a key with any value just after it."""

    argument: int
    is_subtree: bool


def _in_order(keys: list[int], subtrees: list[int]) -> list[Slot]:
    slots = [Slot(subtrees[0], True)]
    for key, subtree in zip(keys, subtrees[1:], strict=True):
        slots += [Slot(key, False), Slot(subtree, True)]
    return slots


TREES: Mapping[Symbol, Mapping[str, list[Slot]]] = {
    Symbol("tree234", "tree234", 2): {
        "two": _in_order([1], [3, 4]),
        "three": _in_order([1, 3], [5, 6, 7]),
        "four": _in_order([1, 3, 5], [7, 8, 9, 10]),
    },
    Symbol("rbtree", "rbtree", 2): dict.fromkeys(("red", "black"), _in_order([1], [3, 4])),
    Symbol("set_tree234", "set_tree234", 1): {
        "two": _in_order([1], [2, 3]),
        "three": _in_order([1, 2], [3, 4, 5]),
        "four": _in_order([1, 2, 3], [4, 5, 6, 7]),
    },
    Symbol("set_bbbtree", "set_bbbtree", 1): {"tree": _in_order([1], [3, 4])},
}


class Binding(NamedTuple):
    """`node` leads to the node whose argument `argument` is the key. A set's has no value."""

    key_and_value: list[TypedValue]
    node: Path
    argument: int


_WORTH_KEEPING = 64
_MOST_KEPT = 200_000
_sizes: dict[int, tuple[Value, int]] = {}
"""The sizes of large subtrees, which the versions of a map share. Each keeps its tree alive."""


class Tree:
    """The search trees of one type."""

    def __init__(self, type_: RuntimeType) -> None:
        self._type = type_
        self._slots = TREES[library_symbol(type_) or type_.symbol]

    def size(self, node: Value) -> int:
        if id(node) in _sizes:
            return _sizes[id(node)][1]
        offset, slots = self._layout(node)
        size = 0
        for argument, is_subtree in slots:
            size += self.size(node[offset + argument]) if is_subtree else 1
        if size >= _WORTH_KEEPING:
            if len(_sizes) >= _MOST_KEPT:
                _sizes.clear()
            _sizes[id(node)] = (node, size)
        return size

    def bindings(self, node: Value, skipped: int = 0, path: Path = ()) -> Iterator[Binding]:
        offset, slots = self._layout(node)
        for argument, is_subtree in slots:
            held = node[offset + argument]
            size = 0 if not skipped else self.size(held) if is_subtree else 1
            if skipped and size <= skipped:
                skipped -= size
            elif is_subtree:
                yield from self.bindings(held, skipped, (*path, RepeatedStep(argument)))
                skipped = 0
            else:
                yield self._binding(node, offset, path, argument)

    def unshared(self, ours: Value, theirs: Value, tick: Tick) -> list[dict[int, Binding]]:
        """The bindings of each tree that are in no subtree of both, by their positions. Larger
        subtrees are opened first, so one that is shared has by then been reached in both."""
        found: list[dict[int, Binding]] = [{}, {}]
        reached: list[dict[int, tuple[Value, Path]]] = [{}, {}]
        identities: list[set[int]] = [set(), set()]
        waiting: list[tuple[int, int, int]] = []

        def reach(side: int, node: Value, position: int, path: Path) -> int:
            if size := self.size(node):
                reached[side][position] = node, path
                identities[side].add(id(node))
                heappush(waiting, (-size, side, position))
            return size

        reach(0, ours, 0, ())
        reach(1, theirs, 0, ())
        while waiting:
            tick()
            _, side, position = heappop(waiting)
            node, path = reached[side].pop(position)
            offset, slots = self._layout(node)
            for argument, is_subtree in () if id(node) in identities[1 - side] else slots:
                if is_subtree:
                    below = (*path, RepeatedStep(argument))
                    position += reach(side, node[offset + argument], position, below)
                else:
                    found[side][position] = self._binding(node, offset, path, argument)
                    position += 1
        return found

    def _binding(self, node: Value, offset: int, path: Path, argument: int) -> Binding:
        held = map(TypedValue, node[offset + argument :], self._type.arguments)
        return Binding(list(held), path, argument)

    def _layout(self, node: Value) -> tuple[int, list[Slot]]:
        layout = self._type.layout_of(node)
        return layout.offset - 1, self._slots.get(layout.constructor.name, [])
