"""Puts what the analyser has decided into the terms of the program: calls, clauses and spans."""

from __future__ import annotations

from dataclasses import fields
from typing import Generic

from mdd.hunt.dialogue import OutlineRow, Question, Reply
from mdd.hunt.grouped_subject import GroupedSubject
from mdd.hunt.memory import Memory
from mdd.search.analyser import Analyser
from mdd.search.estimates import Estimate
from mdd.search.steps import Ask, Found, Strategy
from mdd.search.suspects import Suspect
from mdd.search.tree import Node, Verdict
from mdd.search.weights import Weights

REPLIES = {
    Verdict.CORRECT: Reply.YES,
    Verdict.ERRONEOUS: Reply.NO,
    Verdict.INADMISSIBLE: Reply.INADMISSIBLE,
    Verdict.UNDECIDED: Reply.UNDECIDED,
}

_ROWS_BESIDE_PATH = 12
"""How many children of one node an outline shows on each side of the way to the question."""


class Reports(Generic[Node]):
    def __init__(self, subject: GroupedSubject, analyser: Analyser[Node], memory: Memory) -> None:
        self._subject = subject
        self._analyser = analyser
        self._space = analyser.space
        self._memory = memory
        self._scale = subject.scales[Strategy.DIVIDE_AND_QUERY]
        self._estimate = Estimate(self._space, self._scale, subject.traits, analyser.journal)

    def question(self, ask: Ask[Node]) -> Question:
        subject, node = self._subject, ask.suspect.node
        claim = subject.claim(node)
        suspect_events = Weights(self._scale).of(self._space.head)
        return Question(
            **{each.name: getattr(claim, each.name) for each in fields(claim)},
            node=node,
            default=self.default(node),
            event=subject.key(node).event,
            clause=subject.clause(node),
            call_site=subject.call_site(node),
            reason=ask.reason,
            remaining=self._estimate.at(ask, self._analyser.strategy),
            suspect_events=suspect_events,
        )

    def default(self, node: Node) -> Reply | None:
        verdict = self._memory.default(node)
        return verdict and REPLIES[verdict]

    def outline(self, current: Suspect[Node] | None, limit: int) -> list[OutlineRow]:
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
        path: list[Suspect[Node]],
        shown: dict[Suspect[Node], None],
        current: Suspect[Node] | None,
    ) -> list[OutlineRow]:
        weights = Weights(self._scale)
        on_path = set(path)
        rows: list[OutlineRow] = []
        waiting = [(path[0], 0)]
        while waiting:
            suspect, depth = waiting.pop()
            if suspect in shown:
                parent = suspect.parent
                row = OutlineRow(
                    depth=depth,
                    claim=self._subject.claim(suspect.node),
                    event=self._subject.key(suspect.node).event,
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


def inadmissible_child(found: Found[Node]) -> Node | None:
    return next((s.node for s in found.evidence if s.verdict is Verdict.INADMISSIBLE), None)


def _around(suspect: Suspect[Node], on_path: set[Suspect[Node]]) -> list[Suspect[Node]]:
    below = list(suspect.below.values())
    middle = next((index for index, child in enumerate(below) if child in on_path), 0)
    return below[max(0, middle - _ROWS_BESIDE_PATH) : middle + _ROWS_BESIDE_PATH + 1]
