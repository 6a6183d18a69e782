"""Code that picks the arm of a switch."""

from __future__ import annotations

from collections.abc import Callable

from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.unifications import has_functor, switch_key
from mdd.mercury.engine.python_code import Condition
from mdd.mercury.semantics.checked import Goal, Switch

_MOST_TESTS_IN_TURN = 6


def write_switch(
    context: Context, goal: Switch, arm: Callable[[Goal], None], fail: Callable[[], None]
) -> None:
    """Few functors are tested in turn; for many, the arm is looked up and found by halving."""

    def enter(index: int) -> None:
        if index == len(goal.cases):
            fail()
        else:
            context.enter(goal.cases[index].goal)
            arm(goal.cases[index].goal)

    count = len(goal.cases) + (not goal.is_complete or not goal.cases)
    if sum(len(case.functors) for case in goal.cases) <= _MOST_TESTS_IN_TURN:
        _test_in_turn(context, goal, count, enter)
        return
    key, _ = switch_key(context, goal.variable, goal.cases[0].functors[0])
    arms = {
        switch_key(context, goal.variable, functor)[1]: index
        for index, case in enumerate(goal.cases)
        for functor in case.functors
    }
    chosen = context.bindings.temporary("arm")
    context.code.emit(f"{chosen} = {context.refer(arms, 'arms')}.get({key}, {count - 1})")
    _halve(context, chosen, range(count), enter)


def _test_in_turn(context: Context, goal: Switch, count: int, enter: Callable[[int], None]) -> None:
    for index, case in enumerate(goal.cases[: count - 1]):
        tests = [has_functor(context, goal.variable, functor) for functor in case.functors]
        with context.branch(f"{'elif' if index else 'if'} {Condition.join('or', tests).holds}"):
            enter(index)
    with context.branch("else") if count > 1 else context.path():
        enter(count - 1)


def _halve(context: Context, chosen: str, arms: range, enter: Callable[[int], None]) -> None:
    if len(arms) == 1:
        enter(arms[0])
        return
    middle = len(arms) // 2
    with context.branch(f"if {chosen} < {arms[middle]}"):
        _halve(context, chosen, arms[:middle], enter)
    with context.branch("else"):
        _halve(context, chosen, arms[middle:], enter)
