"""Procedures that can be run. Each variant is checked and compiled when it is first called.

A routine takes a run-time type for each type parameter and then its input arguments. It returns
None for failure, and otherwise True, its one output, or a tuple of several; the types that it
chose for existential variables count as last outputs. One that can redo is a generator of those.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any

from mdd.base.halt import Halt
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.primitives.registry import Inline, Primitive
from mdd.mercury.engine.python_code import Code
from mdd.mercury.engine.runtime.closures import ClosureCode
from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.recording import Recorder
from mdd.mercury.engine.values.inspection import TypedValue, typed_values
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin, Signature
from mdd.mercury.semantics.insts import HigherOrderInst, Inst, NamedInst
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import IO_STATE

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine

_WITH_EVENTS = (CodeOrigin.CLAUSES, CodeOrigin.INSTANCE_METHOD, CodeOrigin.LAMBDA)


class Routine:
    """A procedure with clauses. Subclasses supply the others."""

    inline: Inline | None = None
    primitive: Primitive | None = None
    is_method = False
    is_io_tabled = False

    def __init__(self, machine: Machine, head: ProcedureHead) -> None:
        self.machine = machine
        self.head = head
        predicate = head.predicate
        self.has_events = not predicate.in_library and predicate.origin in _WITH_EVENTS
        self.stem = f"{predicate.symbol.module}_{predicate.symbol.name}"
        self._functions: dict[Variant, Function] = {}
        self._names: dict[Variant, str] = {}
        self._entries: dict[int, ClosureCode] = {}
        self._types: dict[tuple[RuntimeType, ...], list[RuntimeType]] = {}

    @cached_property
    def procedure(self) -> Procedure | None:
        return self.machine.program.procedure(self.head)

    @property
    def runs_its_clauses(self) -> bool:
        return type(self) is Routine

    @property
    def signature(self) -> Signature:
        signature = self.head.predicate.signature
        assert signature is not None
        return signature

    @cached_property
    def input_count(self) -> int:
        return len(self.signature.parameters) + sum(flow.is_input for flow in self.head.flows)

    @property
    def plain(self) -> Function:
        return self.function(Variant.PLAIN)

    @property
    def counting(self) -> Function:
        return self.function(Variant.COUNTING)

    @cached_property
    def recording(self) -> Callable[[Recorder, Any, tuple[Value, ...]], Value]:
        return self.function(Variant.RECORDING)

    @cached_property
    def run_counting(self) -> Callable[[tuple[Value, ...]], Value]:
        """`counting(*inputs)`, which on Python 3.11 would use the C stack."""
        return self.spread(Variant.COUNTING)

    def spread(self, variant: Variant) -> Callable[[tuple[Value, ...]], Value]:
        arguments = ", ".join(f"inputs[{index}]" for index in range(self.input_count))
        return self.forwarder(["inputs"], f"return {self.name(variant)}({arguments})")

    def function(self, variant: Variant) -> Function:
        if variant not in self._functions:
            name = self.name(variant)
            self._functions[variant] = self._make(variant, name)
            self.machine.namespace.globals[name] = self._functions[variant]
        return self._functions[variant]

    def name(self, variant: Variant) -> str:
        """The global that generated code calls: until the first call, a stub that compiles."""
        if variant not in self._names:
            self._names[variant] = self.machine.namespace.reserve(f"{self.stem}_{variant.value}")
            self._install_stub(variant)
        return self._names[variant]

    def _install_stub(self, variant: Variant) -> None:
        names = self.machine.namespace.globals
        names[self._names[variant]] = lambda *inputs: self.function(variant)(*inputs)

    def redefine(self, procedure: Procedure) -> None:
        """From now on its callers and its closures run other code. No call may be under way."""
        self.procedure = procedure
        self._functions.clear()
        vars(self).pop("recording", None)
        for variant in self._names:
            self._install_stub(variant)
        for entry in self._entries.values():
            entry.unlink()

    def _make(self, variant: Variant, name: str) -> Function:
        assert self.procedure is not None
        return self.machine.linker.compile(self, self.procedure, variant, name)

    def forwarder(self, parameters: list[str], *statements: str) -> Function:
        code = Code(self.machine.namespace.reserve(f"{self.stem}_via"), parameters)
        for statement in statements:
            code.emit(statement)
        return self.machine.define(code)

    def entry(self, held: int) -> ClosureCode:
        """What heads a closure that holds the first `held` inputs."""
        if held not in self._entries:
            self._entries[held] = ClosureCode(self, held)
        return self._entries[held]

    def resolve(self, inputs: tuple[Value, ...]) -> tuple[Routine, tuple[Value, ...]]:
        """The routine that really runs for these inputs, and its own inputs."""
        return self, inputs

    def stands_for(self, callee: ProcedureHead) -> bool:
        """Whether, in the code being compiled, a call of `callee` is its Python definition."""
        return False

    @property
    def fallback(self) -> Routine:
        """What runs where the template of an inlined procedure does not apply."""
        return self

    @property
    def state_arguments(self) -> frozenset[int]:
        return frozenset()

    @property
    def closure_arguments(self) -> frozenset[int]:
        return frozenset()

    def arguments(self, inputs: tuple[Value, ...], result: Value = None) -> list[TypedValue]:
        made, first = self._output_count, len(self.signature.parameters)
        width = made + len(self.signature.existentials)
        outputs = () if result is None or width == 0 else (result,) if width == 1 else result
        types = self._argument_types((*inputs[:first], *outputs[made:]))
        if len(inputs) != self.input_count:
            inputs = (*inputs, *[HOLE] * self.input_count)[: self.input_count]
        values = (*inputs, *outputs, HOLE)
        return typed_values(map(values.__getitem__, self._positions[bool(outputs)]), types)

    @cached_property
    def _positions(self) -> tuple[list[int], list[int]]:
        """Of each argument among the inputs, the outputs and a hole: before an exit, and at one."""
        given, produced = count(len(self.signature.parameters)), count(self.input_count)
        before = [next(given) if flow.is_input else -1 for flow in self.head.flows]
        flows = zip(self.head.flows, before, strict=True)
        return before, [next(produced) if flow.is_output else at for flow, at in flows]

    @cached_property
    def _output_count(self) -> int:
        return sum(flow.is_output for flow in self.head.flows)

    def _argument_types(self, chosen: tuple[RuntimeType, ...]) -> list[RuntimeType]:
        """`chosen` are those of the type parameters and then, if known, of the existentials."""
        if chosen not in self._types:
            signature, resolve = self.signature, self.machine.types.resolve
            variables = (*signature.parameters, *signature.existentials)
            bindings = dict(zip(variables, chosen, strict=False))
            self._types[chosen] = [resolve(type_, bindings) for type_ in signature.arguments]
        return self._types[chosen]


class PrimitiveRoutine(Routine):
    """A library procedure that is defined in Python, by a template or a function."""

    def __init__(
        self,
        machine: Machine,
        head: ProcedureHead,
        inline: Inline | None,
        primitive: Primitive | None,
    ) -> None:
        super().__init__(machine, head)
        self.inline = inline
        self.primitive = primitive
        self.is_io_tabled = bool(
            machine.debugging
            and primitive
            and primitive.is_tabled
            and self.state_arguments
            and not self.closure_arguments
        )

    @cached_property
    def procedure(self) -> Procedure | None:
        has_clauses = self.inline is None and self.head.predicate.origin is CodeOrigin.CLAUSES
        return self.machine.program.procedure(self.head) if has_clauses else None

    def stands_for(self, callee: ProcedureHead) -> bool:
        return callee is self.head

    @cached_property
    def fallback(self) -> Routine:
        if self.primitive:
            return PrimitiveRoutine(self.machine, self.head, None, self.primitive)
        return Routine(self.machine, self.head)

    @cached_property
    def state_arguments(self) -> frozenset[int]:
        return frozenset(i for i, type_ in enumerate(self.signature.arguments) if type_ == IO_STATE)

    @cached_property
    def closure_arguments(self) -> frozenset[int]:
        modes = self.head.predicate.modes[self.head.mode_number].modes
        return frozenset(i for i, mode in enumerate(modes) if self._is_callable(mode.initial))

    def _is_callable(self, inst: Inst) -> bool:
        while isinstance(inst, NamedInst):
            inst = self.machine.program.inst_definition(inst.symbol).inst
        return isinstance(inst, HigherOrderInst)

    def _make(self, variant: Variant, name: str) -> Function:
        if variant is Variant.RECORDING:
            if self.procedure is not None:
                return Routine(self.machine, self.head).function(variant)
            if not self.closure_arguments:
                return lambda _recorder, _activation, inputs: self.run_counting(inputs)
        direct = self.machine.linker.compile(self, self._one_call(), variant, name)
        if not self.is_io_tabled:
            return direct
        perform = self.machine.io.perform
        return lambda *inputs: perform(self, inputs, direct)

    def _one_call(self) -> Procedure:
        signature, span = self.signature, self.head.predicate.span
        parameters = tuple(Variable(None, type_, span) for type_ in signature.arguments)
        body = checked.Call(
            self.head, parameters, signature.parameters, signature.existentials,
            span=span, determinism=self.head.determinism,
        )  # fmt: skip
        return Procedure(
            self.head, parameters, signature.parameters, signature.existentials, body, (span,)
        )


class MissingRoutine(Routine):
    """A procedure with no definition that we can run. It is an error only to call it."""

    procedure = None

    def _make(self, variant: Variant, name: str) -> Function:
        predicate = self.head.predicate
        what = f"`{predicate.symbol}'"
        if predicate.in_library:
            raise Halt(f"the library procedure {what} is not supported")
        raise Halt(
            f"{what} was called, but it has no code in Mercury or C, which are all that mdd runs",
            predicate.span,
        )
