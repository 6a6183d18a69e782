"""What a program sees of the world that started it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol


class Channel(Enum):
    OUTPUT = "stdout"
    ERROR = "stderr"


class Console(Protocol):
    """The standard streams. Bytes that are not UTF-8 are held as by `surrogateescape`."""

    def write(self, channel: Channel, text: str) -> None: ...

    def flush(self) -> None: ...

    def read_line(self) -> str:
        """The next line with its newline, or the empty string at the end of input."""


@dataclass(frozen=True)
class World:
    console: Console
    program_name: str
    arguments: Sequence[str] = ()
    environment: Mapping[str, str] = field(default_factory=lambda: dict(os.environ))
    owns_standard_streams: bool = False
    """The console is this process's own streams, so commands that the program runs may use them."""


class MemoryConsole:
    """Reads from a string and keeps what is written, both channels together."""

    def __init__(self, text: str = "") -> None:
        self._input = text
        self._position = 0
        self._written: list[str] = []

    def write(self, channel: Channel, text: str) -> None:
        self._written.append(text)

    def flush(self) -> None:
        pass

    def read_line(self) -> str:
        start = self._position
        self._position = self._input.find("\n", start) + 1 or len(self._input)
        return self._input[start : self._position]

    @property
    def output(self) -> str:
        return "".join(self._written)
