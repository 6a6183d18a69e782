"""Strings seen as UTF-8, in which Mercury counts offsets.

A byte that is not part of a valid sequence is held as a lone surrogate, as `surrogateescape` does.
Each string has one such form, so Python's equality is Mercury's.
"""

from __future__ import annotations

import re
from collections import OrderedDict
from collections.abc import Iterable
from typing import NamedTuple

WHITESPACE = " \t\n\v\f\r"
REPLACEMENT = "\ufffd"
SURROGATE = re.compile("[\ud800-\udfff]")

_NO_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")
_SHORTEST_REMEMBERED = 100
_MOST_REMEMBERED = 16


class _Encoded(NamedTuple):
    text: str
    """Kept alive, so that no other string takes its identity."""
    units: bytes


_remembered: OrderedDict[int, _Encoded] = OrderedDict()


def encode(text: str) -> bytes:
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        # A character that is a surrogate has been formatted or written.
        return encode(_NO_BYTE.sub(REPLACEMENT, text))


def decode(units: bytes) -> str:
    return units.decode("utf-8", "surrogateescape")


def units_of(text: str) -> bytes:
    """As `encode`, but remembered, so that a loop over a long string does not encode it each time.

    Strings are told apart by identity: to find an equal one would take as long as to encode it.
    """
    if len(text) < _SHORTEST_REMEMBERED:
        return encode(text)
    known = _remembered.pop(id(text), None) or _Encoded(text, encode(text))
    if len(_remembered) >= _MOST_REMEMBERED:
        _remembered.popitem(last=False)
    _remembered[id(text)] = known
    return known.units


def is_surrogate(character: str) -> bool:
    return "\ud800" <= character <= "\udfff"


def is_well_formed(text: str) -> bool:
    return text.isascii() or not SURROGATE.search(text)


def characters(text: str) -> str:
    """The text with each bad byte replaced."""
    return text if text.isascii() else SURROGATE.sub(REPLACEMENT, text)


def mend(text: str) -> str:
    """Text that was joined from pieces, where bad bytes may have met to make a character."""
    return text if is_well_formed(text) else decode(encode(text))


def join(pieces: Iterable[str], separator: str = "") -> str:
    return mend(separator.join(pieces))


def length(text: str) -> int:
    return len(text) if text.isascii() else len(units_of(text))


def between(text: str, start: int, end: int) -> str:
    """The part between two offsets, each of which is first brought into range."""
    if start < 0 or end < 0:
        start, end = max(start, 0), max(end, 0)
    return text[start:end] if text.isascii() else decode(units_of(text)[start:end])


def character_at(text: str, offset: int) -> str:
    """The character or the bad byte that starts at an offset; empty outside the text."""
    return decode(units_of(text)[offset : offset + 4])[:1] if offset >= 0 else ""


def character_before(text: str, offset: int) -> str:
    units = units_of(text)
    return decode(units[max(offset - 4, 0) : offset])[-1:] if 0 < offset <= len(units) else ""


def lines(text: str) -> list[str]:
    """The lines without their newlines. Only a newline ends one."""
    return text.removesuffix("\n").split("\n") if text else []
