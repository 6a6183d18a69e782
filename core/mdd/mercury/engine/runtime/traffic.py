"""What a debugged program has read and written, stream by stream, and in which I/O action."""

from __future__ import annotations

import os
from array import array
from collections.abc import Callable
from typing import IO

from mdd.mercury.engine.runtime.console import Channel

STANDARD_INPUT_NAME = "stdin"


class StreamLog:
    """One opening of a file, or a standard stream. Bytes are held as characters below 256.

    `places` has the place in the I/O table of the action that moved each of the `pieces`.
    """

    def __init__(self, traffic: Traffic, name: str, *, is_input: bool, is_binary: bool) -> None:
        self.name = name
        self.is_input = is_input
        self.is_binary = is_binary
        self.pieces: list[str] = []
        self.places = array("q")
        self.offsets = array("q")
        """Where in a binary file each piece was written."""
        self.put_back: set[int] = set()
        """The indices of the pieces that were not read, but given back to be read again."""
        self.file: os.stat_result | None = None
        """As it was just after it was opened."""
        self.later_name: str | None = None
        """What the program has renamed the file to."""
        self._place = traffic.place

    def note(self, text: str, offset: int | None = None) -> None:
        if text and (place := self._place()) is not None:
            self.pieces.append(text)
            self.places.append(place)
            if offset is not None:
                self.offsets.append(offset)

    def note_put_back(self, text: str) -> None:
        if text and self._place() is not None:
            self.put_back.add(len(self.pieces))
            self.note(text)

    @property
    def last_name(self) -> str:
        return self.later_name or self.name


class Traffic:
    """`place` is that of the action under way; None in code that is no part of the run."""

    def __init__(self, place: Callable[[], int | None]) -> None:
        self.place = place
        self.logs: list[StreamLog] = []
        self.console = {each: self.begin(each.value, is_input=False) for each in Channel}

    def begin(
        self, name: str, file: IO[bytes] | None = None, *, is_input: bool, is_binary: bool = False
    ) -> StreamLog:
        log = StreamLog(self, name, is_input=is_input, is_binary=is_binary)
        log.file = os.fstat(file.fileno()) if file else None
        self.logs.append(log)
        return log

    def note_renaming(self, old: str, new: str) -> None:
        for log in self.logs:
            if log.file and os.path.abspath(log.last_name) == os.path.abspath(old):
                log.later_name = new
