"""The commands that look at the stopped program: its variables, its stack and its source."""

from __future__ import annotations

from itertools import islice, repeat

from mdd.base.command_lines import Arguments, UsageError, natural
from mdd.base.errors import UserError
from mdd.hunt.lines import Tone
from mdd.hunt.wording import place, printable
from mdd.mercury.tracer.naming import (
    matching_heads,
    procedure_name,
    values_in,
)
from mdd.terms.browsing import split_path
from mdd.terms.printing import Format, Purpose
from mdd.terms.settings import FORMAT_OPTIONS, chosen_format
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.questions import browse_term
from mdd_cli.terminal.reports import report, with_context
from mdd_cli.terminal.session import Session
from mdd_cli.terminal.terms import action_term, label_of, named_term, print_term

GROUP = "Looking"


@command(GROUP, "vars")
def vars_(session: Session, arguments: Arguments) -> None:
    """List the variables that have values, with their numbers.
    Example: vars"""
    arguments.expect_none()
    for number, value in enumerate(values_in(session.activation), 1):
        session.screen.say(f"{number:9} {label_of(value)}")


@command(
    GROUP, "print [-fpv] [VARIABLE[PATH] | * | goal | exception | io [N[-M]]]", *FORMAT_OPTIONS
)
def print_(session: Session, arguments: Arguments) -> None:
    """Print the current call, a variable, all variables, the exception, or I/O actions.
    A path picks a subterm by argument numbers, field names, [INDEX] from 0, or a map's [KEY].
    -f, -p and -v choose the flat, pretty or verbose format.
    Example: print Tree/2/key"""
    words, format_ = arguments.words, chosen_format(arguments)
    if words[:1] in (["io"], ["action"]):
        _print_actions(session, words[1:], format_)
    else:
        print_term(session, words, format_)


def _print_actions(session: Session, words: list[str], format_: Format | None) -> None:
    count = len(session.tracer.machine.io.actions)
    if count == 0 or words == ["limits"]:
        session.screen.say(
            f"I/O actions 0 to {count - 1} are recorded." if count else "No I/O yet."
        )
        return
    first, last = max(0, count - session.printer.most_actions), count - 1
    if words == ["*"]:
        first = 0
    elif words:
        start, _, end = "".join(words).partition("-")
        first, last = natural(start), natural(end or start)
    for number in range(first, last + 1):
        session.screen.abandon_if_interrupted()
        shown = session.printer.show(action_term(session, number), Purpose.PRINT, format_)
        session.screen.say(f"action {number}: {shown}")


@command(GROUP, "browse [-fpv] [VARIABLE[PATH] | goal | exception | io N]", *FORMAT_OPTIONS)
def browse(session: Session, arguments: Arguments) -> None:
    """Explore a term with `cd' and `ls'. `help' at the browser's prompt lists its commands.
    Example: browse goal"""
    browse_term(session, named_term(session, arguments.words), chosen_format(arguments))


@command(GROUP, "hold VARIABLE[PATH] [NAME]")
def hold(session: Session, arguments: Arguments) -> None:
    """Keep a value as $NAME, to print or browse at later events.
    Example: hold Tree/2 left"""
    if len(arguments.words) not in (1, 2):
        raise UsageError
    session.held[split_path(arguments.words[-1])[0]] = named_term(session, arguments.words[:1])


@command(GROUP, "held_vars")
def held_vars(session: Session, arguments: Arguments) -> None:
    """List the values kept by `hold'.
    Example: held_vars"""
    session.screen.say_all(f"${name}" for name in sorted(session.held))


@command(GROUP, "stack [-d] [LINES]", "d detailed", "a all", "f frames=", "c clique-lines=")
def stack(session: Session, arguments: Arguments) -> None:
    """List the running calls, a recursion on one line. With -d, list each with its call event.
    Example: stack -d 10"""
    stop = session.tracer.stop
    most = arguments.number(session.stack_lines) or stop.depth
    is_detailed, level = "d" in arguments.options, 0
    counts = repeat(1, stop.depth) if is_detailed else (count for _, count in stop.stack.runs())
    for count in islice(counts, most):
        session.screen.abandon_if_interrupted()
        _print_frame(session, level, count, is_detailed)
        level += count
    if level < stop.depth and not arguments.words:
        session.screen.say(f"... and {stop.depth - level:,} more calls; `stack 0' lists them all.")


def _print_frame(session: Session, level: int, count: int = 1, is_detailed: bool = False) -> None:
    call = session.tracer.stop.stack[level]
    start = f"{level:4} {f'{count}*' if count > 1 else '':>5}"
    if is_detailed:
        numbers = ("", "") if call.dropped_from else (call.call_event, call.call_number)
        start = f"{level:4} {numbers[0]:>7} {numbers[1]:>7} {call.depth:4}"
    name, context = procedure_name(call.routine.head), f"({place(call.site.span)})"
    session.screen.say(f"{start} {with_context(session, name, context, len(start) + 1)}")


def _set_level(session: Session, level: int, arguments: Arguments) -> None:
    if level < 0:
        raise UserError("the current call is the innermost.")
    session.tracer.activation(level)
    session.level = level
    session.screen.say(f"Ancestor level set to {level}:")
    _print_frame(session, level, is_detailed="d" in arguments.options)


@command(GROUP, "up [-d] [COUNT]", "d detailed")
def up(session: Session, arguments: Arguments) -> None:
    """Look at the caller, or COUNT levels up.
    Example: up 2"""
    _set_level(session, session.level + arguments.number(1), arguments)


@command(GROUP, "down [-d] [COUNT]", "d detailed")
def down(session: Session, arguments: Arguments) -> None:
    """Look at the callee again, or COUNT levels down.
    Example: down"""
    _set_level(session, session.level - arguments.number(1), arguments)


@command(GROUP, "level [-d] [LEVEL]", "d detailed")
def level(session: Session, arguments: Arguments) -> None:
    """Look at the ancestor at LEVEL. The current call is at 0.
    Example: level 1"""
    _set_level(session, arguments.number(session.level), arguments)


@command(GROUP, "current")
def current(session: Session, arguments: Arguments) -> None:
    """Print the current event again.
    Example: current"""
    report(session, session.tracer.stop)


@command(GROUP, "list [LINES]")
def list_(session: Session, arguments: Arguments) -> None:
    """Print the source around the current goal, LINES on each side.
    Example: list 10"""
    around, span = arguments.number(session.list_lines), session.activation.site.span
    last = min(span.source.line_count, span.line + around)
    for number in range(max(1, span.line - around), last + 1):
        is_here = number == span.line
        text = f"{'*' if is_here else ' '}{number:5} | {printable(span.source.line(number))}"
        session.screen.say(text, Tone.SOURCE if is_here else Tone.PLAIN)


@command(GROUP, "modules")
def modules(session: Session, arguments: Arguments) -> None:
    """List the modules that have events: all but the library's.
    Example: modules"""
    loaded = session.tracer.machine.program.modules.values()
    session.screen.say_all(sorted(module.name for module in loaded if not module.in_library))


@command(GROUP, "procedures MODULE")
def procedures(session: Session, arguments: Arguments) -> None:
    """List the procedures of a module.
    Example: procedures fractions"""
    heads = [procedure.head for procedure in session.tracer.breakpoints.places.procedures]
    found = matching_heads(f"{arguments.word()}.", heads)
    if not found:
        raise UserError(f"no module `{arguments.word()}' has procedures with events.")
    session.screen.say_all(map(procedure_name, found))
