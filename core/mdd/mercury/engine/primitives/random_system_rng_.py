"""The primitives of `random.system_rng`."""

import os

from mdd.mercury.engine.primitives.registry import primitive


@primitive("pred random.system_rng.random_bits/4")
def random_bits(count: int) -> int:
    return int.from_bytes(os.urandom(count // 8))
