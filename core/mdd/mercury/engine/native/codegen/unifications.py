"""C for constructions, deconstructions, tests and comparisons."""

from __future__ import annotations

from mdd.mercury.engine.native.codegen.context import Context
from mdd.mercury.engine.native.codegen.flow import Label, Local, Operand
from mdd.mercury.engine.native.codegen.words import UnsupportedError, WordKind, literal
from mdd.mercury.engine.python_code import Constant
from mdd.mercury.engine.values.comparison import (
    is_natively_equal,
    is_natively_equal_but_for_nan,
    is_natively_ordered_but_for_nan,
)
from mdd.mercury.engine.values.layout import Shape
from mdd.mercury.semantics.checked import Construct, ConstructClosure, Deconstruct
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Functor, Literal, Variable
from mdd.mercury.semantics.types import STRING, Type

OBJECT = WordKind.OBJECT


def construct(context: Context, goal: Construct) -> None:
    if isinstance(goal.functor, Literal):
        context.bind(goal.variable, Constant(goal.functor.value))
        return
    parts = [context.operand(argument) for argument in goal.arguments if argument]
    if len(parts) < len(goal.arguments):
        raise UnsupportedError("a partly built term")
    parts += [context.type_operand(type_) for type_ in goal.type_arguments]
    if isinstance(goal.functor, Constructor):
        layout = context.machine.types.layout(goal.functor)
        if layout.shape is Shape.ENUMERATION:
            context.bind(goal.variable, Constant(layout.tag))
            return
        if layout.shape is Shape.TAGGED:
            parts.insert(0, Constant(layout.tag))
    _bind_tuple(context, goal.variable, parts)


def construct_closure(context: Context, goal: ConstructClosure) -> None:
    parts = [context.type_operand(type_) for type_ in goal.type_arguments]
    pairs = zip(goal.arguments, goal.callee.flows, strict=False)
    parts += [context.operand(argument) for argument, flow in pairs if flow.is_input]
    code = context.machine.routine(goal.callee).entry(len(parts))
    _bind_tuple(context, goal.variable, [Constant(code), *parts])


def _bind_tuple(context: Context, variable: Variable, parts: list[Operand]) -> None:
    constants = [part.value for part in parts if isinstance(part, Constant)]
    if len(constants) == len(parts):
        context.bind(variable, Constant(tuple(constants)))
        return
    term = context.assign(variable, OBJECT, f"new_tuple({len(parts)})")
    for index, part in enumerate(parts):
        context.flow.emit(f"ITEM({term.text}, {index}) = {context.reference(part)};")


def switch_key(context: Context, variable: Variable, functor: Functor) -> tuple[str, str] | None:
    """An integer that tells the functors of a variable apart, and its value for this one."""
    kind = context.kind_of(variable)
    if isinstance(functor, Literal):
        is_integer = kind not in (OBJECT, WordKind.REAL)
        return (context.text(variable), literal(functor.value, kind)) if is_integer else None
    if not isinstance(functor, Constructor):
        return None
    layout = context.machine.types.layout(functor)
    if layout.shape is Shape.ENUMERATION:
        return context.text(variable, WordKind.INTEGER), str(layout.tag)
    if layout.shape is Shape.TAGGED:
        return f"tag_of({context.text(variable, OBJECT)})", str(layout.tag)
    return None


def has_functor(context: Context, variable: Variable, functor: Functor) -> str:
    if key := switch_key(context, variable, functor):
        return " == ".join(key)
    if isinstance(functor, Literal):
        kind = context.kind_of(variable)
        value, wanted = context.text(variable), context.spell(Constant(functor.value), kind)
        if kind is WordKind.REAL:
            return f"{value} == {wanted}"
        if not isinstance(functor.value, str):
            raise UnsupportedError("a value that is not of its type")
        return f"strings_are_equal({value}, {wanted})"
    if isinstance(functor, Constructor):
        layout = context.machine.types.layout(functor)
        if layout.shape is Shape.OPTIONAL:
            return (
                f"SIZE({context.text(variable, OBJECT)}) {'==' if layout.is_constant else '!='} 0"
            )
    return "1"


def deconstruct(context: Context, goal: Deconstruct, fail: Label) -> None:
    if goal.determinism.can_fail:
        context.flow.jump(fail, f"!({has_functor(context, goal.variable, goal.functor)})")
    if not any(goal.arguments) and not goal.type_results:
        return
    term, source = context.operand(goal.variable), context.text(goal.variable, OBJECT)
    is_constructor = isinstance(goal.functor, Constructor)
    offset = context.machine.types.layout(goal.functor).offset if is_constructor else 0  # type: ignore[arg-type]
    for index, argument in enumerate(goal.arguments, offset):
        if argument is not None:
            part = context.assign(argument, OBJECT, f"ITEM({source}, {index})", is_owned=False)
            part.whole = term.whole if isinstance(term, Local) else None
    for index, variable in enumerate(goal.type_results, offset + len(goal.arguments)):
        context.flow.emit(f"{context.types[variable].text} = ITEM({source}, {index});")


def equality(context: Context, type_: Type, left: Variable, right: Variable) -> str:
    operand = context.type_operand(type_)
    if isinstance(operand, Constant) and is_natively_equal(operand.value):
        if context.kind_of(left) is not OBJECT:
            return f"({context.text(left)} == {context.text(right)})"
        if operand.value.symbol == STRING.symbol:
            return f"strings_are_equal({context.text(left)}, {context.text(right)})"
    return f"({_compare(context, operand, left, right, wants_order=False)} == EQUAL)"


def ordering(context: Context, type_: Type, left: Variable, right: Variable) -> str:
    operand = context.type_operand(type_)
    is_plain = isinstance(operand, Constant) and is_natively_ordered_but_for_nan(operand.value)
    if not is_plain or context.kind_of(left) is OBJECT:
        return _compare(context, operand, left, right, wants_order=True)
    one, other = context.text(left), context.text(right)
    return f"({one} < {other} ? LESS : {one} > {other} ? GREATER : EQUAL)"


def _compare(
    context: Context, type_: Operand, left: Variable, right: Variable, wants_order: bool
) -> str:
    is_plain = isinstance(type_, Constant) and is_natively_equal_but_for_nan(type_.value)
    if context.machine.user_equality.has_events and not is_plain:
        raise UnsupportedError("a comparison that may have events")
    if not is_plain:
        context.makes_calls = True
        context.flow.flush()
    arguments = [context.spell(type_, OBJECT), *(context.text(v, OBJECT) for v in (left, right))]
    order = context.temporary("t_order", WordKind.INTEGER).text
    text = f"compare(run, {', '.join(arguments)}, {wants_order:d})"
    context.flow.emit(f"if (({order} = {text}) == RAISED) {context.flow.leave}")
    return order
