"""The words for what a verdict rests on, and for a search that cannot reach one."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt.dialogue import Claim, OldAnswer, Reply, Symptom, Undecided
from mdd.hunt.run_wording import steps_range
from mdd.hunt.subject import EarlierVersion, OracleRole
from mdd.hunt.wording import place, printable
from mdd.terms.previews import preview

_MOST_SHOWN = 20
_MEANINGS = {Reply.YES: "right", Reply.NO: "wrong", Reply.INADMISSIBLE: "inadmissible"}

CONFIRMING = (
    "The verdict rests on answers from before the program was edited, or from a file that does not "
    "say whose they are. Do they still hold?"
)
GOING_ON = "`undo' or `back N' takes back answers, `history' lists them, and `quit' leaves."


def claim_text(claim: Claim) -> str:
    """On one line."""
    call = preview(claim.atom)
    if claim.steps is not None:
        return f"{steps_range(claim.steps)} of {claim.atom.name}"
    if claim.exception is not None:
        return f"{call} throws {preview(claim.exception)}"
    if claim.kind is Symptom.MISSING_ANSWER:
        count = len(claim.solutions)
        return f"{call} has {count} solution{'s' * (count > 1)}" if count else f"{call} fails"
    return call


def old_answer_text(old: OldAnswer) -> str:
    return f"{claim_text(old.claim)}: {_MEANINGS[old.reply]}"


def undecided_heading(undecided: Undecided) -> str:
    count = undecided.open_count
    if count == 0:
        trusted = _listed(undecided.trusted)
        return (
            f"Undecided: all that could be at fault is trusted ({trusted}). Take back some of "
            "that trust to go on."
        )
    calls = "this call is" if count == 1 else f"these {count:,} calls are"
    if undecided.wrong is None:
        return (
            f"Undecided: nothing is known to be wrong, but nobody could say whether {calls} right."
        )
    return f"Undecided: a result is wrong, but where the bug is depends on whether {calls} right."


def undecided_lines(undecided: Undecided) -> list[str]:
    shown = undecided.open[:_MOST_SHOWN]
    left = undecided.open_count - sum(each.count for each in shown)
    return [
        undecided_heading(undecided),
        *(f"  {claim_text(each.claim)}  ({place(each.clause)})" for each in shown),
        *([f"  ... and {left:,} more"] if left else ()),
        *(
            [f"The lowest wrong result is {claim_text(undecided.wrong)}."]
            if undecided.wrong
            else ()
        ),
    ]


def trust_caveat(trusted: Sequence[str]) -> str:
    return f"This rests on trust in {_listed(trusted)}. If that is mistaken, the bug may be there."


def contradiction_notice(claim: Claim, saved: Reply, oracle: OracleRole) -> str:
    return (
        f"The {oracle.value} contradicts a saved answer, and outranks it: {claim_text(claim)} was "
        f"said to be {_MEANINGS[saved]}."
    )


def same_reference_notice(name: str, earlier: EarlierVersion | None, *, is_attended: bool) -> str:
    text = f"The reference {name} behaves the same. If the result is wrong, it has the bug too"
    text += ", so you will be asked in its place." if is_attended else "."
    if earlier is None:
        return f"{text} Try an earlier version."
    return (
        f"{text} Try an earlier version, such as {earlier.name} ({printable(earlier.description)})."
    )


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
