"""The primitives of `io`. Most come in two forms, for a given stream and for the current one."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from mdd.engine.primitives import streams, utf8
from mdd.engine.primitives.formatting import format_values
from mdd.engine.primitives.io_results import (
    END_OF_FILE,
    FAILED,
    IO_FAULTS,
    OK,
    READ_FAILED,
    error_from,
    obtain,
    plain_error,
    thrown_error,
)
from mdd.engine.primitives.registry import Function, inline, primitive
from mdd.engine.primitives.streams import Access, BinaryStream, Content, Streams, TextInput
from mdd.engine.runtime_types import RuntimeType
from mdd.engine.spelling import spell_float
from mdd.engine.values import NIL, Value, list_items, make_list
from mdd.engine.writing import Noncanonical, print_term, write_term
from mdd.semantics.types import INTEGER_TYPE_NAMES

if TYPE_CHECKING:
    from mdd.engine.machine import Machine

_NULL_IN_INPUT = "null character in input"
_INCOMPLETE, _MULTIBYTE_FAILED = 2, 3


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


# Opening, closing and choosing streams.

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


# Text output.


def put(machine: Machine, term: Value | None, text: str) -> None:
    """Write to a text stream or, given None, to the current one."""
    table = machine.state(Streams).text_output
    stream = table.current if term is None else table.by_term[term]
    stream.line_number += text.count("\n")
    try:
        stream.send(text)
    except BrokenPipeError:
        raise
    except IO_FAULTS as fault:
        raise thrown_error(machine, fault, "error writing to output file: ") from None


def _register_writer(name: str, spell: Callable[[Any], str]) -> None:
    @primitive(f"pred io.{name}/3", machine=True)
    def to_current(machine: Machine, value: Value) -> None:
        put(machine, None, spell(value))

    @primitive(f"pred io.{name}/4", machine=True)
    def to_given(machine: Machine, term: Value, value: Value) -> None:
        put(machine, term, spell(value))


def _spell_many(values: Value) -> str:
    return "".join(
        spell_float(value) if isinstance(value, float) else str(value)
        for _, value in list_items(values)
    )


for _name in ("string", "char", *INTEGER_TYPE_NAMES):
    _register_writer(f"write_{_name}", str)
_register_writer("write_float", spell_float)
_register_writer("write_strings", lambda strings: "".join(list_items(strings)))
_register_writer("write_many", _spell_many)


@primitive("pred io.nl/2", "pred io.nl/3", machine=True)
def newline(machine: Machine, term: Value = None) -> None:
    put(machine, term, "\n")


@primitive("pred io.format/4", machine=True)
def format_to_current(machine: Machine, template: str, values: Value) -> None:
    put(machine, None, format_values(machine, template, values))


@primitive("pred io.format/5", machine=True)
def format_to_given(machine: Machine, term: Value, template: str, values: Value) -> None:
    put(machine, term, format_values(machine, template, values))


def _register_term_writer(
    name: str, spell: Callable[[Value, RuntimeType, Noncanonical], str], end: str
) -> None:
    @primitive(f"pred io.{name}/5", machine=True, types=True)
    def write(machine: Machine, type_: RuntimeType, term: Value, how: int, value: Value) -> None:
        put(machine, term, spell(value, type_, Noncanonical(how)) + end)

    def register(variant: str, handling: Noncanonical) -> None:
        @primitive(f"pred io.{variant}/3", machine=True, types=True)
        def to_current(machine: Machine, type_: RuntimeType, value: Value) -> None:
            put(machine, None, spell(value, type_, handling) + end)

        @primitive(f"pred io.{variant}/4", machine=True, types=True)
        def to_given(machine: Machine, type_: RuntimeType, term: Value, value: Value) -> None:
            put(machine, term, spell(value, type_, handling) + end)

    register(name, Noncanonical.CANONICALIZE)
    register(f"{name}_cc", Noncanonical.INCLUDE_DETAILS)


for _name, _spell in (("write", write_term), ("print", print_term)):
    _register_term_writer(_name, _spell, "")
    _register_term_writer(f"{_name}_line", _spell, "\n")


# Text input.


def _reader(table: Table, name: str, tag: int = READ_FAILED) -> Callable[[Function], Function]:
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


@_reader(Table.TEXT_INPUT, "read_char")
def read_char(stream: TextInput) -> Value:
    character = stream.read_character()
    if not character.isascii() and utf8.is_surrogate(character):
        raise OSError(errno.EILSEQ, "not UTF-8")
    return (OK, character) if character else END_OF_FILE


on_stream(Table.TEXT_INPUT, "putback_char", 3)(TextInput.put_back)


@_reader(Table.TEXT_INPUT, "read_line_as_string")
def read_line_as_string(stream: TextInput) -> Value:
    line = stream.read_line()
    if "\0" in line:
        stream.put_back(line.partition("\0")[2])
        return (READ_FAILED, plain_error(_NULL_IN_INPUT))
    return (OK, line) if line else END_OF_FILE


@_reader(Table.TEXT_INPUT, "read_line")
def read_line(stream: TextInput) -> Value:
    line = stream.read_line()
    return (OK, make_list(utf8.characters(line))) if line else END_OF_FILE


@_reader(Table.TEXT_INPUT, "ignore_whitespace")
def ignore_whitespace(stream: TextInput) -> Value:
    while (character := stream.read_character()) and character in utf8.WHITESPACE:
        pass
    stream.put_back(character)
    return (OK,) if character else END_OF_FILE


@_reader(Table.TEXT_INPUT, "read_word")
def read_word(stream: TextInput) -> Value:
    ignore_whitespace(stream)
    word = ""
    while (character := stream.read_character()) and character not in utf8.WHITESPACE:
        word += character
    stream.put_back(character)
    return (OK, make_list(utf8.characters(word))) if word else END_OF_FILE


@on_stream(Table.TEXT_INPUT, "read_file_as_string", 3)
def read_file_as_string(stream: TextInput) -> Value:
    try:
        text = stream.read_all()
    except IO_FAULTS as fault:
        return (FAILED, "", error_from(fault, "read failed: "))
    return (FAILED, "", plain_error(_NULL_IN_INPUT)) if "\0" in text else (OK, text)


# Binary streams.


def _register_integer_io(signed: bool, size: int, suffix: str, order: Any) -> None:
    name = f"{'' if signed else 'u'}int{8 * size}{suffix}"

    @_reader(
        Table.BINARY_INPUT, f"read_binary_{name}", _MULTIBYTE_FAILED if size > 1 else READ_FAILED
    )
    def read(stream: BinaryStream) -> Value:
        units = stream.read(size)
        if len(units) == size:
            return (OK, int.from_bytes(units, order, signed=signed))
        return (_INCOMPLETE, make_list(units)) if units else END_OF_FILE

    @on_stream(Table.BINARY_OUTPUT, f"write_binary_{name}", 3, "error writing to output file: ")
    def write(stream: BinaryStream, number: int) -> None:
        stream.file.write(number.to_bytes(size, order, signed=signed))


for _signed in (True, False):
    _register_integer_io(_signed, 1, "", "big")
    for _size in (2, 4, 8):
        for _suffix, _order in (("", sys.byteorder), ("_le", "little"), ("_be", "big")):
            _register_integer_io(_signed, _size, _suffix, _order)


@_reader(Table.BINARY_INPUT, "read_byte")
def read_byte(stream: BinaryStream) -> Value:
    units = stream.read(1)
    return (OK, units[0]) if units else END_OF_FILE


@_reader(Table.BINARY_INPUT, "read_binary_file")
def read_binary_file(stream: BinaryStream) -> Value:
    return (OK, make_list(stream.read()))


@on_stream(Table.BINARY_INPUT, "putback_byte", 3)
@on_stream(Table.BINARY_INPUT, "putback_int8", 3)
@on_stream(Table.BINARY_INPUT, "putback_uint8", 3)
def put_back_byte(stream: BinaryStream, number: int) -> None:
    stream.put_back.append(number & 0xFF)


@on_stream(Table.BINARY_OUTPUT, "write_byte", 3, "error writing to output file: ")
def write_byte(stream: BinaryStream, number: int) -> None:
    stream.file.write(bytes([number & 0xFF]))


@on_stream(Table.BINARY_OUTPUT, "write_binary_string_utf8", 3, "error writing to output file: ")
def write_utf8(stream: BinaryStream, text: str) -> None:
    stream.file.write(utf8.encode(text))


def seek(stream: BinaryStream, whence: int, offset: int) -> None:
    stream.seek(offset, whence)


for _table in (Table.BINARY_INPUT, Table.BINARY_OUTPUT):
    for _suffix in ("", "64"):
        on_stream(_table, f"seek_{_table.value}{_suffix}", 4, "error seeking in file: ")(seek)
        on_stream(_table, f"{_table.value}_stream_offset{_suffix}", 3)(BinaryStream.offset)


# The process.


@primitive("pred io.command_line_arguments/3", machine=True)
def command_line_arguments(machine: Machine) -> Value:
    return make_list(machine.world.arguments)


@primitive("pred io.progname/4", machine=True)
def program_name(machine: Machine, default: str) -> str:
    return machine.world.program_name or default


@primitive("pred io.progname_base/4", machine=True)
def program_base_name(machine: Machine, default: str) -> str:
    return os.path.basename(program_name(machine, default))


@primitive("pred io.get_exit_status/3", machine=True)
def get_exit_status(machine: Machine) -> int:
    return machine.exit_status


@primitive("pred io.set_exit_status/3", machine=True)
def set_exit_status(machine: Machine, status: int) -> None:
    machine.exit_status = status


@dataclass
class _Globals:
    machine: Machine
    univ: Value = NIL


@primitive("pred io.get_globals/3", machine=True)
def get_globals(machine: Machine) -> Value:
    return machine.state(_Globals).univ or ("<globals>", machine.types.named("builtin", "string"))


@primitive("pred io.set_globals/3", machine=True)
def set_globals(machine: Machine, univ: Value) -> None:
    machine.state(_Globals).univ = univ


@primitive("func io.errno_message/1")
def errno_message(number: int) -> str:
    return os.strerror(number)


@primitive("func io.errno_name/1")
def errno_name(number: int) -> str:
    return errno.errorcode.get(number, f"errno {number}")
