"""Trying edits to a buggy clause, the likeliest first, until a few have been found to work."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mdd.base.source import Source, Span
from mdd.hunt.dialogue import Claim, HuntError
from mdd.hunt.fixes import NEEDS_RIGHT_VALUE, Edit, Fixes
from mdd.hunt.goals import Suspects
from mdd.hunt.subject import Case, Standards
from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.fixes.edited_program import EditedProgram
from mdd.mercury.fixes.reverting import reversions
from mdd.mercury.fixes.small_edits import Candidate, SmallEdits, idle_edits, terms_of
from mdd.mercury.fixes.solved_constants import solved_constants
from mdd.mercury.fixes.trials import Trials
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.program import Program

_ALIKE = {"//": "/", "div": "/", "rem": "mod"}
_MOST_FIXES = 5
_SHARE_FOR_MORE = 0.25
"""Of the time, once there is one fix to offer."""


def propose_fixes(
    case: Case[Outcome],
    standards: Standards[Outcome],
    suspects: Suspects,
    reference: Reference | None,
    claim: Callable[[Outcome], Claim],
    seconds: float,
) -> Fixes:
    """The reference's own text, if there is one, is the first source of edits."""
    routine = case.bug.node.call.routine
    predicate = routine.head.predicate.enclosing or routine.head.predicate
    if predicate.c_procedures or not predicate.clauses or predicate.origin is CodeOrigin.GOAL:
        return Fixes((), is_complete=True, is_whole_run_checked=False)
    budget, edited = Budget(seconds), EditedProgram(routine.machine, predicate)
    trials = Trials(edited, case, standards, reference, claim)
    if not trials.has_right_result:
        raise HuntError(NEEDS_RIGHT_VALUE)
    reverted = _reversions(predicate, reference) if reference else []
    small = _small_edits(routine.machine.program, predicate, case.bug.clause, suspects)
    found: dict[object, Edit] = {}
    try:
        for edit in dict.fromkeys([*reverted, *small]):
            budget.check()
            if edited.adopt(edit) and trials.passes(budget):
                budget = budget if found else budget.portion(_SHARE_FOR_MORE)
                found.setdefault(_essence(edit), edit)
                if len(found) == _MOST_FIXES:
                    break
    except OutOfTime:
        return Fixes([*found.values()], False, trials.has_whole_run)
    return Fixes([*found.values()], True, trials.has_whole_run)


def _essence(edit: Edit) -> tuple[Source, str]:
    """If two edits work that differ only in brackets, layout or rounding, one is enough."""
    plain = replace(edit, replacement=_ALIKE.get(edit.replacement, edit.replacement))
    return edit.span.source, re.sub(r"[\s()]", "", plain.edited_text)


def _reversions(predicate: Predicate, reference: Reference) -> list[Edit]:
    program = reference.version.subject.program
    with suppress(NoCounterpart):
        theirs = reference.version.there.counterparts.head(program.heads(predicate)[0]).predicate
        return list(reversions(predicate, theirs)) if theirs.clauses else []
    return []


def _small_edits(
    program: Program, predicate: Predicate, buggy: Span, suspects: Suspects
) -> list[Edit]:
    """Those at the suspect goals come first, and those outside the buggy clause last: the fault
    may be that another clause was not taken."""
    goals = [goal for diagnosis in suspects.diagnoses for goal in diagnosis]
    edits = SmallEdits(program, predicate)
    clauses = [each for each in predicate.clauses if each.span.source is buggy.source]
    terms = [term for clause in clauses for term in terms_of(clause)]
    candidates = [each for goal in goals for each in solved_constants(goal, terms)]
    candidates += (each for clause in clauses for each in edits.of(clause))

    def rank(candidate: Candidate) -> tuple[bool, bool, int, int]:
        span = candidate.edit.span
        near = (at for at, goal in enumerate(goals) if _overlap(goal.span, span))
        place = next(near, len(goals))
        return not _overlap(buggy, span), place == len(goals), candidate.slip, place

    idle = {edit for term in terms for edit in idle_edits(term)}
    ranked = (each.edit for each in sorted(candidates, key=rank))
    return [each for each in ranked if each.replacement != each.span.text and each not in idle]


def _overlap(one: Span, other: Span) -> bool:
    return one.source is other.source and one.overlaps(other)
