"""Where the debugger reads commands and writes: plain streams, unless both are a terminal."""

from __future__ import annotations

import io
import re
import sys
import time
from collections.abc import Callable, Iterable

from mdd.hunt.lines import Line, Tone
from mdd.mercury.engine.runtime.console import Channel, Console
from mdd.mercury.engine.runtime.signals import Abandon

Completions = Callable[[list[str]], Iterable[str]]
"""From the words before the cursor to the words that may come next."""

_BYTE_ORDER_MARK = "\ufeff"
_SECONDS_TO_HEED = 2.0
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Screen:
    is_interactive = False

    def __init__(self) -> None:
        self.echoes = False
        self._is_mid_line = False
        self._is_asking = False
        self._interrupted_at: float | None = None

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        """Characters that a terminal would take for commands are shown as Mercury's escapes."""
        self._start_line()
        self._print(_UNPRINTABLE.sub(lambda found: f"\\{ord(found[0]):03o}\\", text), tone)

    def _print(self, text: str, tone: Tone) -> None:
        print(text)

    def say_all(self, lines: Iterable[str], tone: Tone = Tone.PLAIN) -> None:
        for line in lines:
            self.say(line, tone)

    def show(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.say(*line)

    def ask(self, prompt: str, completions: Completions = lambda words: ()) -> str | None:
        """The next line, or None at the end of input."""
        self._start_line()
        self._is_asking = True
        try:
            return self._read(prompt, completions)
        finally:
            self._is_asking, self._interrupted_at = False, None

    def _read(self, prompt: str, completions: Completions) -> str | None:
        print(prompt, end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            print()
            return None
        if self.echoes:
            print(line.rstrip("\r\n"))
        return line.removeprefix(_BYTE_ORDER_MARK).strip()

    def interrupt(self) -> None:
        """Ctrl-C asks the command in hand to stop. It ends the debugger if there is none, or if an
        earlier one has had no effect, as while the library loops without events."""
        now = time.monotonic()
        first = self._interrupted_at = self._interrupted_at or now
        if (self._is_asking and not self.is_interactive) or now > first + _SECONDS_TO_HEED:
            raise KeyboardInterrupt

    @property
    def is_interrupted(self) -> bool:
        return self._interrupted_at is not None

    def abandon_if_interrupted(self) -> None:
        if self.is_interrupted:
            raise Abandon

    def say_interrupted(self, text: str = "Interrupted.") -> None:
        self._interrupted_at = None
        self.say(text, Tone.NOTE)

    def progress(self, event: int) -> None:
        """The program, or a replay of it, has reached this event."""

    def before_output(self, text: str) -> None:
        """The program is about to write this text, or to read."""
        self._is_mid_line = not text.endswith("\n") if text else self._is_mid_line

    def _start_line(self) -> None:
        if self._is_mid_line:
            print()
        self.before_output("\n")


class SharedConsole:
    """The program's console, on a screen that the debugger uses too."""

    def __init__(self, screen: Screen, console: Console) -> None:
        self._screen = screen
        self._console = console

    def write(self, channel: Channel, text: str) -> None:
        self._screen.before_output(text)
        self._console.write(channel, text)

    def flush(self) -> None:
        self._console.flush()

    def read_line(self) -> str:
        self._screen.before_output("")
        return self._console.read_line()


def open_screen() -> Screen:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from mdd_cli.terminal.interactive import InteractiveScreen

        return InteractiveScreen()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(newline=None)  # A script may have any line ends.
    return Screen()
