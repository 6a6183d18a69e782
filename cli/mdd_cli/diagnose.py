"""Name the statements of a Java method whose change would let it meet its contract.

Without --method, every method with a JML contract is tried. Without --test, small failing inputs
are looked for. A test gives inputs and, after an arrow, any outputs that it expects.

Example: mdd diagnose Sums.java --method total --test 'a=[1,2,3] -> result=6'
"""

import argparse
import dataclasses
import itertools
import json
import math
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from mdd.constraints.java.outline import syntax_errors
from mdd.constraints.java.report import (
    BadRequest,
    MethodReport,
    Model,
    ModelTable,
    Outcome,
    Request,
    Suspect,
)
from mdd.syntax.source import Source, SourceError, Span, read_source

_STATUS = {
    Outcome.DIAGNOSED: "diagnosed",
    Outcome.UNEXPLAINED: "diagnosed",
    Outcome.PASSED: "no-failure-found",
    Outcome.PRECONDITION_NOT_MET: "no-failure-found",
    Outcome.CONTRACT_CANNOT_BE_MET: "unsupported",
    Outcome.UNSUPPORTED: "unsupported",
    Outcome.TIMED_OUT: "timed-out",
}
_WIDEST_ALIGNED_CELL = 44


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.java", type=Path)
    parser.add_argument("--method", metavar="NAME", help="diagnose only NAME, or Class.NAME")
    parser.add_argument(
        "--test",
        action="append",
        default=[],
        metavar="'a=2,b=7'",
        help="inputs and expected outputs; several tests narrow the diagnoses together",
    )
    parser.add_argument(
        "--model",
        choices=[model.value for model in Model],
        default=Model.DEFAULT.value,
        help="`paper` keeps to the path taken, and to the last iteration of each loop",
    )
    parser.add_argument(
        "--show-model", action="store_true", help="print the paper's model of each failing test"
    )
    parser.add_argument(
        "--max-size",
        type=_size,
        metavar="N",
        help="give every minimal diagnosis of up to N statements, not only the smallest",
    )
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=Request.seconds,
        metavar="SECONDS",
        help="the time allowed for each method (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _size(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not '{text}'")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"expected a positive number, not '{text}'")
    return seconds


def run(options: argparse.Namespace) -> int:
    try:
        source = read_source(options.file)
        errors = syntax_errors(source)
        for line in dict.fromkeys(f"{_place(each.span)}: error: {each.message}" for each in errors):
            print(line, file=sys.stderr)
        _print_reports(source, options)
    except SourceError as error:
        print(f"mdd: {error}", file=sys.stderr)
        return 1
    except BadRequest as error:
        print(f"mdd diagnose: error: {error}", file=sys.stderr)
        return 2
    return 1 if errors else 0


def _print_reports(source: Source, options: argparse.Namespace) -> None:
    from mdd.constraints.java.diagnosis import diagnose  # It loads z3.

    request = Request(
        method=options.method,
        tests=tuple(options.test),
        model=Model(options.model),
        max_size=options.max_size,
        seconds=options.timeout,
        effort=Request.effort * max(1, options.timeout / Request.seconds),
        wants_tables=options.show_model,
    )
    reports = diagnose(source, request)
    if options.json:
        print(json.dumps({"methods": [_report_as_json(report) for report in reports]}))
        return
    separator = ""
    for report in reports:
        print(separator + "\n".join(_report_lines(report)), flush=True)
        separator = "\n"
    if not separator:
        print(f"{source.path}: no method has a JML contract; give --method and --test")


def _place(span: Span) -> str:
    return f"{span.source.path}:{span.line}:{span.first.column}"


def _report_lines(report: MethodReport) -> Iterator[str]:
    if report.outcome is Outcome.UNSUPPORTED:
        yield f"{_place(report.span)}: error: cannot diagnose {report.name}: {report.message}"
    else:
        yield f"{_place(report.span)}: {report.name}: {report.message}"
    for failure in report.failures:
        yield f"  {failure.test}: {failure.description}"
    for table in report.tables:
        yield ""
        yield from (f"  {line}" for line in _table_lines(table))
    for rank, diagnosis in enumerate(report.diagnoses, 1):
        yield ""
        for position, suspect in enumerate(diagnosis):
            lead = "and" if position else f"{rank}."
            yield f"{lead:>5} {_place(suspect.span)}: {' '.join(suspect.span.text.split())}"
            yield f"      {suspect.explanation}"
    if report.notes and report.diagnoses:
        yield ""
    yield from (f"  {note}" for note in report.notes)


def _columns(table: ModelTable) -> dict[str, tuple[str, ...]]:
    return {
        "Precondition": table.precondition,
        "Postcondition": table.postcondition,
        "Code": table.code,
        "Observable": table.observable,
        "Non-observable": table.non_observable,
    }


def _table_lines(table: ModelTable) -> Iterator[str]:
    yield f"Test case: {', '.join(table.test)}"
    columns = [
        [title, *(line for cell in cells for line in _wrapped(cell))]
        for title, cells in _columns(table).items()
    ]
    widths = [max(map(len, column)) for column in columns]
    for column, width in zip(columns, widths, strict=True):
        column.insert(1, "-" * width)
    for row in itertools.zip_longest(*columns, fillvalue=""):
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def _wrapped(cell: str) -> list[str]:
    return textwrap.wrap(cell, _WIDEST_ALIGNED_CELL, subsequent_indent="    ")


def _report_as_json(report: MethodReport) -> dict[str, object]:
    fields: dict[str, object] = {
        "name": report.name,
        "status": _STATUS[report.outcome],
        "outcome": report.outcome.value,
        "message": report.message,
        "line": report.span.line,
        "column": report.span.first.column,
        "tests": [failure.inputs for failure in report.failures],
        "failures": [failure.description for failure in report.failures],
        "diagnoses": [list(map(_suspect_as_json, diagnosis)) for diagnosis in report.diagnoses],
        "notes": report.notes,
    }
    if report.tables:
        fields["models"] = [dataclasses.asdict(table) for table in report.tables]
    return fields


def _suspect_as_json(suspect: Suspect) -> dict[str, object]:
    return {
        "line": suspect.span.line,
        "column": suspect.span.first.column,
        "text": suspect.span.text,
        "subject": suspect.subject,
        "gave": suspect.gave,
        "should_be": suspect.should_be,
        "execution": suspect.execution,
    }
