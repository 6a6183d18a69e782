"""Arrays: updated in place under `mdd run`, and kept in every version under the debugger."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mdd.mercury.engine.values.layout import Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine

_NEAR_VERSIONS = 8


class PersistentArray:
    """An array whose old versions stay valid.

    Of all the versions, the one used last holds the elements. Each other is a difference of one
    element from a neighbour, and using it first turns round the differences on the way.
    """

    __slots__ = ("_elements", "_index", "_neighbour", "_value")
    _index: int
    _value: Value

    def __init__(self, elements: list[Value]) -> None:
        self._elements = elements
        self._neighbour: PersistentArray | None = None

    def __len__(self) -> int:
        return len(self._elements)

    def __getitem__(self, index: int | slice) -> Value:
        if self._neighbour is not None:
            self._reroot()
        return self._elements[index]

    def __iter__(self) -> Iterator[Value]:
        snapshot: list[Value] = self[:]
        return iter(snapshot)

    def updated(self, index: int, value: Value) -> PersistentArray:
        if self._neighbour is not None:
            self._reroot()
        elements = self._elements
        newer = self._neighbour = PersistentArray(elements)
        self._index, self._value = index, elements[index]
        elements[index] = value
        return newer

    def _leads_to(self, other: PersistentArray, avoided: int) -> bool:
        version = self
        for _ in range(_NEAR_VERSIONS):
            if version is other or version._neighbour is None or version._index == avoided:
                break
            version = version._neighbour
        return version is other

    def _reroot(self) -> None:
        path = []
        root = self
        while root._neighbour is not None:
            path.append(root)
            root = root._neighbour
        elements = self._elements
        for version in reversed(path):
            index = version._index
            root._neighbour, root._index, root._value = version, index, elements[index]
            elements[index] = version._value
            version._neighbour = version._value = None
            root = version


Array = list[Value] | PersistentArray


def make_array(machine: Machine, elements: list[Value]) -> Array:
    """An array that takes over the list."""
    return PersistentArray(elements) if machine.debugging else elements


def share_element(one: Value, other: Value, index: int) -> bool:
    """Whether two values are arrays known to be a few updates apart, none of them at this index."""
    is_array = isinstance(one, PersistentArray)
    return is_array and (one._leads_to(other, index) or other._leads_to(one, index))


def updated(array: Array, index: int, value: Value) -> Array:
    if isinstance(array, list):
        array[index] = value
        return array
    return array.updated(index, value)


def updated_from(array: Array, start: int, values: list[Value]) -> Array:
    """Overwrite consecutive elements."""
    if isinstance(array, list):
        array[start : start + len(values)] = values
        return array
    if len(values) * 16 > len(array):
        return PersistentArray([*array[:start], *values, *array[start + len(values) :]])
    for index, value in enumerate(values, start):
        array = array.updated(index, value)
    return array
