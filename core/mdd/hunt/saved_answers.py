"""The file that keeps answers from one run to the next. docs/answers.md has its format.

Several hunts may share one file. Each writes only its own changes, into the file as it then is.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mdd.base.documents import DamagedError, Document, field, read_document, update_document
from mdd.base.records import entity
from mdd.hunt.knowledge import AnswerSource, Fact
from mdd.hunt.subject import QuestionKey
from mdd.search.tree import Verdict

FORMAT = "mdd-answers"
VERSION = 2

Record = dict[str, Any]

_WORDS = {Verdict.CORRECT: "yes", Verdict.ERRONEOUS: "no", Verdict.INADMISSIBLE: "inadmissible"}
_VERDICTS = {word: verdict for verdict, word in _WORDS.items()}
_PROVENANCE = ("source", "program", "should_be", "doubted")


@entity
class _SavedKey(QuestionKey):
    record: Record
    procedure: str
    mode: int
    sketch: str = ""
    digest: str = ""
    event: int = 0
    is_answer: bool = False

    def description(self) -> Record:
        return {name: value for name, value in self.record.items() if name not in _PROVENANCE}


def read_records(path: Path) -> list[Record]:
    """Oldest first. A file that is absent or empty has none. Raises `StorageError`."""
    return _records_in(read_document(path, FORMAT, VERSION))


def _records_in(document: Document) -> list[Record]:
    """An answer of version 1 is one of version 2 with no `source`."""
    return field(document, "answers", list) if document else []


class SavedAnswers:
    """Opening it and saving may raise `StorageError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        records = read_records(path)
        self.facts = [*map(_decode, records)]
        self._written = dict(zip(self.facts, records, strict=True))
        self._first_places = {fact: place for place, fact in enumerate(self.facts)}
        self._described: dict[Fact, Record] = {}

    def save(self, facts: Sequence[Fact]) -> None:
        wanted = {fact: self._encode(fact) for fact in facts if fact.is_kept and fact.key.digest}
        gone = [old for fact, old in self._written.items() if wanted.get(fact) != old]
        come = {fact: new for fact, new in wanted.items() if self._written.get(fact) != new}

        def merged(document: Document) -> Document:
            records = _records_in(document)
            for record in gone:
                with suppress(ValueError):
                    records.remove(record)
            for fact, record in come.items():
                is_restored = fact not in self._written and fact in self._first_places
                records.insert(self._first_places[fact] if is_restored else len(records), record)
            return {"answers": records}

        if gone or come:
            update_document(self.path, FORMAT, VERSION, merged)
            self._written = wanted

    def erase(self) -> None:
        update_document(self.path, FORMAT, VERSION, lambda _: {"answers": []})
        self._written = {}

    def _encode(self, fact: Fact) -> Record:
        if fact not in self._described:
            key, word = fact.key, _WORDS[fact.verdict]
            heading = {"predicate": key.procedure, "mode": key.mode, "answer": word}
            ending = {"sketch": key.sketch, "digest": key.digest}
            self._described[fact] = heading | key.description() | ending
        provenance = {
            "source": fact.source is not AnswerSource.UNKNOWN and fact.source.value,
            "program": fact.version,
            "should_be": list(fact.right_values),
            "doubted": fact.is_doubted,
        }
        return self._described[fact] | {name: said for name, said in provenance.items() if said}


def _decode(record: Record) -> Fact:
    answer = field(record, "answer", str)
    source = field(record, "source", str) if "source" in record else AnswerSource.UNKNOWN.value
    if answer not in _VERDICTS:
        raise DamagedError(f"is damaged: {answer!r} is not an answer")
    if source not in {each.value for each in AnswerSource}:
        raise DamagedError(f"is damaged: {source!r} is not a source of answers")
    hashes = field(record, "sketch", str), field(record, "digest", str)
    key = _SavedKey(record, field(record, "predicate", str), field(record, "mode", int), *hashes)
    version = field(record, "program", str) if "program" in record else None
    fact = Fact(key, _VERDICTS[answer], AnswerSource(source), version, is_earlier=True)
    fact.right_values = field(record, "should_be", list) if "should_be" in record else ()
    fact.is_doubted = record.get("doubted") is True
    fact.is_heeded = not fact.is_doubted
    return fact
