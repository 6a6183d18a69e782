"""The goals within a buggy clause that could be its fault, in words for the user."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from mdd.base.source import excerpt
from mdd.hunt.goals import SuspectGoal, Suspects
from mdd.maxcsp.budget import Budget
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import is_blank, term_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.types import Kind
from mdd.mercury.suspects.expectations import Expectation
from mdd.mercury.suspects.written import Written, as_written
from mdd.mercury.syntax.state_names import shown_name
from mdd.terms.printing import flat, generous
from mdd.terms.term import Term

if TYPE_CHECKING:
    from mdd.mercury.suspects.diagnosis import Correction


def find_suspects(
    trace: Trace, buggy: Outcome, expectation: Expectation, seconds: float
) -> Suspects:
    from mdd.mercury.suspects.diagnosis import diagnose
    from mdd.mercury.suspects.plausibility import Plausibility
    from mdd.mercury.suspects.recorded import RecordedBody

    routine = buggy.call.routine
    if routine.head.predicate.c_procedures and not routine.runs_its_clauses:
        return Suspects([], True, expectation.has_right_value, True, closed_language="C")
    body = RecordedBody(trace, buggy, follows_contour=not expectation.is_missing_solution)
    found = trace.machine.experiment(
        buggy.end, lambda: diagnose(body, expectation, Budget(seconds))
    )
    describe = partial(_suspect if expectation.has_right_value else _as_it_ran, body.procedure)
    diagnoses = [[*map(describe, diagnosis)] for diagnosis in found.diagnoses]
    is_explained = any(
        all(each.plausibility is Plausibility.SLIP for each in diagnosis)
        for diagnosis in found.diagnoses
    )
    return Suspects(diagnoses, found.is_complete, expectation.has_right_value, is_explained)


def _as_it_ran(procedure: checked.Procedure, correction: Correction) -> SuspectGoal:
    """With no right value, what a goal should do is only a guess, so it is not said."""
    goal = correction.goal
    written = as_written(procedure, goal)
    if correction.has_thrown:
        return SuspectGoal(written.span, None, None, "throws an exception")
    if correction.should_fail or correction.has_failed:
        has_succeeded = correction.should_fail != written.is_negated
        words = ("does not match", "matches") if written.is_pattern else ("fails", "succeeds")
        return SuspectGoal(written.span, str(has_succeeded).lower(), None, words[has_succeeded])
    was = _spelt(goal, correction.was, partial(flat, depth=6, size=20))
    did = f"{'is' if _is_expression(goal) else 'gives'} {was}"
    is_plain = was in (None, written.span.text)
    return SuspectGoal(written.span, was, None, "bears on the result" if is_plain else did)


def _suspect(procedure: checked.Procedure, correction: Correction) -> SuspectGoal:
    suspect, other = _in_words(procedure, correction), correction.other_arguments
    if other is None:
        return suspect
    old, new = (
        _name(each.name) if each.name else excerpt(each.span) for each in (other.old, other.new)
    )
    how = f"{old} and {new} swapped" if other.are_swapped else f"{new} in place of {old}"
    return replace(suspect, explanation=f"{suspect.explanation}, as it would with {how}")


def _in_words(procedure: checked.Procedure, correction: Correction) -> SuspectGoal:
    goal = correction.goal
    written = as_written(procedure, goal)
    if correction.should_fail or (correction.has_failed and not checked.outputs_of(goal)):
        return _test_in_words(written, has_succeeded=correction.should_fail != written.is_negated)
    was = _spelt(goal, correction.was, partial(flat, depth=6, size=20))
    should_be = _spelt(goal, correction.should_be, generous)
    if correction.has_failed or correction.has_thrown:
        did = "fails" if correction.has_failed else "throws an exception"
        wanted = f"give {should_be}" if should_be else "succeed"
        return SuspectGoal(written.span, None, should_be, f"{did}, and should {wanted}")
    verb, did = ("be", "is") if _is_expression(goal) else ("give", "gives")
    if should_be is None:
        wanted = f"{verb} something else" if was else "do something else"
    else:
        wanted = f"{verb} {'something else, such as ' * correction.is_example}{should_be}"
    is_plain = was in (None, written.span.text)
    explanation = f"should {wanted}" if is_plain else f"{did} {was}, and should {wanted}"
    return SuspectGoal(written.span, was, should_be, explanation)


def _test_in_words(written: Written, *, has_succeeded: bool) -> SuspectGoal:
    if has_succeeded:
        words = "matches, and should not" if written.is_pattern else "succeeds, and should fail"
        return SuspectGoal(written.span, "true", "false", words)
    words = "does not match, and should" if written.is_pattern else "fails, and should succeed"
    return SuspectGoal(written.span, "false", "true", words)


def _is_expression(goal: checked.AtomicGoal) -> bool:
    if isinstance(goal, checked.Call):
        return goal.callee.predicate.kind is Kind.FUNCTION
    return isinstance(goal, checked.Construct | checked.ConstructClosure | checked.Assign)


def _spelt(
    goal: checked.AtomicGoal, outputs: Sequence[TypedValue], spell: Callable[[Term], str]
) -> str | None:
    """Where the goal binds several variables, each value has its variable's name."""
    named = zip(checked.outputs_of(goal), outputs, strict=False)
    shown = [(variable, term_of(value)) for variable, value in named if not is_blank(value)]
    if len(outputs) == 1:
        return spell(shown[0][1]) if shown else None
    parts = [f"{_name(variable.name)} = {spell(value)}" for variable, value in shown]
    return ", ".join(parts) or None


def _name(name: str | None) -> str:
    return shown_name(name) if name else "_"
