"""The primitives of `uint`."""

from mdd.mercury.engine.primitives.integers import mix_bits, register_integer_type
from mdd.mercury.engine.primitives.registry import inline, primitive

register_integer_type("uint")
inline("func uint.bits_per_uint/0", "64")
inline("func uint.ubits_per_uint/0", "64")
primitive("func uint.hash/1", "pred uint.hash/2")(mix_bits)
