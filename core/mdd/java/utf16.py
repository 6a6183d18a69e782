"""A Java string is a sequence of UTF-16 units. It is held as a `str` with a character for each."""

import re

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r", "\\": "\\\\"}


def to_units(text: str) -> str:
    def pair(match: re.Match[str]) -> str:
        high, low = divmod(ord(match[0]) - 0x10000, 0x400)
        return chr(0xD800 + high) + chr(0xDC00 + low)

    return text if text.isascii() else _ASTRAL.sub(pair, text)


def from_units(units: str) -> str:
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def quoted(units: str, quote: str = '"') -> str:
    """As a literal in Java."""

    def written(character: str) -> str:
        if character == quote or character in _ESCAPES:
            return _ESCAPES.get(character, "\\" + quote)
        if character.isprintable():
            return character
        return "".join(f"\\u{ord(unit):04x}" for unit in to_units(character))

    return quote + "".join(map(written, from_units(units))) + quote
