"""A Mercury program under the tracer, as the debuggee of a hunt.

What a search needs is imported when it is first used, so that the debugger starts sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from mdd.base.cache import digest
from mdd.base.source import Span
from mdd.hunt.dialogue import Answer, HuntError, Reply
from mdd.hunt.marks import VariableMark
from mdd.hunt.rechecking import Recheck
from mdd.hunt.streams import StreamText
from mdd.hunt.subject import AutomaticOracle, Debuggee, EarlierVersion, OracleRole
from mdd.mercury.edt.recording.calls import Limits, RecordedCall
from mdd.mercury.engine.launch import too_deep_message
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.engine.views import term_of
from mdd.mercury.project.library import is_in_library
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.tracer.naming import find_value, values_in
from mdd.mercury.tracer.tracer import Ended, Reason, Stop, Tracer
from mdd.terms.term import Term

if TYPE_CHECKING:
    from mdd.mercury.edt.tree.fingerprints import Digests
    from mdd.mercury.subject.subject import MercurySubject
    from mdd.mercury.subject.traffic import Moved


class MercuryDebuggee(Debuggee):
    """A search runs the program again as it needs, but never moves the tracer. `on_move` is called
    when the hunt has moved it, or has gone to the event that it was at."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.path = tracer.machine.program.main_module.source.path
        self.version = digest(
            *sorted(each.source.text for each in tracer.machine.program.user_modules)
        )[:16]
        self.limits = Limits()
        self.on_move: Callable[[], None] = lambda: None
        self._digests: Digests | None = None
        self._suspicious: frozenset[str] | None = None
        self._subject: MercurySubject | None = None
        self._symptom: Moved | None = None

    def finish_call(self, level: int | None) -> None:
        if self.tracer.stop.port.is_final and not level:
            return
        if level is None:
            raise HuntError(
                "declarative debugging is only available from EXIT, FAIL or EXCP events; "
                "`finish' goes to the next."
            )
        with self._moving():
            state = self.tracer.finish(level)
        if isinstance(state, Stop) and state.reason is Reason.INTERRUPTED:
            raise Abandon
        if isinstance(state, Ended) or state.reason is Reason.TOO_DEEP:
            raise HuntError("The call does not finish, so there is no result to search under.")

    def go_to(self, event: int) -> None:
        self.tracer.goto(event)
        self.on_move()

    def subject(self, oracles: Sequence[AutomaticOracle], nodes: int | None) -> MercurySubject:
        from mdd.mercury.edt.recording.ancestry import Ancestry
        from mdd.mercury.edt.recording.trace import Trace
        from mdd.mercury.edt.tree.fingerprints import Digests
        from mdd.mercury.oracles.reference import Reference
        from mdd.mercury.subject.subject import MercurySubject, replaying

        machine, stop = self.tracer.machine, self.tracer.stop
        limits = self.limits.recording(nodes) if nodes else self.limits
        with replaying(machine):
            trace = Trace(machine, Ancestry(machine, self._entry(), stop.stack), stop.event, limits)
        reference = next((each for each in oracles if isinstance(each, Reference)), None)
        self._digests = self._digests or Digests()
        self._subject = MercurySubject(trace, self._digests, reference)
        self._subject.symptom = self._symptom
        if self._suspicious is not None:
            self._subject.weigh_by_suspicion(self._suspicious)
        return self._subject

    def is_users(self, span: Span) -> bool:
        return not is_in_library(span.source.path) and not span.source.path.startswith("<")

    def variable(self, name: str, level: int) -> tuple[VariableMark, Term]:
        found = find_value(values_in(self.tracer.activation(level)), name)
        return self.variable_mark(found.variable, level, ()), term_of(found.value)

    def variable_mark(self, variable: Variable, level: int, path: Sequence[int]) -> VariableMark:
        stop = self.tracer.stop
        procedure, output = stop.stack[level].site.procedure, None
        if level == 0 and stop.port is Port.EXIT and variable in procedure.parameters:
            index = procedure.parameters.index(variable)
            output = index + 1 if procedure.head.flows[index].is_output else None
        return VariableMark(variable, path, stop.event, output)

    def load_oracle(
        self, role: OracleRole, name: str, warn: Callable[[str], None]
    ) -> AutomaticOracle:
        from mdd.mercury.oracles.sources import load_reference
        from mdd.mercury.oracles.specification import load_specification

        if role is OracleRole.REFERENCE:
            return load_reference(self.tracer, name, warn)
        return load_specification(self.tracer.machine, name, warn)

    def version_before(self, reference: str) -> EarlierVersion | None:
        from mdd.mercury.project.versions import GIT, earlier_revision

        commit = earlier_revision(self.tracer.machine.program.finder, reference)
        return EarlierVersion(f"{GIT}{commit.name}", commit.subject) if commit else None

    def output(self, stream: str) -> StreamText | None:
        from mdd.mercury.subject.output import output_named

        output = output_named(self.tracer.machine, stream)
        return output.whole if output else None

    def written_streams(self) -> Sequence[str]:
        from mdd.mercury.subject.output import written_streams

        return written_streams(self.tracer.machine)

    @property
    def has_uncaught_exception(self) -> bool:
        state = self.tracer.state
        if isinstance(state, Ended):
            return state.thrown is not None
        return state.port is Port.EXCEPTION and state.depth == 1

    def reach_character(self, stream: str, offset: int) -> Answer:
        from mdd.mercury.subject.output import output_named
        from mdd.mercury.subject.traffic import mark_of

        tracer, machine = self.tracer, self.tracer.machine
        output = output_named(machine, stream)
        if output is None or (moved := output.writer_of(offset)) is None:
            raise HuntError("That was in the file before the program wrote to it.")
        index, self._symptom = moved.place, moved
        end_of_main = tracer.last_event if tracer.entry.routine.has_events else None
        with self._moving():
            tracer.goto(end_of_main or max(1, machine.io.actions[index].event))
            stop = self.finish_outermost()
        number = index - tracer.activation().checkpoint.io if stop else -1
        if number < 0 or index >= machine.io.position:
            raise HuntError("That was written outside the program's calls, so no search can start.")
        return mark_of(machine, moved, number) or Reply.NO

    def reach_end(self) -> bool:
        tracer = self.tracer
        with self._moving():
            if tracer.last_event is None:
                self._unless_stuck(tracer.resume(breaks=False))
            stop = self._unless_stuck(tracer.goto(tracer.last_event)) if tracer.last_event else None
        if stop is None or not stop.port.is_final:
            raise HuntError("The program finishes no call of its own, so no search can start.")
        return stop.port is Port.EXCEPTION

    def finish_outermost(self) -> Stop | None:
        """Go to the final event of the outermost running call, unless the program has ended."""
        state = self.tracer.state
        stop = state if isinstance(state, Stop) else self._unless_stuck(state)
        while stop is not None and not (stop.depth == 1 and stop.port.is_final):
            stop = self._unless_stuck(self.tracer.finish(stop.depth - 1))
        return stop

    def event_counts(self) -> Mapping[str, int]:
        from mdd.mercury.edt.tree.suspicion import count_events
        from mdd.mercury.subject.subject import replaying

        state = self.tracer.state
        last = state.event if isinstance(state, Stop) else self.tracer.last_event
        with replaying(self.tracer.machine):
            return count_events(self.tracer.machine, self._entry(), last) if last else {}

    def suspect_events(self, labels: frozenset[str]) -> None:
        self._suspicious = labels
        if self._subject is not None:
            self._subject.weigh_by_suspicion(labels)

    def recheck(self, answers: Path) -> Recheck:
        from mdd.mercury.oracles.recheck import recheck_edited

        return recheck_edited(self.tracer.machine, answers)

    def _entry(self) -> RecordedCall:
        entry = self.tracer.entry
        return RecordedCall(entry.routine, entry.inputs, entry.checkpoint)

    @contextmanager
    def _moving(self) -> Iterator[None]:
        before = self.tracer.state
        try:
            yield
        finally:
            if self.tracer.state is not before:
                self.on_move()

    def _unless_stuck(self, state: Stop | Ended) -> Stop | None:
        """None if the program has come to its end."""
        if isinstance(state, Ended):
            if state.message:
                raise HuntError(f"The program cannot go on: {state.message}")
            return None
        if state.reason is Reason.INTERRUPTED:
            raise Abandon
        if state.reason is Reason.TOO_DEEP:
            raise HuntError(f"The program does not end: {too_deep_message(self.tracer.machine)}.")
        return state
