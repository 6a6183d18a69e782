"""C for calls: of procedures, of closures and methods, and of primitives written in place."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from mdd.base.records import immutable
from mdd.mercury.engine.codegen.target import Callee, Variant
from mdd.mercury.engine.native.codegen.context import Context, Curried, Link
from mdd.mercury.engine.native.codegen.flow import Label, Operand
from mdd.mercury.engine.native.codegen.templates import translate
from mdd.mercury.engine.native.codegen.unifications import equality, ordering
from mdd.mercury.engine.native.codegen.words import (
    Interface,
    UnsupportedError,
    WordKind,
    interface_of,
)
from mdd.mercury.engine.primitives.registry import Inline
from mdd.mercury.semantics.checked import Call, CallClosure, inputs_of, outputs_of
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Variable

AnyCall = Call | CallClosure
OBJECT = WordKind.OBJECT

THIS_FUNCTION = "@"
"""Stands for the function's name, which is not known until its text is."""

_COMPARISONS = {"{t0}.compare({0}, {1})": ordering, "{t0}.equal({0}, {1})": equality}


@immutable
class _Invocation:
    """`text` makes the call, once the inputs are in the array `passed`."""

    text: str
    inputs: list[str]
    interface: Interface
    determinism: Determinism
    is_through_closure: bool = False


def callee_of(context: Context, goal: Call) -> Callee:
    return context.host.callee(context.machine.routine(goal.callee))


def input_operands(context: Context, goal: Call) -> list[Operand]:
    types = [context.type_operand(type_) for type_ in goal.type_arguments]
    return types + [context.operand(variable) for variable in inputs_of(goal)]


def call(context: Context, goal: AnyCall, fail: Label) -> Label:
    """The result is where to jump for another solution."""
    if isinstance(goal, Call):
        inline = context.machine.routine(goal.callee).inline
        if inline and _write_inline(context, goal, inline, fail):
            return fail
        if context.routine.stands_for(goal.callee):
            raise UnsupportedError("only a definition in Python")
    context.begin_call(goal)
    invocation = _invocation(context, goal)
    if not invocation.determinism.can_redo:
        _call_once(context, goal, invocation, fail)
        return fail
    flow, outputs = context.flow, invocation.interface.outputs
    with _passing(context, invocation, 1):
        flow.emit(f"if ({invocation.text} == RAISED) {flow.leave}")
        generator = f"owned[{flow.own()}]"
        flow.emit(f"{generator} = passed[{len(invocation.inputs)}].object;")
    redo = flow.label_here("redo")
    context.begin_call(goal)
    with flow.block(""):
        flow.emit(f"Word passed[{max(len(outputs), 1)}];")
        text = f"next({generator}, passed)"
        if invocation.is_through_closure:
            text = f'next_as({generator}, "{Interface((), outputs).letters}", passed)'
        _check(context, text, fail)
        _take_outputs(context, goal, outputs, 0)
    return redo


def _invocation(context: Context, goal: AnyCall) -> _Invocation:
    if isinstance(goal, CallClosure):
        closure, *inputs = inputs_of(goal)
        kinds = (tuple(map(context.kind_of, side)) for side in (inputs, outputs_of(goal)))
        operands = [context.operand(variable) for variable in inputs]
        return _closure_call(
            context, context.text(closure), operands, Interface(*kinds), goal.callee_determinism
        )
    routine = callee_of(context, goal)
    if not routine.is_method:
        return _direct_call(context, goal, Link(routine, context.variant))
    type_class = goal.callee.predicate.type_class
    assert type_class is not None
    count, operands = len(type_class.parameters), input_operands(context, goal)
    instances = Curried(partial(context.host.instance, routine), count)
    instance = context.remembered(instances, "instance", operands[:count])
    whole = interface_of(context.machine.types, goal.callee)
    interface = Interface(whole.inputs[count:], whole.outputs)
    determinism = goal.callee.determinism
    return _closure_call(context, instance.text, operands[count:], interface, determinism)


def _direct_call(context: Context, goal: Call, link: Link) -> _Invocation:
    interface = interface_of(context.machine.types, goal.callee)
    pairs = zip(input_operands(context, goal), interface.inputs, strict=True)
    inputs = [context.spell(operand, kind) for operand, kind in pairs]
    is_recursive = link == Link(context.routine, context.variant)
    text = f"{THIS_FUNCTION}(self" if is_recursive else f"call({context.refer(link)}"
    return _Invocation(f"{text}, passed)", inputs, interface, goal.callee.determinism)


def _closure_call(
    context: Context,
    closure: str,
    operands: list[Operand],
    interface: Interface,
    determinism: Determinism,
) -> _Invocation:
    if determinism.can_redo:
        # The generator may borrow them as objects for as long as it lasts.
        interface = Interface((OBJECT,) * len(operands), interface.outputs)
    inputs = [context.spell(*pair) for pair in zip(operands, interface.inputs, strict=True)]
    text = f'call_closure(self, {closure}, "{interface.letters}", passed)'
    return _Invocation(text, inputs, interface, determinism, is_through_closure=True)


@contextmanager
def _passing(context: Context, invocation: _Invocation, outputs: int) -> Iterator[None]:
    flow = context.flow
    with flow.block(""):
        flow.emit(f"Word passed[{max(len(invocation.inputs) + outputs, 1)}];")
        for index, kind in enumerate(invocation.interface.inputs):
            flow.emit(f"passed[{index}].{kind.member} = {invocation.inputs[index]};")
        yield


def _call_once(context: Context, goal: AnyCall, invocation: _Invocation, fail: Label) -> None:
    outputs = invocation.interface.outputs
    with _passing(context, invocation, len(outputs)):
        _check(context, invocation.text, fail if invocation.determinism.can_fail else None)
        _take_outputs(context, goal, outputs, len(invocation.inputs))


def _check(context: Context, text: str, fail: Label | None) -> None:
    flow = context.flow
    if fail is None:
        flow.emit(f"if ({text} == RAISED) {flow.leave}")
        return
    flow.emit(f"int result = {text};")
    flow.emit(f"if (result == RAISED) {flow.leave}")
    flow.jump(fail, "result == FAILED")


def _take_outputs(context: Context, goal: AnyCall, kinds: tuple[WordKind, ...], first: int) -> None:
    variables = outputs_of(goal)
    for index, (variable, kind) in enumerate(zip(variables, kinds, strict=False), first):
        context.assign(variable, kind, f"passed[{index}].{kind.member}")
    # The machine keeps every type, so the reference that comes with one is not needed.
    types = goal.type_results if isinstance(goal, Call) else ()
    for index in range(len(kinds) - len(variables)):
        text = f"passed[{first + len(variables) + index}].object"
        target = f"{context.types[types[index]].text} = " if types else ""
        context.flow.emit(f"release({target}{text});")


def _write_inline(context: Context, goal: Call, inline: Inline, fail: Label) -> bool:
    """False if it must be called instead, and then nothing has been emitted."""
    inputs, outputs, template = inputs_of(goal), outputs_of(goal), inline.template
    kinds = tuple(map(context.kind_of, inputs))
    wanted = context.kind_of(outputs[0]) if outputs else None
    if template == "{0}" and not (inline.wraps or inline.unless) and wanted is kinds[0]:
        context.bind(outputs[0], context.operand(inputs[0]))
        return True
    for pattern, compare in _COMPARISONS.items():
        if pattern in template:
            comparison = compare(context, goal.type_arguments[0], *inputs)
            text = template.replace(pattern, comparison)
            _finish_inline(context, outputs, text, fail)
            return True
    expression = translate(template, kinds)
    exception = translate(inline.unless or "False", kinds)
    if expression is None or exception is None or not _is_alike(expression.kind, wanted):
        return False
    texts = [context.text(v) if k is not OBJECT else "" for v, k in zip(inputs, kinds, strict=True)]
    text = expression.text.format(*texts)
    if inline.wraps:
        name = context.machine.types.resolve(outputs[0].type, {}).symbol.name
        text = f"({name}{'' if name[-1].isdigit() else 64}_t) {text}"
    if inline.unless:
        _write_with_exception(context, goal, text, exception.text.format(*texts), fail)
    else:
        _finish_inline(context, outputs, text, fail)
    return True


def _is_alike(kind: WordKind, wanted: WordKind | None) -> bool:
    return (
        wanted is None or kind is wanted or {kind, wanted} == {WordKind.INTEGER, WordKind.NATURAL}
    )


def _finish_inline(context: Context, outputs: list[Variable], text: str, fail: Label) -> None:
    if outputs:
        context.assign(outputs[0], context.kind_of(outputs[0]), text)
    else:
        context.flow.jump(fail, f"!({text})")


def _write_with_exception(
    context: Context, goal: Call, text: str, exception: str, fail: Label
) -> None:
    """The output, if there is one, is not an object, so both ways own as much."""
    flow, outputs = context.flow, outputs_of(goal)
    flow.flush()
    before = flow.point.copy()
    with flow.block(f"if (UNLIKELY({exception}))"):
        fallback = Link(context.machine.routine(goal.callee).fallback, Variant.PLAIN)
        _call_once(context, goal, _direct_call(context, goal, fallback), fail)
        for index in range(before.height, flow.point.height):
            flow.emit(f"release(owned[{index}]);")
    flow.point = before
    with flow.block("else"):
        _finish_inline(context, outputs, text, fail)
