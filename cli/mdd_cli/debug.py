"""Debug a Mercury program, with mdb's commands.

Commands are read from standard input; `help` lists them. To find a bug, run a call to its end with
`finish`, start the search with `dd`, and answer its questions. Arguments for the program
follow `--`.

Example: mdd debug average.m --answers average.answers
"""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

from mdd.hunt.hunt import Hunt
from mdd.tracer.tracer import Tracer
from mdd_cli.programs import StandardConsole, add_program_arguments, load, world_of
from mdd_cli.run import print_solution
from mdd_cli.terminal.interpreter import interact
from mdd_cli.terminal.screen import SharedConsole, open_screen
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


def run(options: argparse.Namespace) -> int:
    loaded = load(options)
    if loaded is None:
        return 1
    with ExitStack() as resources:
        input_ = None
        if options.stdin is not None:
            try:
                input_ = resources.enter_context(
                    open(options.stdin, encoding="utf-8", errors="surrogateescape", newline="\n")
                )
            except OSError as error:
                print(f"mdd: {options.stdin}: cannot be read: {error.strerror}", file=sys.stderr)
                return 1
        screen = open_screen()
        world = world_of(options, SharedConsole(screen, StandardConsole(input_)))
        tracer = Tracer(loaded.program, world, loaded.goal, options.max_depth, print_solution)
        tracer.machine.memory_limit = options.max_memory
        tracer.machine.on_progress = screen.progress
        return interact(Session(screen, tracer, Hunt(tracer, options.answers)))
