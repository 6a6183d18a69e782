"""The custom requests that spare the user questions: oracles, symptoms, and `ddRecheck`."""

from __future__ import annotations

from pathlib import Path

from mdd.hunt.symptoms import (
    Output,
    read_expected,
    start_at_difference,
    start_at_exception,
    start_at_output,
)
from mdd.mercury.engine.runtime.console import Channel
from mdd_adapter.debuggee.launching import ORACLE_ROLES, strategy_in
from mdd_adapter.debuggee.requests.registry import request
from mdd_adapter.debuggee.requests.searching import SEARCHING
from mdd_adapter.debuggee.session import Session
from mdd_adapter.protocol import Arguments, RequestError, present
from mdd_adapter.units import characters_in, encodable
from mdd_adapter.wire import Json

_MOST_CHARACTERS = 1_000_000


@request("ddOracles", title="Loading the oracle")
def oracles(session: Session, arguments: Arguments) -> Json:
    for role in ORACLE_ROLES:
        if (name := arguments.optional(role, str)) is not None:
            session.hunting.use_oracle(role, name)
    return dict(session.hunting.oracle_names)


@request("ddOutput")
def output(session: Session, arguments: Arguments) -> Json:
    text = _output(session, arguments).text
    return {"text": encodable(text[:_MOST_CHARACTERS]), "more": len(text) > _MOST_CHARACTERS}


@request("ddFromOutput", title=SEARCHING)
def from_output(session: Session, arguments: Arguments) -> Json:
    hunting, strategy = session.hunting, strategy_in(arguments)
    expected, file = (arguments.optional(name, str) for name in ("expected", "expectedFile"))
    text = expected if file is None else read_expected(session.client.path_from(file))
    if text is not None:
        note = hunting.start_from(lambda hunt, way: start_at_difference(hunt, text, way), strategy)
    else:
        written = _output(session, arguments)
        units = arguments.required("offset", int)
        offset = characters_in(written.text, units) if units >= 0 else units
        note = hunting.start_from(
            lambda hunt, way: start_at_output(hunt, written, offset, way), strategy
        )
    return hunting.state() | {"note": encodable(note)}


@request("ddFromException", title=SEARCHING)
def from_exception(session: Session, arguments: Arguments) -> Json:
    note = session.hunting.start_from(start_at_exception, strategy_in(arguments))
    return session.hunting.state() | {"note": note}


@request("ddRecheck", title="Replaying the saved answers")
def recheck(session: Session, arguments: Arguments) -> Json:
    named = arguments.optional("answers", str)
    report = session.hunting.recheck(Path(session.client.path_from(named)) if named else None)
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
    return {"passed": report.has_passed, "summary": report.summary, "results": results}


def _output(session: Session, arguments: Arguments) -> Output:
    category = arguments.optional("category", str) or Channel.OUTPUT.value
    if category not in {each.value for each in Channel}:
        raise RequestError(f"`{category}` is not a stream. There are stdout and stderr.")
    return Output(session.debugger.tracer.machine, Channel(category))
