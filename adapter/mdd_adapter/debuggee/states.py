"""The state of a search as JSON: its question or its bug, its history and its outline."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt import wording
from mdd.hunt.dialogue import (
    Atom,
    Bug,
    Exchange,
    Mark,
    Missing,
    NeedsWidening,
    Origin,
    OutlineRow,
    Part,
    Question,
    Reply,
    Role,
    State,
    Strategy,
)
from mdd.hunt.search import Search
from mdd.mercury.engine.runtime.machine import Machine
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.goals import excerpt, missed_json, suspects_fields
from mdd_adapter.debuggee.prompts import ALL_TRUSTED, NO_BUG, plain_question
from mdd_adapter.debuggee.terms import Place, Terms
from mdd_adapter.debuggee.written import Written
from mdd_adapter.protocol import RequestError, present
from mdd_adapter.views.previews import call_preview
from mdd_adapter.wire import Json

ATOMS_IN_PAGE = 20

_ROOM_IN_ROW = 30


class States:
    def __init__(self, client: Client, machine: Machine, terms: Terms) -> None:
        self._machine = machine
        self._client = client
        self._terms = terms

    def state(self, search: Search, *, is_confirmed: bool) -> Json:
        state = search.state
        fields = present(
            state=_name_of(state),
            search=search.strategy.value,
            strategies=[each.value for each in Strategy if each is not Strategy.SUSPICION],
            answered=len(search.history),
            automatic=len(search.consultations) or None,
            origin=search.origin and self._origin(search.origin),
            missing=search.missed and missed_json(self._client, search.missed),
        )
        if isinstance(state, Question):
            return fields | {"question": self._question(state), "remaining": state.remaining}
        if isinstance(state, Bug):
            bug = self._bug(state) | suspects_fields(self._client, search.suspects)
            return fields | {"bug": bug, "confirmed": is_confirmed}
        return fields | {"message": _text_of(state)}

    def atoms(self, state: State, name: str, start: int = 0, count: int = ATOMS_IN_PAGE) -> Json:
        lists: dict[str, Sequence[Atom]] = {}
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
        fields = present(index=index, state=_name_of(state), text=_text_of(state), clause=clause)
        match exchange.answer:
            case Mark() as mark:
                answer = "mark" if mark.asserts else "track"
                return fields | {"answer": answer, "place": Place.of(mark).json()}
            case Missing():
                return fields | {"answer": "missing"}
            case Strategy() as strategy:
                return fields | {"answer": "strategy", "search": strategy.value}
            case Reply() as reply:
                return fields | {"answer": reply.value}
        return fields | {"answer": "no" if isinstance(state, Bug) else "yes"}

    def row(self, row: OutlineRow) -> Json:
        atom = row.assertion.atom
        unjudged = "skipped" if row.is_skipped else "unknown"
        return {
            "depth": row.depth,
            "kind": row.assertion.kind.value,
            "name": "lambda" if atom.head.predicate.enclosing else atom.name,
            "text": call_preview(atom.head, atom.arguments, _ROOM_IN_ROW),
            "predicate": str(atom.head.predicate.symbol),
            "event": row.event,
            "weight": row.weight,
            "status": row.verdict.value if row.verdict else unjudged,
            "suspect": row.is_suspect,
            "current": row.is_current,
            "gap": row.follows_gap,
        }

    def _question(self, question: Question) -> Json:
        reason, thrown = wording.reason_text(question), question.exception
        return present(
            kind=question.kind.value,
            text=_text_of(question),
            prompt=plain_question(question),
            reason=f"{reason[0].upper()}{reason[1:]}.",
            atom=self._terms.atom(question.atom, Place()),
            solutions=self.atoms(question, "solutions")["atoms"],
            expected=question.expected and self._terms.atom(question.expected),
            solutionCount=len(question.solutions),
            actions=self.atoms(question, "actions")["atoms"],
            actionCount=len(question.actions),
            written=Written(self._machine, question).json(),
            exception=thrown and self._terms.term("exception", thrown, Place(Part.EXCEPTION)),
            event=question.event,
            suspectEvents=question.suspect_events,
            clause=self._client.span(question.clause),
            callSite=self._client.optional_span(question.call_site),
            default=question.default and question.default.value,
        )

    def _bug(self, bug: Bug) -> Json:
        predicate = bug.atom.head.predicate
        return self._client.span(bug.clause) | present(
            kind=bug.kind.value,
            predicate=str((predicate.enclosing or predicate).symbol),
            message=f"{wording.bug_heading(bug).removesuffix(':')}.",
            text=_text_of(bug),
            atom=self._terms.atom(bug.atom, Place()),
            contour=self.atoms(bug, "contour")["atoms"],
            contourCount=len(bug.contour),
            goals=[self._client.span(goal) for goal in bug.goals],
            event=bug.event,
            undecided=bug.undecided,
            exception=bug.exception and self._terms.term("exception", bug.exception, None),
            inadmissible=bug.inadmissible and self._terms.atom(bug.inadmissible),
            inadmissibleSite=self._client.optional_span(bug.inadmissible_site),
        )

    def _origin(self, origin: Origin) -> Json:
        chain = [
            present(
                predicate=str(passage.head.predicate.symbol),
                direction="in" if passage.role is Role.INPUT else "out",
                argument=passage.argument,
                event=passage.event,
                callSite=self._client.optional_span(passage.call_site),
            )
            for passage in origin.chain
        ]
        return self._client.span(origin.span) | {
            "kind": origin.kind.value,
            "message": f"{wording.origin_heading(origin).removesuffix(':')}.",
            "text": excerpt(origin.span),
            "predicate": str(origin.head.predicate.symbol),
            "event": origin.event,
            "chain": chain,
            "omitted": origin.omitted,
        }


def _name_of(state: State) -> str:
    if isinstance(state, Question | Bug):
        return "question" if isinstance(state, Question) else "bug"
    return "widen" if isinstance(state, NeedsWidening) else "none"


def _text_of(state: State) -> str:
    if isinstance(state, Question | Bug):
        return call_preview(state.atom.head, state.atom.arguments)
    return ALL_TRUSTED if isinstance(state, NeedsWidening) else NO_BUG
