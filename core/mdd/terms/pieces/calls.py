"""The arguments of a drawn call as pieces, with what the drawing's notes say of each."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise

from mdd.base.records import immutable
from mdd.terms.calls import CallTerm
from mdd.terms.differences import Difference, differences
from mdd.terms.focus import Focus
from mdd.terms.layout import Drawing
from mdd.terms.paths import Path, joined, steps
from mdd.terms.pieces.changes import drawn_as_changes
from mdd.terms.pieces.piece import Piece, Subterm
from mdd.terms.pieces.placing import Placer
from mdd.terms.selection import budgeted
from mdd.terms.term import Part, Term

_NOTE = re.compile(
    r"Argument (?P<output>\d+) (?:(?P<told>is the same as)|is|shows where it differs from) "
    r"(?P<source>\d+)(?: without (?P<consumed>.*)\.)?"
)
_MOST_CHANGES = 200


@immutable
class DrawnArgument:
    """`source` is the input that it is a new version of. If it is only the rest of that list,
    `consumed` says what it lacks, as in "its first 3 elements"."""

    piece: Piece
    source: int | None = None
    consumed: str | None = None


def drawn_arguments(
    call: CallTerm, drawing: Drawing, focus: Focus | None, hidden: Collection[str]
) -> Iterator[DrawnArgument]:
    notes = {int(note["output"]): note for note in map(_NOTE.match, drawing.lines) if note}
    for number, (term, node) in enumerate(zip(call.arguments, drawing.arguments, strict=True), 1):
        path, note = call.tracked.get(number), notes.get(number)
        source = int(note["source"]) if note else None
        consumed = note["consumed"] if note else None
        changes = _changes(term, call.arguments[source - 1]) if source and not consumed else []
        is_told = bool(note and note["told"])
        if is_told and not node.is_whole:
            node = drawn_as_changes(term, [each.trail[1:] for each in changes], hidden)
        placer = Placer(
            _LikelyParts(focus, changes),
            None if path is None else joined(steps(*path)),
            {_path_of(each): each.old for each in changes if each.new} if is_told else None,
        )
        yield DrawnArgument(placer.placed(node, Subterm(term)), source, consumed)


def _changes(new: Term, old: Term) -> list[Difference]:
    found: list[Difference] = []
    with suppress(TimeoutError):
        found.extend(islice(differences(new, old, budgeted()), _MOST_CHANGES))
    return found


def _path_of(change: Difference) -> Path:
    return joined(change.path, change.new.own_path if change.new else ())


class _LikelyParts:
    """A drawing shows the parts that changed, or those that were read."""

    def __init__(self, focus: Focus | None, changes: Sequence[Difference]) -> None:
        self._focus = focus
        self._changed: defaultdict[Hashable, list[Part]] = defaultdict(list)
        for change in changes:
            for above, below in pairwise(each.new for each in change.trail if each.new):
                self._changed[above.term.identity].append(below)

    def __call__(self, whole: Term) -> Iterator[Part]:
        yield from self._changed[whole.identity]
        if focus := self._focus:
            reading = focus.reading
            yield from reading.parts_read(whole) if reading else focus.parts_read(whole) or ()
