"""A question in plain words. Each is worded so that yes means that all is well."""

from __future__ import annotations

from mdd.hunt.dialogue import (
    Answer,
    Bug,
    Confirmation,
    Missing,
    Question,
    Reply,
    State,
    Symptom,
    Undecided,
)
from mdd.hunt.marks import Mark
from mdd.hunt.run_wording import run_prompt, steps_range
from mdd.hunt.verdict_wording import old_answer_text, undecided_heading
from mdd.search.steps import NeedsWidening, Strategy
from mdd.terms.calls import CallTerm
from mdd.terms.previews import preview

ALL_TRUSTED = "All the calls below this one are trusted. Shall the search go on to its callers?"
NO_BUG = "No bug was found: nothing is wrong, up to the outermost call."

_LONGEST_CALL = 48
"""A longer one is named, and is left for the user to read under the question."""


def plain_question(question: Question) -> str:
    atom = question.atom
    name = name_of(atom)
    has_outputs = atom.has_outputs
    if question.steps:
        return run_prompt(question, name)
    if question.kind is Symptom.EXCEPTION:
        return f"Is it right that {name} throws this exception?"
    if question.kind is Symptom.MISSING_ANSWER:
        if question.expected is not None and has_outputs:
            if solution := _short_text(question.expected):
                return f"Is it right that {solution} is not a solution?"
            return f"Is it right that {name} does not have this solution?"
        if question.solutions:
            return f"Are these all the solutions that {name} should have?"
        return _about_test(atom, "fails")
    if question.actions or any(cell.after for cell in question.cells):
        return f"Did {name} do the right thing?"
    if not has_outputs:
        return _about_test(atom, "succeeds")
    if atom.can_redo:
        return f"Is this one of the solutions that {name} should have?"
    return f"Is this result of {name} right?"


def name_of(atom: CallTerm) -> str:
    enclosing = atom.callee.enclosing
    return f"the lambda in {enclosing.name}" if enclosing else atom.name


def _about_test(atom: CallTerm, outcome: str) -> str:
    if call := _short_text(atom):
        return f"Is it right that {call} {outcome}?"
    return f"Is it right that {name_of(atom)} {outcome} for these inputs?"


def _short_text(atom: CallTerm) -> str | None:
    text = preview(atom)
    return None if atom.callee.enclosing or len(text) > _LONGEST_CALL else text


def state_text(state: State) -> str:
    """On one line, for a list."""
    if isinstance(state, Question) and state.steps:
        return f"{steps_range(state.steps)}: {preview(state.atom)}"
    if isinstance(state, Question | Bug):
        return preview(state.atom)
    if isinstance(state, Confirmation):
        return "; ".join(map(old_answer_text, state.answers))
    if isinstance(state, Undecided):
        return undecided_heading(state)
    return ALL_TRUSTED if isinstance(state, NeedsWidening) else NO_BUG


def answer_word(answer: Answer | Strategy) -> str:
    match answer:
        case Mark():
            return "mark" if answer.asserts else "track"
        case Reply():
            return answer.value
    return "missing" if isinstance(answer, Missing) else "strategy"
