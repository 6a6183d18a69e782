"""The values of literal tokens."""

from __future__ import annotations

import re

from mdd.base.source import encoding_fault

MAX_INTEGER_DIGITS = 4000
_MAX_CODE_POINT = 0x10FFFF

_ESCAPED = dict(zip("abefnrtv\\'\"\n", [*"\a\b\x1b\f\n\r\t\v\\'\"", ""], strict=True))
_ESCAPE = r"""\\(?:x([0-9a-fA-F]+)\\|([0-7]+)\\|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(.))|''|"{2}"""
_BASES = {"0b": 2, "0o": 8, "0x": 16}


class LiteralError(Exception):
    """A literal is malformed. `offset` counts from the start of its token."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


def quoted_value(token: str) -> str:
    """The text of a string or a quoted name."""
    quote, body = token[0], token[1:-1]
    if fault := encoding_fault(token):
        raise LiteralError(fault[1], fault[0])
    if "\\" not in body:
        return body.replace(quote * 2, quote)
    return re.sub(_ESCAPE, lambda escape: _unescape(escape, quote), body, flags=re.DOTALL)


def _unescape(escape: re.Match[str], quote: str) -> str:
    hexadecimal, octal, short, long, letter = escape.groups()
    offset = escape.start() + 1
    if escape[0][0] != "\\":
        return quote if escape[0][0] == quote else escape[0]
    if letter is not None:
        if letter not in _ESCAPED:
            raise LiteralError(_describe_bad_escape(letter), offset)
        return _ESCAPED[letter]
    code = int(octal, 8) if octal else int(hexadecimal or short or long, 16)
    if code == 0:
        raise LiteralError("the null character cannot be in a string or a name", offset)
    if code > _MAX_CODE_POINT or (0xD800 <= code <= 0xDFFF and (short or long)):
        raise LiteralError(f"`{escape[0]}` is not the code of a Unicode character", offset)
    return chr(code)


def _describe_bad_escape(letter: str) -> str:
    if letter in "x01234567":
        return "a numeric escape needs digits and a closing backslash, as in `\\x41\\`"
    if letter in "uU":
        return f"`\\{letter}` must be followed by {4 if letter == 'u' else 8} hexadecimal digits"
    return f"`\\{letter}` is not an escape; write `\\\\` for a backslash"


def integer_value(token: str) -> tuple[int, str]:
    """The value of an integer and the name of its type."""
    if len(token) > MAX_INTEGER_DIGITS:
        raise LiteralError(f"this integer has more than {MAX_INTEGER_DIGITS} digits")
    if token.isdigit():
        return int(token), "int"
    text = token.replace("_", "")
    digits, unsigned, width = text.partition("u")
    if not unsigned:
        digits, _, width = text.partition("i")
    return int(digits, _BASES.get(digits[:2], 10)), f"{unsigned}int{width}"


def character_code(token: str) -> int:
    """As in `0'a`."""
    if fault := encoding_fault(token):
        raise LiteralError(fault[1], fault[0])
    return ord(token[2])


def float_value(token: str) -> float:
    return float(token.replace("_", ""))
