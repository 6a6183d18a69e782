"""The primitives of `io` that read, write and seek in binary streams."""

from __future__ import annotations

import sys
from typing import Any

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.io_results import (
    END_OF_FILE,
    OK,
    READ_FAILED,
)
from mdd.mercury.engine.primitives.io_streams import Table, on_stream, reader
from mdd.mercury.engine.primitives.streams import BinaryStream
from mdd.mercury.engine.values.layout import Value, make_list

_INCOMPLETE, _MULTIBYTE_FAILED = 2, 3
"""The last two tags of `maybe_incomplete_result`."""


def _register_integer_io(signed: bool, size: int, suffix: str, order: Any) -> None:
    name = f"{'' if signed else 'u'}int{8 * size}{suffix}"

    @reader(
        Table.BINARY_INPUT, f"read_binary_{name}", _MULTIBYTE_FAILED if size > 1 else READ_FAILED
    )
    def read(stream: BinaryStream) -> Value:
        units = stream.read(size)
        if len(units) == size:
            return (OK, int.from_bytes(units, order, signed=signed))
        return (_INCOMPLETE, make_list(units)) if units else END_OF_FILE

    @on_stream(Table.BINARY_OUTPUT, f"write_binary_{name}", 3, "error writing to output file: ")
    def write(stream: BinaryStream, number: int) -> None:
        stream.write(number.to_bytes(size, order, signed=signed))


for _signed in (True, False):
    _register_integer_io(_signed, 1, "", "big")
    for _size in (2, 4, 8):
        for _suffix, _order in (("", sys.byteorder), ("_le", "little"), ("_be", "big")):
            _register_integer_io(_signed, _size, _suffix, _order)


@reader(Table.BINARY_INPUT, "read_byte")
def read_byte(stream: BinaryStream) -> Value:
    units = stream.read(1)
    return (OK, units[0]) if units else END_OF_FILE


@reader(Table.BINARY_INPUT, "read_binary_file")
def read_binary_file(stream: BinaryStream) -> Value:
    return (OK, make_list(stream.read()))


@on_stream(Table.BINARY_INPUT, "putback_byte", 3)
@on_stream(Table.BINARY_INPUT, "putback_int8", 3)
@on_stream(Table.BINARY_INPUT, "putback_uint8", 3)
def put_back_byte(stream: BinaryStream, number: int) -> None:
    stream.unread(number & 0xFF)


@on_stream(Table.BINARY_OUTPUT, "write_byte", 3, "error writing to output file: ")
def write_byte(stream: BinaryStream, number: int) -> None:
    stream.write(bytes([number & 0xFF]))


@on_stream(Table.BINARY_OUTPUT, "write_binary_string_utf8", 3, "error writing to output file: ")
def write_utf8(stream: BinaryStream, text: str) -> None:
    stream.write(utf8.encode(text))


def seek(stream: BinaryStream, whence: int, offset: int) -> None:
    stream.seek(offset, whence)


for _table in (Table.BINARY_INPUT, Table.BINARY_OUTPUT):
    for _suffix in ("", "64"):
        on_stream(_table, f"seek_{_table.value}{_suffix}", 4, "error seeking in file: ")(seek)
        on_stream(_table, f"{_table.value}_stream_offset{_suffix}", 3)(BinaryStream.offset)
