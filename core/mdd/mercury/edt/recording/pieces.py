"""The pieces of the annotated trace that are in memory."""

from __future__ import annotations

from collections import deque

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall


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

    def add(self, piece: Piece, most_calls: int) -> None:
        """A piece is forgotten once two later ones, and so many calls, have been recorded. Its own
        size does not count, or a long fold would be recorded again after every few of its calls."""
        self._pieces.append(piece)
        self._size += piece.size + 1
        while len(self._pieces) > 2 and self._size - self._pieces[0].size > most_calls:
            oldest = self._pieces.popleft()
            _forget(oldest)
            self._size -= oldest.size + 1


def _forget(piece: Piece) -> None:
    """A library call keeps its caller, since it has no event by which to find it again.
    With the bodies go the last cycles, so whatever nothing else holds is freed at once."""
    for call in piece.bodies:
        if not call.routine.has_events:
            for entry in call.body or ():
                if isinstance(entry, Outcome) and entry.call.routine.has_events:
                    entry.call.caller = None
        elif call is not piece.bodies[0]:
            call.caller = None
        call.body = None
    piece.bodies.clear()
