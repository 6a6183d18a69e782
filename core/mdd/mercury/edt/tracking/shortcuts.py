"""Ways past a library call that need no recording of it. Each gives what its clauses would."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.engine.runtime.arrays import share_element
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.inspection import (
    TypedValue,
    ValueKind,
    decompose,
    is_structure,
    like_arguments,
)
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import TUPLE, RuntimeType
from mdd.mercury.semantics.types import VOID, Purity, TypeVariable
from mdd.search.tree import Role

_STEPS_COMPARED = 32
_CONTAINERS = (ValueKind.CONSTRUCTOR, ValueKind.TUPLE, ValueKind.ARRAY)


def is_worth_a_look(library_levels: int) -> bool:
    """Down a long recursion, an untouched input is sought ever more rarely."""
    return library_levels.bit_count() == 1


def untouched_input(tracked: Place, path: Path) -> Place | None:
    outcome, call = tracked.outcome, tracked.outcome.call
    found = untouched_argument(call.routine, call.inputs, outcome.result, tracked.argument, path)
    return None if found is None else Place(outcome, found, Role.INPUT)


def untouched_argument(
    routine: Routine, inputs: tuple[Value, ...], result: Value, output: int, path: Path
) -> int | None:
    """An input that has, at the same path, the very structure that holds the tracked output, or
    an array that was updated only elsewhere. Most of a large structure comes through a call so."""
    if not path:
        return None
    arguments = routine.arguments(inputs, result)
    for index, flow in enumerate(routine.head.flows):
        if arguments[index].type is arguments[output].type and flow.is_input:
            given = routine.arguments(inputs) if flow.is_output else arguments
            if _share_a_part(given[index], arguments[output], path):
                return index
    return None


def _share_a_part(before: TypedValue, after: TypedValue, path: Path) -> bool:
    for step in path[: -_STEPS_COMPARED - 1 : -1]:
        if before.value is after.value and is_structure(after.value):
            return True
        if share_element(after.value, before.value, step - 1):
            return True
        if (parts := like_arguments(before, after, step - 1)) is None:
            break
        before, after = parts
    return False


def sole_source(tracked: Place, path: Path) -> Place | None:
    """The input that holds the tracked element, if just one place does. `path` becomes its path.

    A call such as `sort` cannot make a value of a variable type, so each one that it gives out was
    given to it. This takes time in proportion to the inputs.
    """
    if (found := element_on(tracked, path)) is None:
        return None
    return _sole_input(tracked.outcome, found.types, found.value, path, found.within)


@immutable
class Element:
    """A subterm that a library call knows only by a type variable. `value` has a stand-in for that
    type, as `types` have for the call's arguments, and `within` steps of the path are below it."""

    variable: TypeVariable
    value: TypedValue
    types: list[RuntimeType]
    within: int


def element_on(tracked: Place, path: Path) -> Element | None:
    routine = tracked.outcome.call.routine
    if routine.signature.constraints or routine.head.predicate.purity is not Purity.PURE:
        return None
    stand_ins = _stand_ins(routine)
    variables = {type_: variable for variable, type_ in stand_ins.items()}
    types = [routine.machine.types.resolve(t, stand_ins) for t in routine.signature.arguments]
    element, remaining = TypedValue(tracked.value.value, types[tracked.argument]), len(path)
    while element.type not in variables:
        parts = decompose(element)
        if remaining == 0 or parts.kind not in _CONTAINERS:
            return None
        remaining -= 1
        element = parts.arguments[path[remaining] - 1]
    return Element(variables[element.type], element, types, remaining)


def sole_holder(library: Outcome, element: TypedValue, path: Path) -> Place | None:
    """As `sole_source`, for an element that a loop was given. The whole path is within it."""
    call = library.call
    if call.routine.signature.constraints:
        return None
    types = [argument.type for argument in call.routine.arguments(call.inputs)]
    types = [element.type.table.apply(VOID.symbol) if t.is_closure else t for t in types]
    return _sole_input(library, types, element, path, len(path))


def _sole_input(
    outcome: Outcome, types: list[RuntimeType], element: TypedValue, path: Path, within: int
) -> Place | None:
    """`within` is how many steps of the path are below the element."""
    found: list[tuple[Place, _Route | None]] = []
    for index, flow in enumerate(outcome.call.routine.head.flows):
        if flow.is_input:
            place = Place(outcome, index, Role.INPUT)
            routes = _routes_to(element, TypedValue(place.value.value, types[index]))
            found += ((place, route) for route in islice(routes, 2))
    if len(found) != 1 or found[0][1] is None:
        return None
    place, route = found[0]
    del path[within:]
    while route is not None and route.before is not None:
        path.append(route.step)
        route = route.before
    return place


def _stand_ins(routine: Routine) -> dict[TypeVariable, RuntimeType]:
    """For each type parameter, a type that no signature mentions."""
    types = routine.machine.types
    void = types.apply(VOID.symbol)
    return {
        parameter: types.named("builtin", TUPLE, *[void] * width)
        for width, parameter in enumerate(routine.signature.parameters, 1)
    }


@dataclass(slots=True)
class _Route:
    before: _Route | None
    step: int


def _routes_to(element: TypedValue, whole: TypedValue) -> Iterator[_Route | None]:
    """The places in `whole` that hold the very element, and None for any that may hide it."""

    @cache
    def may_hold(type_: RuntimeType) -> bool:
        return type_ is element.type or any(map(may_hold, type_.arguments))

    waiting = [(whole, _Route(None, 0))] if may_hold(whole.type) else []
    while waiting:
        term, route = waiting.pop()
        if term.type is element.type:
            if term.value is element.value:
                yield route
        elif (parts := decompose(term)).kind not in _CONTAINERS:
            yield None
        else:
            for step, argument in enumerate(parts.arguments, 1):
                if may_hold(argument.type):
                    waiting.append((argument, _Route(route, step)))
