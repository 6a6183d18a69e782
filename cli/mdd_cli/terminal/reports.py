"""The line that says where the program has stopped, or how it has ended."""

from __future__ import annotations

from mdd.hunt.lines import Tone
from mdd.hunt.wording import place
from mdd.mercury.engine.launch import report_uncaught, too_deep_message
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.tracer.naming import procedure_name
from mdd.mercury.tracer.tracer import Ended, Reason, Stop
from mdd_cli.terminal.print_lists import print_lists_of
from mdd_cli.terminal.session import ContextPlace, Session


def report(session: Session, state: Stop | Ended) -> None:
    session.level = 0
    if isinstance(state, Ended):
        _report_ending(session, state)
        return
    if state.reason is Reason.INTERRUPTED:
        session.screen.say_interrupted()
    elif state.reason is Reason.TOO_DEEP:
        session.screen.say(f"mdb: {too_deep_message(session.tracer.machine)}.", Tone.ERROR)
    caller = state.stack[1].site if state.depth > 1 and state.port.is_interface else None
    session.screen.say(event_line(session, state.event, state.stack[0], caller), Tone.EVENT)
    if any(session.print_lists.values()):
        points = state.breakpoints or session.tracer.breakpoints.matching(state.stack[0])
        print_lists_of(session, points, state.stack[0])


def event_line(session: Session, event: int, call: Activation, caller: Site | None = None) -> str:
    site = call.site
    assert site.port is not None
    numbers = f"{event:8}: {call.call_number:6} {call.depth or '':2} {site.port.value}"
    name = procedure_name(call.routine.head)
    if session.shows_goal_paths and not site.port.is_interface:
        name += f" {site.goal.path}"
    context = place(site.span) + (f" ({place(caller.span)})" if caller else "")
    return f"{numbers} {with_context(session, name, context, len(numbers) + 1)}"


def with_context(session: Session, name: str, context: str, indent: int) -> str:
    margin = " " * indent
    return {
        ContextPlace.NONE: name,
        ContextPlace.BEFORE: f"{context} {name}",
        ContextPlace.AFTER: f"{name} {context}",
        ContextPlace.PREVIOUS_LINE: f"{context}\n{margin}{name}",
        ContextPlace.NEXT_LINE: f"{name}\n{margin}{context}",
    }[session.context]


def _report_ending(session: Session, ended: Ended) -> None:
    tracer, say = session.tracer, session.screen.say
    if ended.thrown is not None:
        report_uncaught(tracer.machine, ended.thrown)
    elif ended.message is not None:
        say(f"mdb: {ended.message}", Tone.ERROR)
    elif tracer.launch.solution_count == 0:
        say("fail.")
    if tracer.last_event:
        status = f" with status {ended.exit_status}" if ended.exit_status else ""
        say(f"The program has ended{status}. `dd' searches it; `back' returns to it.", Tone.NOTE)
        if ended.thrown is not None and session.screen.is_interactive:
            say("`wrong_exception' searches from where the exception was made.", Tone.NOTE)
    else:
        session.has_quit = True
