"""Checking that a coerced value holds only constructors that its new type has."""

from __future__ import annotations

from mdd.mercury.semantics.moded import FunctorKey
from mdd.mercury.semantics.modes.states import Bound, State, argument_states, uniqueness_of
from mdd.mercury.semantics.modes.type_shapes import TypeShapes
from mdd.mercury.semantics.types import Type

_DEEPEST_COMPARISON = 200
"""Types that grow as they recur are taken to agree below this depth."""


class MissingConstructor(Exception):
    def __init__(self, key: FunctorKey) -> None:
        self.key = key


class Coercion:
    def __init__(self, shapes: TypeShapes) -> None:
        self._shapes = shapes
        self._begun: dict[tuple[State, Type, Type], Bound] = {}

    def convert(
        self, state: State, source: Type | None, target: Type | None, depth: int = 0
    ) -> State:
        """The state of the value under its new type. Raises `MissingConstructor`."""
        if source is None or target is None or source == target or depth > _DEEPEST_COMPARISON:
            return state
        shapes = self._shapes
        before, after = shapes.functors(source), shapes.functors(target)
        if before is None or after is None:
            return state
        if (state, source, target) in self._begun:
            return self._begun[state, source, target]
        converted = self._begun[state, source, target] = Bound({}, uniqueness_of(state))
        for key in before:
            arguments = argument_states(state, key)
            if arguments is None:
                continue
            if key not in after:
                raise MissingConstructor(key)
            types = shapes.argument_types(source, key), shapes.argument_types(target, key)
            converted.functors[key] = tuple(
                self.convert(argument, old, new, depth + 1)
                for argument, old, new in zip(arguments, *types, strict=True)
            )
        return converted
