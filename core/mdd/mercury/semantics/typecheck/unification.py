"""Types with unknown parts, and their unification.

An `Unknown` is bound in place. Every binding goes on a trail, so a trial can be taken back and the
solver can see what has changed. A type variable that must stay as it is, such as a parameter of
the predicate being checked, is a `Shape` without arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from mdd.mercury.semantics.insts import HigherOrderInst
from mdd.mercury.semantics.types import (
    MAX_TYPE_SIZE,
    VOID,
    HigherOrderType,
    Kind,
    NamedType,
    Purity,
    Symbol,
    TupleType,
    Type,
    TypeVariable,
)


class TypeTooLarge(Exception):
    """A type has grown beyond `MAX_TYPE_SIZE`."""


class ClosureHead(NamedTuple):
    kind: Kind
    purity: Purity


class TupleHead(NamedTuple):
    pass


TUPLE = TupleHead()

Head = Symbol | TypeVariable | ClosureHead | TupleHead


class Unknown:
    """`weight` decides which of two unknowns is bound to the other, to keep chains short."""

    __slots__ = ("binding", "weight")

    def __init__(self) -> None:
        self.binding: OpenType | None = None
        self.weight = 1


class Shape:
    __slots__ = ("arguments", "head", "inst")

    def __init__(
        self, head: Head, arguments: Sequence[OpenType] = (), inst: HigherOrderInst | None = None
    ) -> None:
        self.head = head
        self.arguments = arguments
        self.inst = inst


OpenType = Unknown | Shape

Bindings = dict[str, OpenType]
"""What the variables of some declaration stand for, by name."""


def resolved(type_: OpenType) -> OpenType:
    while isinstance(type_, Unknown) and type_.binding is not None:
        type_ = type_.binding
    return type_


def opened(type_: Type, bindings: Bindings) -> OpenType:
    """A declared type under `bindings`, to which any other variable is added as an unknown."""
    if isinstance(type_, TypeVariable):
        found = bindings.get(type_.name)
        if found is None:
            found = bindings[type_.name] = Unknown()
        return found
    arguments = [opened(a, bindings) for a in type_.arguments] if type_.arguments else ()
    if isinstance(type_, NamedType):
        return Shape(type_.symbol, arguments)
    if isinstance(type_, TupleType):
        return Shape(TUPLE, arguments)
    return Shape(ClosureHead(type_.kind, type_.purity), arguments, type_.inst)


def clash(declared: Type, type_: OpenType) -> bool:
    """A quick test that two types differ at the top. If it is false, they may still differ."""
    type_ = resolved(type_)
    if isinstance(type_, Unknown) or isinstance(declared, TypeVariable):
        return False
    if isinstance(declared, NamedType):
        return declared.symbol != type_.head
    return isinstance(type_.head, Symbol)


def leaves_of(types: Iterable[OpenType]) -> list[OpenType]:
    """The unknowns and the shapes without arguments, from left to right, each object once."""
    found, seen = [], set()
    waiting = list(types)[::-1]
    while waiting:
        type_ = resolved(waiting.pop())
        if type_ not in seen:
            seen.add(type_)
            if isinstance(type_, Shape) and type_.arguments:
                waiting += reversed(type_.arguments)
            else:
                found.append(type_)
    return found


def unknowns_of(types: Iterable[OpenType]) -> list[Unknown]:
    return [leaf for leaf in leaves_of(types) if isinstance(leaf, Unknown)]


def fingerprint(types: Iterable[OpenType]) -> Hashable:
    """Equal for two lists just when their types are now the same."""
    parts: list[Hashable] = []
    waiting = list(types)
    while waiting:
        type_ = resolved(waiting.pop())
        if isinstance(type_, Unknown):
            parts.append(type_)
        elif len(parts) > 2 * MAX_TYPE_SIZE:
            raise TypeTooLarge
        else:
            parts += (type_.head, len(type_.arguments))
            waiting += type_.arguments
    return tuple(parts)


class Unifier:
    def __init__(self) -> None:
        self.trail: list[Unknown] = []
        self._steps_left = 0

    def unify(self, left: OpenType, right: OpenType) -> bool:
        """Make two types the same, or leave everything as it was."""
        mark, self._steps_left = len(self.trail), MAX_TYPE_SIZE
        if self._unify(left, right):
            return True
        self.undo(mark)
        return False

    def unify_all(self, lefts: Sequence[OpenType], rights: Sequence[OpenType]) -> bool:
        return self.unify(Shape(TUPLE, lefts), Shape(TUPLE, rights))

    def undo(self, mark: int) -> None:
        trail = self.trail
        while len(trail) > mark:
            trail.pop().binding = None

    def _unify(self, left: OpenType, right: OpenType) -> bool:
        left, right = resolved(left), resolved(right)
        if left is right:
            return True
        if isinstance(left, Unknown):
            if isinstance(right, Unknown) and right.weight < left.weight:
                return self._bind(right, left)
            return self._bind(left, right)
        if isinstance(right, Unknown):
            return self._bind(right, left)
        if left.head != right.head or len(left.arguments) != len(right.arguments):
            return False
        self._steps_left -= 1
        if self._steps_left < 0:
            raise TypeTooLarge
        for first, second in zip(left.arguments, right.arguments, strict=True):  # noqa: SIM110
            if not self._unify(first, second):
                return False
        return True

    def _bind(self, unknown: Unknown, type_: OpenType) -> bool:
        if isinstance(type_, Unknown):
            type_.weight += unknown.weight
        elif type_.arguments and _occurs(unknown, type_):
            return False
        unknown.binding = type_
        self.trail.append(unknown)
        return True


def _occurs(unknown: Unknown, shape: Shape) -> bool:
    waiting, seen = [shape], set()
    while waiting:
        for argument in waiting.pop().arguments:
            argument = resolved(argument)
            if argument is unknown:
                return True
            if isinstance(argument, Shape) and argument.arguments and argument not in seen:
                seen.add(argument)
                waiting.append(argument)
    return False


class Closer:
    """Turns open types back into types. It remembers, so make a new one after any binding."""

    def __init__(self, name_unknown: Callable[[], Type] = lambda: VOID) -> None:
        self._name_unknown = name_unknown
        self._closed: dict[OpenType, Type] = {}
        self._sizes: dict[OpenType, int] = {}

    def close(self, type_: OpenType) -> Type:
        type_ = resolved(type_)
        closed = self._closed.get(type_)
        if closed is None:
            closed = self._name_unknown() if isinstance(type_, Unknown) else self._of_shape(type_)
            self._closed[type_] = closed
        return closed

    def close_all(self, types: Iterable[OpenType]) -> tuple[Type, ...]:
        return tuple([self.close(type_) for type_ in types])

    def _of_shape(self, shape: Shape) -> Type:
        head = shape.head
        arguments = self.close_all(shape.arguments) if shape.arguments else ()
        if arguments:
            self._sizes[shape] = 1 + sum(self._sizes.get(resolved(a), 1) for a in shape.arguments)
            if self._sizes[shape] > MAX_TYPE_SIZE:
                raise TypeTooLarge
        if isinstance(head, Symbol):
            return NamedType(head, arguments)
        if isinstance(head, ClosureHead):
            return HigherOrderType(head.kind, arguments, head.purity, shape.inst)
        return head if isinstance(head, TypeVariable) else TupleType(arguments)
