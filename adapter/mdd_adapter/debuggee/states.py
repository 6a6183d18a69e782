"""The state of a search as JSON: its question or its bug, its history and its outline."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.hunt import wording
from mdd.hunt.dialogue import (
    Assertion,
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
    Symptom,
)
from mdd.hunt.search import Search
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.goals import missed_json, suspects_fields
from mdd_adapter.debuggee.terms import Place, Terms
from mdd_adapter.protocol import RequestError, present
from mdd_adapter.views.previews import call_preview
from mdd_adapter.wire import Json

ATOMS_IN_PAGE = 20
ALL_TRUSTED = "All the calls below this one are trusted. Shall the search go on to its callers?"
NO_BUG = "No bug was found: nothing is wrong, up to the outermost call."

_ROOM_IN_ROW = 30
_LONGEST_SOURCE_TEXT = 200


class States:
    def __init__(self, client: Client, terms: Terms) -> None:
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
            "text": origin.span.text[:_LONGEST_SOURCE_TEXT],
            "predicate": str(origin.head.predicate.symbol),
            "event": origin.event,
            "chain": chain,
            "omitted": origin.omitted,
        }


def plain_question(question: Assertion) -> str:
    """Worded so that yes always means that all is well."""
    enclosing = question.atom.head.predicate.enclosing
    name = f"the lambda in {enclosing.symbol.name}" if enclosing else question.atom.name
    if question.kind is Symptom.EXCEPTION:
        return f"Is it right that {name} throws this exception?"
    if isinstance(question, Question) and question.expected is not None:
        solution = call_preview(question.expected.head, question.expected.arguments)
        return f"Is it right that {solution} is not a solution?"
    if question.kind is Symptom.MISSING_ANSWER:
        if question.solutions:
            return f"Are these all the solutions that {name} should have?"
        return f"Is it right that {name} fails for these inputs?"
    if question.actions:
        return f"Did {name} do the right thing?"
    if any(flow.is_output for flow in question.atom.head.flows):
        return f"Is this result of {name} right?"
    return f"Is it right that {name} succeeds for these inputs?"


def _name_of(state: State) -> str:
    if isinstance(state, Question | Bug):
        return "question" if isinstance(state, Question) else "bug"
    return "widen" if isinstance(state, NeedsWidening) else "none"


def _text_of(state: State) -> str:
    if isinstance(state, Question | Bug):
        return call_preview(state.atom.head, state.atom.arguments)
    return ALL_TRUSTED if isinstance(state, NeedsWidening) else NO_BUG
