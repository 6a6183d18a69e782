"""The primitives of `string` that convert numbers and terms to and from text."""

from __future__ import annotations

import re
from functools import partial

from mdd.mercury.engine.primitives.errors import unexpected
from mdd.mercury.engine.primitives.formatting import format_values
from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.numerals import (
    are_digits,
    is_base,
    read_digits,
    read_signed,
    spell_digits,
)
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.spelling import spell_float
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.semantics.types import INTEGER_TYPE_NAMES

_both = partial(function_and_predicate, "string")
_WORD_BITS = 64
_SAFE_LENGTH = 19
"""A decimal numeral shorter than this cannot overflow."""
_DECIMAL_FLOAT = r"(?i)[-+]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|inf|infinity|nan)"

for _type in INTEGER_TYPE_NAMES:
    inline(f"func string.{_type}_to_string/1", "str({0})")
inline("pred string.int_to_string/2", "str({0})")
inline("func string.from_int/1", "str({0})")
for _type in ("uint", "uint64"):
    for _name, _code in (("hex", "x"), ("lc_hex", "x"), ("uc_hex", "X"), ("octal", "o")):
        inline(f"func string.{_type}_to_{_name}_string/1", f"('%{_code}' % {{0}})")

primitive(*_both(1, "float_to_string"), "func string.from_float/1")(spell_float)
primitive(*_both(2, "format"), machine=True)(format_values)


def _checked_base(machine: Machine, base: int, predicate: str) -> int:
    if not is_base(base):
        message = f"the base must be between 2 and 36; {base} is not"
        raise unexpected(machine, f"string.{predicate}", 3, message)
    return base


@primitive("pred string.to_uint/2")
def to_uint(digits: str, base: int = 10) -> int | None:
    if not are_digits(digits, base):
        return None
    number = read_digits(digits, base)
    return None if number >> _WORD_BITS else number


@primitive("pred string.to_int/2")
def to_int(text: str, base: int = 10) -> int | None:
    if base == 10 and len(text) < _SAFE_LENGTH and text.isdigit() and text.isascii():
        return int(text)
    number = read_signed(text, base)
    return number if number is not None and number >> (_WORD_BITS - 1) in (0, -1) else None


@primitive("pred string.base_string_to_int/3", machine=True)
def base_string_to_int(machine: Machine, base: int, text: str) -> int | None:
    return to_int(text, _checked_base(machine, base, "base_string_to_int"))


@primitive("pred string.base_string_to_uint/3", machine=True)
def base_string_to_uint(machine: Machine, base: int, text: str) -> int | None:
    return to_uint(text, _checked_base(machine, base, "base_string_to_uint"))


@primitive("pred string.to_float/2")
def to_float(text: str) -> float | None:
    return float(text) if re.fullmatch(_DECIMAL_FLOAT, text, re.ASCII) else None


@primitive(*_both(2, "int_to_base_string"), machine=True)
@primitive("func string.int_to_base_string_group/4", machine=True)
def int_to_base_string(
    machine: Machine, number: int, base: int, group: int = 0, separator: str = ""
) -> str:
    text = spell_digits(abs(number), _checked_base(machine, base, "int_to_base_string"))
    if group > 0:
        ends = reversed(range(len(text), 0, -group))
        text = separator.join(text[max(end - group, 0) : end] for end in ends)
    return f"-{text}" if number < 0 else text


@primitive(*_both(1, "c_pointer_to_string"), "func string.from_c_pointer/1")
def c_pointer_to_string(pointer: Value) -> str:
    return f"c_pointer(0x{pointer if isinstance(pointer, int) else 0:X})"


@primitive("func string.string/1", types=True)
def term_to_string(type_: RuntimeType, value: Value) -> str:
    return write_term(value, type_)


@primitive("pred string.string_ops_noncanon/4", types=True)
def noncanonical_to_string(type_: RuntimeType, handling: int, _table: Value, value: Value) -> str:
    return write_term(value, type_, Noncanonical(handling))
