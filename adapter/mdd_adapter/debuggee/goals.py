"""The goals within a clause, as JSON: suspects, fixes, and those that reject a solution."""

from __future__ import annotations

from mdd.base.source import Span
from mdd.hunt import suspect_wording
from mdd.hunt.fixes import Edit, Fixes, fixes_heading
from mdd.hunt.goals import MissedSolution, SuspectGoal, Suspects
from mdd_adapter.debuggee.client import Client
from mdd_adapter.protocol import present
from mdd_adapter.wire import Json

_LONGEST_SOURCE_TEXT = 200


def suspects_fields(client: Client, suspects: Suspects | None) -> Json:
    if suspects is None:
        return {}
    return {
        "suspects": [[_suspect(client, goal) for goal in each] for each in suspects.diagnoses],
        "suspectsMessage": suspect_wording.suspects_heading(suspects),
        "suspectsComplete": suspects.is_complete,
    }


def fixes_json(client: Client, fixes: Fixes) -> Json:
    edits = [_edit(client, each) for each in fixes.edits]
    return {"fixes": edits, "message": fixes_heading(fixes), "complete": fixes.is_complete}


def _edit(client: Client, edit: Edit) -> Json:
    before, after = edit.lines()
    texts = {"title": edit.title, "text": edit.span.text, "replacement": edit.replacement}
    return client.span(edit.span) | texts | {"before": before, "after": after}


def missed_json(client: Client, missed: MissedSolution) -> Json:
    rejections = [
        _goal(client, each.span, each.explanation) | {"clause": client.span(each.clause)}
        for each in missed.rejections
    ]
    return {"text": suspect_wording.missed_atom(missed), "rejections": rejections}


def _suspect(client: Client, goal: SuspectGoal) -> Json:
    values = present(was=goal.was, shouldBe=goal.should_be)
    return _goal(client, goal.span, goal.explanation) | values


def _goal(client: Client, span: Span, explanation: str) -> Json:
    return client.span(span) | {"text": excerpt(span), "message": explanation}


def excerpt(span: Span) -> str:
    return span.text[:_LONGEST_SOURCE_TEXT]
