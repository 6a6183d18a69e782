"""Suspect goals and rejecting goals as text, for any front end with a console."""

from __future__ import annotations

from mdd.base.source import Span, excerpt
from mdd.hunt import wording
from mdd.hunt.goals import MissedSolution, Suspects
from mdd.terms.printing import Printer, Purpose


def suspects_heading(suspects: Suspects) -> str:
    count = len(suspects.diagnoses)
    if suspects.closed_language:
        return f"It is written in {suspects.closed_language}, so no part of it is singled out."
    if count == 0 and not suspects.is_complete:
        return "No suspect was found in the time allowed."
    if count == 0:
        return "Nothing in this clause was found to explain the result: a goal may be missing."
    if not suspects.knows_right_value:
        heading = "The result depends on these goals; the right value would narrow them down"
    elif not suspects.is_explained:
        heading = (
            "No small slip in this clause was found to explain the result, so a goal may be "
            f"missing. {'This change' if count == 1 else 'These changes'} might make up for it"
        )
    elif count == 1:
        heading = "This change could put the result right"
    else:
        heading = "Any one of these changes could put the result right"
    return heading + ("." if suspects.is_complete else " (time ran out, so there may be others).")


def suspects_lines(suspects: Suspects) -> list[str]:
    lines = []
    for number, diagnosis in enumerate(suspects.diagnoses, 1):
        for index, goal in enumerate(diagnosis):
            label = "and" if index else f"{number}."
            lines += [
                f"{label:>3} {sentence(goal.span, goal.explanation)}",
                *_underlined(goal.span),
            ]
    return lines


def report_lines(suspects: Suspects) -> list[str]:
    return [suspects_heading(suspects), *suspects_lines(suspects)]


def missed_heading(missed: MissedSolution) -> str:
    return f"Why {missed_atom(missed)} is not a solution:"


def missed_atom(missed: MissedSolution) -> str:
    return Printer.for_reading().show(missed.atom, Purpose.PRINT_ALL)


def missed_lines(missed: MissedSolution) -> list[str]:
    lines = []
    for goal in missed.rejections:
        lines.append(f"  {wording.place(goal.span)}: {sentence(goal.span, goal.explanation)}")
        lines += _underlined(goal.span)
    return lines or ["  No one goal can be named."]


def sentence(goal: Span, explanation: str) -> str:
    return f"{wording.printable(excerpt(goal))} {explanation}."


def _underlined(goal: Span) -> list[str]:
    """Of a goal over many lines, the first."""
    first_line = goal.text.partition("\n")[0]
    return wording.source_lines(goal._replace(end=goal.start + len(first_line)), underline=True)
