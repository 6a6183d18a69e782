"""The warnings of the files that have no errors, kept in the user's cache folder by their keys.

A project has one store, which its programs and their earlier versions share.
"""

from __future__ import annotations

import time
from typing import NamedTuple

from mdd.base.cache import cache_file_about, read_sealed, write_sealed
from mdd.base.source import Diagnostic, Severity, Source, Span

_MOST_KEPT = 10_000
_SECONDS_BETWEEN_SAVES = 10


class Remark(NamedTuple):
    """A diagnostic apart from its source, and without the cures that only an editor uses."""

    start: int
    end: int
    code: str
    message: str
    is_error: bool
    cause: str | None

    @staticmethod
    def of(diagnostic: Diagnostic) -> Remark:
        _, start, end = diagnostic.span
        is_error = diagnostic.severity is Severity.ERROR
        return Remark(start, end, diagnostic.code, diagnostic.message, is_error, diagnostic.cause)

    def on(self, source: Source) -> Diagnostic:
        severity = Severity.ERROR if self.is_error else Severity.WARNING
        span = Span(source, self.start, self.end)
        return Diagnostic(span, self.code, self.message, severity, self.cause)


class ResultStore:
    """Of two that save at once, one may lose its results, which costs only time."""

    def __init__(self, project_folder: str) -> None:
        self._path = cache_file_about("results", project_folder)
        self._stored = self._read()
        self._used: dict[str, list[Remark]] = {}
        self._is_saved = True
        self._next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def get(self, key: str) -> list[Remark] | None:
        if key in self._stored:
            self._used[key] = [Remark(*fields) for fields in self._stored[key]]
        return self._used.get(key)

    def put(self, key: str | None, remarks: list[Remark] | None) -> None:
        """Errors are not kept, since their advice draws on modules that the key leaves out."""
        if key and remarks is not None and not any(remark.is_error for remark in remarks):
            self._used[key], self._is_saved = remarks, False
        if time.monotonic() > self._next_save:
            self.save()

    def save(self) -> None:
        if not self._is_saved:
            others = [entry for entry in self._read().items() if entry[0] not in self._used]
            write_sealed(self._path, dict([*others, *self._used.items()][-_MOST_KEPT:]))
        self._is_saved, self._next_save = True, time.monotonic() + _SECONDS_BETWEEN_SAVES

    def _read(self) -> dict[str, list[Remark]]:
        return read_sealed(self._path) or {}
