"""The places that bear on a finding: the contour of a bug, and the dependency chain of a mark."""

from __future__ import annotations

from mdd.base.findings import Finding, FindingCode, Remark
from mdd.base.source import Span
from mdd.hunt.dialogue import Bug
from mdd.hunt.missing import MissedSolution
from mdd.hunt.suspect_wording import missed_atom, sentence
from mdd.hunt.suspects import Suspects
from mdd.mercury.edt.tracking.marks import Origin
from mdd.mercury.project.finder import is_in_library
from mdd.mercury.syntax.messages import excerpt
from mdd.search.tree import Role


def contour_remarks(bug: Bug) -> list[Remark]:
    """The goals that ran, in order. The parts of a goal are not listed apart from it."""
    goals = [goal for goal in bug.goals if goal != bug.clause and _is_in_users_file(goal)]
    whole = _outermost(goals)
    remarks = [Remark.on(g, f"On the contour: {excerpt(g)}") for g in goals if g in whole]
    if bug.inadmissible_site and _is_in_users_file(bug.inadmissible_site):
        remarks.insert(0, Remark.on(bug.inadmissible_site, "The inadmissible call"))
    return remarks


def chain_remarks(origin: Origin) -> list[Remark]:
    """From the mark to the origin. A recursive call is listed once."""
    steps: dict[tuple[Span, str], None] = {}
    for passage in origin.chain:
        if passage.call_site and _is_in_users_file(passage.call_site):
            way = "went into" if passage.role is Role.INPUT else "came out of"
            symbol = passage.head.predicate.symbol
            steps[passage.call_site, f"It {way} argument {passage.argument} of {symbol}"] = None
    return [Remark.on(span, message) for span, message in steps]


def _outermost(spans: list[Span]) -> set[Span]:
    found: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not (found and found[-1].encloses(span)):
            found.append(span)
    return set(found)


def goal_findings(
    suspects: Suspects | None, missed: MissedSolution | None, program: str
) -> list[Finding]:
    """The suspects within a buggy clause, and the goals that rejected a missing solution."""
    findings: list[Finding] = []

    def add(span: Span, code: FindingCode, lead: str, explanation: str) -> None:
        if _is_in_users_file(span):
            message = f"{lead}: {sentence(span, explanation)}"
            findings.append(Finding.at(span, code, message, program))

    for number, diagnosis in enumerate(suspects.diagnoses if suspects else (), 1):
        for goal in diagnosis:
            add(goal.span, FindingCode.SUSPECT_GOAL, f"Suspect {number}", goal.explanation)
    if missed is not None:
        lead = f"{missed_atom(missed)} is rejected"
        for each in missed.rejections:
            add(each.span, FindingCode.REJECTING_GOAL, lead, each.explanation)
    return findings


def _is_in_users_file(span: Span) -> bool:
    return not is_in_library(span.source.path) and not span.source.path.startswith("<")
