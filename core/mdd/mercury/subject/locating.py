"""A whole hunt with nobody to ask: run the program, and let the oracles find its bug."""

from __future__ import annotations

from dataclasses import dataclass, field

from mdd.hunt.dialogue import Bug, Claim, Question, Reply
from mdd.hunt.hunt import Hunt
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.search.steps import NeedsWidening, Strategy


@dataclass(slots=True)
class Location:
    bug: Bug | None = None
    asked: list[Claim] = field(default_factory=list)
    """Every question, answered or not."""
    skipped: int = 0
    """How many unanswered questions the verdict rests on."""
    events: int = 0
    """Of the run, up to the end of the call in which the bug was found."""


def locate(hunt: Hunt, strategy: Strategy) -> Location:
    """Search under `main`, or under each result of a goal's calls in turn. The tracer has just
    started. The search that found the bug stays in the hunt."""
    location, debuggee = Location(), hunt.debuggee
    assert isinstance(debuggee, MercuryDebuggee)
    hunt.is_unattended = True
    while location.bug is None and (stop := debuggee.finish_outermost()):
        location.events = stop.event
        search = hunt.start(strategy)
        while isinstance(state := search.state, Question | NeedsWidening):
            search.answer(Reply.UNDECIDED if isinstance(state, Question) else Reply.YES)
        location.asked += (search.claim(each.node) for each in search.consultations)
        if isinstance(state, Bug):
            location.bug, location.skipped = state, state.undecided
        else:
            location.skipped += sum(each.answer is Reply.UNDECIDED for each in search.consultations)
            debuggee.tracer.step(breaks=False)
    return location
