"""Says what an edit changes: the first value in which the failing run and the edited one differ."""

from __future__ import annotations

from collections import Counter

from mdd.java import program as ir
from mdd.java.experiments.choosers import Forced, Forcer, Moment, Recorder, Visit
from mdd.java.experiments.edits import Edit
from mdd.java.experiments.laboratory import Laboratory
from mdd.java.testing.attempt import RunOutcome
from mdd.java.types import Primitive
from mdd.java.witness import Change, Witness, subject_of


def explained(
    laboratory: Laboratory, site: ir.Site, edit: Edit, edited: ir.Expression, steps: int
) -> Witness:
    if site.gap:
        subject = f"the statement {site.gap.value} this"
        return Witness((Change(site, subject, "missing", f"`{edit.replacement.strip()}`"),))
    if edit.is_of_target:
        return Witness((Change(site, "the variable assigned", edit.span.text, edit.replacement),))
    outcome = laboratory.failing[0]
    before, after = Recorder(laboratory.machine), Recorder(laboratory.machine)
    with laboratory.altering(site, [edited], reports_choices=True):
        laboratory.attempt(outcome, laboratory.allowance(outcome), 0, before)
        laboratory.attempt(outcome, steps, 1, after)
        twins = _twins(edited, _as_written(laboratory, site))
        difference = _first_difference(before, after, twins)
        if difference is None:
            return Witness(
                (Change(site, "the text", f"`{edit.span.text}`", f"`{edit.replacement}`"),)
            )
        old, new = difference
        choice, execution = old.moment
        if (
            not isinstance(choice.type, Primitive)
            or isinstance(new.value, str)
            or isinstance(old.value, str)
        ):
            return Witness(
                (Change(site, subject_of(choice), old.value, str(new.value), execution),)
            )
        forcer = Forcer({old.moment: Forced(new.value, old.has_ended)})
        is_enough = laboratory.verdict(outcome, steps, 0, forcer) is RunOutcome.PASSED
    return Witness(
        (Change.of(choice, execution, old.value, new.value),), changes_again=not is_enough
    )


def _as_written(laboratory: Laboratory, site: ir.Site) -> ir.Expression:
    body = laboratory.bench.linker.editable[site].method.body
    assert body is not None
    return next(
        each for each in ir.descendants(body) if isinstance(each, ir.AtSite) and each.site is site
    )


def _twins(edited: ir.Expression, written: ir.Expression) -> dict[ir.Choice, ir.Choice]:
    """For each choice of the edited statement, the one in its place in the written statement."""

    def by_place(root: ir.Expression) -> dict[object, ir.Choice]:
        counts: Counter[object] = Counter()
        places: dict[object, ir.Choice] = {}
        for each in ir.descendants(root):
            if isinstance(each, ir.Choice):
                kind = each.role, each.type, each.name if each.role is ir.Role.ARGUMENT else None
                counts[kind] += 1
                places[kind, counts[kind]] = each
        return places

    theirs = by_place(written)
    return {choice: theirs[place] for place, choice in by_place(edited).items() if place in theirs}


def _first_difference(
    before: Recorder, after: Recorder, twins: dict[ir.Choice, ir.Choice]
) -> tuple[Visit, Visit] | None:
    """Where an argument differs, the value that the call goes to make is the better thing to tell.
    But if the statement runs again within that call, its executions no longer correspond."""
    written = {visit.moment: visit for visit in before.begun}
    argument: tuple[Visit, Visit] | None = None
    for new in after.ended:
        choice, execution = new.moment
        old = written.get(Moment(twins[choice], execution)) if choice in twins else None
        if argument and execution > argument[0].moment.execution:
            break
        if (
            old is None
            or (old.has_ended and repr(old.value) == repr(new.value))
            or old.value == new.value
        ):
            continue
        if choice.passed_to is None or choice.passed_to.changes_memory:
            return old, new
        argument = argument or (old, new)
    return argument
