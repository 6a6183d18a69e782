"""Making a predicate of its own for each lambda expression."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePath

from mdd.base.source import Source, Span
from mdd.mercury.semantics import typed
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate, Signature
from mdd.mercury.semantics.modes.occurrences import own_variables, walk
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Kind, Symbol, Type, TypeVariable, variables_of


class LambdaNames:
    """Names as mdb gives them: `lambda_main_m_7`, and `lambda2_main_m_7` for the next on line 7."""

    def __init__(self) -> None:
        self._starts: dict[tuple[Source, int], list[int]] = {}

    def name(self, span: Span) -> str:
        starts = self._starts.setdefault((span.source, span.line), [])
        if span.start not in starts:
            starts.append(span.start)
        number = starts.index(span.start) + 1
        file_name = PurePath(span.source.path).name.replace(".", "_")
        return f"lambda{number if number > 1 else ''}_{file_name}_{span.line}"


def in_capture_order(variables: Iterable[Variable]) -> tuple[Variable, ...]:
    """Variables with names in the order of their first mention, and then the others."""
    return tuple(sorted(variables, key=lambda v: (v.name is None, v.span.start)))


def _types_used(body: typed.Goal) -> Iterator[Type]:
    for goal in walk(body):
        for variable in own_variables(goal):
            yield variable.type
        if isinstance(goal, typed.Call | typed.UnifyClosure | typed.UnifyFunctor):
            yield from goal.type_arguments


def lifted_predicate(
    goal: typed.UnifyLambda,
    name: str,
    captured: tuple[Variable, ...],
    enclosing: Predicate,
    is_type_known: Callable[[TypeVariable], bool],
) -> Predicate:
    arguments = tuple(variable.type for variable in (*captured, *goal.parameters))
    mentioned = dict.fromkeys(
        variable
        for type_ in (*arguments, *_types_used(goal.body))
        for variable in variables_of(type_)
    )
    arity = len(arguments) - (goal.kind is Kind.FUNCTION)
    return Predicate(
        Symbol(enclosing.symbol.module, name, arity),
        goal.kind,
        goal.span,
        Signature(arguments, tuple(filter(is_type_known, mentioned))),
        goal.purity,
        origin=CodeOrigin.LAMBDA,
        in_library=enclosing.in_library,
        enclosing=enclosing,
    )
