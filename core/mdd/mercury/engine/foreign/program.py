"""The C of the program that one machine runs. It is built when it is first needed."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from mdd.base.halt import Halt
from mdd.base.source import Diagnostic
from mdd.mercury.engine.foreign.building.signatures import types_named_by
from mdd.mercury.engine.foreign.copies import copied_arguments
from mdd.mercury.engine.foreign.routines import CRoutine, ForeignRoutine
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import TypeDefinition
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.semantics.types import Symbol

if TYPE_CHECKING:
    from mdd.mercury.engine.foreign.building.build import Build
    from mdd.mercury.engine.foreign.running import calls

_DECIMAL = re.compile(r"\s*-?(?:0|[1-9]\d*)\s*", re.ASCII)


class ForeignProgram:
    """See `ForeignCode`, in `runtime/foreign_code.py`."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._c_values: dict[Symbol, list[int] | None] = {}
        self._are_in_c: dict[Symbol, bool] = {}

    @cached_property
    def build(self) -> Build:
        from mdd.mercury.engine.foreign.building.build import Build

        return Build(self.machine.program)

    @cached_property
    def loaded(self) -> calls.LoadedProgram | None:
        return self.load()

    def load(self) -> calls.LoadedProgram | None:
        """A copy of the C, with its variables as they are at the start."""
        if self.build.path is None:
            return None
        from mdd.mercury.engine.foreign.running.calls import LoadedProgram

        try:
            return LoadedProgram(self.machine, self.build, self._numbers_of)
        except OSError as error:
            self.build.give_up(f"the C was compiled, but cannot be loaded: {error}")
            return None

    def routine(self, head: ProcedureHead) -> Routine | None:
        copies = copied_arguments(self.machine.program, head)
        if copies is not None:
            return ForeignRoutine(self.machine, head, copies)
        if head.predicate.clauses and self.fault_of(head) and self._has_sound_clauses(head):
            return None
        inner = CRoutine(self, head)
        self.machine.add_routine(inner)
        return ForeignRoutine(self.machine, head, inner.head)

    def _has_sound_clauses(self, head: ProcedureHead) -> bool:
        try:
            return bool(self.machine.program.procedure(head).clauses)
        except CheckError:
            return False

    def procedure(self, routine: CRoutine) -> calls.Procedure:
        """Raises `Halt` if it could not be built."""
        if fault := self.fault_of(routine.declared):
            raise Halt(f"`{routine.head.predicate.symbol}` cannot run: {fault.message}", fault.span)
        from mdd.mercury.engine.foreign.running.calls import Procedure

        assert self.loaded is not None
        calls_back = self.build.exports.keys() & routine.footprint.names
        return Procedure(self.loaded, routine.declared, routine.only_computes and not calls_back)

    def fault_of(self, head: ProcedureHead) -> Diagnostic | None:
        """Why the procedure's C cannot run: a fault of its own, or of a type that it takes."""
        if self.loaded is None or head in self.build.faults:
            return self.build.faults[head]
        for definition in types_named_by(self.machine.program, head):
            if definition.in_c and (fault := self._fault_of_type(definition)):
                return fault
            if definition.c_values and self._values_of(definition) is None:
                return self.build.faults[definition.symbol]
        return None

    def is_in_c(self, definition: TypeDefinition) -> bool:
        if definition.symbol not in self._are_in_c:
            heads = (key for key in self.build.entries if isinstance(key, ProcedureHead))
            is_used = any(definition in types_named_by(self.machine.program, h) for h in heads)
            self._are_in_c[definition.symbol] = is_used and not self._fault_of_type(definition)
        return self._are_in_c[definition.symbol]

    def _fault_of_type(self, definition: TypeDefinition) -> Diagnostic | None:
        """Clauses that are fallen back on may use the constructors of any type of their module.
        Then all must hold its values as Mercury does."""
        _ = self.loaded
        for key, fault in self.build.faults.items():
            predicate = key.predicate if isinstance(key, ProcedureHead) else None
            if (
                predicate
                and predicate.clauses
                and predicate.symbol.module == definition.symbol.module
            ):
                return fault
        return None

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
        symbol, texts = definition.symbol, [each.value for each in definition.c_values]
        if symbol not in self._c_values:
            if all(map(_DECIMAL.fullmatch, texts)):
                self._c_values[symbol] = list(map(int, texts))
            elif self.loaded is None or symbol in self.build.faults:
                self._c_values[symbol] = None
            else:
                self._c_values[symbol] = self.loaded.numbers(symbol, len(texts))
        return self._c_values[symbol]

    def _numbers_of(self, type_: RuntimeType) -> dict[int, int]:
        assert type_.definition is not None
        base = self.machine.types.base_of(type_.definition)
        layouts = self.machine.types.layouts(base.symbol)
        numbers = self._values_of(base) if base.c_values else range(len(layouts))
        if numbers is None:
            raise self.refusal_to_order(base)
        return {layout.tag: number for layout, number in zip(layouts, numbers, strict=True)}
