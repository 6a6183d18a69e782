"""Going down into a collection as it is held, with the path of each subterm."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import list_items
from mdd.mercury.engine.views.values import term_of, typed_value
from mdd.terms.paths import Path, RepeatedStep, joined, steps
from mdd.terms.term import Part, Term


class Within(NamedTuple):
    """A subterm of the collection, and the way to it."""

    typed: TypedValue
    path: Path = ()

    @property
    def arguments(self) -> list[Within]:
        held = decompose(self.typed).arguments
        return [Within(each, joined(self.path, steps(at))) for at, each in enumerate(held, 1)]

    @property
    def elements(self) -> Iterator[Within]:
        """Of a list."""
        (type_,) = self.typed.type.arguments
        for index, value in enumerate(list_items(self.typed.value)):
            path = joined(self.path, (RepeatedStep(2, index), RepeatedStep(1)))
            yield Within(TypedValue(value, type_), path)

    @property
    def entries(self) -> Iterator[Sequence[Within]]:
        """Of a map."""
        for part in term_of(self.typed).parts():
            yield [
                Within(typed_value(each.term), joined(self.path, part.path, each.path))
                for each in part.term.parts()
            ]


class Infix(Term):
    """Two subterms that are shown together. Their paths begin at the collection."""

    is_subterm = False
    is_infix = True

    def __init__(
        self, operator: str, left: Term, left_path: Path, right: Term, right_path: Path
    ) -> None:
        self._operator = operator
        self._sides = [Part(0, "1", left, left_path), Part(1, "2", right, right_path)]

    @property
    def functor(self) -> str:
        return self._operator

    @property
    def arguments(self) -> Sequence[Term]:
        return [side.term for side in self._sides]

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter(self._sides[start:])
