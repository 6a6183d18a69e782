"""Turns generated source into functions, and remembers what their frames mean."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import CellType, CodeType, FrameType, FunctionType
from typing import TYPE_CHECKING, Any

from mdd.base.cpython.frames import FIRST_LINE, define
from mdd.base.records import immutable
from mdd.mercury.engine.codegen.context import Context
from mdd.mercury.engine.codegen.procedures import ProcedureWriter
from mdd.mercury.engine.codegen.target import Variant
from mdd.mercury.engine.python_code import Code, CodeSite, Constant, Namespace, Operand
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.checked import Procedure
from mdd.mercury.semantics.types import TypeVariable

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.routines import Routine

Function = Callable[..., Any]


@immutable
class FrameLayout:
    """How to read the frames of one generated function."""

    routine: Routine
    counts: bool
    is_part: bool
    inputs: list[str]
    type_names: Mapping[TypeVariable, str]
    call_sites: Mapping[int, CodeSite]
    """By line number."""


class Linker:
    def __init__(self, namespace: Namespace) -> None:
        self._namespace = namespace
        self._code_objects: list[CodeType] = []
        self.layouts: dict[int, FrameLayout] = {}
        """By the identity of the code object."""
        self.on_source: Callable[[str], None] | None = None

    def compile(
        self,
        routine: Routine,
        procedure: Procedure,
        variant: Variant,
        name: str,
        held: int | None = None,
    ) -> Function:
        machine = routine.machine
        context = Context(machine, routine, procedure, variant)
        cells = machine.native.cells_for(routine, procedure, variant)
        context.hands_over = bool(cells)
        writer = ProcedureWriter(context)
        writer.write(name, held)
        if context.counts:
            cells |= machine.monitor.cells_for(routine)
        functions: list[Function] = []
        for code in context.functions:
            function = self.define(code, cells)
            sites = {n: line.site for n, line in enumerate(code.lines, FIRST_LINE) if line.site}
            self.layouts[id(function.__code__)] = FrameLayout(
                routine, context.counts, bool(functions), writer.inputs,
                context.bindings.type_names, sites,
            )  # fmt: skip
            if functions:
                self._namespace.globals[code.name] = function
            functions.append(function)
        return functions[0]

    def define(self, code: Code, cells: Mapping[str, CellType]) -> FunctionType:
        text = code.text
        if self.on_source:
            self.on_source(text)
        function = define(code.name, text, self._namespace.globals, cells)
        self._code_objects.append(function.__code__)
        return function

    def layout_of(self, frame: FrameType) -> FrameLayout | None:
        return self.layouts.get(id(frame.f_code))

    def read(self, operand: Operand, local_values: Mapping[str, Value]) -> Value:
        if isinstance(operand, Constant):
            return operand.value
        if operand in local_values:
            return local_values[operand]
        return eval(_expression(operand), self._namespace.globals, local_values)


@lru_cache(maxsize=1024)
def _expression(text: str) -> CodeType:
    return compile(text, "<operand>", "eval")
