"""The commands that set and change breakpoints."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from functools import partial
from pathlib import PurePath

from mdd.base.command_lines import Arguments, UsageError, natural
from mdd.base.errors import UserError
from mdd.base.similarity import guessed_command
from mdd.hunt.lines import Tone
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.tracer.breakpoints import ALL_PORTS, ENTRY_PORTS, INTERFACE_PORTS, Breakpoint
from mdd.mercury.tracer.naming import matching_heads, procedure_name
from mdd.mercury.tracer.places import line_at
from mdd.terms.printing import Format
from mdd.terms.settings import FORMAT_OPTIONS, chosen_format
from mdd_cli.terminal.commands import command
from mdd_cli.terminal.menus import choose
from mdd_cli.terminal.print_lists import print_lists_of
from mdd_cli.terminal.reports import event_line
from mdd_cli.terminal.session import Printed, Session

GROUP = "Breakpoints"

_SCOPES = {"all": ALL_PORTS, "interface": INTERFACE_PORTS, "entry": ENTRY_PORTS}
_PORTS = {port.value.lower(): port for port in Port}
_IGNORE_OPTIONS = ("E ignore-entry=", "I ignore-interface=")


def scope_of(point: Breakpoint) -> str:
    """Such as `interface`, or else the name of its one port."""
    scopes = (name for name, ports in _SCOPES.items() if ports == point.ports)
    return next(scopes, next(iter(point.ports)).value)


def describe(session: Session, point: Breakpoint, state: str | None = None) -> None:
    if point.line is not None:
        what = f"linenumber {PurePath(point.line.path).name}:{point.line.number}"
    else:
        what = f"{scope_of(point):9} {procedure_name(next(iter(point.heads)))}"
    state = state or ("+" if point.is_enabled else "-")
    session.screen.say(f"{point.number:2}: {state} {'print' if point.action else 'stop':5} {what}")
    if point.ignore_count:
        kind = "call" if point.ignored_ports == ENTRY_PORTS else "interface"
        session.screen.say(f"{'':12}(ignore next {point.ignore_count} {kind} events)")
    if point in session.conditions:
        session.screen.say(f"{'':12}{session.conditions[point]}")
    if printed := session.print_lists.get(point):
        items = (f"{p.name} ({p.format.value}{'' if p.warns else ', nowarn'})" for p in printed)
        session.screen.say(f"{'':12}{', '.join(items)}")


@command(
    GROUP,
    "break [-aeiPA] [-E COUNT] [-I COUNT] [-p VARIABLE] PROCEDURE [PORT] | "
    "[FILE:]LINE | here | info",
    *("a all", "e entry", "i interface", "P print", "S stop", "A select-all", "O select-one"),
    *("n no-warn", "p print-list=", *_IGNORE_OPTIONS),
)
def break_(session: Session, arguments: Arguments) -> None:
    """Stop at a procedure or a line. A procedure is [pred*|func*][module.]name[/arity][-mode].
    -i stops at its interface events (the default), -e at its calls, -a at all its events.
    -P prints the event and goes on. -A takes every match of the name without asking.
    -E and -I pass over that many calls or interface events first. -p is as `break_print'.
    Example: break -e gcd/3"""
    words = arguments.words
    if words == ["info"]:
        _list(session)
        return
    for letter in ("E", "I"):
        natural(arguments.options.get(letter, "0"))
    if words == ["here"]:
        span = session.tracer.stop.site.span
        added = [_on_line(session, span.source.path, span.line)]
    elif len(words) == 1 and (line := re.fullmatch(r"(?:(.+):)?([0-9]+)", words[0], re.DOTALL)):
        added = [_on_line(session, _source_path(session, line[1]), natural(line[2], 1))]
    elif len(words) == 1 or (len(words) == 2 and words[1].lower() in _PORTS):
        added = _on_procedure(session, arguments)
    else:
        raise UsageError
    for point in added:
        _set_ignore_count(point, arguments)
        if "P" in arguments.options:
            point.action = partial(_print_and_go_on, session, point)
        if name := arguments.options.get("p"):
            session.print_lists[point] = [Printed(name, Format.FLAT, "n" not in arguments.options)]
        session.latest_breakpoint = point
        describe(session, point)


def _print_and_go_on(session: Session, point: Breakpoint, event: int, call: Activation) -> bool:
    session.screen.say(event_line(session, event, call), Tone.EVENT)
    print_lists_of(session, [point], call)
    return False


def _list(session: Session) -> None:
    points = list(session.tracer.breakpoints)
    if not points:
        session.screen.say("There are no break points.")
    for point in points:
        describe(session, point)


def _source_path(session: Session, name: str | None) -> str:
    if name is None:
        return session.activation.site.span.source.path
    for module in session.tracer.machine.program.modules.values():
        path = module.source.path
        if not module.in_library and name in (path, PurePath(path).name, os.path.abspath(path)):
            return path
    raise UserError(f"the program has no source file `{name}'.")


def _on_line(session: Session, path: str, number: int) -> Breakpoint:
    points = session.tracer.breakpoints
    line = points.places.nearest_line(line_at(path, number))
    added = points.add_line(path, line.number) if line else None
    if line is None or added is None:
        raise UserError(f"there is no event at or near {PurePath(path).name}:{number}.")
    if line.number != number:
        session.screen.say(f"Line {number} has no event; the nearest is line {line.number}.")
    return added


def _on_procedure(session: Session, arguments: Arguments) -> list[Breakpoint]:
    points, (name, *port) = session.tracer.breakpoints, arguments.words
    heads = matching_heads(name, (procedure.head for procedure in points.places.procedures))
    if not heads:
        guess = guessed_command(name, session.predicate_names)
        reason = f".{guess}" if guess else "; the library has no events."
        raise UserError(f"there is no such procedure in the program{reason}")
    if len(heads) > 1 and "O" in arguments.options:
        raise UserError(f"`{name}' matches {len(heads)} procedures.")
    if "A" not in arguments.options:
        heads = [*choose(session.screen, heads, procedure_name, "procedure", "put a breakpoint on")]
    scope = next((each for each in _SCOPES if each[0] in arguments.options), session.scope)
    ports: Collection[Port] = {_PORTS[port[0].lower()]} if port else _SCOPES[scope]
    return [points.add_procedure(head, ports) for head in heads]


def _set_ignore_count(point: Breakpoint, arguments: Arguments) -> None:
    for letter, ports in (("E", ENTRY_PORTS), ("I", INTERFACE_PORTS)):
        if letter in arguments.options:
            point.ignore_count, point.ignored_ports = natural(arguments.options[letter]), ports


def _chosen(session: Session, words: list[str]) -> list[Breakpoint]:
    """By number; all for `*`; the latest for nothing."""
    points = session.tracer.breakpoints
    if words == ["*"]:
        return list(points)
    if len(words) > 1:
        raise UsageError
    point = points.get(natural(words[0])) if words else session.latest_breakpoint
    if point is None:
        raise UserError("there is no such breakpoint.")
    return [point]


@command(GROUP, "delete [NUMBER | *]")
def delete(session: Session, arguments: Arguments) -> None:
    """Remove a breakpoint: by default, the latest.
    Example: delete 0"""
    for point in _chosen(session, arguments.words):
        describe(session, point, "E" if point.is_enabled else "D")
        session.tracer.breakpoints.remove(point)
        if session.latest_breakpoint is point:
            session.latest_breakpoint = None


def _set_enabled(session: Session, arguments: Arguments, is_enabled: bool) -> None:
    for point in _chosen(session, arguments.words):
        point.is_enabled = is_enabled
        describe(session, point)


@command(GROUP, "disable [NUMBER | *]")
def disable(session: Session, arguments: Arguments) -> None:
    """Keep a breakpoint, but pass it until it is enabled.
    Example: disable *"""
    _set_enabled(session, arguments, False)


@command(GROUP, "enable [NUMBER | *]")
def enable(session: Session, arguments: Arguments) -> None:
    """Stop at a breakpoint again.
    Example: enable 0"""
    _set_enabled(session, arguments, True)


@command(GROUP, "ignore [-E COUNT] [-I COUNT] [NUMBER]", *_IGNORE_OPTIONS)
def ignore(session: Session, arguments: Arguments) -> None:
    """Pass over a breakpoint for that many calls (-E) or interface events (-I; by default, one).
    Example: ignore -E 10 0"""
    for point in _chosen(session, arguments.words):
        _set_ignore_count(point, Arguments([], arguments.options or {"I": "1"}))
        describe(session, point)


@command(
    GROUP,
    "break_print [-fpv] [-e] [-n] [-b NUMBER] VARIABLE[PATH]... | goal | * | none",
    *("b break-num=", "e end", "n no-warn", *FORMAT_OPTIONS),
)
def break_print(session: Session, arguments: Arguments) -> None:
    """Print these whenever a breakpoint, by default the latest, is reached. They go before what it
    already prints or, with -e, after; `none' clears the list. -n passes over what has no value.
    Example: break_print -n Total Items/1"""
    if not arguments.words:
        raise UsageError
    point, format_ = numbered(session, arguments), chosen_format(arguments) or Format.FLAT
    new = [Printed(word, format_, "n" not in arguments.options) for word in arguments.words]
    old = session.print_lists.get(point, [])
    whole = old + new if "e" in arguments.options else new + old
    session.print_lists[point] = [] if arguments.words == ["none"] else whole
    describe(session, point)


def numbered(session: Session, arguments: Arguments) -> Breakpoint:
    """The one that the option -b names, or else the latest."""
    number = arguments.options.get("b")
    return _chosen(session, [] if number is None else [str(natural(number))])[0]
