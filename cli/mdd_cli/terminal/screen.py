"""Where the debugger reads commands and writes: plain streams, unless both are a terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from enum import Enum

from mdd.engine.console import Console

Completions = Callable[[list[str]], Iterable[str]]
"""From the words before the cursor to the words that may come next."""


class Style(Enum):
    PLAIN = ""
    EVENT = "cyan"
    QUESTION = "bold"
    HEADING = "bold yellow"
    SOURCE = "green"
    NOTE = "dim"
    ERROR = "red"


class Screen:
    is_interactive = False

    def __init__(self) -> None:
        self.echoes = False

    def say(self, text: str, style: Style = Style.PLAIN) -> None:
        print(text)

    def say_all(self, lines: Iterable[str], style: Style = Style.PLAIN) -> None:
        for line in lines:
            self.say(line, style)

    def ask(self, prompt: str, completions: Completions = lambda words: ()) -> str | None:
        """The next line, or None at the end of input."""
        print(prompt, end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            print()
            return None
        if self.echoes:
            print(line.rstrip("\r\n"))
        return line.strip()

    def progress(self, event: int) -> None:
        """The program, or a replay of it, has reached this event."""

    def share_with(self, console: Console) -> Console:
        """The console through which the program is to use this screen."""
        return console


def open_screen() -> Screen:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from mdd_cli.terminal.interactive import InteractiveScreen

        return InteractiveScreen()
    return Screen()
