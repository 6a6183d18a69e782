"""A call of C that is suspended whenever it calls Mercury.

The debugger may go back from within the Mercury that C has called. C cannot go back, so it runs on
a thread of its own, and waits there until the run comes forward again with its answer.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from queue import SimpleQueue

from mdd.base.records import entity
from mdd.mercury.engine.foreign.running.calls import Inputs, MercuryCaller
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value


@entity
class Callback:
    """C waits for the result of this call."""

    routine: Routine
    inputs: Inputs


@entity
class _Returned:
    result: Value
    error: BaseException | None = None


_Job = Callable[[], None]
_idle: list[SimpleQueue[_Job]] = []
"""A thread is used again, since some libraries must always be called from the same one."""


def _work(jobs: SimpleQueue[_Job]) -> None:
    while True:
        jobs.get()()


def _take_thread() -> SimpleQueue[_Job]:
    if _idle:
        return _idle.pop()
    jobs: SimpleQueue[_Job] = SimpleQueue()
    threading.Thread(target=_work, args=(jobs,), daemon=True, name="C").start()
    return jobs


class SuspendedCall:
    """It starts suspended."""

    def __init__(self, call: Callable[[MercuryCaller], Value]) -> None:
        self._call = call
        self._thread: SimpleQueue[_Job] | None = None
        self._from_c: SimpleQueue[Callback | _Returned] = SimpleQueue()
        self._to_c: SimpleQueue[Value] = SimpleQueue()

    def resume(self, answer: Value) -> tuple[Callback | None, Value]:
        """Give C the result of its last callback, and let it run. This gives its next callback, or
        else its result, or raises what it raised."""
        if self._thread is None:
            self._thread = _take_thread()
            self._thread.put(self._run)
        else:
            self._to_c.put(answer)
        step = self._from_c.get()
        if isinstance(step, Callback):
            return step, None
        _idle.append(self._thread)
        if step.error is not None:
            raise step.error
        return None, step.result

    def _run(self) -> None:
        try:
            self._from_c.put(_Returned(self._call(self._wait_for)))
        except BaseException as error:
            self._from_c.put(_Returned(None, error))

    def _wait_for(self, routine: Routine, inputs: Inputs) -> Value:
        self._from_c.put(Callback(routine, inputs))
        return self._to_c.get()
