"""Taking any value apart, one level at a time, for printing, browsing and `deconstruct`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence, Sized
from enum import Enum
from functools import partial
from typing import NamedTuple

from mdd.base.records import immutable
from mdd.base.sequences import Computed
from mdd.mercury.engine.values.layout import HOLE, Value, list_items
from mdd.mercury.engine.values.runtime_types import TUPLE, RuntimeType
from mdd.mercury.engine.values.spelling import (
    INTEGER_SUFFIXES,
    quote,
    spell_big_integer,
    spell_float,
    spell_type,
    spell_type_constructor,
)
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.types import Symbol

ARRAY_TYPES = frozenset({Symbol("array", "array", 1), Symbol("version_array", "version_array", 1)})
"""The types whose values are Python sequences of their elements."""
CELL_TYPES = frozenset(
    {
        Symbol("store", "generic_mutvar", 2),
        Symbol("store", "generic_ref", 2),
        Symbol("mutvar", "mutvar", 1),
    }
)
"""Their values are cells (`runtime/cells.py`)."""
BIG_INTEGER = Symbol("integer", "integer", 0)
BITMAP = Symbol("bitmap", "bitmap", 0)
C_POINTER = Symbol("builtin", "c_pointer", 0)
TYPE_DESC = Symbol("type_desc", "type_desc", 0)
PSEUDO_TYPE_DESC = Symbol("type_desc", "pseudo_type_desc", 0)
TYPE_CTOR_DESC = Symbol("type_desc", "type_ctor_desc", 0)
_MOST_TYPES = 500
"""A type can be made of endlessly many others, so the search of its parts stops here."""


class TypedValue(NamedTuple):
    value: Value
    type: RuntimeType


_typed: Callable[[tuple[Value, RuntimeType]], TypedValue] = partial(tuple.__new__, TypedValue)
"""Three times as fast as the constructor."""


def typed_values(values: Iterable[Value], types: Iterable[RuntimeType]) -> list[TypedValue]:
    return [*map(_typed, zip(values, types))]  # noqa: B905


class ValueKind(Enum):
    INTEGER = "integer"
    FLOAT = "float"
    STRING = "string"
    CHARACTER = "character"
    CONSTRUCTOR = "constructor"
    TUPLE = "tuple"
    CLOSURE = "closure"
    ARRAY = "array"
    BITMAP = "bitmap"
    TYPE = "type"
    HOLE = "hole"
    OPAQUE = "opaque"


@immutable
class Decomposition:
    """The functor of a constructor or closure is its bare name, without quotes or module."""

    functor: str
    arguments: Sequence[TypedValue]
    field_names: Sequence[str | None]
    kind: ValueKind


def closure_head(closure: Value) -> ProcedureHead:
    """The procedure that a closure calls."""
    head: ProcedureHead = closure[0].head
    return head


def is_structure(value: Value) -> bool:
    """Whether it has parts, and so can be known again by its identity."""
    if type(value) is tuple:
        return len(value) > 0
    return not isinstance(value, str) and isinstance(value, Sized) and len(value) > 0


def may_hold(whole: RuntimeType, is_wanted: Callable[[RuntimeType], bool]) -> bool:
    """Whether a value of the type may be, or have within it, one of a wanted type."""
    types = [whole]
    for type_ in types:
        hides_types = any(each.existentials for each in type_.constructors)
        if hides_types or is_wanted(type_) or len(types) > _MOST_TYPES:
            return True
        fields = [part for layout in type_.layouts for part in type_.field_types(layout)]
        is_sequence = type_.is_tuple or type_.symbol in ARRAY_TYPES
        types += set(type_.arguments if is_sequence else fields).difference(types)
    return False


def has_hole(values: Iterable[Value]) -> bool:
    waiting, seen = list(values), set()
    while waiting:
        value = waiting.pop()
        if value is HOLE:
            return True
        if isinstance(value, tuple) and id(value) not in seen:
            seen.add(id(value))
            waiting += value
    return False


def decompose(typed: TypedValue) -> Decomposition:
    """The top level of a value as it is held, even if its type has user-defined equality."""
    value, type_ = typed
    if value is HOLE:
        return _leaf("_", ValueKind.HOLE)
    if type_.layouts:
        return _decompose_union(value, type_)
    if type_.is_tuple:
        return _unnamed(TUPLE, list(map(TypedValue, value, type_.arguments)), ValueKind.TUPLE)
    if type_.is_closure:
        entry = value[0]
        return _unnamed(entry.head.predicate.symbol.name, entry.curried(value), ValueKind.CLOSURE)
    if type_.symbol in ARRAY_TYPES:
        (element_type,) = type_.arguments
        elements = Computed(len(value), lambda index: TypedValue(value[index], element_type))
        return _unnamed("<<array>>", elements, ValueKind.ARRAY)
    if type_.symbol == PSEUDO_TYPE_DESC:
        return _decompose_pseudo_type(value, type_)
    if type_.definition and type_.definition.c_type:
        return _leaf(f"<<foreign({type_.symbol.name}, {value:#x})>>", ValueKind.OPAQUE)
    return _decompose_primitive(value, type_.symbol)


def like_arguments(
    one: TypedValue, other: TypedValue, index: int
) -> tuple[TypedValue, TypedValue] | None:
    """The argument at the index of each, if they have the same functor and it has so many."""
    (value, type_), (other_value, other_type) = one, other
    if type_.layouts and type_ is other_type and value is not HOLE and other_value is not HOLE:
        layout = type_.layout_of(value)
        if layout is not type_.layout_of(other_value) or index >= len(layout.constructor.fields):
            return None
        at, types = layout.offset + index, type_.field_types
        return (
            _typed((value[at], types(layout, value)[index])),
            _typed((other_value[at], types(layout, other_value)[index])),
        )
    ours, theirs = decompose(one), decompose(other)
    if ours.functor != theirs.functor or index >= min(len(ours.arguments), len(theirs.arguments)):
        return None
    return ours.arguments[index], theirs.arguments[index]


def _decompose_union(value: Value, type_: RuntimeType) -> Decomposition:
    layout = type_.layout_of(value)
    constructor = layout.constructor
    if not constructor.fields:
        return _leaf(constructor.name, ValueKind.CONSTRUCTOR)
    arguments = typed_values(value[layout.offset :], type_.field_types(layout, value))
    names = [field.name for field in constructor.fields]
    return Decomposition(constructor.name, arguments, names, ValueKind.CONSTRUCTOR)


def _decompose_pseudo_type(value: Value, type_: RuntimeType) -> Decomposition:
    match value:
        case (_, Symbol(name=name), argument_list):
            arguments = [TypedValue(argument, type_) for argument in list_items(argument_list)]
            return _unnamed(name, arguments, ValueKind.CONSTRUCTOR)
    return _leaf(f"T{value[1]}", ValueKind.TYPE)


def _decompose_primitive(value: Value, symbol: Symbol) -> Decomposition:
    match symbol:
        case Symbol("builtin", "float"):
            return _leaf(spell_float(value), ValueKind.FLOAT)
        case Symbol("builtin", "string"):
            return _leaf(quote(value, '"'), ValueKind.STRING)
        case Symbol("builtin", "character"):
            return _leaf(quote(value, "'"), ValueKind.CHARACTER)
        case Symbol("builtin", name) if name in INTEGER_SUFFIXES:
            return _leaf(f"{value}{INTEGER_SUFFIXES[name]}", ValueKind.INTEGER)
    if symbol == BIG_INTEGER:
        return _leaf(spell_big_integer(value), ValueKind.INTEGER)
    if symbol == C_POINTER and isinstance(value, int):
        return _leaf(f"c_pointer(0x{value:X})", ValueKind.OPAQUE)
    if symbol == BITMAP:
        return _leaf(f'"{value}"', ValueKind.BITMAP)
    if symbol == TYPE_DESC:
        return _leaf(spell_type(value), ValueKind.TYPE)
    if symbol == TYPE_CTOR_DESC:
        return _leaf(spell_type_constructor(value), ValueKind.TYPE)
    return _leaf(f"<<{symbol}>>", ValueKind.OPAQUE)


def _leaf(functor: str, kind: ValueKind) -> Decomposition:
    return Decomposition(functor, (), (), kind)


def _unnamed(functor: str, arguments: Sequence[TypedValue], kind: ValueKind) -> Decomposition:
    return Decomposition(functor, arguments, Computed(len(arguments), lambda _: None), kind)
