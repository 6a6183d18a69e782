"""Run a Mercury program, and exit as it does.

Arguments for the program follow `--`. With a goal, the bindings of each solution are printed, and
the exit status is 1 if there is none.

Example: mdd run average.m --goal 'average([1.0, 2.0], 0.0, 0, A)'
"""

from __future__ import annotations

import argparse
import sys
from dataclasses import replace

from mdd.engine.launch import Launch, Solution, report_uncaught
from mdd.engine.machine import Machine
from mdd_cli.programs import StandardConsole, add_program_arguments, load, world_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_program_arguments(parser)
    parser.add_argument(
        "--show-python",
        action="store_true",
        help="print the Python made from each procedure to standard error, as it is first called",
    )


def run(options: argparse.Namespace) -> int:
    loaded = load(options)
    if loaded is None:
        return 1
    world = replace(world_of(options, StandardConsole()), owns_standard_streams=True)
    machine = Machine(loaded.program, world, debugging=False, depth_limit=options.max_depth)
    machine.memory_limit = options.max_memory
    if options.show_python:
        machine.linker.on_source = lambda source: print(source, end="\n\n", file=sys.stderr)
    launch = Launch(machine, loaded.goal, print_solution)
    ended = launch.run()
    if ended.thrown is not None:
        report_uncaught(machine, ended.thrown)
    elif ended.message is not None:
        print(f"mdd: {ended.message}", file=sys.stderr)
    elif launch.solution_count == 0:
        print("fail.")
        return 1
    return ended.exit_status


def print_solution(solution: Solution) -> None:
    from mdd.engine.writing import write_term

    bindings = [f"{name} = {write_term(*value)}" for name, value in solution.items()]
    print(", ".join(bindings) or "true", end=".\n")
