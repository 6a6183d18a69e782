"""The client: how it counts lines and spells paths, and the events that it is sent."""

from __future__ import annotations

import os
from pathlib import Path

from mdd.base.source import Position, Source, Span
from mdd_adapter.debuggee.revisions import Revisions
from mdd_adapter.protocol import Arguments, RequestError, event
from mdd_adapter.units import units_in
from mdd_adapter.wire import Json, Writer


class Client:
    def __init__(self, writer: Writer, facts: Arguments) -> None:
        self._writer = writer
        self.first_line = int(facts.flag("linesStartAt1", True))
        self.first_column = int(facts.flag("columnsStartAt1", True))
        self.shows_progress = facts.flag("supportsProgressReporting")
        self._uses_uris = facts.optional("pathFormat", str) == "uri"
        self.revisions = Revisions()

    def notify(self, name: str, body: Json | None = None) -> None:
        self._writer.forward(event(name, body))

    def say(self, text: str, category: str = "console", span: Span | None = None) -> None:
        """Put a line of the debugger's own in the debug console."""
        place = self.start_of(span) if span else {}
        self.notify("output", {"category": category, "output": f"{text}\n", **place})

    def path_from(self, text: str) -> str:
        if text.startswith("file:"):
            # Python's own conversion misreads a drive with an escaped colon, and a network share.
            from pygls.uris import to_fs_path

            text = to_fs_path(text.replace("file://localhost/", "file:///", 1)) or text
        if "\0" in text:
            raise RequestError("A path cannot hold a null character.")
        return text

    def line_from(self, number: int) -> int:
        return number + 1 - self.first_line

    def line(self, number: int) -> int:
        return number - 1 + self.first_line

    def line_in_file(self, source: Source, number: int) -> int:
        """Where a line of the run's source is now, after any edits."""
        revision = self.revisions.of(source)
        return self.line(revision.line_in_file(number) if revision else number)

    def source(self, source: Source) -> Json:
        path = os.path.abspath(source.path)
        spelt = Path(path).as_uri() if self._uses_uris else path
        return {"name": os.path.basename(path), "path": spelt}

    def start_of(self, span: Span) -> Json:
        line = self.line_in_file(span.source, span.line)
        column = self._column(span.source, span.first)
        return {"source": self.source(span.source), "line": line, "column": column}

    def span(self, span: Span) -> Json:
        line = self.line_in_file(span.source, span.last.line)
        column = self._column(span.source, span.last)
        return self.start_of(span) | {"endLine": line, "endColumn": column}

    def optional_span(self, span: Span | None) -> Json | None:
        return self.span(span) if span else None

    def _column(self, source: Source, position: Position) -> int:
        return units_in(source.line(position.line)[: position.column - 1]) + self.first_column
