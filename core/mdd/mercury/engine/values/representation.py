"""Walks over values as they are held, heedless of user-defined equality."""

from __future__ import annotations

from copy import copy

from mdd.mercury.engine.values.comparison import compare_natively, compare_types
from mdd.mercury.engine.values.inspection import (
    ARRAY_TYPES,
    BITMAP,
    TypedValue,
    decompose,
    may_hold,
)
from mdd.mercury.engine.values.layout import EQUAL, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType


def compare_as_held(left: Value, right: Value, type_: RuntimeType) -> int:
    pending = [(TypedValue(left, type_), TypedValue(right, type_))]
    while pending:
        one, other = pending.pop()
        if order := compare_types(one.type, other.type) or _compare_functors(one, other):
            return order
        arguments, other_arguments = decompose(one).arguments, decompose(other).arguments
        if order := compare_natively(len(arguments), len(other_arguments)):
            return order
        pending.extend(zip(reversed(arguments), reversed(other_arguments), strict=True))
    return EQUAL


def _compare_functors(one: TypedValue, other: TypedValue) -> int:
    left, type_ = one
    right = other.value
    if type_.layouts:
        return compare_natively(type_.layout_of(left).tag, type_.layout_of(right).tag)
    if type_.is_closure:
        return compare_natively(left[0].head.predicate.symbol, right[0].head.predicate.symbol)
    if type_.is_tuple or type_.symbol in ARRAY_TYPES:
        return EQUAL
    return type_.compare(left, right)


def deep_copy(value: Value, type_: RuntimeType) -> Value:
    """An equal value that shares no array or bitmap that is updated in place."""
    may_be_updated = may_hold(type_, lambda each: each.symbol in (*ARRAY_TYPES, BITMAP))
    return _copy(value, type_) if may_be_updated else value


def _copy(value: Value, type_: RuntimeType) -> Value:
    if isinstance(value, list) and type_.symbol in ARRAY_TYPES:
        return [_copy(element, type_.arguments[0]) for element in value]
    if type_.symbol == BITMAP:
        return copy(value)
    if not isinstance(value, tuple) or not (type_.layouts or type_.is_tuple):
        return value
    parts = list(value)
    first = type_.layouts[0].offset if type_.layouts else 0
    for position, argument in enumerate(decompose(TypedValue(value, type_)).arguments, first):
        parts[position] = _copy(argument.value, argument.type)
    return tuple(parts)
