"""What translated code calls by name, but for that which needs a machine."""

from __future__ import annotations

from typing import Any, NoReturn

from mdd.java import numbers
from mdd.java.running.objects import CATCHABLE, Broken, Inadmissible, Raised, Thrown


def out_of_bounds(indexed: Any, index: int) -> NoReturn:
    kind = "String" if isinstance(indexed, str) else "Array"
    raise Raised(f"{kind}IndexOutOfBoundsException", f"index {index}, length {len(indexed)}")


def store(array: Any, index: int, value: Any) -> Any:
    if not len(array) > index >= 0:
        out_of_bounds(array, index)
    array[index] = value
    return value


def set_field(holder: Any, name: str, value: Any) -> Any:
    setattr(holder, name, value)
    return value


def set_static(statics: Any, name: str, value: Any) -> Any:
    """Reading the field first has its class initialized."""
    getattr(statics, name)
    return set_field(statics, name, value)


def with_fields(instance: Any, **fields: Any) -> Any:
    vars(instance).update(fields)
    return instance


def overflow(value: int) -> NoReturn:
    raise Raised("ArithmeticException", f"{value} overflows")


def throw(exception: Any) -> NoReturn:
    raise Raised("NullPointerException") if exception is None else Thrown(exception)


def fail_assert() -> NoReturn:
    raise Raised("AssertionError")


def failed_cast(value: Any, target: str) -> NoReturn:
    raise Raised("ClassCastException", f"{value.java_type} is not {target}")


NAMES: dict[str, Any] = {
    each.__name__: each
    for each in (
        *(out_of_bounds, store, set_field, set_static, with_fields, overflow, throw, failed_cast),
        *(numbers.wrap_int, numbers.wrap_long, numbers.quotient, numbers.remainder),
        *(numbers.floating_quotient, numbers.floating_remainder, numbers.to_float),
        *(numbers.truncated, fail_assert, Broken, Inadmissible),
    )
} | {"CATCHABLE": CATCHABLE}
