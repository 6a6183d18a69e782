"""The checked form of a Java method: typed, resolved, and reduced to a few kinds of node.

    for (int i = 0; i < n; i++) s += a[i];

becomes an `Assign` and a `Loop`. Wherever a statement computes something that it might have got
wrong, a `Choice` wraps the computation and names the statement's `Site`. Nodes are compared by
identity.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeAlias

from mdd.base.source import Span
from mdd.java.refusals import Refusal
from mdd.java.terms import Operator


class Primitive(Enum):
    BOOLEAN = "boolean"
    BYTE = "byte"
    SHORT = "short"
    CHAR = "char"
    INT = "int"
    LONG = "long"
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
class StringType(ArrayType):
    """A string is held as an array of characters that nothing stores into."""

    def __str__(self) -> str:
        return "String"


STRING = StringType(Primitive.CHAR)


@dataclass(frozen=True)
class ClassType:
    name: str

    def __str__(self) -> str:
        return self.name


Type: TypeAlias = Primitive | ArrayType | ClassType

RANGES: dict[Type, range] = {
    Primitive.BYTE: range(-(2**7), 2**7),
    Primitive.SHORT: range(-(2**15), 2**15),
    Primitive.CHAR: range(2**16),
    Primitive.INT: range(-(2**31), 2**31),
    Primitive.LONG: range(-(2**63), 2**63),
}
NULL = 0
"""References are addresses, and this one is no object's."""
THIS = "this"
RESULT = "\\result"


def is_scalar(type: Type) -> bool:
    return type is Primitive.BOOLEAN or type in RANGES


def default_value(type: Type) -> int:
    return False if type is Primitive.BOOLEAN else 0


def word_size(type: Type) -> int:
    return 64 if type is Primitive.LONG else 32


@dataclass(frozen=True, eq=False)
class Site:
    """A statement or condition that may be at fault: one component of the diagnosis."""

    span: Span
    returns_bare_variable: bool = False


class Role(Enum):
    """What a choice is to its statement."""

    VALUE = "value"
    CONDITION = "condition"
    INDEX = "index"
    LENGTH = "length"
    ARGUMENT = "argument"


@dataclass(eq=False)
class Field:
    name: str
    type: Type
    owner: ClassType
    is_static: bool
    initial: Expression | None = None
    is_reassigned: bool = True
    """Whether the field can ever differ from its initial value."""
    has_elements_assigned: bool = True


@dataclass(frozen=True, eq=False)
class Expression:
    type: Type


@dataclass(frozen=True, eq=False)
class Constant(Expression):
    value: int


@dataclass(frozen=True, eq=False)
class Local(Expression):
    slot: str


@dataclass(frozen=True, eq=False)
class FieldAccess(Expression):
    holder: Expression | None
    """None for a static field."""
    field: Field
    span: Span


@dataclass(frozen=True, eq=False)
class Element(Expression):
    array: Expression
    index: Expression
    span: Span


@dataclass(frozen=True, eq=False)
class Length(Expression):
    array: Expression
    span: Span


@dataclass(frozen=True, eq=False)
class Arithmetic(Expression):
    operator: Operator
    left: Expression
    right: Expression
    span: Span


class Relation(Enum):
    LESS = "<"
    AT_MOST = "<="
    GREATER = ">"
    AT_LEAST = ">="
    EQUAL = "=="
    UNEQUAL = "!="
    BOTH = "&"
    EITHER = "|"

    __hash__ = object.__hash__


@dataclass(frozen=True, eq=False)
class Comparison(Expression):
    """A condition that always evaluates both of its operands."""

    relation: Relation
    left: Expression
    right: Expression


@dataclass(frozen=True, eq=False)
class Not(Expression):
    operand: Expression


@dataclass(frozen=True, eq=False)
class ShortCircuit(Expression):
    is_conjunction: bool
    left: Expression
    right: Expression


@dataclass(frozen=True, eq=False)
class Conditional(Expression):
    condition: Expression
    if_true: Expression
    if_false: Expression


@dataclass(frozen=True, eq=False)
class Narrow(Expression):
    operand: Expression


@dataclass(frozen=True, eq=False)
class Assign(Expression):
    target: Local | FieldAccess | Element
    value: Expression
    reads_target: bool = False
    """Whether the value mentions `Previous`, as that of `x += 1` does."""
    yields_previous: bool = False


@dataclass(frozen=True, eq=False)
class Previous(Expression):
    """What the target of the enclosing assignment held."""


@dataclass(frozen=True, eq=False)
class Call(Expression):
    method: Method
    arguments: tuple[Expression, ...]
    """The receiver, if there is one, comes first."""
    span: Span


@dataclass(frozen=True, eq=False)
class NewObject(Expression):
    """An object whose fields are all zero."""


@dataclass(frozen=True, eq=False)
class NewArray(Expression):
    lengths: tuple[Expression, ...]
    span: Span


@dataclass(frozen=True, eq=False)
class ArrayOf(Expression):
    elements: tuple[Expression, ...]


@dataclass(frozen=True, eq=False)
class After(Expression):
    """A value that is read after running a statement."""

    statement: Statement
    value: Expression


@dataclass(frozen=True, eq=False)
class Old(Expression):
    operand: Expression


class Fold(Enum):
    FORALL = "\\forall"
    EXISTS = "\\exists"
    SUM = "\\sum"
    PRODUCT = "\\product"
    MAX = "\\max"
    MIN = "\\min"


@dataclass(frozen=True, eq=False)
class Quantifier(Expression):
    """A fold over one variable. The bounds are inclusive, and hold wherever `where` does."""

    fold: Fold
    variable: Local
    lower_bounds: tuple[Expression, ...]
    upper_bounds: tuple[Expression, ...]
    where: Expression
    body: Expression
    span: Span


@dataclass(frozen=True, eq=False)
class Choice(Expression):
    """A value that is free when its site is relaxed."""

    site: Site
    role: Role
    operand: Expression
    name: str
    """What the value is for: the variable that it is stored in, or its own text."""
    scope: tuple[Local, ...]
    passed_to: Method | None = None
    """Set if the call's result is free too: then the argument matters only for its effects."""


class Label:
    """The end of a `Labelled` statement."""


@dataclass(frozen=True, eq=False)
class Statement:
    pass


@dataclass(frozen=True, eq=False)
class Evaluate(Statement):
    expression: Expression


@dataclass(frozen=True, eq=False)
class Block(Statement):
    statements: tuple[Statement, ...] = ()


@dataclass(frozen=True, eq=False)
class If(Statement):
    condition: Expression
    if_true: Statement
    if_false: Statement


@dataclass(frozen=True, eq=False)
class Loop(Statement):
    condition: Expression
    body: Statement
    tests_first: bool
    span: Span


@dataclass(frozen=True, eq=False)
class Labelled(Statement):
    label: Label
    body: Statement


@dataclass(frozen=True, eq=False)
class Jump(Statement):
    """A `break`, `continue`, `yield` or `return`."""

    label: Label


@dataclass(frozen=True, eq=False)
class Assert(Statement):
    condition: Expression
    span: Span


@dataclass(frozen=True, eq=False)
class Assume(Statement):
    condition: Expression


@dataclass(frozen=True, eq=False)
class Throw(Statement):
    exception: str
    span: Span


@dataclass(frozen=True, eq=False)
class Clause:
    condition: Expression
    span: Span


@dataclass(frozen=True, eq=False)
class Case:
    """One case of a contract: where all it requires holds, so must all it ensures."""

    requires: tuple[Clause, ...]
    ensures: tuple[Clause, ...]
    allows_exceptions: bool


@dataclass(eq=False)
class Method:
    """A method or constructor. It is filled in after it is made, since it may call itself."""

    name: str
    owner: ClassType
    span: Span
    parameters: tuple[Local, ...]
    """`this`, if there is one, comes first."""
    result_type: Type
    is_library: bool = False
    is_constructor: bool = False
    body: Statement | None = None
    cases: tuple[Case, ...] = ()
    locals: dict[str, Local] = field(default_factory=dict)
    returned_local: Local | None = None
    """The local that every `return` gives, which a postcondition may name for the result."""
    result_definition: Expression | None = None
    """`e`, if the whole postcondition is `\\result == e`."""
    has_exceptional_cases: bool = False
    """If so, it may be called where none of `cases` applies."""
    mentions_old: bool = False
    changes_memory: bool = False
    body_refusal: Refusal | None = None
    contract_refusal: Refusal | None = None

    @property
    def has_postcondition(self) -> bool:
        return any(case.ensures for case in self.cases)


Node: TypeAlias = Expression | Statement | Clause | Case


def children(node: Node) -> Iterator[Node]:
    for member in dataclasses.fields(node):
        if member.name != "scope":
            value = getattr(node, member.name)
            for child in value if isinstance(value, tuple) else (value,):
                if isinstance(child, Node):
                    yield child


def descendants(*roots: Node) -> Iterator[Node]:
    """The roots and all beneath them, in the order of the source. Calls are not entered."""
    pending = list(reversed(roots))
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(list(children(node))))
