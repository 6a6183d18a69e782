"""Debug a Mercury program, with mdb's commands.

Commands are read from standard input; `help` lists them. To find a bug, run a call to its end with
`finish`, start the search with `dd`, and answer its questions. Arguments for the program
follow `--`.

Example: mdd debug average.m --answers average.answers
"""

from __future__ import annotations

import argparse
import shlex
import sys
from contextlib import ExitStack
from pathlib import Path

from mdd.base.cpython.threads import on_interrupt
from mdd.base.source import SourceError
from mdd.hunt.hunt import Hunt
from mdd.mercury.engine.starting import Runnable
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd_cli.programs import StandardConsole, add_program_arguments, given_input, load, tracer_of
from mdd_cli.terminal.interpreter import interact
from mdd_cli.terminal.screen import Screen, SharedConsole, open_screen
from mdd_cli.terminal.session import Session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--stdin",
        metavar="FILE",
        help="the program's standard input (default: shared with the debugger's commands)",
    )
    parser.add_argument(
        "--answers", type=Path, metavar="FILE", help="keep answers in FILE between runs"
    )
    parser.add_argument(
        "--reference", metavar="FILE|DIR|git:REV", help="a version that works, to answer questions"
    )
    parser.add_argument(
        "--specification", metavar="FILE", help="a module of checks, to answer questions"
    )
    parser.add_argument(
        "--expected-output",
        metavar="FILE",
        help="run the program, and search from where its output first differs from FILE",
    )


def run(options: argparse.Namespace) -> int:
    commands, screen = _first_commands(options), None
    while (loaded := load(options)) is not None:
        screen = screen or open_screen()
        try:
            status = _debug(options, loaded, screen, commands)
        except SourceError as error:
            print(f"mdd: {error}", file=sys.stderr)
            break
        if status is not None:
            return status
        screen.say("Running the edited program.")
        commands = [*_first_commands(options), *([] if options.expected_output else ["continue"])]
    return 1


def _debug(
    options: argparse.Namespace, loaded: Runnable, screen: Screen, commands: list[str]
) -> int | None:
    """The exit status, or None if a fix has been applied."""
    with ExitStack() as resources:
        input_ = given_input(options, resources)
        tracer = tracer_of(options, loaded, SharedConsole(screen, StandardConsole(input_)))
        hunt = Hunt(MercuryDebuggee(tracer), options.answers)
        session = Session(screen, tracer, hunt)
        tracer.machine.on_progress = session.on_progress
        if screen.is_interactive:
            tracer.machine.native.tiers.on_advice = screen.say
        with on_interrupt(screen.interrupt):
            status = interact(session, commands)
    return None if hunt.is_fix_applied else status


def _first_commands(options: argparse.Namespace) -> list[str]:
    """Each of these options is also a command at the prompt."""
    names = ("specification", "reference", "expected_output")
    given = ((name, getattr(options, name)) for name in names)
    return [shlex.join([name, value]) for name, value in given if value is not None]
