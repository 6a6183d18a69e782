"""The values that a tracked value was computed from or chosen by, to be tracked in their turn.

    name(Table, Op) = map.lookup(Table, Id) :- ( Op = plus, Id = Base + 1 ; ... ).

A wrong name was made elsewhere, and may be right for its key. That leads to `Id`, which leads to
`Base` and to `Op`. Other tests along the way are passed over, since there are so many.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from mdd.hunt.marks import Mark
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.contours import Way
from mdd.mercury.edt.recording.rows import encloses
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.cells import Write
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.edt.tracking.tracker import Tracker, Use
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal, Procedure
from mdd.mercury.semantics.declarations import CodeOrigin, Constructor
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import HigherOrderType, Type, TypeVariable
from mdd.search.tree import Followed, Link, Role

_MOST_PARTS_SEARCHED = 100
_DEEP_WITHIN = 6
_LONGEST_PATH_SHOWN = 300


Sightings = dict[int, dict[int, Sequence[int]]]
"""By the event of a result and the number of an argument, the path of a tracked value in it."""


class ValueLead:
    """`sightings` gets those of the nearest lead through each result. A mark starts it afresh."""

    def __init__(
        self, trace: Trace, holder: Outcome, value: Mark | Use, sightings: Sightings
    ) -> None:
        self._trace = trace
        self._sightings = sightings
        self._holder = holder
        self._value = value

    def follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        if not encloses(within, self._holder):
            return Followed((), ())
        return self._trace.machine.hosting_replays(lambda: self._follow(within, most))

    def _follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        choices = _Choices()
        tracker = _LeapingTracker(self._trace, self._holder, self._value, carried=choices.note)
        links: list[Link[Outcome]] = []
        for part in tracker.links:
            link = part if isinstance(part, Link) else part[-1]
            has_left = link.role is Role.INPUT and encloses(link.node, within)
            if has_left or len(links) == most or not encloses(within, link.node):
                break
            links.append(link)
        uses = [*choices.of_origin()] if tracker.maker else []
        uses += reversed(choices.on_the_way.values())
        links = [link for link in links if link.node not in tracker.carriers]
        if isinstance(self._value, Mark):
            self._sightings.clear()
        for event, paths in tracker.sightings.items():
            self._sightings.setdefault(event, paths)
        further = [ValueLead(self._trace, use.holder, use, self._sightings) for use in uses]
        return Followed(links, further)


class _LeapingTracker(Tracker):
    """It passes over `carriers`: calls that were given the value deep within a part that they did
    not take apart, as in an accumulator, and so can hardly have harmed it."""

    @cached_property
    def carriers(self) -> set[Outcome]:
        return set()

    @cached_property
    def sightings(self) -> Sightings:
        return {}

    def _step_from(self, place: Place) -> Place | Write | Iterator[Link[Outcome]]:
        self._sight(place)
        step = super()._step_from(place)
        if isinstance(step, Place):
            self._sight(step)
        return step

    def _sight(self, place: Place) -> None:
        if place.outcome.call.routine.has_events and len(self._path) <= _LONGEST_PATH_SHOWN:
            paths = self.sightings.setdefault(place.outcome.event, {})
            if place.argument + 1 not in paths:
                paths[place.argument + 1] = self._path[::-1]

    def _into_body(self, place: Place) -> Place | Write | Iterator[Link[Outcome]]:
        found = _given_part(place, self._path) if place.outcome.call.routine.has_events else None
        if found is None:
            return super()._into_body(place)
        self.carriers.add(place.outcome)
        self._path[found.below :] = reversed(found.path)
        return Place(place.outcome, found.argument, Role.INPUT)


class _GivenPart(NamedTuple):
    """It is at `path` in an input, and has the tracked value so many steps `below`."""

    argument: int
    path: Sequence[int]
    below: int


def _given_part(output: Place, path: Path) -> _GivenPart | None:
    """The largest part of the output that holds the value deep within, and is near the top of an
    input; or the whole output, if that is an input."""
    call, part = output.outcome.call, output.value
    given = list(enumerate(call.routine.arguments(call.inputs)))
    for argument, typed in given:
        if path and typed.value is part.value and type(part.value) is tuple:
            return _GivenPart(argument, (), len(path))
    if len(path) <= _DEEP_WITHIN:
        return None
    near: list[tuple[TypedValue, int, Sequence[int]]] = [(each, at, ()) for at, each in given]
    places: dict[int, tuple[int, Sequence[int]]] = {}
    for typed, argument, steps in islice(near, _MOST_PARTS_SEARCHED):
        if type(typed.value) is tuple and typed.value and id(typed.value) not in places:
            places[id(typed.value)] = argument, steps
            fields = enumerate(decompose(typed).arguments, 1)
            near += ((field, argument, (*steps, step)) for step, field in fields)
    for below in range(len(path), _DEEP_WITHIN, -1):
        if found := places.get(id(part.value)):
            return _GivenPart(*found, below)
        parts = decompose(part).arguments
        if path[below - 1] > len(parts):
            break
        part = parts[path[below - 1] - 1]
    return None


class _Choices:
    """Each goal that chose the value gives one lead, however often it ran."""

    def __init__(self) -> None:
        self.on_the_way: dict[tuple[Goal, Variable], Use] = {}
        self._last: tuple[Use, Way, AtomicGoal] | None = None

    def note(self, use: Use, way: Way, chain: Sequence[AtomicGoal]) -> None:
        routine = use.holder.call.routine
        if not routine.has_events or routine.procedure is None:
            return
        self._last = use, way, chain[-1]
        for goal in chain:
            for variable in (*_keys(goal), *_selectors(routine.procedure, goal)):
                if _is_bound(routine.procedure, way, variable):
                    self.on_the_way.setdefault((goal, variable), _instead(use, variable))

    def of_origin(self) -> Iterator[Use]:
        if self._last is None:
            return
        use, way, goal = self._last
        procedure = use.holder.call.routine.procedure
        assert procedure is not None
        is_record = isinstance(goal, checked.Construct) and len(goal.arguments) > 1
        operands = [] if is_record else checked.inputs_of(goal)
        for variable in dict.fromkeys([*operands, *_tested(_guards(procedure).get(goal))]):
            is_closure = isinstance(variable.type, HigherOrderType)
            if not is_closure and _is_bound(procedure, way, variable):
                yield _instead(use, variable)


def _instead(use: Use, variable: Variable) -> Use:
    return Use(use.holder, use.stop, use.end, variable)


def _is_bound(procedure: Procedure, way: Way, variable: Variable) -> bool:
    """To something other than a constant of the clause, which needs no tracking."""
    if producers := [at for at in way.slice.producers.get(variable, ()) if at < way.length]:
        goal = way.slice.goals[producers[-1]]
        return not isinstance(goal, checked.Construct) or bool(goal.arguments)
    flows = zip(procedure.parameters, procedure.head.flows, strict=True)
    return any(each is variable and flow.is_input for each, flow in flows)


def _keys(goal: AtomicGoal) -> list[Variable]:
    """Of a library call that takes an element out of a collection."""
    if not isinstance(goal, checked.Call) or not goal.callee.predicate.in_library:
        return []
    signature = goal.callee.predicate.signature
    assert signature is not None
    types = dict(zip(goal.arguments, signature.arguments, strict=True))
    if not all(isinstance(types[each], TypeVariable) for each in checked.outputs_of(goal)):
        return []
    inputs = checked.inputs_of(goal)
    if any(isinstance(types[each], HigherOrderType) for each in inputs):
        return []
    return [each for each in inputs if _is_simple(types[each])]


def _is_simple(type_: Type) -> bool:
    return isinstance(type_, TypeVariable) or not type_.arguments


def _selectors(procedure: Procedure, goal: AtomicGoal) -> list[Variable]:
    """Of a goal that takes out a field, the constant that said which."""
    is_access = isinstance(goal, checked.Deconstruct) or (
        isinstance(goal, checked.Call) and goal.callee.predicate.origin is CodeOrigin.GENERATED
    )
    guard = _guards(procedure).get(goal) if is_access else None
    if not isinstance(guard, checked.Switch):
        return []
    functors = (functor for case in guard.cases for functor in case.functors)
    has_fields = any(isinstance(each, Constructor) and each.fields for each in functors)
    return [] if has_fields else [guard.variable]


def _tested(guard: checked.Switch | checked.IfThenElse | None) -> list[Variable]:
    if not isinstance(guard, checked.IfThenElse):
        return [guard.variable] if guard else []
    tested = []
    for goal in checked.walk(guard.condition):
        if isinstance(goal, checked.Switch):
            tested.append(goal.variable)
        elif isinstance(goal, AtomicGoal):
            tested += checked.inputs_of(goal)
    return tested


@lru_cache(2000)
def _guards(procedure: Procedure) -> dict[Goal, checked.Switch | checked.IfThenElse]:
    """For each goal, the innermost choice that it is a branch of."""
    guards: dict[Goal, checked.Switch | checked.IfThenElse] = {}
    for goal in checked.walk(procedure.body):
        for part in checked.subgoals(goal):
            is_condition = isinstance(goal, checked.IfThenElse) and part is goal.condition
            if isinstance(goal, checked.Switch | checked.IfThenElse) and not is_condition:
                guards[part] = goal
            elif goal in guards:
                guards[part] = guards[goal]
    return guards
