"""A question about many calls at once, in words."""

from __future__ import annotations

from mdd.hunt.dialogue import Claim, Steps, Symptom
from mdd.terms.previews import preview

_ROOM_OF_AN_ITEM = 40


def steps_range(steps: Steps) -> str:
    return f"{_noun(steps)} {steps.first:,} to {steps.last:,}"


def _noun(steps: Steps) -> str:
    return "steps" if steps.loop and steps.accumulators else "calls"


def steps_lines(claim: Claim) -> list[str]:
    """Which calls they are, and how to read them as one."""
    steps = claim.steps
    assert steps is not None
    noun = _noun(steps)
    if claim.kind is Symptom.WRONG_ANSWER and claim.atom.can_redo:
        noun = "solutions"
    elif claim.kind is Symptom.MISSING_ANSWER and not claim.atom.can_redo:
        noun = "failed calls"
    which = f"{noun.capitalize()} {steps.first:,} to {steps.last:,} of {steps.total:,}"
    if steps.last - steps.first + 1 == steps.total:
        which = f"All {steps.total:,} {noun}"
    where = f" in {steps.loop}" if steps.loop and noun != "solutions" else ""
    lines = [f"{which}{where}, shown as one call."]
    if steps.last_inputs and steps.accumulators:
        items = ", ".join(preview(each, _ROOM_OF_AN_ITEM) for each in steps.last_inputs)
        lines.append(f"{_arguments(steps)} an element for each step; the last is given {items}.")
    elif steps.lists:
        lines.append(f"{_arguments(steps)} an element for each.")
    return lines


def _arguments(steps: Steps) -> str:
    *earlier, last = map(str, steps.lists)
    return f"Arguments {', '.join(earlier)} and {last} have" if earlier else f"Argument {last} has"


def run_prompt(claim: Claim, name: str) -> str:
    steps = claim.steps
    assert steps is not None
    count = f"{steps.last - steps.first + 1:,}"
    if claim.kind is Symptom.EXCEPTION:
        return f"Is it right that these {count} calls of {name} throw these exceptions?"
    if claim.kind is Symptom.MISSING_ANSWER:
        if claim.solutions:
            return f"Are these all the solutions that {count} calls of {name} should have?"
        return f"Is it right that all these {count} calls of {name} fail?"
    has_results = any(claim.atom.direction(each).is_output for each in steps.lists)
    if claim.actions or (claim.cells and not has_results and not steps.accumulators):
        return f"Did {steps_range(steps)} of {name} do the right thing?"
    if steps.accumulators:
        return f"After {steps_range(steps)} of {name}, is this result right?"
    if not claim.atom.has_outputs:
        return f"Is it right that all these {count} calls of {name} succeed?"
    if claim.atom.can_redo:
        return f"Should {name} have all these {count} solutions?"
    return f"Are all these {count} results of {name} right?"
