"""Code for a goal that has no goals within it, up to the test of its success."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from mdd.base.records import immutable
from mdd.mercury.engine.codegen import calls, unifications
from mdd.mercury.engine.codegen.calls import Invocation
from mdd.mercury.engine.codegen.conjunctions import conjuncts
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.python_code import ALWAYS, Condition
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal


@immutable
class Attempt:
    """A goal emitted up to its last test, and how to emit the rest once that test has passed."""

    condition: Condition = ALWAYS
    finish: Callable[[], None] = lambda: None  # noqa: E731


def attempt_atomic(context: Context, goal: checked.AtomicGoal) -> Attempt:
    match goal:
        case checked.Construct():
            unifications.construct(context, goal)
        case checked.ConstructClosure():
            unifications.construct_closure(context, goal)
        case checked.Assign():
            context.bindings.operands[goal.target] = context.bindings.operand(goal.source)
        case checked.Test():
            return Attempt(unifications.are_equal(context, goal))
        case checked.Deconstruct():
            test = ALWAYS
            if goal.determinism.can_fail:
                test = unifications.has_functor(context, goal.variable, goal.functor)
            return Attempt(test, partial(unifications.take_arguments, context, goal))
        case checked.Call() if inline := calls.inline_of(context, goal):
            return Attempt(calls.write_inline(context, goal, inline) or ALWAYS)
        case _:
            return attempt_invocation(context, calls.invoke(context, goal))
    return Attempt()


def attempt_invocation(context: Context, invocation: Invocation) -> Attempt:
    code = context.code
    text, site = invocation.text, invocation.site
    if invocation.determinism.can_redo:
        text = f"next({text}, None)"
    # A failure must leave a partly built term as it was, for the next alternative.
    fills = any(output in context.bindings.operands for output in invocation.outputs)
    targets = invocation.targets(context)
    if not invocation.determinism.can_fail:
        code.emit(f"{', '.join(targets)} = {text}" if targets else text, site)
        return Attempt()
    is_direct = len(targets) == 1 and not fills
    result = targets[0] if is_direct else context.bindings.temporary("result")
    code.emit(f"{result} = {text}", site)
    if not targets:
        return Attempt(Condition(result, f"not {result}"))
    succeeded = Condition(f"{result} is not None", f"{result} is None")
    if is_direct:
        return Attempt(succeeded)
    return Attempt(succeeded, lambda: code.emit(f"{', '.join(targets)} = {result}"))


def bare_tests(context: Context, goals: list[Goal]) -> list[Condition] | None:
    """The goals as Python tests, if they need no statement."""
    tests = []
    for goal in goals:
        if isinstance(goal, checked.Construct) and not goal.arguments + goal.type_arguments:
            unifications.construct(context, goal)
        elif test := _bare_test(context, goal):
            tests.append(test)
        else:
            return None
    return tests


def _bare_test(context: Context, goal: Goal) -> Condition | None:
    match goal:
        case checked.Test():
            return unifications.are_equal(context, goal)
        case checked.Deconstruct() if not any(goal.arguments) and not goal.type_results:
            return unifications.has_functor(context, goal.variable, goal.functor)
        case checked.Call():
            return calls.inline_test(context, goal)
        case checked.Negation() if context.is_silent:
            tests = bare_tests(context, conjuncts(goal.goal))
            return Condition.join("and", tests).negated if tests else None
    return None
