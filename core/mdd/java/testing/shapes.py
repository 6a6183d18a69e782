"""Makes up inputs: random ones to run, and unknown ones for the solver to fill in."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.program import ArrayType, Primitive, Type
from mdd.java.running.executor import unknown
from mdd.java.terms import Assignment, Value
from mdd.java.testing.inputs import (
    ArrayValue,
    Datum,
    Inputs,
    Layout,
    concrete,
    lengths,
    scalars,
)

_LONGEST_RANDOM_ARRAY = 5
_MOST_RANDOM_ELEMENTS = 12
_COMMON_CHARACTERS = "abcAZz09 "
_LADDER = (1 << 20, 1000, 100, 10)


class RandomInputs:
    """Seeded, so that a file always gets the same tests. Matrices are rectangular."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.random = random.Random(0)
        constants = sorted(layout.subject.constants)
        self._landmarks = [value for value in constants if 2 < abs(value) < 1 << 20]

    def draw(self, magnitude: int) -> Inputs:
        shared = self._length(magnitude)
        inputs: Inputs = {}
        for input in self._layout.inputs:
            shape = [
                shared if self.random.random() < 0.6 else self._length(magnitude) for _ in "ab"
            ]
            if input.fixed_length is not None:
                shape[0] = input.fixed_length
            inputs[input.path] = self._datum(input.type, shape, magnitude)
        return inputs

    def _length(self, magnitude: int) -> int:
        return self.random.randint(0, min(magnitude, _LONGEST_RANDOM_ARRAY))

    def _datum(self, type: Type, shape: list[int], magnitude: int) -> Datum:
        if not isinstance(type, ArrayType):
            return self._scalar(type, magnitude)
        if isinstance(type.element, ArrayType):
            inner = [shape[1], shape[1]]
            rows = [self._datum(type.element, inner, magnitude) for _ in range(shape[0])]
            return ArrayValue(tuple(rows), shape[0])
        count = min(shape[0], _MOST_RANDOM_ELEMENTS)
        elements = [self._scalar(type.element, magnitude) for _ in range(count)]
        if self.random.random() < 0.3:
            elements.sort()
        padding = [ir.default_value(type.element)] * (shape[0] - count)
        return ArrayValue((*elements, *padding), shape[0])

    def _scalar(self, type: Type, magnitude: int) -> int:
        choose = self.random
        if type is Primitive.BOOLEAN:
            return choose.random() < 0.5
        if self._landmarks and magnitude > 3 and choose.random() < 0.25:
            value = choose.choice(self._landmarks) + choose.randint(-1, 1)
        elif type is Primitive.CHAR:
            value = ord(choose.choice(_COMMON_CHARACTERS[: magnitude + 1]))
        else:
            value = choose.randint(-magnitude if choose.random() < 0.4 else 0, magnitude)
        return min(max(value, ir.RANGES[type][0]), ir.RANGES[type][-1])


def simpler(datum: Datum) -> Iterator[Datum]:
    """Known data that are a step smaller than this one, the boldest step first."""
    if isinstance(datum, ArrayValue):
        elements = datum.elements
        for index in reversed(range(len(elements))):
            yield ArrayValue(elements[:index] + elements[index + 1 :], len(elements) - 1)
        for index, element in enumerate(elements):
            for smaller in simpler(element):
                yield ArrayValue((*elements[:index], smaller, *elements[index + 1 :]), datum.length)
    elif isinstance(datum, int) and not isinstance(datum, bool):
        yield from (value for value in (0, 1, datum // 2) if abs(value) < abs(datum))


@dataclass(frozen=True)
class Scope:
    """Bounds on the inputs that the solver considers, and on the paths that it follows."""

    capacity: int
    magnitude: int | None
    unrolling: int


class UnknownInputs:
    def __init__(self, layout: Layout, scope: Scope) -> None:
        self._scope = scope
        self.inputs: Inputs = {
            input.path: self._datum(input.type, input.fixed_length) for input in layout.inputs
        }

    def _datum(self, type: Type, fixed_length: int | None = None) -> Datum:
        if isinstance(type, ArrayType):
            length = fixed_length or terms.number_variable(0, self._scope.capacity)
            elements = [self._datum(type.element) for _ in range(terms.highest(length))]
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
            yield terms.all_of(terms.at_most(n, _LONGEST_RANDOM_ARRAY) for n in lengths(datum))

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
