"""Comparing the I/O of two calls. Text is compared as text, however it was cut into writes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.records import immutable
from mdd.hunt.symptoms import first_wrong_character
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.oracles.experiments import is_passive
from mdd.mercury.oracles.written_text import Writing, writes_text, writing_of

_EFFECT = Writing(None, "\0")
"""Stands for any other action. A rehearsal has checked that those agree, as far as it went."""


@immutable
class Position:
    """A character of the text of the action at `index`."""

    index: int
    offset: int


@immutable
class Parting:
    """Where two calls first do different things. One that has finished has no position."""

    ours: Position | None
    theirs: Position | None


class _Reader:
    def __init__(self, machine: Machine, actions: Sequence[Atom]) -> None:
        self._writings = _writings(machine, actions)
        self._index, self.writing = next(self._writings, (0, None))
        self._offset = 0

    @property
    def rest(self) -> str:
        return self.writing.text[self._offset :] if self.writing else ""

    def position(self, ahead: int = 0) -> Position | None:
        return Position(self._index, self._offset + ahead) if self.writing else None

    def advance(self, count: int) -> None:
        self._offset += count
        if self.writing and self._offset == len(self.writing.text):
            (self._index, self.writing), self._offset = next(self._writings, (0, None)), 0


def _writings(machine: Machine, actions: Sequence[Atom]) -> Iterator[tuple[int, Writing | None]]:
    for index, action in enumerate(actions):
        writing = writing_of(machine, action) if writes_text(action) else _EFFECT
        if writing.text and not is_passive(action):
            yield index, writing


def parting_of(
    machine: Machine, actions: Sequence[Atom], other: Machine, other_actions: Sequence[Atom]
) -> Parting | None:
    ours, theirs = _Reader(machine, actions), _Reader(other, other_actions)
    while ours.writing and theirs.writing and ours.writing.stream == theirs.writing.stream:
        text, right = ours.rest, theirs.rest
        count = min(len(text), len(right))
        if text[:count] != right[:count]:
            ahead = first_wrong_character(text, right)
            return Parting(ours.position(ahead), theirs.position(ahead))
        ours.advance(count)
        theirs.advance(count)
    return Parting(ours.position(), theirs.position()) if ours.writing or theirs.writing else None
