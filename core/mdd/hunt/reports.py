"""Puts what the analyser has decided into the terms of the program: atoms, clauses and spans."""

from __future__ import annotations

from mdd.hunt.dialogue import Bug, BugKind, OutlineRow, Question, Reply
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.assertions import assertion_of, call_atom, exit_atom
from mdd.mercury.edt.tree.edt import Edt, EventScale
from mdd.mercury.edt.tree.knowledge import KnowledgeBase
from mdd.search.steps import Ask, Found, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Verdict
from mdd.search.weights import Weights

REPLIES = {
    Verdict.CORRECT: Reply.YES,
    Verdict.ERRONEOUS: Reply.NO,
    Verdict.INADMISSIBLE: Reply.INADMISSIBLE,
    Verdict.UNDECIDED: Reply.UNDECIDED,
}

_ROWS_BESIDE_PATH = 12
"""How many children of one node an outline shows on each side of the way to the question."""


class Reports:
    def __init__(self, edt: Edt, space: SearchSpace[Outcome], knowledge: KnowledgeBase) -> None:
        self._edt = edt
        self._space = space
        self._knowledge = knowledge

    def question(self, ask: Ask[Outcome]) -> Question:
        node = ask.suspect.node
        assertion = assertion_of(node)
        suspect_events = Weights(EventScale()).of(self._space.head)
        return Question(
            kind=assertion.kind,
            atom=assertion.atom,
            solutions=assertion.solutions,
            exception=assertion.exception,
            actions=assertion.actions,
            default=self.default(node),
            event=node.event,
            clause=self._edt.clause(node),
            call_site=self._edt.trace.call_site(node.call),
            reason=ask.reason,
            remaining=self._remaining(ask, suspect_events),
            suspect_events=suspect_events,
        )

    def default(self, node: Outcome) -> Reply | None:
        verdict = self._knowledge.default(node)
        return verdict and REPLIES[verdict]

    def _remaining(self, ask: Ask[Outcome], suspect_events: int) -> int:
        """Each question halves the area, at best. The origin of a wrong value is likely wrong."""
        if ask.reason.why is not Why.ORIGIN:
            return max(1, _halvings(suspect_events))
        children = self._edt.children(ask.suspect.node)
        return 1 + _halvings(sum(child.weight for child in children))

    def bug(self, found: Found[Outcome]) -> Bug:
        node = found.buggy.node
        assertion = assertion_of(node)
        child = next((s.node for s in found.evidence if s.verdict is Verdict.INADMISSIBLE), None)
        kind = BugKind.INADMISSIBLE_CALL if child else BugKind(assertion.kind.value)
        exits = self._edt.exits_on_contour(node) if kind is BugKind.WRONG_ANSWER else []
        return Bug(
            kind=kind,
            atom=call_atom(node.call) if child else assertion.atom,
            event=node.event,
            clause=self._edt.clause(node),
            contour=[exit_atom(exit_) for exit_ in exits],
            goals=list(dict.fromkeys(goal.span for goal in self._edt.goals(node))),
            exception=assertion.exception,
            actions=assertion.actions,
            inadmissible=call_atom(child.call) if child else None,
            inadmissible_site=self._edt.trace.call_site(child.call) if child else None,
            undecided=sum(suspect.verdict is Verdict.UNDECIDED for suspect in found.evidence),
        )

    def outline(self, current: Suspect[Outcome] | None, limit: int) -> list[OutlineRow]:
        """The way from the top to the current suspect, and as much beside it as there is room for.

        Of a long way, the ends and the erroneous nodes are shown.
        """
        path = [*reversed(list(current.ancestors())), current] if current else [self._space.top]
        ends = max(1, limit // 8)
        chosen = [*path[-ends:], *path[:ends], self._space.head]
        chosen += (s for s in reversed(path) if s.verdict is Verdict.ERRONEOUS)
        shown = dict.fromkeys(list(dict.fromkeys(chosen))[:limit])
        on_path = set(path)
        for suspect in [s for s in reversed(path) if s in shown]:
            beside = (s for s in _around(suspect, on_path) if s not in shown)
            shown.update(zip(beside, [None] * (limit - len(shown)), strict=False))
        return self._rows(path, shown, current)

    def _rows(
        self,
        path: list[Suspect[Outcome]],
        shown: dict[Suspect[Outcome], None],
        current: Suspect[Outcome] | None,
    ) -> list[OutlineRow]:
        weights = Weights(EventScale())
        on_path = set(path)
        rows: list[OutlineRow] = []
        waiting = [(path[0], 0)]
        while waiting:
            suspect, depth = waiting.pop()
            if suspect in shown:
                parent = suspect.parent
                row = OutlineRow(
                    depth=depth,
                    assertion=assertion_of(suspect.node),
                    event=suspect.node.event,
                    weight=weights.of(suspect),
                    verdict=suspect.verdict,
                    is_skipped=suspect.verdict is None and not suspect.is_unknown,
                    is_suspect=self._space.in_area(suspect),
                    is_current=suspect is current,
                    follows_gap=parent is not None and not (parent in shown and parent.is_expanded),
                )
                rows.append(row)
                depth += 1
            if suspect in on_path:
                waiting += ((below, depth) for below in reversed(suspect.below.values()))
        return rows


def _around(suspect: Suspect[Outcome], on_path: set[Suspect[Outcome]]) -> list[Suspect[Outcome]]:
    below = list(suspect.below.values())
    middle = next((index for index, child in enumerate(below) if child in on_path), 0)
    return below[max(0, middle - _ROWS_BESIDE_PATH) : middle + _ROWS_BESIDE_PATH + 1]


def _halvings(weight: int) -> int:
    return max(weight - 1, 0).bit_length()
