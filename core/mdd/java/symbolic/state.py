"""The state of an execution: locals, a heap, and the condition under which it is reached.

At an unknown condition a state forks, and where paths meet again their states merge. Forks share
objects until one of them writes.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.terms import Value
from mdd.java.types import Primitive, Type

Key: TypeAlias = int | ir.Field
NULL = 0
"""References are addresses, and this one is no object's."""
STATICS = -1
"""The address of the object that holds every static field."""

_Name = TypeVar("_Name")


@dataclass(eq=False)
class HeapObject:
    """An array, keyed by index, or an object, keyed by field. A missing cell is zero or false."""

    cells: dict[Key, Value] = field(default_factory=dict)
    length: Value = 0


@dataclass(eq=False)
class State:
    guard: Value = True
    """When execution gets here. A state whose guard is False is dead."""
    locals: dict[str, Value] = field(default_factory=dict)
    heap: dict[int, HeapObject] = field(default_factory=dict)
    _unshared: set[int] = field(default_factory=set)

    def fork(self, condition: Value = True) -> State:
        self._unshared = set()
        return State(terms.both(self.guard, condition), dict(self.locals), dict(self.heap))

    def writable(self, address: int) -> HeapObject:
        if address not in self._unshared:
            shared = self.heap[address]
            self.heap[address] = HeapObject(dict(shared.cells), shared.length)
            self._unshared.add(address)
        return self.heap[address]


def merge(selector: Value, first: State, second: State) -> State:
    """The state that is `first` where the selector holds, and otherwise `second`."""
    if first.guard is False:
        return second
    if second.guard is False:
        return first
    heap = dict(second.heap)
    for address, mine in first.heap.items():
        theirs = heap.setdefault(address, mine)
        if theirs is not mine:
            heap[address] = HeapObject(
                _merge_cells(selector, mine.cells, theirs.cells), mine.length
            )
    guard = terms.either(first.guard, second.guard)
    return State(guard, _merge_cells(selector, first.locals, second.locals), heap)


def zero_of(type: Type) -> int:
    return False if type is Primitive.BOOLEAN else 0


def zero_like(value: Value) -> Value:
    return False if terms.is_condition(value) else 0


def _merge_cells(
    selector: Value, first: dict[_Name, Value], second: dict[_Name, Value]
) -> dict[_Name, Value]:
    merged = {}
    for name, mine in first.items():
        theirs = second[name] if name in second else zero_like(mine)
        merged[name] = mine if mine is theirs else terms.select(selector, mine, theirs)
    for name, theirs in second.items():
        if name not in first:
            merged[name] = terms.select(selector, zero_like(theirs), theirs)
    return merged
