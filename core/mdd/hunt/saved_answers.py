"""The file that keeps answers from one run to the next. docs/answers.md has its format."""

from __future__ import annotations

from pathlib import Path

from mdd.base.documents import StorageError, field, read_document, write_document
from mdd.base.records import entity
from mdd.hunt.knowledge import Fact, KnowledgeBase
from mdd.hunt.subject import QuestionKey
from mdd.search.tree import Verdict

FORMAT = "mdd-answers"
VERSION = 1

_WORDS = {Verdict.CORRECT: "yes", Verdict.ERRONEOUS: "no", Verdict.INADMISSIBLE: "inadmissible"}
_VERDICTS = {word: verdict for verdict, word in _WORDS.items()}


@entity
class _SavedKey(QuestionKey):
    procedure: str
    mode: int
    sketch: str = ""
    digest: str = ""
    event: int = 0
    is_answer: bool = False


class SavedAnswers:
    """Opening it and saving may raise `StorageError`. A file that is absent or empty has none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        document = read_document(path, FORMAT, VERSION)
        records = field(document, "answers", list) if document else []
        self._records: dict[Fact, object] = {_decode(record): record for record in records}

    @property
    def facts(self) -> list[Fact]:
        return list(self._records)

    def save(self, knowledge: KnowledgeBase) -> None:
        kept = {fact for fact in knowledge.facts() if fact.is_kept and fact.key.digest}
        records = {fact: record for fact, record in self._records.items() if fact in kept}
        records |= {fact: _encode(fact) for fact in kept - records.keys()}
        write_document(self.path, FORMAT, VERSION, answers=list(records.values()))
        self._records = records


def _decode(record: object) -> Fact:
    answer = field(record, "answer", str)
    if answer not in _VERDICTS:
        raise StorageError(f"is damaged: {answer!r} is not an answer")
    predicate, mode = field(record, "predicate", str), field(record, "mode", int)
    key = _SavedKey(predicate, mode, field(record, "sketch", str), field(record, "digest", str))
    return Fact(key, _VERDICTS[answer], is_earlier=True)


def _encode(fact: Fact) -> dict[str, object]:
    key = fact.key
    heading = {"predicate": key.procedure, "mode": key.mode, "answer": _WORDS[fact.verdict]}
    return heading | key.description() | {"sketch": key.sketch, "digest": key.digest}
