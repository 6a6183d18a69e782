"""When Python looks for cyclic garbage.

Programs make tuples by the million and hardly any cycles, so looking can take a third of their
time. During a long run it is done only when the process has doubled in size.
"""

from __future__ import annotations

import gc

# Young objects are scanned while they are still in the processor's cache, and old ones seldom.
_THRESHOLDS = (10_000, 2, 200)
_FIRST_MEGABYTES = 256


def collect_as_usual() -> None:
    gc.set_threshold(*_THRESHOLDS)


class CollectionOnGrowth:
    """The program's own thread still does the collecting, since only it has the stack for that."""

    def __init__(self) -> None:
        self._due = _FIRST_MEGABYTES
        self._has_begun = False

    def note_size(self, megabytes: int, limit: int) -> None:
        self._has_begun = True
        if megabytes >= min(self._due, limit // 4):
            self._due = 2 * megabytes
            collect_as_usual()
        else:
            gc.set_threshold(0)

    def close(self) -> None:
        if self._has_begun:
            collect_as_usual()
