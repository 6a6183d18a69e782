"""`String`, but for its regular expressions."""

from __future__ import annotations

import functools
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from mdd.java.numbers import floating_text, wrap_int
from mdd.java.running.natives.characters import code_point_text
from mdd.java.running.natives.numbers import in_radix
from mdd.java.running.natives.table import Host, native
from mdd.java.running.objects import Raised, Unknown
from mdd.java.running.support import out_of_bounds
from mdd.java.types import RANGES, Primitive, unboxed
from mdd.java.utf16 import from_units, to_units

_SPECIFIER = re.compile(r"%(?:(\d+)\$)?([-#+ 0,(]*)(\d*)(?:\.(\d+))?(.?)")

native("String.valueOf(char)")(chr)
native("String.valueOf(long)")(str)
native("String.valueOf(double)")(floating_text)
native("String.valueOf(float)")(lambda value: floating_text(value, is_single=True))
native("String.valueOf(char[])")(lambda units: "".join(map(chr, units)))
native("String.toCharArray")(lambda text: list(map(ord, text)))
native("String.isEmpty")(lambda text: len(text) == 0)
native("String.concat")(lambda text, other: text + other)
native("String.equals")(lambda text, other: isinstance(other, str) and str.__eq__(text, other))
native("String.trim")(lambda text: text.strip("".join(map(chr, range(33)))))
native("String.toLowerCase()")(lambda text: to_units(from_units(text).lower()))
native("String.toUpperCase()")(lambda text: to_units(from_units(text).upper()))
native("String.replace(char,char)")(lambda text, old, new: str.replace(text, chr(old), chr(new)))
native("String.replaceText")(str.replace)
native("String.startsWith(String,int)")(
    lambda text, part, at: at >= 0 and text.startswith(part, at)
)
native("String.indexOf(String,int)")(
    lambda text, part, at: text.find(part, min(max(at, 0), len(text)))
)
native("String.allCodePoints")(lambda text: list(map(ord, from_units(text))))
native("String.intern", takes_host=True)(lambda host, text: host.code.interned(str.__str__(text)))


@native("String.hashCode")
@functools.lru_cache(4096)
def _hash(text: str) -> int:
    return wrap_int(functools.reduce(lambda total, unit: (31 * total + ord(unit)) % 2**32, text, 0))


@native("String.substring")
def _substring(text: str, start: int, end: int | None = None) -> str:
    end = len(text) if end is None else end
    if not 0 <= start <= end <= len(text):
        raise Raised(
            "StringIndexOutOfBoundsException", f"begin {start}, end {end}, length {len(text)}"
        )
    return text if end - start == len(text) else text[start:end]


@native("String.compareTo")
def _compare(text: str, other: str) -> int:
    differences = (ord(a) - ord(b) for a, b in zip(text, other, strict=False) if a != b)
    return next(differences, len(text) - len(other))


@native("String.indexOf(int,int)")
def _index_of(text: str, code: int, start: int) -> int:
    return text.find(code_point_text(code), max(start, 0)) if 0 <= code <= 0x10FFFF else -1


@native("String.lastIndexOf(String,int)")
def _last_index_of(text: str, part: str, start: int) -> int:
    return text.rfind(part, 0, start + len(part)) if start >= 0 else -1


@native("String.codePointAt")
def _code_point_at(text: str, index: int) -> int:
    if not 0 <= index < len(text):
        out_of_bounds(text, index)
    return ord(from_units(text[index : index + 2])[0])


@native("String.getBytes")
def _bytes(text: str) -> list[int]:
    return [each - 256 * (each > 127) for each in from_units(text).encode(errors="replace")]


@native("String.repeat", takes_host=True)
def _repeat(host: Host, text: str, count: int) -> str:
    if count < 0:
        raise Raised("IllegalArgumentException", f"count is negative: {count}")
    host.charge(len(text) * count)
    return text * count


@native("String.format(String,Object[])", takes_host=True)
def _format(host: Host, template: str, values: Any) -> str:
    positions = iter(range(len(template)))

    def filled(specifier: re.Match[str]) -> str:
        index, flags, width, precision, kind = specifier.groups()
        if kind in ("%", "n"):
            return "%" if kind == "%" else "\n"
        position = int(index) - 1 if index else next(positions)
        if not 0 <= position < len(values):
            raise Raised("IllegalFormatException", f"Format specifier '{specifier[0]}'")
        text = _converted(host, values[position], kind.lower(), flags, precision)
        text = text.upper() if kind.isupper() else text
        pad = text.zfill if "0" in flags else text.ljust if "-" in flags else text.rjust
        return pad(int(width or 0))

    return _SPECIFIER.sub(filled, template)


def _converted(host: Host, value: Any, kind: str, flags: str, precision: str | None) -> str:
    type = Primitive.NULL if value is None else unboxed(value.java_type)
    if kind == "b":
        return "true" if (value if type is Primitive.BOOLEAN else value is not None) else "false"
    if kind == "s" or value is None:
        text = "null" if value is None else str.__str__(host.invoke("Object", "toString", value))
        return text[: int(precision)] if precision else text
    if kind not in "cdxoef" or set(flags) & set("#("):
        raise Unknown(f"the format `%{flags}{kind}`")
    if str(type) == "BigInteger":
        value, type = int(host.invoke("Object", "toString", value)), Primitive.BIGINT
    style = "".join(each for each in "+ ," if each in flags)
    if str(type) == "BigDecimal" and kind in "ef":
        exact = Decimal(str.__str__(host.invoke("Object", "toString", value)))
        return _rounded(exact, style, int(precision or 6), kind)
    is_whole = isinstance(value, int) and type is not Primitive.BOOLEAN
    if not (isinstance(value, float) if kind in "ef" else is_whole) or (
        type is Primitive.CHAR and kind != "c"
    ):
        raise Raised("IllegalFormatException", f"{kind} != {value.java_type}")
    if kind == "c":
        return code_point_text(value)
    if kind in "xo":
        bits = 0 if type is Primitive.BIGINT else (RANGES[type][-1] * 2).bit_length()
        return in_radix(value % 2**bits if bits else value, 16 if kind == "x" else 8)
    if kind == "d":
        return format(+value, style)
    if not math.isfinite(value):
        return floating_text(value)
    return _rounded(Decimal(repr(+value)), style, int(precision or 6), kind)


def _rounded(exact: Decimal, style: str, places: int, kind: str) -> str:
    """Java rounds a double's shortest decimal form, and rounds a half up."""
    if kind == "f":
        unit = Decimal(1).scaleb(-places)
        return format(exact.quantize(unit, ROUND_HALF_UP, Context(prec=400 + places)), style + "f")
    return format(float(Context(places + 1, ROUND_HALF_UP).plus(exact)), f"{style}.{places}e")
