"""The process that holds the program, as the adapter sees it."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from mdd_adapter.protocol import Request
from mdd_adapter.wire import BadFrame, Json, Reader, Writer


class Child:
    """The callbacks are made on a thread of the child's own, `on_exit` last."""

    def __init__(
        self, on_message: Callable[[Child, Json], None], on_exit: Callable[[Child, int], None]
    ) -> None:
        # With -P, no file in the user's working folder can be imported in place of ours.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "mdd_adapter.debuggee"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert self._process.stdin is not None and self._process.stdout is not None
        self._is_killed = False
        self._writer = Writer(self._process.stdin)
        self._reader = Reader(self._process.stdout, limit=None)
        threading.Thread(target=self._listen, args=(on_message, on_exit), daemon=True).start()

    def send(self, request: Request) -> None:
        self._writer.forward(request.message())

    def end(self) -> None:
        self._kill()
        self._process.wait()

    def _kill(self) -> None:
        """A process group outlives its leader, and keeps the number from being used again. On
        Windows nothing does."""
        has_group = sys.platform != "win32" and not self._is_killed
        self._is_killed = True
        if has_group or self._process.returncode is None:
            kill_group(self._process.pid)

    def _listen(
        self, on_message: Callable[[Child, Json], None], on_exit: Callable[[Child, int], None]
    ) -> None:
        with suppress(BadFrame):
            while (message := self._reader.read()) is not None:
                on_message(self, message)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._kill()
        on_exit(self, self._process.wait())


def kill_group(leader: int) -> None:
    """End a child and whatever commands its program has started."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)
        return
    import psutil

    with suppress(psutil.Error):
        child = psutil.Process(leader)
        for process in [*child.children(recursive=True), child]:
            with suppress(psutil.Error):
                process.kill()
