"""Shares a list of tasks among processes, one for each core.

The standard pools do not suit: they import the parent's main script again, and outlive a parent
that is killed. A worker here ends when its input does, and is replaced when it has grown large.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

import psutil

from mdd.base import progress
from mdd.base.cpython.memory import MEGABYTE, bytes_available
from mdd.base.cpython.threads import run_deep

Task = TypeVar("Task")
Result = TypeVar("Result")

_RETIRING_SIZE = 560 * MEGABYTE
_ROOM_FOR_A_WORKER = 1200 * MEGABYTE
_MOST_FAILURES = 3
_SECONDS_BETWEEN_REPORTS = 0.2


def core_count() -> int:
    """Those that this process may use, and has the memory to."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, bytes_available() // _ROOM_FOR_A_WORKER))


class Workers(Generic[Task, Result]):
    """Each worker gets a pickled copy of `job`, and calls it on one task after another."""

    def __init__(self, job: Callable[[Task], Result], most: int) -> None:
        self._job = pickle.dumps(job)
        self._count = max(1, min(most, core_count()))
        self._waiting: deque[tuple[int, Task]] = deque()
        self._results: SimpleQueue[tuple[int, Result]] = SimpleQueue()
        self._processes: list[subprocess.Popen[bytes]] = []

    def results(
        self, title: str, tasks: Sequence[Task], weights: Sequence[int]
    ) -> Iterator[tuple[Task, Result]]:
        """The heaviest tasks are begun first. One whose worker fails has no result, so that the
        caller can do it itself and meet the failure there."""
        self._waiting.extend(sorted(enumerate(tasks), key=lambda each: -weights[each[0]]))
        threads = [threading.Thread(target=self._employ, daemon=True) for _ in range(self._count)]
        done, total = 0, sum(weights)
        try:
            for thread in threads:
                thread.start()
            while done < total and (
                any(t.is_alive() for t in threads) or not self._results.empty()
            ):
                progress.report(progress.Progress(title, done, total))
                with suppress(Empty):
                    number, result = self._results.get(timeout=_SECONDS_BETWEEN_REPORTS)
                    done += weights[number]
                    yield tasks[number], result
            progress.report(progress.Progress(title, total, total))
        finally:
            self._waiting.clear()
            for process in self._processes:
                process.kill()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()

    def _employ(self) -> None:
        failures = 0
        while self._waiting and failures < _MOST_FAILURES:
            try:
                self._employ_one()
            except (OSError, EOFError, pickle.PickleError):
                failures += 1

    def _employ_one(self) -> None:
        # With `-P`, nothing in the current folder can pass for a Python module.
        command = [sys.executable, "-P", "-m", __name__]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere) as process:
            self._processes.append(process)
            assert process.stdin and process.stdout
            process.stdin.write(self._job)
            size = 0
            while size < _RETIRING_SIZE:
                try:
                    number, task = self._waiting.popleft()
                except IndexError:
                    return
                pickle.dump(task, process.stdin)
                process.stdin.flush()
                result, size = pickle.load(process.stdout)
                self._results.put((number, result))


def _work() -> None:
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    job: Callable[[Any], Any] = pickle.load(requests)
    while requests.peek(1):  # type: ignore[union-attr]
        result = job(pickle.load(requests))
        pickle.dump((result, psutil.Process().memory_info().rss), answers)
        answers.flush()
    os._exit(0)  # Freeing it all would take seconds.


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    run_deep(_work)
