"""How one version of a text differs from the next, and where a span of it goes."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from mdd.base.source import Source, Span


class Edit(NamedTuple):
    """The old text from `start` to `end` was replaced by some that is `growth` longer."""

    start: int
    end: int
    growth: int

    @staticmethod
    def between(old: str, new: str) -> Edit:
        start = _common_prefix(old, new)
        return Edit(start, len(old) - _common_suffix(old[start:], new[start:]), len(new) - len(old))


def follow(span: Span, source: Source) -> Span | None:
    """The same text in another version of its file; None if an edit has changed it."""
    old, new = span.source.text, source.text
    shift = _shift_outside_edit(old, new, span.start, span.end)
    if shift is None:
        shift = _shift_between_edits(span, new)
    if shift is None:
        return None
    moved = Span(source, span.start + shift, span.end + shift)
    return None if _splits_word(moved) and not _splits_word(span) else moved


def _shift_outside_edit(old: str, new: str, start: int, end: int) -> int | None:
    if old[:end] == new[:end]:
        return 0
    return len(new) - len(old) if new.endswith(old[start:]) else None


def _shift_between_edits(span: Span, new: str) -> int | None:
    """Lines are matched first, and then the changed ones at the two ends of the span."""
    from difflib import SequenceMatcher

    old = span.source.text
    if span.text not in new:
        return None
    old_lines, new_lines = old.splitlines(keepends=True), new.splitlines(keepends=True)
    old_at, new_at = [0, *accumulate(map(len, old_lines))], [0, *accumulate(map(len, new_lines))]
    blocks = SequenceMatcher(None, old_lines, new_lines).get_opcodes()
    touched = [b for b in blocks if old_at[b[1]] < span.end and span.start < old_at[b[2]]]
    if not touched:
        return None
    old_start, new_start = old_at[touched[0][1]], new_at[touched[0][3]]
    before, after = old[old_start : old_at[touched[-1][2]]], new[new_start : new_at[touched[-1][4]]]
    inner = _shift_outside_edit(before, after, span.start - old_start, span.end - old_start)
    return None if inner is None else new_start - old_start + inner


def _splits_word(span: Span) -> bool:
    pairs = (span.source.text[max(0, edge - 1) : edge + 1] for edge in (span.start, span.end))
    return any(len(pair) == 2 and f"_{pair}".isidentifier() for pair in pairs)


def _common_prefix(old: str, new: str) -> int:
    return _greatest(min(len(old), len(new)), lambda length: old.startswith(new[:length]))


def _common_suffix(old: str, new: str) -> int:
    return _greatest(min(len(old), len(new)), lambda length: old.endswith(new[-length:]))


def _greatest(limit: int, holds: Callable[[int], bool]) -> int:
    low = 0
    while low < limit:
        middle = (low + limit + 1) // 2
        low, limit = (middle, limit) if holds(middle) else (low, middle - 1)
    return low
