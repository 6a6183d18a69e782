"""Report the errors in Mercury programs without running them.

Each file is checked with the modules that it imports. The exit status is 0 if there is no error,
and 1 otherwise.

Example: mdd check average.m -I lib
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from typing import TextIO

from mdd.base.source import Diagnostic, Severity, SourceError, Span, read_source
from mdd.mercury.semantics.incremental.checking import diagnostics_of
from mdd.mercury.semantics.program import Program
from mdd.mercury.syntax.item_reader import read_items


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a Mercury source file")
    parser.add_argument(
        "--syntax-only", action="store_true", help="only read each file; do not follow its imports"
    )
    parser.add_argument(
        "--dump",
        action="store_true",
        help="print each procedure of the file as checked: ordered, with its switches",
    )
    parser.add_argument(
        "--foreign",
        action="store_true",
        help="compile the program's C too, and list the procedures that could not run",
    )
    add_search_paths(parser)


def add_search_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-I",
        dest="search_paths",
        action="append",
        default=[],
        metavar="DIR",
        help="look for imported modules in DIR too; may be repeated",
    )


def run(options: argparse.Namespace) -> int:
    has_errors = False
    printed: set[str] = set()
    for path in options.files:
        try:
            diagnostics = _diagnose(path, options)
        except SourceError as error:
            print(f"mdd: {error}", file=sys.stderr)
            has_errors = True
            continue
        print_diagnostics((d for d in diagnostics if str(d) not in printed), sys.stderr)
        printed.update(map(str, diagnostics))
        has_errors |= _any_error(diagnostics)
    return int(has_errors)


def _diagnose(path: str, options: argparse.Namespace) -> list[Diagnostic]:
    if options.syntax_only:
        return read_items(read_source(path)).errors
    program = Program.load(path, options.search_paths)
    diagnostics = diagnostics_of(program)
    if options.dump and not _any_error(diagnostics):
        _dump_procedures(program)
    if options.foreign and not _any_error(diagnostics):
        from mdd.mercury.engine.foreign.survey import what_cannot_run

        diagnostics += what_cannot_run(program)
    return diagnostics


def _any_error(diagnostics: list[Diagnostic]) -> bool:
    return any(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)


def _dump_procedures(program: Program) -> None:
    from mdd.mercury.semantics.finishing.dump import dump_with_lambdas

    for predicate in program.main_module.predicates:
        for head in program.heads(predicate) if predicate.needs_its_clauses else ():
            print(dump_with_lambdas(program.procedure(head), program.procedure))


def print_diagnostics(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    """Print each message and, at a terminal, the source line that it points at."""
    for diagnostic in diagnostics:
        print(diagnostic, file=stream)
        if stream.isatty():
            print(_underlined(diagnostic.span), file=stream)


def _underlined(span: Span) -> str:
    number, column = span.first
    line = "".join(c if c.isprintable() or c == "\t" else "?" for c in span.source.line(number))
    indent = len(line[: column - 1].expandtabs(4))
    width = len(line[: column - 1 + span.end - span.start].expandtabs(4)) - indent
    return f"{number:5} | {line.expandtabs(4)}\n      | {' ' * indent}{'^' * max(width, 1)}"
