"""All that the program has written to a stream, and the I/O action that wrote each character."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from operator import attrgetter

from mdd.hunt.dialogue import HuntError
from mdd.hunt.streams import StreamText
from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.streams import LINE_END
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.traffic import StreamLog
from mdd.mercury.subject.traffic import Joined, Moved

_LARGEST_EARLIER_CONTENTS = 64 * 1024 * 1024


class Output:
    """`logs` are the openings of one file since it was last empty, or one standard stream."""

    def __init__(self, stream: str, logs: Sequence[StreamLog]) -> None:
        self._stream = stream
        self._logs = logs
        self._is_binary = any(log.is_binary for log in logs)
        self._pieces: list[Moved] = []
        self._starts: list[int] = []
        end = len(self._earlier)
        for log in logs:
            for index, (place, piece) in enumerate(zip(log.places, log.pieces, strict=True)):
                if self._is_binary and not log.is_binary:
                    piece = utf8.encode(piece).replace(b"\n", LINE_END).decode("latin-1")
                self._starts.append(log.offsets[index] if log.offsets else end)
                self._pieces.append(Moved(place, piece))
                end = max(end, self._starts[-1] + len(piece))

    @cached_property
    def _earlier(self) -> str:
        """What was in the file before the program appended to it."""
        file = self._logs[0].file
        if file is None or not file.st_size:
            return ""
        if file.st_size > _LARGEST_EARLIER_CONTENTS:
            limit = _LARGEST_EARLIER_CONTENTS >> 20
            raise HuntError(f"{self._stream} had over {limit} MB before the program added to it.")
        units = b""
        with suppress(OSError), open(self._stream, "rb") as opened:
            units = opened.read(file.st_size)
        if self._is_binary:
            return units.ljust(file.st_size, b"\0").decode("latin-1")
        return utf8.decode(units.replace(LINE_END, b"\n"))

    @property
    def whole(self) -> StreamText:
        if not self._is_binary:
            return StreamText(self._stream, self._earlier + Joined(self._pieces).text)
        units = bytearray(self._earlier, "latin-1")
        for start, piece in zip(self._starts, self._pieces, strict=True):
            units += bytes(max(0, start - len(units)))
            units[start : start + len(piece.text)] = piece.text.encode("latin-1")
        return StreamText(self._stream, units.decode("latin-1"), is_binary=True)

    def writer_of(self, offset: int) -> Moved | None:
        """After a seek, the last to write there."""
        for start, piece in zip(reversed(self._starts), reversed(self._pieces), strict=True):
            if start <= offset < start + len(piece.text):
                return piece._replace(offset=offset - start)
        return None


def output_named(machine: Machine, stream: str) -> Output | None:
    for channel, log in machine.traffic.console.items():
        if stream == channel.value:
            return Output(stream, [log])
    files = [log for log in machine.traffic.logs if log.file and not log.is_input]
    logs = _openings_of(stream, files)
    emptied = [index for index, log in enumerate(logs) if log.file and not log.file.st_size]
    return Output(stream, logs[max(emptied, default=0) :]) if logs else None


def _openings_of(path: str, logs: Sequence[StreamLog]) -> list[StreamLog]:
    """By its last name or an earlier one, or as the file that something else has moved there."""
    with suppress(OSError, ValueError):
        wanted = os.path.realpath(path)
        for name_of in attrgetter("last_name"), attrgetter("name"):
            if found := [log for log in logs if os.path.realpath(name_of(log)) == wanted]:
                return found
        file = os.stat(path)
        return [log for log in logs if log.file and os.path.samestat(log.file, file)]
    return []


def written_streams(machine: Machine) -> list[str]:
    """The standard streams first, and each file once."""
    logs = (log for log in machine.traffic.logs if log.pieces and not log.is_input)
    names = {log.file and os.path.abspath(log.last_name) or log.name: log for log in logs}
    return [log.last_name for log in names.values()]
