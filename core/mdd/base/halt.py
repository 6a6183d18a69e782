"""Ending the user's program for a reason of mdd's own, such as a limit."""

from __future__ import annotations

from mdd.base.source import Span


class Halt(Exception):
    """The program cannot go on, and none of its code can catch it. The message is for the user."""

    def __init__(self, message: str, span: Span | None = None) -> None:
        super().__init__(f"{span}: error: {message}" if span else message)


class Exited(Halt):
    """The program has ended itself at once, as C's `exit` does. That needs no message."""

    def __init__(self, status: int) -> None:
        super().__init__(f"the program exited with status {status}")
        self.status = status
