"""The C of the program that one machine runs. It is built when it is first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from mdd.base.halt import Halt
from mdd.base.source import Diagnostic
from mdd.mercury.engine.foreign.building.signatures import decimal_values
from mdd.mercury.engine.foreign.copies import copied_arguments
from mdd.mercury.engine.foreign.routines import CRoutine, ForeignRoutine
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import IO_STATE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics import types
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import TypeDefinition
from mdd.mercury.semantics.program import CheckError, Program
from mdd.mercury.semantics.types import Symbol

if TYPE_CHECKING:
    from mdd.mercury.engine.foreign.building.build import Build
    from mdd.mercury.engine.foreign.effects import Effects
    from mdd.mercury.engine.foreign.running import calls
    from mdd.mercury.engine.foreign.second_copy import SecondCopy


def has_sound_clauses(program: Program, head: ProcedureHead) -> bool:
    """Whether there is anything to fall back on."""
    try:
        return bool(head.predicate.clauses and program.procedure(head).clauses)
    except CheckError:
        return False


class ForeignProgram:
    """See `ForeignCode`, in `runtime/foreign_code.py`."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._has_failed_to_load = False
        self._experiment: object = None
        self._c_values: dict[Symbol, list[int] | None] = {}

    @cached_property
    def build(self) -> Build:
        from mdd.mercury.engine.foreign.building.build import Build

        return Build(self.machine.program)

    @cached_property
    def loaded(self) -> calls.LoadedProgram | None:
        if (loaded := self.load()) is None and self._has_failed_to_load:
            del self.build  # What was in the cache may have been damaged.
            loaded = self.load()
        return loaded

    def load(self) -> calls.LoadedProgram | None:
        """A copy of the C, with its variables as they are at the start."""
        if self.build.path is None:
            return None
        from mdd.mercury.engine import toolchain
        from mdd.mercury.engine.foreign.running.calls import LoadedProgram

        try:
            return LoadedProgram(self.machine, self.build, self._numbers_of)
        except OSError as error:
            toolchain.discard([self.build.path])
            self._has_failed_to_load = True
            self.build.give_up(f"the C was compiled, but cannot be loaded: {error}")
            return None

    def routine(self, head: ProcedureHead) -> Routine | None:
        copies = copied_arguments(self.machine.program, head)
        if copies is not None:
            return ForeignRoutine(self.machine, head, copies)
        if (
            head.predicate.clauses
            and self.fault_of(head)
            and has_sound_clauses(self.machine.program, head)
        ):
            return None
        inner = CRoutine(self, head)
        self.machine.add_routine(inner)
        return ForeignRoutine(self.machine, head, inner.head)

    def effects(self, head: ProcedureHead) -> Effects:
        """Raises `Halt` if the procedure could not be built."""
        from mdd.mercury.engine.foreign.effects import effects_of

        if fault := self.fault_of(head):
            raise Halt(f"`{head.predicate.symbol}` cannot run: {fault.message}", fault.span)
        return effects_of(self.machine.program, self.build, head)

    def procedure(self, head: ProcedureHead, effects: Effects) -> calls.Procedure:
        from mdd.mercury.engine.foreign.running.calls import Procedure

        assert self.loaded is not None
        return Procedure(self.loaded, head, effects.only_computes and not effects.may_call_mercury)

    def experiment(
        self, routine: CRoutine, inputs: calls.Inputs, call_mercury: calls.MercuryCaller
    ) -> Value:
        """A call that the program never made, such as a query's. As with any I/O, one that reaches
        outside and gives nothing but the state is left out."""
        from mdd.mercury.engine.foreign.second_copy import CCall

        io, signature = self.machine.io, routine.signature
        outputs = [
            t for t, f in zip(signature.arguments, routine.head.flows, strict=True) if f.is_output
        ]
        if not routine.effects.stays_inside and outputs == [types.IO_STATE] and not io.stand_in:
            return IO_STATE
        if self._experiment is not self.machine.monitor.run:
            self._experiment = self.machine.monitor.run
            self._second_copy.forget_own_calls()
        show = io.stand_in.write if io.stand_in else None
        return self._second_copy.call_at(io.position, CCall(routine, inputs), call_mercury, show)

    @cached_property
    def _second_copy(self) -> SecondCopy:
        from mdd.mercury.engine.foreign.second_copy import SecondCopy

        return SecondCopy(self.machine)

    def fault_of(self, head: ProcedureHead) -> Diagnostic | None:
        return self._tried_build.fault_of(head)

    def is_in_c(self, definition: TypeDefinition) -> bool:
        return self._tried_build.holds_in_c(definition)

    @property
    def _tried_build(self) -> Build:
        """One that has been loaded, or has been given up."""
        return self.loaded.build if self.loaded else self.build

    def ranks(self, definition: TypeDefinition) -> list[int] | None:
        values = self._values_of(definition)
        if values is None:
            return None
        order = sorted(range(len(values)), key=values.__getitem__)
        return sorted(range(len(order)), key=order.__getitem__)

    def refusal_to_order(self, definition: TypeDefinition) -> Halt:
        fault = self.build.faults[definition.symbol]
        what = f"the order of `{definition.symbol.name}` is that of its values in C"
        return Halt(f"{what}, which are not known: {fault.message}", fault.span)

    def _values_of(self, definition: TypeDefinition) -> list[int] | None:
        symbol = definition.symbol
        if symbol not in self._c_values:
            values = decimal_values(definition)
            if values is None and self.loaded and symbol not in self.build.faults:
                values = self.loaded.numbers(symbol, len(definition.c_values))
            self._c_values[symbol] = values
        return self._c_values[symbol]

    def _numbers_of(self, type_: RuntimeType) -> dict[int, int]:
        assert type_.definition is not None
        base = self.machine.program.base_of(type_.definition)
        layouts = self.machine.types.layouts(base.symbol)
        numbers = self._values_of(base) if base.c_values else range(len(layouts))
        if numbers is None:
            raise self.refusal_to_order(base)
        return {layout.tag: number for layout, number in zip(layouts, numbers, strict=True)}
