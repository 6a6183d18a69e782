"""The file that keeps answers from one run to the next. docs/answers.md has its format."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from mdd.base.documents import StorageError, field, read_document, update_document
from mdd.mercury.edt.tree.atoms import Atom
from mdd.mercury.edt.tree.fingerprints import Digests
from mdd.mercury.edt.tree.knowledge import Fact, KnowledgeBase
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.spelling import spell_type
from mdd.mercury.engine.values.writing import Noncanonical, write_term
from mdd.mercury.oracles.written_text import plain_output
from mdd.search.tree import Verdict

FORMAT = "mdd-answers"
VERSION = 1

LARGEST_VALUE = 10_000
"""A value with more functors is not written out. Its answer still holds, by its digest."""
MOST_SOLUTIONS = 1000
LONGEST_OUTPUT = 100_000

_WORDS = {Verdict.CORRECT: "yes", Verdict.ERRONEOUS: "no", Verdict.INADMISSIBLE: "inadmissible"}
_VERDICTS = {word: verdict for verdict, word in _WORDS.items()}


class SavedAnswers:
    """Opening it and saving may raise `StorageError`. A file that is absent or empty has none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._records: dict[Fact, object] = {}
        if _has_contents(path):
            for record in field(read_document(path, FORMAT, VERSION), "answers", list):
                self._records[_decode(record)] = record

    @property
    def facts(self) -> list[Fact]:
        return list(self._records)

    def save(self, knowledge: KnowledgeBase) -> None:
        kept = {fact for fact in knowledge.facts() if fact.is_kept}
        records = {fact: record for fact, record in self._records.items() if fact in kept}
        for fact in kept - records.keys():
            digest = knowledge.digest_of(fact)
            if fact.is_portable:
                records[fact] = _encode(fact, digest, knowledge.digests)
        update_document(self.path, FORMAT, VERSION, lambda _: {"answers": [*records.values()]})
        self._records = records


def _has_contents(path: Path) -> bool:
    try:
        if path.exists() and not path.is_file():
            raise StorageError("is not a regular file")
        return path.exists() and path.stat().st_size > 0
    except OSError as error:
        raise StorageError(f"cannot be read: {error.strerror}") from None


def _decode(record: object) -> Fact:
    answer = field(record, "answer", str)
    if answer not in _VERDICTS:
        raise StorageError(f"is damaged: {answer!r} is not an answer")
    predicate, mode = field(record, "predicate", str), field(record, "mode", int)
    sketch, digest = field(record, "sketch", str), field(record, "digest", str)
    return Fact(predicate, mode, sketch, _VERDICTS[answer], digest)


def _encode(fact: Fact, digest: str, digests: Digests) -> dict[str, object]:
    assertion = fact.assertion
    assert assertion is not None
    atom = assertion.atom
    record: dict[str, object] = {
        "predicate": fact.predicate,
        "mode": fact.mode,
        "kind": assertion.kind.value,
        "answer": _WORDS[fact.verdict],
        "types": [spell_type(argument.type) for argument in atom.arguments],
        "flows": [flow.value for flow in atom.head.flows],
        "arguments": _arguments(atom, digests),
    }
    if fact.position is not None:
        record["in_order"] = True
    if earlier := assertion.earlier if fact.position else assertion.solutions:
        is_few = len(earlier) <= MOST_SOLUTIONS
        solutions = (_arguments(solution, digests) for solution in earlier)
        record["solutions"] = list(solutions) if is_few else None
    if assertion.exception is not None:
        record["exception"] = _text(assertion.exception, digests)
    if assertion.actions:
        record["actions"] = len(assertion.actions)
        record["output"] = _output(assertion.actions)
    if assertion.start is not None and assertion.end is not None:
        record["events"] = assertion.end.event - assertion.start.event
    return record | {"sketch": fact.sketch, "digest": digest}


def _output(actions: Sequence[Atom]) -> str | None:
    machine = actions[0].arguments[0].type.table.machine
    text = plain_output(machine, actions) if len(actions) <= LONGEST_OUTPUT else None
    return text if text is None or len(text) <= LONGEST_OUTPUT else None


def _arguments(atom: Atom, digests: Digests) -> list[str | None]:
    return [_text(argument, digests) for argument in atom.arguments]


def _text(typed: TypedValue, digests: Digests) -> str | None:
    if typed.value is HOLE:
        return "_"
    summary = digests.of(typed)
    if summary.has_closure or summary.size > LARGEST_VALUE:
        return None
    return write_term(typed.value, typed.type, Noncanonical.INCLUDE_DETAILS)
