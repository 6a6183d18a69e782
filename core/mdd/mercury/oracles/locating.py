"""A whole hunt with nobody to ask: run the program, and let the oracles find its bug."""

from __future__ import annotations

from dataclasses import dataclass, field

from mdd.hunt.dialogue import Assertion, Bug, HuntError, NeedsWidening, Question, Reply, Strategy
from mdd.hunt.hunt import Hunt
from mdd.hunt.search import Search
from mdd.mercury.engine.launch import too_deep_message
from mdd.mercury.engine.runtime.signals import Abandon
from mdd.mercury.tracer.tracer import Ended, Reason, Stop, Tracer


@dataclass(slots=True)
class Location:
    bug: Bug | None = None
    asked: list[Assertion] = field(default_factory=list)
    """Every question, answered or not."""
    skipped: int = 0
    """How many unanswered questions the verdict rests on."""
    events: int = 0
    """Of the run, up to the end of the call in which the bug was found."""


class _LastResort:
    def answer(self, question: Assertion) -> Reply:
        return Reply.UNDECIDED


def locate(hunt: Hunt, strategy: Strategy) -> Location:
    """Search under `main`, or under each result of a goal's calls in turn. The tracer has just
    started. The search that found the bug stays in the hunt."""
    location = Location()
    hunt.use_oracle(_LastResort())
    while location.bug is None and (stop := _next_outermost_result(hunt.tracer, location.events)):
        location.events = stop.event
        search = hunt.start(strategy)
        left = _skip_what_is_left(search)
        location.asked += [*(each.question for each in search.consultations), *left]
        skipped = len(left) + sum(each.answer is Reply.UNDECIDED for each in search.consultations)
        location.bug = search.state if isinstance(search.state, Bug) else None
        location.skipped = location.bug.undecided if location.bug else location.skipped + skipped
    return location


def _next_outermost_result(tracer: Tracer, after: int) -> Stop | None:
    if after:
        tracer.step(breaks=False)
    return finish_outermost(tracer)


def finish_outermost(tracer: Tracer) -> Stop | None:
    """Go to the final event of the outermost running call, unless the program has ended."""
    state = tracer.state
    stop = state if isinstance(state, Stop) else unless_stuck(tracer, state)
    while stop is not None and not (stop.depth == 1 and stop.port.is_final):
        stop = unless_stuck(tracer, tracer.finish(stop.depth - 1))
    return stop


def unless_stuck(tracer: Tracer, state: Stop | Ended) -> Stop | None:
    """None if the program has come to its end."""
    if isinstance(state, Ended):
        if state.message:
            raise HuntError(f"The program cannot go on: {state.message}")
        return None
    if state.reason is Reason.INTERRUPTED:
        raise Abandon
    if state.reason is Reason.TOO_DEEP:
        raise HuntError(f"The program does not end: {too_deep_message(tracer.machine)}.")
    return state


def _skip_what_is_left(search: Search) -> list[Assertion]:
    skipped: list[Assertion] = []
    while isinstance(state := search.state, Question | NeedsWidening):
        if isinstance(state, Question):
            skipped.append(state)
            search.answer(Reply.UNDECIDED)
        else:
            search.widen()
    return skipped
