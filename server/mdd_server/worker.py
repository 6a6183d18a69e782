"""The one thread that analyses Mercury.

A job is a generator. Between its steps a more urgent job may run, or it may be cancelled.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Generator
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar

from mdd.base.cpython.threads import start_deep_thread

Result = TypeVar("Result")
Steps = Generator[None, None, Result]


class Urgency(IntEnum):
    AT_CURSOR = 0
    EDITED_FILE = 1
    WHOLE_FILE = 2
    OTHER_FILES = 3


@dataclass(order=True, frozen=True, slots=True)
class _Job:
    urgency: Urgency
    number: int
    steps: Steps[Any] = field(compare=False)
    outcome: Future[Any] = field(compare=False)


class Worker:
    def __init__(self) -> None:
        self._jobs: PriorityQueue[_Job] = PriorityQueue()
        self._numbers = count()
        start_deep_thread(self._work)

    async def run(self, urgency: Urgency, steps: Steps[Result]) -> Result:
        outcome: Future[Result] = Future()
        self._jobs.put(_Job(urgency, next(self._numbers), steps, outcome))
        return await asyncio.wrap_future(outcome)

    async def call(self, urgency: Urgency, work: Callable[[], Result]) -> Result:
        return await self.run(urgency, _in_one_step(work))

    def _work(self) -> None:
        while True:
            job = self._jobs.get()
            # The job may be cancelled during a step, and then its outcome cannot be set.
            with suppress(InvalidStateError):
                self._step(job)

    def _step(self, job: _Job) -> None:
        if job.outcome.cancelled():
            return
        try:
            next(job.steps)
        except StopIteration as end:
            job.outcome.set_result(end.value)
        except Exception as error:
            job.outcome.set_exception(error)
        else:
            self._jobs.put(job)


def _in_one_step(work: Callable[[], Result]) -> Steps[Result]:
    yield from ()
    return work()
