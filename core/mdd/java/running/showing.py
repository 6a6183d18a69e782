"""Writes a value of a run as a test would give it, and compares it with what a test expects."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol

from mdd.java import program as ir
from mdd.java.front.linker import Linker
from mdd.java.numbers import primitive_literal
from mdd.java.running.classes import Classes
from mdd.java.running.objects import element_type
from mdd.java.types import OBJECT, ClassType, Primitive, Type, unboxed
from mdd.java.utf16 import quoted

LONGEST_SHOWN = 200
_MAP, _SET, _COLLECTION, _ENUM = map(ClassType, ("Map", "Set", "Collection", "Enum"))


class Inspector(Protocol):
    linker: Linker
    classes: Classes

    def invoke(self, owner: str, name: str, *arguments: Any) -> Any: ...

    def is_instance(self, value: Any, type: Type) -> bool: ...


def shown(machine: Inspector, value: Any, type: Type, limit: int = LONGEST_SHOWN) -> str:
    text = ""
    for piece in _pieces(machine, value, type, []):
        text += piece
        if len(text) > limit:
            return text[:limit] + "..."
    return text


def _pieces(machine: Inspector, value: Any, type: Type, around: list[int]) -> Iterator[str]:
    def listed(
        opening: str, items: list[tuple[Iterator[str] | str, Any, Type]], closing: str
    ) -> Iterator[str]:
        yield opening
        for number, (label, part, part_type) in enumerate(items):
            yield ", " * bool(number)
            yield from label
            yield from _pieces(machine, part, part_type, [*around, id(value)])
        yield closing

    if value is None:
        yield "null"
    elif isinstance(value, int | float):
        primitive = type if isinstance(type, Primitive) else unboxed(value.java_type)  # type: ignore[union-attr]
        yield primitive_literal(value, primitive)
    elif isinstance(value, str):
        yield quoted(value[: LONGEST_SHOWN + 1] if around else value)
    elif id(value) in around:
        yield "..."
    elif (parts := elements(machine, value)) is not None:
        element = element_type(value) if isinstance(value, list) else OBJECT
        yield from listed("[", [("", each, element) for each in parts], "]")
    elif (pairs := entries(machine, value)) is not None:
        yield from listed(
            "{", [(shown(machine, k, OBJECT) + ": ", v, OBJECT) for k, v in pairs], "}"
        )
    elif "function" in vars(value):
        yield "a function"
    elif machine.is_instance(value, _ENUM):
        yield machine.invoke("Enum", "name", value)
    elif value.java_type.is_library:
        yield machine.invoke("Object", "toString", value)
    else:
        named = [(f"{f.name}=", part, f.type) for f, part in fields(machine, value)]
        yield from listed(f"{value.java_type}{{", list(named), "}")


def elements(machine: Inspector, value: Any) -> list[Any] | None:
    """Those of an array or of one of the library's collections."""
    if isinstance(value, list):
        return value
    if machine.is_instance(value, _COLLECTION) and _extends_library(machine, value):
        return list(machine.invoke("Collection", "toArray", value))
    return None


def _extends_library(machine: Inspector, value: Any) -> bool:
    return any(
        machine.is_instance(value, ClassType(each))
        for each in ("AbstractCollection", "AbstractMap")
    )


def entries(machine: Inspector, value: Any) -> list[tuple[Any, Any]] | None:
    if not (machine.is_instance(value, _MAP) and _extends_library(machine, value)):
        return None
    return [
        (machine.invoke("Map.Entry", "getKey", each), machine.invoke("Map.Entry", "getValue", each))
        for each in machine.invoke("Map", "entries$", value)
    ]


def fields(machine: Inspector, value: Any) -> list[tuple[ir.Field, Any]]:
    declared = machine.linker.instance_fields(value.java_type)
    return [
        (each, getattr(value, machine.classes.attribute(each)))
        for each in declared
        if not each.owner.is_library and "$" not in each.name
    ]


def is_alike(machine: Inspector, expected: Any, actual: Any, assumed: set[tuple[int, int]]) -> bool:
    """By contents. The order in a set or map is free, and so is the class of a collection."""

    def are_alike(first: list[Any], second: list[Any]) -> bool:
        return len(first) == len(second) and all(
            is_alike(machine, mine, theirs, assumed)
            for mine, theirs in zip(first, second, strict=True)
        )

    def match_up(first: list[list[Any]], second: list[list[Any]]) -> bool:
        return len(first) == len(second) and all(
            any(are_alike(a, b) for b in second) for a in first
        )

    if isinstance(expected, float) and isinstance(actual, float):
        return expected == actual or (expected != expected and actual != actual)
    if isinstance(expected, int | float | str | None) or isinstance(
        actual, int | float | str | None
    ):
        return bool(expected == actual)
    if expected is actual or (id(expected), id(actual)) in assumed:
        return True
    wanted, found = elements(machine, expected), elements(machine, actual)
    if wanted is not None and found is not None:
        is_unordered = any(
            machine.is_instance(actual, each) for each in (_SET, ClassType("PriorityQueue"))
        )
        return (
            match_up([[e] for e in wanted], [[e] for e in found])
            if is_unordered
            else are_alike(wanted, found)
        )
    wanted_pairs, found_pairs = entries(machine, expected), entries(machine, actual)
    if wanted_pairs is not None and found_pairs is not None:
        return match_up(list(map(list, wanted_pairs)), list(map(list, found_pairs)))
    if type(expected) is not type(actual) or machine.is_instance(actual, _ENUM):
        return False
    if actual.java_type.is_library:
        return shown(machine, expected, OBJECT, 1 << 20) == shown(machine, actual, OBJECT, 1 << 20)
    assumed = assumed | {(id(expected), id(actual))}
    return are_alike(*([part for _, part in fields(machine, each)] for each in (expected, actual)))
