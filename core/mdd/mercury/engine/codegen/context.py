"""The state shared while one variant of one procedure is compiled, and its events."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mdd.base.cpython.c_stack import check_room, may_overflow
from mdd.mercury.engine.codegen.bindings import Bindings
from mdd.mercury.engine.codegen.target import Callee, Target, Variant
from mdd.mercury.engine.codegen.unfolding import Unfolder
from mdd.mercury.engine.placement import EventPlacement
from mdd.mercury.engine.python_code import Code, CodeSite
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.semantics.checked import Goal, Negation, Procedure


class Context:
    """Counting code adds up its events once for each basic block: `pending` are those that the
    code emitted so far has passed but not yet counted."""

    def __init__(
        self, machine: Target, routine: Callee, procedure: Procedure, variant: Variant
    ) -> None:
        self.routine = routine
        self.hands_over = False
        """Whether native code may take the procedure's calls: see `native/tiers.py`."""
        self.machine = machine
        self.variant = variant
        self.counts = variant is Variant.COUNTING and routine.has_events
        self.records = variant is Variant.RECORDING
        self.is_silent = not (self.counts or self.records)
        if self.is_silent:
            procedure = Unfolder(self.machine, variant is Variant.COUNTING).unfolded(procedure)
        self.procedure = procedure
        self.bindings = Bindings(self.machine, procedure)
        self.code = Code("unstarted", [])
        self.functions: list[Code] = []
        self.pending: tuple[CodeSite, ...] = ()
        self._latest: Site | None = None
        """The last internal event on the way here."""

    def refer(self, value: Any, hint: str) -> str:
        return self.machine.namespace.refer(value, hint)

    @contextmanager
    def function(self, name: str, parameters: list[str], is_generator: bool) -> Iterator[None]:
        outer, self.code = self.code, Code(name, parameters, is_generator)
        self.functions.append(self.code)
        if self.counts:
            self.code.emit("nonlocal events, calls")
        if is_generator and may_overflow():
            self.code.emit(f"{self.refer(check_room, 'check_room')}()")
        with self.path():
            yield
        self.code = outer

    @contextmanager
    def path(self) -> Iterator[None]:
        """One of several ways that control can go: what it binds and counts is forgotten after."""
        operands, pending, latest = self.bindings.operands, self.pending, self._latest
        self.bindings.operands = dict(operands)
        yield
        self.bindings.operands, self.pending, self._latest = operands, pending, latest

    @contextmanager
    def branch(self, header: str) -> Iterator[None]:
        with self.code.block(header), self.path():
            yield

    @property
    def _placement(self) -> EventPlacement:
        return self.machine.placement(self.procedure)

    def call_site(self, goal: Goal) -> CodeSite | None:
        if self.is_silent:
            return None
        return CodeSite(self._placement.calls[goal], self.bindings.visible())

    def enter(self, goal: Goal) -> None:
        if not self.is_silent:
            self._event(self._placement.entering[goal])

    def leave_negation(self, goal: Negation, holds: bool) -> None:
        if not self.is_silent:
            placement = self._placement
            self._event((placement.negation_holds if holds else placement.negation_fails)[goal])

    def _event(self, site: Site) -> None:
        here, self._latest = CodeSite(site, self.bindings.visible()), site
        if self.records:
            self.code.emit(f"recorder.event(activation, {self.refer(site, 'site')})", here)
        else:
            self.pending += (here,)

    def interface_event(self, port: Port) -> None:
        if self.counts:
            self.pending += (self.interface_site(port),)

    def interface_site(self, port: Port) -> CodeSite:
        procedure = self.procedure
        bound = {
            parameter: self.bindings.operand(parameter)
            for parameter, flow in zip(procedure.parameters, procedure.head.flows, strict=True)
            if flow.is_input or (port is Port.EXIT and flow.is_output)
        }
        return CodeSite(self._placement.interface(port, self._latest), bound)

    def jump(self, statement: str) -> None:
        """Emit a statement that leaves the basic block."""
        self.flush()
        self.code.emit(statement)

    def flush(self) -> None:
        """Count the pending events, and let the monitor see them if it may want to."""
        if not self.pending:
            return
        is_final = any(each.site.port and each.site.port.is_final for each in self.pending)
        test = "events >= stop or call <= floor" if is_final else "events >= stop"
        batch = self.machine.add_batch(self.pending)
        self.code.emit(f"events += {len(self.pending)}.0")
        self.code.emit(f"if {test}: reach({batch}, call)")
        self.pending = ()
