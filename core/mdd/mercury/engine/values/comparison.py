"""Equality and the standard order, specialised for each run-time type.

Python's own `==` and `<` recurse in C, which deep terms overflow, so they serve only for types of
bounded depth. The rest get a function of their own (`structural.py`), whose plain Python calls take
no C stack.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, NoReturn

from mdd.base.halt import Halt
from mdd.mercury.engine.values import structural
from mdd.mercury.engine.values.inspection import ARRAY_TYPES, BIG_INTEGER, BITMAP, TYPE_DESC
from mdd.mercury.engine.values.layout import EQUAL, GREATER, LESS, Shape, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.types import FLOAT, TypeVariable

Equality = Callable[[Value, Value], bool]
Comparison = Callable[[Value, Value], int]

_NATIVE_BUDGET = 200
"""How many types are looked at before a type is taken to be unbounded."""


def make_equal(type_: RuntimeType) -> Equality:
    type_ = base_type(type_)
    definition = type_.definition
    if definition and definition.equality:
        equality = _user_defined(type_, definition.equality)
        return lambda left, right: equality(left, right) is not None
    if definition and definition.comparison:
        return lambda left, right: type_.compare(left, right) == EQUAL
    if type_.is_closure:
        return _refusal(type_, "attempted unification of higher-order terms")
    if is_natively_equal(type_):
        return operator.eq
    if type_.symbol in ARRAY_TYPES:
        return _array_equality(type_.arguments[0])
    return structural.define(_EQUALITY, type_)


def make_compare(type_: RuntimeType) -> Comparison:
    type_ = base_type(type_)
    definition = type_.definition
    if definition and definition.comparison:
        return _user_defined(type_, definition.comparison)
    if has_user_equality(type_):
        name = f"{type_.symbol.module}.{type_.symbol.name}"
        return _refusal(type_, f"call to compare/3 for non-canonical type `{name}'")
    if type_.is_closure:
        return _refusal(type_, "attempted comparison of higher-order terms")
    if definition and _has_unknown_order(type_):
        raise type_.table.machine.foreign.refusal_to_order(definition)
    if is_natively_ordered(type_):
        return compare_natively
    if type_.symbol == FLOAT.symbol:
        return _compare_floats
    if type_.symbol in ARRAY_TYPES:
        return _array_comparison(type_.arguments[0])
    if type_.layouts or type_.is_tuple:
        return structural.define(_ORDER, type_)
    return compare_types if type_.symbol == TYPE_DESC else _compare_handles


def compare_natively(left: Any, right: Any) -> int:
    return LESS if left < right else EQUAL if left == right else GREATER


def _compare_floats(left: float, right: float) -> int:
    """As in mmc's C, a NaN is neither less nor greater than anything, and so equal to it."""
    return LESS if left < right else GREATER if left > right else EQUAL


def compare_types(left: RuntimeType, right: RuntimeType) -> int:
    if left.symbol != right.symbol:
        return compare_natively(left.symbol, right.symbol)
    for left_argument, right_argument in zip(left.arguments, right.arguments, strict=True):
        if left_argument is not right_argument:
            return compare_types(left_argument, right_argument)
    return EQUAL


def _compare_handles(left: Any, right: Any) -> int:
    """Streams and the like have no meaningful order, but may still be the keys of a map."""
    if left == right:
        return EQUAL
    try:
        return compare_natively(left, right)
    except TypeError:
        return compare_natively(id(left), id(right))


def _refusal(type_: RuntimeType, message: str) -> Callable[[Value, Value], NoReturn]:
    def refuse(left: Value, right: Value) -> NoReturn:
        raise type_.table.machine.error(message)

    return refuse


# Classes of types


def base_type(type_: RuntimeType) -> RuntimeType:
    """The type that a subtype takes its equality and order from; any other type itself."""
    while (definition := type_.definition) and definition.supertype:
        bindings = dict(zip(definition.parameters, type_.arguments, strict=True))
        type_ = type_.table.resolve(definition.supertype, bindings)
    return type_


def has_user_equality(type_: RuntimeType) -> bool:
    definition = base_type(type_).definition
    return definition is not None and bool(
        definition.equality or definition.comparison or definition.is_noncanonical
    )


def is_natively_equal(type_: RuntimeType) -> bool:
    """Whether Python's `==` is right and safe on values of this type. Within a tuple it takes the
    very same NaN as equal to itself."""
    return type_.symbol == FLOAT.symbol or _all_parts(type_, lambda p: p.symbol != FLOAT.symbol)


def is_natively_equal_but_for_nan(type_: RuntimeType) -> bool:
    return _all_parts(type_, lambda part: True)


def is_natively_ordered(type_: RuntimeType) -> bool:
    """Whether Python's `<` and `==` are right and safe on values of this type."""
    return _all_parts(
        type_, lambda part: part.symbol != FLOAT.symbol and _top_level_orders_natively(part)
    )


def is_natively_ordered_but_for_nan(type_: RuntimeType) -> bool:
    return _all_parts(type_, _top_level_orders_natively)


def _has_unknown_order(type_: RuntimeType) -> bool:
    """It is a `foreign_enum` whose C could not be built."""
    definition, machine = type_.definition, type_.table.machine
    return bool(definition and definition.c_values and not machine.foreign.ranks(definition))


def _top_level_orders_natively(type_: RuntimeType) -> bool:
    if _has_unknown_order(type_):
        return False
    if type_.layouts:
        first = type_.layouts[0]
        return first.shape is not Shape.OPTIONAL or first.is_constant
    return type_.symbol.module == "builtin" or type_.symbol in (BIG_INTEGER, BITMAP)


def _all_parts(whole: RuntimeType, holds: Callable[[RuntimeType], bool]) -> bool:
    """Whether a type has bounded depth and structural equality, and `holds` of all its parts."""
    accepted: set[RuntimeType] = set()
    entered: set[RuntimeType] = set()

    def visit(type_: RuntimeType) -> bool:
        type_ = base_type(type_)
        if type_ in accepted:
            return True
        if type_ in entered or len(entered) > _NATIVE_BUDGET:
            return False
        entered.add(type_)
        parts = _parts_of(type_)
        if parts is None or not holds(type_) or not all(map(visit, parts)):
            return False
        accepted.add(type_)
        return True

    return visit(whole)


def _parts_of(type_: RuntimeType) -> list[RuntimeType] | None:
    """The types directly inside one, or None if its equality is not simply theirs."""
    if type_.is_closure or type_.symbol in ARRAY_TYPES or has_user_equality(type_):
        return None
    if type_.is_tuple:
        return list(type_.arguments)
    if any(layout.constructor.existentials for layout in type_.layouts):
        return None
    return [part for layout in type_.layouts for part in type_.field_types(layout)]


# User-defined equality and comparison


def _user_defined(type_: RuntimeType, predicate: Predicate) -> Callable[[Value, Value], Any]:
    machine = type_.table.machine
    if predicate.signature is None:
        machine.program.typed(predicate)
    assert predicate.signature is not None
    bindings: dict[TypeVariable, RuntimeType] = {}
    if not type_.matches(predicate.signature.arguments[-1], bindings):
        raise Halt(f"`{predicate.symbol.name}` cannot compare values of {type_!r}", predicate.span)
    types = [type_.table.resolve(variable, bindings) for variable in predicate.signature.parameters]
    heads = machine.program.heads(predicate)
    if not heads:
        raise Halt(f"`{predicate.symbol.name}` needs a mode declaration", predicate.span)
    head = next((h for h in heads if all(flow.is_input for flow in h.flows[-2:])), heads[0])
    routine = machine.routine(head)
    return lambda left, right: machine.user_equality.call(routine, (*types, left, right))


# Arrays


def _array_equality(element: RuntimeType) -> Equality:
    def equal(left: Value, right: Value) -> bool:
        if len(left) != len(right):
            return False
        for left_item, right_item in zip(list(left), list(right), strict=True):
            if not element.equal(left_item, right_item):
                return False
        return True

    return equal


def _array_comparison(element: RuntimeType) -> Comparison:
    def compare(left: Value, right: Value) -> int:
        if len(left) != len(right):
            return compare_natively(len(left), len(right))
        for left_item, right_item in zip(list(left), list(right), strict=True):
            if order := element.compare(left_item, right_item):
                return order
        return EQUAL

    return compare


# Existential constructors


def _existentials_equal(type_: RuntimeType, left: Value, right: Value) -> bool:
    layout = type_.layout_of(left)
    field_types = type_.field_types(layout, left)
    if field_types != type_.field_types(layout, right):
        return False
    for position, field_type in enumerate(field_types, layout.offset):
        if not field_type.equal(left[position], right[position]):
            return False
    return True


def _compare_existentials(type_: RuntimeType, left: Value, right: Value) -> int:
    layout = type_.layout_of(left)
    pairs = zip(type_.field_types(layout, left), type_.field_types(layout, right), strict=True)
    for position, (left_type, right_type) in enumerate(pairs, layout.offset):
        if left_type is not right_type:
            return compare_types(left_type, right_type)
        if order := left_type.compare(left[position], right[position]):
            return order
    return EQUAL


_EQUALITY = structural.Relation(
    method="equal",
    is_native=is_natively_equal,
    of_existentials=_existentials_equal,
    if_same="True",
    if_different="False",
    leave_if_different="if not {0}: return False",
)
_ORDER = structural.Relation(
    method="compare",
    is_native=is_natively_ordered,
    of_existentials=_compare_existentials,
    if_same=str(EQUAL),
    if_different=f"{LESS} if {{0}} < {{1}} else {GREATER}",
    leave_if_different="if order := {0}: return order",
)
