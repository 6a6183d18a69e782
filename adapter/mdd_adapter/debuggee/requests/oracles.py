"""The custom requests that spare the user questions: oracles, symptoms, fixes, rechecks."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from mdd.hunt.dialogue import HuntError
from mdd.hunt.rechecking import RecheckOutcome
from mdd.hunt.streams import STDOUT
from mdd.hunt.symptoms import (
    output_of,
    read_expected,
    start_at_difference,
    start_at_exception,
    start_at_output,
)
from mdd_adapter.debuggee.goals import fixes_json
from mdd_adapter.debuggee.launching import oracles_in, strategy_in
from mdd_adapter.debuggee.requests.registry import request
from mdd_adapter.debuggee.requests.searching import SEARCHING
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.written import offset_meant, stream_json, text_json
from mdd_adapter.protocol import Arguments, present
from mdd_adapter.units import encodable
from mdd_adapter.wire import Json

_MOST_CHARACTERS = 1_000_000
_MOST_FILES = 12


@request("ddOracles", title="Loading the oracle")
def oracles(session: Session, arguments: Arguments) -> Json:
    for role, name in oracles_in(arguments).items():
        session.hunting.use_oracle(role, name)
    return {role.value: name for role, name in session.hunting.hunt.oracle_names.items()}


@request("ddOutput")
def output(session: Session, arguments: Arguments) -> Json:
    return text_json(output_of(session.hunting.hunt, _stream(arguments)), _MOST_CHARACTERS)


@request("ddStreams")
def streams(session: Session, arguments: Arguments) -> Json:
    """The last files are kept, since the first are more often scratch."""
    debuggee = session.hunting.debuggee
    names, listed = debuggee.written_streams(), []
    for name in dict.fromkeys([*names[:2], *names[-_MOST_FILES:]]):
        with suppress(HuntError):
            most = _MOST_CHARACTERS if name in (STDOUT, "stderr") else _MOST_CHARACTERS // 10
            listed.append(stream_json(output_of(session.hunting.hunt, name), most))
    return {"streams": listed, "total": len(names)}


@request("ddFromOutput", title=SEARCHING)
def from_output(session: Session, arguments: Arguments) -> Json:
    hunt, stream, strategy = session.hunting.hunt, _stream(arguments), strategy_in(arguments)
    expected, file = (arguments.optional(name, str) for name in ("expected", "expectedFile"))
    text = expected if file is None else read_expected(session.client.path_from(file))
    if text is not None:
        note = start_at_difference(hunt, stream, text, strategy)
    else:
        units = arguments.required("offset", int)
        offset = offset_meant(output_of(hunt, stream), units) if units >= 0 else units
        note = start_at_output(hunt, stream, offset, strategy)
    return session.hunting.state() | {"note": encodable(note)}


@request("ddFromException", title=SEARCHING)
def from_exception(session: Session, arguments: Arguments) -> Json:
    note = start_at_exception(session.hunting.hunt, strategy_in(arguments))
    return session.hunting.state() | {"note": note}


@request("ddFixes", title="Trying edits")
def fixes(session: Session, arguments: Arguments) -> Json:
    return fixes_json(session.client, session.hunting.search.find_fixes())


@request("ddRecheck", title="Replaying the saved answers")
def recheck(session: Session, arguments: Arguments) -> Json:
    named = arguments.optional("answers", str)
    report = session.hunting.hunt.recheck(Path(session.client.path_from(named)) if named else None)
    results = [
        present(
            status=each.status.value,
            predicate=each.predicate,
            text=each.was,
            detail=each.detail,
            declaration=session.client.optional_span(each.span),
        )
        for each in report.results
    ]
    outcome = {"outcome": report.outcome.value, "passed": report.outcome is RecheckOutcome.PASSED}
    return outcome | {"summary": report.summary, "results": results}


def _stream(arguments: Arguments) -> str:
    return arguments.optional("category", str) or STDOUT
