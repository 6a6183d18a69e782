"""A directed graph, shown as a map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from mdd.mercury.engine.views.values import VIEWS, Implied, MercuryTerm, term_of, typed_value
from mdd.mercury.engine.views.within import Within
from mdd.mercury.semantics.types import Symbol
from mdd.terms.term import Kind, MapEntry, Part, Term


class Digraph(MercuryTerm):
    """Each vertex, with those that its edges lead to."""

    kind = Kind.MAP
    brackets = "digraph([", "])"

    @cached_property
    def _vertices(self) -> dict[int, Within]:
        """By the number of its key."""
        by_vertex = Within(self.typed).arguments[1].arguments[0]
        return {key.typed.value[0]: vertex for vertex, key in by_vertex.entries}

    @cached_property
    def _edges(self) -> dict[int, Within]:
        return {key.typed.value: ends for key, ends in Within(self.typed).arguments[2].entries}

    @property
    def count(self) -> int:
        return len(self._vertices)

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index, (key, vertex) in enumerate(islice(self._vertices.items(), start, None), start):
            ends = self._edges.get(key)
            keys = term_of(ends.typed).parts() if ends else ()
            targets = ((self._vertices.get(typed_value(k.term).value[0]), k.path) for k in keys)
            listed = _Targets([Within(each.typed, path) for each, path in targets if each])
            entry = MapEntry(term_of(vertex.typed), vertex.path, listed, ends.path if ends else ())
            yield Part(index, f"[{index}]", entry, ())


class _Targets(Term):
    kind = Kind.SET
    is_subterm = False
    functor = "edges"
    brackets = "[", "]"

    def __init__(self, vertices: Sequence[Within]) -> None:
        """Each has the path of its edge, in the bit set that holds them."""
        self._vertices = vertices

    @property
    def arguments(self) -> Sequence[Term]:
        return [Implied(each.typed) for each in self._vertices]

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index, vertex in enumerate(self._vertices[start:], start):
            yield Part(index, f"[{index}]", Implied(vertex.typed), vertex.path)


VIEWS[Symbol("digraph", "digraph", 1)] = Digraph
