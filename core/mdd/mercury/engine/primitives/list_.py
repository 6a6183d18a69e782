"""Faster stand-ins for the clauses of `list` that programs spend most time in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cmp_to_key
from itertools import compress, pairwise
from operator import le, ne
from typing import Any

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.comparison import (
    is_natively_ordered,
    is_natively_ordered_but_for_nan,
)
from mdd.mercury.engine.values.layout import (
    EQUAL,
    GREATER,
    LESS,
    NIL,
    Value,
    make_list,
    whole_lists,
)
from mdd.mercury.engine.values.runtime_types import RuntimeType

_FEW = 8
"""So few items are sorted sooner than their type is examined."""
_MANY = 100
_SIGNS = {LESS: -1, EQUAL: 0, GREATER: 1}


@primitive("pred list.append/3", mode=0)
@primitive("pred list.append/3", mode=1)
def append(front: Value, back: Value) -> Value:
    return whole_lists.build(whole_lists.items(front), back) if back else front


@primitive("pred list.append/3", mode=4)
def cuts(back: Value) -> Iterator[tuple[Value, Value]]:
    front: list[Value] = []
    yield NIL, back
    while back:
        item, back = back
        front.append(item)
        yield make_list(front), back


@primitive("pred list.delete/3", mode=2)
def selections(rest: Value) -> Iterator[tuple[Value, Value]]:
    before: list[Value] = []
    while rest:
        item, rest = rest
        yield item, make_list(before, rest)
        before.append(item)


@primitive("pred list.delete/3", mode=3)
def insertions(new: Value, rest: Value) -> Iterator[Value]:
    before: list[Value] = []
    yield new, rest
    while rest:
        item, rest = rest
        before.append(item)
        yield make_list(before, (new, rest))


@primitive("func list.length/1", "pred list.length/2")
def length(cell: Value) -> int:
    return whole_lists.length(cell)


@primitive("func list.../2")
def from_to(low: int, high: int) -> Value:
    return make_list(range(low, high + 1))


@primitive("pred list.drop/3")
def drop(count: int, cell: Value) -> Value:
    try:
        for _ in range(count):
            cell = cell[1]
    except IndexError:
        return None
    return cell if count >= 0 else None


@primitive("pred list.index0/3")
def index0(cell: Value, index: int) -> Value:
    try:
        for _ in range(index):
            cell = cell[1]
        return cell[0] if index >= 0 else None
    except IndexError:
        return None


@primitive("pred list.replace_nth_element0/4")
def replace_element(index: int, new: Value, cell: Value) -> Value:
    before = []
    try:
        for _ in range(index):
            item, cell = cell
            before.append(item)
    except ValueError:
        return None
    return make_list(before, (new, cell[1])) if cell and index >= 0 else None


def _sort_key(type_: RuntimeType, one: Value, other: Value) -> Callable[[Value], Any] | None:
    """The key by which Python puts values of a type in the standard order, if it needs one.

    It takes two such values, because a type's first comparison is what finds that out.
    """
    if not type_.is_natively_ordered:
        type_.compare(one, other)
    if type_.is_natively_ordered:
        return None
    compare = type_.compare
    return cmp_to_key(lambda left, right: _SIGNS[compare(left, right)])


@primitive("pred list.sort/2", machine=True, types=True)
def sort(machine: Machine, type_: RuntimeType, cell: Value) -> Value:
    if not (cell and cell[1]):
        return cell
    if ordered := machine.native.sorted_list(type_, cell):
        return ordered
    items = whole_lists.items(cell)
    key = _sort_key(type_, items[0], items[1])
    if key and len(items) > _FEW and is_natively_ordered_but_for_nan(type_):
        ordered = sorted(items)
        if all(map(le, ordered, ordered[1:])):
            return make_list(ordered)
    items.sort(key=key)
    return make_list(items)


def _has_many(cell: Value) -> bool:
    return drop(_MANY, cell) is not None


@primitive("pred list.remove_adjacent_dups/2", machine=True, types=True)
def remove_adjacent_dups(machine: Machine, type_: RuntimeType, cell: Value) -> Value:
    if not cell:
        return NIL
    if distinct := machine.native.without_adjacent_repeats(type_, cell):
        return distinct
    if _has_many(cell) and is_natively_ordered(type_):
        items = whole_lists.items(cell)
        return make_list([items[0], *compress(items[1:], map(ne, items[1:], items))])
    previous, cell = cell
    kept = [previous]
    while cell:
        item, cell = cell
        if not type_.equal(item, previous):
            kept.append(previous := item)
    return make_list(kept)


@primitive("pred list.remove_dups/2", types=True)
def remove_dups(type_: RuntimeType, cell: Value) -> Value:
    if not (cell and cell[1]):
        return cell
    items = whole_lists.items(cell)
    key = _sort_key(type_, items[0], items[1])
    keys = [*map(key, items)] if key else items
    places = sorted(range(len(items)), key=keys.__getitem__)
    repeats = {later for first, later in pairwise(places) if keys[first] == keys[later]}
    return make_list([item for place, item in enumerate(items) if place not in repeats])
