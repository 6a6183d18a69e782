"""The requests that move the program, say where it is to stop, and give it input."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial

from mdd.mercury.engine.starting import open_input
from mdd.mercury.tracer.tracer import Stop
from mdd_adapter.capabilities import THROWN, UNCAUGHT
from mdd_adapter.debuggee.ending import run_without_debugging
from mdd_adapter.debuggee.requests.registry import Timing, request
from mdd_adapter.debuggee.session import Sequel, Session
from mdd_adapter.protocol import THREAD, Arguments, RequestError
from mdd_adapter.wire import Json

_GOING_BACK = "Running the program again"


@request("configurationDone", Timing.ANY_TIME)
def configuration_done(session: Session, arguments: Arguments) -> None:
    if session.has_started:
        return
    session.has_started = True
    if session.launched.is_debugged:
        session.sequel = Sequel(session.debugger.start, session.debugger.announce)
    else:
        run = partial(run_without_debugging, session.launched, session.client)
        session.sequel = Sequel(run, lambda: None)


@request("threads", Timing.AT_ONCE)
def threads(session: Session, arguments: Arguments) -> Json:
    return {"threads": [{"id": THREAD, "name": session.launched.world.program_name}]}


def _move(
    session: Session,
    move: Callable[[], object],
    reason: str | None = None,
    *,
    is_resuming: bool = False,
) -> None:
    debugger = session.debugger
    if not isinstance(debugger.tracer.state, Stop):
        raise RequestError("The program is not stopped.")
    session.sequel = Sequel(move, partial(debugger.announce, reason, was_resumed=is_resuming))


def _is_by_event(arguments: Arguments) -> bool:
    return arguments.optional("granularity", str) == "instruction"


@request("continue")
def resume(session: Session, arguments: Arguments) -> Json:
    _move(session, session.debugger.resume, is_resuming=True)
    return {"allThreadsContinued": True}


@request("next")
def step_over(session: Session, arguments: Arguments) -> None:
    stepper, tracer = session.debugger.stepper, session.debugger.tracer
    by_event = partial(stepper.jump, partial(tracer.next, breaks=True))
    _move(session, by_event if _is_by_event(arguments) else stepper.step_over)


@request("stepIn")
def step_in(session: Session, arguments: Arguments) -> None:
    stepper = session.debugger.stepper
    _move(session, stepper.step_event if _is_by_event(arguments) else stepper.step_in)


@request("stepOut")
def step_out(session: Session, arguments: Arguments) -> None:
    _move(session, session.debugger.stepper.step_out)


@request("stepBack", title=_GOING_BACK)
def step_back(session: Session, arguments: Arguments) -> None:
    _move(session, partial(session.debugger.stepper.step_back, by_event=_is_by_event(arguments)))


@request("reverseContinue", title=_GOING_BACK)
def resume_backwards(session: Session, arguments: Arguments) -> None:
    debugger = session.debugger
    _move(session, partial(debugger.stepper.jump, debugger.breakpoints.resume_backwards))


@request("restartFrame", title=_GOING_BACK)
def retry(session: Session, arguments: Arguments) -> None:
    debugger = session.debugger
    level = debugger.levels[arguments.required("frameId", int)]
    _move(session, partial(debugger.stepper.jump, partial(debugger.tracer.retry, level)), "restart")


@request("pause", Timing.ANY_TIME)
def pause(session: Session, arguments: Arguments) -> None:
    if not session.launched.is_debugged:
        raise RequestError("A program that was launched without debugging cannot be paused.")
    if session.is_running:
        session.activity.stop()
    if session.streams.is_waiting:
        session.client.say("The program waits for input, and will pause once it has had it.")


@request("setBreakpoints", Timing.ANY_TIME)
def set_breakpoints(session: Session, arguments: Arguments) -> Json:
    path, requested = _source_path(session, arguments), arguments.objects("breakpoints")
    return {"breakpoints": session.debugger.breakpoints.set_lines(path, requested)}


@request("setFunctionBreakpoints", Timing.ANY_TIME)
def set_procedure_breakpoints(session: Session, arguments: Arguments) -> Json:
    requested = arguments.objects("breakpoints")
    return {"breakpoints": session.debugger.breakpoints.set_procedures(requested)}


@request("setExceptionBreakpoints", Timing.ANY_TIME)
def set_exception_breakpoints(session: Session, arguments: Arguments) -> None:
    filters = arguments.items("filters", str)
    session.debugger.tracer.stops_at_throws = THROWN in filters
    session.debugger.stops_at_uncaught = UNCAUGHT in filters
    session.debugger.tracer.refresh_breakpoints()


@request("breakpointLocations", Timing.ANY_TIME)
def breakpoint_locations(session: Session, arguments: Arguments) -> Json:
    first = arguments.required("line", int)
    last = arguments.natural("endLine", first)
    lines = session.debugger.breakpoints.lines_with_stops(_source_path(session, arguments))
    return {"breakpoints": [{"line": line} for line in lines if first <= line <= last]}


def _source_path(session: Session, arguments: Arguments) -> str:
    path = Arguments(arguments.required("source", dict)).required("path", str)
    return session.client.path_from(path)


@request("ddInput", Timing.AT_ONCE)
def give_input(session: Session, arguments: Arguments) -> None:
    text = arguments.optional("text", str) or ""
    if path := arguments.optional("file", str):
        path = session.client.path_from(path)
        if not os.path.isfile(path):
            raise RequestError(f"{path}: cannot be read: it is not a file")
        with open_input(path) as file:
            text += file.read()
    session.streams.supply(text, is_last=arguments.flag("eof"))
