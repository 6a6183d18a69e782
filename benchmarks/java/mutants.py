"""Plants single faults in the programs beside this script, and diagnoses each without a test.

    python benchmarks/java/mutants.py [--each 14] [--seed 0]

A mutant differs in one token: an operator, a constant, or a variable that is read or assigned.
It breaks its contract if the diagnosis finds a failing run, or if 1,000 further random runs do.
Its fault is named if a diagnosis consists of the one statement that holds the token.
"""

import argparse
import itertools
import random
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mdd.base.source import Source
from mdd.java.diagnosis import diagnose
from mdd.java.front.declarations import Declarations
from mdd.java.front.linker import Linker
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal
from mdd.java.report import Request
from mdd.java.solving import Solver
from mdd.java.subject import Subject
from mdd.java.testing.inputs import Layout
from mdd.java.testing.runs import Bench, RunOutcome, run
from mdd.java.testing.shapes import RandomInputs
from mdd.java.testing.trial import TestCase
from mdd.maxcsp.budget import Budget

PROGRAMS = Path(__file__).parent / "programs"
FAMILIES = ("< <= > >=", "== !=", "+ - * /", "&& ||", "++ --", "+= -=", "true false")


@dataclass(frozen=True)
class Mutant:
    source: Source
    offset: int
    description: str


@dataclass(frozen=True)
class Result:
    is_broken: bool
    rank: int | None
    diagnoses: int
    seconds: float


def replacements(token: Node, variables: list[str]) -> list[str]:
    if token.kind == "decimal_integer_literal":
        return [f"({int(token.text) + step})" for step in (-1, 1)]
    if token.kind == "identifier" and token.role != "name" and token.text in variables:
        return [name for name in variables if name != token.text]
    family = next((each.split() for each in FAMILIES if token.kind in each.split()), [])
    return [other for other in family if other != token.text]


def mutants_of(path: Path) -> Iterator[Mutant]:
    text = path.read_text(encoding="utf-8")
    for method in Declarations(Source(path.name, text)).methods:
        if method.is_model:
            continue
        for token in method.node["body"].walk():
            start, end = token.span.start, token.span.end
            for new in replacements(token, int_variables_before(method.node, start)):
                description = f"{path.name}:{token.span.line}: `{token.text}` -> `{new}`"
                yield Mutant(Source(path.name, text[:start] + new + text[end:]), start, description)


def int_variables_before(method: Node, offset: int) -> list[str]:
    names = []
    for node in method.walk():
        is_declaration = node.kind in ("formal_parameter", "local_variable_declaration")
        if is_declaration and node["type"].text == "int" and node.span.end <= offset:
            names += [part["name"].text for part in node.all("declarator") or [node]]
    return names


def bench_of(source: Source) -> Bench | None:
    """None if the mutant does not compile, as when it names a variable out of scope."""
    declarations = Declarations(source)
    method = next(method for method in declarations.methods if method.has_contract)
    try:
        return Bench(Layout(Subject(Linker(declarations), method)), Solver(), Budget(), 1e6)
    except Refusal:
        return None


def fails_at_random(bench: Bench) -> bool:
    inputs = RandomInputs(bench.layout)
    inputs.random.seed(1)
    runs = (run(bench, TestCase(inputs.draw(1 + draw % 40)), 5000) for draw in range(1000))
    return any(outcome.verdict in (RunOutcome.FAILED, RunOutcome.UNFINISHED) for outcome in runs)


def measure(mutant: Mutant, bench: Bench) -> Result:
    start = time.process_time()
    (report,) = diagnose(mutant.source, Request())
    seconds = time.process_time() - start
    ranks = (
        rank
        for rank, (suspect, *others) in enumerate(report.diagnoses, 1)
        if not others and suspect.span.start <= mutant.offset < suspect.span.end
    )
    is_broken = bool(report.failures) or fails_at_random(bench)
    result = Result(is_broken, next(ranks, None), len(report.diagnoses), seconds)
    if is_broken and result.rank is None:
        print(f"missed {mutant.description}: {report.message}", file=sys.stderr)
    return result


def row(name: str, results: list[Result]) -> str:
    broken = [result for result in results if result.is_broken]
    ranks = [result.rank for result in broken if result.rank]
    cells = (
        *(name, len(results), len(broken), len(ranks), ranks.count(1)),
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
    print("| Program | Mutants | Broken | Named | First | Median diagnoses | Median s | Most s |")
    print("|---|---|---|---|---|---|---|---|")
    everything: list[Result] = []
    for path in sorted(PROGRAMS.glob(f"{options.only}.java")):
        mutants = list(mutants_of(path))
        random.Random(options.seed).shuffle(mutants)
        compiled = ((mutant, bench) for mutant in mutants if (bench := bench_of(mutant.source)))
        results = [measure(*pair) for pair in itertools.islice(compiled, options.each)]
        print(row(path.stem, results), flush=True)
        everything += results
    print(row("All", everything))
    broken = [result for result in everything if result.is_broken]
    return int(sum(result.rank is not None for result in broken) < 0.9 * len(broken))


if __name__ == "__main__":
    sys.exit(main())
