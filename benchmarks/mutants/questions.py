"""How many questions each strategy asks, and how large, to find planted faults with a reference.

    python -m benchmarks.mutants.questions [--mutants 30] [--seed 1] [--auto | --plot FILE.svg]
        [--large | PROGRAM...]

It prints the tables of docs/accuracy.md, and fails if a verdict that skipped nothing is wrong.
"""

from __future__ import annotations

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.mutants.mutation import Mutant
from benchmarks.mutants.plot import Panel, bar_chart
from benchmarks.mutants.running import LARGE_PROGRAMS, PROGRAMS, SEED, STATE_PROGRAMS, Subject
from mdd.base.cpython.threads import run_deep
from mdd.hunt.dialogue import Claim
from mdd.mercury.subject.locating import Location, locate
from mdd.search.steps import Strategy
from mdd.terms.term import size_up_to

STRATEGIES = (Strategy.TOP_DOWN, Strategy.DIVIDE_AND_QUERY, Strategy.TRACK, Strategy.AUTO)
_NAMES = [each.value for each in STRATEGIES]
_MOST_FUNCTORS = 5000
"""Nobody would read more of one question."""


@dataclass
class Tally:
    """Of one strategy on one program; the lists have an entry for each mutant."""

    questions: list[int] = field(default_factory=list)
    functors: list[int] = field(default_factory=list)
    skipping: int = 0
    wrong: int = 0

    def add(self, mutant: Mutant, location: Location) -> None:
        self.questions.append(len(location.asked))
        self.functors.append(sum(map(_functors, location.asked)))
        self.skipping += bool(location.skipped)
        if not location.skipped and not (location.bug and mutant.is_named_by(location.bug)):
            self.wrong += 1
            print(f"wrong verdict: {mutant}", file=sys.stderr)


@dataclass(frozen=True)
class Measured:
    name: str
    events: int
    fates: Counter[str]
    tallies: dict[Strategy, Tally]

    def questions(self, strategy: Strategy) -> float:
        return fmean(self.tallies[strategy].questions)

    def functors(self, strategy: Strategy) -> float:
        return fmean(self.tallies[strategy].functors)


def _functors(claim: Claim) -> int:
    calls = chain([claim.atom], claim.solutions, claim.actions)
    thrown = [claim.exception] if claim.exception else []
    terms = chain(thrown, (argument for call in calls for argument in call.arguments))
    size = 0
    for term in terms:
        if (size := size + size_up_to(term, _MOST_FUNCTORS - size)) == _MOST_FUNCTORS:
            break
    return size


def measure(path: Path, count: int, seed: int, strategies: Sequence[Strategy]) -> Measured:
    return run_deep(partial(_measure, path, count, seed, strategies))


def _measure(path: Path, count: int, seed: int, strategies: Sequence[Strategy]) -> Measured:
    subject = Subject(path)
    tallies = {strategy: Tally() for strategy in strategies}
    for mutant, tracer in islice(subject.killed_mutants(seed), count):
        for strategy, tally in tallies.items():
            tally.add(mutant, locate(subject.hunt(tracer), strategy))
    print(f"{path.stem} is done", file=sys.stderr)
    return Measured(path.stem, subject.events, subject.fates, tallies)


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, ["---", *["--:"] * (len(heading) - 1)], *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def report(programs: Sequence[Measured]) -> str:
    strategies = list(programs[0].tallies)
    by_program = [
        [
            p.name,
            f"{p.events:,}",
            *(f"{p.questions(s):.1f} ({p.functors(s):,.0f})" for s in strategies),
        ]
        for p in programs
    ]
    by_strategy = [
        [
            strategy.value,
            f"{median(p.questions(Strategy.AUTO) / p.questions(strategy) for p in programs):.2f}",
            f"{median(p.functors(Strategy.AUTO) / p.functors(strategy) for p in programs):.2f}",
            str(sum(p.tallies[strategy].wrong for p in programs)),
            str(sum(p.tallies[strategy].skipping for p in programs)),
        ]
        for strategy in strategies
    ]
    fates = sum((each.fates for each in programs), Counter())
    heading = ["Strategy", "Questions, `auto` to this", "Size, `auto` to this", "Wrong", "Skipping"]
    return "\n".join(
        [
            f"Of {fates.total():,} mutants: {', '.join(f'{n:,} {f}' for f, n in fates.items())}.\n",
            _table(["Program", "Events", *(each.value for each in strategies)], by_program),
            _table(heading, by_strategy),
        ]
    )


def plot(programs: Sequence[Measured]) -> str:
    questions = [[each.questions(strategy) for strategy in STRATEGIES] for each in programs]
    functors = [[each.functors(strategy) for strategy in STRATEGIES] for each in programs]
    panels = [Panel("Questions in a hunt", questions), Panel("Functors shown in a hunt", functors)]
    return bar_chart([each.name for each in programs], _NAMES, panels)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help="default: the small ones")
    parser.add_argument("--large", action="store_true", help="those of over 1,000 lines")
    parser.add_argument("--state", action="store_true", help="those built on mutable state")
    parser.add_argument("--mutants", type=int, default=30, help="of each program")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, help="programs at a time (default: one a core)")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--auto", action="store_true", help="measure no other strategy")
    extent.add_argument("--plot", type=Path, metavar="FILE.svg")
    options = parser.parse_args()
    paths = LARGE_PROGRAMS if options.large else STATE_PROGRAMS if options.state else PROGRAMS
    if options.programs:
        known = PROGRAMS + LARGE_PROGRAMS + STATE_PROGRAMS
        paths = [path for path in known if path.stem in options.programs]
    with TemporaryDirectory() as findings:
        os.environ["MDD_STATE_DIR"] = findings
        with ProcessPoolExecutor(options.jobs, max_tasks_per_child=1) as pool:
            strategies = [Strategy.AUTO] if options.auto else STRATEGIES
            measure_one = partial(
                measure, count=options.mutants, seed=options.seed, strategies=strategies
            )
            programs = list(pool.map(measure_one, paths))
    print(report(programs))
    if options.plot:
        options.plot.write_text(plot(programs), encoding="utf-8")
    return int(any(tally.wrong for each in programs for tally in each.tallies.values()))


if __name__ == "__main__":
    sys.exit(main())
