"""Choosing the mutants that compile, end and change the output, and hunting for their faults."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.mutants.mutation import Kind, Mutant, mutants
from mdd.base.source import Severity
from mdd.hunt.hunt import Hunt
from mdd.hunt.subject import OracleRole
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.semantics.program import Program
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.tracer.tracer import Stop, Tracer

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.m"))
LARGE_PROGRAMS = sorted((Path(__file__).parent / "programs" / "large").glob("*.m"))
STATE_PROGRAMS = sorted((Path(__file__).parent / "programs" / "state").glob("*.m"))
SEED = 1
_TIMES_THE_ORIGINAL = 10
"""A mutant that has so many times the events of the original is taken not to end."""


@dataclass
class Subject:
    """A program that works. `fates` counts what became of the mutants that have been tried."""

    path: Path
    fates: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        input_ = self.path.with_suffix(".inp")
        self._input = input_.read_text("utf-8") if input_.exists() else ""
        self.program = Program.load(self.path)
        self.program.check()
        tracer = self._tracer(self.program)
        tracer.finish()
        self.events, self.output = tracer.stop.event, _output_of(tracer)
        tracer.close()

    def killed_mutants(
        self, seed: int = SEED, kinds: Collection[Kind] = tuple(Kind)
    ) -> Iterator[tuple[Mutant, Tracer]]:
        """Each with a tracer at its last event, which lasts until the next is asked for."""
        for mutant in (each for each in mutants(self.path, seed) if each.kind in kinds):
            program = Program.load(self.path, overlay={str(self.path): mutant.text})
            if any(each.severity is Severity.ERROR for each in program.check()):
                self.fates["do not compile"] += 1
                continue
            tracer = self._tracer(program)
            fate = self._fate(tracer)
            self.fates[fate] += 1
            try:
                if fate == "change the output":
                    yield mutant, tracer
            finally:
                tracer.close()

    def is_restored_by(self, text: str) -> bool:
        """Whether a program with this text checks, and writes just what this one does."""
        program = Program.load(self.path, overlay={str(self.path): text})
        if any(each.severity is Severity.ERROR for each in program.check()):
            return False
        with closing(self._tracer(program)) as tracer:
            return self._fate(tracer) == "keep the output"

    def hunt(self, tracer: Tracer) -> Hunt:
        """A hunt that knows nothing yet, with this program as its reference."""
        hunt = Hunt(MercuryDebuggee(tracer))
        hunt.oracles[OracleRole.REFERENCE] = Reference(tracer.machine, self.program, {})
        return hunt

    def _tracer(self, program: Program) -> Tracer:
        tracer = Tracer(program, World(MemoryConsole(self._input), self.path.stem))
        tracer.start()
        return tracer

    def _fate(self, tracer: Tracer) -> str:
        tracer.stops_at_last_event = True
        stop = tracer.goto(_TIMES_THE_ORIGINAL * self.events)
        if not isinstance(stop, Stop) or stop.event != tracer.last_event:
            return "do not end"
        is_same = stop.thrown is None and _output_of(tracer) == self.output
        return "keep the output" if is_same else "change the output"


def _output_of(tracer: Tracer) -> str:
    console = tracer.machine.world.console
    assert isinstance(console, MemoryConsole)
    return console.output
