"""What is to be run: a program that has no errors, its `main` or a goal, and its input."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TextIO

from mdd.base.records import immutable
from mdd.base.source import SourceError
from mdd.mercury.project.workspace import Workspace
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.program import CheckError, Program
from mdd.mercury.semantics.types import IO_STATE, Kind
from mdd.mercury.semantics.verdicts import errors_of


class NoMainError(Exception):
    """There is nothing to start. Each front end adds its own way of giving a goal."""


@immutable
class Runnable:
    program: Program
    goal: Procedure | None


def load_runnable(
    path: str, search_paths: Iterable[str], goal: str | None, workspace: Workspace | None = None
) -> Runnable:
    """Raises `SourceError`, `CheckError` or `NoMainError`."""
    program = Program.load(path, search_paths, workspace=workspace)
    if errors := errors_of(program):
        raise CheckError(errors)
    if goal is not None:
        return Runnable(program, program.goal(goal))
    main_of(program)
    return Runnable(program, None)


def main_of(program: Program) -> ProcedureHead:
    """The main module's own or, failing that, one that another module exports."""
    module = program.main_module
    exported = (
        predicate
        for other in program.user_modules
        for predicate in other.predicates_named("main")
        if predicate.is_exported
    )
    for predicate in (*module.predicates_named("main"), *exported):
        arguments = predicate.signature.arguments if predicate.signature else None
        if predicate.kind is Kind.PREDICATE and arguments == (IO_STATE, IO_STATE):
            return program.heads(predicate)[0]
    raise NoMainError(f"{module.source.path}: there is no main(io::di, io::uo) to run")


def open_input(path: str) -> TextIO:
    """A file as the program's standard input, read as the system's own would be: byte for byte,
    but for line ends on Windows. Raises `SourceError`."""
    newline = "\n" if os.linesep == "\n" else None
    try:
        return open(path, encoding="utf-8", errors="surrogateescape", newline=newline)
    except OSError as error:
        raise SourceError(f"{path}: cannot be read: {error.strerror}") from None
