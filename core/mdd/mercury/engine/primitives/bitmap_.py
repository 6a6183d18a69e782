"""The primitives of `bitmap`. Their callers in `bitmap.m` check indices and sizes."""

from __future__ import annotations

import re
import zlib
from copy import copy

from mdd.mercury.engine.primitives.errors import bitmap_error
from mdd.mercury.engine.primitives.integers import Operation
from mdd.mercury.engine.primitives.registry import inline, primitive
from mdd.mercury.engine.runtime.bitmaps import Bitmap, make_bitmap
from mdd.mercury.engine.runtime.machine import Machine

inline("func bitmap.num_bits/1", "{0}.size")
inline("func bitmap.read/3", "{0}.read({1}, {2})", wraps=True)
inline("func bitmap.written/4", "{0}.written({1}, {2}, {3})")
inline("func bitmap.copied/5", "{2}.written({3}, {4}, {0}.read({1}, {4}))")
inline("func bitmap.to_string/1", "str({0})")
primitive("func bitmap.copy/1")(copy)


@primitive("func bitmap.filled/2", machine=True)
def filled(machine: Machine, size: int, bit: int) -> Bitmap:
    return make_bitmap(machine, size, -bit)


@primitive("func bitmap.complement/1", machine=True)
def complement(machine: Machine, bitmap: Bitmap) -> Bitmap:
    return make_bitmap(machine, bitmap.size, ~int(bitmap))


def _register_combination(name: str, operation: Operation) -> None:
    @primitive(f"func bitmap.{name}/2", machine=True)
    def combine(machine: Machine, left: Bitmap, right: Bitmap) -> Bitmap:
        if left.size != right.size:
            raise bitmap_error(machine, f"bitmap.{name}: bitmaps not the same size")
        return make_bitmap(machine, left.size, operation(int(left), int(right)))


_register_combination("union", int.__or__)
_register_combination("intersect", int.__and__)
_register_combination("xor", int.__xor__)
_register_combination("difference", lambda left, right: left & ~right)


@primitive("func bitmap.hash/1")
def hash_bitmap(bitmap: Bitmap) -> int:
    return zlib.crc32(bytes(bitmap.bytes[:])) ^ bitmap.size


@primitive("pred bitmap.from_string/2", machine=True)
def from_string(machine: Machine, text: str) -> Bitmap | None:
    match = re.fullmatch(r"<([0-9]{1,18}):([0-9A-Fa-f]*)>", text)
    if match is None:
        return None
    size, digits = int(match[1]), match[2]
    if len(digits) != (size + 7) // 8 * 2:
        return None
    return make_bitmap(machine, size, int(digits or "0", 16) >> -size % 8)


@primitive("func bitmap.to_byte_string/1")
def to_byte_string(bitmap: Bitmap) -> str:
    bits = "".join(f"{byte:08b}" for byte in bitmap.bytes)[: bitmap.size]
    return ".".join(bits[start : start + 8] for start in range(0, len(bits), 8))
