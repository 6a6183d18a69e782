"""Type class methods. There are no dictionaries: a call is dispatched on its run-time types."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mdd.base.halt import Halt
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.python_code import tuple_of
from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.types import TypeVariable

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine


class MethodRoutine(Routine):
    procedure = None
    is_method = True

    def __init__(self, machine: Machine, head: ProcedureHead) -> None:
        super().__init__(machine, head)
        assert head.predicate.type_class is not None
        self._class_arity = len(head.predicate.type_class.parameters)
        self._implementations = _Implementations(machine, head)

    def _make(self, variant: Variant, name: str) -> Function:
        inputs = [f"input_{index}" for index in range(self.input_count)]
        table = self.machine.namespace.refer(self._implementations, "instances")
        rest = ", ".join(["closure", *inputs[self._class_arity :]])
        return self.forwarder(
            inputs,
            f"closure = {table}[{tuple_of(inputs[: self._class_arity])}]",
            f"return closure[0].{variant.value}({rest})",
        )

    def instance_for(self, types: tuple[RuntimeType, ...]) -> Value:
        """A closure that takes the method's remaining inputs."""
        return self._implementations[types]

    def resolve(self, inputs: tuple[Value, ...]) -> tuple[Routine, tuple[Value, ...]]:
        closure = self._implementations[inputs[: self._class_arity]]
        return closure[0].routine, closure[1:] + inputs[self._class_arity :]


class _Implementations(dict[tuple[RuntimeType, ...], Any]):
    """For the types of a class's parameters, a closure over the instance's own parameters."""

    def __init__(self, machine: Machine, method: ProcedureHead) -> None:
        self._machine = machine
        self._method = method

    def __missing__(self, types: tuple[RuntimeType, ...]) -> Value:
        machine, method = self._machine, self._method.predicate
        assert method.type_class is not None
        for instance in machine.program.instances(method.type_class.symbol):
            found: dict[TypeVariable, RuntimeType] = {}
            pairs = zip(instance.arguments, types, strict=True)
            if all(type_.matches(pattern, found) for pattern, type_ in pairs):
                head = machine.program.heads(instance.methods[method])[self._method.mode_number]
                held = [machine.types.resolve(variable, found) for variable in instance.parameters]
                closure = self[types] = (machine.routine(head).entry(len(held)), *held)
                return closure
        raise Halt(
            f"`{method.symbol}' was called, but no module of the program defines its instance "
            f"for {', '.join(map(repr, types))}"
        )
