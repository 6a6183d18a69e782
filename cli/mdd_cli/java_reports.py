"""The diagnosis of a Java method as text and as JSON."""

import dataclasses
import itertools
import textwrap
from collections.abc import Iterator

from mdd.base.source import Span
from mdd.java.report import Fix, MethodReport, ModelTable, Outcome, Suspect

_STATUS = {
    Outcome.DIAGNOSED: "diagnosed",
    Outcome.UNEXPLAINED: "diagnosed",
    Outcome.PASSED: "no-failure-found",
    Outcome.GAVE_UP: "no-failure-found",
    Outcome.PRECONDITION_NOT_MET: "no-failure-found",
    Outcome.CONTRACT_CANNOT_BE_MET: "unsupported",
    Outcome.UNSUPPORTED: "unsupported",
    Outcome.TIMED_OUT: "timed-out",
}
_WIDEST_ALIGNED_CELL = 44


def place(span: Span) -> str:
    return f"{span.source.path}:{span.line}:{span.first.column}"


def report_lines(report: MethodReport) -> Iterator[str]:
    if report.outcome is Outcome.UNSUPPORTED:
        yield f"{place(report.span)}: error: cannot diagnose {report.name}: {report.message}"
    else:
        yield f"{place(report.span)}: {report.name}: {report.message}"
    for failure in report.failures:
        yield f"  {failure.test}: {failure.description}"
    for table in report.tables:
        yield ""
        yield from (f"  {line}" for line in _table_lines(table))
    for rank, diagnosis in enumerate(report.diagnoses, 1):
        yield ""
        for position, suspect in enumerate(diagnosis):
            lead = "and" if position else f"{rank}."
            yield f"{lead:>5} {place(suspect.span)}: {' '.join(suspect.span.text.split())}"
            yield f"      {suspect.explanation}"
            for fix in suspect.fixes:
                yield f"      fix: {' '.join(fix.applied_to(suspect.span).split())}"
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


def report_as_json(report: MethodReport) -> dict[str, object]:
    fields: dict[str, object] = {
        "name": report.name,
        "status": _STATUS[report.outcome],
        "outcome": report.outcome.value,
        "message": report.message,
        "file": report.span.source.path,
        "line": report.span.line,
        "column": report.span.first.column,
        "tests": [failure.inputs for failure in report.failures],
        "failures": [failure.description for failure in report.failures],
        "diagnoses": [list(map(_suspect_as_json, diagnosis)) for diagnosis in report.diagnoses],
        "fixes": list(map(_fix_as_json, report.fixes)),
        "notes": report.notes,
    }
    if report.tables:
        fields["models"] = [dataclasses.asdict(table) for table in report.tables]
    return fields


def _span_as_json(span: Span) -> dict[str, object]:
    return {
        "file": span.source.path,
        "line": span.line,
        "column": span.first.column,
        "text": span.text,
    }


def _fix_as_json(fix: Fix) -> dict[str, object]:
    return _span_as_json(fix.span) | {"replacement": fix.replacement}


def _suspect_as_json(suspect: Suspect) -> dict[str, object]:
    return _span_as_json(suspect.span) | {
        "subject": suspect.subject,
        "gave": suspect.gave,
        "should_be": suspect.should_be,
        "execution": suspect.execution,
    }
