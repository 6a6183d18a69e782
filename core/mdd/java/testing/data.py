"""The values in a test, as data: what a run is given, and what it is expected to give."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.numbers import primitive_literal
from mdd.java.terms import Term, Value
from mdd.java.types import (
    OBJECT,
    STRING,
    ClassType,
    Primitive,
    Type,
    indexed_element,
    unboxed,
)
from mdd.java.utf16 import from_units, quoted


@dataclass(frozen=True)
class ArrayValue:
    """An array, string or collection. The elements beyond an unknown length are spare."""

    elements: tuple[Datum, ...]
    length: Value

    @staticmethod
    def of(elements: Iterable[Datum]) -> ArrayValue:
        listed = tuple(elements)
        return ArrayValue(listed, len(listed))


@dataclass(frozen=True)
class MapValue:
    keys: tuple[Datum, ...]
    values: tuple[Datum, ...]


@dataclass(frozen=True)
class ObjectValue:
    """An object by its fields. Any others have their initial values."""

    type: ClassType
    fields: tuple[ir.Field, ...]
    values: tuple[Datum, ...]


@dataclass(frozen=True)
class Computed:
    """Whatever an expression gives, such as `Color.RED` or `new Node(1)`."""

    text: str
    expression: ir.Expression


@dataclass(frozen=True)
class Alias:
    """The very object that an earlier input is."""

    path: str


Datum: TypeAlias = Value | float | ArrayValue | MapValue | ObjectValue | Computed | Alias | None
Inputs: TypeAlias = dict[str, Datum]
Plain: TypeAlias = "float | str | list[Plain] | dict[str, Plain] | None"


def element_of(type: Type) -> Type:
    """What an array, string or collection holds, or what a map's keys are."""
    return indexed_element(type) or (
        type.arguments[0] if isinstance(type, ClassType) and type.arguments else OBJECT
    )


def value_of(type: Type) -> Type:
    """What a map's values are."""
    return type.arguments[-1] if isinstance(type, ClassType) and type.arguments else OBJECT


def parts(datum: Datum) -> tuple[Datum, ...]:
    match datum:
        case ArrayValue():
            return datum.elements
        case MapValue():
            return (*datum.keys, *datum.values)
        case ObjectValue():
            return datum.values
    return ()


def everything(datum: Datum) -> Iterator[Datum]:
    yield datum
    for part in parts(datum):
        yield from everything(part)


def scalars(datum: Datum) -> Iterator[Value]:
    return (each for each in everything(datum) if isinstance(each, int | Term))


def lengths(datum: Datum) -> Iterator[Value]:
    return (each.length for each in everything(datum) if isinstance(each, ArrayValue))


def is_for_the_solver(datum: Datum) -> bool:
    return all(isinstance(each, int | Term | ArrayValue | None) for each in everything(datum))


def concrete(datum: Datum, solved: Callable[[Value], int]) -> Datum:
    if not isinstance(datum, ArrayValue):
        return solved(datum) if isinstance(datum, Term) else datum
    return ArrayValue.of(concrete(part, solved) for part in datum.elements[: solved(datum.length)])


def units(text: ArrayValue) -> str:
    return "".join(chr(terms.known(unit)) for unit in scalars(text))


def plain(datum: Datum, type: Type) -> Plain:
    """For JSON."""
    match datum:
        case ArrayValue() if type == STRING:
            return from_units(units(datum))
        case ArrayValue():
            return [plain(element, element_of(type)) for element in datum.elements]
        case ObjectValue():
            return {
                f.name: plain(v, f.type) for f, v in zip(datum.fields, datum.values, strict=True)
            }
        case int() | None:
            return datum
        case float() if math.isfinite(datum):
            return datum
    return literal(datum, type)


def literal(datum: Datum, type: Type) -> str:
    """A known datum as it would be written in a test."""
    match datum:
        case ArrayValue() if type == STRING:
            return quoted(units(datum))
        case ArrayValue():
            return f"[{', '.join(literal(each, element_of(type)) for each in datum.elements)}]"
        case MapValue():
            pairs = zip(datum.keys, datum.values, strict=True)
            entries = (
                f"{literal(k, element_of(type))}: {literal(v, value_of(type))}" for k, v in pairs
            )
            return f"{{{', '.join(entries)}}}"
        case ObjectValue():
            named = zip(datum.fields, datum.values, strict=True)
            listed = ", ".join(f"{field.name}={literal(each, field.type)}" for field, each in named)
            return f"{datum.type.name}{{{listed}}}"
        case Computed():
            return datum.text
        case Alias():
            return datum.path
        case int() | float():
            return primitive_literal(datum, primitive_of(type))
    return "null"


def primitive_of(type: Type) -> Primitive:
    """The type of a number that is given for a primitive, a box, or any object."""
    found = unboxed(type)
    return found if isinstance(found, Primitive) else Primitive.INT
