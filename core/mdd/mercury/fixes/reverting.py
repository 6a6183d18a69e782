"""Edits that take a predicate back to its text in the reference, a difference at a time."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher

from mdd.base.source import Span
from mdd.hunt.fixes import Edit
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.syntax.lexer import tokenise

_MOST_TOKENS = 20_000


def extent_of(predicate: Predicate) -> Span:
    """From its first clause to its last."""
    return predicate.clauses[0].span.through(predicate.clauses[-1].span)


def reversions(ours: Predicate, theirs: Predicate) -> Iterator[Edit]:
    """Each difference alone, and then all of them."""
    new, old = _tokens(extent_of(ours)), _tokens(extent_of(theirs))
    if len(new) + len(old) > _MOST_TOKENS:
        return
    matcher = SequenceMatcher(None, [t.text for t in new], [t.text for t in old], autojunk=False)
    hunks = [opcode[1:] for opcode in matcher.get_opcodes() if opcode[0] != "equal"]
    if len(hunks) > 1:
        hunks.append((hunks[0][0], hunks[-1][1], hunks[0][2], hunks[-1][3]))
    for start, stop, their_start, their_stop in hunks:
        if start < stop and their_start < their_stop:
            text = old[their_start].through(old[their_stop - 1]).text
            yield Edit(new[start].through(new[stop - 1]), text)
        else:
            text = _with_layout(old, their_start, their_stop).text
            yield Edit(_with_layout(new, start, stop), text)


def _with_layout(tokens: list[Span], start: int, stop: int) -> Span:
    """The tokens, if there are any, with the layout before them; at the start, with that after."""
    if start > 0:
        return tokens[0]._replace(start=tokens[start - 1].end, end=tokens[stop - 1].end)
    return tokens[0]._replace(
        start=tokens[start].start, end=tokens[min(stop, len(tokens) - 1)].start
    )


def _tokens(extent: Span) -> list[Span]:
    source, found = extent.source, list[Span]()
    for item in tokenise(source.text, extent.start):
        found += (Span(source, *each) for each in zip(item.starts, item.ends, strict=True))
        if item.ends[-1] >= extent.end:
            break
    return [each for each in found if extent.encloses(each)]
