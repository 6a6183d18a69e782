"""The commands that change how the debugger behaves and prints."""

from __future__ import annotations

from pathlib import Path

from mdd.base.command_lines import Arguments, UsageError, natural
from mdd.terms.printing import Purpose
from mdd.terms.settings import LIMITS, PRINTING_OPTIONS, apply_setting
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.session import ContextPlace, Session

GROUP = "Settings"


@command(GROUP, "format [-APB] labelled|flat|pretty|verbose|raw_pretty", *PRINTING_OPTIONS)
def format_(session: Session, arguments: Arguments) -> None:
    """Choose how terms are laid out: for `print' and questions (-P), for `print *' (-A), for the
    browser (-B), or for all three. At a terminal it begins as `labelled', and otherwise as `flat'.
    Example: format -P pretty"""
    apply_setting(session.printer, "format", arguments, list(Purpose))


@command(GROUP, "format_param [-APBfpv] depth|size|width|lines NUMBER", *PRINTING_OPTIONS)
def format_param(session: Session, arguments: Arguments) -> None:
    """Change how much of a term is printed.
    Example: format_param size 100"""
    if not arguments.words or arguments.words[0] not in LIMITS:
        raise UsageError
    name, *words = arguments.words
    apply_setting(session.printer, name, Arguments(words, arguments.options), list(Purpose))


@command(GROUP, "max_io_actions [NUMBER]")
def max_io_actions(session: Session, arguments: Arguments) -> None:
    """Set how many I/O actions a question lists.
    Example: max_io_actions 50"""
    session.printer.most_actions = arguments.number(session.printer.most_actions)
    if not arguments.words:
        session.screen.say(f"A question lists up to {session.printer.most_actions} I/O actions.")


def _switch(arguments: Arguments, now: bool) -> bool:
    if arguments.words not in ([], ["on"], ["off"]):
        raise UsageError
    return arguments.words == ["on"] if arguments.words else now


@command(GROUP, "echo [on|off]")
def echo(session: Session, arguments: Arguments) -> None:
    """Repeat each line that is read after its prompt, to make a transcript of a script.
    Example: echo on"""
    screen = session.screen
    screen.echoes = _switch(arguments, screen.echoes)
    screen.say(f"Command echo {'enabled' if screen.echoes else 'disabled'}.")


@command(GROUP, "goal_paths [on|off]")
def goal_paths(session: Session, arguments: Arguments) -> None:
    """Show or hide the goal path of each internal event.
    Example: goal_paths off"""
    session.shows_goal_paths = _switch(arguments, session.shows_goal_paths)
    session.screen.say(f"Goal path printing is {'on' if session.shows_goal_paths else 'off'}.")


@command(GROUP, "context [none|before|after|prevline|nextline]")
def context(session: Session, arguments: Arguments) -> None:
    """Choose where the file and line of an event are printed.
    Example: context nextline"""
    if arguments.words:
        if arguments.word() not in [each.value for each in ContextPlace]:
            raise UsageError
        session.context = ContextPlace(arguments.word())
    is_shown = session.context is not ContextPlace.NONE
    where = f"be printed ({session.context.value})" if is_shown else "not be printed"
    session.screen.say(f"Contexts will {where}.")


@command(GROUP, "scope [all|interface|entry]")
def scope(session: Session, arguments: Arguments) -> None:
    """Choose the events that a new breakpoint on a procedure stops at.
    Example: scope entry"""
    if arguments.words not in ([], ["all"], ["interface"], ["entry"]):
        raise UsageError
    session.scope = "".join(arguments.words) or session.scope
    session.screen.say(f"The scope of new breakpoints is `{session.scope}'.")


@command(GROUP, "list_context_lines NUMBER")
def list_context_lines(session: Session, arguments: Arguments) -> None:
    """Set how many lines `list' prints on each side.
    Example: list_context_lines 5"""
    session.list_lines = natural(arguments.word())


@command(GROUP, "stack_default_limit NUMBER")
def stack_default_limit(session: Session, arguments: Arguments) -> None:
    """Set how many lines `stack' prints, at first 100; 0 for all.
    Example: stack_default_limit 20"""
    session.stack_lines = natural(arguments.word())


@command(GROUP, "pass_trace_counts FILE")
def pass_trace_counts(session: Session, arguments: Arguments) -> None:
    """Name the event counts of a run that passes, for `dd -s sdq'. See `save_counts'.
    Example: pass_trace_counts passing.json"""
    session.conversation.starts.passing_counts = Path(arguments.word())


@command(GROUP, "fail_trace_counts FILE")
def fail_trace_counts(session: Session, arguments: Arguments) -> None:
    """Name the event counts of a run that fails, for `dd -s sdq'. See `save_counts'.
    Example: fail_trace_counts failing.json"""
    session.conversation.starts.failing_counts = Path(arguments.word())


@command(GROUP, "table_io [start|stop|allow|stats]")
def table_io(session: Session, arguments: Arguments) -> None:
    """I/O is always tabled, so `start', `stop' and `allow' change nothing.
    Example: table_io stats"""
    if arguments.words == ["start"]:
        session.screen.say("I/O tabling started.")
    elif arguments.words in ([], ["stop"], ["stats"]):
        count = len(session.tracer.machine.io.actions)
        session.screen.say(f"I/O tabling is always on; it has recorded {count} actions.")
    elif arguments.words != ["allow"]:
        raise UsageError


@command(GROUP, "register [-q]", "q quiet")
def register(session: Session, arguments: Arguments) -> None:
    """Every module is known from the start, so this changes nothing.
    Example: register -q"""
    if "q" not in arguments.options:
        session.screen.say("All modules are registered.")


@command(GROUP, "scroll [on|off|LINES]")
def scroll(session: Session, arguments: Arguments) -> None:
    """Output is never paused, so this changes nothing.
    Example: scroll off"""


@command(GROUP, "printlevel [none|some|all]")
def printlevel(session: Session, arguments: Arguments) -> None:
    """Choose which events a command prints on its way: none, the first 20 of those that have a
    breakpoint, or all. A command's own -n, -s or -a comes first.
    Example: printlevel none"""
    if arguments.words not in ([], ["none"], ["some"], ["all"]):
        raise UsageError
    session.print_level = "".join(arguments.words) or session.print_level
    if not arguments.words:
        session.screen.say(f"The default print level is `{session.print_level}'.")
