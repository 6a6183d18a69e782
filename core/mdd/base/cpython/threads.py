"""Threads with room for deep recursion, Ctrl-C while waiting for one, and ending without them."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, NoReturn, TypeVar

from mdd.base.cpython.c_stack import note_size
from mdd.base.cpython.garbage import CollectionOnGrowth
from mdd.base.cpython.memory import MEGABYTE, MemoryLimit, address_space_cap

Result = TypeVar("Result")

DEFAULT_DEPTH_LIMIT = 5_000_000
# Beyond the limit, Python itself needs room for the frames between two checks and for ours.
_SPARE_FRAMES = 400_000

# The space is reserved, not used. Each system refuses above a size of its own.
_STACK_MEGABYTES = (4096, 2048, 1024, 255, 128, 64, 16, 4)
_SECONDS_TO_FLUSH = 1.0

_starting = threading.Lock()
_interrupt_handlers: list[Callable[[], None]] = []


def allow_depth(frames: int) -> None:
    sys.setrecursionlimit(min(frames + _SPARE_FRAMES, 2**31 - 1))


def start_deep_thread(work: Callable[[], None]) -> threading.Thread:
    with _starting:
        if sys.getrecursionlimit() < _SPARE_FRAMES:
            allow_depth(DEFAULT_DEPTH_LIMIT)
        usual = threading.stack_size()
        try:
            for megabytes in _stack_sizes():
                with suppress(ValueError, RuntimeError, OverflowError):
                    threading.stack_size(megabytes * MEGABYTE)
                    thread = threading.Thread(
                        target=_in_one_chunk, args=(work, megabytes), daemon=True
                    )
                    thread.start()
                    return thread
        finally:
            threading.stack_size(usual)
    raise MemoryError("no thread can be started")


def _stack_sizes() -> list[int]:
    """Under a cap on address space, a stack must leave most of it to the program's data."""
    cap = address_space_cap()
    return [size for size in _STACK_MEGABYTES if cap is None or size * MEGABYTE <= cap // 10]


def _in_one_chunk(work: Callable[[], None], stack_megabytes: int) -> None:
    """CPython keeps frames in small chunks, and a recursion that goes to and fro over the edge of
    one maps and unmaps it each time. A frame that claims a huge size gets a chunk twice as large,
    and the frames above it use the rest."""
    note_size(stack_megabytes)
    started = False

    def run() -> None:
        nonlocal started
        started = True
        work()

    run.__code__ = run.__code__.replace(co_stacksize=2**22)
    try:
        run()
    except MemoryError:
        if started:
            raise
        work()


def run_deep(work: Callable[[], Result], memory: MemoryLimit | None = None) -> Result:
    """Call `work` on a thread with a very large stack, and wait for it."""
    outcome: list[Any] = []
    failure: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            outcome.append(work())
        except BaseException as error:
            failure.append(error)
        finally:
            done.set()

    wait_for(done, start_deep_thread(run), memory)
    if failure:
        raise failure.pop()
    result: Result = outcome.pop()
    return result


def wait_for(event: threading.Event, thread: threading.Thread, memory: MemoryLimit | None) -> None:
    """Wait for the thread to set the event. Ctrl-C goes to each `on_interrupt` in force."""
    with closing(CollectionOnGrowth()) as collection:
        while True:
            try:
                # Only a wait with a time-out can be interrupted on Windows.
                if event.wait(0.25):
                    return
                if memory is not None and memory.enforce(thread, collection):
                    memory = None
            except KeyboardInterrupt:
                if not (handlers := _interrupt_handlers[:]):
                    raise
                for handler in handlers:
                    handler()


@contextmanager
def on_interrupt(handler: Callable[[], None]) -> Iterator[None]:
    _interrupt_handlers.append(handler)
    try:
        yield
    finally:
        _interrupt_handlers.remove(handler)


def exit_leaving_threads(status: int) -> NoReturn:
    """End the process while a thread may be at work. A normal exit destroys z3's globals, and so
    aborts if that thread is solving. Flushing is timed, since the thread may hold a full pipe."""

    def flush() -> None:
        for stream in filter(None, (sys.stderr, sys.stdout)):
            with suppress(OSError, ValueError):
                stream.flush()

    try:
        flusher = threading.Thread(target=flush, daemon=True)
        flusher.start()
        flusher.join(_SECONDS_TO_FLUSH)
    finally:
        os._exit(status)
