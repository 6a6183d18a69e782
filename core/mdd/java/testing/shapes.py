"""Makes up inputs at random, and makes failing ones simpler."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterator

from mdd.java import program as ir
from mdd.java.front.declarations import ClassDeclaration
from mdd.java.refusals import Refusal
from mdd.java.testing import data
from mdd.java.testing.building import collection_class
from mdd.java.testing.data import Alias, ArrayValue, Computed, Datum, Inputs, MapValue, ObjectValue
from mdd.java.testing.inputs import Layout, is_fixed, is_linked
from mdd.java.types import (
    FLOATING,
    OBJECT,
    RANGES,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    TypeVariable,
    erased,
    substituted,
    unboxed,
)

LONGEST_RANDOM_ARRAY = 5
_LARGEST_LANDMARK_LENGTH = 1100
_COMMON_CHARACTERS = "abcAZz09 "
_RARE_CHARACTERS = "éßÉ٣\t"
_DEEPEST_OBJECT = 4


class RandomInputs:
    """Seeded, so that a file always gets the same tests. Matrices are rectangular.

    A *landmark* is a constant of the code or contract. Values and lengths near one are tried.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._members = layout.subject.linker.members
        self.random = random.Random(0)
        constants = sorted(layout.subject.constants)
        self._landmarks = [value for value in constants if abs(value) > 2]
        self._small_landmarks = [value for value in self._landmarks if abs(value) < 1 << 20]
        self._long = [
            each
            for each in self._landmarks
            if LONGEST_RANDOM_ARRAY <= each < _LARGEST_LANDMARK_LENGTH
        ]
        self._texts = sorted(layout.subject.texts)
        self._magnitude = 1
        self._is_wide = False
        self.draws_longer = False
        """Whether lengths are those of wide inputs, though values are not."""

    def draw(self, magnitude: int, is_wide: bool = False) -> Inputs:
        """Wide inputs have values at the ends of their types, and lengths near landmarks."""
        self._magnitude, self._is_wide = magnitude, is_wide
        shared = self._length()
        inputs: Inputs = {}
        for input in self._layout.inputs:
            shape = [shared if self.random.random() < 0.6 else self._length() for _ in "ab"]
            if input.fixed_length is not None:
                shape[0] = input.fixed_length
            twins = [
                each.path
                for each in self._layout.inputs
                if each.type == input.type
                and each.field is input.field is None
                and isinstance(inputs.get(each.path), ArrayValue)
            ]
            if input.is_nullable and self.random.random() < 0.2:
                inputs[input.path] = None
            elif (
                twins
                and isinstance(input.type, ArrayType)
                and magnitude > 2
                and self.random.random() < 0.15
            ):
                inputs[input.path] = Alias(self.random.choice(twins))
            else:
                inputs[input.path] = self._datum(input.type, shape, 0)
        return inputs

    def _length(self) -> int:
        if self._is_wide and self._long and self.random.random() < 0.5:
            return self.random.choice(self._long) + self.random.randint(-1, 2)
        longest = LONGEST_RANDOM_ARRAY + 3 * (self._is_wide or self.draws_longer)
        return self.random.randint(0, min(self._magnitude, longest))

    def _datum(self, type: Type, shape: list[int], depth: int) -> Datum:
        if isinstance(unboxed(type), Primitive) or isinstance(type, TypeVariable) or type == OBJECT:
            return self._scalar(data.primitive_of(type))
        if type == STRING and self._texts and self.random.random() < 0.2:
            chosen = self.random.choices(self._texts, k=self.random.choice([1, 1, 2]))
            return ArrayValue.of(map(ord, "".join(chosen)))
        container = collection_class(self._members, type)
        if isinstance(type, ArrayType) or type == STRING or container:
            return self._container(type, container or "", shape, depth)
        assert isinstance(type, ClassType)
        return self._object(type, depth)

    def _container(self, type: Type, name: str, shape: list[int], depth: int) -> Datum:
        def inner(of: Type) -> Datum:
            size = min(
                shape[1] if isinstance(of, ArrayType) else self._length(), 2 * LONGEST_RANDOM_ARRAY
            )
            return self._datum(of, [size, size], depth + 1)

        count = shape[0] if depth < 2 else min(shape[0], max(0, _DEEPEST_OBJECT - depth))
        elements = [inner(data.element_of(type)) for _ in range(count)]
        if name.endswith(("Map", "Set")):
            elements = list(dict.fromkeys(elements))
        if name.endswith("Map"):
            return MapValue(tuple(elements), tuple(inner(data.value_of(type)) for _ in elements))
        numbers = [each for each in elements if isinstance(each, int | float)]
        is_sorted = len(numbers) == len(elements) and self.random.random() < 0.3
        return ArrayValue.of(sorted(numbers) if is_sorted else elements)

    def _object(self, type: ClassType, depth: int) -> Datum:
        subject, owner = self._layout.subject, self._members.class_of(type)
        if owner.is_enum:
            names = [each["name"].text for each in owner.node["body"].of_kind("enum_constant")]
            field = subject.linker.field(owner.fields[self.random.choice(names)])
            return Computed(field.name, ir.FieldAccess(type, None, field, subject.method.span))
        classes = self._members.concrete_classes(owner)
        if type.is_library or not classes or depth > 3 * _DEEPEST_OBJECT:
            raise Refusal(
                subject.method.span, f"an input of type `{type}` cannot be made up; give a test"
            )
        if depth >= _DEEPEST_OBJECT - 1:
            classes = [each for each in classes if not self._holds(each, type)] or classes
        chosen = self.random.choice(classes)
        type = type if chosen is owner else self._members.raw_type(chosen)
        fields = [
            each for each in subject.linker.instance_fields(type) if not each.owner.is_library
        ]
        fields = [each for each in fields if not is_fixed(subject.linker.described(each))]
        bindings = self._members.bindings(type)
        return ObjectValue(
            type,
            tuple(fields),
            tuple(self._field(each, substituted(each.type, bindings), depth) for each in fields),
        )

    def _holds(self, owner: ClassDeclaration, type: ClassType) -> bool:
        fields = self._layout.subject.linker.instance_fields(self._members.raw_type(owner))
        return any(erased(each.type) == erased(type) for each in fields)

    def _field(self, field: ir.Field, type: Type, depth: int) -> Datum:
        """A link may be null even if it is not declared `nullable`, or no list could end."""
        is_link = (
            isinstance(type, ClassType)
            and not type.is_library
            and is_linked(self._layout.subject, type)
        )
        if (is_link or field.is_nullable) and (
            depth >= min(self._magnitude, _DEEPEST_OBJECT) or self.random.random() < 0.3
        ):
            return None
        size = min(self._length(), LONGEST_RANDOM_ARRAY)
        return self._datum(type, [size, size], depth + 1)

    def _scalar(self, type: Primitive) -> float:
        choose, magnitude = self.random, self._magnitude
        if type is Primitive.BOOLEAN:
            return choose.random() < 0.5
        if type in FLOATING:
            whole = self._scalar(Primitive.SHORT)
            return whole + choose.choice([0.0, 0.0, 0.5, 0.25])
        values = RANGES[type]
        landmarks = self._landmarks if self._is_wide else self._small_landmarks
        if landmarks and magnitude > 3 and choose.random() < (0.5 if self._is_wide else 0.25):
            value = choose.choice(landmarks) + choose.choice([-1, 0, 0, 1, 2 * self._is_wide])
        elif type is Primitive.CHAR:
            value = ord(
                choose.choice(
                    _COMMON_CHARACTERS[: magnitude + 1] + _RARE_CHARACTERS * self._is_wide
                )
            )
        elif self._is_wide and choose.random() < 0.2:
            value = choose.choice([values[0], values[-1], values[-1] - 1, values[-1] // 2 + 1])
        else:
            value = choose.randint(-magnitude if choose.random() < 0.4 else 0, magnitude)
        return min(max(value, values[0]), values[-1])


def simpler(datum: Datum) -> Iterator[Datum]:
    """Known data that are a step smaller than this one, the boldest step first."""
    match datum:
        case ArrayValue(elements):
            if len(elements) > 2 * LONGEST_RANDOM_ARRAY:
                yield ArrayValue.of(elements[: len(elements) // 2])
            for index in reversed(range(len(elements))):
                yield ArrayValue.of(elements[:index] + elements[index + 1 :])
            yield from map(ArrayValue.of, _with_one_simpler(elements))
        case MapValue(keys, values):
            for index in range(len(keys)):
                yield MapValue(
                    keys[:index] + keys[index + 1 :], values[:index] + values[index + 1 :]
                )
        case ObjectValue():
            yield from (
                dataclasses.replace(datum, values=each) for each in _with_one_simpler(datum.values)
            )
        case int() if not isinstance(datum, bool):
            yield from (value for value in (0, 1, datum // 2) if abs(value) < abs(datum))


def _with_one_simpler(parts: tuple[Datum, ...]) -> Iterator[tuple[Datum, ...]]:
    for index, part in enumerate(parts):
        for smaller in simpler(part):
            yield (*parts[:index], smaller, *parts[index + 1 :])
