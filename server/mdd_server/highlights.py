"""What the debugger and the solver have found, kept on the text that it was found in."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from mdd.base.findings import Finding, Fix, Remark, findings_path, read_findings, remove_findings
from mdd.base.source import Source, SourceError, Span, read_source
from mdd.mercury.syntax.edits import follow
from mdd_server.analysis.changes import Change
from mdd_server.analysis.files import Stamp, identity, stamp_of
from mdd_server.misreading import follow_into_misread, is_misread


@dataclass(slots=True, eq=False)
class Anchor:
    """A remark's place in the text of its file as that is now; None while it has none."""

    remark: Remark
    span: Span | None = None
    seen: Source | None = None

    def move_to(self, source: Source | None, on_disk: Callable[[], Source | None]) -> None:
        if source is self.seen:
            return
        is_first, self.seen = self.seen is None, source
        if source is None:
            self.span = None
        elif exact := self._in_debugged_text(source):
            self.span = exact
        elif is_misread(source) and (saved := self._in_debugged_text(on_disk())):
            self.span = follow_into_misread(saved, source)
        else:
            # The buffer may have had unsaved edits when the file on disk was debugged.
            start = self.span or (self._in_debugged_text(on_disk()) if is_first else None)
            self.span = follow(start, source) if start else None

    def _in_debugged_text(self, source: Source | None) -> Span | None:
        remark = self.remark
        if source is None or min(*remark.first, *remark.last) < 1 or not remark.is_about(source):
            return None
        return Span(source, source.offset(remark.first), source.offset(remark.last))


class AnchoredFix:
    def __init__(self, fix: Fix) -> None:
        self.title = fix.title
        self.anchors = [Anchor(each.place) for each in fix.replacements]
        self._texts = [each.text for each in fix.replacements]

    def changes(self) -> tuple[Change, ...]:
        """There are none once any of the text that it would replace has been edited."""
        pairs = zip(self.anchors, self._texts, strict=True)
        changes = tuple(Change(anchor.span, text) for anchor, text in pairs if anchor.span)
        return changes if len(changes) == len(self.anchors) else ()


@dataclass(slots=True, eq=False)
class Highlight:
    finding: Finding
    place: Anchor = field(init=False)
    related: list[Anchor] = field(init=False)
    fixes: list[AnchoredFix] = field(init=False)

    def __post_init__(self) -> None:
        self.place = Anchor(self.finding)
        self.related = [Anchor(remark) for remark in self.finding.related]
        self.fixes = [AnchoredFix(fix) for fix in self.finding.fixes]

    @property
    def anchors(self) -> list[Anchor]:
        return [self.place, *self.related, *(each for fix in self.fixes for each in fix.anchors)]


class _SavedFile(NamedTuple):
    stamp: Stamp | None
    source: Source | None


class _Diagnosis(NamedTuple):
    highlights: list[Highlight]
    sources: Sequence[Source]
    """The files that it was drawn from, as they were."""


class Highlights:
    """`buffer_at` gives the text of a file that is open in the editor."""

    def __init__(self, buffer_at: Callable[[str], Source | None]) -> None:
        self._buffer_at = buffer_at
        self._stamp: Stamp | None = None
        self._stored: dict[Finding, Highlight] = {}
        self._own: dict[object, _Diagnosis] = {}
        self._on_disk: dict[str, _SavedFile] = {}

    def __iter__(self) -> Iterator[Highlight]:
        yield from self._stored.values()
        for group in self._own.values():
            if all(map(self._is_unchanged, group.sources)):
                yield from group.highlights

    def _is_unchanged(self, source: Source) -> bool:
        now = self._buffer_at(source.path) or self._read(source.path)
        return now is not None and now.text == source.text

    def poll(self) -> bool:
        """Whether the findings file, or a file that it is about, has changed."""
        stamp = stamp_of(findings_path())
        if stamp == self._stamp:
            outdated = [path for path, (old, _) in self._on_disk.items() if stamp_of(path) != old]
            for path in outdated:
                del self._on_disk[path]
            return bool(outdated)
        self._stamp, self._on_disk = stamp, {}
        self._stored = {f: self._stored.get(f) or Highlight(f) for f in read_findings()}
        return True

    def replace_own(self, key: object, findings: list[Finding], sources: Sequence[Source]) -> None:
        """Findings that the server itself made, and that are not in the file. They tell of values
        in a run, so an edit to any of the sources outdates them all."""
        self._own[key] = _Diagnosis([Highlight(finding) for finding in findings], sources)

    def dismiss(self, unwanted: Collection[Finding]) -> None:
        """They go from this editor even if `StorageError` says that the file cannot be written."""
        self._stored = {f: each for f, each in self._stored.items() if f not in unwanted}
        for group, _ in self._own.values():
            group[:] = [each for each in group if each.finding not in unwanted]
        remove_findings(unwanted)

    def in_file(self, path: str) -> list[Highlight]:
        """Those whose own text is unchanged, with all their anchors brought up to date."""
        found = [each for each in self if identity(each.finding.path) == identity(path)]
        for anchor in (anchor for each in found for anchor in each.anchors):
            self._update(anchor)
        return [each for each in found if each.place.span]

    def _update(self, anchor: Anchor) -> None:
        path = anchor.remark.path
        anchor.move_to(self._buffer_at(path) or self._read(path), lambda: self._read(path))

    def _read(self, path: str) -> Source | None:
        if path not in self._on_disk:
            stamp, source = stamp_of(path), None
            with suppress(SourceError, ValueError):
                source = read_source(path)
            self._on_disk[path] = _SavedFile(stamp, source)
        return self._on_disk[path].source
