"""What decided that a goal of a recorded call ran, and which value it took.

    name(Table, Op) = map.lookup(Table, Id) :- ( Op = plus, Id = Base + 1 ; ... ).

`Id` is the key that chose the name, and `Op` is what the switch round the `+` tested.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.contours import Way, contour, way_to
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.tracker import Use, outcome_after
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal, Procedure
from mdd.mercury.semantics.declarations import CodeOrigin, Constructor
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import HigherOrderType, Type, TypeVariable

_MOST_CALLERS = 100


@immutable
class Position:
    """A goal, in a body that had had `stop` entries and was at the call `end` if there is one."""

    holder: Outcome
    stop: int
    end: Site | None
    goal: Goal

    @property
    def procedure(self) -> Procedure:
        procedure = self.holder.call.routine.procedure
        assert procedure is not None
        return procedure

    def use(self, variable: Variable) -> Use:
        return Use(self.holder, self.stop, self.end, variable)


def choice_around(trace: Trace, inner: Position, within: Outcome) -> Position | None:
    """The nearest switch or if-then-else that led to the goal, in its body or a caller's. That of
    a recursion is passed over, if the goal is that choice already."""
    at: Position | None = inner
    for _ in range(_MOST_CALLERS):
        assert at is not None
        while (guard := _guards(at.procedure).get(at.goal)) is inner.goal:
            at = replace(at, goal=guard)
        if guard is not None:
            return replace(at, goal=guard)
        if at.holder.call.event <= within.call.event or not (at := _call_of(trace, at.holder)):
            break
    return None


def is_in_a_branch(at: Position) -> bool:
    return at.goal in _guards(at.procedure)


def events_chosen(trace: Trace, choice: Position) -> int:
    """Those of the call that was reached by it."""
    entries = trace.body(choice.holder.call)[choice.stop : choice.stop + 1] if choice.end else []
    return sum(each.weight for each in entries if isinstance(each, Outcome))


def _call_of(trace: Trace, outcome: Outcome) -> Position | None:
    """The goal of the user's that led to the call."""
    call = outcome.call
    while (caller := trace.caller(call, may_widen=False)) is not None:
        if caller.routine.has_events and caller.routine.procedure and call.site:
            holder = outcome_after(caller, call.position)
            return Position(holder, call.position, call.site, call.site.goal)
        call = caller
    return None


def tests_of(trace: Trace, choice: Position) -> Iterator[Use | Outcome]:
    """The values that it tested, and the user's calls that it did, the last first."""
    body, goal = trace.body(choice.holder.call), choice.goal
    if isinstance(goal, checked.Switch):
        way = way_to(choice.procedure, body, choice.stop, choice.end)
        yield from uses_at(choice, way, [goal.variable])
        return
    assert isinstance(goal, checked.IfThenElse)
    sites = ((index, body[index]) for index in contour(body, choice.stop))
    stop = next((i for i, site in sites if isinstance(site, Site) and site.construct is goal), None)
    if stop is not None:
        after = Position(choice.holder, stop, None, goal.condition)
        yield from reversed([*_tests_in(after, way_to(choice.procedure, body, stop, None))])


def _tests_in(condition: Position, way: Way) -> Iterator[Use | Outcome]:
    """Which test failed is known only if it was recorded, so later ones may be given too."""
    goals = set(checked.walk(condition.goal))
    for goal in (each for each in way.goals if each in goals):
        outcome = way.outcomes.get(goal)
        if outcome is not None and outcome.call.routine.has_events:
            yield from [outcome] * goal.determinism.can_fail
        elif outcome is None and isinstance(goal, checked.Call) and _is_users(goal):
            return
        elif goal.determinism.can_fail:
            yield from uses_at(condition, way, checked.inputs_of(goal))
        if outcome is not None and outcome.port is not Port.EXIT:
            return
    switches = (each for each in checked.walk(condition.goal) if isinstance(each, checked.Switch))
    yield from uses_at(condition, way, [each.variable for each in switches][:1])


def _is_users(goal: checked.Call) -> bool:
    predicate = goal.callee.predicate
    return not predicate.in_library and predicate.origin is not CodeOrigin.GENERATED


def tests_within(trace: Trace, test: Outcome) -> Iterator[Use | Outcome]:
    """Of a call that can fail: its own last such call, or else what it was given."""
    procedure = test.call.routine.procedure
    body = trace.body(test.call)[: test.length] if procedure else []
    calls = (each for each in reversed(body) if isinstance(each, Outcome) and each.call.site)
    last = next((each for each in calls if each.call.routine.head.determinism.can_fail), test)
    if last is not test and last.call.routine.has_events:
        yield last
    elif (at := _call_of(trace, last)) and isinstance(at.goal, AtomicGoal):
        way = way_to(at.procedure, trace.body(at.holder.call), at.stop, at.end)
        yield from uses_at(at, way, checked.inputs_of(at.goal))


def uses_at(at: Position, way: Way, variables: list[Variable]) -> Iterator[Use]:
    """But for closures, and constants of the clause, which need no tracking."""
    for variable in dict.fromkeys(variables):
        is_closure = isinstance(variable.type, HigherOrderType)
        if not is_closure and _is_bound(at.procedure, way, variable):
            yield at.use(variable)


def _is_bound(procedure: Procedure, way: Way, variable: Variable) -> bool:
    if producers := [at for at in way.slice.producers.get(variable, ()) if at < way.length]:
        goal = way.slice.goals[producers[-1]]
        return not isinstance(goal, checked.Construct) or bool(goal.arguments)
    flows = zip(procedure.parameters, procedure.head.flows, strict=True)
    return any(each is variable and flow.is_input for each, flow in flows)


def choosers_of(procedure: Procedure, goal: AtomicGoal) -> list[Variable]:
    """What said which element or field the goal takes out."""
    return [*_keys(goal), *_selectors(procedure, goal)]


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
