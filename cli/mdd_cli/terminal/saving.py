"""The command that writes the debugger's settings as a script that brings them back."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.command_lines import Arguments
from mdd.hunt.trust import StandardLibrary, WholeModule
from mdd.mercury.tracer.breakpoints import ENTRY_PORTS, Breakpoint
from mdd.terms.printing import Printer
from mdd.terms.settings import commands_to_restore
from mdd_cli.terminal.breakpoints import scope_of
from mdd_cli.terminal.commands import ALIASES, SESSION, command
from mdd_cli.terminal.own_files import write_own_file
from mdd_cli.terminal.session import Session


@command(SESSION, "save FILE")
def save(session: Session, arguments: Arguments) -> None:
    """Write the aliases, settings, breakpoints and trust as commands, for `source' to read.
    A file is replaced only if `save' or `dump' wrote it.
    Example: save start.mdb"""
    breakpoints = (
        line for each in session.tracer.breakpoints for line in _of_breakpoint(session, each)
    )
    lines = [*_of_settings(session), *breakpoints, *_of_trust(session)]
    write_own_file(arguments.file(), "".join(f"{line}\n" for line in lines))
    session.screen.say(f"Debugger state saved to {arguments.file()}.")


def _quoted(word: str) -> str:
    if word and not any(each.isspace() or each in "'\";" for each in word):
        return word
    return "'" + word.replace("'", "'\"'\"'") + "'"


def _of_settings(session: Session) -> Iterator[str]:
    for name, words in sorted(session.aliases.items()):
        if words != ALIASES.get(name, "").split():
            yield f"alias {' '.join(map(_quoted, [name, *words]))}"
    yield f"printlevel {session.print_level}"
    yield f"context {session.context.value}"
    yield f"goal_paths {'on' if session.shows_goal_paths else 'off'}"
    yield f"scope {session.scope}"
    yield f"stack_default_limit {session.stack_lines}"
    yield f"list_context_lines {session.list_lines}"
    yield from commands_to_restore(session.printer, Printer())


def _of_breakpoint(session: Session, point: Breakpoint) -> Iterator[str]:
    options, port = "-P " if point.action else "", ""
    if point.ignore_count:
        options += f"-{'E' if point.ignored_ports == ENTRY_PORTS else 'I'} {point.ignore_count} "
    if point.line is not None:
        place = f"{point.line.path}:{point.line.number}"
    else:
        (head,), scope = point.heads, scope_of(point)
        place = f"{head.predicate.kind.value}*{head.predicate.symbol}-{head.mode_number}"
        options, port = (
            (f"{options}-{scope[0]} ", "") if scope.islower() else (options, f" {scope}")
        )
    yield f"break {options}{_quoted(place)}{port}"
    if point in session.conditions:
        yield f"condition {session.conditions[point]}"
    for item in session.print_lists.get(point, ()):
        letters = item.format.value[0] + ("" if item.warns else "n")
        yield f"break_print -e{letters} {_quoted(item.name)}"
    if not point.is_enabled:
        yield "disable"


def _of_trust(session: Session) -> Iterator[str]:
    entries = session.hunt.trust.entries.values()
    if StandardLibrary() not in entries:
        yield "untrust 0"
    for entry in entries:
        if isinstance(entry, WholeModule):
            yield f"trust {entry.name}"
        elif not isinstance(entry, StandardLibrary):
            kind = "func" if entry.is_function else "pred"
            yield f"trust {_quoted(f'{kind}*{entry.qualified_name}')}"
