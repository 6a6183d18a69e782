"""Where the primitives of arrays get each element of their result from."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.types import Symbol

_MODULES = ("array", "version_array")
_HEAD, _TAIL = 1, 2


def source_of_element(symbol: Symbol, values: Sequence[Value], path: Path) -> int | None:
    """The index of the argument that holds the tracked part of the result, or None if the
    primitive made it. `path` becomes its path there."""
    if symbol.module not in _MODULES:
        return None
    name = symbol.name.removeprefix("unsafe_")
    match name:
        case "lookup" | "ulookup" | "element":
            path.append(values[1] + 1)
            return 0
        case "elem" | "uelem":
            path.append(values[0] + 1)
            return 1
        case "to_list" | "fetch_items":
            return _from_list_to_array(path, values[1] if name == "fetch_items" else 0)
    return _source_in_array(name, values, path) if path else None


def _source_in_array(name: str, values: Sequence[Value], path: Path) -> int | None:
    index = path[-1] - 1
    match name:
        case "set" | "uset":
            return _whole(path, 1) if index == values[0] else 2
        case "updated":
            return _whole(path, 2) if index == values[1] else 0
        case "swap" | "uswap":
            path[-1] = {values[0]: values[1], values[1]: values[0]}.get(index, index) + 1
            return 2
        case "fill_span":
            return _whole(path, 0) if values[1] <= index <= values[2] else 3
        case "fitted":
            return _whole(path, 2) if index >= len(values[0]) else 0
        case "append" if index >= len(values[0]):
            path[-1] -= len(values[0])
            return 1
        case "append" | "prefix" | "copy":
            return 0
        case "from_list":
            path[-1:] = [_HEAD, *[_TAIL] * index]
            return 0
    return None


def _whole(path: Path, argument: int) -> int:
    path.pop()
    return argument


def _from_list_to_array(path: Path, first: int) -> int | None:
    tails = next((count for count, step in enumerate(reversed(path)) if step == _HEAD), None)
    if tails is None:
        return None
    path[-tails - 1 :] = [first + tails + 1]
    return 0
