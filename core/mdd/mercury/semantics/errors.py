"""The exception for code that is needed but has errors."""

from __future__ import annotations

from collections.abc import Iterable

from mdd.base.source import Diagnostic


class CheckError(Exception):
    """A procedure or a goal cannot run, because of these errors."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))
