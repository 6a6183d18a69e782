"""`string.format`: C's conversions, applied to a list of `poly_type`."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from mdd.base.records import immutable
from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items, make_list
from mdd.mercury.engine.values.spelling import spell_float
from mdd.mercury.semantics.typecheck.formats import SPECIFIER


class _Argument(NamedTuple):
    """One constructor of `poly_type`. `kind` is its `string.parse_util.poly_kind`."""

    kind: int
    letters: str
    bits: int = 0


_SIZES = (64, 8, 16, 32, 64)
_ARGUMENTS = (
    _Argument(12, "feEgGF"),
    *(_Argument(kind, "dioxXup", bits) for kind, bits in enumerate(_SIZES, 2)),
    *(_Argument(kind, "oxXup", bits) for kind, bits in enumerate(_SIZES, 7)),
    _Argument(1, "s"),
    _Argument(0, "c"),
)
_INT = _ARGUMENTS[1]
_LETTERS = frozenset(letter for argument in _ARGUMENTS for letter in argument.letters)
_FLOAT_TAG, _NOT_FINITE = 0, -1
_PYTHON_TAGS = {
    letter: next(tag for tag, argument in enumerate(_ARGUMENTS) if letter in argument.letters)
    for letter in "feEgGFdisc"
}
_RADIX_CODES = {"o": "o", "x": "x", "X": "X", "p": "x"}


class _Fault(IntEnum):
    """The constructors of `string.parse_util.string_format_error`, which words the messages."""

    NO_SPECIFIER = 0
    UNKNOWN_SPECIFIER = 1
    WRONG_TYPE = 2
    NO_VALUE = 3
    WIDTH_OF_WRONG_TYPE = 4
    NO_WIDTH = 5
    PRECISION_OF_WRONG_TYPE = 6
    NO_PRECISION = 7
    EXTRA_VALUES = 8


class _FormatError(Exception):
    """The arguments do not fit the template. `args` is the `string_format_error`."""


@immutable
class _Conversion:
    """A width or a precision is `*` until it has been taken from the arguments."""

    number: int
    flags: str
    width: str
    precision: str | None
    letter: str

    def fault(self, fault: _Fault, *details: Value) -> _FormatError:
        return _FormatError(fault, self.number, *details)


@immutable
class _Template:
    pieces: list[str | _Conversion]
    count: int
    """Of the conversions."""
    python_format: str
    python_tags: list[int | None]
    """The constructors of the arguments for which `python_format` gives the same text."""


def format_values(machine: Machine, text: str, cells: Value) -> str:
    template = _parse(text)
    tags, values, rest = [], [], cells
    while rest:
        (tag, value), rest = rest
        tags.append(tag if tag != _FLOAT_TAG or math.isfinite(value) else _NOT_FINITE)
        values.append(value)
    if tags == template.python_tags:
        return utf8.mend(template.python_format % tuple(values))
    return _convert_each(machine, template, list_items(cells))


def _convert_each(machine: Machine, template: _Template, arguments: Iterator[Value]) -> str:
    pieces, count = template.pieces, template.count
    try:
        texts = [
            piece if isinstance(piece, str) else _convert(piece, arguments) for piece in pieces
        ]
        if extra := sum(1 for _ in arguments):
            raise _FormatError(_Fault.EXTRA_VALUES, count + 1, extra)
    except _FormatError as error:
        wording = machine.library_routine("func string.parse_util.string_format_error_to_msg/1")
        raise machine.error(f"string.format: {wording.plain(error.args)}") from None
    return utf8.join(texts)


@lru_cache(maxsize=1024)
def _parse(text: str) -> _Template:
    pieces: list[str | _Conversion] = []
    python_tags: list[int | None] = []
    python_format = ""
    position = 0
    for match in SPECIFIER.finditer(text):
        flags, width, precision, letter = match.groups()
        pieces.append(literal := text[position : match.start()])
        python_format += literal + ("%%" if letter == "%" else match[0])
        position = match.end()
        if letter == "%":
            pieces.append("%")
        else:
            conversion = _Conversion(len(python_tags) + 1, flags, width, precision, letter)
            pieces.append(conversion)
            python_tags.append(_python_tag(conversion))
    pieces.append(text[position:])
    return _Template(pieces, len(python_tags), python_format + text[position:], python_tags)


def _python_tag(conversion: _Conversion) -> int | None:
    """The kind of argument, if any, that Python's `%` converts just as `_convert` does."""
    if "*" in (conversion.width, conversion.precision):
        return None
    if conversion.precision is not None and conversion.letter in ("d", "i", "c"):
        return None
    return _PYTHON_TAGS.get(conversion.letter)


def _convert(conversion: _Conversion, arguments: Iterator[Value]) -> str:
    letter = conversion.letter
    if "*" in (conversion.width, conversion.precision):
        conversion = _fill_stars(conversion, arguments)
    if not letter:
        raise conversion.fault(_Fault.NO_SPECIFIER, sum(1 for _ in arguments))
    if letter not in _LETTERS:
        raise conversion.fault(_Fault.UNKNOWN_SPECIFIER, letter)
    given = next(arguments, None)
    if given is None:
        raise conversion.fault(_Fault.NO_VALUE, letter)
    tag, value = given
    argument = _ARGUMENTS[tag]
    if letter not in argument.letters:
        raise conversion.fault(_Fault.WRONG_TYPE, letter, argument.kind)
    if argument.bits:
        return _integer(conversion, value if letter in "di" else value % (1 << argument.bits))
    if letter in "sc":
        is_cut = letter == "s" and conversion.precision is not None
        return _pad(conversion, value[: int(conversion.precision or 0)] if is_cut else value)
    return _float(conversion, value)


def _fill_stars(conversion: _Conversion, arguments: Iterator[Value]) -> _Conversion:
    def take(if_missing: _Fault, if_wrong: _Fault) -> int:
        given = next(arguments, None)
        if given is None:
            raise conversion.fault(if_missing)
        if _ARGUMENTS[given[0]] is not _INT:
            raise conversion.fault(if_wrong, _ARGUMENTS[given[0]].kind)
        return int(given[1])

    if conversion.width == "*":
        width = take(_Fault.NO_WIDTH, _Fault.WIDTH_OF_WRONG_TYPE)
        flags = conversion.flags + ("-" if width < 0 else "")
        conversion = replace(conversion, flags=flags, width=str(abs(width)))
    if conversion.precision == "*":
        precision = take(_Fault.NO_PRECISION, _Fault.PRECISION_OF_WRONG_TYPE)
        conversion = replace(conversion, precision=str(precision) if precision >= 0 else None)
    return conversion


def _pad(conversion: _Conversion, text: str) -> str:
    width = int(conversion.width or 0)
    return text.ljust(width) if "-" in conversion.flags else text.rjust(width)


def _integer(conversion: _Conversion, number: int) -> str:
    flags, letter = conversion.flags, conversion.letter
    digits = format(abs(number), _RADIX_CODES.get(letter, "d"))
    if conversion.precision is not None:
        digits = digits.lstrip("0").rjust(int(conversion.precision or 0), "0")
    sign = "-" if number < 0 else "+" if "+" in flags else " " if " " in flags else ""
    prefix = ""
    if letter in "di":
        prefix = sign
    elif letter == "p":
        if not number:
            return _pad(conversion, "(nil)")  # As the GNU C library has it.
        prefix = f"{sign}0x"
    elif letter in "xX" and "#" in flags and number:
        prefix = "0X" if letter == "X" else "0x"
    elif letter == "o" and "#" in flags and not digits.startswith("0"):
        prefix = "0"
    if "0" in flags and "-" not in flags and conversion.precision is None:
        digits = digits.rjust(int(conversion.width or 0) - len(prefix), "0")
    return _pad(conversion, prefix + digits)


def _float(conversion: _Conversion, number: float) -> str:
    if not math.isfinite(number):
        name = spell_float(number)
        return _pad(conversion, name.upper() if conversion.letter.isupper() else name)
    precision = "" if conversion.precision is None else f".{conversion.precision}"
    return f"%{conversion.flags}{conversion.width}{precision}{conversion.letter}" % number


def conversion_at(
    machine: Machine, template: str, values: Value, offset: int
) -> tuple[int, int | None] | None:
    """The index of the value that gave a character of the result, unless the template did; and
    the character's offset in that value, if it is a string that holds it."""
    items, used, position, written = list(list_items(values)), 0, 0, 0
    for conversion in re.finditer(r"(?s)%[-+ #0-9.*]*.?", template):
        written += conversion.start() - position
        count = 0 if conversion[0] == "%%" else 1 + conversion[0].count("*")
        text = format_values(machine, conversion[0], make_list(items[used : used + count]))
        used, position = used + count, conversion.end()
        if count and written <= offset < written + len(text):
            return used - 1, offset_in_string(items[used - 1][1], text, offset - written)
        written += len(text)
    return None


def offset_in_string(value: Value, text: str, offset: int) -> int | None:
    """Of a character of `text`, which may hold the value with padding or a newline."""
    start = text.find(value) if isinstance(value, str) else -1
    return offset - start if 0 <= start <= offset < start + len(value) else None
