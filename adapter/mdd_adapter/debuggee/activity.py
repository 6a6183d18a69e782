"""The one piece of work in hand: reports of its progress, and stopping it."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mdd.base.progress import Progress, listening
from mdd_adapter.debuggee.client import Client
from mdd_adapter.protocol import Cancelled

_SECONDS_BEFORE_REPORT = 0.3
_SECONDS_BETWEEN_REPORTS = 0.2


class Activity:
    """`interrupt` tells the engine to stop. Any thread may call `stop`."""

    def __init__(self, client: Client, can_stop: bool = True) -> None:
        self._client = client
        self._can_stop = can_stop
        self.interrupt: Callable[[], None] = lambda: None
        self.is_stopping = False
        self.request: int | None = None
        self.progress_id: str | None = None
        self._title: str | None = None
        self._next_report = 0.0
        self._reports = 0

    @contextmanager
    def working(self, request: int, title: str | None) -> Iterator[None]:
        """Work without a title reports no progress."""
        self.is_stopping = False
        self.request, self._title = request, title
        self._next_report = time.monotonic() + _SECONDS_BEFORE_REPORT
        try:
            with listening(self._on_progress):
                yield
        finally:
            self.request = None
            if self.progress_id is not None:
                self._client.notify("progressEnd", {"progressId": self.progress_id})
                self.progress_id = None

    def stop(self) -> None:
        self.is_stopping = True
        self.interrupt()

    def on_event(self, event: int) -> None:
        """The engine's tick. A command that began just after `stop` has not heard of it."""
        if self.is_stopping:
            self.interrupt()
        self._report(f"event {event:,}")

    def tick(self) -> None:
        """For long work that is not the engine's."""
        if self.is_stopping:
            raise Cancelled
        self._report("")

    def _on_progress(self, progress: Progress) -> None:
        if self.is_stopping:
            raise Cancelled
        self._report(f"{progress.title.lower()}, {100 * progress.done // progress.total}%")

    def _report(self, message: str) -> None:
        now = time.monotonic()
        if not (self._title and self._client.shows_progress and now >= self._next_report):
            return
        self._next_report = now + _SECONDS_BETWEEN_REPORTS
        if self.progress_id is not None:
            body = {"progressId": self.progress_id, "message": message}
            self._client.notify("progressUpdate", body)
            return
        self._reports += 1
        self.progress_id = f"mdd-{self._reports}"
        about = {"title": self._title, "requestId": self.request, "cancellable": self._can_stop}
        body = {"progressId": self.progress_id, "message": message}
        self._client.notify("progressStart", body | about)
