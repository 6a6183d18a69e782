"""Java's arithmetic and its way of writing numbers, where they differ from Python's."""

import math
import struct
from decimal import Decimal

from mdd.java.types import FLOATING, RANGES, Primitive, Type
from mdd.java.utf16 import quoted


def wrap_int(value: int) -> int:
    return (value + 0x80000000 & 0xFFFFFFFF) - 0x80000000


def wrap_long(value: int) -> int:
    return (value + 0x8000000000000000 & 0xFFFFFFFFFFFFFFFF) - 0x8000000000000000


def quotient(left: int, right: int) -> int:
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def remainder(left: int, right: int) -> int:
    return left % right if (left < 0) == (right < 0) else -(-left % right)


def floating_quotient(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def floating_remainder(left: float, right: float) -> float:
    return math.fmod(left, right) if right and math.isfinite(left) else math.nan


def to_float(value: float) -> float:
    """The nearest number of single precision."""
    try:
        rounded: float = struct.unpack("<f", struct.pack("<f", value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)
    return rounded


def truncated(value: float, bits: int) -> int:
    """A floating-point number as an int or a long."""
    limit = 1 << (bits - 1)
    return 0 if math.isnan(value) else int(min(max(value, -limit), limit - 1))


def floating_text(value: float, is_single: bool = False) -> str:
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    shortest = repr(value)
    if is_single:
        tries = (f"{value:.{digits}e}" for digits in range(1, 10))
        shortest = next(text for text in tries if to_float(float(text)) == value)
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(float(shortest))
    mantissa, exponent = f"{Decimal(shortest).normalize():e}".split("e")
    return f"{mantissa}{'' if '.' in mantissa else '.0'}E{int(exponent)}"


def primitive_literal(value: float, type: Type) -> str:
    """As it would be written in a test."""
    if type is Primitive.BOOLEAN:
        return "true" if value else "false"
    if type in FLOATING:
        box = "Float." if type is Primitive.FLOAT else "Double."
        if math.isnan(value):
            return box + "NaN"
        if math.isinf(value):
            return f"{box}{'POSITIVE' if value > 0 else 'NEGATIVE'}_INFINITY"
        return floating_text(float(value), type is Primitive.FLOAT)
    if type is Primitive.CHAR and chr(int(value) & 0xFFFF).isprintable():
        return quoted(chr(int(value) & 0xFFFF), "'")
    is_long = type is Primitive.LONG and int(value) not in RANGES[Primitive.INT]
    return str(int(value)) + "L" * is_long
