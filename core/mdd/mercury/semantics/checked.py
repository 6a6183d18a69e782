"""Checked procedures: all that the engine, the tracker and the constraint builder read.

A procedure is one mode of a predicate or function. Conjuncts are in the order they run, each
unification is classed, implied modes are spelt out, and lambdas are procedures of their own.
Every branch that can succeed binds the same outputs. A variable is bound once on any path, but
for a partly built term, which is bound again when a hole is filled.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from mdd.base.records import entity
from mdd.base.source import Span
from mdd.base.trees import preorder
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Functor, Variable
from mdd.mercury.semantics.types import Type, TypeVariable


class Flow(Enum):
    IN = "in"
    OUT = "out"
    FILL = "fill"
    """A partly built term goes in, and the variable is bound again to what comes out."""
    UNUSED = "unused"

    @property
    def is_input(self) -> bool:
        return self is Flow.IN or self is Flow.FILL

    @property
    def is_output(self) -> bool:
        return self is Flow.OUT or self is Flow.FILL


@entity
class ProcedureHead:
    """What a caller must know of a procedure. There is one such object for each mode."""

    predicate: Predicate
    mode_number: int
    flows: tuple[Flow, ...]
    determinism: Determinism
    captured: int = 0
    """How many leading arguments of a lambda are variables taken from the enclosing clause."""


@dataclass(slots=True, eq=False, kw_only=True)
class GoalBase:
    """`path` is mdb's goal path, such as `s2-2;c3;?;`. `binds` are the variables that the goal
    binds and that something outside it uses. A goal runs as nondeterministic code just when its
    determinism `can_redo`; any other disjunction takes its first solution."""

    span: Span
    path: str = ""
    binds: tuple[Variable, ...] = ()
    determinism: Determinism = Determinism.DET


@entity
class Construct(GoalBase):
    """`variable <= functor(arguments)`. An argument that is None is left as a hole."""

    variable: Variable
    functor: Functor
    arguments: tuple[Variable | None, ...]
    type_arguments: tuple[Type, ...] = ()


@entity
class ConstructClosure(GoalBase):
    """A closure over `callee`. A lambda's type parameters are the type variables that it uses."""

    variable: Variable
    callee: ProcedureHead
    arguments: tuple[Variable, ...]
    type_arguments: tuple[Type, ...]


@entity
class Deconstruct(GoalBase):
    """`variable => functor(arguments)`. It binds every argument that is not None, and tests the
    functor only if its determinism can fail."""

    variable: Variable
    functor: Functor
    arguments: tuple[Variable | None, ...]
    type_results: tuple[TypeVariable, ...] = ()


@entity
class Assign(GoalBase):
    """`target := source`. A coercion is one too: a subtype is represented as its base type is."""

    target: Variable
    source: Variable


@entity
class Test(GoalBase):
    """`left == right`, on two ground values of any type."""

    __test__ = False

    left: Variable
    right: Variable


@entity
class Call(GoalBase):
    callee: ProcedureHead
    arguments: tuple[Variable, ...]
    type_arguments: tuple[Type, ...] = ()
    type_results: tuple[TypeVariable, ...] = ()


@entity
class CallClosure(GoalBase):
    """`callee_determinism` is that of the closure's inst."""

    closure: Variable
    arguments: tuple[Variable, ...]
    flows: tuple[Flow, ...]
    callee_determinism: Determinism


@entity
class Conjunction(GoalBase):
    goals: list[Goal]


@entity
class Disjunction(GoalBase):
    goals: list[Goal]


@entity
class Case:
    """`goal` holds the deconstruction that binds the functor's arguments, if any is used."""

    functors: tuple[Functor, ...]
    goal: Goal


@entity
class Switch(GoalBase):
    variable: Variable
    cases: list[Case]
    is_complete: bool


@entity
class IfThenElse(GoalBase):
    condition: Goal
    then: Goal
    otherwise: Goal


@entity
class Negation(GoalBase):
    """Its goal never `can_redo`: one that could is inside a `Commit`."""

    goal: Goal


@entity
class Commit(GoalBase):
    """The first solution of a goal that could have more."""

    goal: Goal


AtomicGoal = Construct | ConstructClosure | Deconstruct | Assign | Test | Call | CallClosure
Goal = AtomicGoal | Conjunction | Disjunction | Switch | IfThenElse | Negation | Commit


@entity
class Procedure:
    """`clauses` are the spans of its clauses, or of the lambda expression."""

    head: ProcedureHead
    parameters: tuple[Variable, ...]
    type_parameters: tuple[TypeVariable, ...]
    type_results: tuple[Type, ...]
    body: Goal
    clauses: tuple[Span, ...]


def subgoals(goal: Goal) -> list[Goal]:
    match goal:
        case Conjunction() | Disjunction():
            return goal.goals
        case Switch():
            return [case.goal for case in goal.cases]
        case IfThenElse():
            return [goal.condition, goal.then, goal.otherwise]
        case Negation() | Commit():
            return [goal.goal]
    return []


def walk(goal: Goal) -> Iterator[Goal]:
    """The goal and all within it, each before its parts, in the order of the text."""
    return preorder([goal], subgoals)


def straight_goals(goal: Goal) -> list[Goal]:
    """Those that run one after another when it does. One that has branches is not gone into."""
    if not isinstance(goal, Conjunction | Commit):
        return [goal]
    return [each for part in subgoals(goal) for each in straight_goals(part)]


def inputs_of(goal: AtomicGoal) -> list[Variable]:
    """The variables whose values an atomic goal reads."""
    match goal:
        case Construct():
            return [argument for argument in goal.arguments if argument is not None]
        case ConstructClosure():
            return list(goal.arguments)
        case Deconstruct():
            return [goal.variable]
        case Assign():
            return [goal.source]
        case Test():
            return [goal.left, goal.right]
        case Call():
            return [a for a, f in zip(goal.arguments, goal.callee.flows, strict=True) if f.is_input]
        case CallClosure():
            passed = [a for a, f in zip(goal.arguments, goal.flows, strict=True) if f.is_input]
            return [goal.closure, *passed]


def outputs_of(goal: AtomicGoal) -> list[Variable]:
    """The variables that an atomic goal binds, whether or not anything uses them."""
    match goal:
        case Construct() | ConstructClosure():
            return [goal.variable]
        case Deconstruct():
            return [argument for argument in goal.arguments if argument is not None]
        case Assign():
            return [goal.target]
        case Test():
            return []
        case Call() | CallClosure():
            flows = goal.callee.flows if isinstance(goal, Call) else goal.flows
            return [a for a, f in zip(goal.arguments, flows, strict=True) if f.is_output]
