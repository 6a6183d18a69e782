"""The primitives of `io` that write text."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mdd.mercury.engine.primitives.formatting import format_values
from mdd.mercury.engine.primitives.io_results import (
    IO_FAULTS,
    thrown_error,
)
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.primitives.streams import Streams
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.spelling import spell_float
from mdd.mercury.engine.values.writing import Noncanonical, print_term, write_term
from mdd.mercury.semantics.types import INTEGER_TYPE_NAMES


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
