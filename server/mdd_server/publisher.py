"""Sends each file's diagnostics: those of its latest check, and the highlights of findings."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from lsprotocol import types

from mdd.base.findings import FindingCode
from mdd.base.source import Diagnostic, Severity, Source, Span
from mdd.mercury.syntax.edits import follow
from mdd_server.documents import Document, Documents, Language, path_of
from mdd_server.highlights import Highlight, Highlights
from mdd_server.positions import Positions

SOURCE = "mdd"

_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
}


class Publisher:
    def __init__(
        self, documents: Documents, send: Callable[[types.PublishDiagnosticsParams], None]
    ) -> None:
        self.positions = Positions(types.PositionEncodingKind.Utf16)
        self.highlights = Highlights(self._buffer_at)
        self._documents = documents
        self._send = send
        self._checked: dict[Document, list[Diagnostic]] = {}
        self._sent: dict[str, types.PublishDiagnosticsParams] = {}
        self._highlighted: dict[str, list[Highlight]] = {}

    def show_check(self, document: Document, diagnostics: list[Diagnostic]) -> None:
        self._checked[document] = diagnostics
        self._publish(document.uri)

    def faults_of(self, document: Document) -> list[Diagnostic]:
        """Those of the latest check, unless the file has been edited since."""
        found = dict.fromkeys(self._checked.get(document, ()))
        return [each for each in found if each.span.source.text == document.source.text]

    def note_edit(self, document: Document) -> None:
        """A highlight goes at once with its text. The rest wait for the check, if one is due."""
        is_unchanged = self._in_file(document.uri) == self._highlighted.get(document.uri, [])
        is_due = document.language is Language.MERCURY and is_unchanged
        self.show_highlights(but_for=document.uri if is_due else None)

    def note_closing(self, document: Document) -> None:
        self._checked.pop(document, None)
        self._publish(document.uri)

    def show_highlights(self, but_for: str | None = None) -> None:
        paths = {highlight.finding.path for highlight in self.highlights}
        uris = {self._documents.uri_of(path) for path in paths} | self._highlighted.keys()
        for uri in sorted(uris - {but_for}):
            if uri in self._highlighted or self._in_file(uri):
                self._publish(uri)

    def highlighted_paths(self) -> list[str]:
        return [path_of(uri) for uri in self._highlighted]

    def _buffer_at(self, path: str) -> Source | None:
        document = self._documents.at_path(path)
        return document.source if document else None

    def _in_file(self, uri: str) -> list[Highlight]:
        """A file that is neither open nor in the workspace is some other window's business."""
        path = path_of(uri)
        is_ours = self._documents.get(uri) or self._documents.folder_of(path)
        return self.highlights.in_file(path) if is_ours and self._is_main_uri(uri) else []

    def _is_main_uri(self, uri: str) -> bool:
        return bool(self._documents.get(uri)) or self._documents.at_path(path_of(uri)) is None

    def _publish(self, uri: str) -> None:
        document, highlights = self._documents.get(uri), self._in_file(uri)
        diagnostics = [*map(self.diagnostic_of, highlights)]
        if document:
            diagnostics += self._of_check(self._checked.get(document, ()), document.source)
        self._highlighted[uri] = highlights
        if not highlights:
            del self._highlighted[uri]
        version = document.version if document else None
        message = types.PublishDiagnosticsParams(uri, diagnostics, version)
        if message != self._sent.get(uri):
            self._sent[uri] = message
            self._send(message)

    def _of_check(self, found: Iterable[Diagnostic], source: Source) -> Iterator[types.Diagnostic]:
        for diagnostic in dict.fromkeys(found):
            span = diagnostic.span
            if moved := span if span.source.text == source.text else follow(span, source):
                yield self.of_fault(diagnostic, moved)

    def of_fault(self, fault: Diagnostic, span: Span) -> types.Diagnostic:
        place, severity = self.positions.range(span), _SEVERITIES[fault.severity]
        return types.Diagnostic(place, fault.message, severity, fault.code, source=SOURCE)

    def diagnostic_of(self, highlight: Highlight) -> types.Diagnostic:
        finding, span = highlight.finding, highlight.place.span
        assert span is not None
        related = [
            types.DiagnosticRelatedInformation(
                types.Location(
                    self._documents.uri_of(anchor.remark.path), self.positions.range(anchor.span)
                ),
                anchor.remark.message,
            )
            for anchor in highlight.related
            if anchor.span
        ]
        is_bug = finding.code == FindingCode.BUGGY_CLAUSE
        return types.Diagnostic(
            self.positions.range(span),
            finding.message,
            _SEVERITIES[Severity.ERROR if is_bug else Severity.WARNING],
            str(finding.code),
            source=SOURCE,
            related_information=related or None,
        )
