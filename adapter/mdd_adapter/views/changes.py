"""What differs between an output and the input that it was made from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import zip_longest

from mdd.mercury.engine.runtime.arrays import PersistentArray
from mdd.mercury.engine.values.layout import Value
from mdd_adapter.views.previews import preview
from mdd_adapter.views.shapes import EntryView, Term
from mdd_adapter.views.view import Kind, View

_MOST_MATCHED = 1000
"""Beyond this many, the elements between the unchanged ends of a list are paired by position."""
_KEY_ROOM = 400


@dataclass(slots=True)
class Changes:
    """`replaced` has, by index, the parts that are not the same, with None for those added."""

    replaced: dict[int, View | None] = field(default_factory=dict)
    removed: list[View] = field(default_factory=list)

    def pair(self, index: int, new: View | None, old: View | None) -> None:
        if new is None:
            self.removed += [old] if old else []
        elif old is None or not is_same(new, old):
            self.replaced[index] = old


def is_same(new: View, old: View) -> bool:
    return new.typed.type is old.typed.type and _is_equal(new.contents, old.contents)


def _is_equal(left: Value, right: Value) -> bool:
    """As the values are held: no user-defined equality is run."""
    waiting = [(left, right)]
    while waiting:
        left, right = waiting.pop()
        if left is right:
            continue
        if isinstance(left, tuple | PersistentArray) and type(left) is type(right):
            if len(left) != len(right):
                return False
            waiting += zip(left[::-1], right[::-1], strict=True)
        elif left != right:
            return False
    return True


def changes_between(new: View, old: View) -> Changes:
    changes = Changes()
    news, olds = ([part.view for part in view.parts()] for view in (new, old))
    if isinstance(new, Term | EntryView):
        is_alike = isinstance(old, EntryView) or (_functor(new), len(news)) == (
            _functor(old),
            len(olds),
        )
        for index, part in enumerate(news):
            is_old_itself = not is_alike and is_same(part, old)
            changes.pair(index, part, olds[index] if is_alike else old if is_old_itself else None)
        return changes
    start = _common_length(news, olds)
    end = _common_length(news[start:][::-1], olds[start:][::-1])
    news, olds = news[start : len(news) - end], olds[start : len(olds) - end]
    if new.kind in (Kind.MAP, Kind.SET):
        _pair_by_key(changes, start, news, olds)
    elif new.kind in (Kind.ARRAY, Kind.GRID) or max(len(news), len(olds)) > _MOST_MATCHED:
        _pair_by_position(changes, start, news, olds)
    else:
        matcher = SequenceMatcher(None, [*map(_key, olds)], [*map(_key, news)], autojunk=False)
        for _, old_start, old_end, first, last in matcher.get_opcodes():
            _pair_by_position(changes, start + first, news[first:last], olds[old_start:old_end])
    return changes


def _functor(view: View) -> str | None:
    return view.top.functor if isinstance(view, Term) else None


def _common_length(news: Sequence[View], olds: Sequence[View]) -> int:
    pairs = enumerate(zip(news, olds, strict=False))
    return next((i for i, pair in pairs if not is_same(*pair)), min(len(news), len(olds)))


def _key(view: View) -> str:
    return preview(view.key.view if isinstance(view, EntryView) else view, _KEY_ROOM)


def _pair_by_position(changes: Changes, start: int, news: list[View], olds: list[View]) -> None:
    for index, (new, old) in enumerate(zip_longest(news, olds), start):
        changes.pair(index, new, old)


def _pair_by_key(changes: Changes, start: int, news: list[View], olds: list[View]) -> None:
    by_key: dict[str, list[View]] = {}
    for old in olds:
        by_key.setdefault(_key(old), []).append(old)
    for index, new in enumerate(news, start):
        alike = by_key.get(_key(new))
        changes.pair(index, new, alike.pop(0) if alike else None)
    changes.removed += [old for alike in by_key.values() for old in alike]
