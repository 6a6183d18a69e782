"""Name the statements of a Java method whose change would let it meet its contract or tests.

Without --method, every method with a JML contract is tried. Without --test, small failing inputs
are looked for. A test gives inputs and, after an arrow, any outputs that it expects.

Example: mdd diagnose Sums.java --method total --test 'a=[1,2,3] -> result=6'
         mdd diagnose Sums.java --junit SumsTest.java
"""

import argparse
import json
import math
import sys
from pathlib import Path

from mdd.base.source import Source, SourceError, read_source
from mdd.java.outline import syntax_errors
from mdd.java.report import (
    BadRequest,
    Model,
    Request,
)
from mdd_cli.java_reports import place, report_as_json, report_lines

_MOST_EFFORT = 1000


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
        "--junit",
        action="append",
        default=[],
        type=Path,
        metavar="TEST.java",
        help="take the tests from a JUnit class; --method may then name one of them",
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
        junit = tuple(map(read_source, options.junit))
        errors = [error for each in (source, *junit) for error in syntax_errors(each)]
        for line in dict.fromkeys(f"{place(each.span)}: error: {each.message}" for each in errors):
            print(line, file=sys.stderr)
        _print_reports(source, junit, options)
    except SourceError as error:
        print(f"mdd: {error}", file=sys.stderr)
        return 1
    except BadRequest as error:
        print(f"mdd diagnose: error: {error}", file=sys.stderr)
        return 2
    return 1 if errors else 0


def _print_reports(source: Source, junit: tuple[Source, ...], options: argparse.Namespace) -> None:
    from mdd.java.diagnosis import diagnose  # It takes a while to load.

    if junit and options.test:
        raise BadRequest("give either --junit or --test")
    request = Request(
        method=options.method,
        tests=tuple(options.test),
        junit=junit,
        model=Model(options.model),
        max_size=options.max_size,
        seconds=options.timeout,
        effort=Request.effort * min(max(1, options.timeout / Request.seconds), _MOST_EFFORT),
        wants_tables=options.show_model,
    )
    reports = diagnose(source, request)
    if options.json:
        print(json.dumps({"methods": [report_as_json(report) for report in reports]}))
        return
    separator = ""
    for report in reports:
        print(separator + "\n".join(report_lines(report)), flush=True)
        separator = "\n"
    if not separator:
        print(f"{source.path}: no method has a JML contract; give --junit, or --method and --test")
