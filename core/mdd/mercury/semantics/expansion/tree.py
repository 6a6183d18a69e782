"""Clauses between expansion and type checking.

State variables, DCGs, field access and the derived connectives are gone. Expressions are still
nested, since only types can tell a constructor from a function.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.records import entity, immutable
from mdd.base.source import Span
from mdd.base.trees import preorder
from mdd.mercury.semantics.declarations import Constructor, Predicate
from mdd.mercury.semantics.insts import Determinism, Mode
from mdd.mercury.semantics.typed import ScopeKind, Variable
from mdd.mercury.semantics.types import Kind, Purity, Type


@entity
class Name:
    """A name as written. `known` is what it stands for, where expansion itself wrote it."""

    qualifier: tuple[str, ...]
    name: str
    span: Span
    known: Predicate | Constructor | None = None

    def __str__(self) -> str:
        return ".".join((*self.qualifier, self.name))


@entity
class Use:
    """One occurrence of a variable."""

    variable: Variable
    span: Span


@entity
class Constant:
    value: int | float | str
    type: Type
    span: Span


@entity
class Application:
    """A constructor, tuple, character, function call, field access or partial application."""

    name: Name
    arguments: Sequence[Expression]
    span: Span


@entity
class ClosureApplication:
    closure: Expression
    arguments: Sequence[Expression]
    purity: Purity
    span: Span


@entity
class Conditional:
    condition: Goal
    then: Expression
    otherwise: Expression
    span: Span


@entity
class Accompanied:
    """An arm of a conditional expression, with the goal that passes on a state it left alone."""

    expression: Expression
    goal: Goal
    span: Span


@entity
class Both:
    """`left @ right`."""

    left: Expression
    right: Expression
    span: Span


@entity
class Annotated:
    """`expression : type`."""

    expression: Expression
    type: Type
    span: Span


@entity
class Coercion:
    expression: Expression
    span: Span


@entity
class Lambda:
    """The result of a function is its last parameter."""

    kind: Kind
    purity: Purity
    parameters: Sequence[Expression]
    modes: tuple[Mode, ...]
    determinism: Determinism
    body: Goal
    span: Span


Expression = (
    Use
    | Constant
    | Application
    | ClosureApplication
    | Conditional
    | Accompanied
    | Both
    | Annotated
    | Coercion
    | Lambda
)


@entity
class Unification:
    """Here and in calls, `purity` is the annotation that was written."""

    left: Expression
    right: Expression
    span: Span
    purity: Purity = Purity.PURE


@entity
class PredicateCall:
    name: Name
    arguments: Sequence[Expression]
    span: Span
    purity: Purity = Purity.PURE


@entity
class ClosureCall:
    closure: Expression
    arguments: Sequence[Expression]
    span: Span
    purity: Purity = Purity.PURE


@entity
class Conjunction:
    goals: list[Goal]
    span: Span


@entity
class Disjunction:
    goals: list[Goal]
    span: Span


@entity
class IfThenElse:
    condition: Goal
    then: Goal
    otherwise: Goal
    span: Span


@entity
class Negation:
    goal: Goal
    span: Span


@entity
class Scope:
    kind: ScopeKind
    goal: Goal
    span: Span
    variables: Sequence[Use] = ()
    determinism: Determinism | None = None
    purity: Purity = Purity.PURE


@entity
class Enclosed:
    """A goal that, like a lambda, shares no variable that occurs only in others of its kind.

    Unless it `is_kept`, it is checked and then left out, as a trace goal may be.
    """

    goal: Goal
    span: Span
    is_kept: bool = True


@entity
class Handler:
    """A `catch` part, or the `catch_any` part, of a try goal."""

    pattern: Expression
    goal: Goal
    catches_any: bool
    span: Span


@immutable
class TryState:
    """The I/O state around the attempt of a try goal, and at both ends of the goal attempted."""

    before: Use
    initial: Use
    final: Use
    after: Use


@entity
class Try:
    """A try goal is the only goal of its conjunction, so that its expansion can take its place."""

    goal: Goal
    then: Goal
    otherwise: Goal | None
    handlers: list[Handler]
    state: TryState | None
    span: Span


Goal = (
    Unification
    | PredicateCall
    | ClosureCall
    | Conjunction
    | Disjunction
    | IfThenElse
    | Negation
    | Scope
    | Enclosed
    | Try
)

Node = Expression | Goal
Branching = Disjunction | IfThenElse | Conditional | Try


@entity
class Rule:
    """A clause. `modes` is set if it is only for one mode."""

    arguments: Sequence[Expression]
    body: Goal
    modes: tuple[Mode, ...] | None


def parts(node: Node) -> Sequence[Node]:
    """The goals and expressions directly inside a node, in the order of the text."""
    match node:
        case Use() | Constant():
            return ()
        case Application() | PredicateCall():
            return node.arguments
        case Unification() | Both():
            return (node.left, node.right)
        case Conjunction() | Disjunction():
            return node.goals
        case IfThenElse() | Conditional():
            return (node.condition, node.then, node.otherwise)
        case ClosureApplication() | ClosureCall():
            return (node.closure, *node.arguments)
        case Annotated() | Coercion():
            return (node.expression,)
        case Accompanied():
            return (node.expression, node.goal)
        case Lambda():
            return (*node.parameters, node.body)
        case Negation() | Enclosed():
            return (node.goal,)
        case Scope():
            return (*node.variables, node.goal)
        case Try():
            return [*shared_parts(node), *(part for arm in branches(node) for part in arm)]


def branches(node: Branching) -> Sequence[Sequence[Node]]:
    """The alternatives of a node. Each is a conjunction of parts."""
    match node:
        case Disjunction():
            return [(goal,) for goal in node.goals]
        case IfThenElse() | Conditional():
            return [(node.condition, node.then), (node.otherwise,)]
        case Try():
            ends = (node.state.initial, node.state.final) if node.state else ()
            return [
                (*ends, node.goal, node.then),
                () if node.otherwise is None else (node.otherwise,),
                *((handler.pattern, handler.goal) for handler in node.handlers),
            ]


def shared_parts(node: Branching) -> Sequence[Node]:
    """The parts of a branching node that are in none of its branches."""
    if isinstance(node, Try) and node.state:
        return (node.state.before, node.state.after)
    return ()


def walk(*nodes: Node) -> Iterator[Node]:
    """The nodes and all within them, each before its parts, in the order of the text."""
    return preorder(nodes, parts)


def uses_in(*nodes: Node) -> list[Use]:
    return [node for node in walk(*nodes) if isinstance(node, Use)]
