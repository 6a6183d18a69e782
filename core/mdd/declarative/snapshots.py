"""Copies of values that hold arrays, which the program may since have updated in place."""

from __future__ import annotations

from mdd.engine.effects import Checkpoint
from mdd.engine.inspection import TypedValue, decompose
from mdd.engine.machine import Machine
from mdd.engine.runtime_types import RuntimeType
from mdd.engine.values import HOLE, Value
from mdd.semantics.types import Symbol

ARRAY = Symbol("array", "array", 1)
_TYPES_EXAMINED = 500
"""A type that reaches more, as a nested data type does, is taken to hold arrays."""


class Snapshots:
    def __init__(self, machine: Machine) -> None:
        self._undo = machine.undo
        self._holds_arrays: dict[RuntimeType, bool] = {}

    def at(self, checkpoint: Checkpoint, typed: TypedValue) -> TypedValue:
        """The value as it was at the checkpoint, and will stay."""
        if not self._may_hold_arrays(typed.type):
            return typed
        now = self._undo.version
        self._undo.restore(checkpoint.version)
        try:
            return TypedValue(self._copy(typed, {}), typed.type)
        finally:
            self._undo.restore(now)

    def _copy(self, typed: TypedValue, copies: dict[int, Value]) -> Value:
        value, type_ = typed
        if value is HOLE or not self._may_hold_arrays(type_):
            return value
        if type_.symbol == ARRAY and not self._may_hold_arrays(type_.arguments[0]):
            return list(value)
        if id(value) not in copies:
            parts = [self._copy(argument, copies) for argument in decompose(typed).arguments]
            copies[id(value)] = parts if type_.symbol == ARRAY else _rebuilt(typed, parts)
        return copies[id(value)]

    def _may_hold_arrays(self, type_: RuntimeType) -> bool:
        if type_ not in self._holds_arrays:
            self._holds_arrays[type_] = _reaches_array(type_)
        return self._holds_arrays[type_]


def _rebuilt(typed: TypedValue, parts: list[Value]) -> Value:
    value, type_ = typed
    offset = type_.layout_of(value).offset if type_.layouts else 0
    if all(part is value[index] for index, part in enumerate(parts, offset)):
        return value
    return (*value[:offset], *parts, *value[offset + len(parts) :])


def _reaches_array(start: RuntimeType) -> bool:
    reached = {start}
    waiting = [start]
    while waiting:
        type_ = waiting.pop()
        if type_.symbol == ARRAY or len(reached) > _TYPES_EXAMINED:
            return True
        parts = set(type_.arguments if type_.is_tuple else ())
        for layout in type_.layouts:
            if layout.constructor.existentials:
                return True
            parts.update(type_.field_types(layout))
        waiting += parts - reached
        reached |= parts
    return False
