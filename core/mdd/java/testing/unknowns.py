"""Inputs for the solver to fill in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from mdd.java import terms
from mdd.java.symbolic.executor import unknown
from mdd.java.terms import Assignment, Value
from mdd.java.testing.data import ArrayValue, Datum, Inputs, concrete, lengths, scalars
from mdd.java.testing.inputs import Layout
from mdd.java.testing.shapes import LONGEST_RANDOM_ARRAY
from mdd.java.types import Type, indexed_element

_LADDER = (1 << 20, 1000, 100, 10)


@dataclass(frozen=True)
class Scope:
    """Bounds on the inputs that the solver considers, and on the paths that it follows."""

    capacity: int
    magnitude: int | None
    unrolling: int

    def covers(self, other: Scope) -> bool:
        is_as_wide = (
            self.magnitude is None or (other.magnitude or self.magnitude + 1) <= self.magnitude
        )
        return is_as_wide and other.capacity <= self.capacity and other.unrolling <= self.unrolling


class UnknownInputs:
    def __init__(self, layout: Layout, scope: Scope) -> None:
        self._scope = scope
        self.inputs: Inputs = {
            input.path: self._datum(input.type, input.fixed_length) for input in layout.inputs
        }

    def _datum(self, type: Type, fixed_length: int | None = None) -> Datum:
        if element := indexed_element(type):
            length = fixed_length or terms.number_variable(0, self._scope.capacity)
            elements = [self._datum(element) for _ in range(terms.highest(length))]
            return ArrayValue(tuple(elements), length)
        return unknown(type, self._scope.magnitude)

    def solved(self, solution: Assignment) -> Inputs:
        return {path: concrete(datum, solution.value_of) for path, datum in self.inputs.items()}

    def smallness(self) -> Iterator[Value]:
        """Wishes for small inputs, the most modest first."""
        for limit in _LADDER:
            for datum in self.inputs.values():
                numbers = [value for value in scalars(datum) if not terms.is_condition(value)]
                yield terms.all_of(
                    terms.both(terms.at_least(n, -limit), terms.at_most(n, limit)) for n in numbers
                )
        for datum in self.inputs.values():
            yield terms.all_of(terms.at_most(n, LONGEST_RANDOM_ARRAY) for n in lengths(datum))

    def likeness(self, other: Inputs) -> list[Value]:
        """Conditions that together make these inputs the same as known ones."""
        return [part for path, datum in self.inputs.items() for part in _same(datum, other[path])]


def _same(mine: Datum, known: Datum) -> Iterator[Value]:
    if isinstance(mine, ArrayValue) and isinstance(known, ArrayValue):
        yield terms.equal(mine.length, known.length)
        for pair in zip(mine.elements, known.elements, strict=False):
            yield from _same(*pair)
    else:
        yield from map(terms.equal, scalars(mine), scalars(known))
