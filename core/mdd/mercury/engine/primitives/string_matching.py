"""The primitives of `string` that hash, test, compare and search."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.primitives.utf8 import length, units_of
from mdd.mercury.engine.values.layout import EQUAL, GREATER, LESS, NIL, Value

_both = partial(function_and_predicate, "string")


def _hasher(multiplier: int | None, bits: int) -> Callable[[str], int]:
    """With no multiplier, each step shifts and takes the exclusive or."""
    mask = (1 << bits) - 1

    def hash_text(text: str) -> int:
        units, value = utf8.encode(text), 0
        if multiplier:
            for unit in units:
                value = value * multiplier + unit & mask
        else:
            for unit in units:
                value = (value ^ value << 5 ^ unit) & mask
        value ^= len(units)
        return value - (value >> 63 << 64)

    return hash_text


primitive(*_both(1, "hash"))(_hasher(None, 64))
primitive("func string.hash2/1")(_hasher(37, 64))
primitive("func string.hash3/1")(_hasher(49, 64))
primitive("func string.hash4/1")(_hasher(None, 30))
primitive("func string.hash5/1")(_hasher(37, 30))
primitive("func string.hash6/1")(_hasher(49, 30))

primitive("pred string.is_well_formed/1")(utf8.is_well_formed)


@primitive("pred string.check_well_formedness/2")
def check_well_formedness(text: str) -> Value:
    bad = utf8.SURROGATE.search(text)
    return (length(text[: bad.start()]),) if bad else NIL


def _made_of(members: str) -> Callable[[str], bool]:
    pattern = f"[{members}]*"
    return lambda text: re.fullmatch(pattern, text) is not None


primitive("pred string.is_all_alpha/1")(_made_of("A-Za-z"))
primitive("pred string.is_all_alnum/1")(_made_of("A-Za-z0-9"))
primitive("pred string.is_all_alpha_or_underscore/1")(_made_of("A-Za-z_"))
primitive("pred string.is_all_alnum_or_underscore/1")(_made_of("A-Za-z0-9_"))
primitive("pred string.is_all_digits/1")(_made_of("0-9"))


def _order(left: bytes, right: bytes) -> int:
    return EQUAL if left == right else LESS if left < right else GREATER


@primitive("pred string.unsafe_compare_substrings/6")
def compare_ranges(left: str, left_start: int, right: str, right_start: int, count: int) -> int:
    return _order(
        units_of(left)[left_start : left_start + count],
        units_of(right)[right_start : right_start + count],
    )


@primitive("pred string.compare_substrings/6")
def compare_substrings(
    left: str, left_start: int, right: str, right_start: int, count: int
) -> int | None:
    room = min(length(left) - left_start, length(right) - right_start)
    if min(left_start, right_start) < 0 or not 0 <= count <= room:
        return None
    return compare_ranges(left, left_start, right, right_start, count)


@primitive("pred string.compare_ignore_case_ascii/3")
def compare_ignoring_case(left: str, right: str) -> int:
    return _order(utf8.encode(left).lower(), utf8.encode(right).lower())


@primitive("pred string.sub_string_search/3", "pred string.sub_string_search_start/4")
@primitive("pred string.unsafe_sub_string_search_start/4")
def search(text: str, wanted: str, start: int = 0) -> int | None:
    if text.isascii():
        found = text.find(wanted, start)
    else:
        found = units_of(text).find(utf8.encode(wanted), start)
    return found if found >= 0 and start >= 0 else None


@primitive("pred string.find_first_char/3", "pred string.find_first_char_start/4")
@primitive("pred string.unsafe_find_first_char_start/4")
def find_first_char(text: str, character: str, start: int = 0) -> int | None:
    return None if utf8.is_surrogate(character) else search(text, character, start)


@primitive("pred string.find_last_char/3")
def find_last_char(text: str, character: str) -> int | None:
    return length(text[: text.rindex(character)]) if contains_char(text, character) else None


@primitive("pred string.contains_char/2")
def contains_char(text: str, character: str) -> bool:
    return character in text and not utf8.is_surrogate(character)


@primitive("pred string.prefix/2", mode=1)
def prefixes(text: str) -> Iterator[str]:
    return (text[:end] for end in range(len(text) + 1))


@primitive("pred string.suffix/2", mode=1)
def suffixes(text: str) -> Iterator[str]:
    return (text[start:] for start in range(len(text), -1, -1))


@primitive("pred string.prefix/2")
def has_prefix(text: str, prefix: str) -> bool:
    if prefix.isascii():
        return text.startswith(prefix)
    return units_of(text).startswith(utf8.encode(prefix))


@primitive("pred string.suffix/2")
def has_suffix(text: str, suffix: str) -> bool:
    if suffix.isascii():
        return text.endswith(suffix)
    return units_of(text).endswith(utf8.encode(suffix))
