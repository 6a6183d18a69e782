"""Java's types, and the facts about them that need no class to be looked up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeAlias


class Primitive(Enum):
    BOOLEAN = "boolean"
    BYTE = "byte"
    SHORT = "short"
    CHAR = "char"
    INT = "int"
    LONG = "long"
    FLOAT = "float"
    DOUBLE = "double"
    BIGINT = "\\bigint"
    VOID = "void"
    NULL = "null"

    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class ArrayType:
    element: Type

    def __str__(self) -> str:
        return f"{self.element}[]"


@dataclass(frozen=True)
class ClassType:
    key: str
    """The name of a library class. That of any other is followed by `#` and its place."""
    arguments: tuple[Type, ...] = ()
    """A wildcard stands as its bound. A raw type has none."""

    @property
    def name(self) -> str:
        return self.key.partition("#")[0]

    @property
    def is_library(self) -> bool:
        return "#" not in self.key

    def __str__(self) -> str:
        return self.name + (f"<{', '.join(map(str, self.arguments))}>" if self.arguments else "")


@dataclass(frozen=True)
class Undetermined(ClassType):
    """A type argument that inference has not found. It behaves as `Object`."""


@dataclass(eq=False)
class TypeVariable:
    name: str
    bounds: list[Type] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        return self.name


Type: TypeAlias = Primitive | ArrayType | ClassType | TypeVariable

OBJECT = ClassType("Object")
STRING = ClassType("String")
UNDETERMINED = Undetermined("Object")

RANGES: dict[Type, range] = {
    Primitive.BYTE: range(-(2**7), 2**7),
    Primitive.SHORT: range(-(2**15), 2**15),
    Primitive.CHAR: range(2**16),
    Primitive.INT: range(-(2**31), 2**31),
    Primitive.LONG: range(-(2**63), 2**63),
    Primitive.BIGINT: range(-(2**127), 2**127),
}
"""The integral types. That of `\\bigint` bounds only what the solver may make up."""
FLOATING = (Primitive.FLOAT, Primitive.DOUBLE)
BOXES: dict[Type, ClassType] = {
    Primitive.BOOLEAN: ClassType("Boolean"),
    Primitive.BYTE: ClassType("Byte"),
    Primitive.SHORT: ClassType("Short"),
    Primitive.CHAR: ClassType("Character"),
    Primitive.INT: ClassType("Integer"),
    Primitive.LONG: ClassType("Long"),
    Primitive.FLOAT: ClassType("Float"),
    Primitive.DOUBLE: ClassType("Double"),
}
_UNBOXED: dict[Type, Type] = {box: primitive for primitive, box in BOXES.items()}


def is_scalar(type: Type) -> bool:
    """Whether it is a primitive type that the solver knows: boolean, or an integral one."""
    return type is Primitive.BOOLEAN or type in RANGES


def is_numeric(type: Type) -> bool:
    return type in RANGES or type in FLOATING


def is_reference(type: Type) -> bool:
    return not isinstance(type, Primitive) or type is Primitive.NULL


def boxed(type: Type) -> Type:
    return BOXES.get(type, type)


def unboxed(type: Type) -> Type:
    """The primitive type of a box, and any other type as it is."""
    return _UNBOXED.get(erased(type) if isinstance(type, TypeVariable) else type, type)


def word_size(type: Type) -> int:
    return 32 if type is Primitive.INT else 64


def widens(source: Type, target: Type) -> bool:
    """Whether one primitive type converts to another without a cast."""
    if source in RANGES and target in RANGES:
        return RANGES[source][0] in RANGES[target] and RANGES[source][-1] in RANGES[target]
    if target in FLOATING:
        return source in RANGES or source is Primitive.FLOAT or source is target
    return source is target


def erased(type: Type) -> Type:
    match type:
        case ArrayType(element):
            return ArrayType(erased(element))
        case ClassType(key):
            return ClassType(key)
        case TypeVariable(_, bounds):
            return erased(bounds[0]) if bounds else OBJECT
    return type


def substituted(type: Type, bindings: Mapping[TypeVariable, Type]) -> Type:
    match type:
        case ArrayType(element):
            return ArrayType(substituted(element, bindings))
        case ClassType(key, arguments) if arguments:
            return ClassType(key, tuple([substituted(each, bindings) for each in arguments]))
        case TypeVariable():
            return bindings.get(type, type)
    return type


def is_determined(type: Type) -> bool:
    match type:
        case Undetermined():
            return False
        case ArrayType(element):
            return is_determined(element)
        case ClassType(_, arguments):
            return all(map(is_determined, arguments))
    return True


def indexed_element(type: Type) -> Type | None:
    """What an array holds. A string holds characters."""
    if isinstance(type, ArrayType):
        return type.element
    return Primitive.CHAR if type == STRING else None
