"""A call of a Mercury procedure as a term, with its arguments named as in its clauses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views.values import term_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Kind
from mdd.mercury.syntax.state_names import shown_name
from mdd.terms.calls import Callee, CallTerm, Direction, Parameter

_MOST_REMEMBERED = 2000


def call_term(routine: Routine, arguments: Sequence[TypedValue]) -> CallTerm:
    head, terms = routine.head, [term_of(each) for each in arguments]
    can_redo = head.determinism.can_redo
    return CallTerm(callee_of(head.predicate), _parameters(routine), terms, can_redo=can_redo)


@lru_cache(_MOST_REMEMBERED)
def callee_of(predicate: Predicate) -> Callee:
    return Callee(
        name=predicate.symbol.name,
        qualified_name=str(predicate.symbol),
        module=predicate.symbol.module,
        is_function=predicate.kind is Kind.FUNCTION,
        enclosing=callee_of(predicate.enclosing) if predicate.enclosing else None,
        in_library=predicate.in_library,
        has_several_clauses=len(predicate.clauses) > 1,
        identity=predicate,
    )


def _parameters(routine: Routine) -> list[Parameter]:
    head = routine.head
    names = _names(routine.procedure) if routine.procedure else [None] * len(head.flows)
    return [
        Parameter(name and shown_name(name), Direction(flow.value), index < head.captured)
        for index, (name, flow) in enumerate(zip(names, head.flows, strict=True))
    ]


@lru_cache(_MOST_REMEMBERED)
def _names(procedure: checked.Procedure) -> Sequence[str | None]:
    """A parameter with no name has that of a variable which it is assigned to or from."""
    names: dict[Variable, str | None] = {}
    for goal in checked.walk(procedure.body):
        if isinstance(goal, checked.Assign):
            names |= {goal.target: goal.source.name, goal.source: goal.target.name}
    return [each.name or names.get(each) for each in procedure.parameters]
