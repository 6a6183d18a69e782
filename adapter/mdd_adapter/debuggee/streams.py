"""The program's standard streams: output events, and input from a file or from the user."""

from __future__ import annotations

import threading
import time
from collections import deque
from itertools import groupby
from typing import TextIO

from mdd.mercury.engine.runtime.console import Channel
from mdd_adapter.debuggee.client import Client
from mdd_adapter.protocol import RequestError

END_OF_INPUT = ":eof"

_SECONDS_BETWEEN_EVENTS = 0.03
_MOST_HELD = 32 * 1024


class Streams:
    """Output is gathered for a moment, so that a program's many small writes make few events."""

    def __init__(self, client: Client, input_file: TextIO | None) -> None:
        self._client = client
        self._held: list[tuple[Channel, str]] = []
        self._held_length = 0
        self._writing = threading.Lock()
        self._has_output = threading.Event()
        self._file = input_file
        self._typed: deque[str] = deque()
        self._unfinished_line = ""
        self._is_closed = False
        self._arrival = threading.Condition()
        self._has_explained = False
        self.is_waiting = False
        threading.Thread(target=self._flush_regularly, daemon=True).start()

    def write(self, channel: Channel, text: str) -> None:
        with self._writing:
            if not self._held:
                self._has_output.set()
            self._held.append((channel, text))
            self._held_length += len(text)
        if self._held_length > _MOST_HELD:
            self.flush()

    def flush(self) -> None:
        with self._writing:
            for channel, writes in groupby(self._held, key=lambda write: write[0]):
                whole = "".join(text for _, text in writes)
                for start in range(0, len(whole), 4 * _MOST_HELD):
                    piece = whole[start : start + 4 * _MOST_HELD]
                    self._client.notify("output", {"category": channel.value, "output": piece})
            self._held, self._held_length = [], 0

    def _flush_regularly(self) -> None:
        while self._has_output.wait():
            time.sleep(_SECONDS_BETWEEN_EVENTS)
            self._has_output.clear()
            self.flush()

    def read_line(self) -> str:
        if self._file is not None:
            return self._file.readline()
        with self._arrival:
            if not self._can_read():
                self._wait()
            return self._typed.popleft() if self._typed else ""

    def _can_read(self) -> bool:
        return bool(self._typed) or self._is_closed

    def _wait(self) -> None:
        self.flush()
        self.is_waiting = True
        if not self._has_explained:
            self._has_explained = True
            self._client.say(
                f"The program waits for input: type it here, and {END_OF_INPUT} to end it."
            )
        self._client.notify("ddInput", {"waiting": True})
        self._arrival.wait_for(self._can_read)
        self.is_waiting = False
        self._client.notify("ddInput", {"waiting": False})

    def supply(self, text: str, *, is_last: bool = False) -> None:
        """Any thread may call this."""
        with self._arrival:
            if self._file is not None:
                raise RequestError("The program reads its input from a file.")
            if self._is_closed:
                raise RequestError("The program's input has been ended.")
            *lines, self._unfinished_line = (self._unfinished_line + text).split("\n")
            self._typed += (f"{line}\n" for line in lines)
            if is_last:
                self._typed.append(self._unfinished_line)
                self._is_closed = True
            self._arrival.notify()
