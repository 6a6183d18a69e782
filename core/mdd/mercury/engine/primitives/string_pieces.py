"""The primitives of `string` that join and cut."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.errors import unexpected
from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.primitives.string_characters import check_encodable
from mdd.mercury.engine.primitives.string_matching import has_prefix, has_suffix
from mdd.mercury.engine.primitives.utf8 import WHITESPACE, between, length
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items, make_list, whole_lists

_both = partial(function_and_predicate, "string")
_WORD = re.compile(f"[^{WHITESPACE}]+")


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
    return utf8.join(whole_lists.items(strings))


@primitive("func string.join_list/2")
def join_list(separator: str, strings: Value) -> str:
    return utf8.join(whole_lists.items(strings), separator)


@primitive("pred string.append_string_pieces/2", machine=True)
@primitive("pred string.unsafe_append_string_pieces/2", machine=True)
def append_pieces(machine: Machine, pieces: Value) -> str:
    texts = []
    for _, text, *bounds in list_items(pieces):
        start, end = bounds or (0, length(text))
        if not 0 <= start <= end <= length(text):
            raise unexpected(
                machine, "string.append_string_pieces", 2, "substring index out of range"
            )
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
    return check_encodable(machine, character, "first_char_str_out", 3) + rest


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
