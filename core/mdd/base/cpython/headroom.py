"""The settings of the interpreter under which the passes run."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_RECURSION_LIMIT = 2_000_000


@contextmanager
def headroom() -> Iterator[None]:
    """The passes recurse as deep as goals and terms nest. They build much and free little, so
    the garbage collector would only slow them down."""
    limit, was_collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if was_collecting:
            gc.enable()
