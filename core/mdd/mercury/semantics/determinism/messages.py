"""The wording of determinism errors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from mdd.base.source import Cure, Diagnostic, Span, excerpt
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.cures import DeclareDeterminism
from mdd.mercury.semantics.declarations import Tabling
from mdd.mercury.semantics.determinism.causes import Causes
from mdd.mercury.semantics.determinism.missing_arms import arms_of, missing_arms
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import IO_STATE
from mdd.mercury.semantics.wording import listed, predicate_name, variable_name


def _error(span: Span, message: str, cures: Iterable[Cure] = ()) -> Diagnostic:
    return Diagnostic(span, "determinism-error", message, cures=tuple(cures))


def unmet(
    subject: str, span: Span, wanted: Determinism, goal: checked.Goal, causes: Causes
) -> Diagnostic:
    claim = f"{subject} must be {wanted.value}, but is {goal.determinism.value}"
    arms = () if wanted.can_fail else missing_arms(goal, causes)
    return _error(span, claim + causes.of(goal, wanted), arms)


def wrong_declaration(
    head: checked.ProcedureHead, span: Span, body: checked.Goal, causes: Causes
) -> Diagnostic:
    predicate = head.predicate
    subject = "this lambda expression" if predicate.enclosing else predicate_name(predicate)
    claim = f"{subject} is declared {head.determinism.value}, but is {body.determinism.value}"
    message = claim + causes.of(body, head.determinism) + _advice_on_io(body)
    arms = () if head.determinism.can_fail else missing_arms(body, causes)
    return _error(span, message, [*arms, *_redeclaration(head, span, body)])


def _redeclaration(head: checked.ProcedureHead, span: Span, body: checked.Goal) -> Iterator[Cure]:
    predicate, found = head.predicate, body.determinism
    if found is Determinism.MULTI and _binds_io_state(body):
        found = Determinism.CC_MULTI
    if predicate.enclosing:
        yield DeclareDeterminism(span, (found,))
    elif head.mode_number < len(predicate.modes):
        name = predicate.symbol.name if predicate.is_exported else None
        yield DeclareDeterminism(predicate.modes[head.mode_number].span, (found,), name)


def _advice_on_io(body: checked.Goal) -> str:
    if body.determinism is not Determinism.MULTI or not _binds_io_state(body):
        return ""
    disjunctions = (goal for goal in checked.walk(body) if isinstance(goal, checked.Disjunction))
    if any(map(_binds_io_state, disjunctions)):
        return "; goals that run in turn are joined by `,`"
    return "; to take the first solution, declare it cc_multi"


def _binds_io_state(goal: checked.Goal) -> bool:
    return any(variable.type == IO_STATE for variable in goal.binds)


def trace_can_fail(span: Span, goal: checked.Goal, causes: Causes) -> Diagnostic:
    return _error(span, "a trace goal must not fail" + causes.of(goal, Determinism.MULTI))


def incomplete_switch(span: Span, switch: checked.Switch, causes: Causes) -> Diagnostic:
    arms = arms_of(switch, causes.missing[switch] or (), causes)
    return _error(span, f"a complete switch is required, but {causes.uncovered(switch)}", arms)


def not_a_switch(span: Span, variable: Variable) -> Diagnostic:
    return _error(span, f"the goal in this scope is not a switch on {variable_name(variable)}")


def misplaced_choice(goal: checked.Goal) -> Diagnostic:
    if isinstance(goal, checked.Deconstruct | checked.Switch):
        cause = f"{variable_name(goal.variable)} has its own equality, so taking it apart"
    else:
        cause = f"{excerpt(goal.span)} is {goal.determinism.value}, so"
    return _error(
        goal.span,
        f"{cause} gives one of several solutions where all are needed; make the caller cc_multi "
        "with nothing that can fail afterwards, or use promise_equivalent_solutions",
    )


def io_undone(call: checked.Call) -> Diagnostic:
    message = (
        f"{excerpt(call.span)} does I/O, which cannot be undone if this alternative then fails"
    )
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
