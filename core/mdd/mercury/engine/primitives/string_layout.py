"""The primitives of `string` that change case, pad, strip, replace, wrap and tabulate."""

from __future__ import annotations

from functools import partial

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.naming import function_and_predicate
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.primitives.string_characters import duplicate_char
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items

_both = partial(function_and_predicate, "string")

inline("func string.chomp/1", r"{0}.removesuffix('\n')")
for _name in ("strip", "lstrip", "rstrip"):
    inline(f"func string.{_name}/1", f"{{0}}.{_name}({utf8.WHITESPACE!r})")


@primitive(*_both(1, "to_upper"), mode=0)
def to_upper(text: str) -> str:
    return text.upper() if text.isascii() else utf8.decode(utf8.encode(text).upper())


@primitive(*_both(1, "to_lower"), mode=0)
def to_lower(text: str) -> str:
    return text.lower() if text.isascii() else utf8.decode(utf8.encode(text).lower())


@primitive("pred string.to_upper/2", mode=1)
def has_upper(text: str, upper: str) -> bool:
    return to_upper(text) == upper


@primitive("pred string.to_lower/2", mode=1)
def has_lower(text: str, lower: str) -> bool:
    return to_lower(text) == lower


@primitive(*_both(1, "capitalize_first"))
def capitalize_first(text: str) -> str:
    return to_upper(text[:1]) + text[1:]


@primitive(*_both(1, "uncapitalize_first"))
def uncapitalize_first(text: str) -> str:
    return to_lower(text[:1]) + text[1:]


@primitive(*_both(3, "pad_left"), machine=True)
def pad_left(machine: Machine, text: str, padding: str, width: int) -> str:
    return duplicate_char(machine, padding, width - len(text)) + text


@primitive(*_both(3, "pad_right"), machine=True)
def pad_right(machine: Machine, text: str, padding: str, width: int) -> str:
    return text + duplicate_char(machine, padding, width - len(text))


@primitive("pred string.replace/4")
def replace_first(text: str, old: str, new: str) -> str | None:
    return utf8.mend(text.replace(old, new, 1)) if old in text else None


@primitive(*_both(3, "replace_all"))
def replace_all(text: str, old: str, new: str) -> str:
    return utf8.mend(text.replace(old, new))


@primitive("func string.word_wrap_separator/3")
def word_wrap(text: str, width: int, separator: str) -> str:
    width = max(width, 1)
    if len(separator) >= width:
        separator = ""
    lines: list[str] = []
    for word in map(utf8.decode, utf8.encode(text).split()):
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += f" {word}"
            continue
        while len(word) > width:
            cut = width - len(separator)
            lines.append(word[:cut] + separator)
            word = word[cut:]
        lines.append(word)
    return "\n".join(lines)


@primitive("func string.format_table_max/2", machine=True)
def format_table(machine: Machine, columns: Value, separator: str) -> str:
    padded = []
    for (keeps_right, cell_list), limit in list_items(columns):
        cells = list(list_items(cell_list))
        width = min((max(map(len, cells), default=0), *limit))
        padded.append([cell.rjust(width) if keeps_right else cell.ljust(width) for cell in cells])
    if len({len(column) for column in padded}) != 1:
        fault = "different columns have different lengths" if padded else "no columns"
        raise machine.error(f"function `string.format_table'/2: Unexpected: {fault}")
    return "\n".join(separator.join(row) for row in zip(*padded, strict=True))
