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
    """A deadline, the cancellation that may come before it, and a cap on each use of the solver.

    `effort` counts z3's own steps, of which some three million take a second. Unlike a deadline, it
    gives the same answers on a fast machine as on a slow or busy one.
    """

    def __init__(
        self,
        seconds: float = math.inf,
        cancellation: Cancellation | None = None,
        effort: float = math.inf,
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self.cancellation = cancellation or Cancellation()
        self.effort = effort

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def portion(self, share: float, effort: float = math.inf) -> Budget:
        """A budget for one step, with a share of the time that is left."""
        return Budget(share * self.seconds_left, self.cancellation, min(effort, self.effort))

    def check(self) -> None:
        """Raise `Cancelled` or `OutOfTime` if the work must stop."""
        if self.cancellation.is_requested:
            raise Cancelled
        if self.seconds_left <= 0:
            raise OutOfTime
