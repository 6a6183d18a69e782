"""Code that compares two values: Python's own operators where they are right."""

from __future__ import annotations

from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.python_code import Constant
from mdd.mercury.engine.values.comparison import is_natively_equal, is_natively_ordered
from mdd.mercury.engine.values.layout import EQUAL, GREATER, LESS
from mdd.mercury.semantics.checked import Goal
from mdd.mercury.semantics.types import FLOAT, Type


def equality(context: Context, goal: Goal, type_: Type, left: str, right: str) -> str:
    operand = context.bindings.type_operand(type_)
    if isinstance(operand, Constant) and is_natively_equal(operand.value):
        return f"{left} == {right}"
    return _traced(context, goal, f"{context.bindings.spell(operand)}.equal({left}, {right})")


def ordering(context: Context, goal: Goal, type_: Type, left: str, right: str) -> str:
    operand = context.bindings.type_operand(type_)
    native = f"({LESS} if {left} < {right} else {EQUAL} if {left} == {right} else {GREATER})"
    if isinstance(operand, Constant) and is_natively_ordered(operand.value):
        return native
    if type_ == FLOAT:
        return f"({LESS} if {left} < {right} else {GREATER} if {left} > {right} else {EQUAL})"
    type_text = context.bindings.spell(operand)
    general = _traced(context, goal, f"{type_text}.compare({left}, {right})")
    if isinstance(operand, str) and operand.isidentifier():
        return f"({native} if {type_text}.is_natively_ordered else {general})"
    return general


def _traced(context: Context, goal: Goal, comparison: str) -> str:
    """Let the user's own equality and comparison predicates have their events. Even without
    those, a comparison can throw, so the events before it must have been counted."""
    context.flush()
    if not context.machine.user_equality.has_events or context.variant is Variant.PLAIN:
        return comparison
    context.code.comparison_site = context.call_site(goal)
    user_equality = context.refer(context.machine.user_equality, "user_equality")
    if context.records:
        return f"{user_equality}.recording(recorder, activation, lambda: {comparison})"
    return f"{user_equality}.counting(lambda: {comparison})"
