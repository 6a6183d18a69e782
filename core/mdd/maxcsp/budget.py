"""Time limits and cancellation for work that may be slow."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SHORTEST_WAIT = 0.005
_LONGEST_WAIT = 1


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
    gives the same answers on a fast machine as on a slow or busy one. A deadline by the
    `clock` of processor time, `time.process_time`, at least comes no sooner on a busy one.
    """

    def __init__(
        self,
        seconds: float = math.inf,
        cancellation: Cancellation | None = None,
        effort: float = math.inf,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._clock = clock
        self._deadline = clock() + seconds
        self.cancellation = cancellation or Cancellation()
        self.effort = effort

    @property
    def seconds_left(self) -> float:
        return self._deadline - self._clock()

    def portion(self, share: float, effort: float = math.inf) -> Budget:
        """A budget for one step, with a share of the time that is left."""
        effort = min(effort, self.effort)
        return Budget(share * self.seconds_left, self.cancellation, effort, self._clock)

    def renewed(self, seconds: float) -> Budget:
        return Budget(seconds, self.cancellation, self.effort, self._clock)

    @contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """Call `interrupt` when the work must stop, while a block runs that cannot poll for it."""
        with _WATCHER.watching(self, interrupt), self.cancellation.interrupting(interrupt):
            yield

    def check(self) -> None:
        """Raise `Cancelled` or `OutOfTime` if the work must stop."""
        if self.cancellation.is_requested:
            raise Cancelled
        if self.seconds_left <= 0:
            raise OutOfTime


class _Watcher:
    """One thread for all deadlines, since most checks are over before a thread could start.
    It ends when it wakes to find nothing to watch."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._watched: list[tuple[Budget, Callable[[], None]]] = []
        self._thread: threading.Thread | None = None

    @contextmanager
    def watching(self, budget: Budget, interrupt: Callable[[], None]) -> Iterator[None]:
        """`interrupt` is never called after the block."""
        with self._changed:
            self._watched.append((budget, interrupt))
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._watch, daemon=True)
                self._thread.start()
            elif budget.seconds_left < _LONGEST_WAIT:
                self._changed.notify()
        try:
            yield
        finally:
            with self._changed:
                self._watched.remove((budget, interrupt))

    def _watch(self) -> None:
        with self._changed:
            while True:
                left = (budget.seconds_left for budget, _ in self._watched)
                wait = max(min([_LONGEST_WAIT, *left]), _SHORTEST_WAIT)
                if not self._changed.wait(wait) and not self._watched:
                    self._thread = None
                    return
                for budget, interrupt in self._watched:
                    if budget.seconds_left <= 0:
                        interrupt()


_WATCHER = _Watcher()
