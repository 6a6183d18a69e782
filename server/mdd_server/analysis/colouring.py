"""The variables and resolved names in a file's clauses, and where each variable is bound."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.semantics.declarations import CodeOrigin, Constructor, Predicate
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.editing.checking import is_declared_in_full
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typecheck.occurrences import Occurrence
from mdd.mercury.semantics.types import Kind
from mdd_server.analysis.entities import Sort
from mdd_server.analysis.names import Reading
from mdd_server.analysis.snapshot import Snapshot


class Colour(NamedTuple):
    """`sort` is None for a variable."""

    sort: Sort | None
    is_binding: bool = False
    is_from_library: bool = False


class _Placed(NamedTuple):
    """A token's place among the sentences about one name, which edits elsewhere leave alone."""

    sentence: int
    start: int
    end: int
    colour: Colour


class _Group(NamedTuple):
    """The sentences about one name."""

    module: Module
    name: str
    sentences: list[Span]

    @property
    def key(self) -> tuple[str, ...]:
        return self.module.name, self.name, *(sentence.text for sentence in self.sentences)

    @property
    def is_inferred(self) -> bool:
        return not all(map(is_declared_in_full, self.module.predicates_named(self.name)))


class Colouring:
    """The colours of one file. Those of a predicate are kept until what it rests on changes."""

    def __init__(self) -> None:
        self._surroundings: object = None
        self._known: dict[tuple[str, ...], list[_Placed]] = {}
        self._inferred: set[tuple[str, ...]] = set()

    def of(self, snapshot: Snapshot) -> Generator[None, None, list[tuple[Span, Colour]]]:
        groups = {group.key: group for group in _groups(snapshot)}
        known = self._still_known(snapshot, groups)
        inferred = self._inferred
        found: dict[Span, Colour] = {}
        for key, group in groups.items():
            if key not in known:
                predicates = group.module.predicates_named(group.name)
                known[key] = [*_placed(_colours(snapshot, predicates), group.sentences)]
                inferred.update([key] if group.is_inferred else [])
                yield
            for sentence, start, end, colour in known[key]:
                base = group.sentences[sentence].start
                found[Span(snapshot.source, base + start, base + end)] = colour
        return (
            yield from _with_the_rest(
                found, snapshot, Span(snapshot.source, 0, len(snapshot.source.text))
            )
        )

    def _still_known(
        self, snapshot: Snapshot, groups: dict[tuple[str, ...], _Group]
    ) -> dict[tuple[str, ...], list[_Placed]]:
        """A change to a declaration, or to the clauses that stand in for one, may affect all."""
        changed = (group for key, group in groups.items() if key not in self._known)
        if (
            snapshot.surroundings != self._surroundings
            or not self._inferred <= groups.keys()
            or any(group.is_inferred for group in changed)
        ):
            self._surroundings, self._known, self._inferred = snapshot.surroundings, {}, set()
        self._known = {key: tokens for key, tokens in self._known.items() if key in groups}
        return self._known


def colours_within(
    snapshot: Snapshot, part: Span
) -> Generator[None, None, list[tuple[Span, Colour]]]:
    """Only the predicates with a sentence there are analysed, so it is quick in any file."""
    found: dict[Span, Colour] = {}
    for group in _groups(snapshot):
        if any(sentence.overlaps(part) for sentence in group.sentences):
            found.update(_colours(snapshot, group.module.predicates_named(group.name)))
            yield
    return (yield from _with_the_rest(found, snapshot, part))


def _with_the_rest(
    found: dict[Span, Colour], snapshot: Snapshot, part: Span
) -> Generator[None, None, list[tuple[Span, Colour]]]:
    """The colours in instances and in text that cannot be read, which are never kept."""
    for instance in (each for module in snapshot.modules for each in module.instances):
        if instance.span.overlaps(part):
            found.update(_colours(snapshot, instance.methods.values()))
            yield
    for damaged in snapshot.draft.damaged:
        found |= dict.fromkeys(Reading(damaged).variables, Colour(None))
    within = (pair for pair in found.items() if pair[0].overlaps(part))
    return sorted(within, key=lambda pair: pair[0].start)


def _groups(snapshot: Snapshot) -> Iterator[_Group]:
    for module in snapshot.modules:
        for name, places in module.outline.places[Namespace.PREDICATE].items():
            sentences = (snapshot.draft.sentence_at(abs(place)) for place in places)
            yield _Group(module, name, [sentence for sentence in sentences if sentence])


def _placed(tokens: Iterable[tuple[Span, Colour]], sentences: list[Span]) -> Iterator[_Placed]:
    starts = [sentence.start for sentence in sentences]
    for span, colour in tokens:
        index = bisect_right(starts, span.start) - 1
        if sentences[index].encloses(span):
            yield _Placed(index, span.start - starts[index], span.end - starts[index], colour)


def _colours(snapshot: Snapshot, predicates: Iterable[Predicate]) -> Iterator[tuple[Span, Colour]]:
    for predicate in predicates:
        if predicate.clauses and predicate.origin in (
            CodeOrigin.CLAUSES,
            CodeOrigin.INSTANCE_METHOD,
        ):
            facts = snapshot.facts(predicate)
            for occurrence in facts.occurrences:
                span, word = occurrence.span, occurrence.span.text.lstrip("!.: ")
                if word.isidentifier() and span.source is snapshot.source:
                    colour = _colour(occurrence, span in facts.binders)
                    yield span._replace(start=span.end - len(word)), colour


def _colour(occurrence: Occurrence, is_binding: bool) -> Colour:
    match occurrence.target:
        case Predicate(kind=kind, in_library=in_library):
            sort = Sort.FUNCTION if kind is Kind.FUNCTION else Sort.PREDICATE
            return Colour(sort, is_from_library=in_library)
        case Constructor():
            return Colour(Sort.CONSTRUCTOR if occurrence.field_index is None else Sort.FIELD)
    return Colour(None, is_binding)
