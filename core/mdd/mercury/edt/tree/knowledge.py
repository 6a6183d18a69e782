"""The knowledge base: what the user has said of the program's intended meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from mdd.base.records import entity
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tree.assertions import assertion_of
from mdd.mercury.edt.tree.atoms import Assertion
from mdd.mercury.edt.tree.fingerprints import Digests, name_of, sketch
from mdd.mercury.edt.tree.trust import TrustList
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics.declarations import Predicate
from mdd.search.tree import Verdict


@entity
class Fact:
    """One answer. That of an earlier run has a digest and no assertion."""

    predicate: str
    mode: int
    sketch: str
    verdict: Verdict
    digest: str | None = None
    assertion: Assertion | None = None
    event: int | None = None
    is_portable: bool = True
    """Whether it also holds of other calls that look the same. Known once it has a digest."""
    is_believed: bool = True
    is_default: bool = True
    """Whether it is offered as the answer when it is no longer believed."""
    is_kept: bool = True
    """Whether it is worth saving for another run."""
    position: int | None = None
    """How many solutions came before this result, if the answer was about their order too."""


class KnowledgeBase:
    """It is the oracle of every search in a hunt. `on_change` is called after each answer."""

    def __init__(self, trust: TrustList, facts: Iterable[Fact] = ()) -> None:
        self.digests = Digests()
        self.on_change: Callable[[], None] = lambda: None
        self.trust = trust
        self.heeds_order = False
        self._names: dict[Predicate, str] = {}
        self._facts: dict[str, dict[str, list[Fact]]] = {}
        for fact in facts:
            self._add(fact)

    def facts(self) -> Iterator[Fact]:
        for by_sketch in self._facts.values():
            for facts in by_sketch.values():
                yield from facts

    def judge(self, node: Outcome) -> Verdict | None:
        if self.trust.covers(node.call.routine.head.predicate):
            return Verdict.TRUSTED
        return next((fact.verdict for fact in self._about(node) if fact.is_believed), None)

    def default(self, node: Outcome) -> Verdict | None:
        return next((fact.verdict for fact in self._about(node) if fact.is_default), None)

    def was_erroneous_in_earlier_run(self, node: Outcome) -> bool:
        return any(
            fact.is_believed and fact.assertion is None and fact.verdict is Verdict.ERRONEOUS
            for fact in self._about(node)
        )

    def learn(self, node: Outcome, verdict: Verdict, *, is_implied: bool = False) -> None:
        """An answer that a mark only implied is never offered as a default."""
        head = node.call.routine.head
        fact = Fact(self._name(node), head.mode_number, self._sketch(node), verdict)
        fact.event, fact.position = node.event, self._position(node)
        fact.assertion, fact.is_default = assertion_of(node), not is_implied
        for replaced in self._about(node):
            self._facts[replaced.predicate][replaced.sketch].remove(replaced)
        self._add(fact)
        self.on_change()

    def doubt(self, node: Outcome) -> Verdict | None:
        believed = [fact for fact in self._about(node) if fact.is_believed]
        for fact in believed:
            fact.is_believed = False
        return believed[0].verdict if believed else None

    def retract(self, node: Outcome) -> None:
        for fact in self._about(node):
            fact.is_believed = fact.is_kept = False
        self.on_change()

    def forget(self) -> None:
        """Ask everything afresh. What was saved stays so until it is answered again."""
        for fact in self.facts():
            fact.is_believed = fact.is_default = False

    def erase(self) -> None:
        """Forget everything, what was saved too."""
        self._facts.clear()
        self.on_change()

    def digest_of(self, fact: Fact) -> str:
        if fact.digest is None:
            assert fact.assertion is not None
            summary = self.digests.of_assertion(fact.assertion)
            fact.digest, fact.is_portable = summary.digest.hex(), not summary.has_handle
        return fact.digest

    def _add(self, fact: Fact) -> None:
        self._facts.setdefault(fact.predicate, {}).setdefault(fact.sketch, []).append(fact)

    def _position(self, node: Outcome) -> int | None:
        return node.index if self.heeds_order and node.call.can_redo else None

    def _sketch(self, node: Outcome) -> str:
        if (position := self._position(node)) is None:
            return sketch(node)
        return f"{sketch(node)}-{node.call.routine.head.mode_number}-{position}"

    def _name(self, node: Outcome) -> str:
        predicate = node.call.routine.head.predicate
        if predicate not in self._names:
            self._names[predicate] = name_of(predicate)
        return self._names[predicate]

    def _about(self, node: Outcome) -> list[Fact]:
        """An answer that is right is so in every mode; one that is wrong in one mode may be only
        inadmissible in another."""
        by_sketch = self._facts.get(self._name(node))
        if not by_sketch:
            return []
        mode = node.call.routine.head.mode_number
        digest = None
        facts = []
        for fact in by_sketch.get(self._sketch(node), ()):
            is_for_all_modes = fact.verdict is Verdict.CORRECT and node.port is Port.EXIT
            if fact.event == node.event:
                facts.append(fact)
            elif fact.mode == mode or is_for_all_modes:
                digest = digest or self.digests.of_assertion(assertion_of(node)).digest.hex()
                if self.digest_of(fact) == digest and fact.is_portable:
                    facts.append(fact)
        return facts
