"""The `mdb>` prompt: reading lines, splitting them into commands, and help."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from functools import partial
from itertools import takewhile

from mdd.base.command_lines import Arguments, UsageError, is_natural, split_words
from mdd.base.errors import UserError
from mdd.base.similarity import guessed_command
from mdd.base.source import SourceError, read_source
from mdd.hunt.lines import Tone
from mdd.hunt.starts import FINDING, SPARING
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.tracer.naming import values_in
from mdd.mercury.tracer.tracer import Ended, Stop
from mdd_cli.terminal import (  # noqa: F401
    breakpoints,
    comparing,
    conditions,
    dumping,
    inspection,
    movement,
    queries,
    saving,
    settings,
    shell,
    trusting,
)
from mdd_cli.terminal.commands import ALIASES, COMMANDS, SESSION, command
from mdd_cli.terminal.reports import report
from mdd_cli.terminal.session import Session

GROUP = SESSION
_GROUPS = [
    FINDING,
    SPARING,
    *(m.GROUP for m in (movement, inspection, breakpoints, settings)),
    GROUP,
]
_OTHER_DEBUGGERS = {"bt": "stack", "where": "stack", "run": "continue", "exit": "quit"}
_HINT = "To find a bug: `finish' runs the program, and `dd -s auto' searches it. `help' says more."
_TAKING_THE_LINE = ("query", "cc_query", "io_query", "condition", "shell", "!")
"""Their text may hold semicolons of its own."""
_NAMING_VARIABLES = ("print", "browse", "hold", "query", "break_print", "diff", "dump", "open")
_MOST_NESTED_FILES = 20
_PARAMETER = re.compile(r"\$([1-9])")
_COMMAND_TEXT = re.compile(r"""(?:[^;'"]|'[^']*'|"(?:[^"\\]|\\.)*"|['"])+""")


def interact(session: Session, first_commands: Iterable[str] = ()) -> int:
    """Run commands until the user quits. The result is the program's exit status, if it ended."""
    session.aliases = {name: text.split() for name, text in ALIASES.items()}
    if session.screen.is_interactive:
        session.screen.say(_HINT, Tone.NOTE)
    report(session, session.tracer.start())
    for text in takewhile(lambda _: not session.has_quit, first_commands):
        _execute_one(session, text)
    while not session.has_quit:
        session.screen.say_all(session.hunt.take_warnings(), Tone.ERROR)
        line = session.screen.ask("mdb> ", partial(_completions, session))
        if line is None:
            break
        execute(session, line)
    state = session.tracer.state
    return state.exit_status if isinstance(state, Ended) else 0


def execute(session: Session, line: str) -> None:
    if line.startswith("#"):
        return
    is_whole = any(word in _TAKING_THE_LINE for word in line.split()[:1])
    for text in [line] if is_whole else _COMMAND_TEXT.findall(line) or [""]:
        if not session.has_quit:
            _execute_one(session, text.strip())


def _execute_one(session: Session, text: str) -> None:
    name, *words = _expand(session, split_words(text))
    entry = COMMANDS.get(name)
    say = partial(session.screen.say, tone=Tone.ERROR)
    if entry is None:
        say(f"Unknown command `{name}'. Give the command `help' for help.{_near(name)}")
        return
    try:
        entry.run(session, words, text.partition(" ")[2].strip())
    except UserError as error:
        say(f"mdb: {error}")
    except MemoryError:
        say(f"mdb: {session.tracer.machine.memory_limit.message}.")
    except Abandon:
        session.screen.say_interrupted()


def _near(name: str) -> str:
    return guessed_command(_OTHER_DEBUGGERS.get(name, name), COMMANDS)


def _expand(session: Session, words: list[str]) -> list[str]:
    """Apply aliases. A leading number, as in `5 step` or `5s`, becomes the last argument."""
    counted = re.fullmatch(r"([0-9]+)([a-z_]*)", words[0]) if words else None
    if counted:
        words = [*filter(None, [counted[2]]), *words[1:], counted[1]]
    if not words or is_natural(words[0]):
        words = ["NUMBER" if words else "EMPTY", *words]
    return [*session.aliases.get(words[0], words[:1]), *words[1:]]


def _completions(session: Session, before: list[str]) -> Iterable[str]:
    name = _expand(session, before)[0] if before else "help"
    if name in ("break", "trust"):
        return session.predicate_names
    if name in _NAMING_VARIABLES and isinstance(session.tracer.state, Stop):
        return [each.name for each in values_in(session.activation)]
    return COMMANDS if name == "help" else ()


@command(GROUP, "help [COMMAND]")
def help_(session: Session, arguments: Arguments) -> None:
    """List the commands, or describe one.
    Example: help break"""
    say = session.screen.say
    if arguments.words:
        entry = COMMANDS.get(_expand(session, [arguments.word()])[0])
        if entry is None:
            raise UserError(f"there is no command `{arguments.word()}'.{_near(arguments.word())}")
        say(entry.usage, Tone.QUESTION)
        say(textwrap.indent(entry.help, "    "))
        return
    for group in _GROUPS:
        names = " ".join(name for name, entry in COMMANDS.items() if entry.group == group)
        say(group, Tone.QUESTION)
        say(textwrap.fill(names, 78, initial_indent="    ", subsequent_indent="    "))
    say("`help COMMAND' describes one. An empty line steps, and `;' separates commands.")


@command(GROUP, "alias [NAME [COMMAND...]]")
def alias(session: Session, arguments: Arguments) -> None:
    """Make NAME stand for a command, or list the aliases.
    Example: alias ff finish 1"""
    if len(arguments.words) > 1:
        name, *words = arguments.words
        if words[0] not in COMMANDS:
            raise UserError(f"there is no command `{words[0]}'.")
        session.aliases[name] = words
    for name, words in sorted(session.aliases.items()):
        if arguments.words[:1] in ([], [name]):
            session.screen.say(f"{name:6} =>    {' '.join(words)}")


@command(GROUP, "unalias NAME")
def unalias(session: Session, arguments: Arguments) -> None:
    """Remove an alias.
    Example: unalias s"""
    if session.aliases.pop(arguments.word(), None) is None:
        raise UserError(f"there is no alias `{arguments.word()}'.")


@command(GROUP, "source [-i] FILE [ARGUMENT...]", "i ignore-errors")
def source(session: Session, arguments: Arguments) -> None:
    """Carry out the commands in a file, in which $1 to $9 stand for the arguments.
    With -i, a file that cannot be read is no error.
    Example: source start.mdb"""
    if not arguments.words:
        raise UsageError
    path, *values = arguments.words
    if len(session.open_scripts) >= _MOST_NESTED_FILES or path in session.open_scripts:
        raise UserError(f"{path} is already being read.")
    try:
        lines = read_source(path).text.splitlines()
    except SourceError as error:
        if "i" in arguments.options:
            return
        raise UserError(str(error)) from None
    session.open_scripts.append(path)
    try:
        for line in filter(str.strip, lines):
            filled = _PARAMETER.sub(lambda found: "".join(values[int(found[1]) - 1 :][:1]), line)
            execute(session, (filled if values else line).strip())
    finally:
        session.open_scripts.pop()


@command(GROUP, "quit [-y]", "y yes")
def quit_(session: Session, arguments: Arguments) -> None:
    """Leave the debugger. While the program is running it asks first, unless -y is given.
    Example: quit -y"""
    arguments.expect_none()
    if "y" not in arguments.options and isinstance(session.tracer.state, Stop):
        reply = session.screen.ask("mdb: are you sure you want to quit? ")
        if reply is not None and not reply.lower().startswith("y"):
            return
    session.has_quit = True
