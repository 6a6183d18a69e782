"""What native code gains on the library's workloads and on real programs, cold and warm.

    python benchmarks/tiers.py [NAME ...] [--mercury DIR] [--rounds N]

Each is run in a process of its own: in Python alone, with an empty cache, and with a cache that
holds all that it makes hot. Times are the CPU seconds of that process, from when the program has
been loaded. The C compiler is another process, and is not counted. The table has the best time of
the rounds, and the median of the gains within each round. With `--mercury`, a copy of the Mercury
distribution, five of the programs in its `benchmarks/progs` are run too.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from mdd.mercury.engine.launch import Launch
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.starting import load_runnable

WORKLOADS = Path(__file__).resolve().parent / "speed" / "workloads.m"


@dataclass(frozen=True)
class Case:
    path: Path
    goal: str | None = None
    arguments: tuple[str, ...] = ()


def cases(mercury: Path | None) -> dict[str, Case]:
    names = ("maps", "sets", "sorting", "strings", "grids", "all_solutions")
    found = {name: Case(WORKLOADS, f"_ = {name} : int") for name in names}
    if mercury is None:
        return found
    programs = mercury.resolve() / "benchmarks" / "progs"
    cube = "box(-1.0, -1.0, -1.0, 1.0, 1.0, 1.0)"
    return found | {
        "mandelbrot": Case(programs / "mandelbrot/mandelbrot.m", None, ("-x", "30", "-y", "30")),
        "montecarlo": Case(programs / "montecarlo/monte.m", f"monte({cube}, sphere, 200000, _)"),
        "nbody": Case(programs / "nbody/nbody.m", None, ("30000",)),
        "tree234": Case(programs / "tree234/treetest.m", "repeat_test(1)"),
        "tsp": Case(programs / "tsp/tsp.m"),
    }


def seconds_here(case: Case) -> float:
    runnable = load_runnable(str(case.path), (), case.goal)
    world = World(MemoryConsole(), case.path.stem, case.arguments)
    machine = Machine(runnable.program, world, debugging=False)
    began = time.process_time()
    ended = Launch(machine, runnable.goal).run()
    seconds = time.process_time() - began
    if ended.exit_status:
        sys.exit(f"tiers.py: {case.path} has failed: {ended.message or 'it throws'}")
    machine.native.tiers.settle()
    return seconds


def seconds_in_child(name: str, mercury: Path | None, mode: str, folder: str) -> float:
    command = [sys.executable, str(Path(__file__).resolve()), name, "--child"]
    command += ["--mercury", str(mercury.resolve())] if mercury else []
    environment = {**os.environ, "MDD_NATIVE": mode, "MDD_CACHE_DIR": folder}
    return float(subprocess.check_output(command, cwd=folder, env=environment))


@dataclass(frozen=True)
class Round:
    python: float
    cold: float
    warm: float


def take_rounds(name: str, mercury: Path | None, count: int) -> list[Round]:
    seconds, rounds = partial(seconds_in_child, name, mercury), []
    with tempfile.TemporaryDirectory() as warm:
        # The second run compiles what the first ended too soon to find hot.
        for _ in range(2):
            seconds("1", warm)
        for _ in range(count):
            with tempfile.TemporaryDirectory() as cold:
                rounds.append(Round(seconds("0", warm), seconds("1", cold), seconds("1", warm)))
    return rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--mercury", type=Path, metavar="DIR")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    known = cases(options.mercury)
    if unknown := set(options.names) - known.keys():
        parser.error(f"no such program: {', '.join(sorted(unknown))}")
    if options.child:
        print(seconds_here(known[options.names[0]]))
        return
    print("| Seconds | Python | Cold | Warm | Gain, cold | Gain, warm |\n|---|--:|--:|--:|--:|--:|")
    gains = []
    for name in options.names or known:
        rounds = take_rounds(name, options.mercury, options.rounds)
        cold = median(each.python / each.cold for each in rounds)
        warm = median(each.python / each.warm for each in rounds)
        gains.append((cold, warm))
        best = " | ".join(f"{min(times):.2f}" for times in zip(*map(astuple, rounds), strict=True))
        print(f"| {name} | {best} | {cold:.1f} | {warm:.1f} |", flush=True)
    cold, warm = map(geometric_mean, zip(*gains, strict=True))
    print(f"| Geometric mean | | | | {cold:.1f} | {warm:.1f} |")


if __name__ == "__main__":
    main()
