"""Code for constructions, deconstructions and tests."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.mercury.engine.codegen.comparisons import equality
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.python_code import ALWAYS, Condition, Constant, Operand, tuple_of
from mdd.mercury.engine.values.layout import Shape, Value
from mdd.mercury.semantics.checked import Construct, ConstructClosure, Deconstruct, Test
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Functor, Literal, Variable

_LONGEST_DEFERRED_TERM = 120


def construct(context: Context, goal: Construct) -> None:
    bindings = context.bindings
    if isinstance(goal.functor, Literal):
        bindings.operands[goal.variable] = Constant(goal.functor.value)
        return
    parts = [bindings.operand(argument) for argument in goal.arguments]
    parts += [bindings.type_operand(type_) for type_ in goal.type_arguments]
    if isinstance(goal.functor, Constructor):
        layout = context.machine.types.layout(goal.functor)
        if layout.shape is Shape.ENUMERATION:
            bindings.operands[goal.variable] = Constant(layout.tag)
            return
        if layout.shape is Shape.TAGGED:
            parts.insert(0, Constant(layout.tag))
    _bind_tuple(context, goal.variable, parts)


def construct_closure(context: Context, goal: ConstructClosure) -> None:
    bindings = context.bindings
    parts = [bindings.type_operand(type_) for type_ in goal.type_arguments]
    parts += [
        bindings.operand(argument)
        for argument, flow in zip(goal.arguments, goal.callee.flows, strict=False)
        if flow.is_input
    ]
    entry = context.machine.routine(goal.callee).entry(len(parts))
    _bind_tuple(context, goal.variable, [Constant(entry), *parts])


def _bind_tuple(context: Context, variable: Variable, parts: Sequence[Operand]) -> None:
    bindings = context.bindings
    constants = [part.value for part in parts if isinstance(part, Constant)]
    if len(constants) == len(parts):
        bindings.operands[variable] = Constant(tuple(constants))
        return
    text = tuple_of([bindings.spell(part) for part in parts])
    if bindings.uses[variable] <= 1 and len(text) <= _LONGEST_DEFERRED_TERM:
        bindings.operands[variable] = text
    else:
        context.code.emit(f"{bindings.target(variable)} = {text}")


def switch_key(context: Context, variable: Variable, functor: Functor) -> tuple[str, Value]:
    """An expression that tells the functors of a variable apart, and its value for this one."""
    text = context.bindings.text(variable)
    if isinstance(functor, Literal):
        return text, functor.value
    assert isinstance(functor, Constructor)
    layout = context.machine.types.layout(functor)
    return (f"{text}[0]" if layout.shape is Shape.TAGGED else text), layout.tag


def has_functor(context: Context, variable: Variable, functor: Functor) -> Condition:
    if isinstance(functor, Constructor):
        layout = context.machine.types.layout(functor)
        if layout.shape is Shape.RECORD:
            return ALWAYS
        if layout.shape is Shape.OPTIONAL:
            text = context.bindings.text(variable)
            has_arguments = Condition(text, f"not {text}")
            return has_arguments.negated if layout.is_constant else has_arguments
    elif not isinstance(functor, Literal):
        return ALWAYS
    key, value = switch_key(context, variable, functor)
    return Condition.equal(key, context.refer(value, "literal"))


def take_arguments(context: Context, goal: Deconstruct) -> None:
    bindings = context.bindings
    source = bindings.text(goal.variable)
    targets = [
        bindings.target(argument) if argument and _is_wanted(context, argument) else "_"
        for argument in goal.arguments
    ]
    if isinstance(goal.functor, Constructor):
        hidden = [bindings.type_names[variable] for variable in goal.type_results]
        targets += hidden or ["_"] * len(goal.functor.existentials)
        targets = ["_"] * context.machine.types.layout(goal.functor).offset + targets
    wanted = [(index, target) for index, target in enumerate(targets) if target != "_"]
    if len(wanted) > 1 and len(wanted) * 4 >= len(targets):
        context.code.emit(f"{', '.join(targets)} = {source}")
        return
    for index, target in wanted:
        context.code.emit(f"{target} = {source}[{index}]")


def _is_wanted(context: Context, variable: Variable) -> bool:
    is_shown = variable.name is not None and not context.is_silent
    return is_shown or context.bindings.uses[variable] > 0


def are_equal(context: Context, goal: Test) -> Condition:
    left, right = context.bindings.texts((goal.left, goal.right))
    return Condition.of(equality(context, goal, goal.left.type, left, right))
