"""Comparing and combining states of instantiation."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto

from mdd.mercury.semantics.checked import Flow
from mdd.mercury.semantics.insts import Uniqueness
from mdd.mercury.semantics.moded import FunctorKey
from mdd.mercury.semantics.modes.states import (
    FREE,
    GROUND_BY_UNIQUENESS,
    NOT_REACHED,
    Bound,
    Closure,
    Ground,
    Parameter,
    State,
    Transition,
    argument_states,
    contents,
    default_function,
    is_clobbered,
    is_ground,
    uniqueness_of,
    with_uniqueness,
)
from mdd.mercury.semantics.modes.type_shapes import TypeShapes
from mdd.mercury.semantics.types import HigherOrderType, Kind, Type

_FROM_MOST_USEFUL = [
    Uniqueness.UNIQUE,
    Uniqueness.MOSTLY_UNIQUE,
    Uniqueness.SHARED,
    Uniqueness.MOSTLY_CLOBBERED,
    Uniqueness.CLOBBERED,
]


def is_as_unique(actual: State, expected: State) -> bool:
    rank = _FROM_MOST_USEFUL.index
    return rank(uniqueness_of(actual)) <= rank(uniqueness_of(expected))


def _least_unique(states: Iterable[State]) -> Uniqueness:
    return max(map(uniqueness_of, states), key=_FROM_MOST_USEFUL.index)


class Holes(Enum):
    """Whether a bound value may stand where a free one is expected."""

    MAY_BE_FILLED = auto()
    MUST_BE_EMPTY = auto()


class Matcher:
    """Decides whether states are as instantiated as expected, binding the inst variables met.

    Uniqueness never makes a match fail. `strain` counts the modes of closures that lack it.
    """

    def __init__(self, shapes: TypeShapes, holes: Holes = Holes.MAY_BE_FILLED) -> None:
        self._shapes = shapes
        self._holes = holes
        self._assumed: set[tuple[State, State]] = set()
        self.bindings: dict[str, State] = {}
        self.strain = 0

    def matches(self, actual: State, expected: State, type_: Type | None) -> bool:
        if actual is expected or actual is NOT_REACHED:
            return True
        if expected is FREE:
            return self._holes is Holes.MAY_BE_FILLED
        if actual is FREE or expected is NOT_REACHED:
            return False
        if isinstance(expected, Ground):
            inside = contents(actual)
            return not inside.holes and not inside.odd_functions
        if isinstance(actual, Parameter):
            return True
        if isinstance(expected, Parameter):
            return self._bind(expected, actual, type_)
        if (actual, expected) in self._assumed:
            return True
        self._assumed.add((actual, expected))
        if isinstance(expected, Bound):
            return self._matches_functors(actual, expected, type_)
        return isinstance(expected, Closure) and self._matches_closure(actual, expected, type_)

    def _bind(self, parameter: Parameter, actual: State, type_: Type | None) -> bool:
        if isinstance(parameter.limit, Ground):
            fits = is_ground(actual)
        else:
            fits = self.matches(actual, parameter.limit, type_)
        if fits:
            earlier = self.bindings.get(parameter.name, NOT_REACHED)
            merged = merge([earlier, actual])
            if merged is None:
                return False
            self.bindings[parameter.name] = merged
        return fits

    def _matches_functors(self, actual: State, expected: Bound, type_: Type | None) -> bool:
        of_type = None if type_ is None else self._shapes.functors(type_)
        keys: Iterable[FunctorKey]
        if isinstance(actual, Bound):
            keys = [key for key in actual.functors if of_type is None or key in of_type]
        elif of_type is not None:
            keys = of_type
        elif type_ is None:
            keys = expected.functors
        else:
            return False
        for key in keys:
            wanted = expected.functors.get(key)
            if wanted is None:
                return False
            given = argument_states(actual, key) or ()
            if isinstance(actual, Ground) and self._holes is Holes.MUST_BE_EMPTY:
                # mmc takes the word of a final inst for the closures within a ground term.
                given = tuple(w if isinstance(w, Closure) else actual for w in wanted)
            if wanted and not all(
                map(self.matches, given, wanted, self._shapes.argument_types(type_, key))
            ):
                return False
        return True

    def _matches_closure(self, actual: State, expected: Closure, type_: Type | None) -> bool:
        if not isinstance(actual, Closure):
            if expected.kind is not Kind.FUNCTION:
                return False
            actual = default_function(len(expected.modes))
        if (
            actual.kind is not expected.kind
            or actual.determinism is not expected.determinism
            or len(actual.modes) != len(expected.modes)
        ):
            return False
        type_ = type_ and self._shapes.expand(type_)
        types: tuple[Type | None, ...] = (None,) * len(actual.modes)
        if isinstance(type_, HigherOrderType) and len(type_.arguments) == len(types):
            types = type_.arguments
        holes, self._holes = self._holes, Holes.MUST_BE_EMPTY
        result = all(map(self._matches_mode, actual.generic or actual.modes, expected.modes, types))
        self._holes = holes
        return result

    def _matches_mode(self, actual: Transition, expected: Transition, type_: Type | None) -> bool:
        if isinstance(actual.initial, Parameter):
            actual = Transition(actual.initial.limit, actual.final)
        if not self.matches(expected.initial, actual.initial, type_):
            return False
        self.strain += not is_as_unique(expected.initial, actual.initial)
        self.strain += not is_as_unique(actual.final, expected.final)
        if is_clobbered(expected.final):
            return True
        final = actual.final
        if actual.initial is not FREE and is_ground(actual.initial):
            if isinstance(expected.final, Parameter):
                return True
            final = unify(expected.initial, final)
        return self.matches(final, expected.final, type_)


def are_same(one: State, other: State, shapes: TypeShapes) -> bool:
    def is_included(part: State, whole: State) -> bool:
        matcher = Matcher(shapes, Holes.MUST_BE_EMPTY)
        fits = matcher.matches(part, whole, None) and not matcher.strain
        return fits and is_as_unique(part, whole)

    if isinstance(one, Bound) != isinstance(other, Bound):
        return False
    return one is other or (is_included(one, other) and is_included(other, one))


def flow_of(mode: Transition, shapes: TypeShapes) -> Flow:
    if mode.initial is FREE:
        return Flow.UNUSED if mode.final is FREE else Flow.OUT
    if is_ground(mode.initial) or is_clobbered(mode.final):
        return Flow.IN
    is_unchanged = Matcher(shapes, Holes.MUST_BE_EMPTY).matches(mode.final, mode.initial, None)
    return Flow.IN if is_unchanged else Flow.FILL


class _Mismatch(Exception):
    """Something is free in one state and bound in another, or a function's modes would be lost."""


def merge(states: Iterable[State]) -> State | None:
    """What is known of a variable that is in one of these states; None if they do not agree."""
    try:
        return _merge(states, {})
    except _Mismatch:
        return None


def _merge(states: Iterable[State], begun: dict[frozenset[State], Bound]) -> State:
    distinct = [state for state in dict.fromkeys(states) if state is not NOT_REACHED]
    if len(distinct) <= 1:
        return distinct[0] if distinct else NOT_REACHED
    if FREE in distinct:
        raise _Mismatch
    bounds = [state for state in distinct if isinstance(state, Bound)]
    if len(bounds) == len(distinct):
        return _merge_functors(bounds, begun)
    closures = [state for state in distinct if isinstance(state, Closure)]
    if len(closures) == len(distinct) and all(
        _outline(c) == _outline(closures[0]) for c in closures
    ):
        return _merge_closures(closures, begun)
    if any(inside.holes or inside.odd_functions for inside in map(contents, distinct)):
        raise _Mismatch
    return GROUND_BY_UNIQUENESS[_least_unique(distinct)]


def _merge_functors(bounds: list[Bound], begun: dict[frozenset[State], Bound]) -> State:
    group = frozenset(bounds)
    if group in begun:
        return begun[group]
    merged = begun[group] = Bound({}, _least_unique(bounds), depth=max(b.depth for b in bounds))
    rows: dict[FunctorKey, list[tuple[State, ...]]] = {}
    for bound in bounds:
        for key, arguments in bound.functors.items():
            rows.setdefault(key, []).append(arguments)
    for key, row in rows.items():
        columns = [_merge(column, begun) for column in zip(*row, strict=True)]
        merged.functors[key] = tuple(columns)
    return merged


def _outline(closure: Closure) -> object:
    return closure.determinism, [(m.initial is FREE, m.final is FREE) for m in closure.modes]


def _merge_closures(closures: list[Closure], begun: dict[frozenset[State], Bound]) -> State:
    """A closure that asks all that any of these asks, and promises what they all promise."""
    first = closures[0]
    modes = []
    for column in zip(*(closure.modes for closure in closures), strict=True):
        initial = column[0].initial
        for mode in column:
            initial = unify(initial, mode.initial)
        finals = [mode.final for mode in column]
        is_recursive = any(final in closures for final in finals)
        modes.append(Transition(initial, finals[0] if is_recursive else _merge(finals, begun)))
    return Closure(first.kind, tuple(modes), first.determinism)


def unify(left: State, right: State) -> State:
    """What is known of a value that is in both states. It is as unique as the less unique."""
    if left is right or right is FREE:
        return left
    if left is FREE:
        return right
    result = _unify(left, right, {})
    return with_uniqueness(result, _least_unique((left, right)))


def _unify(left: State, right: State, begun: dict[tuple[State, State], Bound]) -> State:
    if left is right or right is FREE or left is NOT_REACHED:
        return left
    if left is FREE or right is NOT_REACHED:
        return right
    if not isinstance(left, Bound):
        if not isinstance(right, Bound):
            return right if isinstance(left, Ground) else left
        left, right = right, left
    if not isinstance(right, Bound) and is_ground(left):
        return left
    if (left, right) in begun:
        return begun[left, right]
    unified = begun[left, right] = Bound({}, left.uniqueness, depth=left.depth)
    for key, arguments in left.functors.items():
        others = argument_states(right, key)
        if others is not None:
            both = tuple(_unify(a, b, begun) for a, b in zip(arguments, others, strict=True))
            if NOT_REACHED not in both:
                unified.functors[key] = both
    return unified if unified.functors else NOT_REACHED


def looks_past_equality(state: State, type_: Type, shapes: TypeShapes) -> bool:
    """Whether the state knows a functor of a type with its own equality. Two values may then be
    equal though their states differ."""
    waiting: list[tuple[State, Type | None]] = [(state, type_)]
    seen = set()
    while waiting:
        part, part_type = waiting.pop()
        if isinstance(part, Bound) and part_type is not None and part not in seen:
            seen.add(part)
            if shapes.is_noncanonical(part_type):
                return True
            for key, arguments in part.functors.items():
                waiting += zip(arguments, shapes.argument_types(part_type, key), strict=True)
    return False


def are_surely_equal(left: State, right: State, depth: int = 10) -> bool:
    """Whether values in these states always unify."""
    if left is FREE or right is FREE:
        return True
    if not (isinstance(left, Bound) and isinstance(right, Bound)) or depth == 0:
        return False
    if len(left.functors) != 1 or left.functors.keys() != right.functors.keys():
        return False
    (key,) = left.functors
    pairs = zip(left.functors[key], right.functors[key], strict=True)
    return all(are_surely_equal(a, b, depth - 1) for a, b in pairs)
