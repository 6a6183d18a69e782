"""The primitives of `char`."""

from __future__ import annotations

import struct

from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.numerals import DIGITS
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.primitives.utf8 import WHITESPACE, is_surrogate
from mdd.mercury.engine.values.layout import Value, make_list

_MAX_CODE = 0x10FFFF
_DIGIT_VALUES = {c: value for value, digit in enumerate(DIGITS) for c in (digit, digit.lower())}

_TESTS = {
    "is_lower": "'a' <= {0} <= 'z'",
    "is_upper": "'A' <= {0} <= 'Z'",
    "is_ascii": "{0}.isascii()",
    "is_whitespace": f"{{0}} in {WHITESPACE!r}",
    "is_alpha": "{0}.isalpha() and {0}.isascii()",
    "is_alnum": "{0}.isalnum() and {0}.isascii()",
    "is_alpha_or_underscore": "{0}.isalpha() and {0}.isascii() or {0} == '_'",
    "is_alnum_or_underscore": "{0}.isalnum() and {0}.isascii() or {0} == '_'",
    "is_digit": "'0' <= {0} <= '9'",
    "is_binary_digit": "'0' <= {0} <= '1'",
    "is_octal_digit": "'0' <= {0} <= '7'",
    "is_decimal_digit": "'0' <= {0} <= '9'",
    "is_hex_digit": "{0} in '0123456789abcdefABCDEF'",
    "is_surrogate": "0xD800 <= ord({0}) <= 0xDFFF",
    "is_leading_surrogate": "0xD800 <= ord({0}) <= 0xDBFF",
    "is_trailing_surrogate": "0xDC00 <= ord({0}) <= 0xDFFF",
    "char_int_is_surrogate": "0xD800 <= {0} <= 0xDFFF",
    "is_noncharacter": "0xFDD0 <= ord({0}) <= 0xFDEF or ord({0}) & 0xFFFE == 0xFFFE",
    "is_control": "ord({0}) < 0x20 or 0x7F <= ord({0}) <= 0x9F",
    "is_space_separator": r"{0} in ' \xa0\u1680\u202f\u205f\u3000' or 0x2000 <= ord({0}) <= 0x200A",
    "is_line_separator": "ord({0}) == 0x2028",
    "is_paragraph_separator": "ord({0}) == 0x2029",
    "is_private_use": "0xE000 <= ord({0}) <= 0xF8FF"
    " or ord({0}) >= 0xF0000 and ord({0}) & 0xFFFE != 0xFFFE",
}

for _name, _test in _TESTS.items():
    inline(f"pred char.{_name}/1", f"({_test})")
for _name in function_and_predicate("char", 1, "to_lower"):
    inline(_name, "({0}.lower() if 'A' <= {0} <= 'Z' else {0})")
for _name in function_and_predicate("char", 1, "to_upper"):
    inline(_name, "({0}.upper() if 'a' <= {0} <= 'z' else {0})")

inline("func char.to_int/1", "ord({0})")
inline("func char.to_uint/1", "ord({0})")
inline("pred char.to_int/2", "ord({0})", mode=0)
inline("pred char.to_int/2", "(ord({0}) == {1})", mode=1)


@primitive("pred char.to_int/2", mode=2)
@primitive("pred char.from_int/2", "pred char.from_uint/2")
def from_code(code: int) -> str | None:
    return chr(code) if 0 <= code <= _MAX_CODE else None


@primitive("pred char.unsafe_base_digit_to_int/3")
def digit_value(base: int, character: str) -> int | None:
    value = _DIGIT_VALUES.get(character, base)
    return value if value < base else None


@primitive("pred char.to_utf8/2", "pred char.to_utf8_uint8/2")
def to_utf8(character: str) -> Value:
    return None if is_surrogate(character) else make_list(character.encode())


@primitive("pred char.to_utf16/2", "pred char.to_utf16_uint16/2")
def to_utf16(text: str) -> Value:
    if is_surrogate(text):
        return None
    return make_list([unit for (unit,) in struct.iter_unpack("<H", text.encode("utf-16-le"))])
