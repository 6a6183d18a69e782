"""The knowledge base: what has been said of the program's intended meaning, and who said it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum

from mdd.base.records import entity
from mdd.hunt.subject import QuestionKey
from mdd.search.tree import Verdict


class AnswerSource(Enum):
    USER = "user"
    REFERENCE = "reference"
    SPECIFICATION = "specification"
    UNKNOWN = "unknown"
    """A file of version 1 does not say."""

    @property
    def is_automatic(self) -> bool:
        return self in (AnswerSource.REFERENCE, AnswerSource.SPECIFICATION)


@entity
class Fact:
    """One answer. `version` is that of the program when it was given, or last confirmed."""

    key: QuestionKey
    verdict: Verdict
    source: AnswerSource
    version: str | None
    right_values: Sequence[object] = ()
    """What the call should have given, as the file holds it."""
    is_earlier: bool = False
    """Whether it is from an earlier run."""
    is_doubted: bool = False
    """Whether a diagnosis that rested on it has been rejected."""
    is_kept: bool = True
    """Whether it belongs in the file: it has been neither undone nor replaced."""
    is_heeded: bool = True
    """Whether a search may go by it, in place of asking."""
    is_default: bool = True
    """Whether it is offered as the answer when the question is asked again."""


class KnowledgeBase:
    """It lasts for a whole hunt, of one `version` of the program. Facts are oldest first."""

    def __init__(self, version: str, facts: Iterable[Fact] = ()) -> None:
        self.version = version
        self.facts: list[Fact] = []
        self._alike: dict[str, dict[str, list[Fact]]] = {}
        for fact in facts:
            self.add(fact)

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self._alike.setdefault(fact.key.procedure, {}).setdefault(fact.key.sketch, []).append(fact)

    def about(self, key: QuestionKey) -> Iterator[Fact]:
        """The latest first. An answer that is right is so in every mode; one that is wrong in one
        mode may be only inadmissible in another."""
        by_sketch = self._alike.get(key.procedure)
        for fact in reversed(by_sketch.get(key.sketch, ()) if by_sketch else ()):
            is_in_any_mode = fact.verdict is Verdict.CORRECT and key.is_answer
            is_comparable = fact.key.mode == key.mode or is_in_any_mode
            if fact.key.event == key.event or (
                is_comparable and key.digest is not None and fact.key.digest == key.digest
            ):
                yield fact

    def needs_confirming(self, fact: Fact) -> bool:
        """An edit may have changed what the program is meant to do."""
        return fact.source is AnswerSource.UNKNOWN or fact.version != self.version

    def forget(self) -> None:
        """Ask everything afresh. What was saved stays so until it is answered again."""
        for fact in self.facts:
            fact.is_heeded = fact.is_default = False

    def erase(self) -> None:
        self.facts.clear()
        self._alike.clear()
