"""Which goals can be at fault, and how likely each is, given what it should have done.

Nearly any goal on the way from a wrong value to the output could put it right, if it were free to
give anything. So one that only passes values on is named only if a small slip would account for it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import compress, permutations

from mdd.mercury.engine.primitives.integers import WIDTHS, truncated_quotient
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal, Procedure
from mdd.mercury.semantics.typed import Literal, Variable
from mdd.mercury.semantics.types import IO_STATE
from mdd.mercury.suspects.operations import is_operator
from mdd.mercury.suspects.patterns import matches
from mdd.mercury.suspects.scalars import Sort, sort_of
from mdd.mercury.suspects.states import Change, End
from mdd.mercury.suspects.terms import is_state, opened
from mdd.mercury.suspects.written import branches_of


class Plausibility(IntEnum):
    """The likeliest first."""

    SLIP = 0
    """Another operator, constant, functor or variable would do."""
    POSSIBLE = 1
    REMOTE = 2
    """The goal only passes on what is wrong already."""


def calls_users_code(goal: AtomicGoal) -> bool:
    if isinstance(goal, checked.Call):
        return not goal.callee.predicate.in_library
    return isinstance(goal, checked.CallClosure)


def parts_of_other_goals(
    procedure: Procedure, guards: Mapping[Goal, AtomicGoal]
) -> set[AtomicGoal]:
    """Goals that are not suspects by themselves: the `1` of `N + 1`, the threading of the I/O
    state, the bracket that closes a list, the reading of a record whose field is being set, and the
    guards of a switch that has just one branch for each functor."""
    goals = list(checked.walk(procedure.body))
    operands: set[Variable] = set()
    for goal in goals:
        if isinstance(goal, checked.Call) and is_operator(goal.callee):
            operands.update(each for each in checked.inputs_of(goal) if each.name is None)
    parts = {goal for goal in goals if isinstance(goal, AtomicGoal) and _is_part(goal, operands)}
    updates = {goal.span for goal in goals if _copied_fields(goal)}
    for goal in goals:
        if isinstance(goal, checked.Deconstruct) and not goal.determinism.can_fail:
            parts.update([goal] if goal.span in updates else [])
        if isinstance(goal, checked.Switch) and goal.is_complete:
            branches = [branch for case in goal.cases for branch in branches_of(case)]
            if len(branches) == len(goal.cases):
                parts.update(guards[branch] for branch in branches if branch in guards)
    return parts


def _copied_fields(goal: Goal) -> set[int]:
    """If the goal is the construction in `Record ^ field := Value`, the other fields' places."""
    arguments = goal.arguments if isinstance(goal, checked.Construct) else ()
    copied = {
        index
        for index, each in enumerate(arguments)
        if each is not None and each.name is None and each.span == goal.span
    }
    return copied if len(copied) == len(arguments) - 1 else set()


def _is_part(goal: AtomicGoal, operands: set[Variable]) -> bool:
    if isinstance(goal, checked.Assign):
        return goal.target.type == IO_STATE
    if not isinstance(goal, checked.Construct):
        return False
    is_operand = isinstance(goal.functor, Literal) and goal.variable in operands
    return is_operand or goal.span.text == "]"


def nearby_values(change: Change) -> list[TypedValue]:
    """What a goal with one scalar output might give if a single symbol of it were another."""
    outputs = checked.outputs_of(change.goal)
    if len(outputs) != 1 or not change.outputs:
        return []
    type_ = change.outputs[0].type
    inputs = (change.values.get(variable) for variable in checked.inputs_of(change.goal))
    operands = [i.value for i in inputs if isinstance(i, TypedValue) and i.type is type_]
    before = [b.value for b in change.outputs_before or () if isinstance(b, TypedValue)]
    values: list[Value] = []
    match sort_of(type_):
        case Sort.INTEGER:
            near = _arithmetic(operands, before, change.goal)
            values = [each for each in near if WIDTHS[type_.symbol.name].holds(each)]
        case Sort.FLOAT:
            values = _arithmetic(operands, before, change.goal)
        case Sort.ENUMERATION:
            values = list(map(type_.build, type_.constructors))
        case Sort.STRING:
            values = [*operands, "".join(reversed(operands))]
    return [TypedValue(value, type_) for value in dict.fromkeys(values) if value not in before]


def _arithmetic(
    operands: Sequence[Value], before: Sequence[Value], goal: AtomicGoal
) -> list[Value]:
    if isinstance(goal, checked.Construct):
        return [near for value in before for near in (value - 1, value + 1, -value)]
    if len(operands) != 2:
        return [*operands, *(-value for value in operands)]
    left, right = operands
    values = [left, right, *_results(left, right).values(), *_results(right, left).values()]
    name = goal.callee.predicate.symbol.name if isinstance(goal, checked.Call) else ""
    is_literal = [variable.span.text[-1:].isdigit() for variable in checked.inputs_of(goal)]
    for step in (-1, 1):
        nudged = (_results(left + step, right), _results(left, right + step))
        values += [each[name] for each in compress(nudged, is_literal) if name in each]
    return values


def _results(left: Value, right: Value) -> dict[str, Value]:
    results = {"+": left + right, "-": left - right, "*": left * right}
    if right and isinstance(left, float):
        results["/"] = left / right
    elif right:
        results |= dict.fromkeys(("/", "//"), truncated_quotient(left, right))
        results |= {"div": left // right, "mod": left % right}
    return results


def plausibility(
    change: Change, should_be: Sequence[TypedValue], *, is_guard: bool = False
) -> Plausibility:
    """`should_be` has the goal's outputs, with holes where they are not known."""
    goal = change.goal
    before = [each for each in change.outputs_before or () if isinstance(each, TypedValue)]
    if isinstance(goal, checked.Deconstruct) and change.end_before is End.FAILURE:
        is_test = not (should_be or is_guard)
        otherwise = Plausibility.POSSIBLE if is_test else Plausibility.REMOTE
        return _slip_if(_has_same_arity(goal, change), otherwise)
    if change.outputs is None or not should_be:
        return Plausibility.SLIP
    match goal:
        case checked.Assign():
            is_at_hand = _is_at_hand(should_be[0], change)
            return Plausibility.POSSIBLE if is_at_hand else Plausibility.REMOTE
        case checked.Deconstruct():
            is_other = _is_other_field(goal, change, should_be)
            otherwise = Plausibility.POSSIBLE if is_other else Plausibility.REMOTE
            return _slip_if(_is_permutation(before, should_be), otherwise)
        case checked.ConstructClosure():
            return Plausibility.REMOTE
        case checked.Construct() if goal.arguments and before:
            return _of_construction(goal, change, before[0], should_be[0])
        case checked.Construct() if not isinstance(goal.functor, Literal):
            return _slip_if(_is_constant(should_be[0]), Plausibility.POSSIBLE)
    if all(is_state(each.type) for each in should_be):
        return Plausibility.POSSIBLE
    is_near = any(matches(should_be[0], near) for near in nearby_values(change))
    return _slip_if(is_near and should_be[0].value is not HOLE, Plausibility.POSSIBLE)


def _has_same_arity(goal: checked.Deconstruct, change: Change) -> bool:
    subject = change.values.get(goal.variable)
    return not isinstance(subject, TypedValue) or len(_arguments(subject)) == len(goal.arguments)


def _is_other_field(
    goal: checked.Deconstruct, change: Change, should_be: Sequence[TypedValue]
) -> bool:
    """Whether the goal is `Record ^ field`, and another field has the value that is wanted."""
    record = change.values.get(goal.variable)
    wanted = [each for each in should_be if each.value is not HOLE]
    if "^" not in goal.span.text or len(wanted) != 1 or not isinstance(record, TypedValue):
        return False
    return any(f.type is wanted[0].type and matches(wanted[0], f) for f in _arguments(record))


def _slip_if(condition: bool, otherwise: Plausibility) -> Plausibility:
    return Plausibility.SLIP if condition else otherwise


def _of_construction(
    goal: checked.Construct, change: Change, before: TypedValue, should_be: TypedValue
) -> Plausibility:
    old, new = opened(before), opened(should_be)
    if old is None or new is None:
        return Plausibility.POSSIBLE
    olds, news = _arguments(before), _arguments(should_be)
    if old.functor != new.functor:
        is_same_shape = len(olds) == len(news) and all(map(matches, news, olds))
        return _slip_if(is_same_shape or _is_at_hand(should_be, change), Plausibility.POSSIBLE)
    wrong = [index for index, each in enumerate(news) if not matches(each, olds[index])]
    if (copied := _copied_fields(goal)) and not copied.isdisjoint(wrong):
        (updated,) = set(range(len(olds))) - copied
        other, *more = copied.intersection(wrong)
        is_wrong_field = not more and matches(news[other], olds[updated])
        return _slip_if(is_wrong_field, Plausibility.REMOTE)
    if _is_permutation(olds, news) or _is_at_hand(should_be, change):
        return Plausibility.SLIP
    if len(wrong) != 1:
        return Plausibility.POSSIBLE
    argument = goal.arguments[wrong[0]]
    is_named = argument is not None and argument.name is not None
    return _slip_if(is_named and _is_at_hand(news[wrong[0]], change), Plausibility.REMOTE)


def _arguments(typed: TypedValue) -> list[TypedValue]:
    top = opened(typed)
    return [each for each in top.arguments if isinstance(each, TypedValue)] if top else []


def _is_constant(typed: TypedValue) -> bool:
    return typed.value is not HOLE and not _arguments(typed)


def _is_permutation(before: Sequence[TypedValue], should_be: Sequence[TypedValue]) -> bool:
    """Whether to swap two of them gives what is wanted."""
    if len(before) != len(should_be) or all(map(matches, should_be, before)):
        return False
    for one, other in permutations(range(len(before)), 2):
        swapped = list(before)
        swapped[one], swapped[other] = before[other], before[one]
        if all(map(matches, should_be, swapped)):
            return True
    return False


def _is_at_hand(wanted: TypedValue, change: Change) -> bool:
    named = (value for variable, value in change.values.items() if variable.name is not None)
    return wanted.value is not HOLE and any(
        isinstance(value, TypedValue) and matches(wanted, value) for value in named
    )
