"""Parts: goals compiled as functions of the variables that they read."""

from __future__ import annotations

from collections.abc import Callable

from mdd.mercury.engine.codegen.bindings import reads, types_bound_in
from mdd.mercury.engine.codegen.calls import Invocation
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.endings import Ending, Jump
from mdd.mercury.engine.python_code import result_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Goal
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.typed import Variable


def write_part(
    context: Context, goal: Goal, has_many: bool, write_body: Callable[[Ending], None]
) -> Invocation:
    """Define the function, and give the call of it. It returns what the goal binds."""
    bindings = context.bindings
    context.flush()
    used = dict.fromkeys(read for part in checked.walk(goal) for read in reads(part))
    inputs = [variable for variable in used if isinstance(bindings.operands.get(variable), str)]
    types = list(dict.fromkeys(types_bound_in(goal)))
    shared = [*_names_of_the_call(context), *bindings.type_names.values()]
    name = context.machine.namespace.reserve(f"{context.routine.stem}_part")
    text = f"{name}({', '.join(shared + bindings.texts(inputs))})"

    def succeed(outputs: tuple[Variable, ...], _fail: Jump) -> None:
        result = result_of(bindings.texts(outputs) + [bindings.type_names[t] for t in types])
        context.jump(f"{'yield' if has_many else 'return'} {result}")

    with context.function(name, shared + [bindings.name(each) for each in inputs], has_many):
        for variable in inputs:
            bindings.target(variable)
        write_body(Ending(goal.binds, succeed))
    at_most_one = Determinism.SEMIDET if goal.determinism.can_fail else Determinism.DET
    return Invocation(text, Determinism.NONDET if has_many else at_most_one, [*goal.binds], types)


def _names_of_the_call(context: Context) -> list[str]:
    """The variables by which the events of a part are those of the procedure's call."""
    if context.records:
        return ["recorder", "activation"]
    return ["call"] if context.counts else []
