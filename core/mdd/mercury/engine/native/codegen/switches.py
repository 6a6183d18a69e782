"""C that picks the arm of a switch."""

from __future__ import annotations

from collections.abc import Callable

from mdd.mercury.engine.native.codegen.context import Context
from mdd.mercury.engine.native.codegen.flow import Label
from mdd.mercury.engine.native.codegen.unifications import has_functor, switch_key
from mdd.mercury.semantics.checked import Case, Goal, Switch
from mdd.mercury.semantics.typed import Literal

_MOST_STRINGS_IN_TURN = 4


def write_switch(
    context: Context, goal: Switch, arm: Callable[[Goal, Label], None], fail: Label
) -> None:
    flow, variable = context.flow, goal.variable
    is_complete = goal.is_complete and goal.cases
    tested = goal.cases[:-1] if is_complete else goal.cases
    start = flow.point

    def enter(case: Case) -> None:
        flow.point = start.copy()
        context.enter(case.goal)
        arm(case.goal, fail)
        flow.point = start

    if found := _keys(context, goal, tested):
        key, values = found
        with flow.block(f"switch ({key})"):
            for case, own in zip(tested, values, strict=True):
                with flow.block(" ".join(f"case {value}:" for value in own)):
                    enter(case)
    else:
        for case in tested:
            tests = [has_functor(context, variable, functor) for functor in case.functors]
            with flow.block(f"if ({' || '.join(tests)})"):
                enter(case)
    if is_complete:
        enter(goal.cases[-1])
        flow.point.is_reachable = False
    else:
        flow.jump(fail)


def _keys(context: Context, goal: Switch, cases: list[Case]) -> tuple[str, list[list[str]]] | None:
    """An integer to switch on, and its values for each case."""
    keys = [[switch_key(context, goal.variable, f) for f in case.functors] for case in cases]
    if keys and (first := keys[0][0]):
        return first[0], [[key[1] for key in own if key] for own in keys]
    arms = {
        functor.value: index
        for index, case in enumerate(cases)
        for functor in case.functors
        if isinstance(functor, Literal) and isinstance(functor.value, str)
    }
    if len(arms) <= _MOST_STRINGS_IN_TURN:
        return None
    key = f"arm_for({context.refer(arms, 'arms')}, {context.text(goal.variable)}, -1)"
    return key, [[str(index)] for index in range(len(cases))]
