"""The runs of lines that can be folded away. They are read from tokens, so errors do no harm."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from mdd.base.source import Source, Span
from mdd.mercury.semantics.editing.drafts import Draft
from mdd_server.analysis.names import CLOSERS, OPENERS, tokens_in

_SECTION = re.compile(r":-\s*(interface|implementation|module|end_module)\b")
_IMPORT = re.compile(r":-\s*(?:import|use)_module\b")
_COMMENT = re.compile(r"^[ \t]*%.*(?:\n[ \t]*%.*)+|/\*(?s:.*?)\*/|%.*", re.MULTILINE)
_BETWEEN_BRANCHES = (";", "then", "else", "catch", "catch_any")


class FoldKind(Enum):
    CODE = "code"
    COMMENT = "comment"
    IMPORTS = "imports"


class Fold(NamedTuple):
    """Lines, from 1. The first stays in view."""

    first: int
    last: int
    kind: FoldKind = FoldKind.CODE


def folds(draft: Draft) -> Generator[None, None, list[Fold]]:
    """Of those that start on one line, only the longest is given."""
    source = draft.source
    sentences = [s._replace(end=s.start + len(s.text.rstrip())) for s in draft.sentences()]
    found = [*_sections(sentences), *_imports(sentences)]
    done = 0
    for sentence in sentences:
        found += _comments(source, done, sentence.start)
        if "\n" in sentence.text:
            found += Fold(sentence.line, sentence.last.line), *_branches(sentence)
            yield
        done = sentence.end
    found += _comments(source, done, len(source.text))
    longest = {fold.first: fold for fold in sorted(found, key=lambda fold: fold[:2])}
    return [fold for fold in longest.values() if fold.last > fold.first]


def _sections(sentences: list[Span]) -> Iterator[Fold]:
    # For each module that has not ended, the line of its latest section.
    starts: list[int | None] = [None]
    last = 0
    for sentence in sentences:
        if boundary := _SECTION.match(sentence.text):
            if boundary[1] != "module" and starts and (start := starts.pop()):
                yield Fold(start, last)
            if boundary[1] != "end_module":
                starts.append(None if boundary[1] == "module" else sentence.line)
        last = sentence.last.line
    yield from (Fold(start, last) for start in starts if start)


def _imports(sentences: list[Span]) -> Iterator[Fold]:
    for is_import, group in groupby(sentences, lambda each: bool(_IMPORT.match(each.text))):
        if is_import:
            run = list(group)
            yield Fold(run[0].line, run[-1].last.line, FoldKind.IMPORTS)


def _comments(source: Source, start: int, end: int) -> Iterator[Fold]:
    for comment in _COMMENT.finditer(source.text, start, end):
        span = Span(source, *comment.span())
        yield Fold(span.line, span.last.line, FoldKind.COMMENT)


def _branches(sentence: Span) -> Iterator[Fold]:
    """What is in brackets, in parts where a line starts with `;` or `else`."""
    starts: list[int] = []
    previous = sentence.line
    for kind, token in tokens_in(sentence):
        line = token.line
        if kind in OPENERS:
            starts.append(line)
        elif kind in CLOSERS and starts:
            yield Fold(starts.pop(), line - 1)
        elif starts and line > previous and token.text in _BETWEEN_BRANCHES:
            yield Fold(starts[-1], line - 1)
            starts[-1] = line
        previous = token.last.line
