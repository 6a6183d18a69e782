"""Goals as the user wrote them, where checking has left less than that.

A switch has taken the unifications that choose its arms out of the arms, and a test has the span of
just one side of its `=`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.mercury.semantics import checked, typed
from mdd.mercury.semantics.checked import AtomicGoal, Goal, Procedure
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.program import Program
from mdd.mercury.syntax.terms import Compound, Term


@immutable
class Written:
    span: Span
    is_negated: bool = False
    """Whether it is a `\\=`, which succeeds when the checked goal fails."""
    is_pattern: bool = False
    """Whether it is a term that a value must match, as in the head of a clause."""


def as_written(procedure: Procedure, goal: Goal) -> Written:
    if isinstance(goal, checked.Test | checked.Deconstruct) and goal.determinism.can_fail:
        predicate = procedure.head.predicate
        for clause in (predicate.enclosing or predicate).clauses:
            roots = (*clause.arguments, clause.result, clause.body)
            for term in (term for root in roots for term in _around(root, goal.span)):
                spans = [term.span, *(argument.span for argument in term.arguments)]
                if term.name in ("=", "\\=") and goal.span in spans:
                    return Written(term.span, term.name == "\\=")
        return Written(goal.span, is_pattern=isinstance(goal, checked.Deconstruct))
    return Written(goal.span)


def _around(term: Term | None, span: Span) -> Iterator[Compound]:
    while isinstance(term, Compound) and term.span.encloses(span):
        yield term
        term = next((each for each in term.arguments if each.span.encloses(span)), None)


def branches_of(case: checked.Case) -> Sequence[Goal]:
    """The clauses or disjuncts that share an arm."""
    return case.goal.goals if isinstance(case.goal, checked.Disjunction) else [case.goal]


def guards_of(program: Program, procedure: Procedure) -> dict[Goal, AtomicGoal]:
    """For each branch of a switch, the test that lets a value into it."""
    switches = [goal for goal in checked.walk(procedure.body) if isinstance(goal, checked.Switch)]
    if not switches:
        return {}
    predicate = procedure.head.predicate
    clauses = program.typed(predicate.enclosing or predicate).clauses
    by_functor: dict[typed.Functor, list[typed.UnifyFunctor]] = {}
    for unification in _unifications([clause.goal for clause in clauses]):
        by_functor.setdefault(unification.functor, []).append(unification)
    guards: dict[Goal, AtomicGoal] = {}
    for switch in switches:
        for case in (case for case in switch.cases if len(case.functors) == 1):
            for branch in branches_of(case):
                if guard := _guard(switch, branch, by_functor.get(case.functors[0], ())):
                    guards[branch] = guard
    return guards


def _guard(
    switch: checked.Switch, branch: Goal, candidates: Sequence[typed.UnifyFunctor]
) -> checked.Deconstruct | None:
    """The variable may go by another name in the clause, if it is one of the head's."""
    within = [each for each in candidates if branch.span.encloses(each.span)]
    found = [each for each in within if each.variable is switch.variable] or within
    if not found:
        return None
    arguments = (None,) * len(found[0].arguments)
    return checked.Deconstruct(
        switch.variable,
        found[0].functor,
        arguments,
        span=found[0].span,
        determinism=Determinism.SEMIDET,
    )


def _unifications(goals: Sequence[typed.Goal]) -> Iterator[typed.UnifyFunctor]:
    for goal in goals:
        match goal:
            case typed.UnifyFunctor():
                yield goal
            case typed.Conjunction() | typed.Disjunction():
                yield from _unifications(goal.goals)
            case typed.IfThenElse():
                yield from _unifications([goal.condition, goal.then, goal.otherwise])
            case typed.Scope() | typed.Negation():
                yield from _unifications([goal.goal])
            case typed.UnifyLambda():
                yield from _unifications([goal.body])
