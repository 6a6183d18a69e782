"""Code for the primitives that are written in place, such as arithmetic."""

from __future__ import annotations

from mdd.mercury.engine.codegen.comparisons import equality, ordering
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.primitives.registry import Inline
from mdd.mercury.engine.python_code import Constant
from mdd.mercury.semantics.checked import Call, inputs_of
from mdd.mercury.semantics.typed import Variable

_COMPARISONS = {"{t0}.compare({0}, {1})": ordering, "{t0}.equal({0}, {1})": equality}

# CPython compares numbers below this much faster than larger ones.
_SMALL = 2**30 - 1


def expression(context: Context, goal: Call, inline: Inline) -> str:
    template = inline.template
    for pattern, compare in _COMPARISONS.items():
        if pattern in template:
            left, right = context.bindings.texts(inputs_of(goal))
            comparison = compare(context, goal, goal.type_arguments[0], left, right)
            return template.replace(pattern, comparison)
    return _fill(context, goal, template)


def exception_to(context: Context, goal: Call, inline: Inline) -> str | None:
    """The test for the cases that the template does not cover, if they can arise."""
    if inline.unless is None:
        return None
    text = _fill(context, goal, inline.unless)
    code = compile(text, "<inline>", "eval")
    return text if code.co_names or eval(code) else None


def _fill(context: Context, goal: Call, template: str) -> str:
    bindings = context.bindings
    types = {f"t{i}": text for i, text in enumerate(bindings.type_texts(goal.type_arguments))}
    inputs = [f"({text})" if text[0].isdigit() and "}." in template else text
              for text in bindings.texts(inputs_of(goal))]  # fmt: skip
    return template.format(*inputs, **types)


def assign(context: Context, goal: Call, inline: Inline, output: Variable, text: str) -> None:
    """Assign the value of the template, brought into the range of its type."""
    emit = context.code.emit
    name = context.bindings.target(output)
    if not inline.wraps:
        emit(f"{name} = {text}")
        return
    type_name = context.machine.types.resolve(output.type, {}).symbol.name
    bits = int(type_name.lstrip("uint") or 64)
    mask, half = 2**bits - 1, 2 ** (bits - 1)
    if type_name.startswith("u"):
        emit(f"{name} = ({text}) & {mask:#x}")
        return
    above, below = f"{name} >= {half:#x}", f"{name} < -{half:#x}"
    if half > _SMALL:
        above, below = f"{name} > {_SMALL:#x} and {above}", f"{name} < -{_SMALL:#x} and {below}"
    step = _constant_step(context, goal, inline)
    overflows = f"{above} or {below}" if step is None else above if step > 0 else below
    emit(f"{name} = {text}")
    emit(f"if {overflows}: {name} = ({name} + {half:#x} & {mask:#x}) - {half:#x}")


def _constant_step(context: Context, goal: Call, inline: Inline) -> int | None:
    """What is added, if that is a constant: the sum can then overflow in one direction only."""
    sign = {"{0} + {1}": 1, "{0} - {1}": -1}.get(inline.template)
    if sign is None:
        return None
    operand = context.bindings.operand(inputs_of(goal)[1])
    return sign * int(operand.value) if isinstance(operand, Constant) else None
