"""The requests that look at a stopped program."""

from __future__ import annotations

from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.views import term_of
from mdd.mercury.semantics.types import Symbol
from mdd.terms.previews import preview
from mdd_adapter.debuggee.debugger import Debugger
from mdd_adapter.debuggee.frames import frame_of
from mdd_adapter.debuggee.requests.registry import Timing, request
from mdd_adapter.debuggee.session import Session
from mdd_adapter.debuggee.stop_locations import Anchor
from mdd_adapter.debuggee.variables import Item, item_of, items_of, mutables_of
from mdd_adapter.protocol import Arguments, RequestError
from mdd_adapter.wire import Json

_FRAMES_UNLESS_TOLD = 1000
_FRAMES_IN_EXCEPTION = 20
_ROOM_FOR_EXCEPTION = 2000
_SOFTWARE_ERROR = Symbol("exception", "software_error", 0)


@request("stackTrace")
def stack_trace(session: Session, arguments: Arguments) -> Json:
    debugger = session.debugger
    stop, top = debugger.tracer.stop, debugger.stepper.top_level
    start = arguments.natural("startFrame")
    count = arguments.natural("levels") or _FRAMES_UNLESS_TOLD
    frames = []
    for level in range(top, stop.depth)[start : start + count]:
        activation = stop.stack[level]
        name, span = _name_of(activation), activation.site.span
        if level == top:
            name, span = f"{name} [{_port_of(debugger)}]", debugger.stepper.span
        frames.append({"id": debugger.levels.add(level), "name": name} | session.client.span(span))
    return {"stackFrames": frames, "totalFrames": stop.depth - top}


def _name_of(activation: Activation) -> str:
    predicate = activation.routine.head.predicate
    return (
        f"lambda in {predicate.enclosing.symbol}" if predicate.enclosing else f"{predicate.symbol}"
    )


def _port_of(debugger: Debugger) -> str:
    stop = debugger.tracer.stop
    if debugger.stepper.anchor is Anchor.EVENT:
        return stop.port.value
    return f"{stop.port.value} {_callee_of(debugger)}"


def _callee_of(debugger: Debugger) -> str:
    predicate = debugger.tracer.stop.site.procedure.head.predicate
    return "lambda" if predicate.enclosing else f"{predicate.symbol.name}/{predicate.symbol.arity}"


@request("scopes", title="Bringing back a frame")
def scopes(session: Session, arguments: Arguments) -> Json:
    debugger = session.debugger
    level = debugger.levels[arguments.required("frameId", int)]

    def scope(name: str, items: list[Item], **more: str) -> Json:
        return {"name": name, "expensive": False, **more} | debugger.variables.scope(items)

    found = [scope("Locals", items_of(debugger.frame(level), level), presentationHint="locals")]
    if level == debugger.stepper.top_level:
        if level == 1 and (items := items_of(frame_of(debugger.tracer.activation(0)), 0)):
            found.append(scope(f"Arguments of {_callee_of(debugger)}", items))
        if thrown := debugger.thrown():
            found.append(scope("Exception", [item_of("exception", thrown)]))
    if mutables := mutables_of(debugger.tracer.machine):
        found.append(scope("Mutables", mutables))
    return {"scopes": found}


@request("variables")
def variables(session: Session, arguments: Arguments) -> Json:
    page = session.debugger.variables.page(
        arguments.required("variablesReference", int),
        arguments.optional("filter", str),
        arguments.natural("start"),
        arguments.natural("count"),
    )
    return {"variables": page}


@request("exceptionInfo")
def exception_info(session: Session, arguments: Arguments) -> Json:
    debugger = session.debugger
    stop, thrown = debugger.tracer.stop, debugger.thrown()
    if thrown is None:
        raise RequestError("The program is not stopped at an exception.")
    name, text = term_of(thrown).type_name, _exception_text(thrown)
    calls = stop.stack[:_FRAMES_IN_EXCEPTION]
    # An editor would take the slash before an arity for the start of a path.
    trace = "\n".join(f"{_name_of(each).rpartition('/')[0]} at {each.site.span}" for each in calls)
    is_uncaught = debugger.is_at_uncaught or stop.depth == 1
    return {
        "exceptionId": name,
        "description": text,
        "breakMode": "unhandled" if is_uncaught else "always",
        "details": {"message": text, "typeName": name, "stackTrace": trace},
    }


def _exception_text(thrown: TypedValue) -> str:
    """The message of `error` and its like is shown as it was written, with its line ends."""
    if thrown.type.symbol == _SOFTWARE_ERROR:
        return str(decompose(thrown).arguments[0].value[:_ROOM_FOR_EXCEPTION])
    return preview(term_of(thrown), _ROOM_FOR_EXCEPTION)


@request("loadedSources", Timing.ANY_TIME)
def loaded_sources(session: Session, arguments: Arguments) -> Json:
    sources = dict.fromkeys(module.source for module in session.launched.program.user_modules)
    return {"sources": [session.client.source(source) for source in sources]}
