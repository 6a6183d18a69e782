"""Time limits and cancellation for work that may be slow."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OutOfTime(Exception):
    """A budget ran out before there was an answer."""


class Cancelled(Exception):
    """Somebody asked for the work to stop."""


class Cancellation:
    """A request to stop, which any thread may make."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._interrupts: list[Callable[[], None]] = []
        self.is_requested = False

    def cancel(self) -> None:
        with self._lock:
            self.is_requested = True
            for interrupt in self._interrupts:
                interrupt()

    @contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """Call `interrupt` on cancellation, while a block runs that cannot poll for it."""
        with self._lock:
            self._interrupts.append(interrupt)
        try:
            yield
        finally:
            with self._lock:
                self._interrupts.remove(interrupt)


class Budget:
    """A deadline, and the cancellation that may come before it."""

    def __init__(self, seconds: float = math.inf, cancellation: Cancellation | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self.cancellation = cancellation or Cancellation()

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def portion(self, seconds: float) -> Budget:
        """A budget for one step, which ends no later than this one."""
        return Budget(min(seconds, self.seconds_left), self.cancellation)

    def check(self) -> None:
        """Raise `Cancelled` or `OutOfTime` if the work must stop."""
        if self.cancellation.is_requested:
            raise Cancelled
        if self.seconds_left <= 0:
            raise OutOfTime
