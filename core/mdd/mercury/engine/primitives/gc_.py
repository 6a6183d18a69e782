"""The primitives of `gc`."""

import gc

from mdd.mercury.engine.primitives.registry import primitive


@primitive("pred gc.garbage_collect/0", "pred gc.garbage_collect/2", tabled=False)
def collect() -> None:
    gc.collect()
