"""The variables and resolved names in a file's clauses, and where each variable is bound."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mdd.semantics.declarations import Constructor, Origin, Predicate
from mdd.semantics.editing.checking import is_declared_in_full
from mdd.semantics.typecheck.occurrences import Occurrence
from mdd.semantics.types import Kind
from mdd.syntax.source import Span
from mdd_server.analysis.entities import Sort
from mdd_server.analysis.names import Reading
from mdd_server.analysis.snapshot import Snapshot


class Colour(NamedTuple):
    """`sort` is None for a variable."""

    sort: Sort | None
    is_binding: bool = False
    is_from_library: bool = False


class _Placed(NamedTuple):
    """A token's place in its predicate, which an edit elsewhere leaves as it is."""

    clause: int
    start: int
    end: int
    colour: Colour


@dataclass(slots=True)
class Colouring:
    """The colours of one file. Those of a predicate are kept until what it rests on changes."""

    _basis: object = None
    _known: dict[tuple[str, ...], list[_Placed]] = field(default_factory=dict)

    def of(self, snapshot: Snapshot) -> Generator[None, None, list[tuple[Span, Colour]]]:
        predicates = [p for p in snapshot.predicates if _is_written(p, snapshot)]
        inferred = [_texts(p) for p in predicates if not is_declared_in_full(p)]
        if (basis := (snapshot.surroundings, inferred)) != self._basis:
            self._basis, self._known = basis, {}
        known, current = self._known, {}
        found: dict[Span, Colour] = {}
        for predicate in predicates:
            key = (str(predicate.symbol), predicate.span.text, *_texts(predicate))
            if key not in known or predicate.origin is Origin.INSTANCE_METHOD:
                known[key] = list(_colours(snapshot, predicate))
                yield
            current[key] = known[key]
            for clause, start, end, colour in known[key]:
                base = predicate.clauses[clause].span.start
                found[Span(snapshot.source, base + start, base + end)] = colour
        if self._known is known:
            self._known = current
        for damaged in snapshot.draft.damaged:
            found |= dict.fromkeys(Reading(damaged).variables, Colour(None))
        return sorted(found.items(), key=lambda pair: pair[0].start)


def _is_written(predicate: Predicate, snapshot: Snapshot) -> bool:
    is_here = all(clause.span.source is snapshot.source for clause in predicate.clauses)
    has_text = predicate.origin in (Origin.CLAUSES, Origin.INSTANCE_METHOD)
    return bool(predicate.clauses) and is_here and has_text


def _texts(predicate: Predicate) -> list[str]:
    return [clause.span.text for clause in predicate.clauses]


def _colours(snapshot: Snapshot, predicate: Predicate) -> Iterator[_Placed]:
    facts, clauses = snapshot.facts(predicate), predicate.clauses
    number = 0
    for occurrence in sorted(facts.occurrences, key=lambda each: each.span.start):
        span = occurrence.span
        while number < len(clauses) - 1 and span.start >= clauses[number].span.end:
            number += 1
        word = span.text.lstrip("!.: ")
        if word.isidentifier() and clauses[number].span.encloses(span):
            end = span.end - clauses[number].span.start
            yield _Placed(number, end - len(word), end, _colour(occurrence, span in facts.binders))


def _colour(occurrence: Occurrence, is_binding: bool) -> Colour:
    match occurrence.target:
        case Predicate(kind=kind, in_library=in_library):
            sort = Sort.FUNCTION if kind is Kind.FUNCTION else Sort.PREDICATE
            return Colour(sort, is_from_library=in_library)
        case Constructor():
            return Colour(Sort.CONSTRUCTOR if occurrence.field_index is None else Sort.FIELD)
    return Colour(None, is_binding)
