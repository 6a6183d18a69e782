"""The primitives of `float`."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable

from mdd.mercury.engine.primitives.errors import domain_error
from mdd.mercury.engine.primitives.integers import WIDTHS, mix_bits, register_comparisons
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine

register_comparisons("float")
for _operator in "+-*":
    inline(f"func float.{_operator}/2", f"{{0}} {_operator} {{1}}")
inline("func float.//2", "{0} / {1}", unless="{1} == 0.0")
inline("func float.unchecked_quotient/2", "{0} / {1}", unless="{1} == 0.0")
inline("func float.+/1", "{0}")
inline("func float.-/1", "0.0 - {0}")  # As mmc defines it: the result is never -0.0.
inline("func float.abs/1", "abs({0})")
inline("func float.float/1", "float({0})")
inline("func float.infinity/0", "float('inf')")
inline("pred float.is_zero/1", "{0} == 0.0")
for _width in WIDTHS.values():
    _prefix = "from" if _width.bits <= 16 else "cast_from"
    inline(f"func float.{_prefix}_{_width.name}/1", "float({0})")

primitive("pred float.is_infinite/1", "pred float.is_inf/1")(math.isinf)
primitive("pred float.is_nan/1")(math.isnan)
primitive("pred float.is_finite/1")(math.isfinite)


@primitive("pred float.is_nan_or_infinite/1", "pred float.is_nan_or_inf/1")
def is_not_finite(number: float) -> bool:
    return not math.isfinite(number)


@primitive("func float.//2", machine=True)
def divide(machine: Machine, dividend: float, divisor: float) -> float:
    if divisor == 0.0:
        raise domain_error(machine, "float.'/': division by zero")
    return dividend / divisor


@primitive("func float.unchecked_quotient/2")
def ieee_quotient(dividend: float, divisor: float) -> float:
    return dividend / divisor if divisor else dividend * math.copysign(math.inf, divisor)


def round_half_up(number: float) -> int:
    return math.floor(number + 0.5)


def _register_rounding(name: str, rounding: Callable[[float], int]) -> None:
    width = WIDTHS["int"]

    @primitive(f"func float.{name}_to_int/1")
    def to_int(number: float) -> int:
        # Out of range, the result is undefined; this is what x86 processors give.
        return rounding(number) if width.least <= number <= width.greatest else width.least


_register_rounding("ceiling", math.ceil)
_register_rounding("floor", math.floor)
_register_rounding("round", round_half_up)
_register_rounding("truncate", math.trunc)


@primitive("func float.pow/2", machine=True)
def power(machine: Machine, base: float, exponent: int) -> float:
    if exponent < 0:
        if base == 0.0:
            raise domain_error(machine, "float.pow: zero base")
        return ieee_quotient(1.0, power(machine, base, -exponent))
    result = 1.0
    while exponent:
        if exponent & 1:
            result *= base
        base *= base
        exponent >>= 1
    return result


@primitive("func float.hash/1")
def hash_float(number: float) -> int:
    # Adding zero turns -0.0 into 0.0, to which it is equal.
    return mix_bits(int.from_bytes(struct.pack(">d", number + 0.0))) & WIDTHS["int"].greatest


@primitive("func float.float32_bits_string/1")
def single_precision_bits(number: float) -> str:
    try:
        packed = struct.pack(">f", number)
    except OverflowError:
        packed = struct.pack(">f", math.copysign(math.inf, number))
    return str(int.from_bytes(packed, signed=True))


@primitive("func float.float64_bits_string/1")
def double_precision_bits(number: float) -> str:
    return str(int.from_bytes(struct.pack(">d", number), signed=True))
