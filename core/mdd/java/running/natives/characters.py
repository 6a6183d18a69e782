"""`Character`, by the Unicode tables of the Python that runs."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Callable

from mdd.java.running.natives.table import native
from mdd.java.running.objects import Raised
from mdd.java.utf16 import to_units

_NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_FULL_WIDTH_LETTERS = (range(0xFF21, 0xFF3B), range(0xFF41, 0xFF5B))


def _character(code: int) -> str:
    return chr(code) if 0 <= code <= sys.maxunicode else "\uffff"


def _is_space(character: str) -> bool:
    return unicodedata.category(character).startswith("Z")


def _is_whitespace(character: str) -> bool:
    is_control = "\t" <= character <= "\r" or "\x1c" <= character <= "\x1f"
    return is_control or (_is_space(character) and character not in _NO_BREAK_SPACES)


def _is_alphabetic(character: str) -> bool:
    is_cased = character.islower() or character.isupper()
    return character.isalpha() or is_cased or unicodedata.category(character) == "Nl"


def _register_test(name: str, holds: Callable[[str], bool]) -> None:
    native(f"Character.{name}")(lambda code: holds(_character(code)))


_register_test("isDigit", str.isdecimal)
_register_test("isLetter", str.isalpha)
_register_test("isLowerCase", str.islower)
_register_test("isUpperCase", str.isupper)
_register_test("isAlphabetic", _is_alphabetic)
_register_test("isLetterOrDigit", lambda each: each.isalpha() or each.isdecimal())
_register_test("isSpaceChar", _is_space)
_register_test("isWhitespace", _is_whitespace)


@native("Character.toLowerCase")
def _to_lower_case(code: int) -> int:
    return ord(chr(code).lower()[0]) if 0 <= code <= sys.maxunicode else code


@native("Character.toUpperCase")
def _to_upper_case(code: int) -> int:
    """One whose capital is several characters, as that of ß is, stays as it is."""
    forms = (chr(code).upper(), chr(code).title()) if 0 <= code <= sys.maxunicode else ()
    return next((ord(each) for each in forms if len(each) == 1), code)


@native("Character.getNumericValue")
def _numeric_value(code: int) -> int:
    for letters in (range(65, 91), range(97, 123), *_FULL_WIDTH_LETTERS):
        if code in letters:
            return code - letters[0] + 10
    value = unicodedata.numeric(_character(code), -1.0)
    return int(value) if value.is_integer() else -2


@native("Character.digit")
def digit(code: int, radix: int) -> int:
    is_letter = code < 128 or any(code in letters for letters in _FULL_WIDTH_LETTERS)
    value = _numeric_value(code) if is_letter else unicodedata.decimal(_character(code), -1)
    return value if 2 <= radix <= 36 and value < radix else -1


@native("Character.toString(int)")
def code_point_text(code: int) -> str:
    if not 0 <= code <= sys.maxunicode:
        raise Raised("IllegalArgumentException", f"Not a valid Unicode code point: {code}")
    return to_units(chr(code))
