"""How long `mdd` takes to start, with empty caches and with warm ones.

    python benchmarks/startup.py [--against DIR] [--rounds N]

Times are the best wall-clock seconds of the rounds, beside that of Python doing nothing. With
`--against`, another checkout of mdd is run in each round too, and the ratio is of the best times.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HEADER = """\
:- module {name}.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
"""

HELLO = 'main(!IO) :- io.write_string("Hello, world!\\n", !IO).\n'

PART = """
:- type shape{n}
    --->    circle{n}(radius{n} :: int)
    ;       box{n}(int, int).

:- func area{n}(shape{n}) = int.
area{n}(circle{n}(R)) = 3 * R * R.
area{n}(box{n}(W, H)) = W * H.

:- pred tally{n}(list(shape{n})::in, map(string, int)::in, map(string, int)::out) is det.
tally{n}([], !Totals).
tally{n}([Shape | Shapes], !Totals) :-
    Key = string.format("%d", [i(area{n}(Shape))]),
    ( if map.search(!.Totals, Key, Count) then
        map.det_update(Key, Count + 1, !Totals)
    else
        map.det_insert(Key, list.length(list.map(area{n}, Shapes)), !Totals)
    ),
    tally{n}(Shapes, !Totals).

"""


def large_program(lines: int) -> str:
    parts = "".join(PART.format(n=n) for n in range(lines // PART.count("\n")))
    main = "main(!IO) :- tally0([box0(1, 2)], map.init, T), io.print_line(T, !IO).\n"
    return f":- import_module int, list, map, string.\n{main}{parts}"


def seconds(arguments: list[str], folder: Path, checkout: Path, cache: str) -> float:
    variables = os.environ | {
        "MDD_CACHE_DIR": str(folder / cache),
        "PYTHONPATH": os.pathsep.join(str(checkout / part) for part in ("core", "cli")),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    start = time.perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, cwd=folder, env=variables, input=b"", capture_output=True, check=True)
    return time.perf_counter() - start


def best_seconds(
    arguments: list[str], folder: Path, checkouts: list[Path], rounds: int, is_cold: bool
) -> list[float]:
    """For each checkout. A first round, which fills the warm cache, is not counted."""
    taken = [
        [
            seconds(arguments, folder, checkout, f"{arguments[-1]}-{index}-{is_cold and run + 1}")
            for index, checkout in enumerate(checkouts)
        ]
        for run in range(rounds + 1)
    ]
    return [min(times) for times in zip(*taken[1:], strict=True)]


def cell(ours: float, theirs: float | None = None) -> str:
    return f"{ours:.2f}" if theirs is None else f"{ours:.2f} ({ours / theirs:.2f} of {theirs:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", type=Path, metavar="DIR")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    checkouts = [Path(__file__).resolve().parent.parent]
    checkouts += [options.against.resolve()] if options.against else []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        programs = {"hello": HELLO, "large": large_program(2000)}
        for name, text in programs.items():
            (folder / f"{name}.m").write_text(HEADER.format(name=name) + text)
        rows = {
            "Python alone": ["-c", "pass"],
            "`mdd run`, hello world": ["-m", "mdd_cli", "run", "hello.m"],
            "`mdd debug`, 2,000 lines, to the first event": ["-m", "mdd_cli", "debug", "large.m"],
        }
        print("| Seconds | Empty caches | Warm |\n|---|---|---|")
        for label, arguments in rows.items():
            cold, warm = (
                cell(*best_seconds(arguments, folder, checkouts, options.rounds, is_cold))
                for is_cold in (True, False)
            )
            print(f"| {label} | {cold} | {warm} |")


if __name__ == "__main__":
    main()
