"""Arrays, and the growing of them by which the library's collections are built."""

from __future__ import annotations

import math
from typing import Any

from mdd.java.running.natives.table import Host, native
from mdd.java.running.objects import Raised, default_value, element_type
from mdd.java.types import FLOATING

native("Natives.append")(list.append)
native("Natives.insert")(list.insert)
native("Natives.remove")(list.pop)


@native("Natives.appendUnboxed")
def _append_unboxed(array: Any, box: Any) -> None:
    array.append(+box)


@native("Natives.splice", takes_host=True)
def _splice(host: Host, array: Any, start: int, end: int, elements: Any) -> None:
    host.charge(len(array) - start + len(elements))
    array[start:end] = elements


@native("Natives.slice", takes_host=True)
def _slice(host: Host, array: Any, start: int, end: int) -> Any:
    host.charge(end - start)
    return type(array)(array[start:end])


def _check_range(array: Any, start: int, end: int) -> None:
    if start > end:
        raise Raised("IllegalArgumentException", f"{start} > {end}")
    if start < 0 or end > len(array):
        raise Raised("ArrayIndexOutOfBoundsException", f"{start} to {end}, length {len(array)}")


@native("Arrays.copyOfRange", takes_host=True)
def _copy_of_range(host: Host, array: Any, start: int, end: int) -> Any:
    _check_range(array, start, min(end, max(start, len(array))))
    host.charge(end - start)
    padding = [default_value(element_type(array))] * (end - len(array))
    return type(array)(array[start:end] + padding)


@native("Arrays.copyOf", takes_host=True)
def _copy_of(host: Host, array: Any, length: int) -> Any:
    if length < 0:
        raise Raised("NegativeArraySizeException", str(length))
    return _copy_of_range(host, array, 0, length)


@native("Arrays.fill", takes_host=True)
def _fill(host: Host, array: Any, *rest: Any) -> None:
    start, end = rest[:-1] or (0, len(array))
    _check_range(array, start, end)
    _splice(host, array, start, end, [rest[-1]] * (end - start))


@native(
    *(
        f"Arrays.sort({type}[],int,int)"
        for type in ("int", "long", "char", "byte", "short", "double", "float")
    ),
    takes_host=True,
)
def _sort(host: Host, array: Any, start: int, end: int) -> None:
    def total_order(value: float) -> tuple[bool, float, float]:
        return (True, 0, 0) if math.isnan(value) else (False, value, math.copysign(1, value))

    _check_range(array, start, end)
    key = total_order if element_type(array) in FLOATING else None
    _splice(host, array, start, end, sorted(array[start:end], key=key))


@native("System.arraycopy", takes_host=True)
def _array_copy(host: Host, source: Any, start: int, target: Any, to: int, count: int) -> None:
    if not 0 <= count <= min(len(source) - start, len(target) - to) or min(start, to) < 0:
        raise Raised("ArrayIndexOutOfBoundsException", f"arraycopy of {count} from {start} to {to}")
    _splice(host, target, to, to + count, source[start : start + count])


@native("Arrays.boxed", takes_host=True)
def _boxed(host: Host, array: Any) -> list[Any]:
    type = element_type(array)
    return [host.classes.box(each, type) for each in array]
