"""The primitives of `hash_table`."""

import zlib

from mdd.engine.hashing import key_of
from mdd.engine.primitives.registry import primitive
from mdd.engine.runtime_types import RuntimeType
from mdd.engine.values import Value


@primitive("pred hash_table.generic_hash/2", types=True)
def generic_hash(type_: RuntimeType, value: Value) -> int:
    """The same in every run, which Python's own hash of a string is not."""
    key = key_of(value, type_)
    code = 0
    for token in key if isinstance(key, tuple) else (key,):
        if isinstance(token, int | float):
            code = zlib.crc32(hash(token).to_bytes(8, signed=True), code)
        elif isinstance(token, str):
            code = zlib.crc32(token.encode(errors="surrogatepass"), code)
    return code
