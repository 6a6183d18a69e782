"""Long rows of like children, and the runs that a search cuts them into.

A fold over 2,000 items gives its caller 2,000 children. They form a *row*, and each is a *step* of
it. A *run* is some consecutive steps, asked about as one: "from 0, do steps 1 to 1,000 rightly give
500500?" A run is a node whose children are its halves, so a row becomes a balanced tree.

A run has no code of its own. It is right if its steps are, and so is never the bug.
"""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Generic, TypeVar

from mdd.base.records import immutable
from mdd.base.sequences import OnDemand

Step = TypeVar("Step")

LONGEST_PLAIN_ROW = 20
"""So many like children are still asked about one by one."""


@immutable
class Accumulator:
    """Two arguments, from 0: each step is given as `before` what the last one left as `after`."""

    before: int
    after: int


class Row(OnDemand[Step]):
    """Results of one procedure, in the order they were computed. They need not all be in memory,
    so to read one may run the program again.

    `constants` are the arguments, from 0, that every step is given alike.
    """

    def __init__(
        self, constants: Sequence[int] = (), accumulators: Sequence[Accumulator] = ()
    ) -> None:
        self.constants = constants
        self.accumulators = accumulators

    @abstractmethod
    def index_of(self, node: Step) -> int | None:
        """Of the step that is the node or encloses it."""


class Run(Generic[Step]):
    """The steps of a row from `start` up to but not including `stop`: at least two."""

    def __init__(self, row: Row[Step], start: int = 0, stop: int | None = None) -> None:
        self.row = row
        self.start = start
        self.stop = len(row) if stop is None else stop

    def __len__(self) -> int:
        return self.stop - self.start

    def __eq__(self, other: object) -> bool:
        is_alike = isinstance(other, Run) and self.indices == other.indices
        return is_alike and isinstance(other, Run) and self.row == other.row

    def __hash__(self) -> int:
        return hash((self.row, self.start, self.stop))

    @property
    def indices(self) -> range:
        return range(self.start, self.stop)

    @property
    def is_whole(self) -> bool:
        return len(self) == len(self.row)

    @cached_property
    def first(self) -> Step:
        return self.row[self.start]

    @cached_property
    def last(self) -> Step:
        return self.row[self.stop - 1]

    def cuts(self, favoured: Sequence[int] = ()) -> list[range]:
        """Its halves or, if it holds some of the `favoured` steps, parts with half of those each.
        A single one becomes a part by itself."""
        held = among(favoured, self.indices)
        if not held:
            inner = [self.start + len(self) // 2]
        elif len(held) == 1:
            inner = [favoured[held.start], favoured[held.start] + 1]
        else:
            inner = [favoured[held[len(held) // 2 - 1]] + 1]
        return [range(a, b) for a, b in pairwise([self.start, *inner, self.stop]) if a < b]

    def parts(self, favoured: Sequence[int] = ()) -> list[Step | Run[Step]]:
        return [
            Run(self.row, cut.start, cut.stop) if len(cut) > 1 else self.row[cut.start]
            for cut in self.cuts(favoured)
        ]


def among(steps: Sequence[int], cut: range) -> range:
    """The places, in the sorted `steps`, of those that are within the cut."""
    return range(bisect_left(steps, cut.start), bisect_left(steps, cut.stop))
