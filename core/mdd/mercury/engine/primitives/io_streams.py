"""The primitives of `io` that open, choose and close streams, and how others are put on them.

Most come in two forms, for a given stream and for the current one.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from operator import attrgetter

from mdd.mercury.engine.primitives import streams
from mdd.mercury.engine.primitives.io_results import (
    IO_FAULTS,
    READ_FAILED,
    error_from,
    obtain,
    thrown_error,
)
from mdd.mercury.engine.primitives.registry import Function, inline, primitive
from mdd.mercury.engine.primitives.streams import Access, Content, Streams, TextInput
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value


class Table(Enum):
    """The four kinds of stream, by their names in `Streams`."""

    TEXT_INPUT = "text_input"
    TEXT_OUTPUT = "text_output"
    BINARY_INPUT = "binary_input"
    BINARY_OUTPUT = "binary_output"


def on_stream(
    table: Table, name: str, arity: int, failure: str = "error using stream: "
) -> Callable[[Function], Function]:
    """Register an action on a stream's state, in both forms. `arity` leaves out the stream."""
    table_in = attrgetter(table.value)

    def register(action: Function) -> Function:
        @primitive(f"pred io.{name}/{arity + 1}", machine=True)
        def on_given(machine: Machine, term: Value, *arguments: Value) -> Value:
            try:
                return action(table_in(machine.state(Streams)).by_term[term], *arguments)
            except IO_FAULTS as fault:
                raise thrown_error(machine, fault, failure) from None

        @primitive(f"pred io.{name}/{arity}", machine=True)
        def on_current(machine: Machine, *arguments: Value) -> Value:
            return on_given(machine, table_in(machine.state(Streams)).current_term, *arguments)

        return action

    return register


def reader(table: Table, name: str, tag: int = READ_FAILED) -> Callable[[Function], Function]:
    """Register an action whose one output is a result, in which `tag` is that of `error`."""
    table_in = attrgetter(table.value)

    def register(action: Function) -> Function:
        @primitive(f"pred io.{name}/3", f"pred io.{name}/4", machine=True)
        def read(machine: Machine, term: Value = None) -> Value:
            open_streams = table_in(machine.state(Streams))
            try:
                return action(open_streams.current if term is None else open_streams.by_term[term])
            except IO_FAULTS as fault:
                return (tag, error_from(fault, "read failed: "))

        return action

    return register


inline("func io.stdin_stream/0", repr(streams.STANDARD_INPUT))
inline("func io.stdout_stream/0", repr(streams.STANDARD_OUTPUT))
inline("func io.stderr_stream/0", repr(streams.STANDARD_ERROR))


def _register_opening(name: str, access: Access, content: Content) -> None:
    kind = "output" if access is Access.OUTPUT else access.name.lower()

    @primitive(f"pred io.{name}/4", machine=True)
    def open_file(machine: Machine, path: str) -> Value:
        opened = machine.state(Streams)
        return obtain(f"can't open {kind} file: ", lambda: opened.open(path, access, content))


def _register_handling(table: Table) -> None:
    name, table_in = table.value.removeprefix("text_"), attrgetter(table.value)
    on_stream(table, f"{name}_stream_name", 3)(lambda stream: stream.name)

    @primitive(f"pred io.{name}_stream/3", machine=True)
    def current(machine: Machine) -> Value:
        return table_in(machine.state(Streams)).current_term

    @primitive(f"pred io.set_{name}_stream/4", machine=True)
    def select(machine: Machine, term: Value) -> Value:
        return table_in(machine.state(Streams)).select(term)

    @primitive(f"pred io.close_{name}/3", machine=True)
    def close(machine: Machine, term: Value) -> None:
        if file := table_in(machine.state(Streams)).by_term[term].file:
            file.close()


for _access in Access:
    _register_opening(f"open_{_access.name.lower()}", _access, Content.TEXT)
    _register_opening(f"open_binary_{_access.name.lower()}", _access, Content.BINARY)
for _table in Table:
    _register_handling(_table)


@on_stream(Table.TEXT_INPUT, "get_line_number", 3)
@on_stream(Table.TEXT_OUTPUT, "get_output_line_number", 3)
def get_line_number(stream: TextInput) -> int:
    return stream.line_number


@on_stream(Table.TEXT_INPUT, "set_line_number", 3)
@on_stream(Table.TEXT_OUTPUT, "set_output_line_number", 3)
def set_line_number(stream: TextInput, number: int) -> None:
    stream.line_number = number


@primitive("pred io.flush_output/2", "pred io.flush_binary_output/2", machine=True)
@primitive("pred io.flush_output/3", "pred io.flush_binary_output/3", machine=True)
def flush(machine: Machine, _term: Value = None) -> None:
    machine.world.console.flush()
