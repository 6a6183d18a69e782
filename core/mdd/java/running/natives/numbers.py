"""`Math`, and numbers to and from text."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Callable
from decimal import Decimal

from mdd.java.numbers import to_float, truncated, wrap_int
from mdd.java.running.natives.characters import digit
from mdd.java.running.natives.table import Host, native
from mdd.java.running.objects import Raised
from mdd.java.types import RANGES, Primitive

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_FLOATING = re.compile(r"[-+]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[fFdD]?)", re.ASCII)


def _register_total(name: str, function: Callable[..., float]) -> None:
    """Where Python raises, Java gives an infinity or NaN."""

    def total(*arguments: float) -> float:
        try:
            return function(*arguments)
        except OverflowError:
            return math.inf
        except ValueError:
            return -math.inf if name.startswith("log") and arguments[0] == 0 else math.nan

    native(f"Math.{name}")(total)


def _register_rounding(name: str, function: Callable[[float], int]) -> None:
    native(f"Math.{name}")(lambda a: math.copysign(function(a), a) if math.isfinite(a) else a)


for _name in "sqrt exp log log10 sin cos tan asin acos atan tanh atan2 hypot".split():  # noqa: SIM905
    _register_total(_name, getattr(math, _name))
_register_rounding("floor", math.floor)
_register_rounding("ceil", math.ceil)
_register_rounding("rint", round)
native("Math.min(int,int)", "Math.min(long,long)")(min)
native("Math.max(int,int)", "Math.max(long,long)")(max)
native("Math.sqrtAsInt")(lambda a: math.isqrt(max(a, 0)))
native("Integer.bitCount")(lambda a: (a % 2**32).bit_count())
native("Long.bitCount")(lambda a: (a % 2**64).bit_count())


@native("Math.cbrt")
def _cube_root(value: float) -> float:
    root = math.cbrt(value)
    return (
        float(round(root)) if math.isfinite(root) and value and round(root) ** 3 == value else root
    )


@native("Math.pow")
def _power(base: float, exponent: float) -> float:
    if abs(base) == 1 and not math.isfinite(exponent):
        return math.nan
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError) as error:
        if base != 0 and isinstance(error, ValueError):
            return math.nan
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


native("Math.powAsInt")(lambda base, exponent: truncated(_power(float(base), float(exponent)), 32))


@native("BigInteger.parse")
def _parse(text: str | None, radix: int) -> int:
    body = text[1:] if text and text[0] in "+-" else text
    digits = [digit(ord(each), radix) for each in body or ""]
    if text is None or not digits or min(digits) < 0:
        raise _not_a_number(text)
    value = 0
    for each in digits:
        value = value * radix + each
    return -value if text[0] == "-" else value


def _not_a_number(text: str | None) -> Raised:
    return Raised(
        "NumberFormatException", "null" if text is None else f'For input string: "{text}"'
    )


def _parse_within(text: str | None, radix: int, type: Primitive) -> int:
    value = _parse(text, radix)
    if value not in RANGES[type]:
        raise _not_a_number(text)
    return value


native("Integer.parseInt(String,int)")(
    lambda text, radix: _parse_within(text, radix, Primitive.INT)
)
native("Long.parseLong(String,int)")(lambda text, radix: _parse_within(text, radix, Primitive.LONG))


@native("Double.parseDouble")
def _parse_double(text: str) -> float:
    if not _FLOATING.fullmatch(text.strip()):
        raise _not_a_number(text)
    return float(text.strip().rstrip("fFdD"))


native("Float.parseFloat")(lambda text: to_float(_parse_double(text)))


@native("Integer.toString(int,int)", "Long.toString(long,int)", "BigInteger.text")
def in_radix(value: int, radix: int) -> str:
    if radix == 10 or not 2 <= radix <= 36:
        return f"{Decimal(value):f}"
    rest, digits = abs(value), ""
    while rest:
        rest, last = divmod(rest, radix)
        digits = _DIGITS[last] + digits
    return "-" * (value < 0) + (digits or "0")


native("Integer.unsigned")(lambda value, radix: in_radix(value % 2**32, radix))
native("Long.unsigned")(lambda value, radix: in_radix(value % 2**64, radix))


@native("Double.doubleToLongBits", "Float.doubleToLongBits")
def _bits(value: float) -> int:
    return int.from_bytes(struct.pack(">d", math.nan if math.isnan(value) else value), signed=True)


native("Double.hashCode(double)")(lambda value: wrap_int(_bits(value) ^ _bits(value) >> 32))
native("Float.hashCode(float)")(lambda value: int.from_bytes(struct.pack(">f", value), signed=True))


@native("BigInteger.product", takes_host=True)
def _product(host: Host, left: int, right: int) -> int:
    host.charge(left.bit_length() + right.bit_length())
    return left * right


@native("BigInteger.power", takes_host=True)
def _big_power(host: Host, base: int, exponent: int, modulus: int) -> int:
    if not modulus and exponent < 0:
        raise Raised("ArithmeticException", "Negative exponent")
    host.charge(exponent.bit_length() * modulus.bit_length() or abs(base).bit_length() * exponent)
    try:
        return int(pow(base, exponent, modulus or None))
    except ValueError:
        raise Raised("ArithmeticException", "BigInteger not invertible.") from None
