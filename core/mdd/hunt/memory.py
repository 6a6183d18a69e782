"""What one search takes as known without asking, and on whose word.

An automatic oracle's answers hold only for the search that got them, so they never pass for the
user's. The user's earlier answers yield to an oracle, and those from before an edit are only taken
on loan: `unconfirmed` has them, so that no verdict need rest on one.
"""

from __future__ import annotations

from functools import partial
from typing import Any

from mdd.base.records import immutable
from mdd.hunt.grouped_subject import GroupedSubject
from mdd.hunt.knowledge import AnswerSource, Fact, KnowledgeBase
from mdd.hunt.oracle_panel import OraclePanel, verdict_in
from mdd.hunt.right_values import is_about_the_same
from mdd.hunt.subject import OracleRole
from mdd.hunt.trust import TrustList
from mdd.search.journal import Journal
from mdd.search.rows import Run
from mdd.search.tree import Verdict

_ANCESTORS_REVIEWED = 30


@immutable
class Contradiction:
    """An oracle has said otherwise of a node than a saved answer did."""

    node: Any
    saved: Verdict
    oracle: OracleRole


class Memory:
    """`source` is who gives the answers that are learnt next."""

    def __init__(
        self,
        knowledge: KnowledgeBase,
        trust: TrustList,
        subject: GroupedSubject,
        start: Any,
        panel: OraclePanel,
    ) -> None:
        self.source = AnswerSource.USER
        self._contradictions: list[Contradiction] = []
        self._knowledge = knowledge
        self._trust = trust
        self._subject = subject
        self._start = start
        self._panel = panel
        self._learnt: set[Fact] = set()
        self._on_loan: dict[Any, Fact] = {}

    def judge(self, node: Any) -> Verdict | None:
        """A run of trusted steps is still the quickest way to the untrusted calls in them."""
        if not isinstance(node, Run) and self._trust.covering(self._subject.callee(node)):
            return Verdict.TRUSTED
        fact = self._standing(node)
        if fact is None or (fact not in self._learnt and self._is_outranked(node, fact)):
            return None
        if self._knowledge.needs_confirming(fact):
            # Only a diagnosis is confirmed, so a search must not end without one on such a fact.
            if self._panel.is_alone or self._clears_start(node, fact.verdict):
                return None
            self._on_loan[node] = fact
        return fact.verdict

    def judge_for_certain(self, node: Any) -> Verdict | None:
        verdict = self.judge(node)
        return None if self.unconfirmed(node) else verdict

    def unconfirmed(self, node: Any) -> Fact | None:
        """The answer from before an edit that the node's verdict was taken from."""
        fact = self._on_loan.get(node)
        is_pending = fact is not None and self._knowledge.needs_confirming(fact)
        return fact if is_pending and fact is self._standing(node) else None

    def confirm(self, node: Any, journal: Journal) -> None:
        fact = self._on_loan[node]
        journal.assign(fact, source=AnswerSource.USER, version=self._knowledge.version)

    def review_ancestors(self, node: Any) -> None:
        """Put to the oracles the nearest calls above the node that have saved answers."""
        facts = (each for each in self._knowledge.facts if each not in self._learnt)
        if any(each.is_heeded and not each.source.is_automatic for each in facts):
            for _ in range(_ANCESTORS_REVIEWED):
                if node == self._start or (node := self._subject.tree.parent(node)) is None:
                    return
                self.judge(node)

    def take_contradictions(self) -> list[Contradiction]:
        found, self._contradictions = self._contradictions, []
        return found

    def default(self, node: Any) -> Verdict | None:
        offered = (fact for fact in self._about(node) if fact.is_default)
        return next((fact.verdict for fact in offered if not fact.source.is_automatic), None)

    def ask_afresh(self, node: Any, *, unless_known_wrong: bool) -> None:
        """The user who starts a search at a result has it in doubt, whatever they said before."""
        fact = self._standing(node)
        is_known_wrong = fact is not None and fact.is_earlier and fact.verdict is Verdict.ERRONEOUS
        if not (unless_known_wrong and is_known_wrong):
            self.judge(node)
            for each in self._about(node):
                each.is_heeded = False

    def learn(self, node: Any, verdict: Verdict, journal: Journal, *, is_implied: bool) -> None:
        """An answer that a mark only implied is never offered as a default. An oracle's is saved
        only if it bears on a fault, since a reference that finds none may share it."""
        fact = Fact(self._subject.key(node), verdict, self.source, self._knowledge.version)
        fact.is_default = not is_implied
        for old in self._about(node):
            if old.source.is_automatic == fact.source.is_automatic:
                if (
                    old.is_kept
                    and old.verdict is verdict
                    and not self._knowledge.needs_confirming(old)
                ):
                    fact.right_values = old.right_values
                journal.assign(old, is_kept=False, is_heeded=False, is_default=False)
        if fact.source.is_automatic:
            fact.is_kept = not (isinstance(node, Run) or self._clears_start(node, verdict))
        self._knowledge.add(fact)
        self._learnt.add(fact)
        journal.note(partial(_take_back, fact))

    def learn_right_value(self, node: Any, right_value: object | None, journal: Journal) -> None:
        """It shows the node to be wrong, if nothing else has. None is one that cannot be saved."""
        if right_value is None:
            return
        fact = self._standing(node)
        if fact is None or fact.source is not self.source or fact.verdict is not Verdict.ERRONEOUS:
            self.learn(node, Verdict.ERRONEOUS, journal, is_implied=True)
            fact = self._knowledge.facts[-1]
        others = (each for each in fact.right_values if not is_about_the_same(each, right_value))
        journal.assign(fact, right_values=(*others, right_value))

    def doubt(self, node: Any, journal: Journal) -> None:
        for fact in self._about(node):
            if fact.is_heeded and (fact in self._learnt or not fact.source.is_automatic):
                journal.assign(fact, is_heeded=False, is_doubted=True)

    def _about(self, node: Any) -> list[Fact]:
        return list(self._knowledge.about(self._subject.key(node)))

    def _standing(self, node: Any) -> Fact | None:
        heeded = (fact for fact in self._about(node) if fact.is_heeded)
        return next((f for f in heeded if f in self._learnt or not f.source.is_automatic), None)

    def _is_outranked(self, node: Any, fact: Fact) -> bool:
        """Then the search puts the question to the oracle, as it would with no saved answer."""
        if isinstance(node, Run):
            return bool(self._panel.oracles)
        ruling = self._panel.ruling(node)
        verdict = ruling and verdict_in(ruling.answer)
        if ruling and verdict and verdict is not fact.verdict:
            self._contradictions.append(Contradiction(node, fact.verdict, ruling.role))
        return verdict is not None

    def _clears_start(self, node: Any, verdict: Verdict) -> bool:
        return verdict is not Verdict.ERRONEOUS and self._subject.tree.encloses(node, self._start)


def _take_back(fact: Fact) -> None:
    fact.is_kept = fact.is_heeded = False
