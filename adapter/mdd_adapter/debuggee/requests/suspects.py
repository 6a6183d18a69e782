"""The requests that narrow a bug to goals: right values, missing solutions, and suspects."""

from __future__ import annotations

from mdd.hunt.dialogue import Mark, Missing
from mdd.hunt.right_values import missing_solution, with_right_value
from mdd_adapter.debuggee.hunting import Hunting
from mdd_adapter.debuggee.requests.registry import request
from mdd_adapter.debuggee.session import Session
from mdd_adapter.protocol import Arguments
from mdd_adapter.wire import Json


def with_should_be(hunting: Hunting, mark: Mark, arguments: Arguments) -> Mark:
    text = arguments.optional("shouldBe", str)
    return mark if text is None else with_right_value(mark, hunting.subject, text)


def missing_answer(hunting: Hunting, arguments: Arguments) -> Missing:
    return missing_solution(hunting.subject, arguments.optional("solution", str) or "")


@request("ddSuspects", title="Finding the suspect goals")
def suspects(session: Session, arguments: Arguments) -> Json:
    session.hunting.search.find_suspects()
    return session.hunting.state()
