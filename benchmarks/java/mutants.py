"""Plants single faults in the programs beside this script, and diagnoses each without a test.

    python benchmarks/java/mutants.py [--each 14] [--seed 0]

A mutant differs in one token: an operator, a constant, or a variable that is read or assigned.
It breaks its contract if the diagnosis finds a failing run, or if 1,000 further random runs do.
Its fault is named if a diagnosis consists of the one statement that holds the token. It is
fixed if, with the first fix made, a new diagnosis and those further runs find no failure.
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
from mdd.java.front.linker import Linker
from mdd.java.front.source_tree import SourceTree
from mdd.java.report import Outcome, Request
from mdd.java.subject import Subject
from mdd.java.testing.attempt import RunOutcome
from mdd.java.testing.bench import Bench
from mdd.java.testing.inputs import Layout, TestCase
from mdd.java.testing.runs import run
from mdd.java.testing.shapes import RandomInputs
from mdd.maxcsp.budget import Budget

PROGRAMS = Path(__file__).parent / "programs"


@dataclass(frozen=True)
class Result:
    is_broken: bool
    rank: int | None
    diagnoses: int
    seconds: float
    is_fixed: bool | None
    """None if no fix is offered."""


def fails_at_random(source: Source) -> bool:
    sources = SourceTree()
    method = next(method for method in sources.add(source).methods if method.has_contract)
    bench = Bench(Linker(sources), Budget())
    layout = Layout(Subject(bench.linker, method))
    inputs = RandomInputs(layout)
    inputs.random.seed(1)
    runs = (run(bench, TestCase(layout, inputs.draw(1 + draw % 40)), 5000) for draw in range(1000))
    return any(outcome.verdict in (RunOutcome.FAILED, RunOutcome.UNFINISHED) for outcome in runs)


def keeps_contract(source: Source) -> bool:
    (report,) = diagnose(source, Request(seconds=600))
    return not report.failures and not fails_at_random(source)


def measure(mutant: Mutant) -> Result:
    start = time.process_time()
    (report,) = diagnose(mutant.source, Request(seconds=600))
    seconds = time.process_time() - start
    is_broken = bool(report.failures) or fails_at_random(mutant.source)
    is_fixed = keeps_contract(with_fix(report.fixes[0])) if report.fixes else None
    result = Result(is_broken, mutant.rank_in([report]), len(report.diagnoses), seconds, is_fixed)
    if is_fixed is False:
        print(
            f"false fix of {mutant.description}: `{report.fixes[0].replacement}`", file=sys.stderr
        )
    if is_broken and result.rank is None:
        print(f"missed {mutant.description}: {report.message}", file=sys.stderr)
    return result


def row(name: str, results: list[Result]) -> str:
    broken = [result for result in results if result.is_broken]
    ranks = [result.rank for result in broken if result.rank]
    cells = (
        *(name, len(results), len(broken), len(ranks), ranks.count(1)),
        *(sum(each.is_fixed is wanted for each in broken) for wanted in (True, False)),
        f"{statistics.median([result.diagnoses for result in broken] or [0]):g}",
        f"{statistics.median([result.seconds for result in results]):.1f}",
        f"{max(result.seconds for result in results):.1f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--each", type=int, default=14, help="mutants of each program")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="*", help="a pattern for the programs' names")
    options = parser.parse_args()
    print("| Program | Mutants | Broken | Named | First | Fixed | False fix ", end="")
    print("| Median diagnoses | Median s | Most s |\n|" + "---|" * 10)
    everything: list[Result] = []
    for path in sorted(PROGRAMS.glob(f"{options.only}.java")):
        (report,) = diagnose(read_source(path), Request(seconds=600))
        if report.outcome not in (Outcome.PASSED, Outcome.GAVE_UP):
            print(f"{path.name} is correct, but: {report.message}", file=sys.stderr)
            return 1
        mutants = list(mutants_of(path))
        random.Random(options.seed).shuffle(mutants)
        results = list(
            map(measure, itertools.islice(filter(Mutant.compiles, mutants), options.each))
        )
        print(row(path.stem, results), flush=True)
        everything += results
    print(row("All", everything))
    broken = [result for result in everything if result.is_broken]
    return int(sum(result.rank is not None for result in broken) < 0.9 * len(broken))


if __name__ == "__main__":
    sys.exit(run_deep(main))
