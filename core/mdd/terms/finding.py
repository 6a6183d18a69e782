"""Looking for text within a value of any size or depth."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

from mdd.base.records import immutable
from mdd.terms.paths import Path, joined
from mdd.terms.term import Kind, Part, Term, Tick

_PARTS_PER_TICK = 5000


@immutable
class Match:
    """`trail` is the parts on the way down, from the whole."""

    trail: Sequence[Part]

    @property
    def path(self) -> Path:
        return joined(*(part.path for part in self.trail), self.trail[-1].term.own_path)


def find(whole: Term, text: str, tick: Tick) -> Iterator[Match]:
    """The matches in the order they are shown."""
    wanted = text.casefold()
    trail: list[Part] = []
    levels = [iter([Part(0, "", whole, ())])]
    visited = 0
    while levels:
        del trail[len(levels) - 1 :]
        part = next(levels[-1], None)
        if part is None:
            levels.pop()
            continue
        characters = part.term.characters(sys.maxsize)
        is_field = trail and trail[-1].term.kind is Kind.TERM and part.label[:1].isalpha()
        words = [characters or "", part.label if is_field else ""]
        words += [part.term.functor] if part.term.kind in (Kind.TERM, Kind.LEAF) else []
        trail.append(part)
        if any(wanted in word.casefold() for word in words):
            yield Match([*trail])
        if characters is None:
            levels.append(part.term.parts())
        visited += 1
        if visited % _PARTS_PER_TICK == 0:
            tick()
