"""`string.format`: C's conversions, applied to a list of `poly_type`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mdd.base.records import immutable
from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items
from mdd.mercury.engine.values.spelling import spell_float
from mdd.mercury.semantics.typecheck.formats import SPECIFIER

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class _Argument(NamedTuple):
    """One constructor of `poly_type`."""

    description: str
    letters: str
    bits: int = 0


_INT = _Argument("an integer", "dioxXup", 64)
_ARGUMENTS = (
    _Argument("a float", "feEgGF"),
    _INT,
    *(_Argument(f"a signed {bits}-bit integer", "dioxXup", bits) for bits in (8, 16, 32, 64)),
    _Argument("an unsigned integer", "oxXup", 64),
    *(_Argument(f"an unsigned {bits}-bit integer", "oxXup", bits) for bits in (8, 16, 32, 64)),
    _Argument("a string", "s"),
    _Argument("a character", "c"),
)
_LETTERS = frozenset(letter for argument in _ARGUMENTS for letter in argument.letters)
_FLOAT_TAG, _NOT_FINITE = 0, -1
_PYTHON_TAGS = {
    letter: next(tag for tag, argument in enumerate(_ARGUMENTS) if letter in argument.letters)
    for letter in "feEgGFdisc"
}
_RADIX_CODES = {"o": "o", "x": "x", "X": "X", "p": "x"}


class _FormatError(Exception):
    """The arguments do not fit the template."""


@immutable
class _Conversion:
    """A width or a precision is `*` until it has been taken from the arguments."""

    number: int
    flags: str
    width: str
    precision: str | None
    letter: str

    def fault(self, rest: str) -> _FormatError:
        return _FormatError(f"The {_specifier(self.number)}{rest}")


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
            inputs = "is an input" if extra == 1 else f"are {extra} inputs"
            raise _FormatError(f"There is no {_specifier(count + 1)}, but there {inputs}.")
    except _FormatError as error:
        raise machine.error(f"string.format: {error}") from None
    return utf8.join(texts)


def _specifier(number: int) -> str:
    if number <= len(_ORDINALS):
        return f"{_ORDINALS[number - 1]} conversion specifier"
    return f"conversion specifier #{number}"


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
    if letter not in _LETTERS:
        unknown = f" uses the unknown specifier character `{letter}'."
        raise conversion.fault(unknown if letter else " is missing its specifier character.")
    if "*" in (conversion.width, conversion.precision):
        conversion = _fill_stars(conversion, arguments)
    given = next(arguments, None)
    if given is None:
        raise conversion.fault(
            f", which uses specifier character `{letter}', is missing its input."
        )
    tag, value = given
    argument = _ARGUMENTS[tag]
    if letter not in argument.letters:
        raise conversion.fault(
            f" uses the specifier character `{letter}',"
            f" but the corresponding input is {argument.description}."
        )
    if argument.bits:
        return _integer(conversion, value if letter in "di" else value % (1 << argument.bits))
    if letter in "sc":
        is_cut = letter == "s" and conversion.precision is not None
        return _pad(conversion, value[: int(conversion.precision or 0)] if is_cut else value)
    return _float(conversion, value)


def _fill_stars(conversion: _Conversion, arguments: Iterator[Value]) -> _Conversion:
    def take(what: str) -> int:
        given = next(arguments, None)
        if given is not None and _ARGUMENTS[given[0]] is _INT:
            return int(given[1])
        found = (
            "missing" if given is None else f"{_ARGUMENTS[given[0]].description}, not an integer"
        )
        raise conversion.fault(
            f" says the {what} is a runtime input, but the next input is {found}."
        )

    if conversion.width == "*":
        width = take("width")
        flags = conversion.flags + ("-" if width < 0 else "")
        conversion = replace(conversion, flags=flags, width=str(abs(width)))
    if conversion.precision == "*":
        precision = take("precision")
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
    prefix = ""
    if letter in "di":
        prefix = "-" if number < 0 else "+" if "+" in flags else " " if " " in flags else ""
    elif letter == "p" or (letter in "xX" and "#" in flags and number):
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
