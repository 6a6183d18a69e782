"""The part of a question's key that is the state.

A call may be wrong for not having read a cell, so the key holds all that it could have read, and
not only what it did. Cells are numbered as they are met, since a run may make them in any order.
"""

from __future__ import annotations

from collections.abc import Iterator

from mdd.mercury.edt.tree.atoms import Assertion
from mdd.mercury.edt.tree.fingerprints import Digests
from mdd.mercury.edt.tree.state import CallState, may_use_mutables
from mdd.mercury.engine.runtime.cells import Cell, WatchedCell, watched
from mdd.mercury.engine.values.inspection import TypedValue, decompose

_MOST_SUBTERMS = 200_000
"""An answer about a call that can reach more through cells is not used for any other call."""


def digest_of(assertion: Assertion, digests: Digests) -> str | None:
    """None if the truth of the assertion depends on something that cannot be read."""
    try:
        words = _Words(assertion.state, digests).of(assertion) if assertion.state.exists else []
    except _Unreadable:
        return None
    summary = digests.of_assertion(assertion, words)
    return None if summary.has_handle else summary.digest.hex()


class _Unreadable(Exception):
    pass


class _Words:
    """A digest takes all cells for the same, so each value is followed by which they are."""

    def __init__(self, state: CallState, digests: Digests) -> None:
        self._state = state
        self._digests = digests
        self._numbers: dict[Cell, int] = {}
        self._met: list[WatchedCell] = []
        self._room = _MOST_SUBTERMS

    def of(self, assertion: Assertion) -> list[str]:
        """There are none for a call that has nothing to do with state."""
        state = self._state
        start, end = state.start.time, state.end.time
        words = [w for each in (*state.inputs(), *state.outputs()) for w in self._cells_in(each)]
        for cells in self._mutables(assertion), self._met:
            for cell in cells:
                words += self._contents(cell, start), self._contents(cell, end)
        given = (use.before for use in state.uses) if len(state.stretches) > 1 else ()
        return words + [self._contents(v.cell, v.time) for v in given if v and v.time != start]

    def _mutables(self, assertion: Assertion) -> list[WatchedCell]:
        """One that is still as it began counts as code does, unless the call used it: so an answer
        outlasts the addition of a mutable."""
        state, cells = self._state, self._state.cells
        used = {u.cell for u in state.uses if u.cell.name and not cells.is_constant(u.cell)}
        if not used and not may_use_mutables(assertion.atom.head, assertion.atom.arguments):
            return []
        mutables = (watched(cell) for _, cell in sorted(cells.mutables.items()))
        return [m for m in mutables if m in used or not m.is_as_it_began(state.start.time)]

    def _contents(self, cell: WatchedCell, time: int) -> str:
        typed = cell.contents_at(time)
        if (summary := self._digests.of(typed)).has_handle:
            raise _Unreadable
        return " ".join([self._name(cell), summary.digest.hex(), *self._cells_in(typed)])

    def _name(self, cell: Cell) -> str:
        if not cell.name and cell not in self._numbers:
            self._numbers[cell] = len(self._met)
            self._met.append(watched(cell))
        return cell.name or str(self._numbers[cell])

    def _cells_in(self, whole: TypedValue) -> Iterator[str]:
        may_be_in = self._state.cells.may_be_in
        waiting = [whole] if may_be_in(whole.type) and self._digests.of(whole).has_cell else []
        while waiting:
            typed, self._room = waiting.pop(), self._room - 1
            if self._room < 0:
                raise _Unreadable
            if isinstance(typed.value, Cell):
                yield self._name(typed.value)
            waiting += (each for each in decompose(typed).arguments if may_be_in(each.type))
