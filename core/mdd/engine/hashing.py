"""Keys for memo tables: flat, so that hashing and comparing them is safe however deep the term."""

from __future__ import annotations

from collections.abc import Hashable

from mdd.engine.inspection import ARRAY_TYPES, BITMAP
from mdd.engine.runtime_types import RuntimeType
from mdd.engine.values import HOLE, Shape, Value

_MUTABLE = object()
"""Marks an array or a bitmap, which may be the same object later and yet another value."""


class Keys:
    """Those of one argument. A large value that is passed again and again is walked only once."""

    def __init__(self, type_: RuntimeType) -> None:
        self._type = type_
        self._numbers: dict[Hashable, int] = {}
        self._latest: Value = None
        self._latest_key = 0

    def of(self, value: Value) -> Hashable:
        if value is not self._latest:
            key = key_of(value, self._type)
            if not isinstance(key, tuple):
                return key
            self._latest = None if _MUTABLE in key else value
            self._latest_key = self._numbers.setdefault(key, len(self._numbers))
        return self._latest_key


def key_of(value: Value, type_: RuntimeType) -> Hashable:
    """Among values of one type, keys are equal just when the values are held alike.

    User-defined equality is not consulted, as in Mercury's own tables.
    """
    if isinstance(value, (int, str, float)):
        return value
    tokens: list[Hashable] = []
    pending = [(value, type_)]
    while pending:
        value, type_ = pending.pop()
        if value is HOLE:
            tokens.append(value)
        elif type_.layouts:
            layout = type_.layout_of(value)
            tokens.append(layout.tag)
            if layout.shape is not Shape.ENUMERATION:
                field_types = type_.field_types(layout, value)
                parts = value[layout.offset :]
                tokens.extend(parts[len(field_types) :])
                pending.extend(zip(parts, field_types, strict=False))
        elif type_.is_tuple:
            pending.extend(zip(value, type_.arguments, strict=True))
        elif type_.is_closure:
            curried = value[0].curried(value)
            tokens.append((value[0].head, len(curried), *value[1 : len(value) - len(curried)]))
            pending.extend(curried)
        elif type_.symbol in ARRAY_TYPES:
            tokens += (_MUTABLE, len(value))
            pending.extend((element, type_.arguments[0]) for element in value)
        elif type_.symbol == BITMAP:
            tokens += (_MUTABLE, str(value))
        else:
            tokens.append(value)
    return tuple(tokens)
