"""How long `mdd` takes to start, with empty caches and with warm ones.

    python benchmarks/startup.py

Times are the best wall-clock seconds of five runs, beside that of Python doing nothing.
"""

from __future__ import annotations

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


def seconds(arguments: list[str], folder: Path, is_cold: bool) -> float:
    times = []
    for run in range(6):
        cache = folder / f"cache-{arguments[-1]}-{run if is_cold else 'warm'}"
        variables = os.environ | {"MDD_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
        start = time.perf_counter()
        command = [sys.executable, *arguments]
        subprocess.run(
            command, cwd=folder, env=variables, input=b"", capture_output=True, check=True
        )
        times.append(time.perf_counter() - start)
    return min(times[1:])


def main() -> None:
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
            cold, warm = (seconds(arguments, folder, is_cold) for is_cold in (True, False))
            print(f"| {label} | {cold:.2f} | {warm:.2f} |")


if __name__ == "__main__":
    main()
