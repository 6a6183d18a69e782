"""The checked form of a Java method: typed, resolved, and reduced to a few kinds of node.

    for (int i = 0; i < n; i++) s += a[i];

becomes an `Assign` and a `Loop`. Each statement or condition that may be at fault is a `Site`. An
`AtSite` wraps all that it computes, and within that a `Choice` wraps each value that it might have
got wrong. Nodes are compared by identity.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeAlias

from mdd.base.source import Span
from mdd.base.trees import preorder
from mdd.java.refusals import Refusal
from mdd.java.terms import Operator
from mdd.java.types import RANGES, ClassType, Type

THIS = "this"
RESULT = "\\result"


class Gap(Enum):
    """On which side of a statement another may be missing."""

    BEFORE = "before"
    AFTER = "after"


@dataclass(frozen=True, eq=False)
class Site:
    """A statement or condition that may be at fault: one component of the diagnosis."""

    span: Span
    returns_bare_variable: bool = False
    gap: Gap | None = None
    """If set, the site is the empty place next to its span, and computes nothing."""


class Role(Enum):
    """What a choice is to its statement."""

    VALUE = "value"
    CONDITION = "condition"
    INDEX = "index"
    LENGTH = "length"
    ARGUMENT = "argument"


class Overflow(Enum):
    """What integer arithmetic does with a result beyond its type: JML's arithmetic modes."""

    WRAPS = "java"
    FAILS = "safe"
    IS_EXACT = "bigint"


@dataclass(eq=False)
class Field:
    name: str
    type: Type
    owner: ClassType
    is_static: bool
    is_nullable: bool = False
    initial: Expression | None = None
    """This and the rest are filled in by `Linker.described`."""
    is_set_by_initializer_block: bool = False
    is_reassigned: bool = True
    """Whether the field can ever differ from its initial value."""
    has_elements_assigned: bool = True


@dataclass(frozen=True, eq=False)
class Expression:
    type: Type


@dataclass(frozen=True, eq=False)
class Constant(Expression):
    value: int
    """0 for `null`."""


@dataclass(frozen=True, eq=False)
class FloatingConstant(Expression):
    value: float


@dataclass(frozen=True, eq=False)
class Text(Expression):
    """A string literal, with one character for each unit of UTF-16."""

    value: str


@dataclass(frozen=True, eq=False)
class ClassLiteral(Expression):
    named: Type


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
    overflow: Overflow = Overflow.WRAPS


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
class Conversion(Expression):
    """A number as one of another type."""

    operand: Expression


@dataclass(frozen=True, eq=False)
class Box(Expression):
    operand: Expression


@dataclass(frozen=True, eq=False)
class Unbox(Expression):
    operand: Expression


@dataclass(frozen=True, eq=False)
class Cast(Expression):
    """A reference as one of another type."""

    operand: Expression
    is_checked: bool = False


@dataclass(frozen=True, eq=False)
class InstanceOf(Expression):
    operand: Expression
    tested: Type


@dataclass(frozen=True, eq=False)
class Sequence(Expression):
    """The first expression is evaluated for its effects."""

    first: Expression
    value: Expression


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
    """The receiver, if there is one, comes first. A constructor gives its receiver back."""
    span: Span
    is_virtual: bool = False


@dataclass(frozen=True, eq=False)
class Lambda(Expression):
    implements: Method
    parameters: tuple[Local, ...]
    body: Function


@dataclass(frozen=True, eq=False)
class NewObject(Expression):
    """An object whose fields are zero, but for those that are set before any constructor runs."""

    preset_fields: tuple[Field, ...] = ()
    preset_values: tuple[Expression, ...] = ()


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


@dataclass(frozen=True, eq=False)
class Fresh(Expression):
    """Whether an object was made since the method began."""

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
    overflow: Overflow


@dataclass(frozen=True, eq=False)
class AtSite(Expression):
    """What an edit of the site would replace."""

    site: Site
    operand: Expression


@dataclass(frozen=True, eq=False)
class Choice(Expression):
    """A value that is free when its site is relaxed."""

    site: Site
    role: Role
    operand: Expression
    name: str
    """What the value is for: the variable that it is stored in, or its own text."""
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
class Function(Labelled):
    """The body of a method or lambda. A `return` sets `RESULT` and jumps to its label."""


@dataclass(frozen=True, eq=False)
class Assert(Statement):
    condition: Expression
    span: Span
    is_catchable: bool = False
    """Java's `assert` throws an `AssertionError`. JML's does not."""
    complaint: str = "breaks the assertion"


@dataclass(frozen=True, eq=False)
class Assume(Statement):
    condition: Expression


@dataclass(frozen=True, eq=False)
class Throw(Statement):
    exception: Expression
    span: Span


@dataclass(frozen=True, eq=False)
class Catch:
    types: tuple[Type, ...]
    variable: Local
    body: Statement


@dataclass(frozen=True, eq=False)
class Try(Statement):
    body: Statement
    catches: tuple[Catch, ...]
    cleanup: Statement | None


@dataclass(frozen=True, eq=False)
class Refused(Statement):
    """A statement that is not understood. It matters only to a run that reaches it."""

    refusal: Refusal


@dataclass(frozen=True, eq=False)
class Clause:
    condition: Expression
    span: Span
    complaint: str = "breaks the contract"
    is_implicit: bool = False
    """Whether it follows from JML's defaults, as that a result is not null."""


@dataclass(frozen=True, eq=False)
class Signal:
    """What must hold if the method throws an exception of the variable's type."""

    variable: Local
    clause: Clause


@dataclass(frozen=True, eq=False)
class Contents:
    """The fields of an object, or the elements of an array from one index to another."""

    holder: Expression
    first: Expression | None = None
    last: Expression | None = None


@dataclass(frozen=True, eq=False)
class Frame:
    """All that a method may change, of what was there when it began."""

    places: tuple[FieldAccess | Contents, ...]
    span: Span
    complaint: str


@dataclass(frozen=True, eq=False)
class Case:
    """One case of a contract: where all it requires holds, so must all it ensures."""

    requires: tuple[Clause, ...]
    ensures: tuple[Clause, ...]
    allowed_exceptions: tuple[Type, ...]
    signals: tuple[Signal, ...]
    frame: Frame | None


@dataclass(eq=False)
class Method:
    """A method or constructor. `Linker.defined` fills in its body and all after that."""

    name: str
    owner: ClassType
    span: Span
    parameters: tuple[Local, ...]
    """`this`, if there is one, comes first."""
    result_type: Type
    is_constructor: bool = False
    body: Function | None = None
    cases: tuple[Case, ...] = ()
    declared_exceptions: tuple[Type, ...] = ()
    nullable_parameters: frozenset[str] = frozenset()
    locals: dict[str, Local] = field(default_factory=dict)
    returned_local: Local | None = None
    """The local that every `return` gives, which a postcondition may name for the result."""
    result_definition: Expression | None = None
    """`e`, if the whole postcondition is `\\result == e`."""
    mentions_old: bool = False
    changes_memory: bool = False
    body_refusal: Refusal | None = None
    """Why there is no body, or the first statement in it that is refused."""
    contract_refusal: Refusal | None = None
    unchecked: list[str] = field(default_factory=list)
    """The keywords of the JML in and before it that promises something, but is passed over."""

    @property
    def is_library(self) -> bool:
        return self.owner.is_library

    @property
    def has_receiver(self) -> bool:
        return bool(self.parameters) and self.parameters[0].slot == THIS

    @property
    def has_postcondition(self) -> bool:
        return any(not clause.is_implicit for case in self.cases for clause in case.ensures)


Node: TypeAlias = Expression | Statement | Catch | Clause | Signal | Contents | Frame | Case
_NODES = (Expression, Statement, Catch, Clause, Signal, Contents, Frame, Case)


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for value in vars(node).values():
        if isinstance(value, tuple):
            found += [each for each in value if isinstance(each, _NODES)]
        elif isinstance(value, _NODES):
            found.append(value)
    return found


def descendants(*roots: Node) -> Iterator[Node]:
    """The roots and all beneath them, in the order of the source. Calls are not entered."""
    return preorder(roots, children)


def may_exceed_its_type(expression: Expression) -> bool:
    """Whether it is the result of exact arithmetic, which only a cast brings back into range."""
    match expression:
        case Arithmetic() | Quantifier():
            return expression.overflow is Overflow.IS_EXACT and expression.type in RANGES
        case Conditional(_, _, if_true, if_false):
            return may_exceed_its_type(if_true) or may_exceed_its_type(if_false)
        case Old() | Choice():
            return may_exceed_its_type(expression.operand)
    return False
