"""One version of a file that is being edited.

If an edit touches only clauses and comments, the next draft reads only those clauses. The other
items keep their places in the outline, shifted, and are read when something looks them up.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from mdd.base.source import Diagnostic, Source, Span
from mdd.mercury.semantics.loading.outline import FileOutline, Namespace, Outline
from mdd.mercury.semantics.loading.outliner import outline_reading
from mdd.mercury.syntax.edits import Edit
from mdd.mercury.syntax.item_reader import Attempt, ItemReading, read_attempts, read_item_at
from mdd.mercury.syntax.items import ClauseItem, Item

_CLAUSE_START = re.compile(r"^(?:[a-z]\w*?(?:\.|__))*([a-z]\w*)", re.ASCII | re.MULTILINE)
_BOUNDARY = re.compile(r":-\s*(implementation|interface|module|end_module)\b")


@dataclass(eq=False)
class Draft:
    file: FileOutline
    starts: list[int]
    ends: list[int]
    """Where each sentence starts and ends, whether or not it could be read."""
    damaged: list[Span]
    declarations: object = field(default_factory=object)
    """Drafts that share this differ only in their clauses."""
    revision: int = 0
    edited: dict[str, int] = field(default_factory=dict)
    """The last revision that changed the clauses of each name."""

    @staticmethod
    def read(source: Source) -> Draft:
        sentences = list(read_attempts(source, 0))
        items = [s.content for s in sentences if not isinstance(s.content, Diagnostic)]
        errors = [s.content for s in sentences if isinstance(s.content, Diagnostic)]
        damaged = [s.span for s in sentences if isinstance(s.content, Diagnostic)]
        file = outline_reading(source, ItemReading(items, errors, damaged))
        file.damaged_predicates.update(*map(clause_names_in, damaged))
        starts, ends = [s.span.start for s in sentences], [s.span.end for s in sentences]
        return Draft(file, starts, ends, damaged)

    @property
    def source(self) -> Source:
        return self.file.source

    def revised(self, source: Source) -> Draft:
        if source.text == self.source.text:
            return self
        return _Revision(self, source).draft() or Draft.read(source)

    def names_edited_since(self, revision: int) -> set[str]:
        return {name for name, last in self.edited.items() if last > revision}

    def sentence_at(self, offset: int) -> Span | None:
        index = bisect_right(self.starts, offset) - 1
        return self.sentence(index) if index >= 0 and offset <= self.ends[index] else None

    def sentences(self) -> Iterator[Span]:
        return map(self.sentence, range(len(self.starts)))

    def item(self, sentence: Span) -> Item | None:
        """None if the sentence is damaged."""
        for outline in self.file.modules:
            if sentence.start in outline.items:
                return outline.items[sentence.start]
        if sentence in self.damaged:
            return None
        item = self.file.modules[0].items[sentence.start] = read_item_at(*sentence[:2])
        return item

    def sentence(self, index: int) -> Span:
        return Span(self.source, self.starts[index], self.ends[index])


def clause_names_in(damaged: Span) -> set[str]:
    """The predicates whose clauses may be in this text: one with no full stop swallows the next."""
    return set(_CLAUSE_START.findall(damaged.text))


class _Revision:
    """Makes a draft from the one before, by replacing a run of its sentences."""

    def __init__(self, old: Draft, source: Source) -> None:
        self._old = old
        self._source = source
        self._edit = Edit.between(old.source.text, source.text)
        self._first = bisect_left(old.ends, self._edit.start)
        while self._first and old.sentence(self._first - 1) in old.damaged:
            self._first -= 1
        self._start = old.ends[self._first - 1] if self._first else 0

    def draft(self) -> Draft | None:
        """None if more than clauses may have changed."""
        old = self._old
        if not self._is_among_clauses() or (replacement := self._read_replacement()) is None:
            return None
        added, stop = replacement
        removed = [old.sentence(index) for index in range(self._first, stop)]
        names = [_clause_names(span, old.item(span)) for span in removed]
        names += [_clause_names(span, content) for span, content in added]
        if not all(names):
            return None
        damaged = [self._moved(span) for span in old.damaged if span not in removed]
        damaged += (span for span, content in added if isinstance(content, Diagnostic))
        damaged.sort(key=lambda span: span.start)
        file = self._file(self._outline(removed, added), damaged)
        starts = self._spliced(old.starts, [s.span.start for s in added], stop)
        ends = self._spliced(old.ends, [s.span.end for s in added], stop)
        revision = old.revision + 1
        edited = old.edited | {name: revision for group in names for name in group}
        return Draft(file, starts, ends, damaged, old.declarations, revision, edited)

    def _is_among_clauses(self) -> bool:
        old = self._old
        if len(old.file.modules) > 1 or len(old.file.errors) > len(old.damaged):
            return False
        for span in old.damaged:
            may_open_quotation = span.start < self._start and re.search("[\"']", span.text)
            if may_open_quotation or not _clause_names(span, None):
                return False
        boundaries = (_BOUNDARY.match(old.source.text, s) for s in old.starts[: self._first][::-1])
        return next((found[1] for found in boundaries if found), None) == "implementation"

    def _read_replacement(self) -> tuple[list[Attempt], int] | None:
        """The new sentences, and the index of the first old one that is left as it was."""
        starts, added = self._old.starts, list[Attempt]()
        for sentence in read_attempts(self._source, self._start):
            former_start = sentence.span.start - self._edit.growth
            index = bisect_left(starts, former_start)
            if former_start >= self._edit.end and starts[index : index + 1] == [former_start]:
                return added, index
            if not _clause_names(*sentence):
                return None
            added.append(sentence)
        return added, len(starts)

    def _outline(self, removed: list[Span], added: list[Attempt]) -> Outline:
        old = self._old.file.modules[0]
        outline = Outline(old.name, self._moved(old.span))
        outline.imports = [each._replace(span=self._moved(each.span)) for each in old.imports]
        outline.submodules = [each._replace(span=self._moved(each.span)) for each in old.submodules]
        gone = {span.start for span in removed}
        for namespace, places in old.places.items():
            for name, offsets in places.items():
                if kept := [self._moved_place(place) for place in offsets if place not in gone]:
                    outline.places[namespace][name] = kept
        for _, clause in added:
            if isinstance(clause, ClauseItem):
                outline.add(Namespace.PREDICATE, clause.head.name, clause, is_exported=False)
                outline.places[Namespace.PREDICATE][clause.head.name].sort(key=abs)
        return outline

    def _file(self, outline: Outline, damaged: list[Span]) -> FileOutline:
        # The errors are found again, since their messages may name lines.
        contents = (next(read_attempts(self._source, span.start)).content for span in damaged)
        return replace(
            self._old.file,
            source=self._source,
            modules=[outline],
            errors=[content for content in contents if isinstance(content, Diagnostic)],
            damaged_predicates={name for span in damaged for name in clause_names_in(span)},
        )

    def _spliced(self, offsets: list[int], added: list[int], stop: int) -> list[int]:
        growth = self._edit.growth
        return [*offsets[: self._first], *added, *(offset + growth for offset in offsets[stop:])]

    def _moved(self, span: Span) -> Span:
        shift = self._edit.growth if span.start >= self._start else 0
        return Span(self._source, span.start + shift, span.end + shift)

    def _moved_place(self, place: int) -> int:
        moved = abs(place) + (self._edit.growth if abs(place) >= self._start else 0)
        return moved if place >= 0 else -moved


def _clause_names(span: Span, content: Item | Diagnostic | None) -> set[str]:
    """Empty unless the sentence is a clause, or the wreck of clauses alone."""
    if isinstance(content, ClauseItem):
        return {content.head.name}
    is_damaged = content is None or isinstance(content, Diagnostic)
    if is_damaged and _CLAUSE_START.match(span.text) and not re.search(r"\n\s*:-", span.text):
        return clause_names_in(span)
    return set()
