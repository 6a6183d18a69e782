"""What the commands that run a Mercury program share: its options, loading it, its streams."""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from mdd.base.cpython.memory import MemoryLimit
from mdd.base.cpython.threads import DEFAULT_DEPTH_LIMIT
from mdd.base.source import SourceError
from mdd.mercury.engine.launch import write_solution
from mdd.mercury.engine.runtime.console import Channel, Console, World
from mdd.mercury.engine.starting import NoMainError, Runnable, load_runnable, open_input
from mdd.mercury.project.workspace import Workspace
from mdd.mercury.semantics.program import CheckError
from mdd_cli.check import add_search_paths, print_diagnostics

if TYPE_CHECKING:
    from mdd.mercury.tracer.tracer import Tracer


def add_source_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the program's main source file")
    add_search_paths(parser)


def add_program_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument("--goal", help="a goal to run in place of main, as in 'p([1, 2], X)'")
    parser.add_argument(
        "--max-depth",
        type=positive_integer,
        default=DEFAULT_DEPTH_LIMIT,
        metavar="CALLS",
        help=f"how deep the stack may grow (default {DEFAULT_DEPTH_LIMIT:,})",
    )
    parser.add_argument(
        "--max-memory",
        type=lambda text: MemoryLimit(positive_integer(text)),
        default=MemoryLimit(),
        metavar="MB",
        help="how much memory the program may take (default: half of what there is)",
    )
    parser.set_defaults(program_arguments=[])


def positive_integer(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text[:19]) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text[:19])


def load(options: argparse.Namespace) -> Runnable | None:
    """The checked program, or None once the reasons why it cannot run have been printed."""
    workspace = Workspace(reference=getattr(options, "reference", None))
    try:
        return load_runnable(options.file, options.search_paths, options.goal, workspace)
    except CheckError as error:
        print_diagnostics(error.diagnostics, sys.stderr)
    except NoMainError as error:
        print(f"mdd: {error}; give a goal to run instead, as in --goal 'p(1, X)'", file=sys.stderr)
    except SourceError as error:
        print(f"mdd: {error}", file=sys.stderr)
    return None


def world_of(options: argparse.Namespace, console: Console) -> World:
    return World(console, Path(options.file).stem, options.program_arguments)


def tracer_of(options: argparse.Namespace, loaded: Runnable, console: Console) -> Tracer:
    from mdd.mercury.tracer.tracer import Tracer  # `mdd run` starts sooner without it.

    on_solution = partial(write_solution, console)
    world = world_of(options, console)
    tracer = Tracer(loaded.program, world, loaded.goal, options.max_depth, on_solution)
    tracer.machine.memory_limit = options.max_memory
    return tracer


def given_input(options: argparse.Namespace, resources: ExitStack) -> TextIO | None:
    """The file of `--stdin`, if one is given. Raises `SourceError`."""
    return None if options.stdin is None else resources.enter_context(open_input(options.stdin))


class StandardConsole:
    """The streams of this process, but for an input file if one is given."""

    def __init__(self, input_: TextIO | None = None) -> None:
        self._input = input_ or sys.stdin

    def write(self, channel: Channel, text: str) -> None:
        if channel is Channel.OUTPUT:
            sys.stdout.write(text)
        else:
            sys.stdout.flush()
            sys.stderr.write(text)
            sys.stderr.flush()

    def flush(self) -> None:
        sys.stdout.flush()

    def read_line(self) -> str:
        if self._input is None:
            return ""
        if self._input.isatty():
            self.flush()
        return self._input.readline()
