"""The primitives of `string`: indexing, searching, joining and cutting."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mdd.engine.primitives import string_conversion, string_layout, utf8  # noqa: F401
from mdd.engine.primitives.naming import function_and_predicate
from mdd.engine.primitives.registry import inline, primitive
from mdd.engine.primitives.utf8 import REPLACEMENT, WHITESPACE, between, length, units_of
from mdd.engine.signals import Thrown
from mdd.engine.values import EQUAL, GREATER, LESS, NIL, Value, list_items, make_list

if TYPE_CHECKING:
    from mdd.engine.machine import Machine

_both = partial(function_and_predicate, "string")
_WORD = re.compile(f"[^{WHITESPACE}]+")
_UNENCODABLE = "null character or surrogate code point in list"


def _unexpected(machine: Machine, predicate: str, arity: int, message: str) -> Thrown:
    return machine.error(f"predicate `string.{predicate}'/{arity}: Unexpected: {message}")


def _encodable(machine: Machine, character: str, predicate: str, arity: int) -> str:
    if character == "\0":
        raise _unexpected(machine, predicate, arity, "null character")
    if utf8.is_surrogate(character):
        raise _unexpected(machine, predicate, arity, "surrogate code point")
    return character


# Lists of characters and of code units.


@primitive(*_both(1, "to_char_list"))
@primitive("pred string.from_char_list/2", mode=1)
def to_char_list(text: str) -> Value:
    return make_list(utf8.characters(text))


@primitive(*_both(1, "to_rev_char_list"))
def to_rev_char_list(text: str) -> Value:
    return make_list(utf8.characters(text)[::-1])


@primitive("pred string.semidet_from_char_list/2")
def semidet_from_char_list(characters: Value) -> str | None:
    text = "".join(list_items(characters))
    return text if "\0" not in text and utf8.is_well_formed(text) else None


@primitive("pred string.semidet_from_rev_char_list/2")
def semidet_from_rev_char_list(characters: Value) -> str | None:
    text = semidet_from_char_list(characters)
    return text and text[::-1]


@primitive(*_both(1, "from_char_list"), machine=True)
@primitive("pred string.to_char_list/2", mode=1, machine=True)
def from_char_list(machine: Machine, characters: Value) -> str:
    if (text := semidet_from_char_list(characters)) is None:
        raise _unexpected(machine, "from_char_list", 2, _UNENCODABLE)
    return text


@primitive(*_both(1, "from_rev_char_list"), machine=True)
@primitive("pred string.to_rev_char_list/2", mode=1, machine=True)
def from_rev_char_list(machine: Machine, characters: Value) -> str:
    if (text := semidet_from_char_list(characters)) is None:
        raise _unexpected(machine, "from_rev_char_list", 2, _UNENCODABLE)
    return text[::-1]


@primitive("pred string.char_to_string/2", mode=0, machine=True)
@primitive("func string.char_to_string/1", "func string.from_char/1", machine=True)
def from_char(machine: Machine, character: str) -> str:
    if character == "\0" or "\ud800" <= character <= "\udfff":
        raise _unexpected(machine, "from_char_list", 2, _UNENCODABLE)
    return character


@primitive("pred string.char_to_string/2", mode=1)
def to_char(text: str) -> str | None:
    return text if len(text) == 1 and utf8.is_well_formed(text) else None


@primitive(*_both(2, "duplicate_char"), machine=True)
def duplicate_char(machine: Machine, character: str, count: int) -> str:
    return from_char(machine, character) * count if count > 0 else ""


@primitive("pred string.to_code_unit_list/2", "pred string.to_utf8_code_unit_list/2")
def to_code_units(text: str) -> Value:
    return make_list(utf8.encode(text))


@primitive("pred string.to_utf16_code_unit_list/2", machine=True)
def to_utf16_code_units(machine: Machine, text: str) -> Value:
    if not utf8.is_well_formed(text):
        raise _unexpected(machine, "to_utf16_code_unit_list", 2, "ill-formed code unit sequence")
    return make_list([unit for (unit,) in struct.iter_unpack("<H", text.encode("utf-16-le"))])


@primitive("pred string.from_code_unit_list_allow_ill_formed/2")
def from_any_code_units(cells: Value) -> str | None:
    units = list(list_items(cells))
    return utf8.decode(bytes(units)) if all(0 < unit <= 0xFF for unit in units) else None


@primitive("pred string.from_code_unit_list/2", "pred string.from_utf8_code_unit_list/2")
def from_code_units(cells: Value) -> str | None:
    text = from_any_code_units(cells)
    return text if text is not None and utf8.is_well_formed(text) else None


@primitive("pred string.from_utf16_code_unit_list/2")
def from_utf16_code_units(cells: Value) -> str | None:
    units = list(list_items(cells))
    try:
        return None if 0 in units else struct.pack(f"<{len(units)}H", *units).decode("utf-16-le")
    except (struct.error, UnicodeDecodeError):
        return None


# Indexing.


def _stepped(offset: int, found: str, direction: int) -> tuple[int, str, Value] | None:
    """The offset beyond what was found, its character, and its `maybe_replaced`."""
    if not found:
        return None
    if utf8.is_surrogate(found):
        return offset + direction, REPLACEMENT, (utf8.encode(found)[0],)
    return offset + direction * len(found.encode()), found, NIL


@primitive("pred string.index_next_repl/5", "pred string.unsafe_index_next_repl/5")
def index_next_repl(text: str, offset: int) -> tuple[int, str, Value] | None:
    if text.isascii():
        return (offset + 1, text[offset], NIL) if 0 <= offset < len(text) else None
    return _stepped(offset, utf8.character_at(text, offset), 1)


@primitive("pred string.prev_index_repl/5", "pred string.unsafe_prev_index_repl/5")
def prev_index_repl(text: str, offset: int) -> tuple[int, str, Value] | None:
    return _stepped(offset, utf8.character_before(text, offset), -1)


@primitive("pred string.index_next/4", "pred string.unsafe_index_next/4")
def index_next(text: str, offset: int) -> tuple[int, str] | None:
    if text.isascii():
        return (offset + 1, text[offset]) if 0 <= offset < len(text) else None
    units = units_of(text)
    if 0 <= offset < len(units) and units[offset] < 0x80:
        return offset + 1, chr(units[offset])
    step = index_next_repl(text, offset)
    return step and step[:2]


@primitive("pred string.prev_index/4", "pred string.unsafe_prev_index/4")
def prev_index(text: str, offset: int) -> tuple[int, str] | None:
    if text.isascii():
        return (offset - 1, text[offset - 1]) if 0 < offset <= len(text) else None
    step = prev_index_repl(text, offset)
    return step and step[:2]


@primitive("pred string.index/3")
def index(text: str, offset: int) -> str | None:
    if text.isascii():
        return text[offset] if 0 <= offset < len(text) else None
    return utf8.characters(utf8.character_at(text, offset)) or None


for _name in _both(2, "det_index", "unsafe_index"):
    inline(_name, "{0}[{1}]", unless="not (0 <= {1} < len({0}) and {0}.isascii())")


@primitive(*_both(2, "det_index"), machine=True)
def det_index(machine: Machine, text: str, offset: int) -> str:
    if (character := index(text, offset)) is None:
        raise _unexpected(machine, "det_index", 3, "index out of range")
    return character


@primitive(*_both(2, "unsafe_index"), machine=True)
def unsafe_index(machine: Machine, text: str, offset: int) -> str:
    """Programs written for the C grades may count on the null that ends a string there."""
    return index(text, offset) or (
        "\0" if offset == length(text) else det_index(machine, text, offset)
    )


@primitive("pred string.unsafe_index_code_unit/3", machine=True)
def code_unit(machine: Machine, text: str, offset: int) -> int:
    units = units_of(text)
    if not 0 <= offset <= len(units):
        raise _unexpected(machine, "unsafe_index_code_unit", 3, "index out of range")
    return units[offset] if offset < len(units) else 0


@primitive("pred string.set_char/4", machine=True)
def set_char(machine: Machine, character: str, offset: int, text: str) -> str | None:
    _encodable(machine, character, "set_char", 4)
    step = index_next(text, offset)
    if step is None:
        return None
    return between(text, 0, offset) + character + between(text, step[0], length(text))


@primitive(*_both(3, "unsafe_set_char"), machine=True)
def unsafe_set_char(machine: Machine, character: str, offset: int, text: str) -> str:
    _encodable(machine, character, "unsafe_set_char", 4)
    if (changed := set_char(machine, character, offset, text)) is None:
        raise _unexpected(machine, "unsafe_set_char", 4, "index out of range")
    return changed


# Lengths, hashes and tests.

for _name in (*_both(1, "length", "count_code_units"), "func string.count_utf8_code_units/1"):
    primitive(_name)(length)
    inline(_name, "len({0})", unless="not {0}.isascii()")
for _name in _both(1, "count_code_points", "count_codepoints"):
    inline(_name, "len({0})")


@primitive("pred string.code_point_offset/4", "pred string.codepoint_offset/4")
def code_point_offset(text: str, start: int, count: int) -> int | None:
    if not 0 <= start <= length(text) or count < 0:
        return None
    ahead = between(text, start, start + 4 * count + 1)
    return start + len(utf8.encode(ahead[:count])) if count < len(ahead) else None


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


# Searching.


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


# Joining and cutting.

_STARTS_WITHIN_A_CHARACTER = r"'\udc80' <= {1} < '\udcc0'"
inline("func string.++/2", "({0} + {1})", unless=_STARTS_WITHIN_A_CHARACTER)
inline("func string.append/2", "({0} + {1})", unless=_STARTS_WITHIN_A_CHARACTER)
inline("pred string.append/3", "({0} + {1})", mode=2, unless=_STARTS_WITHIN_A_CHARACTER)


@primitive("func string.++/2", "func string.append/2")
@primitive("pred string.append/3", mode=2)
def append(left: str, right: str) -> str:
    return utf8.mend(left + right)


@primitive("pred string.append/3", mode=0)
def is_appended(left: str, right: str, whole: str) -> bool:
    return append(left, right) == whole


@primitive("pred string.remove_prefix/3")
@primitive("pred string.append/3", mode=1)
def remove_prefix(prefix: str, text: str) -> str | None:
    return between(text, length(prefix), length(text)) if has_prefix(text, prefix) else None


@primitive("pred string.remove_suffix/3")
def remove_suffix(text: str, suffix: str) -> str | None:
    return between(text, 0, length(text) - length(suffix)) if has_suffix(text, suffix) else None


@primitive("pred string.append/3", mode=3)
def part_before(suffix: str, text: str) -> str | None:
    return remove_suffix(text, suffix)


@primitive("pred string.nondet_append/3")
@primitive("pred string.append/3", mode=4)
def cuts(text: str) -> Iterator[tuple[str, str]]:
    for count in range(len(text) + 1):
        yield text[:count], text[count:]


@primitive(*_both(1, "append_list"))
def append_list(strings: Value) -> str:
    return utf8.join(list_items(strings))


@primitive("func string.join_list/2")
def join_list(separator: str, strings: Value) -> str:
    return utf8.join(list_items(strings), separator)


@primitive("pred string.append_string_pieces/2", machine=True)
@primitive("pred string.unsafe_append_string_pieces/2", machine=True)
def append_pieces(machine: Machine, pieces: Value) -> str:
    texts = []
    for _, text, *bounds in list_items(pieces):
        start, end = bounds or (0, length(text))
        if not 0 <= start <= end <= length(text):
            raise _unexpected(machine, "append_string_pieces", 2, "substring index out of range")
        texts.append(between(text, start, end))
    return utf8.join(texts)


@primitive("pred string.first_char/3", mode=3)
def first_char(text: str) -> tuple[str, str] | None:
    return (text[0], text[1:]) if text and not utf8.is_surrogate(text[0]) else None


@primitive("pred string.first_char/3", mode=0)
def has_first_char(text: str, character: str, rest: str) -> bool:
    return first_char(text) == (character, rest)


@primitive("pred string.first_char/3", mode=1)
def char_before(text: str, rest: str) -> str | None:
    return text[0] if has_first_char(text, text[:1], rest) else None


@primitive("pred string.first_char/3", mode=2)
def rest_after(text: str, character: str) -> str | None:
    return text[1:] if text[:1] == character and not utf8.is_surrogate(character) else None


@primitive("pred string.first_char/3", mode=4, machine=True)
def prepend_char(machine: Machine, character: str, rest: str) -> str:
    return _encodable(machine, character, "first_char_str_out", 3) + rest


primitive(*_both(3, "between", "unsafe_between"))(between)


@primitive(*_both(3, "between_code_points", "between_codepoints"))
def between_code_points(text: str, start: int, end: int) -> str:
    return text[start if start > 0 else 0 : end if end > 0 else 0]


@primitive(*_both(2, "left"))
def left(text: str, count: int) -> str:
    return between(text, 0, count)


@primitive(*_both(2, "right"))
def right(text: str, count: int) -> str:
    return between(text, length(text) - count, length(text))


@primitive("pred string.split/4")
def split(text: str, offset: int) -> tuple[str, str]:
    return between(text, 0, offset), between(text, offset, length(text))


@primitive(*_both(2, "left_by_code_point", "left_by_codepoint"))
def left_by_code_point(text: str, count: int) -> str:
    return text[: max(count, 0)]


@primitive(*_both(2, "right_by_code_point", "right_by_codepoint"))
def right_by_code_point(text: str, count: int) -> str:
    return text[-count:] if count > 0 else ""


@primitive("pred string.split_by_code_point/4", "pred string.split_by_codepoint/4")
def split_by_code_point(text: str, count: int) -> tuple[str, str]:
    return text[: max(count, 0)], text[max(count, 0) :]


@primitive("func string.words/1")
def words(text: str) -> Value:
    return make_list(_WORD.findall(text))


@primitive("func string.split_at_char/2", "func string.split_at_string/2")
def split_at(separator: str, text: str) -> Value:
    return make_list(text.split(separator) if separator else list(text))


@primitive("func string.split_into_lines/1")
def split_into_lines(text: str) -> Value:
    return make_list(utf8.lines(text))
