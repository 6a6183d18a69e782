"""The primitives of `hash_table`."""

import zlib

from mdd.mercury.engine.primitives.integers import mix_bits
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.arrays import PersistentArray
from mdd.mercury.engine.runtime.bitmaps import Bitmap
from mdd.mercury.engine.values.layout import Value

_MULTIPLIER = 1_000_003
_MASK = (1 << 61) - 1


@primitive("pred hash_table.generic_hash/2")
def generic_hash(value: Value) -> int:
    """The same in every run, which Python's own hash of a string is not."""
    code = 0
    parts = [value]
    for part in parts:
        if isinstance(part, int | float):
            code = code * _MULTIPLIER + (hash(part) if part == part else 0) & _MASK
        elif isinstance(part, tuple | list | PersistentArray):
            parts += part
            code += len(part)
        elif isinstance(part, str | Bitmap):
            code = code * _MULTIPLIER + zlib.crc32(str(part).encode(errors="surrogatepass")) & _MASK
    return mix_bits(code) & _MASK
