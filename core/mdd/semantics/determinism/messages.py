"""The wording of determinism errors, with the search for their causes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.semantics import checked
from mdd.semantics.declarations import Tabling
from mdd.semantics.determinism.categories import Solutions, solutions
from mdd.semantics.insts import Determinism
from mdd.semantics.moded import FunctorKey
from mdd.semantics.modes.messages import functor_name, listed, predicate_name, quote, variable_name
from mdd.semantics.typed import Variable
from mdd.syntax.source import Diagnostic, Span

MissingFunctors = dict[checked.Switch, list[FunctorKey] | None]

_MOST_CAUSES = 3


def _error(span: Span, message: str) -> Diagnostic:
    return Diagnostic(span, "determinism-error", message)


def _place(goal: checked.Goal) -> str:
    return f"{quote(goal.span)} at line {goal.span.line}"


def _uncovered(switch: checked.Switch, missing: MissingFunctors) -> str:
    keys = missing[switch]
    what = listed([functor_name(key) for key in keys], "or") if keys else "every value"
    subject = f"the switch on {variable_name(switch.variable)} at line {switch.span.line}"
    return f"{subject} does not cover {what}"


def _failures(goal: checked.Goal, missing: MissingFunctors) -> Iterator[str]:
    if not goal.determinism.can_fail:
        return
    parts: Sequence[checked.Goal] = checked.subgoals(goal)
    match goal:
        case checked.Switch() if not goal.is_complete:
            yield _uncovered(goal, missing)
        case checked.IfThenElse():
            parts = parts[1:] if goal.condition.determinism.can_fail else parts[1:2]
        case checked.Negation():
            parts = ()
    if not parts:
        yield f"{_place(goal)} {'can fail' if goal.determinism.can_succeed else 'fails'}"
    pattern = None
    for part in parts:
        if isinstance(part, checked.Deconstruct) and part.determinism.can_fail:
            if pattern is not None and pattern.encloses(part.span):
                continue
            pattern = part.span
        yield from _failures(part, missing)


def _extra_solutions(goal: checked.Goal, allowed: Solutions) -> Iterator[str]:
    if solutions(goal.determinism) <= allowed:
        return
    if allowed is Solutions.NONE:
        yield f"{_place(goal)} can succeed"
        return
    parts = checked.subgoals(goal)
    lines = [part.span.line for part in parts if part.determinism.can_succeed]
    if isinstance(goal, checked.Disjunction) and len(lines) > 1:
        places = listed([str(line) for line in dict.fromkeys(lines)])
        where = "line" if len(set(lines)) == 1 else "lines"
        yield f"the alternatives at {where} {places} do not exclude each other"
    elif not parts:
        yield f"{_place(goal)} can have several solutions"
    for part in parts:
        yield from _extra_solutions(part, allowed)


def _causes(goal: checked.Goal, wanted: Determinism, missing: MissingFunctors) -> str:
    causes = list(_extra_solutions(goal, solutions(wanted)))
    if not wanted.can_fail:
        causes += _failures(goal, missing)
    shown = "; ".join(list(dict.fromkeys(causes))[:_MOST_CAUSES])
    return f": {shown}" if shown else ""


def unmet(
    subject: str, span: Span, wanted: Determinism, goal: checked.Goal, missing: MissingFunctors
) -> Diagnostic:
    claim = f"{subject} must be {wanted.value}, but is {goal.determinism.value}"
    return _error(span, claim + _causes(goal, wanted, missing))


def wrong_declaration(
    head: checked.ProcedureHead, span: Span, body: checked.Goal, missing: MissingFunctors
) -> Diagnostic:
    predicate = head.predicate
    subject = "this lambda expression" if predicate.enclosing else predicate_name(predicate)
    claim = f"{subject} is declared {head.determinism.value}, but is {body.determinism.value}"
    return _error(span, claim + _causes(body, head.determinism, missing))


def trace_can_fail(span: Span, goal: checked.Goal, missing: MissingFunctors) -> Diagnostic:
    return _error(span, "a trace goal must not fail" + _causes(goal, Determinism.MULTI, missing))


def incomplete_switch(span: Span, switch: checked.Switch, missing: MissingFunctors) -> Diagnostic:
    return _error(span, f"a complete switch is required, but {_uncovered(switch, missing)}")


def not_a_switch(span: Span, variable: Variable) -> Diagnostic:
    return _error(span, f"the goal in this scope is not a switch on {variable_name(variable)}")


def misplaced_choice(goal: checked.Goal) -> Diagnostic:
    if isinstance(goal, checked.Deconstruct | checked.Switch):
        cause = f"{variable_name(goal.variable)} has its own equality, so taking it apart"
    else:
        cause = f"{quote(goal.span)} is {goal.determinism.value}, so"
    return _error(
        goal.span,
        f"{cause} gives one of several solutions where all are needed; make the caller cc_multi "
        "with nothing that can fail afterwards, or use promise_equivalent_solutions",
    )


def io_undone(call: checked.Call) -> Diagnostic:
    message = f"{quote(call.span)} does I/O, which cannot be undone if this alternative then fails"
    return Diagnostic(call.span, "uniqueness-error", message)


def noncanonical_test(span: Span) -> Diagnostic:
    return _error(span, "a value whose type has its own equality cannot be tested for a functor")


def arbitrary_alone(span: Span) -> Diagnostic:
    return _error(span, "`arbitrary` can only be used within `promise_equivalent_solution_sets`")


def unlisted_outputs(span: Span, variables: Sequence[Variable]) -> Diagnostic:
    names = listed([variable_name(variable) for variable in variables])
    return _error(span, f"this promise must also list {names}, which its goal binds")


def cannot_be_tabled(tabling: Tabling, determinism: Determinism, span: Span) -> Diagnostic:
    return _error(span, f"`pragma {tabling.value}` does not apply to {determinism.value} code")
