"""Whether a program may run."""

from __future__ import annotations

from mdd.base.source import Diagnostic, Severity
from mdd.mercury.semantics.incremental.checking import diagnostics_of
from mdd.mercury.semantics.program import Program


def errors_of(program: Program) -> list[Diagnostic]:
    """What keeps the program from running, and then the warnings that may say why."""
    diagnostics = diagnostics_of(program)
    faulty = {each.span.source for each in diagnostics if each.severity is Severity.ERROR}
    if faulty:
        faulty |= {warning.span.source for warning in program.finder.warnings()}
    relevant = [each for each in diagnostics if each.span.source in faulty]
    return sorted(relevant, key=lambda each: each.severity is Severity.WARNING)
