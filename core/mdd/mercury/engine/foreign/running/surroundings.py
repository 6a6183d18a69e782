"""The program's standard streams and environment, as C finds them during a call."""

from __future__ import annotations

import codecs
import os
import tempfile
from collections.abc import Callable
from functools import cached_property
from typing import IO

from mdd.mercury.engine.foreign.building.footprints import Footprint
from mdd.mercury.engine.foreign.running.library import Library
from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.io_environment_ import environment_of
from mdd.mercury.engine.primitives.streams import STANDARD_INPUT, Streams, TextInput
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.machine import Machine

Writer = Callable[[Channel, str], None]

_CHANNELS = {1: Channel.OUTPUT, 2: Channel.ERROR}


class Surroundings:
    """C's `stdout` is a stream of ours. What may go past it, as a child process's output does, is
    caught by pointing the descriptors at files while C runs."""

    def __init__(self, machine: Machine, library: Library) -> None:
        self._machine = machine
        self._library = library
        decoder = codecs.getincrementaldecoder("utf-8")
        self._decoders = {descriptor: decoder("surrogateescape") for descriptor in _CHANNELS}
        self._diverted: dict[int, int] = {}
        """A copy of each descriptor that now points at a file."""
        self._own_environment = dict(os.environ)

    @cached_property
    def _keyboard(self) -> TextInput:
        keyboard: TextInput = self._machine.state(Streams).text_input.by_term[STANDARD_INPUT]
        return keyboard

    @cached_property
    def _files(self) -> dict[int, IO[bytes]]:
        return {each: tempfile.TemporaryFile(buffering=0) for each in _CHANNELS}  # noqa: SIM115

    def read(self, most: int) -> bytes:
        line = utf8.encode(self._keyboard.read_line())
        self.unread(line[most:])
        return line[:most]

    def unread(self, data: bytes) -> None:
        self._keyboard.put_back(utf8.decode(data))

    def write(self, descriptor: int, data: bytes, writer: Writer, is_last: bool = False) -> None:
        if text := self._decoders[descriptor].decode(data, is_last):
            writer(_CHANNELS[descriptor], text)

    def finish_writing(self, writer: Writer) -> None:
        for descriptor in _CHANNELS:
            self.write(descriptor, b"", writer, is_last=True)

    def enter(self, footprint: Footprint) -> None:
        """Only for C that calls out of the program."""
        _change_environment(self._own_environment, self._machine.state(environment_of))
        self.divert(footprint)

    def leave(self, footprint: Footprint, writer: Writer) -> None:
        environment = self._machine.state(environment_of)
        if footprint.changes_environment:
            pairs = [os.fsdecode(each).partition("=") for each in self._library.environment()]
            environment.clear()
            environment.update({name: value for name, _, value in pairs if name})
        _change_environment(environment, self._own_environment)
        self.restore(footprint, writer)

    def divert(self, footprint: Footprint) -> None:
        if self._bypasses_streams(footprint):
            self._machine.world.console.flush()
            for descriptor, file in self._files_to_divert().items():
                self._diverted[descriptor] = os.dup(descriptor)
                os.dup2(file.fileno(), descriptor)

    def restore(self, footprint: Footprint, writer: Writer) -> None:
        """Undo `divert`, and pass on what was caught."""
        if self._bypasses_streams(footprint):
            self._library.flush()
            while self._diverted:
                descriptor, original = self._diverted.popitem()
                os.dup2(original, descriptor)
                os.close(original)
            for descriptor, file in self._files_to_divert().items():
                if file.tell():
                    file.seek(0)
                    data = file.read()
                    file.seek(file.truncate(0))
                    self.write(descriptor, data, writer)

    def _files_to_divert(self) -> dict[int, IO[bytes]]:
        return {} if self._machine.world.owns_standard_streams else self._files

    def _bypasses_streams(self, footprint: Footprint) -> bool:
        return footprint.may_write_to_descriptors or not self._library.lends_streams


def _change_environment(old: dict[str, str], new: dict[str, str]) -> None:
    if old != new:
        for name in old.keys() - new.keys():
            os.unsetenv(name)
        for name, value in new.items() - old.items():
            os.putenv(name, value)
