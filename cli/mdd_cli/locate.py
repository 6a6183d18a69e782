"""Find a bug with no questions asked, given a version of the program that works.

The reference is a file, a folder that holds a file of the same name, or a git revision. The program
runs once, with its output hidden. Its other effects are real: it writes files and runs commands as
it always does. The reference has no effects. The verdict is a bug, none, or undecided if questions
that matter could not be answered. The status is 0 for each of them.

Example: mdd locate average.m --reference git:HEAD
"""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from mdd.base.source import SourceError
from mdd.hunt import suspect_wording, wording
from mdd.hunt.dialogue import HuntError, OpenCall
from mdd.hunt.fixes import Fixes, fixes_heading, fixes_lines
from mdd.hunt.goals import Suspects
from mdd.hunt.hunt import Hunt
from mdd.hunt.subject import OracleRole
from mdd.hunt.verdict_wording import claim_text, undecided_lines
from mdd.mercury.engine.runtime.console import Channel
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.subject.locating import Location, exit_status, locate
from mdd.search.steps import Strategy
from mdd.terms.printing import Printer
from mdd_cli.programs import StandardConsole, add_program_arguments, given_input, load, tracer_of

_STRATEGIES = (Strategy.AUTO, Strategy.TRACK, Strategy.DIVIDE_AND_QUERY, Strategy.TOP_DOWN)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--reference", required=True, metavar="FILE|DIR|git:REV", help="the version that works"
    )
    parser.add_argument("--specification", metavar="FILE", help="a module of checks to ask first")
    parser.add_argument(
        "--search",
        choices=[each.value for each in _STRATEGIES],
        default=Strategy.AUTO.value,
        help="how questions are chosen (default auto)",
    )
    parser.add_argument("--stdin", metavar="FILE", help="the program's standard input")
    parser.add_argument(
        "--answers", type=Path, metavar="FILE", help="keep the answers in FILE, for `mdd recheck'"
    )
    parser.add_argument("--json", action="store_true", help="print the verdict as one JSON object")


class _SilentConsole(StandardConsole):
    def write(self, channel: Channel, text: str) -> None:
        pass


def run(options: argparse.Namespace) -> int:
    loaded = load(options)
    if loaded is None:
        return 1
    with ExitStack() as resources:
        try:
            console = _SilentConsole(given_input(options, resources))
            tracer = tracer_of(options, loaded, console)
            hunt = Hunt(MercuryDebuggee(tracer), options.answers)
            resources.callback(_print_warnings, hunt)
            _use_oracles(hunt, options)
            tracer.start()
            location = locate(hunt, Strategy(options.search))
            has_suspects = location.bug is not None and location.bug.has_suspects
            suspects = hunt.search.find_suspects() if has_suspects else None
            fixes = _fixes_of(hunt) if location.bug else None
            if location.bug is None and location.undecided is None:
                location.notices.append(hunt.give_up_reference())
            status = exit_status(tracer)
        except (HuntError, SourceError) as error:
            print(f"mdd: {error}", file=sys.stderr)
            return 1
        if options.json:
            edits = {"fixes": [each.as_json() for each in (fixes.edits if fixes else ())]}
            print(
                json.dumps(_as_json(location, suspects) | edits | _ending(location, hunt, status))
            )
        else:
            print("\n".join(_lines(location, suspects, fixes)))
    return 0


def _use_oracles(hunt: Hunt, options: argparse.Namespace) -> None:
    if options.specification is not None:
        try:
            hunt.use_oracle(OracleRole.SPECIFICATION, options.specification)
        except HuntError as error:
            hunt.warn(f"{error}\nThe search goes on without it.")
    hunt.use_oracle(OracleRole.REFERENCE, options.reference)


def _fixes_of(hunt: Hunt) -> Fixes | None:
    """None if no edit can be tried, which takes nothing from the verdict."""
    with suppress(HuntError):
        return hunt.search.find_fixes()
    return None


def _print_warnings(hunt: Hunt) -> None:
    for warning in hunt.take_warnings():
        print(f"mdd: {warning}", file=sys.stderr)


def _as_json(location: Location, suspects: Suspects | None) -> dict[str, object]:
    counts = {
        "questions": len(location.asked),
        "skipped": location.skipped,
        "events": location.events,
    }
    if (undecided := location.undecided) is not None:
        calls = [_open_call(each) for each in undecided.open]
        return {"verdict": "undecided", "open": calls, **counts, "suspects": []}
    if (bug := location.bug) is None:
        return {"verdict": "none", **counts, "suspects": []}
    return {
        "verdict": "bug",
        "kind": bug.kind.value,
        "predicate": bug.atom.callee.named.qualified_name,
        "file": bug.clause.source.path,
        "line": bug.clause.line,
        "end_line": bug.clause.last.line,
        **counts,
        "suspects": suspects.as_json() if suspects else [],
    }


def _open_call(call: OpenCall) -> dict[str, object]:
    return {
        "call": claim_text(call.claim),
        "predicate": call.claim.atom.callee.named.qualified_name,
        "file": call.clause.source.path,
        "line": call.clause.line,
        "count": call.count,
    }


def _ending(location: Location, hunt: Hunt, status: int | None) -> dict[str, object]:
    return {"status": status, "notices": location.notices, "earlier": hunt.earlier_reference}


def _lines(location: Location, suspects: Suspects | None, fixes: Fixes | None) -> list[str]:
    count = len(location.asked)
    effort = f"{count:,} question{'s' * (count != 1)} about {location.events:,} events"
    if location.undecided is not None:
        return [*location.notices, *undecided_lines(location.undecided), f"It took {effort}."]
    if (bug := location.bug) is None:
        return [f"No bug was found: the reference agrees, after {effort}.", *location.notices]
    return [
        *location.notices,
        wording.bug_heading(bug),
        *wording.source_lines(bug.clause),
        *wording.bug_lines(bug, Printer.for_reading()),
        *(suspect_wording.report_lines(suspects) if suspects else ()),
        *([fixes_heading(fixes), *fixes_lines(fixes)] if fixes else ()),
        f"It took {effort}.",
    ]
