"""Following one solution that a call should have had, and does not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from mdd.base.records import immutable
from mdd.hunt.dialogue import HuntError, Symptom
from mdd.hunt.goals import MissedSolution, RejectingGoal
from mdd.hunt.pointing import NOT_A_FAILURE
from mdd.maxcsp.budget import Budget
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import call_term, is_blank, term_of
from mdd.mercury.suspects.expectations import Arguments
from mdd.mercury.suspects.patterns import has_holes, matches
from mdd.terms.calls import CallTerm
from mdd.terms.printing import flat

if TYPE_CHECKING:
    from mdd.mercury.suspects.leads import Lead
    from mdd.mercury.suspects.rejections import Rejection

_SECONDS = 5.0
_MOST_VARIABLES_SHOWN = 4


@immutable
class _Missed:
    atom: CallTerm
    rejections: Sequence[RejectingGoal]
    leads: Sequence[Lead] | None
    """The calls that could be why it is missing; None if any could."""

    def lead_to(self, child: Outcome) -> Lead | None:
        for lead in self.leads or ():
            call = lead.call
            if call.routine.has_events and call.event == child.call.event:
                is_listed = call.can_redo and call.last.port is Port.FAIL
                is_needless = is_listed and child.port is Port.EXIT and not lead.may_have_too_many
                return None if is_needless else lead
            if not call.routine.has_events and call.start.event < child.event <= call.last.event:
                return lead
        return None

    def depends_on(self, child: Outcome) -> bool:
        return self.leads is None or self.lead_to(child) is not None

    def expected_of(self, child: Outcome) -> CallTerm | None:
        lead = self.lead_to(child) if child.port is Port.FAIL else None
        if lead is None or lead.solution is None or not lead.call.routine.has_events:
            return None
        return call_term(child.call.routine, lead.solution)


def follow_missing(trace: Trace, failure: Outcome, expected: Arguments) -> MissedSolution:
    from mdd.mercury.suspects.leads import find_leads
    from mdd.mercury.suspects.recorded import RecordedBody
    from mdd.mercury.suspects.rejections import find_rejections

    atom = _checked(failure, expected)
    body = RecordedBody(trace, failure, follows_contour=False)

    def work() -> MissedSolution:
        rejections = find_rejections(body, atom.arguments, Budget(_SECONDS))
        leads = find_leads(body, atom.arguments, Budget(_SECONDS))
        shown = call_term(failure.call.routine, atom.arguments)
        return _Missed(shown, [_in_words(each) for each in rejections], leads)

    return trace.machine.experiment(failure.end, work)


def _checked(failure: Outcome, expected: Arguments) -> Atom:
    """The whole atom, with the call's own inputs."""
    assertion = assertion_of(failure)
    if assertion.kind is not Symptom.MISSING_ANSWER:
        raise HuntError(NOT_A_FAILURE)
    atom, arguments = assertion.atom, []
    for number, (given, typed) in enumerate(zip(atom.arguments, expected, strict=True), 1):
        if atom.is_input(number) and not matches(typed, given):
            raise HuntError(f"Argument {number} is an input, and in this call is {_flat(given)}.")
        arguments.append(given if atom.is_input(number) else typed)
    if not any(map(has_holes, arguments)):
        for number, solution in enumerate(assertion.solutions, 1):
            if all(map(matches, arguments, solution.arguments)):
                raise HuntError(f"That is not missing: it is solution {number}.")
    return Atom(atom.head, arguments, atom.type_arguments)


def _in_words(rejection: Rejection) -> RejectingGoal:
    found, wanted = rejection.found, rejection.wanted
    if len(rejection.unequal) == 2:
        what = f"fails, since {' is not '.join(map(_flat, rejection.unequal))}"
    elif wanted is not None and rejection.has_other_solutions:
        what = f"does not give {_flat(wanted)}"
    elif wanted is not None and found is not None and _flat(found) == rejection.goal.text:
        what = f"is not the {_flat(wanted)} that is needed"
    elif wanted is not None and found is not None:
        what = f"gives {_flat(found)} where {_flat(wanted)} is needed"
    else:
        what = "fails" if found is None else f"does not match {_flat(found)}"
    if not rejection.unequal and (found is None or wanted is not None):
        what += _with(rejection.values)
    if rejection.attempts > 1 and not rejection.has_other_solutions:
        what += f" (the first of {rejection.attempts:,} attempts)"
    return RejectingGoal(rejection.clause, rejection.goal, what)


def _with(values: Mapping[str, TypedValue]) -> str:
    shown = [f"{name} = {_flat(value)}" for name, value in values.items() if not is_blank(value)]
    return f", with {', '.join(shown[:_MOST_VARIABLES_SHOWN])}" if shown else ""


def _flat(value: TypedValue) -> str:
    return flat(term_of(value))
