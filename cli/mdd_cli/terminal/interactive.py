"""A terminal with history, completion, colour and a line of progress."""

from __future__ import annotations

import time
from collections.abc import Iterator

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Console
from rich.text import Text

from mdd.hunt.lines import Tone
from mdd_cli.terminal.screen import Completions, Screen

_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.2

_STYLES = {
    Tone.EVENT: "cyan",
    Tone.QUESTION: "bold",
    Tone.HEADING: "bold yellow",
    Tone.SOURCE: "green",
    Tone.NOTE: "dim",
    Tone.ERROR: "red",
}


class InteractiveScreen(Screen):
    is_interactive = True

    def __init__(self) -> None:
        super().__init__()
        self._console = Console(soft_wrap=True, highlight=False)
        self._session: PromptSession[str] = PromptSession(
            history=_history(), complete_style=CompleteStyle.READLINE_LIKE
        )
        self._next_progress = time.monotonic() + _QUIET_SECONDS
        self._progress_width = 0

    def _print(self, text: str, tone: Tone) -> None:
        self._console.print(Text(text, style=_STYLES.get(tone, "")))

    def _read(self, prompt: str, completions: Completions) -> str | None:
        try:
            while True:
                try:
                    return self._session.prompt(
                        [("bold", prompt)], completer=_Words(completions), handle_sigint=False
                    ).strip()
                except KeyboardInterrupt:
                    continue
        except EOFError:
            return None
        finally:
            self._next_progress = time.monotonic() + _QUIET_SECONDS

    def progress(self, event: int) -> None:
        now = time.monotonic()
        if now >= self._next_progress and not self._is_mid_line:
            self._next_progress = now + _REFRESH_SECONDS
            text = f"Running: event {event:,} (Ctrl-C stops)"
            print(text.ljust(self._progress_width), end="\r", flush=True)
            self._progress_width = max(self._progress_width, len(text))

    def before_output(self, text: str) -> None:
        if self._progress_width:
            print("\r" + " " * self._progress_width, end="\r", flush=True)
            self._progress_width = 0
        super().before_output(text)


class _Words(Completer):
    def __init__(self, completions: Completions) -> None:
        self._completions = completions

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        *before, partial = document.text_before_cursor.lstrip().split(" ")
        for word in sorted(set(self._completions(before))):
            if word.startswith(partial):
                yield Completion(word, -len(partial))


def _history() -> History:
    try:
        path = user_state_path("mdd", appauthor=False, ensure_exists=True) / "history"
        path.open("a").close()
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)
