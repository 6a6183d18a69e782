"""The clauses of a predicate that unifies two partly bound values of one type.

    unify([], [], []).
    unify([A | As], [B | Bs], [A | As]) :- A = B, As = Bs.

The third argument is the result. Mode analysis of the clauses does the rest.
"""

from __future__ import annotations

from mdd.base.source import Span
from mdd.mercury.semantics import typed
from mdd.mercury.semantics.declarations import Clause, ClauseForm, CodeOrigin, Predicate, Signature
from mdd.mercury.semantics.moded import FunctorKey
from mdd.mercury.semantics.modes.states import Bound, State, argument_states
from mdd.mercury.semantics.modes.type_shapes import TypeShapes
from mdd.mercury.semantics.typed import (
    Functor,
    Literal,
    TupleFunctor,
    TypedClause,
    TypedPredicate,
    Variable,
)
from mdd.mercury.semantics.types import Kind, Symbol, TupleType, Type, variables_of


def unifying_predicate(
    shapes: TypeShapes, type_: Type, left: State, right: State, span: Span
) -> TypedPredicate | None:
    """None if a constructor hides a type, or the type does not have those of the states."""
    signature = Signature((type_,) * 3, tuple(dict.fromkeys(variables_of(type_))))
    predicate = Predicate(
        Symbol("private_builtin", "unify_partly_bound", 3),
        Kind.PREDICATE,
        span,
        signature,
        origin=CodeOrigin.GENERATED,
        in_library=True,
    )
    head = tuple(Variable(None, type_, span) for _ in range(3))
    known = left if isinstance(left, Bound) else right
    assert isinstance(known, Bound)
    clauses = []
    for key in known.functors:
        if argument_states(left, key) is None or argument_states(right, key) is None:
            continue
        functor = _functor(shapes, type_, key)
        if functor is None:
            return None
        types = [argument for argument in shapes.argument_types(type_, key) if argument is not None]
        clause = Clause((), None, None, ClauseForm.RULE, span, span)
        clauses.append(TypedClause(clause, _unify_arguments(head, functor, types, span)))
    return TypedPredicate(predicate, head, clauses)


def _functor(shapes: TypeShapes, type_: Type, key: FunctorKey) -> Functor | None:
    if isinstance(shapes.expand(type_), TupleType):
        return TupleFunctor(key[1])
    constructor = shapes.constructors(type_).get(key)
    if constructor is None:
        return None if key[1] else Literal(key[0])
    return None if constructor.existentials else constructor


def _unify_arguments(
    head: tuple[Variable, ...], functor: Functor, types: list[Type], span: Span
) -> typed.Goal:
    left, right, result = head
    lefts, rights = (tuple(Variable(None, type_, span) for type_ in types) for _ in range(2))
    goals: list[typed.Goal] = [
        typed.UnifyFunctor(left, functor, lefts, span),
        typed.UnifyFunctor(right, functor, rights, span),
        *(typed.UnifyVariables(one, other, span) for one, other in zip(lefts, rights, strict=True)),
        typed.UnifyFunctor(result, functor, lefts, span),
    ]
    return typed.Conjunction(goals, span)
