"""Code for calls: of procedures, of closures, and of primitives."""

from __future__ import annotations

from dataclasses import dataclass, field

from mdd.mercury.engine.codegen import inlines
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.forwarding import forwarded
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.primitives.registry import Inline, Primitive, passes_on_a_value
from mdd.mercury.engine.python_code import CodeSite, Condition, Constant, tuple_of
from mdd.mercury.engine.values.layout import IO_STATE
from mdd.mercury.semantics.checked import Call, CallClosure, inputs_of, outputs_of
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import TypeVariable

AnyCall = Call | CallClosure


@dataclass(slots=True)
class Invocation:
    """An expression that makes a call, and what its result is to be unpacked into."""

    text: str
    determinism: Determinism
    outputs: list[Variable]
    type_results: list[TypeVariable]
    site: CodeSite | None = None
    states: list[Variable] = field(default_factory=list)
    """I/O states that are bound without being returned."""
    is_standard: bool = True
    """Whether the result is in the calling convention of routines."""

    def targets(self, context: Context) -> list[str]:
        bindings = context.bindings
        for state in self.states:
            bindings.operands[state] = Constant(IO_STATE)
        names = [bindings.target(output) for output in self.outputs]
        return names + [bindings.type_names[variable] for variable in self.type_results]


def inline_of(context: Context, goal: AnyCall) -> Inline | None:
    if not isinstance(goal, Call):
        return None
    if context.routine.stands_for(goal.callee):
        return context.routine.inline
    routine = context.machine.routine(goal.callee)
    return None if context.records and passes_on_a_value(goal.callee) else routine.inline


def inline_test(context: Context, goal: AnyCall) -> Condition | None:
    """The call as a bare Python test, if it is one."""
    inline = inline_of(context, goal)
    if inline is None or not isinstance(goal, Call) or outputs_of(goal) or inline.unless:
        return None
    return Condition.of(inlines.expression(context, goal, inline))


def write_inline(context: Context, goal: Call, inline: Inline) -> Condition | None:
    """Emit the call in place. If it can fail, the result is the test of its success."""
    text = inlines.expression(context, goal, inline)
    exception = inlines.exception_to(context, goal, inline)
    outputs = outputs_of(goal)
    if exception is None:
        if not outputs:
            return Condition.of(text)
        inlines.assign(context, goal, inline, outputs[0], text)
        return None
    context.flush()
    function = context.machine.routine(goal.callee).fallback.name(Variant.PLAIN)
    fallback = f"{function}({', '.join(input_texts(context, goal))})"
    if not outputs:
        return Condition.of(f"({fallback}) if {exception} else ({text})")
    with context.code.block(f"if {exception}"):
        context.code.emit(f"{context.bindings.name(outputs[0])} = {fallback}")
    with context.code.block("else"):
        inlines.assign(context, goal, inline, outputs[0], text)
    return None


def input_texts(context: Context, goal: AnyCall) -> list[str]:
    bindings = context.bindings
    if isinstance(goal, CallClosure):
        return bindings.texts(inputs_of(goal)[1:])
    return bindings.type_texts(goal.type_arguments) + bindings.texts(inputs_of(goal))


def invoke(context: Context, goal: AnyCall) -> Invocation:
    context.flush()
    site = context.call_site(goal)
    if isinstance(goal, CallClosure):
        text = _closure_call(context, goal, site)
        return Invocation(text, goal.callee_determinism, outputs_of(goal), [], site)
    if context.routine.stands_for(goal.callee) and context.routine.primitive:
        return _primitive_call(context, goal, context.routine.primitive, site)
    goal = forwarded(context, goal)
    routine = context.machine.routine(goal.callee)
    inputs = input_texts(context, goal)
    if context.records:
        callee = context.refer(routine, "routine")
        if routine.is_method:
            context.code.emit(f"routine, inputs = {callee}.resolve({tuple_of(inputs)})")
            text = _recorded(context, site, goal.callee.determinism, "routine", "inputs")
        else:
            text = _recorded(context, site, goal.callee.determinism, callee, tuple_of(inputs))
    elif routine.primitive and not routine.is_io_tabled:
        return _primitive_call(context, goal, routine.primitive, site)
    else:
        text = f"{routine.name(context.variant)}({', '.join(inputs)})"
    return Invocation(text, goal.callee.determinism, outputs_of(goal), [*goal.type_results], site)


def _closure_call(context: Context, goal: CallClosure, site: CodeSite | None) -> str:
    closure = context.bindings.text(goal.closure)
    inputs = input_texts(context, goal)
    if context.records:
        context.code.emit(f"routine, inputs = {closure}[0].resolve({closure}, {tuple_of(inputs)})")
        return _recorded(context, site, goal.callee_determinism, "routine", "inputs")
    return f"{closure}[0].{context.variant.value}({', '.join([closure, *inputs])})"


def _recorded(
    context: Context, site: CodeSite | None, determinism: Determinism, routine: str, inputs: str
) -> str:
    method = "solutions" if determinism.can_redo else "call"
    place = context.refer(site and site.site, "site")
    return f"recorder.{method}(activation, {place}, {routine}, {inputs})"


def _primitive_call(
    context: Context, goal: Call, primitive: Primitive, site: CodeSite | None
) -> Invocation:
    bindings = context.bindings
    routine = context.machine.routine(goal.callee)
    arguments = ["machine"] if primitive.wants_machine else []
    if primitive.wants_types:
        arguments += bindings.type_texts(goal.type_arguments)
    outputs: list[Variable] = []
    states: list[Variable] = []
    for index, (argument, flow) in enumerate(zip(goal.arguments, goal.callee.flows, strict=True)):
        is_state = index in routine.state_arguments
        if flow.is_output:
            (states if is_state else outputs).append(argument)
        if flow.is_input and not is_state:
            text = bindings.text(argument)
            if index in routine.closure_arguments:
                extra = ", recorder, activation" if context.records else ""
                text = f"{text}[0].as_{context.variant.value}_function({text}{extra})"
            arguments.append(text)
    function = context.refer(primitive.function, goal.callee.predicate.symbol.name)
    text = f"{function}({', '.join(arguments)})"
    types = [*goal.type_results]
    return Invocation(text, goal.callee.determinism, outputs, types, site, states, False)
