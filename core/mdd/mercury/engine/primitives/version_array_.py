"""The primitives of `version_array`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.arrays import PersistentArray
from mdd.mercury.engine.values.layout import Value, make_list, whole_lists

inline("func version_array.size/1", "len({0})")
inline("func version_array.usize/1", "len({0})")
inline("func version_array.element/2", "{0}[{1}]")
inline("func version_array.updated/3", "{0}.updated({1}, {2})")
inline("func version_array.as_int/1", "{0}", wraps=True)


@primitive("func version_array.from_list/1")
def from_list(items: Value) -> PersistentArray:
    return PersistentArray(whole_lists.items(items))


@primitive("func version_array.to_list/1")
def to_list(array: PersistentArray) -> Value:
    return make_list(array[:])


@primitive("func version_array.fitted/3")
def fitted(array: PersistentArray, size: int, filler: Value) -> PersistentArray:
    return PersistentArray(array[:size] + [filler] * (size - len(array)))


@primitive("func version_array.copy/1")
def copy(array: PersistentArray) -> PersistentArray:
    return PersistentArray(array[:])
