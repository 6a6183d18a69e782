"""How Mercury values are held in Python.

A value does not say what its type is; a `RuntimeType` is kept beside it where one is needed.

| Type | Value |
|---|---|
| integers of every width | `int`, within the type's range |
| `float`, `string`, `character` | `float`, `str`, `str` of length one |
| tuple | `tuple` |
| only constants, as `bool` | the constructor's index: `no` is 0, `yes` is 1 |
| one constructor, as `pair` | the tuple of its arguments |
| a constant and one other, as `list`, `maybe` | `()`, or the tuple of the other's arguments |
| any other union | `(index, *arguments)` |
| closure | `(entry, *type arguments, *curried arguments)` |
| I/O state | 0 |

An existential constructor holds its run-time types after its arguments. No value is None, which
stands for failure.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Reversible
from enum import Enum
from typing import Any, Final

from mdd.base.records import entity, immutable
from mdd.mercury.semantics.declarations import Constructor, TypeDefinition

Value = Any

IO_STATE: Final = 0
NIL: Final = ()
EQUAL: Final = 0
LESS: Final = 1
GREATER: Final = 2


class Hole:
    """The unbound part of a partly built term, or an argument that has no value yet."""

    def __repr__(self) -> str:
        return "HOLE"


HOLE: Final = Hole()


class Shape(Enum):
    ENUMERATION = "enumeration"
    RECORD = "record"
    OPTIONAL = "optional"
    TAGGED = "tagged"


def shape_of(definition: TypeDefinition) -> Shape:
    constants = sum(not (c.fields or c.existentials) for c in definition.constructors)
    count = len(definition.constructors)
    if constants == count:
        return Shape.ENUMERATION
    if count == 1:
        return Shape.RECORD
    return Shape.OPTIONAL if (count, constants) == (2, 1) else Shape.TAGGED


@immutable
class Layout:
    """How one constructor is held. `tag` is its index in the base type, if it is a subtype's."""

    constructor: Constructor
    shape: Shape
    tag: int

    @property
    def is_constant(self) -> bool:
        return not (self.constructor.fields or self.constructor.existentials)

    @property
    def offset(self) -> int:
        """Where the first argument is."""
        return 1 if self.shape is Shape.TAGGED else 0

    def is_held_as(self, other: Layout) -> bool:
        return (self.tag, self.shape) == (other.tag, other.shape)

    def hidden_types(self, value: Value) -> tuple[Any, ...]:
        """Those that an existential constructor holds."""
        count = len(self.constructor.existentials)
        return value[-count:] if count else ()

    def build(self, *parts: Value) -> Value:
        """A value from its arguments, and then the types of an existential constructor."""
        if self.shape is Shape.ENUMERATION:
            return self.tag
        return (self.tag, *parts) if self.shape is Shape.TAGGED else parts


def make_tuple(parts: Iterable[Value]) -> Value:
    return tuple(parts)


def _build_list(items: Reversible[Value], tail: Value) -> Value:
    for item in reversed(items):
        tail = (item, tail)
    return tail


def _all_items(cell: Value) -> list[Value]:
    items = []
    while cell:
        item, cell = cell
        items.append(item)
    return items


def _length(cell: Value) -> int:
    count = 0
    while cell:
        cell = cell[1]
        count += 1
    return count


@entity
class WholeLists:
    """What primitives do with every cell of a list. Native code, once loaded, puts in its own."""

    build: Callable[[Reversible[Value], Value], Value]
    items: Callable[[Value], list[Value]]
    length: Callable[[Value], int]


whole_lists: Final = WholeLists(_build_list, _all_items, _length)


def make_list(items: Reversible[Value], tail: Value = NIL) -> Value:
    return whole_lists.build(items, tail)


def list_items(cell: Value) -> Iterator[Value]:
    while cell:
        item, cell = cell
        yield item


def list_from(items: Iterable[Value]) -> Value:
    return make_list(list(items))
