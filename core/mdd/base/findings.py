"""What hunts have found, kept in the user's state folder for the language server to show.

This module imports nothing of the engine.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from mdd.base.documents import (
    DamagedError,
    Document,
    StorageError,
    field,
    read_document,
    update_document,
)
from mdd.base.files import PRIVATE
from mdd.base.records import immutable
from mdd.base.source import Position, Source, Span

FORMAT = "mdd-findings"
VERSION = 1
_MOST_KEPT = 100
_MOST_RELATED = 50


class FindingCode(StrEnum):
    """The file may hold other codes too, and they are shown like these."""

    BUGGY_CLAUSE = "buggy-clause"
    SUBTERM_ORIGIN = "subterm-origin"
    SUSPECT_GOAL = "suspect-goal"
    REJECTING_GOAL = "rejecting-goal"


@immutable
class Remark:
    """A message about a place. `last` is just after its last character; the path is absolute."""

    message: str
    path: str
    source_hash: str
    first: Position
    last: Position

    @staticmethod
    def on(span: Span, message: str) -> Remark:
        path = os.path.realpath(span.source.path)
        return Remark(message, path, source_hash(span.source), span.first, span.last)

    def is_about(self, source: Source) -> bool:
        """Whether this is the file, and its text is still what was debugged."""
        is_same_file = os.path.normcase(os.path.realpath(source.path)) == os.path.normcase(
            self.path
        )
        return is_same_file and source_hash(source) == self.source_hash


@immutable
class Replacement:
    """`text` is to take the place of what the remark is on."""

    place: Remark
    text: str


@immutable
class Fix:
    """An edit that was tried and put the fault right. An editor offers it under its title."""

    title: str
    replacements: tuple[Replacement, ...]

    @staticmethod
    def of(title: str, texts: Mapping[Span, str]) -> Fix:
        """Each span, which may be empty, is replaced by its text."""
        parts = (Replacement(Remark.on(span, ""), text) for span, text in texts.items())
        return Fix(title, tuple(parts))


@immutable
class Finding(Remark):
    code: str
    program: str
    """The main file of the program that was being debugged."""
    related: tuple[Remark, ...] = ()
    fixes: tuple[Fix, ...] = ()
    """The best first."""

    @staticmethod
    def at(
        span: Span,
        code: str,
        message: str,
        program: str,
        related: Sequence[Remark] = (),
        fixes: Sequence[Fix] = (),
    ) -> Finding:
        return _finding(Remark.on(span, message), code, os.path.realpath(program), related, fixes)


def _finding(
    remark: Remark, code: str, program: str, related: Sequence[Remark], fixes: Sequence[Fix]
) -> Finding:
    place = remark.path, remark.source_hash, remark.first, remark.last
    return Finding(
        remark.message, *place, code, program, tuple(related[:_MOST_RELATED]), tuple(fixes)
    )


def source_hash(source: Source) -> str:
    return hashlib.sha256(source.text.encode("utf-8", "surrogatepass")).hexdigest()


def findings_path() -> Path:
    folder = os.environ.get("MDD_STATE_DIR")
    if not folder:
        import platformdirs

        folder = platformdirs.user_state_dir("mdd", appauthor=False)
    return Path(folder) / "findings.json"


def read_findings() -> list[Finding]:
    """Oldest first. A file that is missing or damaged has none."""
    with suppress(StorageError, ValueError):
        return _findings_in(read_document(findings_path(), FORMAT, VERSION))
    return []


def replace_findings(program: str, findings: Sequence[Finding]) -> None:
    """These become all that is known of the program. It may raise `StorageError`."""
    program = os.path.realpath(program)
    _change(lambda known: [*(each for each in known if each.program != program), *findings])


def remove_findings(unwanted: Collection[Finding]) -> None:
    """It may raise `StorageError`."""
    _change(lambda known: [each for each in known if each not in unwanted])


def _change(changed: Callable[[list[Finding]], list[Finding]]) -> None:
    """The file is mdd's own and holds nothing that a search cannot find again, so one that is
    damaged is begun afresh."""
    path, known = findings_path(), read_findings()
    if changed(known) == known:
        return
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.chmod(path.stat().st_mode & PRIVATE)
    try:
        _findings_in(read_document(path, FORMAT, VERSION))
    except DamagedError:
        path.unlink(missing_ok=True)

    def contents_after(document: Document) -> Document:
        return {"findings": [_encode(f) for f in changed(_findings_in(document))[-_MOST_KEPT:]]}

    update_document(path, FORMAT, VERSION, contents_after)


def _findings_in(document: Document) -> list[Finding]:
    return [_decode(record) for record in field(document, "findings", list)] if document else []


def _encode(finding: Finding) -> dict[str, object]:
    return {
        "code": str(finding.code),
        **_encode_remark(finding),
        "program": finding.program,
        "related": [_encode_remark(remark) for remark in finding.related],
        "fixes": [_encode_fix(fix) for fix in finding.fixes],
    }


def _encode_fix(fix: Fix) -> dict[str, object]:
    parts = [{**_encode_remark(each.place), "text": each.text} for each in fix.replacements]
    return {"title": fix.title, "replacements": parts}


def _encode_remark(remark: Remark) -> dict[str, object]:
    return {
        "message": remark.message,
        "path": remark.path,
        "source_hash": remark.source_hash,
        "line": remark.first.line,
        "column": remark.first.column,
        "end_line": remark.last.line,
        "end_column": remark.last.column,
    }


def _decode(record: object) -> Finding:
    related = [_decode_remark(each) for each in _optional_list(record, "related")]
    fixes = [_decode_fix(each) for each in _optional_list(record, "fixes")]
    code, program = field(record, "code", str), field(record, "program", str)
    return _finding(_decode_remark(record), code, program, related, fixes)


def _optional_list(record: object, name: str) -> list[object]:
    return field(record, name, list) if isinstance(record, dict) and name in record else []


def _decode_fix(record: object) -> Fix:
    parts = field(record, "replacements", list)
    replacements = (Replacement(_decode_remark(p), field(p, "text", str)) for p in parts)
    return Fix(field(record, "title", str), tuple(replacements))


def _decode_remark(record: object) -> Remark:
    return Remark(
        field(record, "message", str),
        field(record, "path", str),
        field(record, "source_hash", str),
        Position(field(record, "line", int), field(record, "column", int)),
        Position(field(record, "end_line", int), field(record, "end_column", int)),
    )
