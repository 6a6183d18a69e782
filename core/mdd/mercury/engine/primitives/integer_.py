"""The primitives of `integer`, whose values are Python's own integers."""

from __future__ import annotations

import math

from mdd.mercury.engine.primitives.errors import domain_error
from mdd.mercury.engine.primitives.integers import (
    WIDTHS,
    Operation,
    register_comparisons,
    register_conversion,
    truncated_quotient,
    truncated_remainder,
)
from mdd.mercury.engine.primitives.numerals import is_base, read_signed, spell_digits
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.spelling import spell_big_integer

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


def _register_division(name: str, operator: str, unless: str, operation: Operation) -> None:
    inline(f"func integer.{name}/2", f"{{0}} {operator} {{1}}", unless=unless)

    @primitive(f"func integer.{name}/2", machine=True)
    def divide(machine: Machine, dividend: int, divisor: int) -> int:
        if divisor == 0:
            raise domain_error(machine, f"integer.'{name}': division by zero")
        return operation(dividend, divisor)


_register_division("div", "//", "{1} == 0", int.__floordiv__)
_register_division("mod", "%", "{1} == 0", int.__mod__)
_register_division("//", "//", "{0} < 0 or {1} <= 0", truncated_quotient)
_register_division("rem", "%", "{0} < 0 or {1} <= 0", truncated_remainder)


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
    if not is_base(base):
        raise machine.error(f"integer: the base {base} is not from 2 to 36")


@primitive("func integer.to_base_string/2", machine=True)
def to_base_string(machine: Machine, number: int, base: int) -> str:
    _check_base(machine, base)
    if base == 10:
        return spell_big_integer(number)
    return "-" * (number < 0) + spell_digits(abs(number), base)


@primitive("pred integer.from_base_string/3", machine=True)
def from_base_string(machine: Machine, base: int, text: str) -> int | None:
    _check_base(machine, base)
    return read_signed(text, base)


@primitive("pred integer.from_base_string_underscore/3", machine=True)
def from_separated_digits(machine: Machine, base: int, text: str) -> int | None:
    return from_base_string(machine, base, text.replace("_", ""))
