"""Which procedures cannot run, or cannot run their C. This compiles, but runs nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from mdd.base.source import Diagnostic, Severity
from mdd.mercury.engine.foreign.building.build import Build
from mdd.mercury.engine.foreign.copies import copied_arguments
from mdd.mercury.engine.foreign.program import has_sound_clauses
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.program import Program


def what_cannot_run(program: Program) -> list[Diagnostic]:
    """Of a program that has no errors."""
    build = Build(program)
    heads = [
        head
        for module in program.user_modules
        for predicate in module.predicates
        if predicate.c_procedures or predicate.origin in (CodeOrigin.FOREIGN, CodeOrigin.EXTERNAL)
        for head in program.heads(predicate)
    ]
    return [diagnostic for head in heads for diagnostic in _about(program, build, head)]


def _about(program: Program, build: Build, head: ProcedureHead) -> Iterator[Diagnostic]:
    predicate = head.predicate
    name = f"`{predicate.symbol}`"
    if head.mode_number not in predicate.c_procedures:
        if not predicate.clauses:
            message = f"{name} cannot run: it has no code in Mercury or C"
            yield Diagnostic(predicate.span, "no-code", message)
    elif (fault := build.fault_of(head)) and copied_arguments(program, head) is None:
        if has_sound_clauses(program, head):
            message = f"{name} will run its Mercury clauses: {fault.message}"
            yield replace(fault, message=message, severity=Severity.WARNING)
        else:
            yield replace(fault, message=f"{name} cannot run: {fault.message}")
