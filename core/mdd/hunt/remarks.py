"""What a search has found, as findings for an editor, each with the places that bear on it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mdd.base.findings import Finding, FindingCode, Fix, Remark
from mdd.base.source import Span, excerpt
from mdd.hunt.dialogue import Bug, BugKind
from mdd.hunt.goals import MissedSolution, Suspects
from mdd.hunt.marks import Origin, OriginKind
from mdd.hunt.search import Search
from mdd.hunt.subject import Debuggee
from mdd.hunt.suspect_wording import missed_atom, sentence
from mdd.search.tree import Role

_Test = Callable[[Span], bool]
_FAULTS = {
    BugKind.WRONG_ANSWER: "gives a wrong answer here, though the calls that it makes are right",
    BugKind.MISSING_ANSWER: "misses an answer, though the calls that it makes are right",
    BugKind.EXCEPTION: "throws an exception here that it should not, or fails to handle one",
    BugKind.INITIAL_VALUE: "begins with the wrong value",
    BugKind.INADMISSIBLE_CALL: "makes a call here with inputs that are not admissible",
}


def findings_of(search: Search[Any], origin: Origin | None, debuggee: Debuggee) -> list[Finding]:
    findings, program, is_users = [], debuggee.path, debuggee.is_users
    if origin is not None and origin.kind is not OriginKind.OUTSIDE:
        code, message = FindingCode.SUBTERM_ORIGIN, "The marked subterm was made here."
        findings.append(
            Finding.at(origin.span, code, message, program, _chain_remarks(origin, is_users))
        )
    if isinstance(bug := search.state, Bug):
        callee = bug.atom.callee
        name = f"{'A lambda in ' if callee.enclosing else ''}{callee.named.qualified_name}"
        code, message = FindingCode.BUGGY_CLAUSE, f"{name} {_FAULTS[bug.kind]}."
        edits = search.fixes.edits if search.fixes else ()
        fixes = [Fix.of(each.title, {each.span: each.replacement}) for each in edits]
        remarks = _contour_remarks(bug, is_users)
        findings.append(Finding.at(bug.clause, code, message, program, remarks, fixes))
    return findings + _goal_findings(search.suspects, search.missed, debuggee)


def _contour_remarks(bug: Bug, is_users: _Test) -> list[Remark]:
    """The goals that ran, in order. The parts of a goal are not listed apart from it."""
    goals = [goal for goal in bug.goals if goal != bug.clause and is_users(goal)]
    whole = _outermost(goals)
    remarks = [Remark.on(g, f"On the contour: {excerpt(g)}") for g in goals if g in whole]
    if bug.inadmissible_site and is_users(bug.inadmissible_site):
        remarks.insert(0, Remark.on(bug.inadmissible_site, "The inadmissible call"))
    return remarks


def _chain_remarks(origin: Origin, is_users: _Test) -> list[Remark]:
    """From the mark to the origin. A recursive call is listed once."""
    steps: dict[tuple[Span, str], None] = {}
    for passage in origin.chain:
        if passage.call_site and is_users(passage.call_site):
            way = "went into" if passage.role is Role.INPUT else "came out of"
            symbol = passage.callee.qualified_name
            by = (
                f"{symbol}, in {passage.cell}"
                if passage.cell
                else f"argument {passage.argument} of {symbol}"
            )
            steps[passage.call_site, f"It {way} {by}"] = None
    return [Remark.on(span, message) for span, message in steps]


def _outermost(spans: list[Span]) -> set[Span]:
    found: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not (found and found[-1].encloses(span)):
            found.append(span)
    return set(found)


def _goal_findings(
    suspects: Suspects | None, missed: MissedSolution | None, debuggee: Debuggee
) -> list[Finding]:
    """The suspects within a buggy clause, and the goals that rejected a missing solution."""
    findings: list[Finding] = []

    def add(span: Span, code: FindingCode, lead: str, explanation: str) -> None:
        if debuggee.is_users(span):
            message = f"{lead}: {sentence(span, explanation)}"
            findings.append(Finding.at(span, code, message, debuggee.path))

    for number, diagnosis in enumerate(suspects.diagnoses if suspects else (), 1):
        for goal in diagnosis:
            add(goal.span, FindingCode.SUSPECT_GOAL, f"Suspect {number}", goal.explanation)
    if missed is not None:
        lead = f"{missed_atom(missed)} is rejected"
        for each in missed.rejections:
            add(each.span, FindingCode.REJECTING_GOAL, lead, each.explanation)
    return findings
