"""A list that is no value of the program: one term from each of many calls."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from mdd.base.sequences import Computed
from mdd.terms.paths import RepeatedStep
from mdd.terms.term import Kind, Part, Term

_ELEMENT, _REST = 1, 2


class Column(Term):
    """It is held as cells, like any list. A term is made only when it is looked at."""

    kind = Kind.LIST
    is_linked = True
    brackets = "[", "]"

    def __init__(self, terms: Sequence[Term], start: int = 0) -> None:
        self._terms = terms
        self._start = start

    @property
    def count(self) -> int:
        return len(self._terms) - self._start

    @property
    def functor(self) -> str:
        return "[|]" if self.count else "[]"

    @property
    def arguments(self) -> Sequence[Term]:
        return Computed(2 if self.count else 0, self._argument)

    def _argument(self, index: int) -> Term:
        return Column(self._terms, self._start + 1) if index else self._terms[self._start]

    @property
    def type(self) -> Hashable:
        """No other term is a version of it, to be compared with it."""
        return id(self._terms)

    @property
    def type_name(self) -> str:
        return f"list({self._terms[0].type_name})"

    def written(self) -> str:
        return f"[{', '.join(part.term.written() for part in self.parts())}]"

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index in range(start, self.count):
            path = (RepeatedStep(_REST, index), RepeatedStep(_ELEMENT))
            yield Part(index, f"[{index}]", self._terms[self._start + index], path)


def element_on(path: Sequence[int]) -> tuple[int, Sequence[int]] | None:
    """The index of the element of a column that the path leads to, and its path within that."""
    index = next((at for at, step in enumerate(path) if step != _REST), None)
    return None if index is None else (index, path[index + 1 :])
