"""The primitives of `integer`, whose values are Python's own integers."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from mdd.engine.primitives.errors import domain_error
from mdd.engine.primitives.integers import (
    WIDTHS,
    Operation,
    register_comparisons,
    register_conversion,
    truncated_quotient,
    truncated_remainder,
)
from mdd.engine.primitives.registry import inline, primitive
from mdd.engine.spelling import spell_big_integer

if TYPE_CHECKING:
    from mdd.engine.machine import Machine

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_NATIVE_NUMERAL = 600
"""Python may refuse to read more digits than this at once."""

register_comparisons("integer")
for _name, _operator in {"+": "+", "-": "-", "*": "*", "/\\": "&", "\\/": "|", "xor": "^"}.items():
    inline(f"func integer.{_name}/2", f"{{0}} {_operator} {{1}}")
for _name, _template in {"+": "{0}", "-": "-{0}", "\\": "~{0}", "abs": "abs({0})"}.items():
    inline(f"func integer.{_name}/1", _template)
inline("func integer.integer/1", "{0}")
inline("func integer.<</2", "{0} << {1} if {1} >= 0 else {0} >> -{1}")
inline("func integer.>>/2", "{0} >> {1} if {1} >= 0 else {0} << -{1}")
for _width in WIDTHS.values():
    inline(f"func integer.from_{_width.name}/1", "{0}")
    register_conversion("integer", f"to_{_width.name}", _width)


def _register_division(name: str, operation: Operation) -> None:
    @primitive(f"func integer.{name}/2", machine=True)
    def divide(machine: Machine, dividend: int, divisor: int) -> int:
        if divisor == 0:
            raise domain_error(machine, f"integer.'{name}': division by zero")
        return operation(dividend, divisor)


_register_division("div", int.__floordiv__)
_register_division("mod", int.__mod__)
_register_division("//", truncated_quotient)
_register_division("rem", truncated_remainder)


@primitive("func integer.pow/2", machine=True)
def power(machine: Machine, base: int, exponent: int) -> int:
    if exponent < 0:
        raise domain_error(machine, "integer.pow: negative exponent")
    return int(base**exponent)


@primitive("func integer.float/1")
def to_float(number: int) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def _check_base(machine: Machine, base: int) -> None:
    if not 2 <= base <= len(_DIGITS):
        raise machine.error(f"integer: the base {base} is not from 2 to 36")


@primitive("func integer.to_base_string/2", machine=True)
def to_base_string(machine: Machine, number: int, base: int) -> str:
    _check_base(machine, base)
    if base == 10:
        return spell_big_integer(number)
    digits = []
    rest = abs(number)
    while rest:
        rest, digit = divmod(rest, base)
        digits.append(_DIGITS[digit])
    return "-" * (number < 0) + ("".join(reversed(digits)).upper() or "0")


@primitive("pred integer.from_base_string/3", machine=True)
def from_base_string(machine: Machine, base: int, text: str) -> int | None:
    _check_base(machine, base)
    match = re.fullmatch(f"([-+]?)([{_DIGITS[:base]}]+)", text, re.IGNORECASE | re.ASCII)
    if match is None:
        return None
    magnitude = _read_digits(match[2], base)
    return -magnitude if match[1] == "-" else magnitude


@primitive("pred integer.from_base_string_underscore/3", machine=True)
def from_separated_digits(machine: Machine, base: int, text: str) -> int | None:
    return from_base_string(machine, base, text.replace("_", ""))


def _read_digits(digits: str, base: int) -> int:
    if len(digits) <= _LONGEST_NATIVE_NUMERAL:
        return int(digits, base)
    half = len(digits) // 2
    scale: int = base**half
    return _read_digits(digits[:-half], base) * scale + _read_digits(digits[-half:], base)
