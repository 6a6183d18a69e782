"""The calls that a tracked value has passed: the two ends of their chain, and how many in all."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from mdd.hunt.marks import Passage

ENDS_OF_CHAIN = 50


class Passages:
    def __init__(self) -> None:
        self.count = 0
        self._first: list[Passage] = []
        self._last: deque[Passage] = deque(maxlen=ENDS_OF_CHAIN)

    @property
    def ends(self) -> list[Passage]:
        return [*self._first, *self._last]

    def add(self, passage: Passage) -> None:
        (self._last if len(self._first) == ENDS_OF_CHAIN else self._first).append(passage)
        self.count += 1

    def add_stretch(self, passages: Sequence[Passage], *, may_be_last: bool) -> None:
        """It looks only at those that may be in the ends."""
        room = ENDS_OF_CHAIN - len(self._first)
        self._first += passages[:room]
        if may_be_last:
            self._last += passages[max(room, len(passages) - ENDS_OF_CHAIN) :]
        self.count += len(passages)
