"""The open streams of a running program.

In Mercury a stream is a term, `stream(Number, Mode, Content, Source)`, which is the key to its
state here. Only tabled primitives reach that state, so a replay never moves it.
"""

from __future__ import annotations

import io
import os
from collections.abc import Callable
from dataclasses import field
from enum import IntEnum
from functools import partial
from itertools import count
from typing import IO, Any, Final

from mdd.base.halt import Halt
from mdd.base.records import entity
from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.traffic import STANDARD_INPUT_NAME, StreamLog
from mdd.mercury.engine.values.layout import Value


class Access(IntEnum):
    INPUT = 0
    OUTPUT = 1
    APPEND = 2


class Content(IntEnum):
    TEXT = 0
    BINARY = 1
    PREOPENED = 2


STANDARD_INPUT: Final = (0, 0, 2, (1,))
STANDARD_OUTPUT: Final = (1, 1, 2, (2,))
STANDARD_ERROR: Final = (1, 1, 2, (3,))
STANDARD_BINARY: Final = ()

LINE_END = os.linesep.encode()
"""What a newline is in a text file."""

_FILE_MODES = {Access.INPUT: "rb", Access.OUTPUT: "wb", Access.APPEND: "ab"}


@entity
class TextInput:
    """Reads a line at a time from its source, so that a dialogue never waits for more."""

    name: str
    next_line: Callable[[], str]
    file: IO[bytes] | None = None
    log: StreamLog | None = None
    line_number: int = 1
    _buffer: str = ""
    _position: int = 0

    def read_character(self) -> str:
        position = self._position
        if position == len(self._buffer):
            self._buffer, self._position, position = self.next_line(), 0, 0
            if not self._buffer:
                return ""
        self._position = position + 1
        if (character := self._buffer[position]) == "\n":
            self.line_number += 1
        if self.log:
            self.log.note(character)
        return character

    def read_line(self) -> str:
        start = self._position
        self._position = self._buffer.find("\n", start) + 1 or len(self._buffer)
        line = self._buffer[start : self._position]
        if not line.endswith("\n"):
            line += self.next_line()
        self.line_number += line.endswith("\n")
        if self.log:
            self.log.note(line)
        return line

    def read_all(self) -> str:
        return "".join(iter(self.read_line, ""))

    def put_back(self, text: str) -> None:
        self.line_number -= text.count("\n")
        if self.log:
            self.log.note_put_back(text)
        if self._buffer.endswith(text, 0, self._position):
            self._position -= len(text)
        else:
            self._buffer, self._position = text + self._buffer[self._position :], 0


@entity
class TextOutput:
    name: str
    send: Callable[[str], object]
    file: IO[bytes] | None = None
    line_number: int = 1


@entity
class BinaryStream:
    name: str
    file: IO[bytes]
    log: StreamLog | None = None
    put_back: bytearray = field(default_factory=bytearray)
    """The next byte to be read is the last."""

    def read(self, size: int = -1) -> bytes:
        """So many bytes, or fewer at the end; by default, all."""
        taken = bytearray()
        while self.put_back and len(taken) != size:
            taken.append(self.put_back.pop())
        units = bytes(taken) + self.file.read(size - len(taken) if size >= 0 else -1)
        if self.log:
            self.log.note(units.decode("latin-1"))
        return units

    def unread(self, byte: int) -> None:
        self.put_back.append(byte)
        if self.log:
            self.log.note_put_back(chr(byte))

    def write(self, units: bytes) -> None:
        self.file.write(units)
        if self.log:
            end = self.file.tell() if self.file.seekable() else None
            self.log.note(units.decode("latin-1"), None if end is None else end - len(units))

    def seek(self, offset: int, whence: int) -> None:
        self.file.seek(offset - (len(self.put_back) if whence == io.SEEK_CUR else 0), whence)
        self.put_back.clear()

    def offset(self) -> int:
        return self.file.tell() - len(self.put_back)


class _ConsoleBytes(io.RawIOBase):
    """The console as a binary file."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._unread or utf8.encode(self._machine.world.console.read_line())
        size = min(len(line), len(buffer))
        buffer[:size], self._unread = line[:size], line[size:]
        return size

    def write(self, units: Any) -> int:
        self._machine.write(Channel.OUTPUT, utf8.decode(units))
        return len(units)


class _ByTerm(dict[Value, Any]):
    def __missing__(self, term: Value) -> Any:
        raise Halt("a stream has been cast to another kind of stream, which mdd cannot do")


class StreamTable:
    """The streams of one of the four kinds, by their terms, and which of them is current."""

    def __init__(self, standard: dict[Value, Any]) -> None:
        self.by_term = standard
        self.current_term = next(iter(standard))
        self.current = standard[self.current_term]

    def select(self, term: Value) -> Value:
        """Make a stream current, and give back the one that was."""
        previous, self.current_term = self.current_term, term
        self.current = self.by_term[term]
        return previous


class Streams:
    """One for each machine: `machine.state(Streams)`."""

    def __init__(self, machine: Machine) -> None:
        console_bytes: Any = _ConsoleBytes(machine)
        self._traffic = machine.traffic if machine.debugging else None
        typed = self._log(STANDARD_INPUT_NAME, None, Access.INPUT, Content.TEXT)
        piped = self._log(STANDARD_INPUT_NAME, None, Access.INPUT, Content.BINARY)
        keyboard = TextInput("<standard input>", machine.world.console.read_line, log=typed)
        output = TextOutput("<standard output>", partial(machine.write, Channel.OUTPUT))
        error = TextOutput("<standard error>", partial(machine.write, Channel.ERROR))
        self.text_input = StreamTable(_ByTerm({STANDARD_INPUT: keyboard}))
        self.text_output = StreamTable(_ByTerm({STANDARD_OUTPUT: output, STANDARD_ERROR: error}))
        bytes_in = BinaryStream(keyboard.name, io.BufferedReader(console_bytes), piped)
        bytes_out = BinaryStream(output.name, console_bytes)
        self.binary_input = StreamTable(_ByTerm({STANDARD_BINARY: bytes_in}))
        self.binary_output = StreamTable(_ByTerm({STANDARD_BINARY: bytes_out}))
        self._numbers = count(3)

    def open(self, path: str, access: Access, content: Content) -> Value:
        """Output is not buffered, so a file is up to date wherever the debugger stops."""
        is_input = access is Access.INPUT
        file = open(path, _FILE_MODES[access], buffering=-1 if is_input else 0)  # noqa: SIM115
        term = (next(self._numbers), access.value, content.value, (0, path))
        log = self._log(path, file, access, content)
        if content is Content.BINARY:
            table = self.binary_input if is_input else self.binary_output
            table.by_term[term] = BinaryStream(path, file, log)
        elif is_input:
            reader = TextInput(path, partial(_read_line, file), file, log)
            self.text_input.by_term[term] = reader
        else:
            writer = TextOutput(path, partial(_write_text, file, log), file)
            self.text_output.by_term[term] = writer
        return term

    def _log(
        self, name: str, file: IO[bytes] | None, access: Access, content: Content
    ) -> StreamLog | None:
        if self._traffic is None:
            return None
        is_input, is_binary = access is Access.INPUT, content is Content.BINARY
        return self._traffic.begin(name, file, is_input=is_input, is_binary=is_binary)


def _read_line(file: IO[bytes]) -> str:
    return utf8.decode(file.readline().replace(LINE_END, b"\n"))


def _write_text(file: IO[bytes], log: StreamLog | None, text: str) -> None:
    file.write(utf8.encode(text).replace(b"\n", LINE_END))
    if log:
        log.note(text)
