"""The engine's speed beside SWI-Prolog's.

    python benchmarks/speed.py [--rounds N]

Times are CPU seconds, without start-up or compilation. A round takes each measure once, and the
tables show the best of the rounds. A ratio is taken within each round, and its median is kept: a
short fast spell of the machine can give one measure a best time that no other could have had.
It needs `swipl` on PATH (Debian's swi-prolog-nox).
"""

from __future__ import annotations

import argparse
import gc
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from mdd.base.cpython.threads import run_deep
from mdd.mercury.edt.recording.ancestry import Ancestry
from mdd.mercury.edt.recording.calls import Limits, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.engine.launch import Launch
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics.program import Program
from mdd.mercury.tracer.naming import matching_heads
from mdd.mercury.tracer.tracer import Tracer

PROGRAMS = Path(__file__).parent / "speed"
CLASSICS = ("nrev", "tak", "queens", "avl")

WARMING_ROUNDS, WARMING_SECONDS = 3, 0.2

Work = Callable[[], object]
Times = dict[str, float]
Round = dict[str, Times]


def seconds_of(work: Work) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def world() -> World:
    return World(MemoryConsole(), "benchmark")


def warmed(machine: Machine, work: Work) -> Work:
    """Do the work until all that it makes hot has been compiled."""
    for _ in range(WARMING_ROUNDS):
        started = time.process_time()
        while time.process_time() - started < WARMING_SECONDS:
            work()
        machine.native.tiers.settle()
    return work


def plain_run(program: Program, function: str) -> Work:
    machine = Machine(program, world(), debugging=False)
    return warmed(machine, Launch(machine, program.goal(f"_ = {function} : int")).run)


def debugger_run(program: Program, function: str) -> Work:
    """With a breakpoint on a procedure that is never called."""
    tracer = Tracer(program, world(), program.goal(f"_ = {function} : int"))
    heads = (procedure.head for procedure in tracer.breakpoints.places.procedures)
    tracer.breakpoints.add_procedure(matching_heads("main", heads)[0])
    tracer.start()
    return warmed(tracer.machine, lambda: (tracer.goto(1), tracer.resume()))


def recording(program: Program, function: str, limits: Limits) -> Work:
    """What `dd` does at the exit of the call: run it again, and record the top of its tree."""
    tracer = Tracer(program, world(), program.goal(f"_ = {function} : int"))
    tracer.start()
    first, machine = tracer.activation(), tracer.machine
    entry = RecordedCall(first.routine, first.inputs, first.checkpoint)
    tracer.finish()
    stop = tracer.stop
    return warmed(
        machine, lambda: Trace(machine, Ancestry(machine, entry, stop.stack), stop.event, limits)
    )


def swipl_times(*options: str) -> Times:
    *flags, mode = options
    command = ["swipl", *flags, str(PROGRAMS / "classics.pl"), mode]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return {name: float(seconds) for name, seconds in map(str.split, output.splitlines())}


def our_times(works: dict[str, Work]) -> Times:
    return {name: seconds_of(work) for name, work in works.items()}


def take_rounds(measures: dict[str, Callable[[], Times]], rounds: int) -> list[Round]:
    return [{label: measure() for label, measure in measures.items()} for _ in range(rounds)]


def best_times(taken: list[Round]) -> dict[str, Times]:
    return {
        label: {name: min(round_[label][name] for round_ in taken) for name in times}
        for label, times in taken[0].items()
    }


def classics(rounds: int) -> None:
    if shutil.which("swipl") is None:
        sys.exit("speed.py: swipl is not on PATH")
    program = Program.load(PROGRAMS / "classics.m")
    full = f"recording {Limits().nodes:,} calls"
    setups: dict[str, Callable[[Program, str], Work]] = {
        "mdd run": plain_run,
        "mdd debug": debugger_run,
        "recording": partial(recording, limits=Limits()),
        full: partial(recording, limits=Limits(few_nodes=Limits().nodes)),
    }
    measures: dict[str, Callable[[], Times]] = {
        "swipl -O": partial(swipl_times, "-O", "normal"),
        "swipl, debug mode": partial(swipl_times, "spy"),
    }
    for label, setup in setups.items():
        works = {name: setup(program, f"{name}_benchmark") for name in CLASSICS}
        measures[label] = partial(our_times, works)
    taken = take_rounds(measures, rounds)
    print_table(best_times(taken), CLASSICS)
    pairs = [("mdd run", "swipl -O"), ("mdd debug", "swipl -O"), ("mdd debug", "swipl, debug mode")]
    for ours, base in [*pairs, ("recording", "mdd debug"), (full, "mdd debug")]:
        ratios = [
            median(round_[ours][name] / round_[base][name] for round_ in taken) for name in CLASSICS
        ]
        print(f"{ours} / {base}: {geometric_mean(ratios):.2f}, at most {max(ratios):.2f}")


def print_table(rows: dict[str, Times], columns: tuple[str, ...]) -> None:
    print(f"| ms | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for label, times in rows.items():
        print(f"| {label} | {' | '.join(f'{times[name] * 1000:,.0f}' for name in columns)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    run_deep(partial(classics, parser.parse_args().rounds))


if __name__ == "__main__":
    main()
