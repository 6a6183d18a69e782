"""Procedures that are written in C.

Each is two routines. The outer has the events of a procedure of the user's, and a body of one goal,
which calls the inner. That is a primitive, whose calls are tabled if they may have effects.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from mdd.base.halt import Halt
from mdd.base.records import entity
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.foreign.running.time_limit import time_limit
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.recording import Recorder
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.typed import Variable

if TYPE_CHECKING:
    from mdd.mercury.engine.foreign.effects import Effects
    from mdd.mercury.engine.foreign.program import ForeignProgram
    from mdd.mercury.engine.foreign.running import calls
    from mdd.mercury.engine.foreign.running.calls import Inputs, MercuryCaller
    from mdd.mercury.engine.foreign.running.suspension import Callback, SuspendedCall


class ForeignRoutine(Routine):
    """With `copies`, its body is assignments, which tracking follows like any others."""

    def __init__(
        self, machine: Machine, head: ProcedureHead, body: ProcedureHead | dict[int, int]
    ) -> None:
        super().__init__(machine, head)
        self.has_events = True
        self.body = body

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
        if isinstance(self.body, ProcedureHead):
            goal = checked.Call(
                self.body, parameters, signature.parameters, signature.existentials,
                span=span, binds=outputs, determinism=head.determinism,
            )  # fmt: skip
        else:
            copies: list[checked.Goal] = [
                checked.Assign(parameters[to], parameters[of], span=span, binds=(parameters[to],))
                for to, of in self.body.items()
            ]
            goal = checked.Conjunction(copies, span=span, binds=outputs)
        return Procedure(
            head, parameters, signature.parameters, signature.existentials, goal, (written.span,)
        )


@entity
class Step:
    """What C did as one action: a whole call, or else its part before or after a callback."""

    first: int
    """The place in the I/O table of the call's first step."""
    printed: str = ""
    callback: Callback | None = None
    answer: Value = None
    """The result of the callback."""
    is_whole_call: bool = False


@entity
class _CHead(ProcedureHead):
    routine: CRoutine | None = None


def c_routine_of(head: ProcedureHead) -> CRoutine | None:
    """The C that an action with this head ran, if it ran any."""
    return head.routine if isinstance(head, _CHead) else None


class CRoutine(Routine):
    """The C itself. `declared` is the head of the procedure that it is the body of."""

    procedure = None

    def __init__(self, foreign: ForeignProgram, declared: ProcedureHead) -> None:
        predicate = replace(declared.predicate, origin=CodeOrigin.EXTERNAL, tabling=None)
        predicate.clauses, predicate.c_procedures = [], {}
        head = _CHead(predicate, declared.mode_number, declared.flows, declared.determinism)
        head.routine = self
        super().__init__(foreign.machine, head)
        self.declared = declared
        self.steps: dict[int, Step] = {}
        """By their places in the I/O table."""
        self._foreign = foreign
        self._suspended: dict[int, SuspendedCall] = {}
        self._readings: dict[Hashable, tuple[Value, Inputs]] = {}

    @cached_property
    def effects(self) -> Effects:
        """Raises `Halt` if it could not be built."""
        return self._foreign.effects(self.declared)

    def load_another_copy(self) -> calls.LoadedProgram:
        loaded = self._foreign.load()
        if loaded is None:
            raise Halt(f"the C of `{self.head.predicate.symbol}` cannot be loaded again")
        return loaded

    @cached_property
    def _c(self) -> calls.Procedure:
        return self._foreign.procedure(self.declared, self.effects)

    def _make(self, variant: Variant, name: str) -> Function:
        call, write, io = self._c.call, self.machine.write, self.machine.io
        written = self.declared.predicate.c_procedures[self.head.mode_number]
        is_one_unit = "tabled_for_io_unitize" in written.attributes
        is_tabled = self.machine.debugging and not self.effects.only_computes

        def run(inputs: Inputs, call_mercury: MercuryCaller) -> Value:
            if is_one_unit:  # As in mdb, what it calls has no events.
                call_mercury = _call_plain
            if is_tabled:
                return self._run_once(inputs, call_mercury, variant)
            if io.is_closed or io.is_scripted:
                with time_limit():
                    return call(inputs, call_mercury, write)
            return call(inputs, call_mercury, write)

        def record(recorder: Recorder, activation: Any, inputs: Inputs) -> Value:
            return run(inputs, lambda callee, given: recorder.call(activation, None, callee, given))

        if variant is Variant.RECORDING:
            return record
        call_mercury = _call_plain if variant is Variant.PLAIN else call_counting
        return lambda *inputs: run(inputs, call_mercury)

    def _run_once(self, inputs: Inputs, call_mercury: MercuryCaller, variant: Variant) -> Value:
        io = self.machine.io
        if io.is_closed:
            return self._foreign.experiment(self, inputs, call_mercury)
        if variant is Variant.PLAIN and self.effects.only_looks and not io.is_scripted:
            return self._read(inputs)
        first, answer = io.position, None
        while True:
            position = io.position
            result = io.perform(self, inputs, partial(self._take_step, first, answer))
            step = self.steps.get(position)
            if step is None or step.callback is None:
                return result
            answer = step.answer = call_mercury(step.callback.routine, step.callback.inputs)

    def _take_step(self, first: int, answer: Value, *inputs: Value) -> Value:
        """Run the call that began at `first` as far as its end or its next callback."""
        position = self.machine.io.position
        step = self.steps[position] = Step(first)
        if not self.effects.may_call_mercury:
            result = self._c.call(inputs, self._refuse_callback, self._write)
        else:
            call = self._suspended.pop(first, None) or self._suspended_call(inputs)
            step.callback, result = call.resume(answer)
            if step.callback is not None:
                self._suspended[first] = call
        step.is_whole_call = position == first and step.callback is None
        return result

    def _suspended_call(self, inputs: Inputs) -> SuspendedCall:
        from mdd.mercury.engine.foreign.running.suspension import SuspendedCall

        return SuspendedCall(lambda call_mercury: self._c.call(inputs, call_mercury, self._write))

    def _write(self, channel: Channel, text: str) -> None:
        self.steps[self.machine.io.position].printed += text
        self.machine.write(channel, text)

    def _read(self, inputs: Inputs) -> Value:
        """A call without events, such as of a type's equality, may be the debugger's own. So it is
        no action, and is known by how many there have been."""
        io = self.machine.io
        key = io.position, *(x if type(x) in (int, str, float) else id(x) for x in inputs)
        if io.position == len(io.actions) or key not in self._readings:
            result = self._c.call(inputs, self._refuse_callback, self.machine.write)
            self._readings[key] = result, inputs
        return self._readings[key][0]

    def _refuse_callback(self, routine: Routine, _inputs: Inputs) -> Value:
        raise Halt(
            f"`{self.head.predicate.symbol}` called `{routine.head.predicate.symbol}` from C, "
            "which it may not do if it is marked `will_not_call_mercury`",
            self.declared.predicate.c_procedures[self.head.mode_number].head_span,
        )


def _call_plain(routine: Routine, inputs: Inputs) -> Value:
    return routine.plain(*inputs)


def call_counting(routine: Routine, inputs: Inputs) -> Value:
    return routine.run_counting(inputs)
