"""The primitives of `deconstruct`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.construct_ import functors_of, number_of_name
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.inspection import Decomposition, ValueKind
from mdd.mercury.engine.values.layout import Value, list_from
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.values.writing import Noncanonical, decompose_for_program, hidden_functor


def _open(type_: RuntimeType, value: Value, handling: int) -> Decomposition:
    if hidden := hidden_functor(type_, Noncanonical(handling)):
        return Decomposition(hidden, (), (), ValueKind.OPAQUE)
    return decompose_for_program(value, type_)


@primitive("pred deconstruct.functor/4", types=True)
def functor(type_: RuntimeType, value: Value, handling: int) -> tuple[str, int]:
    parts = _open(type_, value, handling)
    return parts.functor, len(parts.arguments)


@primitive("pred deconstruct.deconstruct/5", types=True)
def deconstruct(type_: RuntimeType, value: Value, handling: int) -> tuple[str, int, Value]:
    parts = _open(type_, value, handling)
    return parts.functor, len(parts.arguments), list_from(map(tuple, parts.arguments))


@primitive("pred deconstruct.argument_at/4", types=True)
def argument_at(type_: RuntimeType, value: Value, handling: int, index: int) -> Value:
    arguments = _open(type_, value, handling).arguments
    return tuple(arguments[index]) if 0 <= index < len(arguments) else None


@primitive("pred deconstruct.argument_named/4", types=True)
def argument_named(type_: RuntimeType, value: Value, handling: int, name: str) -> Value:
    parts = _open(type_, value, handling)
    if parts.kind is not ValueKind.CONSTRUCTOR or name not in parts.field_names:
        return None
    return tuple(parts.arguments[parts.field_names.index(name)])


@primitive("pred deconstruct.number_of_functor/4", types=True)
def number_of_functor(type_: RuntimeType, value: Value, handling: int) -> tuple[int, int] | None:
    if not functors_of(type_):
        return None
    name, arity = functor(type_, value, handling)
    number = number_of_name(type_, name, arity)
    return None if number is None else (number, arity)
