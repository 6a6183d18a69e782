"""A declarative debugger for Mercury. `mdd COMMAND --help` describes a command."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib import import_module
from types import ModuleType

from mdd import __version__
from mdd.base import progress
from mdd.base.cpython.threads import exit_leaving_threads, run_deep
from mdd.mercury.engine.runtime.signals import Abandon
from mdd_cli.progress_bar import ProgressBar

COMMANDS = {
    "debug": "find a bug in a Mercury program, with mdb's commands",
    "locate": "find a bug by itself, given a version of the program that works",
    "recheck": "replay saved answers on an edited program",
    "run": "run a Mercury program",
    "check": "report the errors in Mercury programs",
    "diagnose": "name the statements that keep a Java method from meeting its contract or tests",
}
_INTERRUPTED = 130
_BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        options = parse(list(sys.argv[1:] if arguments is None else arguments))
        with closing(ProgressBar()) as bar, progress.listening(bar.show):
            status: int = run_deep(lambda: options.run(options))
        sys.stdout.flush()
    except (KeyboardInterrupt, Abandon):  # During a replay, Ctrl-C arrives as the second.
        exit_leaving_threads(_INTERRUPTED)
    except MemoryError:
        print("mdd: out of memory", file=sys.stderr)
        return 1
    except BrokenPipeError:
        _close_output()
        return _BROKEN_PIPE
    except OSError as error:
        _close_output()
        about = f"{error.filename}: " if error.filename else ""
        print(f"mdd: {about}{error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _prepare_streams() -> None:
    """Output to a stream that was closed before the start is dropped."""
    sys.stdout, sys.stderr = (
        stream or open(os.devnull, "w")  # noqa: SIM115
        for stream in (sys.stdout, sys.stderr)
    )
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")


def _close_output() -> None:
    """What cannot be written now must not be tried again as Python exits."""
    with suppress(OSError):
        sys.stdout.flush()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _command_module(name: str) -> ModuleType:
    """What importing makes is never garbage, so the collector is spared from looking at it."""
    gc.disable()
    try:
        return import_module(f"{__package__}.{name}")
    finally:
        gc.freeze()
        gc.enable()


def parse(arguments: list[str]) -> argparse.Namespace:
    """Only the module of the command given is imported. What follows `--` is the program's."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    parser = argparse.ArgumentParser(
        prog="mdd", description=__doc__, epilog="Example: mdd debug average.m"
    )
    parser.add_argument("--version", action="version", version=f"mdd {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter
        )
        if arguments[:1] == [name]:
            module = _command_module(name)
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    if not arguments:
        parser.exit(2, parser.format_help())
    options, unknown = parser.parse_known_args(arguments[:end])
    runs_a_program = hasattr(options, "program_arguments")
    if unknown:
        hint = " (arguments for the program follow --)" if runs_a_program else ""
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{hint}")
    if end < len(arguments) and not runs_a_program:
        parser.error("this command takes no arguments after --")
    options.program_arguments = arguments[end + 1 :]
    return options
