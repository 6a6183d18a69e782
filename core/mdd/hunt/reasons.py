"""Why the search has chosen a question, in plain words."""

from __future__ import annotations

from mdd.hunt.dialogue import Question
from mdd.search.steps import Reason, Why

_ABOUT_HALF = range(40, 61)


def reason_text(question: Question) -> str:
    """It completes "This question was chosen because"."""
    reason = question.reason
    match reason.why:
        case Why.START:
            return "this is the call at which the search began"
        case Why.TOP_DOWN:
            return "it is the next call that has not been checked, from the top down"
        case Why.DIVIDES_AREA:
            return _share_ruled_out(reason)
        case Why.DIVIDES_PATH:
            calls = reason.above + reason.below
            return f"it is nearest the middle of the {calls:,} nested calls that are left to halve"
        case Why.DIVIDES_CHAIN:
            return "it is one of the calls that handed on the marked value"
        case Why.ORIGIN:
            return "this call made the marked value"
        case Why.NEAREST_TO_ORIGIN:
            return "of the calls still in doubt, it is nearest to where the marked value was made"
        case Why.LEAD:
            return "it had a part in the marked value, and is small enough to be shown whole"
        case Why.DIVIDES_LEADS:
            return "many of the calls that had a part in the marked value are within it"
        case Why.WHOLE_LOOP:
            return "a yes rules out the whole loop"
        case Why.HALVES_LOOP if question.steps:
            return "a yes rules out all these calls at once, and a no narrows the search to them"
        case Why.HALVES_LOOP:
            return "it is the first call of its loop that is still in doubt"
        case Why.FIRST_STEPS:
            return "the loop goes wrong somewhere, and most faults show in the first few steps"
        case Why.DIVIDES_CHANGES:
            return _changes_left(reason)
        case Why.POINTED_AT:
            return "it was singled out among the calls of its loop"
        case Why.CONTRADICTED:
            return (
                "these calls were said to be wrong, but those that the search came down to are "
                "right; if what they were given is already wrong, answer inadmissible"
            )
        case Why.SKIPPED:
            return "only skipped questions are left"
        case Why.REVISED:
            return "the diagnosis was rejected, so its answer is in doubt"


def _share_ruled_out(reason: Reason) -> str:
    percent = round(100 * reason.below / max(1, reason.above + reason.below))
    if percent in _ABOUT_HALF:
        return "either answer rules out about half of what is still in doubt"
    share = "a little" if percent < 3 else "nearly all" if percent > 97 else f"about {percent}%"
    return f"a yes rules out {share} of what is still in doubt, and a no the rest"


def _changes_left(reason: Reason) -> str:
    total = reason.above + reason.below
    if total == 1:
        return "of the steps that changed the marked value, only this one is still in doubt"
    held = "is one" if reason.below == 1 else f"holds {reason.below:,}"
    return f"it {held} of the {total:,} steps still in doubt that changed the marked value"
