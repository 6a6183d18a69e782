"""Whole numbers of any size as digits in a base from 2 to 36."""

from __future__ import annotations

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_MOST_AT_ONCE = 600
"""Python may refuse to read more digits than this. Longer numerals are taken in halves."""


def is_base(base: int) -> bool:
    return 2 <= base <= len(DIGITS)


def are_digits(text: str, base: int) -> bool:
    """One or more, in either case."""
    return text.isascii() and text.isalnum() and max(text.upper()) <= DIGITS[base - 1]


def read_digits(digits: str, base: int) -> int:
    if len(digits) <= _MOST_AT_ONCE:
        return int(digits, base)
    half = len(digits) // 2
    scale: int = base**half
    return read_digits(digits[:-half], base) * scale + read_digits(digits[-half:], base)


def read_signed(text: str, base: int) -> int | None:
    digits = text[1:] if text.startswith(("+", "-")) else text
    if not are_digits(digits, base):
        return None
    return -read_digits(digits, base) if text[0] == "-" else read_digits(digits, base)


def spell_digits(magnitude: int, base: int) -> str:
    if (half := magnitude.bit_length() // base.bit_length() // 2) > _MOST_AT_ONCE:
        high, low = divmod(magnitude, base**half)
        return spell_digits(high, base) + spell_digits(low, base).zfill(half)
    digits = []
    while magnitude:
        magnitude, digit = divmod(magnitude, base)
        digits.append(DIGITS[digit])
    return "".join(reversed(digits)) or "0"
