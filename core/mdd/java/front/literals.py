"""Reads literals, which Java and JML write alike."""

import re
import textwrap

from mdd.base.source import Span
from mdd.java.front import surface
from mdd.java.numbers import to_float
from mdd.java.refusals import Refusal
from mdd.java.types import Primitive, word_size
from mdd.java.utf16 import to_units

_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "s": " ", "\n": ""}
_ESCAPE = re.compile(r"\\(?:u+([0-9a-fA-F]{4})|([0-3]?[0-7]{1,2})|(.))", re.DOTALL)


def integer_literal(span: Span, text: str) -> surface.Literal:
    type = Primitive.LONG if text[-1] in "lL" else Primitive.INT
    digits = text.rstrip("lL").replace("_", "")
    try:
        value = int(digits, 8) if re.fullmatch(r"0\d+", digits) else int(digits, 0)
    except ValueError:
        raise Refusal(span, f"`{text}` is not a number") from None
    half = 1 << (word_size(type) - 1)
    if value > (2 * half - 1 if digits.startswith("0") else half):
        raise Refusal(span, f"`{text}` is too large for {type}")
    return surface.Literal(span, type, (value + half) % (2 * half) - half)


def floating_literal(span: Span, text: str) -> surface.FloatingLiteral:
    digits = text.replace("_", "").rstrip("fFdD")
    try:
        value = float.fromhex(digits) if digits[:2] in ("0x", "0X") else float(digits)
    except (ValueError, OverflowError):
        raise Refusal(span, f"`{text}` is not a number") from None
    if text[-1] in "fF":
        return surface.FloatingLiteral(span, Primitive.FLOAT, to_float(value))
    return surface.FloatingLiteral(span, Primitive.DOUBLE, value)


def character_literal(span: Span, text: str) -> surface.Literal:
    units = _unescaped(text[1:-1])
    if len(units) != 1:
        raise Refusal(span, f"{text} is not one character")
    return surface.Literal(span, Primitive.CHAR, ord(units))


def string_literal(span: Span, text: str) -> surface.Text:
    if not text.startswith('"""'):
        return surface.Text(span, _unescaped(text[1:-1]))
    lines = textwrap.dedent(text.partition("\n")[2])[:-3].split("\n")
    return surface.Text(span, _unescaped("\n".join(line.rstrip() for line in lines)))


def _unescaped(content: str) -> str:
    def meaning(escape: re.Match[str]) -> str:
        code, octal, letter = escape.groups()
        return (
            _ESCAPES.get(letter, letter) if letter else chr(int(code or octal, 16 if code else 8))
        )

    return to_units(_ESCAPE.sub(meaning, content))


def word(span: Span, text: str) -> surface.Expression:
    if text in ("true", "false"):
        return surface.Literal(span, Primitive.BOOLEAN, text == "true")
    return surface.Literal(span, Primitive.NULL, 0) if text == "null" else surface.Name(span, text)
