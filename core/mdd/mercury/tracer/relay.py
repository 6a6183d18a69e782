"""Control passed to and fro between the debugger's thread and the program's."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from mdd.base.cpython.memory import MemoryLimit
from mdd.base.cpython.threads import start_deep_thread, wait_for

Report = TypeVar("Report")


class Relay(Generic[Report]):
    """Only one side runs at a time. The program keeps its Python stack while it waits."""

    def __init__(self, program: Callable[[], None]) -> None:
        self._program = program
        self._thread: threading.Thread | None = None
        self._reported = threading.Event()
        self._resumed = threading.Event()
        self._reports: list[Report] = []
        self._signal: BaseException | None = None
        self._crash: BaseException | None = None

    @property
    def has_started(self) -> bool:
        return self._thread is not None

    def resume(
        self, signal: BaseException | None, memory: MemoryLimit | None = None
    ) -> Report | None:
        """Let the program run, raising `signal` where it waits, until it reports or returns."""
        self._signal = signal
        self._reported.clear()
        if self._thread is None:
            self._thread = start_deep_thread(self._run)
        elif self._crash is None and self._thread.is_alive():
            self._resumed.set()
        else:
            self._reported.set()
        wait_for(self._reported, self._thread, memory)
        if self._crash is not None:
            raise self._crash
        return self._reports.pop() if self._reports else None

    def report(self, report: Report) -> None:
        """Called by the program: hand over, and wait to be resumed."""
        self._reports.append(report)
        self._resumed.clear()
        self._reported.set()
        self._resumed.wait()
        signal, self._signal = self._signal, None
        if signal is not None:
            raise signal

    def _run(self) -> None:
        try:
            self._program()
        except BaseException as crash:
            self._crash = crash
        finally:
            self._reported.set()
