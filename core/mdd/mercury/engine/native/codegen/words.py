"""How a value is held in C: as Python's object, or unboxed in a machine word."""

from __future__ import annotations

import math
from enum import Enum

from mdd.base.records import immutable
from mdd.mercury.engine.values.layout import Shape, Value
from mdd.mercury.engine.values.runtime_types import TypeTable
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.types import (
    CHARACTER,
    FLOAT,
    INTEGER_TYPE_NAMES,
    IO_STATE,
    NamedType,
    Symbol,
    Type,
)


class UnsupportedError(Exception):
    """The procedure stays in Python. The message says what it has that C code cannot do."""


class WordKind(Enum):
    """Each value is the letter that the run-time system knows it by."""

    OBJECT = "o"
    INTEGER = "i"
    NATURAL = "n"
    """An unsigned integer of 64 bits. Narrower ones are held as `INTEGER`."""
    REAL = "r"
    CHARACTER = "c"

    @property
    def declaration(self) -> str:
        return {"o": "Object *", "n": "uint64_t ", "r": "double "}.get(self.value, "int64_t ")

    @property
    def member(self) -> str:
        """Of the union `Word`."""
        return "integer" if self is WordKind.CHARACTER else self.name.lower()


_KINDS = {
    **{Symbol("builtin", name, 0): WordKind.INTEGER for name in INTEGER_TYPE_NAMES},
    **{Symbol("builtin", name, 0): WordKind.NATURAL for name in ("uint", "uint64")},
    FLOAT.symbol: WordKind.REAL,
    CHARACTER.symbol: WordKind.CHARACTER,
    IO_STATE.symbol: WordKind.INTEGER,
}


def kind_of(types: TypeTable, type_: Type) -> WordKind:
    if not isinstance(type_, NamedType):
        return WordKind.OBJECT
    resolved = types.resolve(type_, {})
    if resolved.layouts and resolved.layouts[0].shape is Shape.ENUMERATION:
        return WordKind.INTEGER
    return _KINDS.get(resolved.symbol, WordKind.OBJECT)


@immutable
class Interface:
    """The kinds of a routine's inputs and outputs, run-time types included."""

    inputs: tuple[WordKind, ...]
    outputs: tuple[WordKind, ...]

    @property
    def letters(self) -> str:
        return "".join(kind.value for kind in self.inputs + self.outputs)


def interface_of(types: TypeTable, head: ProcedureHead) -> Interface:
    signature = head.predicate.signature
    assert signature is not None
    pairs = [(kind_of(types, t), f) for t, f in zip(signature.arguments, head.flows, strict=True)]
    return Interface(
        (*[WordKind.OBJECT] * len(signature.parameters), *(k for k, f in pairs if f.is_input)),
        (*(k for k, f in pairs if f.is_output), *[WordKind.OBJECT] * len(signature.existentials)),
    )


def literal(value: Value, kind: WordKind) -> str:
    """The C for a constant that is not to be an object."""
    if kind is WordKind.REAL and isinstance(value, float) and not math.isnan(value):
        text = repr(value).replace("inf", "__builtin_inf()")
    elif kind is WordKind.CHARACTER and isinstance(value, str) and len(value) == 1:
        text = f"'{value}'" if value.isascii() and value.isalnum() else str(ord(value))
    elif kind is WordKind.NATURAL and isinstance(value, int) and 0 <= value < 2**64:
        text = f"{value:d}UL"
    elif kind is WordKind.INTEGER and isinstance(value, int) and -(2**63) <= value < 2**63:
        text = "INT64_MIN" if value == -(2**63) else f"{value:d}L"
    else:
        raise UnsupportedError("a value that is not of its type")
    return f"({text})" if text.startswith("-") else text
