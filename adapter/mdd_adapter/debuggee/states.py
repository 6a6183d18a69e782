"""The state of a search as JSON: its question or its bug, its history and its outline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mdd.hunt import wording
from mdd.hunt.dialogue import (
    Bug,
    Confirmation,
    Exchange,
    OpenCall,
    OutlineRow,
    Question,
    State,
    Undecided,
)
from mdd.hunt.marks import Mark, Origin, Part
from mdd.hunt.prompts import answer_word, plain_question, state_text
from mdd.hunt.querying import variables_of
from mdd.hunt.reasons import reason_text
from mdd.hunt.run_wording import steps_lines, steps_range
from mdd.hunt.search import Search
from mdd.hunt.verdict_wording import CONFIRMING, claim_text, trust_caveat
from mdd.search.steps import NeedsWidening, NoBug, Strategy
from mdd.search.tree import Role
from mdd.terms.calls import CallTerm
from mdd.terms.previews import preview
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.drawings import Drawings
from mdd_adapter.debuggee.goals import excerpt, missed_json, suspects_fields
from mdd_adapter.debuggee.terms import Place, Terms
from mdd_adapter.debuggee.written import traffic_fields
from mdd_adapter.protocol import RequestError, present
from mdd_adapter.units import encodable
from mdd_adapter.wire import Json

ATOMS_IN_PAGE = 20

_ROOM_IN_ROW = 30
_NAMES = {
    Question: "question",
    Bug: "bug",
    Confirmation: "confirm",
    Undecided: "undecided",
    NeedsWidening: "widen",
    NoBug: "none",
}


class States:
    def __init__(self, client: Client, terms: Terms, drawings: Drawings) -> None:
        self._client = client
        self._terms = terms
        self._drawings = drawings

    def state(self, search: Search[Any], *, is_confirmed: bool) -> Json:
        state = search.state
        fields = present(
            state=_NAMES[type(state)],
            search=search.strategy.value,
            strategies=[each.value for each in Strategy if each is not Strategy.SUSPICION],
            answered=len(search.history),
            automatic=len(search.consultations) or None,
            notices=[*map(encodable, search.notices)] or None,
            origin=search.origin and self._origin(search.origin),
            missing=search.missed and missed_json(self._client, search.missed),
        )
        if isinstance(state, Question):
            return fields | {"question": self._question(state), "remaining": state.remaining}
        if isinstance(state, Bug):
            bug = self._bug(state) | suspects_fields(self._client, search.suspects)
            bug |= {"fixable": True} if search.has_right_value else {}
            return fields | {"bug": bug, "confirmed": is_confirmed}
        if isinstance(state, Undecided):
            calls = [self._open_call(each) for each in state.open]
            fields |= {"open": calls, "openCount": state.open_count, "trusted": list(state.trusted)}
        elif isinstance(state, Confirmation):
            answers = (
                {"text": claim_text(a.claim), "answer": a.reply.value} for a in state.answers
            )
            return fields | {"answers": list(answers), "message": CONFIRMING}
        return fields | {"message": state_text(state)}

    def atoms(self, state: State, name: str, start: int = 0, count: int = ATOMS_IN_PAGE) -> Json:
        if name == "cells" and isinstance(state, Question | Bug):
            numbers = range(1, len(state.cells) + 1)[start : start + count]
            atoms = [self._terms.cell(state.cells[number - 1], number) for number in numbers]
            return {"atoms": atoms, "total": len(state.cells)}
        lists: dict[str, Sequence[CallTerm]] = {}
        if isinstance(state, Question):
            lists = {"solutions": state.solutions, "actions": state.actions}
        elif isinstance(state, Bug):
            lists = {"contour": state.contour, "actions": state.actions}
        if name not in lists:
            raise RequestError(f"There is no list of {name} now.")
        can_be_marked = isinstance(state, Question) and name == "actions"
        atoms = [
            self._terms.atom(lists[name][i], Place(Part.ACTION, i) if can_be_marked else None)
            for i in range(len(lists[name]))[start : start + count]
        ]
        return {"atoms": atoms, "total": len(lists[name])}

    def exchange(self, index: int, exchange: Exchange) -> Json:
        state = exchange.state
        clause = self._client.span(state.clause) if isinstance(state, Question | Bug) else None
        fields = present(
            index=index, state=_NAMES[type(state)], text=state_text(state), clause=clause
        )
        answer = exchange.answer
        return fields | present(
            answer=answer_word(answer),
            place=Place.of(answer).json() if isinstance(answer, Mark) else None,
            search=answer.value if isinstance(answer, Strategy) else None,
        )

    def row(self, row: OutlineRow) -> Json:
        atom = row.claim.atom
        unjudged = "skipped" if row.is_skipped else "unknown"
        return present(steps=row.claim.steps and steps_range(row.claim.steps)) | {
            "depth": row.depth,
            "kind": row.claim.kind.value,
            "name": "lambda" if atom.callee.enclosing else atom.name,
            "text": preview(atom, _ROOM_IN_ROW),
            "predicate": atom.callee.qualified_name,
            "event": row.event,
            "weight": row.weight,
            "status": row.verdict.value if row.verdict else unjudged,
            "suspect": row.is_suspect,
            "current": row.is_current,
            "gap": row.follows_gap,
        }

    def _question(self, question: Question) -> Json:
        reason, thrown = reason_text(question), question.exception
        return present(
            kind=question.kind.value,
            text=state_text(question),
            prompt=plain_question(question),
            reason=f"{reason[0].upper()}{reason[1:]}.",
            atom=self._terms.atom(question.atom, Place(), question.focus),
            drawing=self._drawings.drawing(question),
            steps=_steps(question),
            solutions=self.atoms(question, "solutions")["atoms"],
            expected=question.expected and self._terms.atom(question.expected),
            solutionCount=len(question.solutions),
            actions=self.atoms(question, "actions")["atoms"],
            actionCount=len(question.actions),
            cells=self.atoms(question, "cells")["atoms"],
            cellCount=len(question.cells),
            **traffic_fields(question),
            variables=list(variables_of(question.atom)),
            hidden=list(self._terms.hidden) or None,
            exception=thrown and self._terms.term("exception", thrown, Place(Part.EXCEPTION)),
            event=question.event,
            suspectEvents=question.suspect_events,
            clause=self._client.span(question.clause),
            callSite=self._client.optional_span(question.call_site),
            default=question.default and question.default.value,
        )

    def _open_call(self, call: OpenCall) -> Json:
        clause = self._client.span(call.clause)
        return {"text": claim_text(call.claim), "clause": clause, "count": call.count}

    def _bug(self, bug: Bug) -> Json:
        return self._client.span(bug.clause) | present(
            kind=bug.kind.value,
            predicate=bug.atom.callee.named.qualified_name,
            message=f"{wording.bug_heading(bug).removesuffix(':')}.",
            text=state_text(bug),
            atom=self._terms.atom(bug.atom, Place(), bug.focus),
            drawing=self._drawings.drawing(bug),
            contour=self.atoms(bug, "contour")["atoms"],
            contourCount=len(bug.contour),
            cells=self.atoms(bug, "cells")["atoms"],
            cellCount=len(bug.cells),
            goals=[self._client.span(goal) for goal in bug.goals],
            event=bug.event,
            trusted=list(bug.trusted),
            caveat=trust_caveat(bug.trusted) if bug.trusted else None,
            exception=bug.exception and self._terms.term("exception", bug.exception, None),
            inadmissible=bug.inadmissible and self._terms.atom(bug.inadmissible),
            inadmissibleSite=self._client.optional_span(bug.inadmissible_site),
        )

    def _origin(self, origin: Origin) -> Json:
        chain = [
            present(
                predicate=passage.callee.qualified_name,
                direction="in" if passage.role is Role.INPUT else "out",
                argument=passage.argument,
                cell=passage.cell,
                event=passage.event,
                callSite=self._client.optional_span(passage.call_site),
            )
            for passage in origin.chain
        ]
        return self._client.span(origin.span) | {
            "kind": origin.kind.value,
            "message": f"{wording.origin_heading(origin).removesuffix(':')}.",
            "text": excerpt(origin.span),
            "predicate": origin.callee.qualified_name,
            "event": origin.event,
            "chain": chain,
            "omitted": origin.omitted,
        }


def _steps(question: Question) -> Json | None:
    if (steps := question.steps) is None:
        return None
    return present(
        first=steps.first,
        last=steps.last,
        total=steps.total,
        loop=steps.loop,
        lists=list(steps.lists),
        message=" ".join(steps_lines(question)),
    )
