"""The automatic oracles of a search, asked in turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mdd.base.records import immutable
from mdd.hunt.dialogue import Answer, Reply
from mdd.hunt.marks import Mark, Part
from mdd.hunt.subject import AutomaticOracle, OracleRole
from mdd.search.tree import Verdict


@immutable
class Ruling:
    answer: Answer
    role: OracleRole


class OraclePanel:
    """With `is_alone` there is nobody else to ask, so what no oracle can answer is undecided."""

    def __init__(self, oracles: Sequence[AutomaticOracle], *, is_alone: bool = False) -> None:
        self.oracles = oracles
        self.is_alone = is_alone
        self.latest_role = oracles[-1].role if oracles else OracleRole.REFERENCE
        """Of the oracle that `answer` last had its answer from."""

    @property
    def can_answer(self) -> bool:
        return bool(self.oracles) or self.is_alone

    @property
    def has_reference(self) -> bool:
        return any(each.role is OracleRole.REFERENCE for each in self.oracles)

    def ruling(self, node: Any) -> Ruling | None:
        answers = ((oracle.answer(node), oracle.role) for oracle in self.oracles)
        return next((Ruling(answer, role) for answer, role in answers if answer), None)

    def answer(self, node: Any) -> Answer | None:
        if (ruling := self.ruling(node)) is None:
            return Reply.UNDECIDED if self.is_alone else None
        self.latest_role = ruling.role
        return ruling.answer


def verdict_in(answer: Answer) -> Verdict | None:
    """An oracle marks only what a call gave or did."""
    if isinstance(answer, Reply):
        said = {Reply.YES: Verdict.CORRECT, Reply.NO: Verdict.ERRONEOUS}
        return (said | {Reply.INADMISSIBLE: Verdict.INADMISSIBLE}).get(answer)
    return None if isinstance(answer, Mark) and not answer.asserts else Verdict.ERRONEOUS


def shares_symptom(reference: AutomaticOracle, node: Any, opening: Answer) -> bool:
    """Whether the reference does as the call did, at least up to what the user saw go wrong."""
    answer = reference.answer(node)
    if isinstance(opening, Mark) and opening.part is Part.ACTION and isinstance(answer, Mark):
        return answer.part is not Part.ACTION or answer.action > opening.action
    return answer is Reply.YES
