"""Run a Mercury program, and exit as it does.

Arguments for the program follow `--`. With a goal, the bindings of each solution are printed, and
the exit status is 1 if there is none.

Example: mdd run average.m --goal 'average([1.0, 2.0], 0.0, 0, A)'
"""

from __future__ import annotations

import argparse
import sys
from dataclasses import replace
from functools import partial

from mdd.mercury.engine.launch import Launch, write_solution
from mdd.mercury.engine.runtime.machine import Machine
from mdd_cli.programs import StandardConsole, add_program_arguments, load, world_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--show-python",
        action="store_true",
        help="print the Python made from each procedure to standard error, as it is first called",
    )
    parser.add_argument(
        "--show-c",
        action="store_true",
        help="print in the same way the C that a procedure is compiled to if it is called often",
    )


def run(options: argparse.Namespace) -> int:
    loaded = load(options)
    if loaded is None:
        return 1
    world = replace(world_of(options, StandardConsole()), owns_standard_streams=True)
    machine = Machine(loaded.program, world, debugging=False, depth_limit=options.max_depth)
    machine.memory_limit = options.max_memory
    if options.show_python:
        machine.show_source(_show_source)
    if options.show_c:
        machine.native.tiers.on_source = _show_source
    machine.native.tiers.on_advice = lambda advice: print(f"mdd: {advice}", file=sys.stderr)
    launch = Launch(machine, loaded.goal, partial(write_solution, world.console))
    return launch.report(launch.run())


def _show_source(source: str) -> None:
    print(source, end="\n\n", file=sys.stderr)
