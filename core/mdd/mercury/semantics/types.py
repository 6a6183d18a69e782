"""Types, with every name resolved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from enum import Enum, IntEnum
from typing import TYPE_CHECKING, NamedTuple

from mdd.base.records import immutable

if TYPE_CHECKING:
    from mdd.mercury.semantics.insts import HigherOrderInst

MAX_TYPE_SIZE = 20_000


class Symbol(NamedTuple):
    """A fully qualified name with its arity, such as `list.list/1`."""

    module: str
    name: str
    arity: int

    def __str__(self) -> str:
        return f"{self.module}.{self.name}/{self.arity}"


class Kind(Enum):
    PREDICATE = "pred"
    FUNCTION = "func"


class Purity(IntEnum):
    PURE = 0
    SEMIPURE = 1
    IMPURE = 2


@immutable
class TypeVariable:
    name: str


@immutable
class NamedType:
    """The primitive types are in the module `builtin`; that of characters is `character`."""

    symbol: Symbol
    arguments: tuple[Type, ...] = ()


@immutable
class TupleType:
    arguments: tuple[Type, ...]


@immutable
class HigherOrderType:
    """The result of a function is its last argument."""

    kind: Kind
    arguments: tuple[Type, ...]
    purity: Purity = Purity.PURE
    inst: HigherOrderInst | None = field(default=None, compare=False)
    """The modes written in the type itself, as the field of a constructor may have."""


Type = TypeVariable | NamedType | TupleType | HigherOrderType


@immutable
class Constraint:
    type_class: Symbol
    arguments: tuple[Type, ...]


def builtin_type(name: str) -> NamedType:
    return NamedType(Symbol("builtin", name, 0))


INT = builtin_type("int")
FLOAT = builtin_type("float")
STRING = builtin_type("string")
CHARACTER = builtin_type("character")
VOID = builtin_type("void")
IO_STATE = NamedType(Symbol("io", "state", 0))

INTEGER_TYPE_NAMES = (
    *("int", "int8", "int16", "int32", "int64"),
    *("uint", "uint8", "uint16", "uint32", "uint64"),
)

PRIMITIVE_TYPES = frozenset(
    builtin_type(name).symbol
    for name in (*INTEGER_TYPE_NAMES, "float", "string", "character", "void")
)


def substitute(type_: Type, bindings: Mapping[TypeVariable, Type]) -> Type:
    if isinstance(type_, TypeVariable):
        return bindings.get(type_, type_)
    if not type_.arguments:
        return type_
    return replace(type_, arguments=tuple(substitute(a, bindings) for a in type_.arguments))


def substitute_constraints(
    constraints: Iterable[Constraint], bindings: Mapping[TypeVariable, Type]
) -> tuple[Constraint, ...]:
    return tuple(
        Constraint(c.type_class, tuple(substitute(argument, bindings) for argument in c.arguments))
        for c in constraints
    )


def distinct_variables(types: Iterable[Type]) -> tuple[TypeVariable, ...]:
    return tuple(dict.fromkeys(variable for type_ in types for variable in variables_of(type_)))


def variables_of(type_: Type) -> Iterator[TypeVariable]:
    """Every occurrence of a variable, from left to right."""
    if isinstance(type_, TypeVariable):
        yield type_
    else:
        for argument in type_.arguments:
            yield from variables_of(argument)


def is_too_large(type_: Type) -> bool:
    """Parts may be shared, so a short text can stand for a type that takes for ever to walk."""
    waiting = [type_]
    for _ in range(MAX_TYPE_SIZE):
        part = waiting.pop()
        waiting += () if isinstance(part, TypeVariable) else part.arguments
        if not waiting:
            return False
    return True
