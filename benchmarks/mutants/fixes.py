"""How often a fix is offered in time, and how often the first restores the original's output.

    python -m benchmarks.mutants.fixes [--count N] [--seed N] [--given WHAT] [--misses] [PROGRAM...]

The original answers every question. What the search for a fix is given differs:

reference  the original, whose text is then among the edits;
output     only what the original writes;
value      only one right value, at the bug, as a user would type it.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.mutants.mutation import Kind
from benchmarks.mutants.running import PROGRAMS, SEED, Subject
from mdd.hunt.dialogue import Answer, Bug, HuntError, Missing
from mdd.hunt.fixes import Edit
from mdd.hunt.marks import Mark
from mdd.hunt.search import Search
from mdd.hunt.subject import AutomaticOracle, OracleRole
from mdd.hunt.symptoms import STDOUT, start_at_difference
from mdd.mercury.tracer.tracer import Tracer
from mdd.search.steps import Strategy

_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Result:
    kind: Kind
    is_offered: bool
    restores: bool
    seconds: float


class _AnswersOnly(AutomaticOracle):
    """A reference that the rest of mdd can neither run nor read."""

    role = OracleRole.REFERENCE

    def __init__(self, reference: AutomaticOracle) -> None:
        self._reference = reference

    def answer(self, node: Any) -> Answer | None:
        return self._reference.answer(node)


def searched(subject: Subject, tracer: Tracer, given: str) -> Search[Any]:
    hunt = subject.hunt(tracer)
    reference = hunt.oracles[OracleRole.REFERENCE]
    if given != "reference":
        hunt.oracles[OracleRole.REFERENCE] = _AnswersOnly(reference)
    if given == "output":
        start_at_difference(hunt, STDOUT, subject.output, Strategy.AUTO)
    else:
        hunt.start(Strategy.AUTO)
    bug = hunt.search.state
    answer = reference.answer(bug.node) if given == "value" and isinstance(bug, Bug) else None
    if isinstance(answer, Mark | Missing):
        hunt.search.answer(answer)
    return hunt.search


def measure(path: Path, options: argparse.Namespace) -> Iterator[Result]:
    subject = Subject(path)
    for mutant, tracer in islice(subject.killed_mutants(options.seed), options.count):
        edits: Sequence[Edit] = ()
        seconds = 0.0
        with suppress(HuntError):
            search = searched(subject, tracer, options.given)
            started = time.perf_counter()
            edits = search.find_fixes().edits
            seconds = time.perf_counter() - started
        restores = bool(edits) and subject.is_restored_by(edits[0].edited_text)
        if options.misses and not (restores and seconds <= _SECONDS):
            print(f"{mutant}: {edits[0].title if edits else 'no fix'}, {seconds:.1f} s"[:250])
        yield Result(mutant.kind, bool(edits) and seconds <= _SECONDS, restores, seconds)


def row(name: str, results: Sequence[Result]) -> str:
    offered = [each for each in results if each.is_offered]
    restored = sum(each.restores for each in offered) / max(1, len(offered))
    return f"| {name} | {len(results)} | {len(offered) / len(results):.0%} | {restored:.0%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("programs", nargs="*", type=Path, default=PROGRAMS)
    parser.add_argument("--count", type=int, default=15, help="mutants of each program")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--given", choices=("reference", "output", "value"), default="reference")
    parser.add_argument("--misses", action="store_true", help="show each that is not put right")
    options = parser.parse_args()
    results = [each for path in options.programs for each in measure(path, options)]
    print(
        "| Fault | Mutants | Offered in time | The first restores the output |\n|---|---|---|---|"
    )
    for kind in Kind:
        if of_kind := [each for each in results if each.kind is kind]:
            print(row(kind.value, of_kind))
    print(row("all", results))
    seconds = [each.seconds for each in results]
    print(f"\nSeconds: {median(seconds):.2f} at the median, {max(seconds):.1f} at most.")


if __name__ == "__main__":
    main()
