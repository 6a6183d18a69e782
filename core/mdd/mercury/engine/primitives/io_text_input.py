"""The primitives of `io` that read text."""

from __future__ import annotations

import errno

from mdd.mercury.engine.primitives import utf8
from mdd.mercury.engine.primitives.io_results import (
    END_OF_FILE,
    FAILED,
    IO_FAULTS,
    OK,
    READ_FAILED,
    error_from,
    plain_error,
)
from mdd.mercury.engine.primitives.io_streams import Table, on_stream, reader
from mdd.mercury.engine.primitives.streams import TextInput
from mdd.mercury.engine.values.layout import Value, make_list

_NULL_IN_INPUT = "null character in input"


@reader(Table.TEXT_INPUT, "read_char")
def read_char(stream: TextInput) -> Value:
    character = stream.read_character()
    if not character.isascii() and utf8.is_surrogate(character):
        raise OSError(errno.EILSEQ, "not UTF-8")
    return (OK, character) if character else END_OF_FILE


on_stream(Table.TEXT_INPUT, "putback_char", 3)(TextInput.put_back)


@reader(Table.TEXT_INPUT, "read_line_as_string")
def read_line_as_string(stream: TextInput) -> Value:
    line = stream.read_line()
    if "\0" in line:
        stream.put_back(line.partition("\0")[2])
        return (READ_FAILED, plain_error(_NULL_IN_INPUT))
    return (OK, line) if line else END_OF_FILE


@reader(Table.TEXT_INPUT, "read_line")
def read_line(stream: TextInput) -> Value:
    line = stream.read_line()
    return (OK, make_list(utf8.characters(line))) if line else END_OF_FILE


@reader(Table.TEXT_INPUT, "ignore_whitespace")
def ignore_whitespace(stream: TextInput) -> Value:
    while (character := stream.read_character()) and character in utf8.WHITESPACE:
        pass
    stream.put_back(character)
    return (OK,) if character else END_OF_FILE


@reader(Table.TEXT_INPUT, "read_word")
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
