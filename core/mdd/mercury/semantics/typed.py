"""Typed clauses: what type checking gives to mode analysis.

They are in superhomogeneous form, with state variables, DCGs, field access and the derived
connectives gone, and overloading resolved:

    p([X | _]) :- q(X + 1).      H1 = [X | V1], V2 = 1, V3 = int.'+'(X, V2), q(V3)

Variables are renamed apart. So a variable is local to the smallest goal that holds all of its
occurrences, and no quantifier is left. The arguments of one functor are distinct variables, and
so are those of one call.
"""

from __future__ import annotations

from enum import Enum

from mdd.base.records import entity, immutable
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import Clause, Constructor, Predicate
from mdd.mercury.semantics.insts import Determinism, Mode
from mdd.mercury.semantics.types import Kind, Purity, Type, TypeVariable


@entity
class Variable:
    """A variable of one predicate. `name` is None unless the user wrote it.

    Its type is in terms of the predicate's parameters and of the type variables that goals bind;
    a type that nothing constrains is `void`.
    """

    name: str | None
    type: Type
    span: Span


@immutable
class Literal:
    """An integer of any width, a float, a string or a character: the variable's type tells."""

    value: int | float | str


@immutable
class TupleFunctor:
    arity: int


Functor = Constructor | Literal | TupleFunctor


@entity
class UnifyVariables:
    left: Variable
    right: Variable
    span: Span


@entity
class UnifyFunctor:
    """For an existential constructor, `'new c'(...)` has `type_arguments` and a plain use binds
    the fresh variables `type_results`; both follow the constructor's `existentials`."""

    variable: Variable
    functor: Functor
    arguments: tuple[Variable, ...]
    span: Span
    type_arguments: tuple[Type, ...] = ()
    type_results: tuple[TypeVariable, ...] = ()


@entity
class UnifyClosure:
    """A predicate or function named with its first few arguments."""

    variable: Variable
    predicate: Predicate
    arguments: tuple[Variable, ...]
    type_arguments: tuple[Type, ...]
    span: Span


@entity
class UnifyLambda:
    variable: Variable
    kind: Kind
    purity: Purity
    parameters: tuple[Variable, ...]
    modes: tuple[Mode, ...]
    determinism: Determinism
    body: Goal
    span: Span


@entity
class Call:
    """`type_arguments` follow the signature's `parameters`, `type_results` its `existentials`."""

    predicate: Predicate
    arguments: tuple[Variable, ...]
    type_arguments: tuple[Type, ...]
    type_results: tuple[TypeVariable, ...]
    span: Span


@entity
class CallClosure:
    closure: Variable
    arguments: tuple[Variable, ...]
    span: Span


@entity
class Coerce:
    source: Variable
    target: Variable
    span: Span


@entity
class Conjunction:
    """`true` has no goals."""

    goals: list[Goal]
    span: Span


@entity
class Disjunction:
    """`fail` has no goals."""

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


class ScopeKind(Enum):
    SOME = "some"
    """An explicit quantifier. It has no variables left, but is committed as a unit."""
    PROMISE_PURITY = "promise_purity"
    PROMISE_EQUIVALENT_SOLUTIONS = "promise_equivalent_solutions"
    PROMISE_EQUIVALENT_SOLUTION_SETS = "promise_equivalent_solution_sets"
    ARBITRARY = "arbitrary"
    REQUIRE_DETERMINISM = "require_determinism"
    REQUIRE_COMPLETE_SWITCH = "require_complete_switch"
    REQUIRE_SWITCH_ARMS = "require_switch_arms"
    TRACE = "trace"


@entity
class Scope:
    kind: ScopeKind
    goal: Goal
    span: Span
    variables: tuple[Variable, ...] = ()
    determinism: Determinism | None = None
    purity: Purity = Purity.PURE


Goal = (
    UnifyVariables
    | UnifyFunctor
    | UnifyClosure
    | UnifyLambda
    | Call
    | CallClosure
    | Coerce
    | Conjunction
    | Disjunction
    | IfThenElse
    | Negation
    | Scope
)


@entity
class TypedClause:
    """`modes` is set for a clause that is only for the mode with those argument modes."""

    clause: Clause
    goal: Goal
    modes: tuple[Mode, ...] | None = None
    replaced: tuple[Variable | None, ...] = ()
    """For each head variable, the variable of the clause that it stands for, if any."""


@entity
class TypedPredicate:
    """All clauses share the head variables. One with a type error is left out."""

    predicate: Predicate
    head: tuple[Variable, ...]
    clauses: list[TypedClause]
    type_results: tuple[Type, ...] = ()
    """What the body takes each of the signature's `existentials` to be."""
    has_errors: bool = False
