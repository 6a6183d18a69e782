"""Plants single faults in programs of everyday style, and diagnoses each from its JUnit tests.

    python benchmarks/java/everyday.py [--each 8] [--seed 0]

Each folder of `everyday` has a program, in one file or several, and its tests. Mutants that do
not compile, or that pass the tests, are drawn again. A fault is named if a diagnosis consists of
the one statement that holds the changed token, and is fixed if the first fix offered restores
the program's text. The exit status is 1 if a correct program is diagnosed or a mutant is refused.
"""

import argparse
import itertools
import random
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from mutation import Mutant, mutants_of, with_fix

from mdd.base.cpython.threads import run_deep
from mdd.base.source import Source, read_source
from mdd.java.diagnosis import diagnose
from mdd.java.report import MethodReport, Outcome, Request

PROGRAMS = Path(__file__).parent / "everyday"


@dataclass(frozen=True)
class Result:
    is_refused: bool
    rank: int | None
    is_restored: bool
    seconds: float


def reports_on(folder: Path, changed: Source | None = None) -> list[MethodReport]:
    def read(path: str | Path) -> Source:
        return changed if changed and Path(path) == Path(changed.path) else read_source(path)

    request = Request(junit=(read(folder / f"{folder.name}Test.java"),), seconds=600)
    return list(diagnose(read(folder / f"{folder.name}.java"), request, read=read))


def measure(folder: Path, mutant: Mutant) -> Result | None:
    start = time.process_time()
    reports = reports_on(folder, mutant.source)
    seconds = time.process_time() - start
    if reports[0].outcome is Outcome.PASSED:
        return None
    rank = mutant.rank_in(reports)
    texts = [with_fix(fix).text for fix in reports[0].fixes[:1]]
    if rank != 1 or seconds > 5:
        print(
            f"rank {rank}, {seconds:.1f} s: {mutant.description}: {reports[0].message}",
            file=sys.stderr,
        )
    is_refused = any(each.outcome is Outcome.UNSUPPORTED for each in reports)
    return Result(is_refused, rank, texts == [read_source(mutant.source.path).text], seconds)


def row(name: str, results: list[Result]) -> str:
    ranks = [each.rank for each in results if each.rank]
    cells = (
        *(name, len(results), sum(each.is_refused for each in results), len(ranks)),
        *(
            sum(rank <= 3 for rank in ranks),
            ranks.count(1),
            sum(each.is_restored for each in results),
        ),
        f"{statistics.median([each.seconds for each in results]):.1f}",
        f"{max(each.seconds for each in results):.1f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--each", type=int, default=8, help="failing mutants of each program")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="*", help="a pattern for the programs' names")
    options = parser.parse_args()
    print(
        "| Program | Mutants | Refused | Named | First three | First | Fixed | Median s | Most s |"
    )
    print("|---|---|---|---|---|---|---|---|---|")
    everything: list[Result] = []
    for folder in sorted(PROGRAMS.glob(options.only)):
        (report, *_) = reports_on(folder)
        if report.outcome is not Outcome.PASSED or report.notes:
            print(
                f"{folder.name} is correct, but: {report.message} {report.notes}", file=sys.stderr
            )
            return 1
        paths = sorted(each for each in folder.glob("*.java") if not each.stem.endswith("Test"))
        mutants = [mutant for path in paths for mutant in mutants_of(path)]
        random.Random(options.seed).shuffle(mutants)
        measured = (measure(folder, each) for each in mutants if each.compiles())
        results = list(itertools.islice(filter(None, measured), options.each))
        print(row(folder.name, results), flush=True)
        everything += results
    print(row("All", everything))
    return int(any(each.is_refused for each in everything))


if __name__ == "__main__":
    sys.exit(run_deep(main))
