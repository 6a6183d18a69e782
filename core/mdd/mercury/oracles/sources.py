"""Loading the programs that oracles run: another version, a specification, or the edited one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from mdd.base.source import Severity, SourceError
from mdd.hunt.dialogue import HuntError
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.project.repository import RepositoryError
from mdd.mercury.project.versions import finder_of_version
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.loading.messages import first_few
from mdd.mercury.semantics.program import CheckError, Program
from mdd.mercury.semantics.verdicts import errors_of
from mdd.mercury.tracer.tracer import Tracer

_ERRORS_SHOWN = 5


def checked_program(finder: ModuleFinder, role: str) -> Program:
    """`role` is what a message calls the program."""
    try:
        program = Program(finder)
    except SourceError as error:
        raise HuntError(f"There is no {role}: {error}") from None
    errors = [str(each) for each in errors_of(program) if each.severity is Severity.ERROR]
    if len(errors) > _ERRORS_SHOWN:
        errors[_ERRORS_SHOWN:] = [f"and {len(errors) - _ERRORS_SHOWN} more errors"]
    if errors:
        raise HuntError("\n".join([f"The {role} does not compile:", *errors]))
    return program


def load_reference(
    tracer: Tracer, name: str, warn: Callable[[str], None] = lambda _: None
) -> Reference:
    """`name` is a file, a folder or `git:REVISION`."""
    subject, entry = tracer.machine, tracer.entry.routine.head
    try:
        finder = finder_of_version(subject.program.finder, name)
    except RepositoryError as error:
        raise HuntError(f"There is no reference: {error}.") from None
    program = checked_program(finder, "reference")
    if finder.borrowed:
        lacking = first_few([f"`{each}'" for each in finder.borrowed])
        warn(f"The reference has no {lacking} of its own, so it shares today's, and any bug there.")
    goals = {}
    if entry.predicate.origin is CodeOrigin.GOAL:
        # A goal that only the subject can run costs no more than the questions on its lambdas.
        with suppress(CheckError):
            goals[entry] = program.goal(entry.predicate.span.source.text).head
    return Reference(subject, program, goals)
