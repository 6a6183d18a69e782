"""Looking for text within a value of any size or depth."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from mdd_adapter.views.paths import Path, joined
from mdd_adapter.views.shapes import Term
from mdd_adapter.views.view import Part, View

_PARTS_PER_TICK = 5000


@dataclass(frozen=True, slots=True)
class Match:
    """`trail` is the index of each part on the way down."""

    trail: list[int]
    path: Path
    label: str
    view: View


def find(whole: View, text: str, tick: Callable[[], None]) -> Iterator[Match]:
    """The matches in the order they are shown. `tick` is called now and then, and may raise."""
    wanted = text.casefold()
    way: list[tuple[int, Part]] = []
    levels = [enumerate([Part("", whole, ())])]
    visited = 0
    while levels:
        del way[len(levels) - 1 :]
        step = next(levels[-1], None)
        if step is None:
            levels.pop()
            continue
        way.append(step)
        label, view, _ = step[1]
        characters = view.characters(sys.maxsize)
        words = [characters or "", label if label[:1].isalpha() and _is_field(way) else ""]
        words += [view.top.functor] if isinstance(view, Term) else []
        if any(wanted in word.casefold() for word in words):
            path = joined(*(part.path for _, part in way))
            yield Match([index for index, _ in way[1:]], path, label, view)
        if characters is None:
            levels.append(enumerate(view.parts()))
        visited += 1
        if visited % _PARTS_PER_TICK == 0:
            tick()


def _is_field(way: list[tuple[int, Part]]) -> bool:
    return len(way) > 1 and isinstance(way[-2][1].view, Term)
