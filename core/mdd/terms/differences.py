"""Where two values differ: an output from its input, or a result from the right one."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from mdd.base.records import immutable
from mdd.terms.paths import Path, joined
from mdd.terms.previews import preview
from mdd.terms.term import Kind, MapEntry, Part, Term, Tick

_MOST_MATCHED = 1000
"""Beyond this many, the elements between the unchanged ends of a list are paired by position."""
_ROOM_TO_MATCH = 400
_WITHOUT_ITEMS = (Kind.TERM, Kind.LEAF, Kind.BLANK, Kind.STRING, Kind.ENTRY)


@immutable
class Pairing:
    """A part of a new value and the part of an old one that it replaces. An element or an entry
    that has come has no `old`, and one that has gone has no `new`."""

    new: Part | None
    old: Part | None


@immutable
class Difference:
    """`trail` leads to it from the two wholes, which are its first pairing."""

    trail: Sequence[Pairing]

    @property
    def new(self) -> Term | None:
        return (part := self.trail[-1].new) and part.term

    @property
    def old(self) -> Term | None:
        return (part := self.trail[-1].old) and part.term

    @property
    def path(self) -> Path:
        """In the new value."""
        return joined(*(each.new.path for each in self.trail if each.new))


_Pairer = Callable[[Term, Term], Iterable[Pairing] | None]


def differences(new: Term, old: Term, tick: Tick = lambda: None) -> Iterator[Difference]:
    """As a person would list them: an element that has moved along is no difference."""
    return _walk(new, old, lambda new, old: paired_parts(new, old, tick), tick)


def first_difference(new: Term, old: Term) -> Difference | None:
    """One that has both a new and an old subterm, so that it can be marked."""
    return None if new.is_same(old) else next(_walk(new, old, _paired_as_held), None)


def _walk(new: Term, old: Term, pair: _Pairer, tick: Tick = lambda: None) -> Iterator[Difference]:
    """What the two share, or have been found to agree in, is not looked into."""
    agreeing: set[Hashable] = set()
    trail: list[Pairing] = []
    levels = [iter([Pairing(Part(0, "", new, ()), Part(0, "", old, ()))])]
    differing = 0  # How many pairings at the start of the trail have a difference below them.
    while levels:
        tick()
        pairing = next(levels[-1], None)
        if pairing is None:
            levels.pop()
            if len(trail) > differing:
                agreeing.add(_identities(trail[-1]))
            del trail[-1:]
            differing = min(differing, len(trail))
            continue
        ours, theirs = identities = _identities(pairing)
        if ours == theirs or identities in agreeing:
            continue
        below = pairing.new and pairing.old and pair(pairing.new.term, pairing.old.term)
        if below is None:
            differing = len(trail)
            yield Difference([*trail, pairing])
        elif below:
            trail.append(pairing)
            levels.append(iter(below))


def _identities(pairing: Pairing) -> tuple[Hashable, Hashable]:
    return pairing.new and pairing.new.term.identity, pairing.old and pairing.old.term.identity


def _paired_as_held(new: Term, old: Term) -> Iterable[Pairing] | None:
    if new.has_free_shape and old.has_free_shape and new.type == old.type:
        if new.count != old.count:
            return None
        return map(Pairing, new.parts_to_compare(), old.parts_to_compare())
    return _paired_arguments(new, old)


def _paired_arguments(new: Term, old: Term) -> Iterable[Pairing] | None:
    if not new.has_same_functor(old):
        return None
    return map(Pairing, new.held.parts(), old.held.parts()) if new.arguments else ()


def paired_parts(new: Term, old: Term, tick: Tick = lambda: None) -> Iterable[Pairing] | None:
    """The parts that may differ, or None if the two differ as wholes."""
    if new.kind in _WITHOUT_ITEMS or old.kind in _WITHOUT_ITEMS or new.type != old.type:
        return _paired_arguments(new, old)
    news, olds = new.unshared_parts(old, tick) or _between_same_ends(new, old, tick)
    if new.kind in (Kind.MAP, Kind.SET):
        return _paired_by_key(news, olds)
    if new.kind in (Kind.ARRAY, Kind.GRID) or max(len(news), len(olds)) > _MOST_MATCHED:
        return _paired_by_position(news, olds)
    likenesses = ([preview(each.term, _ROOM_TO_MATCH) for each in side] for side in (olds, news))
    matcher = SequenceMatcher(None, next(likenesses), next(likenesses), autojunk=False)
    return [
        pairing
        for _, old_start, old_end, start, end in matcher.get_opcodes()
        for pairing in _paired_by_position(news[start:end], olds[old_start:old_end])
    ]


def _between_same_ends(new: Term, old: Term, tick: Tick) -> tuple[list[Part], list[Part]]:
    def listed(whole: Term) -> Iterator[Part]:
        for part in whole.parts():
            tick()
            yield part

    news, olds = list(listed(new)), list(listed(old))
    start = _same_at_start(news, olds)
    end = _same_at_start(news[start:][::-1], olds[start:][::-1])
    return news[start : len(news) - end], olds[start : len(olds) - end]


def _same_at_start(news: Sequence[Part], olds: Sequence[Part]) -> int:
    pairs = enumerate(zip(news, olds, strict=False))
    differing = (index for index, (new, old) in pairs if not new.term.is_same(old.term))
    return next(differing, min(len(news), len(olds)))


def _paired_by_position(news: Sequence[Part], olds: Sequence[Part]) -> Iterator[Pairing]:
    return (Pairing(new, old) for new, old in zip_longest(news, olds))


def _paired_by_key(news: Sequence[Part], olds: Sequence[Part]) -> Iterator[Pairing]:
    by_key: dict[Hashable, list[Part]] = {}
    for old in olds:
        by_key.setdefault(_key(old.term), []).append(old)
    for new in news:
        alike = by_key.get(_key(new.term))
        yield Pairing(new, alike.pop(0) if alike else None)
    yield from (Pairing(None, old) for alike in by_key.values() for old in alike)


def _key(term: Term) -> Hashable:
    return (term.key.term if isinstance(term, MapEntry) else term).fingerprint
