"""The pieces of the annotated trace that are in memory."""

from __future__ import annotations

import gc
from collections import deque
from dataclasses import replace
from sys import getrefcount

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall

_CALLS_BETWEEN_COLLECTIONS = 150_000
"""A call and its outcomes refer to each other, and the engine has old cycles sought only seldom."""


@immutable
class Piece:
    """The calls whose bodies one re-execution recorded, the root first."""

    bodies: list[RecordedCall]
    size: int
    has_overflowed: bool


class KeptPieces:
    def __init__(self) -> None:
        self._pieces: deque[Piece] = deque()
        self._size = 0
        self._uncollected = 0

    def add(self, piece: Piece, most_calls: int) -> None:
        """A piece is forgotten once two later ones, and so many calls, have been recorded. Its own
        size does not count, or a long fold would be recorded again after every few of its calls."""
        self._pieces.append(piece)
        self._size += piece.size + 1
        while len(self._pieces) > 2 and self._size - self._pieces[0].size > most_calls:
            oldest = self._pieces.popleft()
            callees = _callees(oldest)
            _forget(oldest)
            self._size -= oldest.size + 1
            self._uncollected += oldest.size + 1 - _free_unused(callees)
        if self._uncollected > _CALLS_BETWEEN_COLLECTIONS:
            self._uncollected = 0
            gc.collect()


def _callees(piece: Piece) -> list[RecordedCall]:
    """Those with a single outcome, as nearly all have."""
    return [
        entry.call
        for call in piece.bodies
        for entry in call.body or ()
        if isinstance(entry, Outcome) and len(entry.call.outcomes) == 1
    ]


def _forget(piece: Piece) -> None:
    """A library call keeps its caller, since it has no event by which to find it again."""
    for call in piece.bodies:
        if not call.routine.has_events:
            for entry in call.body or ():
                if isinstance(entry, Outcome) and entry.call.routine.has_events:
                    entry.call.caller = None
        elif call is not piece.bodies[0]:
            call.caller = None
        call.body = None
    piece.bodies.clear()


def _free_unused(calls: list[RecordedCall]) -> int:
    """Part each call from its outcome if nothing else refers to either, and say how many there
    were. Left to the collector, they would take about a third of a long search's time."""
    if not calls:
        return 0
    probe = [_unused_copy(calls[0])]
    unused, freed = _references_to_last(probe), 0
    probe.pop().outcomes.clear()
    while calls:
        if _references_to_last(calls) == unused:
            calls[-1].outcomes.clear()
            freed += 1
        calls.pop()
    return freed


def _references_to_last(calls: list[RecordedCall]) -> tuple[int, int, int]:
    """The counts differ between versions of Python, so they are only ever compared."""
    call = calls[-1]
    return getrefcount(call), getrefcount(call.outcomes), getrefcount(call.outcomes[0])


def _unused_copy(call: RecordedCall) -> RecordedCall:
    copy = RecordedCall(call.routine, (), call.start)
    copy.outcomes.append(replace(call.last, call=copy, result=None))
    return copy
