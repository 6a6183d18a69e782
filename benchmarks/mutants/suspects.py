"""How often Max-CSP names the mutated goal, and among how many suspects.

    python -m benchmarks.mutants.suspects [--count N] [--seed N] [--misses] [PROGRAM...]

Each mutant is located with its original as the reference. A suspect names the mutated goal if it is
that very term: the operation, comparison, constructor or constant whose symbol was changed. A
number that is an operand counts as its operation. A goal that merely encloses it does not count.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.mutants.mutation import Kind, Mutant
from benchmarks.mutants.running import PROGRAMS, SEED, Subject
from mdd.base.source import Span
from mdd.hunt.dialogue import Bug
from mdd.hunt.goals import Suspects
from mdd.hunt.suspect_wording import suspects_heading
from mdd.mercury.semantics.program import Program
from mdd.mercury.syntax.terms import Compound, FloatTerm, IntegerTerm, Term
from mdd.mercury.tracer.tracer import Tracer
from mdd.search.steps import Strategy

KINDS = (Kind.ARITHMETIC, Kind.COMPARISON, Kind.CONSTRUCTOR)
_OPERATORS = ("+", "-", "*", "/", "//", "div", "mod", "rem", "min", "max", "<", ">", "=<", ">=")


@dataclass(frozen=True, slots=True)
class Result:
    kind: Kind
    rank: int | None
    """Of the first diagnosis that names the mutated goal, from 1."""
    suspects: int
    seconds: float


def mutated_goals(mutant: Mutant, program: Program) -> list[Span]:
    clauses = (clause for each in program.main_module.predicates for clause in each.clauses)
    roots = (t for c in clauses for t in (*c.arguments, c.result, c.body) if t is not None)
    nest = [term for root in roots for term in _holding(root, mutant.span)]
    goals = [nest[-1].span] if nest else []
    if len(nest) > 1 and isinstance(parent := nest[-2], Compound):
        is_number = isinstance(nest[-1], IntegerTerm | FloatTerm)
        if parent.name in ("=", "\\=", ".") or (is_number and parent.name in _OPERATORS):
            goals.append(parent.span)
    return goals


def _holding(term: Term, span: Span) -> Iterator[Term]:
    """The terms around a span, the outermost first."""
    if term.span.start <= span.start and span.end <= term.span.end:
        yield term
        for argument in term.arguments if isinstance(term, Compound) else ():
            yield from _holding(argument, span)


def diagnose(subject: Subject, tracer: Tracer) -> tuple[Suspects | None, float]:
    search = subject.hunt(tracer).start(Strategy.DIVIDE_AND_QUERY)
    started = time.perf_counter()
    suspects = search.find_suspects() if isinstance(search.state, Bug) else None
    return suspects, time.perf_counter() - started


def measure(path: Path, count: int, seed: int, *, shows_misses: bool) -> Iterator[Result]:
    subject = Subject(path)
    for mutant, tracer in islice(subject.killed_mutants(seed, KINDS), count):
        suspects, seconds = diagnose(subject, tracer)
        diagnoses = suspects.diagnoses if suspects else ()
        goals = mutated_goals(mutant, tracer.machine.program)
        naming = (n for n, each in enumerate(diagnoses, 1) if any(g.span in goals for g in each))
        spans = {goal.span for diagnosis in diagnoses for goal in diagnosis}
        result = Result(mutant.kind, next(naming, None), len(spans), seconds)
        if shows_misses and (result.rank is None or not (suspects and suspects.is_complete)):
            print(f"{mutant}: {suspects_heading(suspects) if suspects else 'No bug was found.'}")
            for goal in (goal for diagnosis in diagnoses for goal in diagnosis):
                print(f"    {goal.span.line}: {goal.span.text} {goal.explanation}"[:150])
        yield result


def row(name: str, results: Sequence[Result]) -> str:
    named = sum(result.rank is not None for result in results) / len(results)
    first = sum(result.rank == 1 for result in results) / len(results)
    suspects = median(result.suspects for result in results)
    return f"| {name} | {len(results)} | {named:.0%} | {first:.0%} | {suspects:g} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("programs", nargs="*", type=Path, default=PROGRAMS)
    parser.add_argument("--count", type=int, default=30, help="mutants of each program")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument(
        "--misses", action="store_true", help="show each mutant that is not named in time"
    )
    options = parser.parse_args()
    results = [
        result
        for path in options.programs
        for result in measure(path, options.count, options.seed, shows_misses=options.misses)
    ]
    print("| Fault | Mutants | Named | Named first | Median suspects |\n|---|---|---|---|---|")
    for kind in KINDS:
        if of_kind := [result for result in results if result.kind is kind]:
            print(row(kind.value, of_kind))
    print(row("all", results))
    seconds = [result.seconds for result in results]
    print(f"\nSeconds: {median(seconds):.2f} at the median, {max(seconds):.1f} at most.")


if __name__ == "__main__":
    main()
