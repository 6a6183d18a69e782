"""Changes to the text of files, and the texts that result."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from mdd.base.source import Source, Span
from mdd_server.analysis.files import identity


@dataclass(frozen=True, slots=True)
class Change:
    """`text` takes the place of `span`."""

    span: Span
    text: str

    @staticmethod
    def inserting(source: Source, offset: int, text: str) -> Change:
        return Change(Span(source, offset, offset), text)


class ChangedFiles:
    """The files as they would be after changes that do not overlap."""

    def __init__(self, changes: Iterable[Change]) -> None:
        self._changes: dict[str, list[Change]] = {}
        for change in sorted(changes, key=lambda each: (each.span.start, each.span.end)):
            self._changes.setdefault(identity(change.span.source.path), []).append(change)
        self.sources = {path: _applied(group) for path, group in self._changes.items()}
        """By the identity of their paths."""

    def moved(self, span: Span) -> Span:
        """Where the text, or what replaces it, would be."""
        path = identity(span.source.path)
        start, end = span.start, span.end
        for change in self._changes.get(path, ()):
            growth = len(change.text) - (change.span.end - change.span.start)
            start += growth if change.span.end <= span.start else 0
            end += growth if change.span.end <= span.start or change.span.start < span.end else 0
        return Span(self.sources.get(path, span.source), start, max(start, end))


def _applied(changes: list[Change]) -> Source:
    source, done = changes[0].span.source, 0
    parts: list[str] = []
    for change in changes:
        parts += source.text[done : change.span.start], change.text
        done = change.span.end
    return Source(source.path, "".join([*parts, source.text[done:]]))
