"""A `varset`, shown as how many variables it has made, and each that has a name or a value.

varset(count -> 3, var(1) -> "X", var(3) -> "Z" = variable(var(1), context("", 0)))
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from heapq import merge
from itertools import chain, groupby, islice
from typing import NamedTuple

from mdd.mercury.engine.views.values import VIEWS, MercuryTerm, typed_value
from mdd.mercury.engine.views.within import Infix
from mdd.mercury.semantics.types import Symbol
from mdd.terms.paths import steps
from mdd.terms.term import Kind, MapEntry, Part, Term

_SUPPLY, _NAMES, _VALUES = 1, 2, 3


class _Word(Term):
    is_subterm = False

    def __init__(self, word: str) -> None:
        self._word = word

    @property
    def functor(self) -> str:
        return self._word


class _Fact(NamedTuple):
    """An entry of the map in that argument of a varset, with paths that begin at the varset."""

    argument: int
    variable: Part
    value: Part


class _VariableSet(MercuryTerm):
    kind = Kind.MAP
    brackets = "varset([", "])"

    @cached_property
    def count(self) -> int:
        _, names, values = self.arguments
        return sum(1 for _ in self._entries()) if values.count else 1 + names.count

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index, entry in enumerate(islice(self._entries(), start, None), start):
            yield Part(index, f"[{index}]", entry, ())

    def _entries(self) -> Iterator[MapEntry]:
        made, path = self.arguments[_SUPPLY - 1].arguments[0], steps(_SUPPLY, 1)
        facts = merge(self._facts(_NAMES), self._facts(_VALUES), key=_number_of)
        described = (_entry(*alike) for _, alike in groupby(facts, _number_of))
        return chain([MapEntry(_Word("count"), path, made, path)], described)

    def _facts(self, argument: int) -> Iterator[_Fact]:
        for entry in self.arguments[argument - 1].parts():
            way = steps(argument) + entry.path
            yield _Fact(argument, *(p._replace(path=way + p.path) for p in entry.term.parts()))


def _number_of(fact: _Fact) -> int:
    return int(typed_value(fact.variable.term).value[0])


def _entry(*facts: _Fact) -> MapEntry:
    """From a variable's name, its value, or both."""
    first, last = facts[0], facts[-1]
    key = first.variable
    name = first.value if first.argument == _NAMES else key._replace(term=_Word("unnamed"))
    if last.argument == _NAMES:
        return MapEntry(key.term, key.path, name.term, name.path)
    both = Infix("=", name.term, name.path, last.value.term, last.value.path)
    return MapEntry(key.term, key.path, both, ())


VIEWS[Symbol("varset", "varset", 1)] = _VariableSet
