"""Expressions as written, before names and types are known. Java and JML both parse to these."""

from __future__ import annotations

from dataclasses import dataclass

from mdd.base.source import Span
from mdd.java.front.tree import Node
from mdd.java.types import Primitive


@dataclass(frozen=True)
class TypeName:
    span: Span
    name: str
    dimensions: int = 0
    arguments: tuple[TypeName, ...] = ()
    is_diamond: bool = False


@dataclass(frozen=True)
class Expression:
    span: Span


@dataclass(frozen=True)
class Literal(Expression):
    type: Primitive
    value: int


@dataclass(frozen=True)
class Text(Expression):
    """A string literal, with one character for each unit of UTF-16."""

    value: str


@dataclass(frozen=True)
class FloatingLiteral(Expression):
    type: Primitive
    value: float


@dataclass(frozen=True)
class ClassLiteral(Expression):
    type: TypeName


@dataclass(frozen=True)
class Name(Expression):
    name: str


@dataclass(frozen=True)
class Member(Expression):
    holder: Expression
    name: str


@dataclass(frozen=True)
class Index(Expression):
    array: Expression
    index: Expression


@dataclass(frozen=True)
class Call(Expression):
    receiver: Expression | None
    name: str
    arguments: tuple[Expression, ...]
    type_arguments: tuple[TypeName, ...] = ()


@dataclass(frozen=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Conditional(Expression):
    condition: Expression
    if_true: Expression
    if_false: Expression


@dataclass(frozen=True)
class Cast(Expression):
    type: TypeName
    operand: Expression


@dataclass(frozen=True)
class Assignment(Expression):
    operator: str
    """Empty for `=`, and `+` for `+=` and `++`."""
    target: Expression
    value: Expression
    is_postfix: bool = False


@dataclass(frozen=True)
class NewObject(Expression):
    type: TypeName
    arguments: tuple[Expression, ...]
    body: Node | None = None
    """That of an anonymous class."""
    outer: Expression | None = None


@dataclass(frozen=True)
class NewArray(Expression):
    type: TypeName
    lengths: tuple[Expression, ...]


@dataclass(frozen=True)
class ArrayOf(Expression):
    type: TypeName | None
    elements: tuple[Expression, ...]


@dataclass(frozen=True)
class Switch(Expression):
    node: Node


@dataclass(frozen=True)
class Quantifier(Expression):
    keyword: str
    type: TypeName
    variables: tuple[str, ...]
    where: Expression | None
    body: Expression


@dataclass(frozen=True)
class Pattern:
    """`T`, `T name`, or a record's `T(pattern, ...)`."""

    type: TypeName
    name: str | None = None
    components: tuple[Pattern, ...] | None = None


@dataclass(frozen=True)
class InstanceOf(Expression):
    operand: Expression
    pattern: Pattern


@dataclass(frozen=True)
class Lambda(Expression):
    parameters: tuple[str, ...]
    parameter_types: tuple[TypeName, ...]
    """None at all, unless they are written."""
    body: Expression | Node


@dataclass(frozen=True)
class MethodReference(Expression):
    holder: Expression | TypeName
    name: str


@dataclass(frozen=True)
class Pairs(Expression):
    """In a test: a map, `{"a": 1}`, or with a type, an object, `Node{value=1}`."""

    type: TypeName | None
    keys: tuple[Expression, ...]
    values: tuple[Expression, ...]
