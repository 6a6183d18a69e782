"""Runs `mdd diagnose` on the LocFaults benchmarks, and prints a table in Markdown.

    python benchmarks/java/locfaults.py CHECKOUT

CHECKOUT is a clone of github.com/mdbekkouche/LocFaults-IISs, by Mohammed Bekkouche. Its programs
mark each fault with a comment that says "error". The exit status is 1 if the fault of a program
with one mark is missed.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("benchmarks", "2_Conditions_Fausses")
MARK = re.compile(r"(.*?)(?://|/\*)\s*error\b(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Result:
    name: str
    marks: list[int]
    outcome: str
    diagnoses: list[set[int]]
    undecided: bool
    seconds: float

    @property
    def rank(self) -> int | None:
        """That of the first diagnosis made of marked lines alone."""
        ranks = (n for n, lines in enumerate(self.diagnoses, 1) if lines <= set(self.marks))
        return next(ranks, None)


def marked_lines(text: str) -> list[int]:
    """A mark on a line of its own belongs to the next assignment, or condition, as it says."""
    lines = text.splitlines()
    marks = []
    for index, line in enumerate(lines):
        if mark := MARK.match(line):
            wanted = r"\bif\b" if "condition" in mark[2] else r"^\s*\w+\s*=[^=]"
            later = (n for n in range(index + 1, len(lines)) if re.search(wanted, lines[n]))
            marks.append(1 + (index if mark[1].strip() else next(later, index)))
    return marks


def children_seconds() -> float:
    """Processor time, which other work hardly disturbs. Windows does not count it."""
    times = os.times()
    return time.monotonic() if os.name == "nt" else times.children_user + times.children_system


def measure(path: Path) -> Result:
    start = children_seconds()
    command = [sys.executable, "-m", "mdd_cli", "diagnose", str(path), "--json"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    seconds = children_seconds() - start
    method = json.loads(output)["methods"][0]
    return Result(
        path.stem,
        marked_lines(path.read_text(encoding="latin-1")),
        method["outcome"],
        [{suspect["line"] for suspect in diagnosis} for diagnosis in method["diagnoses"]],
        any("gave up" in note for note in method["notes"]),
        seconds,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--only", default="", help="a pattern for the programs' names")
    options = parser.parse_args()
    paths = [
        p for p in (options.checkout / FOLDER).rglob("*.java") if re.search(options.only, p.stem)
    ]
    if not paths:
        parser.error(f"no such programs under {options.checkout / FOLDER}")
    print("| Program | Faults | Outcome | Diagnoses | Rank | Seconds |\n|---|---|---|---|---|---|")
    results = []
    for path in sorted(paths):
        result = measure(path)
        results.append(result)
        count = f"{len(result.diagnoses)}{'+' * result.undecided}"
        cells = (result.name, len(result.marks), result.outcome, count, result.rank or "-")
        print("|", " | ".join(map(str, cells)), f"| {result.seconds:.1f} |", flush=True)
    single = [result for result in results if len(result.marks) == 1]
    named = [result for result in single if result.rank]
    print(f"\nNamed in {len(named)} of {len(single)} programs with one fault", end="; ")
    print(f"first in {sum(result.rank == 1 for result in named)}", end="; ")
    print(f"slowest {max((result.seconds for result in single), default=0):.1f} s.")
    return int(len(named) < len(single))


if __name__ == "__main__":
    sys.exit(main())
