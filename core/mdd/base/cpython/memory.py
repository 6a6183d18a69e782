"""The limit on memory. It is enforced from outside, by the thread that waits for the program."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from mdd.base.cpython.garbage import CollectionOnGrowth
from mdd.base.records import immutable

MEGABYTE = 1024 * 1024


@immutable
class MemoryLimit:
    """By default, half of the memory there is: unwinding a deep stack takes as much again."""

    megabytes: int | None = None

    def _in_force(self) -> int:
        return self.megabytes or bytes_available() // 2 // MEGABYTE

    def enforce(self, thread: threading.Thread, collection: CollectionOnGrowth) -> bool:
        """Raise `MemoryError` in the thread if the process is over the limit, and say so."""
        import ctypes

        import psutil

        used, limit = psutil.Process().memory_info().rss // MEGABYTE, self._in_force()
        collection.note_size(used, min(limit, (address_space_cap() or sys.maxsize) // MEGABYTE))
        if used < limit:
            return False
        identity = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(MemoryError))
        return True

    @property
    def message(self) -> str:
        limit, cap = self._in_force(), address_space_cap()
        if cap is not None and cap // MEGABYTE < limit:
            reason = f"The system's limit (ulimit -v) is {cap // MEGABYTE:,} MB"
        else:
            reason = f"Its limit is {limit:,} MB, which --max-memory changes"
        return f"the program has run out of memory. {reason}"


def address_space_cap() -> int | None:
    """In bytes."""
    if sys.platform == "win32":
        return None
    import resource

    cap, _ = resource.getrlimit(resource.RLIMIT_AS)
    return None if cap == resource.RLIM_INFINITY else cap


@cache
def bytes_available() -> int:
    import psutil

    return min([int(psutil.virtual_memory().total), *container_limits(Path("/"))])


def container_limits(root: Path) -> Iterator[int]:
    """In bytes, those of Linux's control groups. Past one, the process is killed without a word."""
    groups = root / "sys/fs/cgroup"
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text("utf-8").splitlines():
            _, controllers, name = line.split(":", 2)
            if controllers == "" or "memory" in controllers.split(","):
                group = PurePosixPath(name.lstrip("/"))
                file = "memory.limit_in_bytes" if controllers else "memory.max"
                for folder in (group, *group.parents):
                    with suppress(OSError, ValueError):
                        yield int((groups / controllers / folder / file).read_bytes())
