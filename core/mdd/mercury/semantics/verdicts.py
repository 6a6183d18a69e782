"""Remembering that a program has no errors, so that it starts at once until it is edited.

The procedures of such a program are checked as they are first called, like the library's. A verdict
that is wrong therefore only delays an error; it cannot make the program run wrongly.
"""

from __future__ import annotations

import contextlib

from mdd import __version__
from mdd.base.cache import cache_file_about, digest, write_atomically
from mdd.base.source import Diagnostic, Severity
from mdd.mercury.semantics.program import Program


def errors_of(program: Program) -> list[Diagnostic]:
    """What keeps the program from running, and then the warnings that may say why."""
    path = cache_file_about("verdicts", program.main_module.source.path)
    seal = digest(__version__, *(module.source.text for module in program.user_modules)).encode()
    with contextlib.suppress(OSError), open(path, "rb") as stored:
        if stored.read(len(seal) + 1) == seal and not program.diagnostics():
            return []
    diagnostics = program.check()
    faulty = {each.span.source for each in diagnostics if each.severity is Severity.ERROR}
    if not faulty and _declares_every_mode(program):
        write_atomically(path, seal)
    relevant = [each for each in diagnostics if each.span.source in faulty]
    return sorted(relevant, key=lambda each: each.severity is Severity.WARNING)


def _declares_every_mode(program: Program) -> bool:
    """Inferred modes are numbered in the order of checking, which must then not vary."""
    return all(each.modes for module in program.user_modules for each in module.predicates)
