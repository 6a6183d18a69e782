"""Closures: a tuple of an `ClosureCode` and the leading inputs of its routine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mdd.base.cpython.c_stack import check_room
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.python_code import tuple_of
from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.recording import Recorder
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.declarations import CodeOrigin

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.routines import Routine


class ClosureCode:
    """`plain` and `counting` take the closure and then the remaining inputs."""

    __slots__ = ("counting", "head", "held", "plain", "routine")

    def __init__(self, routine: Routine, held: int) -> None:
        self.routine = routine
        self.head = routine.head
        self.held = held
        self.unlink()

    def unlink(self) -> None:
        """Each variant is compiled when it is next called."""
        self.plain: Function = lambda *inputs: self._link(Variant.PLAIN)(*inputs)
        self.counting: Function = lambda *inputs: self._link(Variant.COUNTING)(*inputs)

    def _link(self, variant: Variant) -> Function:
        routine, held = self.routine, self.held
        machine = routine.machine
        if self.head.predicate.origin is CodeOrigin.LAMBDA and routine.procedure is not None:
            name = machine.namespace.reserve(f"{routine.stem}_{variant.value}")
            function = machine.linker.compile(routine, routine.procedure, variant, name, held)
        else:
            inputs = [f"input_{index}" for index in range(routine.input_count)]
            unpack = [f"{tuple_of(['_', *inputs[:held]])} = closure"] if held else []
            call = f"return {routine.name(variant)}({', '.join(inputs)})"
            function = routine.forwarder(["closure", *inputs[held:]], *unpack, call)
        setattr(self, variant.value, function)
        return function

    def build(self, *held: Value) -> Value:
        return (self, *held)

    def curried(self, closure: Value) -> list[TypedValue]:
        count = self.held - len(self.routine.signature.parameters)
        arguments = zip(self.routine.arguments(closure[1:]), self.head.flows, strict=True)
        return [argument for argument, flow in arguments if flow.is_input][:count]

    def resolve(
        self, closure: Value, inputs: tuple[Value, ...]
    ) -> tuple[Routine, tuple[Value, ...]]:
        return self.routine.resolve(closure[1:] + inputs)

    # A primitive is given a closure as a Python function.

    def as_plain_function(self, closure: Value) -> Function:
        check_room()
        return lambda *inputs: self.plain(closure, *inputs)

    def as_counting_function(self, closure: Value) -> Function:
        check_room()
        return lambda *inputs: self.counting(closure, *inputs)

    def as_recording_function(
        self, closure: Value, recorder: Recorder, activation: Any
    ) -> Function:
        check_room()
        call = recorder.solutions if self.head.determinism.can_redo else recorder.call
        return lambda *inputs: call(activation, None, *self.resolve(closure, inputs))


def opened_closure(closure: Value) -> tuple[Routine, list[RuntimeType], list[TypedValue]]:
    """What it calls, with the type arguments and the inputs that it holds."""
    code: ClosureCode = closure[0]
    types = closure[1 : 1 + len(code.routine.signature.parameters)]
    return code.routine, list(types), code.curried(closure)


def closure_call(closure: Value, *inputs: Value) -> tuple[Routine, tuple[Value, ...]]:
    """The routine that calling it runs, with all that routine's inputs."""
    code: ClosureCode = closure[0]
    return code.resolve(closure, inputs)
