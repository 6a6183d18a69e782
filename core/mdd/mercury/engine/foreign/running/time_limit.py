"""Ending a call of C that the program never made, if it does not end by itself.

C has no events at which it could be stopped, so its thread is sent a signal that guard.c catches.
"""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

SECONDS = 5.0

_lock = threading.Lock()
_deadlines: dict[int, float] = {}
"""By thread."""


@contextmanager
def time_limit() -> Iterator[None]:
    _start_watching()
    thread = threading.get_ident()
    _deadlines[thread] = time.monotonic() + SECONDS
    try:
        yield
    finally:
        with _lock:
            _deadlines.pop(thread, None)


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, daemon=True, name="time limit of C").start()


def _watch() -> None:
    if sys.platform != "win32":
        while True:
            time.sleep(0.5)
            with _lock:
                for thread, deadline in list(_deadlines.items()):
                    if time.monotonic() > deadline:
                        signal.pthread_kill(thread, signal.SIGURG)
