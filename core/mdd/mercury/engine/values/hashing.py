"""Keys for memo tables: flat, so that hashing and comparing them is safe however deep the term."""

from __future__ import annotations

from collections.abc import Hashable

from mdd.mercury.engine.values.inspection import ARRAY_TYPES, BITMAP
from mdd.mercury.engine.values.layout import HOLE, Shape, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType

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


class AddressKeys:
    """Those of an argument that is tabled by address. Each cell is walked once, and kept.

    Equal values get one key wherever they lie. A replay builds its terms at other addresses, so
    keys of addresses alone would not find the rows that the first run found.
    """

    def __init__(self, type_: RuntimeType) -> None:
        self._type = type_
        self._numbers: dict[Hashable, int] = {}
        self._seen: dict[tuple[int, RuntimeType], int] = {}
        self._kept: list[Value] = []
        """So that no address in `_seen` is used again."""

    def of(self, value: Value) -> Hashable:
        pending = [(value, self._type)]
        while pending:
            cell, type_ = pending[-1]
            if self._known(cell, type_) is None:
                label, fields = _opened(cell, type_)
                keys = [self._known(*field) for field in fields]
                if None in keys:
                    pending += [f for f, key in zip(fields, keys, strict=True) if key is None]
                    continue
                number = self._numbers.setdefault((label, *keys), len(self._numbers))
                self._seen[id(cell), type_] = number
                self._kept.append(cell)
            pending.pop()
        return self._known(value, self._type)

    def _known(self, value: Value, type_: RuntimeType) -> Hashable | None:
        if isinstance(value, (int, str, float)):
            return (value,)
        return self._seen.get((id(value), type_))


def _opened(value: Value, type_: RuntimeType) -> tuple[Hashable, list[tuple[Value, RuntimeType]]]:
    """A cell's fields, and a key for all else in it."""
    if value is not HOLE and type_.is_tuple:
        return (), list(zip(value, type_.arguments, strict=True))
    if value is not HOLE and type_.layouts:
        layout = type_.layout_of(value)
        if layout.shape is not Shape.ENUMERATION:
            field_types = type_.field_types(layout, value)
            parts = value[layout.offset :]
            fields = list(zip(parts, field_types, strict=False))
            return (layout.tag, *parts[len(fields) :]), fields
    return key_of(value, type_), []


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
