"""The protocol's frames: a `Content-Length` header, a blank line, and a JSON object.

The reader finds the next frame after a damaged or oversized one, which debugpy's cannot.
"""

from __future__ import annotations

import json
import re
import threading
from contextlib import suppress
from typing import IO, Any

Json = dict[str, Any]

MAX_MESSAGE_BYTES = 16 * 1024 * 1024

_DEEPEST = 64
_CHUNK = 64 * 1024
_LENGTH = re.compile(rb"content-length:[ \t]*([0-9]{1,18})\s*\Z", re.IGNORECASE)
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class BadFrame(Exception):
    """A frame has been passed over. `beginning` is the start of its body, if it had one."""

    def __init__(self, reason: str, beginning: bytes = b"") -> None:
        super().__init__(reason)
        self.beginning = beginning


class Reader:
    """With no `limit`, the other end is trusted."""

    def __init__(self, stream: IO[bytes], limit: int | None = MAX_MESSAGE_BYTES) -> None:
        self._stream = stream
        self._limit = limit

    def read(self) -> Json | None:
        """The next message, or None at the end of the stream."""
        try:
            body = self._body(self._length())
        except (EOFError, OSError):
            return None
        try:
            message = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise BadFrame(f"The message is not JSON: {error}", body[:_CHUNK]) from None
        if not isinstance(message, dict):
            raise BadFrame("The message is not a JSON object.")
        if self._limit is not None and _is_too_deep(message):
            raise BadFrame(f"The message is nested more than {_DEEPEST} deep.", body[:_CHUNK])
        return message

    def _length(self) -> int:
        """A header is recognised at the end of a line, so what a bad frame left is passed over."""
        length, has_headers = None, False
        while line := self._stream.readline(_CHUNK):
            if found := _LENGTH.search(line):
                length = int(found[1])
            elif line.strip():
                has_headers = True
            elif length is not None:
                return length
            elif has_headers:
                raise BadFrame("The frame has no valid Content-Length.")
        raise EOFError

    def _body(self, length: int) -> bytes:
        if self._limit is None or length <= self._limit:
            return self._exactly(length)
        beginning = self._exactly(_CHUNK)
        for position in range(_CHUNK, length, _CHUNK):
            self._exactly(min(_CHUNK, length - position))
        raise BadFrame(f"The message is over the limit of {self._limit >> 20} MB.", beginning)

    def _exactly(self, length: int) -> bytes:
        data = self._stream.read(length)
        if len(data) < length:
            raise EOFError
        return data


def _is_too_deep(message: Json) -> bool:
    level: list[Any] = [message]
    for _ in range(_DEEPEST):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for each in parts for part in each if isinstance(part, dict | list)]
    return bool(level)


class Writer:
    """Any thread may write. That the other end has gone is for the reader to notice."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._lock = threading.Lock()
        self._count = 0

    def send(self, message: Json) -> None:
        """Send a message under the next sequence number."""
        with self._lock:
            self._count += 1
            self._write(message | {"seq": self._count})

    def forward(self, message: Json) -> None:
        with self._lock:
            self._write(message)

    def _write(self, message: Json) -> None:
        text = json.dumps(message, ensure_ascii=False, separators=(",", ":"))
        body = _LONE_SURROGATE.sub("\ufffd", text).encode()
        with suppress(OSError, ValueError):
            self._stream.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
            self._stream.flush()
