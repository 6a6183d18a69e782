"""Text for a front end with a console to show."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple


class Tone(Enum):
    PLAIN = auto()
    EVENT = auto()
    QUESTION = auto()
    HEADING = auto()
    SOURCE = auto()
    NOTE = auto()
    ERROR = auto()


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Manner(Enum):
    """Who is reading."""

    SCRIPT = auto()
    """It expects mdb's text, and no more."""
    TERMINAL = auto()
    CONSOLE = auto()
    """An editor's debug console. It has no prompt, and takes expressions as well as commands."""


class Transcript:
    """What has been said since it was last taken."""

    def __init__(self) -> None:
        self._lines: list[Line] = []

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self._lines.append(Line(text, tone))

    def say_all(self, texts: Iterable[str], tone: Tone = Tone.PLAIN) -> None:
        self._lines += (Line(text, tone) for text in texts)

    def take(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines
