"""Procedures that are written in C.

Each is two routines. The outer has the events of a procedure of the user's, and a body of one goal,
which calls the inner. That is a primitive, whose calls are tabled if they may have effects.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mdd.base.halt import Halt
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.foreign.building.footprints import Footprint, Reach
from mdd.mercury.engine.foreign.building.signatures import is_state
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.recording import Recorder
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.inspection import C_POINTER
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.insts import Ground, Uniqueness
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import NamedType, Purity, Type, TypeVariable

if TYPE_CHECKING:
    from mdd.mercury.engine.foreign.program import ForeignProgram
    from mdd.mercury.engine.foreign.running import calls
    from mdd.mercury.engine.foreign.running.calls import Inputs, MercuryCaller
    from mdd.mercury.engine.foreign.running.suspension import Callback, SuspendedCall


class Promise(Enum):
    """What a procedure's declarations say of it."""

    FUNCTION = auto()
    """It is a pure function of plain values."""
    READER = auto()
    """It is pure, but it takes or gives a foreign value, whose contents may change."""
    ACTION = auto()
    """It is impure, or takes a state."""


class ForeignRoutine(Routine):
    """With `copies`, its body is assignments, which tracking follows like any others."""

    def __init__(
        self, machine: Machine, head: ProcedureHead, body: ProcedureHead | dict[int, int]
    ) -> None:
        super().__init__(machine, head)
        self.has_events = True
        self._body = body

    @cached_property
    def procedure(self) -> Procedure:
        head, signature = self.head, self.signature
        written = head.predicate.c_procedures[head.mode_number]
        span = written.code.span
        parameters = tuple(
            Variable(None if name == "_" else name, type_, written.head_span)
            for name, type_ in zip(written.variables, signature.arguments, strict=True)
        )
        outputs = tuple(p for p, flow in zip(parameters, head.flows, strict=True) if flow.is_output)
        goal: checked.Goal
        if isinstance(self._body, ProcedureHead):
            goal = checked.Call(
                self._body, parameters, signature.parameters, signature.existentials,
                span=span, binds=outputs, determinism=head.determinism,
            )  # fmt: skip
        else:
            copies: list[checked.Goal] = [
                checked.Assign(parameters[to], parameters[of], span=span, binds=(parameters[to],))
                for to, of in self._body.items()
            ]
            goal = checked.Conjunction(copies, span=span, binds=outputs)
        return Procedure(
            head, parameters, signature.parameters, signature.existentials, goal, (written.span,)
        )


class CRoutine(Routine):
    """The C itself. `declared` is the head of the procedure that it is the body of."""

    procedure = None

    def __init__(self, foreign: ForeignProgram, declared: ProcedureHead) -> None:
        predicate = replace(
            declared.predicate,
            origin=CodeOrigin.EXTERNAL,
            tabling=None,
            clauses=[],
            c_procedures={},
        )
        super().__init__(foreign.machine, replace(declared, predicate=predicate))
        self.has_events = False
        self.declared = declared
        self._foreign = foreign
        self._suspended: dict[int, SuspendedCall] = {}
        self._callbacks: dict[int, Callback] = {}
        """By the place in the I/O table of the action that ends in each."""
        self._readings: dict[Hashable, Value] = {}

    @cached_property
    def promise(self) -> Promise:
        predicate, expand = self.head.predicate, self.machine.program.expand
        types = [expand(type_) for type_ in self.signature.arguments]
        modes = predicate.modes[self.head.mode_number].modes
        opaque = [m for type_, m in zip(types, modes, strict=True) if not self._is_plain(type_)]
        takes_state = any(mode.initial == Ground(Uniqueness.UNIQUE) for mode in opaque)
        if predicate.purity is not Purity.PURE or takes_state or any(map(is_state, types)):
            return Promise.ACTION
        return Promise.READER if opaque else Promise.FUNCTION

    def _is_plain(self, type_: Type, within: tuple[object, ...] = ()) -> bool:
        """Whether C can find nothing in it that it could change. Most terms are closed to C."""
        if isinstance(type_, TypeVariable):
            return False
        if not isinstance(type_, NamedType) or type_.symbol in within:
            return True
        program = self.machine.program
        definition = program.type_definition(type_.symbol)
        if type_.symbol == C_POINTER or definition.c_type or definition.in_c:
            return False
        fields = [field.type for each in definition.constructors for field in each.fields]
        is_wrapper = len(fields) == len(definition.constructors) == 1
        parts = [*type_.arguments, *(f for f in fields if is_wrapper and isinstance(f, NamedType))]
        return all(self._is_plain(program.expand(p), (*within, type_.symbol)) for p in parts)

    @cached_property
    def footprint(self) -> Footprint:
        return self._foreign.build.footprint(self.declared)

    @cached_property
    def only_computes(self) -> bool:
        """Whether it may be run any number of times."""
        return self.promise is Promise.FUNCTION and self.footprint.reach is Reach.ARGUMENTS

    @cached_property
    def may_call_mercury(self) -> bool:
        attributes = self.declared.predicate.c_procedures[self.head.mode_number].attributes
        exports = self._foreign.build.exports
        if self._c.mutables or exports.keys() & self.footprint.names:
            return True
        is_forbidden = "will_not_call_mercury" in attributes
        return bool(exports) and not is_forbidden and not self.only_computes

    @cached_property
    def _c(self) -> calls.Procedure:
        return self._foreign.procedure(self)

    def _make(self, variant: Variant, name: str) -> Function:
        call = self._c.call
        is_tabled = self.machine.debugging and not self.only_computes
        write = self.machine.write

        def run(inputs: Inputs, call_mercury: MercuryCaller) -> Value:
            if is_tabled:
                return self._run_once(inputs, call_mercury, variant)
            return call(inputs, call_mercury, write)

        def record(recorder: Recorder, activation: Any, inputs: Inputs) -> Value:
            return run(
                inputs, lambda routine, given: recorder.call(activation, None, routine, given)
            )

        if variant is Variant.RECORDING:
            return record
        call_mercury = _call_plain if variant is Variant.PLAIN else _call_counting
        return lambda *inputs: run(inputs, call_mercury)

    def _run_once(self, inputs: Inputs, call_mercury: MercuryCaller, variant: Variant) -> Value:
        io = self.machine.io
        is_reading = self.promise is Promise.READER and self.footprint.reach is Reach.ARGUMENTS
        if io.is_closed:
            return self._experiment(inputs, call_mercury, is_reading)
        if is_reading and variant is Variant.PLAIN and not self.may_call_mercury:
            return self._read(inputs)
        if not self.may_call_mercury:
            return io.perform(self, inputs, self._effect)
        first, answer = io.position, None
        while True:
            position = io.position
            result = io.perform(self, inputs, self._step(first, answer, inputs))
            if position not in self._callbacks:
                return result
            answer = call_mercury(
                self._callbacks[position].routine, self._callbacks[position].inputs
            )

    def _effect(self, *inputs: Value) -> Value:
        return self._c.call(inputs, self._refuse_callback, self.machine.write)

    def _step(self, first: int, answer: Value, inputs: Inputs) -> Callable[..., Value]:
        """The effect that runs the call which began at `first`, as far as its next callback."""
        from mdd.mercury.engine.foreign.running.suspension import Callback, SuspendedCall

        def effect(*_inputs: Value) -> Value:
            call = self._suspended.pop(first, None) or SuspendedCall(
                lambda call_mercury: self._c.call(inputs, call_mercury, self.machine.write)
            )
            step = call.resume(answer)
            if not isinstance(step, Callback):
                return step.result
            self._suspended[first], self._callbacks[self.machine.io.position] = call, step
            return None

        return effect

    def _read(self, inputs: Inputs) -> Value:
        """A call without events, such as of a type's equality, may be the debugger's own. So it is
        no action, and is known by how many there have been."""
        io = self.machine.io
        key = (
            io.position,
            *(each if type(each) in (int, str, float) else id(each) for each in inputs),
        )
        if io.position == len(io.actions) or key not in self._readings:
            self._readings[key] = self._effect(*inputs), inputs
        return self._readings[key][0]

    def _experiment(self, inputs: Inputs, call_mercury: MercuryCaller, is_reading: bool) -> Value:
        """A call that the program never made, such as a query's."""
        io = self.machine.io
        is_harmless = self.promise is Promise.FUNCTION and self.footprint.reach is Reach.UNKNOWN
        if is_harmless or (is_reading and io.position == len(io.actions)):
            return self._c.call(inputs, call_mercury, _discard)
        types = [self.machine.program.expand(type_) for type_ in self.signature.arguments]
        outputs = [t for t, flow in zip(types, self.head.flows, strict=True) if flow.is_output]
        if len(outputs) == 1 and is_state(outputs[0]):
            return io.perform(self, inputs, self._effect)
        raise Halt(
            f"It calls `{self.head.predicate.symbol}', whose C may have effects or depend on them, "
            "and only the program's own run may do that."
        )

    def _refuse_callback(self, routine: Routine, _inputs: Inputs) -> Value:
        raise Halt(
            f"`{self.head.predicate.symbol}` is marked `will_not_call_mercury`, "
            f"but its C called `{routine.head.predicate.symbol}`",
            self.declared.predicate.c_procedures[self.head.mode_number].head_span,
        )


def _call_plain(routine: Routine, inputs: Inputs) -> Value:
    return routine.plain(*inputs)


def _call_counting(routine: Routine, inputs: Inputs) -> Value:
    return routine.run_counting(inputs)


def _discard(_channel: Channel, _text: str) -> None:
    pass
