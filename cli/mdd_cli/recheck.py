"""Replay the answers of earlier hunts on a program that has been edited.

It says whether each wrong result now has the right value that you gave, or else how it has changed,
and whether any result judged right has broken. Nothing is read or written for real. The status is 0
only if something was replayed, and nothing is broken, still wrong or newly throwing.

Example: mdd recheck average.m --answers average.answers
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from mdd.hunt.dialogue import HuntError
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.oracles.recheck import recheck
from mdd.mercury.oracles.sources import checked_program
from mdd.mercury.project.finder import ModuleFinder
from mdd_cli.programs import add_source_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument(
        "--answers",
        required=True,
        type=Path,
        metavar="FILE",
        help="as `mdd debug' or `mdd locate' saved them",
    )


def run(options: argparse.Namespace) -> int:
    try:
        program = checked_program(ModuleFinder(options.file, options.search_paths), "program")
        report = recheck(program, World(MemoryConsole(), Path(options.file).stem), options.answers)
    except HuntError as error:
        print(f"mdd: {error}", file=sys.stderr)
        return 1
    print("\n".join(report.lines()))
    return 0 if report.has_succeeded else 1
