"""The primitives of `string` that convert to and from characters and code units."""

from __future__ import annotations

import struct
from functools import partial

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.errors import unexpected
from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, make_list, whole_lists

_both = partial(function_and_predicate, "string")
_UNENCODABLE = "null character or surrogate code point in list"


def check_encodable(machine: Machine, character: str, predicate: str, arity: int) -> str:
    if character == "\0":
        raise unexpected(machine, f"string.{predicate}", arity, "null character")
    if utf8.is_surrogate(character):
        raise unexpected(machine, f"string.{predicate}", arity, "surrogate code point")
    return character


@primitive(*_both(1, "to_char_list"))
@primitive("pred string.from_char_list/2", mode=1)
def to_char_list(text: str) -> Value:
    return make_list(utf8.characters(text))


@primitive(*_both(1, "to_rev_char_list"))
def to_rev_char_list(text: str) -> Value:
    return make_list(utf8.characters(text)[::-1])


@primitive("pred string.semidet_from_char_list/2")
def semidet_from_char_list(characters: Value) -> str | None:
    text = "".join(whole_lists.items(characters))
    return text if "\0" not in text and utf8.is_well_formed(text) else None


@primitive("pred string.semidet_from_rev_char_list/2")
def semidet_from_rev_char_list(characters: Value) -> str | None:
    text = semidet_from_char_list(characters)
    return text and text[::-1]


@primitive(*_both(1, "from_char_list"), machine=True)
@primitive("pred string.to_char_list/2", mode=1, machine=True)
def from_char_list(machine: Machine, characters: Value) -> str:
    if (text := semidet_from_char_list(characters)) is None:
        raise unexpected(machine, "string.from_char_list", 2, _UNENCODABLE)
    return text


@primitive(*_both(1, "from_rev_char_list"), machine=True)
@primitive("pred string.to_rev_char_list/2", mode=1, machine=True)
def from_rev_char_list(machine: Machine, characters: Value) -> str:
    if (text := semidet_from_char_list(characters)) is None:
        raise unexpected(machine, "string.from_rev_char_list", 2, _UNENCODABLE)
    return text[::-1]


@primitive("pred string.char_to_string/2", mode=0, machine=True)
@primitive("func string.char_to_string/1", "func string.from_char/1", machine=True)
def from_char(machine: Machine, character: str) -> str:
    if character == "\0" or "\ud800" <= character <= "\udfff":
        raise unexpected(machine, "string.from_char_list", 2, _UNENCODABLE)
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
        raise unexpected(
            machine, "string.to_utf16_code_unit_list", 2, "ill-formed code unit sequence"
        )
    return make_list([unit for (unit,) in struct.iter_unpack("<H", text.encode("utf-16-le"))])


@primitive("pred string.from_code_unit_list_allow_ill_formed/2")
def from_any_code_units(cells: Value) -> str | None:
    units = whole_lists.items(cells)
    return utf8.decode(bytes(units)) if all(0 < unit <= 0xFF for unit in units) else None


@primitive("pred string.from_code_unit_list/2", "pred string.from_utf8_code_unit_list/2")
def from_code_units(cells: Value) -> str | None:
    text = from_any_code_units(cells)
    return text if text is not None and utf8.is_well_formed(text) else None


@primitive("pred string.from_utf16_code_unit_list/2")
def from_utf16_code_units(cells: Value) -> str | None:
    units = whole_lists.items(cells)
    try:
        return None if 0 in units else struct.pack(f"<{len(units)}H", *units).decode("utf-16-le")
    except (struct.error, UnicodeDecodeError):
        return None
