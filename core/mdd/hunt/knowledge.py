"""The knowledge base: what has been said of the program's intended meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Generic

from mdd.base.records import entity
from mdd.hunt.grouped_subject import GroupedSubject
from mdd.hunt.subject import QuestionKey
from mdd.hunt.trust import TrustList
from mdd.search.rows import Run
from mdd.search.tree import Node, Verdict


@entity
class Fact:
    """One answer."""

    key: QuestionKey
    verdict: Verdict
    is_earlier: bool = False
    """Whether it is from an earlier run."""
    is_believed: bool = True
    is_default: bool = True
    """Whether it is offered as the answer when it is no longer believed."""
    is_kept: bool = True
    """Whether it is worth saving for another run."""


class KnowledgeBase:
    """It lasts for a whole hunt. `on_change` is called after each answer."""

    def __init__(self, trust: TrustList, facts: Iterable[Fact] = ()) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.trust = trust
        self._facts: dict[str, dict[str, list[Fact]]] = {}
        for fact in facts:
            self.alike(fact.key).append(fact)

    def facts(self) -> Iterator[Fact]:
        for by_sketch in self._facts.values():
            for facts in by_sketch.values():
                yield from facts

    def alike(self, key: QuestionKey) -> list[Fact]:
        return self._facts.setdefault(key.procedure, {}).setdefault(key.sketch, [])

    def about(self, key: QuestionKey) -> list[Fact]:
        """An answer that is right is so in every mode; one that is wrong in one mode may be only
        inadmissible in another."""
        by_sketch = self._facts.get(key.procedure)
        return [
            fact
            for fact in (by_sketch.get(key.sketch, ()) if by_sketch else ())
            if fact.key.event == key.event
            or (
                (fact.key.mode == key.mode or (fact.verdict is Verdict.CORRECT and key.is_answer))
                and key.digest is not None
                and fact.key.digest == key.digest
            )
        ]

    def forget(self) -> None:
        """Ask everything afresh. What was saved stays so until it is answered again."""
        for fact in self.facts():
            fact.is_believed = fact.is_default = False

    def erase(self) -> None:
        """Forget everything, what was saved too."""
        self._facts.clear()
        self.on_change()


class Memory(Generic[Node]):
    """The knowledge base as the oracle of one search."""

    def __init__(self, knowledge: KnowledgeBase, subject: GroupedSubject) -> None:
        self._knowledge = knowledge
        self._subject = subject

    def judge(self, node: Node) -> Verdict | None:
        """A run of trusted steps is still the quickest way to the untrusted calls in them."""
        if not isinstance(node, Run) and self._knowledge.trust.covers(self._subject.callee(node)):
            return Verdict.TRUSTED
        return next((fact.verdict for fact in self._about(node) if fact.is_believed), None)

    def default(self, node: Node) -> Verdict | None:
        return next((fact.verdict for fact in self._about(node) if fact.is_default), None)

    def was_erroneous_in_earlier_run(self, node: Node) -> bool:
        earlier = (fact for fact in self._about(node) if fact.is_believed and fact.is_earlier)
        return any(fact.verdict is Verdict.ERRONEOUS for fact in earlier)

    def learn(self, node: Node, verdict: Verdict, *, is_implied: bool = False) -> None:
        """An answer that a mark only implied is never offered as a default."""
        key = self._subject.key(node)
        replaced, alike = self._knowledge.about(key), self._knowledge.alike(key)
        alike[:] = [fact for fact in alike if fact not in replaced]
        alike.append(Fact(key, verdict, is_default=not is_implied))
        self._knowledge.on_change()

    def doubt(self, node: Node) -> Verdict | None:
        believed = [fact for fact in self._about(node) if fact.is_believed]
        for fact in believed:
            fact.is_believed = False
        return believed[0].verdict if believed else None

    def retract(self, node: Node) -> None:
        for fact in self._about(node):
            fact.is_believed = fact.is_kept = False
        self._knowledge.on_change()

    def _about(self, node: Node) -> list[Fact]:
        return self._knowledge.about(self._subject.key(node))
