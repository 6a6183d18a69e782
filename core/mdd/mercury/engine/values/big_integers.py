"""An `integer` as a program sees it through `io.write`, `deconstruct` and `construct`.

mdd holds one as a Python `int`. Mercury's library holds `i(Count, Digits)`, in which both the count
and the digits have the number's sign, and so 16385 is `i(2, [1, 1])`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import Final

from mdd.mercury.engine.values.inspection import Decomposition, TypedValue, ValueKind
from mdd.mercury.engine.values.layout import make_list
from mdd.mercury.engine.values.runtime_types import RuntimeType

FUNCTOR: Final = "i"
_DIGIT_BITS = 14


def field_types(type_: RuntimeType) -> tuple[RuntimeType, RuntimeType]:
    digit = type_.table.named("builtin", "int")
    return digit, type_.table.named("list", "list", digit)


def decompose(number: int, type_: RuntimeType) -> Decomposition:
    sign, bits = (-1 if number < 0 else 1), f"{abs(number):b}" if number else ""
    ends = reversed(range(len(bits), 0, -_DIGIT_BITS))
    digits = [sign * int(bits[max(end - _DIGIT_BITS, 0) : end], 2) for end in ends]
    fields = map(TypedValue, (sign * len(digits), make_list(digits)), field_types(type_))
    return Decomposition(FUNCTOR, list(fields), (None, None), ValueKind.CONSTRUCTOR)


def from_digits(digits: Iterable[int]) -> int:
    return reduce(lambda number, digit: (number << _DIGIT_BITS) + digit, digits, 0)
