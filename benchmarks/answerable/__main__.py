"""How many questions can be answered from what is shown, in hunts for faults in any program.

    python -m benchmarks.answerable RIGHT.m [--faults 20] [--seed 1] [-- ARGUMENTS]

The program runs in the current folder. Every question is printed, to be read, and then a table.
"""

from __future__ import annotations

import argparse
import time
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean

from benchmarks.answerable.grading import Grade, turn_at
from benchmarks.answerable.planting import Fault, RightProgram
from benchmarks.mutants.mutation import Mutant
from mdd.base.cpython.threads import run_deep
from mdd.hunt import symptoms
from mdd.hunt.dialogue import Bug, Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.program import Program
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.steps import Strategy

_MOST_QUESTIONS = 80


@dataclass(frozen=True)
class Hunted:
    mutant: Mutant
    stream: str
    is_found: bool
    grades: list[Grade]
    waits: list[float]
    """The processor seconds before each question."""

    @property
    def passed(self) -> int:
        return sum(each.passes for each in self.grades)


def hunted(fault: Fault, right: Program) -> Hunted:
    hunt = Hunt(MercuryDebuggee(fault.tracer))
    reference = Reference(fault.tracer.machine, right, {})
    began, grades, waits = time.process_time(), [], []
    print(f"# {fault.mutant}")
    print(symptoms.start_at_difference(hunt, fault.stream, fault.expected, Strategy.AUTO))
    search = hunt.search
    while isinstance(question := search.state, Question) and len(grades) < _MOST_QUESTIONS:
        waits.append(time.process_time() - began)
        with search.subject.replaying():
            turn = turn_at(question, reference, search.subject.trace)
        grades.append(turn.grade)
        said = turn.answer.value if isinstance(turn.answer, Reply) else "mark"
        print(
            f"## {len(grades)}. {question.atom.name}: {said}; {turn.grade.value} "
            f"({question.reason.why.value}, after {waits[-1]:.1f} s)",
            *turn.lines,
            sep="\n",
            flush=True,
        )
        began = time.process_time()
        search.answer(turn.answer)
    is_found = isinstance(question, Bug) and fault.mutant.is_named_by(question)
    return Hunted(fault.mutant, fault.stream, is_found, grades, waits)


def report(hunts: list[Hunted]) -> str:
    rows = [
        f"| {h.mutant.procedure} | {h.mutant.kind.value} | {Path(h.stream).name} "
        f"| {'yes' if h.is_found else 'no'} | {len(h.grades)} | {h.passed} "
        f"| {max(h.waits, default=0):.0f} |"
        for h in hunts
    ]
    asked, passed = sum(len(h.grades) for h in hunts), sum(h.passed for h in hunts)
    share = fmean(h.passed / len(h.grades) for h in hunts if h.grades)
    too_long = sum(h.grades.count(Grade.TOO_LONG) for h in hunts)
    return "\n".join(
        [
            "| Procedure | Fault | Wrong output | Found | Questions | Pass | Longest wait, s |",
            "|---|---|---|---|--:|--:|--:|",
            *rows,
            f"\n{passed} of {asked} questions pass ({passed / max(1, asked):.0%}), and "
            f"{too_long} are too long. The mean share in a hunt is {share:.0%}.",
        ]
    )


def _measure(options: argparse.Namespace) -> None:
    right, hunts = RightProgram(options.right.resolve(), options.arguments), []
    faults = filter(None, map(right.planted, right.mutants(options.seed)))
    for fault in islice(faults, options.faults):
        with closing(fault.tracer):
            hunts.append(hunted(fault, right.program))
    print(report(hunts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("right", type=Path, metavar="RIGHT.m")
    parser.add_argument("--faults", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("arguments", nargs="*")
    options = parser.parse_intermixed_args()
    run_deep(lambda: _measure(options))


if __name__ == "__main__":
    main()
