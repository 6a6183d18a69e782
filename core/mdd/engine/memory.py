"""The limit on memory. It is enforced from outside, by the thread that waits for the program."""

from __future__ import annotations

import threading
from dataclasses import dataclass

_MEGABYTE = 1024 * 1024


@dataclass(frozen=True, slots=True)
class MemoryLimit:
    """By default, half of the machine's memory: unwinding a deep stack takes as much again."""

    megabytes: int | None = None

    def _in_force(self) -> int:
        import psutil

        return self.megabytes or int(psutil.virtual_memory().total) // 2 // _MEGABYTE

    def enforce(self, thread: threading.Thread) -> bool:
        """Raise `MemoryError` in the thread if the process is over the limit, and say so."""
        import ctypes

        import psutil

        if psutil.Process().memory_info().rss <= self._in_force() * _MEGABYTE:
            return False
        identity = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(MemoryError))
        return True

    @property
    def message(self) -> str:
        return (
            f"the program has run out of memory. Its limit is {self._in_force():,} MB, "
            "which --max-memory changes, unless the system sets a lower one"
        )
