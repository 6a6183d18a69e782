"""What hunts have found, kept in the user's state folder for the language server to show.

This module imports nothing of the engine.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from mdd.hunt.storage import StorageError, field, read_document, write_document
from mdd.syntax.source import Position, Source, Span

FORMAT = "mdd-findings"
VERSION = 1
_MOST_KEPT = 100


class FindingCode(Enum):
    BUGGY_CLAUSE = "buggy-clause"
    SUBTERM_ORIGIN = "subterm-origin"


@dataclass(frozen=True, slots=True)
class Finding:
    """`last` is just after the last character. Both paths are absolute."""

    code: FindingCode
    message: str
    path: str
    source_hash: str
    first: Position
    last: Position
    program: str
    """The main file of the program that was being debugged."""

    @staticmethod
    def at(span: Span, code: FindingCode, message: str, program: str) -> Finding:
        path, program = os.path.realpath(span.source.path), os.path.realpath(program)
        return Finding(
            code, message, path, source_hash(span.source), span.first, span.last, program
        )

    def is_about(self, source: Source) -> bool:
        """Whether this is the file, and its text is still what was debugged."""
        is_same_file = os.path.normcase(os.path.realpath(source.path)) == os.path.normcase(
            self.path
        )
        return is_same_file and source_hash(source) == self.source_hash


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
        document = read_document(findings_path(), FORMAT, VERSION)
        return [_decode(record) for record in field(document, "findings", list)]
    return []


def replace_findings(program: str, findings: Sequence[Finding]) -> None:
    """These become all that is known of the program. It may raise `StorageError`."""
    known = read_findings()
    program = os.path.realpath(program)
    wanted = [*(finding for finding in known if finding.program != program), *findings]
    if wanted == known:
        return
    path = findings_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_document(path, FORMAT, VERSION, findings=[_encode(f) for f in wanted[-_MOST_KEPT:]])


def _encode(finding: Finding) -> dict[str, object]:
    return {
        "code": finding.code.value,
        "message": finding.message,
        "path": finding.path,
        "source_hash": finding.source_hash,
        "line": finding.first.line,
        "column": finding.first.column,
        "end_line": finding.last.line,
        "end_column": finding.last.column,
        "program": finding.program,
    }


def _decode(record: object) -> Finding:
    return Finding(
        FindingCode(field(record, "code", str)),
        field(record, "message", str),
        field(record, "path", str),
        field(record, "source_hash", str),
        Position(field(record, "line", int), field(record, "column", int)),
        Position(field(record, "end_line", int), field(record, "end_column", int)),
        field(record, "program", str),
    )
