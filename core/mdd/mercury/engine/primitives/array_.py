"""The primitives of `array`. An index of type `uint` is served by the same code as an `int`."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.mercury.engine.primitives.errors import index_out_of_bounds
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.arrays import Array, make_array, updated, updated_from
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, make_list, whole_lists
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import Symbol

_PREFIXES = ("", "u", "unsafe_", "unsafe_u")
_LOOKUPS = [
    f"{kind} array.{prefix}lookup/{arity}"
    for prefix in ("", "u")
    for kind, arity in (("func", 2), ("pred", 3))
]
_LOOKUPS += ["pred array.unsafe_lookup/3", "pred array.unsafe_ulookup/3"]
_ELEMS = [f"func array.{prefix}elem/2" for prefix in _PREFIXES]

for _name in _LOOKUPS:
    inline(_name, "{0}[{1}]", unless="not 0 <= {1} < len({0})")
for _name in _ELEMS:
    inline(_name, "{1}[{0}]", unless="not 0 <= {0} < len({1})")
for _prefix in ("", "u"):
    inline(f"func array.{_prefix}size/1", "len({0})")
    inline(f"pred array.{_prefix}size/2", "len({0})")
    inline(f"pred array.in_{_prefix}bounds/2", "0 <= {1} < len({0})")
inline("func array.as_int/1", "{0}", wraps=True)
inline("func array.as_uint/1", "{0}", wraps=True)


def _check(machine: Machine, where: str, array: Array, index: int) -> None:
    if not 0 <= index < len(array):
        message = f"{where}: index {index} not in range [0, {len(array) - 1}]"
        raise index_out_of_bounds(machine, message)


@primitive(*_LOOKUPS, machine=True)
def lookup(machine: Machine, array: Array, index: int) -> Value:
    _check(machine, "array.lookup", array, index)
    return array[index]


@primitive(*_ELEMS, machine=True)
def element(machine: Machine, index: int, array: Array) -> Value:
    return lookup(machine, array, index)


@primitive(*(f"pred array.{prefix}set/4" for prefix in _PREFIXES), machine=True)
def set_element(machine: Machine, index: int, value: Value, array: Array) -> Array:
    if not 0 <= index < len(array):
        _check(machine, "array.set", array, index)
    # This is `updated`, spelt out because programs spend their inner loops here.
    if isinstance(array, list):
        array[index] = value
        return array
    return array.updated(index, value)


@primitive(*(f"pred array.{prefix}swap/4" for prefix in _PREFIXES), machine=True)
def swap(machine: Machine, first: int, second: int, array: Array) -> Array:
    _check(machine, "first argument of array.swap", array, first)
    _check(machine, "second argument of array.swap", array, second)
    first_value, second_value = array[first], array[second]
    return updated(updated(array, first, second_value), second, first_value)


@primitive("pred array.fill_span/5", machine=True)
def fill_span(machine: Machine, value: Value, low: int, high: int, array: Array) -> Array:
    _check(machine, "second argument of fill_range", array, low)
    _check(machine, "third argument of fill_range", array, high)
    return updated_from(array, low, [value] * (high - low + 1))


@primitive("func array.fitted/3", machine=True)
def fitted(machine: Machine, array: Array, size: int, filler: Value) -> Array:
    return make_array(machine, array[:size] + [filler] * (size - len(array)))


@primitive("func array.prefix/2", machine=True)
def prefix(machine: Machine, array: Array, size: int) -> Array:
    return make_array(machine, array[:size])


@primitive("func array.append/2", machine=True)
def append(machine: Machine, first: Array, second: Array) -> Array:
    return make_array(machine, first[:] + second[:])


@primitive("func array.from_list/1", machine=True)
def from_list(machine: Machine, items: Value) -> Array:
    return make_array(machine, whole_lists.items(items))


@primitive("func array.to_list/1")
def to_list(array: Array) -> Value:
    return make_list(array[:])


@primitive("func array.fetch_items/3", machine=True)
def fetch_items(machine: Machine, array: Array, low: int, high: int) -> Value:
    if high < low:
        return make_list([])
    _check(machine, "second argument of fetch_items", array, low)
    _check(machine, "third argument of fetch_items", array, high)
    return make_list(array[low : high + 1])


@primitive("pred array.member/2")
def member(array: Array) -> Iterator[Value]:
    yield from array[:]


@primitive("pred array.dynamic_cast_to_array/2", types=True)
def dynamic_cast_to_array(type_: RuntimeType, value: Value) -> tuple[Array, RuntimeType] | None:
    return (value, type_.arguments[0]) if type_.symbol == Symbol("array", "array", 1) else None
