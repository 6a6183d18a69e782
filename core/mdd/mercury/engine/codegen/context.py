"""The state shared while one variant of one procedure is compiled, and its events."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import TYPE_CHECKING, Any

from mdd.base.cpython.c_stack import check_room, may_overflow
from mdd.base.source import Span
from mdd.mercury.engine.codegen.bindings import Bindings
from mdd.mercury.engine.codegen.code import Code
from mdd.mercury.engine.codegen.unfolding import Unfolder
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.semantics.checked import Goal, Procedure

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.routines import Routine


class Variant(Enum):
    PLAIN = "plain"
    COUNTING = "counting"
    RECORDING = "recording"


class Context:
    """Counting code adds up its events once for each basic block: `pending` are those that the
    code emitted so far has passed but not yet counted."""

    def __init__(self, routine: Routine, procedure: Procedure, variant: Variant) -> None:
        self.routine = routine
        self.machine = routine.machine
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
        self.pending: tuple[Site, ...] = ()
        self._clause = 0
        self._clause_starts = [span.start for span in procedure.clauses]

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
        operands, pending, clause = self.bindings.operands, self.pending, self._clause
        self.bindings.operands = dict(operands)
        yield
        self.bindings.operands, self.pending, self._clause = operands, pending, clause

    @contextmanager
    def branch(self, header: str) -> Iterator[None]:
        with self.code.block(header), self.path():
            yield

    def call_site(self, goal: Goal) -> Site | None:
        if self.is_silent:
            return None
        return Site(self.procedure, None, goal, goal, goal.span, self.bindings.visible())

    def event(self, port: Port, goal: Goal, construct: Goal) -> None:
        if self.is_silent:
            return
        site = Site(self.procedure, port, goal, construct, goal.span, self.bindings.visible())
        if self.records:
            self.code.emit(f"recorder.event(activation, {self.refer(site, 'site')})", site)
        else:
            self._clause = max(0, bisect_right(self._clause_starts, goal.span.start) - 1)
            self.pending += (site,)

    def interface_event(self, port: Port) -> None:
        if self.counts:
            self.pending += (self.interface_site(port),)

    def interface_site(self, port: Port) -> Site:
        procedure = self.procedure
        bound = {
            parameter: self.bindings.operand(parameter)
            for parameter, flow in zip(procedure.parameters, procedure.head.flows, strict=True)
            if flow.is_input or (port is Port.EXIT and flow.is_output)
        }
        span = self._head_span(self._clause if port is Port.EXIT else 0)
        return Site(procedure, port, procedure.body, procedure.body, span, bound)

    def _head_span(self, index: int) -> Span:
        predicate = self.procedure.head.predicate
        if len(predicate.clauses) == len(self.procedure.clauses) > 0:
            return predicate.clauses[index].head_span
        return self.procedure.clauses[index] if self.procedure.clauses else predicate.span

    def jump(self, statement: str) -> None:
        """Emit a statement that leaves the basic block."""
        self.flush()
        self.code.emit(statement)

    def flush(self) -> None:
        """Count the pending events, and let the monitor see them if it may want to."""
        if not self.pending:
            return
        is_final = any(site.port and site.port.is_final for site in self.pending)
        test = "events >= stop or call <= floor" if is_final else "events >= stop"
        batch = self.machine.monitor.add_batch(self.pending)
        self.code.emit(f"events += {len(self.pending)}.0")
        self.code.emit(f"if {test}: reach({batch}, call)")
        self.pending = ()
