"""Seeded faults in a program of many modules, each with the output that it first spoils."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from benchmarks.mutants.mutation import Mutant, mutants_of
from mdd.base.source import Severity
from mdd.mercury.edt.recording.ancestry import EndReplay, watch_run
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.semantics.checked import AtomicGoal, straight_goals
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.verdicts import errors_of
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.tracer.tracer import Stop, Tracer

_TIMES_THE_ORIGINAL = 3
"""A mutant that has so many times the events of the original is taken not to end."""
_STANDARD = ("stderr", "stdout")


@dataclass(frozen=True)
class Fault:
    """`tracer` is at the end of the faulty run. `expected` is what `stream` should hold."""

    mutant: Mutant
    tracer: Tracer
    stream: str
    expected: bytes


class RightProgram:
    def __init__(self, path: Path, arguments: Sequence[str]) -> None:
        self._path = path
        self._arguments = arguments
        self.program = Program.load(path)
        with closing(self._tracer(self.program)) as tracer:
            MercuryDebuggee(tracer).reach_end()
            self._events, self._outputs = tracer.stop.event, _outputs_of(tracer)
            self._lines = _lines_run(tracer)

    def mutants(self, seed: int) -> Iterator[Mutant]:
        """Those on a line that the right program runs."""
        modules = sorted(self.program.user_modules, key=lambda each: each.source.path)
        every = mutants_of(modules, seed)
        return (each for each in every if (each.span.source.path, each.span.line) in self._lines)

    def planted(self, mutant: Mutant) -> Fault | None:
        """None unless it compiles, ends and changes an output."""
        program = Program.load(self._path, overlay={mutant.span.source.path: mutant.text})
        changed = [m for m in program.user_modules if m.source.path == mutant.span.source.path]
        if any(each.severity is Severity.ERROR for each in program.check(changed)) or errors_of(
            program
        ):
            return None
        tracer = self._tracer(program)
        tracer.stops_at_last_event = True
        stop = tracer.goto(_TIMES_THE_ORIGINAL * self._events)
        has_ended = isinstance(stop, Stop) and stop.event == tracer.last_event
        if has_ended and (stream := self._first_wrong(_outputs_of(tracer))):
            return Fault(mutant, tracer, stream, self._outputs.get(stream, b""))
        tracer.close()
        return None

    def _first_wrong(self, outputs: dict[str, bytes]) -> str | None:
        """Of the files in the order that they were written, and then the standard streams."""
        streams = [*(each for each in outputs if each not in _STANDARD), *_STANDARD]
        right = self._outputs
        return next((s for s in streams if outputs.get(s, b"") != right.get(s, b"")), None)

    def _tracer(self, program: Program) -> Tracer:
        tracer = Tracer(program, World(MemoryConsole(), self._path.stem, self._arguments))
        tracer.start()
        return tracer


def _outputs_of(tracer: Tracer) -> dict[str, bytes]:
    debuggee = MercuryDebuggee(tracer)
    texts = ((stream, debuggee.output(stream)) for stream in debuggee.written_streams())
    return {
        stream: each.text.encode("latin-1" if each.is_binary else "utf-8")
        for stream, each in texts
        if each is not None
    }


def _lines_run(tracer: Tracer) -> set[tuple[str, int]]:
    sites: set[Site] = set()
    entry, last = tracer.entry, tracer.stop.event

    def observe(number: int, site: Site, call: Activation) -> None:
        sites.add(site)
        if number >= last:
            raise EndReplay

    watch_run(
        tracer.machine, RecordedCall(entry.routine, entry.inputs, entry.checkpoint), observe, 0
    )
    goals = (goal for site in sites for goal in straight_goals(site.goal))
    spans = (goal.span for goal in goals if isinstance(goal, AtomicGoal))
    return {(s.source.path, line) for s in spans for line in range(s.line, s.last.line + 1)}
