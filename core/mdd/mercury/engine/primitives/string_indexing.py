"""The primitives of `string` that measure it, and read or change the character at an offset."""

from __future__ import annotations

from functools import partial

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.errors import unexpected
from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.primitives.string_characters import check_encodable
from mdd.mercury.engine.primitives.utf8 import REPLACEMENT, between, length, units_of
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import NIL, Value

_both = partial(function_and_predicate, "string")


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
        raise unexpected(machine, "string.det_index", 3, "index out of range")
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
        raise unexpected(machine, "string.unsafe_index_code_unit", 3, "index out of range")
    return units[offset] if offset < len(units) else 0


@primitive("pred string.set_char/4", machine=True)
def set_char(machine: Machine, character: str, offset: int, text: str) -> str | None:
    check_encodable(machine, character, "set_char", 4)
    step = index_next(text, offset)
    if step is None:
        return None
    return between(text, 0, offset) + character + between(text, step[0], length(text))


@primitive(*_both(3, "unsafe_set_char"), machine=True)
def unsafe_set_char(machine: Machine, character: str, offset: int, text: str) -> str:
    check_encodable(machine, character, "unsafe_set_char", 4)
    if (changed := set_char(machine, character, offset, text)) is None:
        raise unexpected(machine, "string.unsafe_set_char", 4, "index out of range")
    return changed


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
