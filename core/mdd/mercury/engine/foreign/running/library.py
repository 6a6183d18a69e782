"""A loaded copy of a program's library. Each copy has C variables of its own."""

from __future__ import annotations

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, Protocol

from cffi import FFI

Words = Any
"""A C array of `MR_Word`."""

_DECLARATIONS = """
    void mdd_start(int (*)(int, uint64_t *));
    int mdd_run(void (*)(uint64_t *), uint64_t *);
    int mdd_lends_streams(void);
    void mdd_flush(void), mdd_mark(void), mdd_release(void);
    void mdd_measure_string(uint64_t *), mdd_read_cell(uint64_t *);
    char **mdd_environment(void);
"""

_loaded: list[Library] = []
"""None is ever unloaded, since each has a handler for signals."""


class _Ending(IntEnum):
    """As in guard.c."""

    RETURNED = 0
    CRASHED = 1
    FATAL_ERROR = 2
    EXITED = 3
    ABANDONED = 4


class _Request(IntEnum):
    """As in guard.c."""

    WRITE = 0
    READ = 1
    UNREAD = 2
    CALL_MERCURY = 3
    LIST_PART = 4


class Crash(Exception):
    """The message is the name of the signal."""


class FatalError(Exception):
    pass


class Exit(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class BadValue(Exception):
    """C has given a word that is no value of its type. The message describes it."""


class Host(Protocol):
    """What C may ask for during a call."""

    def write(self, descriptor: int, data: bytes) -> None: ...
    def read(self, most: int) -> bytes: ...
    def unread(self, data: bytes) -> None: ...
    def call_mercury(self, name: str, words: Words) -> None: ...
    def list_part(self, handle: int, is_tail: bool) -> int: ...


@dataclass(slots=True)
class _Running:
    host: Host
    error: BaseException | None = None


@cache
def _interface() -> Any:
    ffi = FFI()
    ffi.cdef(_DECLARATIONS)
    return ffi


class Library:
    def __init__(self, path: str) -> None:
        """Raises `OSError`."""
        self._ffi = ffi = _interface()
        # The system loads a file only once, so this one is loaded under a new name.
        with tempfile.TemporaryDirectory(
            dir=os.path.dirname(path), ignore_cleanup_errors=True
        ) as d:
            self._c = ffi.dlopen(shutil.copy(path, d))
        self._words_type = ffi.typeof("uint64_t[]")
        self._text_type = ffi.typeof("char *")
        self._running: dict[int, _Running | None] = {}
        """By thread."""
        self._callback = ffi.callback("int(int, uint64_t *)", self._serve, error=1)
        self._c.mdd_start(self._callback)
        self.lends_streams = bool(self._c.mdd_lends_streams())
        self.flush, self.mark, self.release = (
            self._c.mdd_flush,
            self._c.mdd_mark,
            self._c.mdd_release,
        )
        _loaded.append(self)

    def entry(self, name: str) -> Any:
        self._ffi.cdef(f"void {name}(uint64_t *);", override=True)
        return getattr(self._c, name)

    def words(self, count: int) -> Words:
        return self._ffi.new(self._words_type, count)

    def run(self, entry: Any, words: Words, host: Host | None = None) -> None:
        """Raises `Crash`, `FatalError`, `Exit`, or whatever the host raised."""
        thread, running = threading.get_ident(), _Running(host) if host else None
        outer, self._running[thread] = self._running.get(thread), running
        try:
            ending = self._c.mdd_run(entry, words)
        finally:
            self._running[thread] = outer
        if running and running.error:
            raise running.error
        if ending == _Ending.CRASHED:
            raise Crash(signal.Signals(words[0]).name)
        if ending == _Ending.FATAL_ERROR:
            raise FatalError(self.string_at(words[0]).decode(errors="replace"))
        if ending == _Ending.EXITED:
            raise Exit(words[0] & 0xFF)

    def new_string(self, data: bytes) -> tuple[int, object]:
        """Its address, and what must be kept for as long as C may use it."""
        owner = self._ffi.new("char[]", data)
        return int(self._ffi.cast("uintptr_t", owner)), owner

    def string_at(self, address: int) -> bytes:
        return self._bytes_at(address, self._peek(self._c.mdd_measure_string, address)[0])

    def cell_at(self, address: int) -> tuple[int, int]:
        head, tail = self._peek(self._c.mdd_read_cell, address)
        return head, tail

    def environment(self) -> Iterator[bytes]:
        variables, index = self._c.mdd_environment(), 0
        while variables and variables[index]:
            yield self._ffi.string(variables[index])
            index += 1

    def _peek(self, reader: Any, address: int) -> Words:
        words = self._ffi.new(self._words_type, (address, 0))
        if self._c.mdd_run(reader, words) != _Ending.RETURNED:
            raise BadValue(f"the bad pointer {address:#x}")
        return words

    def _bytes_at(self, address: int, size: int) -> bytes:
        data: bytes = self._ffi.unpack(self._ffi.cast(self._text_type, address), size)
        return data

    def _serve(self, request: int, words: Words) -> int:
        """A thread that C has started is served as part of whichever call is running."""
        running = self._running.get(threading.get_ident())
        running = running or next(filter(None, list(self._running.values())), None)
        if running is None or running.error:
            return 1
        try:
            self._answer(running.host, request, words)
        except BaseException as error:
            running.error = error
        return running.error is not None

    def _answer(self, host: Host, request: int, words: Words) -> None:
        ffi = self._ffi
        match request:
            case _Request.WRITE:
                host.write(words[0], self._bytes_at(words[1], words[2]))
            case _Request.READ:
                data = host.read(words[2])
                ffi.memmove(ffi.cast(self._text_type, words[1]), data, len(data))
                words[0] = len(data)
            case _Request.UNREAD:
                host.unread(self._bytes_at(words[1], words[2]))
            case _Request.CALL_MERCURY:
                name = ffi.string(ffi.cast(self._text_type, words[0])).decode()
                host.call_mercury(name, ffi.cast("uint64_t *", words[1]))
            case _Request.LIST_PART:
                words[0] = host.list_part(words[0], bool(words[1]))
