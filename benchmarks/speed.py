"""The engine's speed beside SWI-Prolog's, and the library's under load.

    python benchmarks/speed.py [classics] [library]

Times are the best CPU seconds of several runs, without start-up or compilation. `classics` needs
`swipl` on PATH (Debian's swi-prolog-nox).
"""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from mdd.declarative.calls import Limits, RecordedCall
from mdd.declarative.landmarks import Landmarks
from mdd.declarative.recorder import Callbacks, Recorder
from mdd.engine.console import MemoryConsole, World
from mdd.engine.launch import Launch
from mdd.engine.machine import Machine
from mdd.engine.threads import run_deep
from mdd.semantics.program import Program
from mdd.tracer.naming import matching_heads
from mdd.tracer.tracer import Tracer

PROGRAMS = Path(__file__).parent / "speed"
CLASSICS = ("nrev", "tak", "queens", "avl")
WORKLOADS = ("maps", "sets", "sorting", "strings", "grids", "all_solutions")


def best_of(runs: int, work: Callable[[], object]) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def world() -> World:
    return World(MemoryConsole(), "benchmark")


def plain_time(program: Program, function: str, runs: int) -> float:
    machine = Machine(program, world(), debugging=False)
    return best_of(runs, Launch(machine, program.goal(f"_ = {function} : int")).run)


def debugger_time(program: Program, function: str, runs: int) -> float:
    """With a breakpoint on a procedure that is never called."""
    tracer = Tracer(program, world(), program.goal(f"_ = {function} : int"))
    heads = (procedure.head for procedure in tracer.breakpoints.places.procedures)
    tracer.breakpoints.add_procedure(matching_heads("main", heads)[0])
    tracer.start()
    return best_of(runs, lambda: (tracer.goto(1), tracer.resume()))


def recording_time(program: Program, function: str, runs: int, nodes: int) -> float:
    """One re-execution, recorded within a budget of nodes."""
    tracer = Tracer(program, world(), program.goal(f"_ = {function} : int"))
    tracer.start()
    call, machine = tracer.activation(), tracer.machine

    def record() -> None:
        root = RecordedCall(call.routine, call.inputs, call.checkpoint)
        recorder = Recorder(machine, root, nodes, Landmarks(machine), Callbacks())
        machine.replay(call.checkpoint, recorder.record)

    return best_of(runs, record)


def swipl_times(*options: str) -> dict[str, float]:
    *flags, mode = options
    command = ["swipl", *flags, str(PROGRAMS / "classics.pl"), mode]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return {name: float(seconds) for name, seconds in map(str.split, output.splitlines())}


def classics() -> None:
    if shutil.which("swipl") is None:
        sys.exit("speed.py: swipl is not on PATH")
    program = Program.load(PROGRAMS / "classics.m")
    rows = {"swipl -O": swipl_times("-O", "normal"), "swipl, debug mode": swipl_times("spy")}
    recordings = {
        f"recording {nodes:,} calls": partial(recording_time, nodes=nodes)
        for nodes in (100, Limits().nodes)
    }
    measures = {"mdd run": plain_time, "mdd debug": debugger_time} | recordings
    for label, measure in measures.items():
        rows[label] = {name: measure(program, f"{name}_benchmark", 5) for name in CLASSICS}
    print_table(rows, CLASSICS)
    pairs = [("mdd run", "swipl -O"), ("mdd debug", "swipl, debug mode")]
    pairs += [(label, "mdd debug") for label in recordings]
    for ours, base in pairs:
        ratio = geometric_mean(rows[ours][name] / rows[base][name] for name in CLASSICS)
        print(f"{ours} / {base}: {ratio:.2f}")


def library() -> None:
    program = Program.load(PROGRAMS / "workloads.m")
    measures = {"mdd run": plain_time, "mdd debug": debugger_time}
    rows = {
        label: {name: measure(program, name, 1) for name in WORKLOADS}
        for label, measure in measures.items()
    }
    print_table(rows, WORKLOADS)


def print_table(rows: dict[str, dict[str, float]], columns: tuple[str, ...]) -> None:
    print(f"| ms | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for label, times in rows.items():
        print(f"| {label} | {' | '.join(f'{times[name] * 1000:,.0f}' for name in columns)} |")


def main() -> None:
    parts = {"classics": classics, "library": library}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=" or ".join(parts))
    for name in parser.parse_args().parts or parts:
        if name not in parts:
            parser.error(f"there is no part {name}")
        run_deep(parts[name])


if __name__ == "__main__":
    main()
