"""The commands that move the program, forwards and back."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from mdd.base.command_lines import Arguments
from mdd.base.errors import UserError
from mdd.hunt.lines import Tone
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.tracer.breakpoints import Breakpoint
from mdd.mercury.tracer.tracer import Ended, Reason, Stop
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.print_lists import print_lists_of
from mdd_cli.terminal.reports import event_line, report
from mdd_cli.terminal.session import Session

GROUP = "Moving"

# mdb's options for whether breakpoints stop a command, and for which events on the way it prints.
_OPTIONS = ("N nostrict", "S strict", "a print-all", "n print-none", "s print-some")
_MOST_PRINTED = 20


def _breaks(arguments: Arguments, usually: bool) -> bool:
    return "S" not in arguments.options and (usually or "N" in arguments.options)


def _print_level(session: Session, arguments: Arguments) -> str:
    given = (level for level in ("all", "some", "none") if level[0] in arguments.options)
    return next(given, session.print_level)


def _move(session: Session, arguments: Arguments, move: Callable[[], Stop | Ended]) -> None:
    """A breakpoint that does not stop the command has its events printed, until there are many."""
    tracer, printed = session.tracer, itertools.count(1)

    def print_event(event: int, call: Activation, points: Sequence[Breakpoint]) -> None:
        if next(printed) > _MOST_PRINTED:
            session.screen.say("Later events with breakpoints are not printed.", Tone.NOTE)
            tracer.on_passing = None
            tracer.refresh_breakpoints()
        else:
            session.screen.say(event_line(session, event, call), Tone.EVENT)
            print_lists_of(session, points, call)

    tracer.on_passing = None if _print_level(session, arguments) == "none" else print_event
    try:
        state = move()
    finally:
        tracer.on_passing = None
    report(session, state)


def _step_until(session: Session, arguments: Arguments, is_there: Callable[[Stop], bool]) -> None:
    tracer = session.tracer
    state = tracer.step(breaks=_breaks(arguments, False))
    while isinstance(state, Stop) and state.reason is Reason.STEP and not is_there(state):
        if session.screen.is_interrupted:
            session.screen.say_interrupted()
            break
        if _print_level(session, arguments) == "all":
            report(session, state)
        state = tracer.step(breaks=_breaks(arguments, False))
    report(session, state)


@command(GROUP, "step [-NSa] [COUNT]", *_OPTIONS)
def step(session: Session, arguments: Arguments) -> None:
    """Go to the next event, or COUNT events on. With -a, print each event on the way.
    In every command that moves forwards, -S passes breakpoints and -N stops at them.
    Example: step 5"""
    count = arguments.number(1, least=1)
    if _print_level(session, arguments) == "all":
        wanted = session.tracer.stop.event + count
        _step_until(session, arguments, lambda stop: stop.event >= wanted)
    else:
        _move(session, arguments, lambda: session.tracer.step(count, _breaks(arguments, True)))


@command(GROUP, "goto [-NSa] EVENT", *_OPTIONS)
def goto(session: Session, arguments: Arguments) -> None:
    """Go to the event with this number, forwards or back.
    Example: goto 1"""
    wanted, state = arguments.number(least=1), session.tracer.state
    if (
        _print_level(session, arguments) == "all"
        and isinstance(state, Stop)
        and wanted > state.event
    ):
        _step_until(session, arguments, lambda stop: stop.event >= wanted)
    else:
        _move(session, arguments, lambda: session.tracer.goto(wanted, _breaks(arguments, False)))


@command(GROUP, "next [-NS] [LEVEL]", *_OPTIONS)
def next_(session: Session, arguments: Arguments) -> None:
    """Go to the next event of this call, or of its ancestor at LEVEL, over the calls it makes.
    Example: next 1"""
    level = arguments.number(0)
    if level == 0 and session.tracer.stop.port.is_final:
        raise UserError("this call has already finished.")
    report(session, session.tracer.next(_breaks(arguments, False), level))


@command(GROUP, "finish [-NSa] [LEVEL]", *_OPTIONS)
def finish(session: Session, arguments: Arguments) -> None:
    """Run this call, or its ancestor at LEVEL, until it exits, fails or throws.
    Example: finish 1"""
    tracer, level = session.tracer, arguments.number(0)
    if _print_level(session, arguments) == "all" and (level or not tracer.stop.port.is_final):
        depth = tracer.activation(level).depth
        _step_until(session, arguments, lambda stop: stop.depth == depth and stop.port.is_final)
    else:
        _move(session, arguments, lambda: tracer.finish(level, _breaks(arguments, False)))


@command(GROUP, "continue [-Sa]", *_OPTIONS)
def continue_(session: Session, arguments: Arguments) -> None:
    """Run until a breakpoint, or the end of the program. Ctrl-C stops it where it is.
    Example: continue"""
    arguments.expect_none()
    if "S" in arguments.options:
        arguments.options.setdefault("n", "")
    if _print_level(session, arguments) == "all":
        arguments.options.setdefault("N", "")
        _step_until(session, arguments, lambda stop: False)
    else:
        _move(session, arguments, lambda: session.tracer.resume(_breaks(arguments, True)))


@command(GROUP, "exception [-NS]", *_OPTIONS)
def exception(session: Session, arguments: Arguments) -> None:
    """Run until an exception leaves a call.
    Example: exception"""
    arguments.expect_none()
    _move(session, arguments, lambda: session.tracer.to_exception(_breaks(arguments, False)))


@command(GROUP, "return [-NS]", *_OPTIONS)
def return_(session: Session, arguments: Arguments) -> None:
    """Run until an event that is not an exit.
    Example: return"""
    breaks = _breaks(arguments, False)
    report(session, session.tracer.to_port(lambda port: port is not Port.EXIT, breaks))


@command(GROUP, "forward [-NS]", *_OPTIONS)
def forward(session: Session, arguments: Arguments) -> None:
    """Run until an event that is not a fail, a redo or an exception.
    Example: forward"""
    backward = (Port.FAIL, Port.REDO, Port.EXCEPTION)
    breaks = _breaks(arguments, False)
    report(session, session.tracer.to_port(lambda port: port not in backward, breaks))


@command(GROUP, "mindepth [-NSa] DEPTH", *_OPTIONS)
def mindepth(session: Session, arguments: Arguments) -> None:
    """Run until the stack is at least this deep.
    Example: mindepth 4"""
    depth = arguments.number()
    _step_until(session, arguments, lambda stop: stop.depth >= depth)


@command(GROUP, "maxdepth [-NSa] DEPTH", *_OPTIONS)
def maxdepth(session: Session, arguments: Arguments) -> None:
    """Run until the stack is at most this deep.
    Example: maxdepth 2"""
    depth = arguments.number()
    _step_until(session, arguments, lambda stop: stop.depth <= depth)


@command(
    GROUP,
    "retry [LEVEL]",
    "a assume-all-io-is-tabled",
    "f force",
    "i interactive",
    "o only-if-safe",
)
def retry(session: Session, arguments: Arguments) -> None:
    """Go back to the start of this call, or of its ancestor at LEVEL.
    It is always safe: input is not read again, nor output written again.
    Example: retry 1"""
    level, tracer = arguments.number(0), session.tracer
    if isinstance(tracer.state, Ended):
        report(session, tracer.goto(1))
    elif level == 0 and tracer.stop.port is Port.CALL:
        session.screen.say(
            "This call has only just begun; `retry 1' goes back to its caller's start."
        )
    else:
        report(session, tracer.retry(level))


@command(GROUP, "back [COUNT]")
def back(session: Session, arguments: Arguments) -> None:
    """Go to the event before this one, or COUNT events back.
    Example: back 3"""
    report(session, session.tracer.step_back(arguments.number(1, least=1)))


@command(GROUP, "reverse")
def reverse(session: Session, arguments: Arguments) -> None:
    """Go back to the latest event that has a breakpoint, or to the first event.
    Example: reverse"""
    arguments.expect_none()
    report(session, session.tracer.resume_backwards())
