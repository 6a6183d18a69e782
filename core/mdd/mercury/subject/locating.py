"""A whole hunt with nobody to ask: run the program, and let the oracles find its bug."""

from __future__ import annotations

from dataclasses import dataclass, field

from mdd.hunt.dialogue import Bug, Claim, HuntError, OpenCall, Question, Reply, Symptom, Undecided
from mdd.hunt.hunt import Hunt
from mdd.hunt.subject import OracleRole
from mdd.mercury.oracles.reference import Reference
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.mercury.subject.endless import EndlessRun, Overrun
from mdd.mercury.tracer.tracer import Ended, Stop, Tracer
from mdd.search.steps import NeedsWidening, Strategy


@dataclass(slots=True)
class Location:
    bug: Bug | None = None
    asked: list[Claim] = field(default_factory=list)
    """Every question, answered or not."""
    undecided: Undecided | None = None
    """With no bug, what was left open by the first search that could not clear its call."""
    notices: list[str] = field(default_factory=list)
    events: int = 0
    """Of the run, up to the end of the call in which the bug was found."""

    @property
    def skipped(self) -> int:
        """How many unanswered questions stand in the way of a verdict."""
        return self.undecided.open_count if self.undecided else 0


def exit_status(tracer: Tracer) -> int | None:
    """It lets `main` end. None if the program does not end, or a goal has more to do."""
    state = tracer.state
    is_returning = isinstance(state, Stop) and state.depth == 1 and state.port.is_final
    if is_returning and tracer.launch.routine.has_events:
        state = tracer.resume(breaks=False)
    return state.exit_status if isinstance(state, Ended) else None


def locate(hunt: Hunt, strategy: Strategy) -> Location:
    """Search under `main`, or under each result of a goal's calls in turn. The tracer has just
    started. The search that found the bug stays in the hunt."""
    location, debuggee = Location(), hunt.debuggee
    assert isinstance(debuggee, MercuryDebuggee)
    hunt.is_unattended = True
    reference = hunt.oracles.get(OracleRole.REFERENCE)
    endless = EndlessRun(debuggee.tracer, reference) if isinstance(reference, Reference) else None
    while location.bug is None:
        if endless and (overrun := endless.finish_outermost()):
            _locate_overrun(hunt, strategy, endless, overrun, location)
            break
        if (stop := debuggee.finish_outermost()) is None:
            break
        location.events = stop.event
        _search(hunt, strategy, location)
        if location.bug is None:
            debuggee.tracer.step(breaks=False)
    return location


def _search(hunt: Hunt, strategy: Strategy, location: Location) -> None:
    search = hunt.start(strategy)
    while isinstance(state := search.state, Question | NeedsWidening):
        search.answer(Reply.UNDECIDED if isinstance(state, Question) else Reply.YES)
    location.asked += (search.claim(each.node) for each in search.consultations)
    location.notices += search.notices
    if isinstance(state, Bug):
        location.bug, location.undecided = state, None
    elif isinstance(state, Undecided) and location.undecided is None:
        location.undecided = state


def _locate_overrun(
    hunt: Hunt, strategy: Strategy, endless: EndlessRun, overrun: Overrun, location: Location
) -> None:
    location.events = overrun.events
    location.notices.append(
        f"The run was stopped after {overrun.events:,} events. It is taken not to end, since the "
        f"reference takes {overrun.reference_events:,}."
    )
    for _ in endless.finished_calls(overrun):
        _search(hunt, strategy, location)
        if location.bug is not None:
            return
    culprit = endless.culprit
    if culprit is None:
        raise HuntError(f"{location.notices[-1]} The fault cannot be located.")
    if culprit.is_certain and location.undecided is None:
        location.bug = culprit.bug
    elif location.undecided is None:
        call = OpenCall(Claim(Symptom.WRONG_ANSWER, culprit.bug.atom), culprit.bug.clause, 1)
        location.undecided = Undecided(call.claim, [call], 1, ())
