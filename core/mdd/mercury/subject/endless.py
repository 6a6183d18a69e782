"""Locating the fault in a run that does not end, where the reference's does.

    down(N) = ( if N = 0 then 0 else down(N - 2) ).

The running calls are down(5), down(3), down(1), down(-1), and so on. The *cost* of one is the
number of events that the reference takes for it. A clause that is right makes the calls that the
reference does, and each of those costs less than the whole. So the fault is at a call whose running
child costs no less, here down(1): in one of the calls that it has finished, or else in its clause.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from math import inf
from time import process_time

from mdd.base.records import immutable
from mdd.hunt.dialogue import Bug, BugKind, HuntError
from mdd.mercury.edt.recording.ancestry import Outlook
from mdd.mercury.edt.recording.calls import Leg, Outcome, RecordedCall
from mdd.mercury.edt.tree.assertions import assertion_of, call_atom, state_of
from mdd.mercury.engine.launch import too_deep_message
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.engine.views import call_term
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.experiments import Ending
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.subject.cells import CellStates
from mdd.mercury.tracer.tracer import Reason, Stop, Tracer

# A run is taken not to end once it has had 100 times the reference's events, and also a number of
# events or seconds. The library has no events, so time may pass where events do not.
_TIMES_THE_REFERENCE = 100
_LEAST_EVENTS = 10_000_000
_LEAST_SECONDS = 10.0
_FIRST_LOOK = 20_000
_MOST_PASSED_OVER = 50
"""Of running calls that the reference lacks."""
_MOST_FINISHED_CALLS = 2000
_MOST_DESCENTS = 50


@immutable
class Overrun:
    events: int
    reference_events: int


@immutable
class _Running:
    depth: int
    outcome: Outcome
    """As if it had failed just now."""
    site: Site
    cost: float


@immutable
class Culprit:
    """Unless one of its finished calls is wrong. `is_certain` is false if the fault may be in a
    running call below that the reference cannot judge."""

    bug: Bug
    is_certain: bool


class EndlessRun:
    def __init__(self, tracer: Tracer, reference: Reference) -> None:
        self._tracer = tracer
        self._version = reference.version
        self._most_actions: int | None = None
        self._is_whole = True
        """False if a call that matters could not be looked at."""
        self.culprit: Culprit | None = None

    def finish_outermost(self) -> Overrun | None:
        """Run until the outermost call ends, or should long since have ended."""
        tracer, began = self._tracer, process_time()
        state = tracer.state
        first = state.event if isinstance(state, Stop) else 0
        until = first + _FIRST_LOOK
        while isinstance(state, Stop) and not (state.depth == 1 and state.port.is_final):
            state = tracer.finish(state.depth - 1, until=until)
            if not isinstance(state, Stop):
                break
            if state.reason is Reason.INTERRUPTED:
                raise Abandon
            events, is_too_deep = state.event - first, state.reason is Reason.TOO_DEEP
            is_long = events >= _LEAST_EVENTS or process_time() - began >= _LEAST_SECONDS
            if (is_long and state.event >= until) or is_too_deep:
                outermost = self._running(1, events // (2 if is_too_deep else _TIMES_THE_REFERENCE))
                if outermost is not None and outermost.cost < inf:
                    return Overrun(state.event, int(outermost.cost))
            if is_too_deep:
                raise HuntError(f"The program does not end: {too_deep_message(tracer.machine)}.")
            until = state.event + max(_FIRST_LOOK, events // 2)
        return None

    def finished_calls(self, overrun: Overrun) -> Iterator[Stop]:
        """The tracer is taken to each result that must be right for `culprit` to be to blame. That
        is set once they have all been given."""
        tracer = self._tracer
        tracer.machine.state(Outlook).is_endless = True
        limit = 4 * overrun.reference_events + 1000
        now = min(overrun.events, _FIRST_LOOK + 10 * limit)
        for _ in range(_MOST_DESCENTS):
            tracer.goto(now)
            if (found := self._parting(limit, now)) is None:
                return
            parent, child = found
            redone = yield from self._results_within(parent, child, limit, now)
            if redone is None:
                is_unbounded = child and child.cost == inf and child.outcome.call.can_redo
                is_near = child is None or child.depth == parent.depth + 1
                self.culprit = Culprit(
                    _bug(parent), is_near and not is_unbounded and self._is_whole
                )
                return
            now = redone

    def _parting(self, limit: int, now: int) -> tuple[_Running, _Running | None] | None:
        """A call and its running child that costs no less or, with none, the innermost of the calls
        that have run for long. Each level takes an event, so cost plus depth should never grow."""
        tracer, self._is_whole = self._tracer, True

        def probe(depth: int, beyond: float) -> _Running | None:
            """The first at or below the depth that has run for long, and has a cost."""
            last = min(depth + _MOST_PASSED_OVER, beyond - 1, tracer.stop.depth)
            for each in range(depth, int(last) + 1):
                if now - tracer.activation(tracer.stop.depth - each).call_event < 2 * limit:
                    return None
                if found := self._running(each, limit):
                    return found
                self._is_whole = False
            return None

        good, bad, stride = self._running(1, limit), None, 1
        beyond: float = inf
        while good is not None and good.depth + 1 < beyond:
            depth = good.depth + stride if beyond == inf else (good.depth + int(beyond)) // 2
            self._is_whole, stride = True, 2 * stride
            found = probe(depth, beyond)
            if found is None:
                beyond = depth
            elif found.cost + found.depth > good.cost + good.depth:
                bad, beyond = found, depth
            else:
                good = found
        return None if good is None else (good, bad)

    def _running(self, depth: int, limit: int) -> _Running | None:
        """None if the reference cannot make the call."""
        tracer = self._tracer
        activation = tracer.activation(tracer.stop.depth - depth)
        start, now = activation.checkpoint, tracer.machine.checkpoint()
        if self._most_actions is not None:
            now = now._replace(io=min(now.io, start.io + self._most_actions))
        leg = Leg(Port.FAIL, None, start, now, now.event - start.event)
        outcome = RecordedCall(activation.routine, activation.inputs, start, legs=[leg]).last
        most = limit if outcome.call.can_redo else 1
        with suppress(NoCounterpart):
            with self._version.rehearsing(assertion_of(outcome), most, events=limit) as rehearsal:
                behaviour = rehearsal.behaviour
            if behaviour.is_out_of_time or len(behaviour.solutions) == limit:
                return _Running(depth, outcome, activation.site, inf)
            if behaviour.ending is not Ending.UNKNOWN:
                if depth == 1:
                    self._most_actions = 10 * len(behaviour.actions) + 1000
                return _Running(depth, outcome, activation.site, behaviour.events)
        return None

    def _results_within(
        self, parent: _Running, child: _Running | None, limit: int, now: int
    ) -> Generator[Stop, None, int | None]:
        """Those that came before the running child, or between its solutions. If there is none, and
        a call is being redone without end, the result is an event at which that call is running."""
        tracer, first = self._tracer, parent.outcome.call.event
        is_redone = child is None or child.outcome.call.can_redo
        last = child.outcome.call.event if child else first
        last = min(now, last + 3 * limit) if is_redone else last
        state, redone, searched = tracer.goto(first), None, 0
        while isinstance(state := tracer.step(breaks=False), Stop) and state.event < last:
            if state.depth > parent.depth:
                is_old = state.event - tracer.activation().call_event >= 2 * limit
                redone = state.event if is_old and state.port is Port.REDO else redone
                state = state if state.port.is_final else tracer.finish(until=now)
                if not (isinstance(state, Stop) and state.port.is_final and state.event < now):
                    break
                if (searched := searched + 1) > _MOST_FINISHED_CALLS:
                    self._is_whole = False
                else:
                    yield state
        return None if child else redone


def _bug(running: _Running) -> Bug:
    call, site = running.outcome.call, running.site
    clauses = site.procedure.clauses
    clause = next((c for c in clauses if c.encloses(site.span)), clauses[0].through(clauses[-1]))
    atom = call_term(call.routine, call_atom(call).arguments)
    cells = [replace(cell, after=None) for cell in CellStates(state_of(running.outcome))]
    given = [cell for cell in cells if cell.before is not None]
    return Bug(BugKind.ENDLESS, None, atom, call.event, clause, goals=[site.span], cells=given)
