"""Faster stand-ins for the clauses of `list` that programs spend most time in."""

from __future__ import annotations

from functools import cmp_to_key

from mdd.engine.comparison import is_natively_ordered
from mdd.engine.primitives.registry import primitive
from mdd.engine.runtime_types import RuntimeType
from mdd.engine.values import EQUAL, GREATER, LESS, NIL, Value, make_list

_SIGNS = {LESS: -1, EQUAL: 0, GREATER: 1}


def _items(cell: Value) -> list[Value]:
    items = []
    while cell:
        item, cell = cell
        items.append(item)
    return items


@primitive("pred list.append/3", mode=0)
@primitive("pred list.append/3", mode=1)
def append(front: Value, back: Value) -> Value:
    return make_list(_items(front), back) if back else front


@primitive("func list.length/1", "pred list.length/2")
def length(cell: Value) -> int:
    count = 0
    while cell:
        cell = cell[1]
        count += 1
    return count


@primitive("func list.../2")
def from_to(low: int, high: int) -> Value:
    return make_list(range(low, high + 1))


def _sorted(type_: RuntimeType, cell: Value) -> list[Value]:
    items = _items(cell)
    if len(items) > 1 and _is_native(type_):
        items.sort()
    elif len(items) > 1:
        items.sort(key=cmp_to_key(lambda left, right: _SIGNS[type_.compare(left, right)]))
    return items


def _is_native(type_: RuntimeType) -> bool:
    type_.is_natively_ordered = type_.is_natively_ordered or is_natively_ordered(type_)
    return type_.is_natively_ordered


@primitive("pred list.sort/2", types=True)
def sort(type_: RuntimeType, cell: Value) -> Value:
    return make_list(_sorted(type_, cell))


@primitive("pred list.remove_adjacent_dups/2", types=True)
def remove_adjacent_dups(type_: RuntimeType, cell: Value) -> Value:
    if not cell:
        return NIL
    previous, cell = cell
    kept = [previous]
    while cell:
        item, cell = cell
        if not type_.equal(item, previous):
            kept.append(previous := item)
    return make_list(kept)
