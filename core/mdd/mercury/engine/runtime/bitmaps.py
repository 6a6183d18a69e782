"""How a bitmap is held: an array of bytes, the first bit the most significant of the first byte."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.mercury.engine.runtime.arrays import Array, make_array, updated, updated_from

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine


class Bitmap:
    """The bits that fill out the last byte are zero."""

    __slots__ = ("bytes", "size")

    def __init__(self, size: int, bytes_: Array) -> None:
        self.size = size
        self.bytes = bytes_

    def read(self, start: int, count: int) -> int:
        """Some bits, as a number whose least significant bit is the last of them."""
        if count == 1:
            return int(self.bytes[start // 8]) >> 7 - start % 8 & 1
        end = start + count
        covering = int.from_bytes(self.bytes[start // 8 : (end + 7) // 8])
        return covering >> -end % 8 & (1 << count) - 1

    def written(self, start: int, count: int, bits: int) -> Bitmap:
        """The bitmap with the low `count` of `bits` put at `start`. It may use this one up."""
        if count == 1:
            index, mask = start // 8, 0x80 >> start % 8
            byte = self.bytes[index] | mask if bits & 1 else self.bytes[index] & ~mask
            return Bitmap(self.size, updated(self.bytes, index, byte))
        end = start + count
        first, last = start // 8, (end + 7) // 8
        mask = (1 << count) - 1 << -end % 8
        covering = int.from_bytes(self.bytes[first:last]) & ~mask | bits << -end % 8 & mask
        replaced = updated_from(self.bytes, first, list(covering.to_bytes(last - first)))
        return Bitmap(self.size, replaced)

    def __int__(self) -> int:
        return self.read(0, self.size)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bitmap) and self._key() == other._key()

    def __lt__(self, other: Bitmap) -> bool:
        return self._key() < other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[int, int]:
        return self.size, int(self)

    def __copy__(self) -> Bitmap:
        return Bitmap(self.size, self.bytes[:] if isinstance(self.bytes, list) else self.bytes)

    def __str__(self) -> str:
        return f"<{self.size}:{bytes(self.bytes[:]).hex().upper()}>"


def make_bitmap(machine: Machine, size: int, bits: int) -> Bitmap:
    """A bitmap of the low `size` of `bits`."""
    padded = (bits & (1 << size) - 1) << -size % 8
    return Bitmap(size, make_array(machine, list(padded.to_bytes((size + 7) // 8))))
