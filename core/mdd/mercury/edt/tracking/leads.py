"""The values and choices that a tracked value came from, to be followed in their turn.

A wrong value may be rightly computed from wrong operands, rightly looked up by a wrong key, or
rightly made in a branch that should not have been taken. Each of those is a lead. Together they are
a dynamic slice, which is followed only as far as a search needs.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import sqrt

from mdd.base.records import immutable
from mdd.hunt.marks import Mark, Part
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.contours import Way, way_to
from mdd.mercury.edt.recording.rows import encloses
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.carriers import LeapingTracker, Sightings
from mdd.mercury.edt.tracking.choices import (
    Position,
    choice_around,
    choosers_of,
    events_chosen,
    is_in_a_branch,
    tests_of,
    tests_within,
    uses_at,
)
from mdd.mercury.edt.tracking.tracker import Maker, Use
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal
from mdd.mercury.semantics.typed import Variable
from mdd.search.tree import Followed, Lead, Link, Role

# How likely each kind of lead is to be wrong, if what it led from is.
_OPERANDS = 0.7
_CHOOSER = 0.4
_CHOICE_OF_A_CONSTANT = 0.8
_CHOICE_OF_A_RESULT = 0.35
_CHOICE_OF_A_PLACE = 0.4
_TESTS = 0.8
_OUTER_CHOICE = 0.6
_THROW = 2.0
"""That outweighs the steps by which a handler is led back to it."""
_FEW_EVENTS, _BREADTH = 1000, 0.33
"""A choice that led to many more events would have spoilt much else, if it were wrong."""

_MOST_PLACINGS = 3
_MOST_CALLS_OF_A_CATCHER = 50


@immutable
class Leads:
    """Makes them. `sightings` gets those of the first lead that is followed through each result."""

    trace: Trace
    sightings: Sightings

    def of_mark(self, marked: Outcome, mark: Mark) -> Lead[Outcome]:
        return _Value(self, marked, mark, 1.0, is_marked=True)

    def sharing(self, chance: float, sources: Iterable[Use | Outcome]) -> Iterator[Lead[Outcome]]:
        every = list(sources)
        for each in every:
            share = chance / sqrt(len(every))
            if isinstance(each, Use):
                yield _Value(self, each.holder, each, share)
            else:
                yield _Test(self, each, share)


class _Lead:
    def __init__(self, leads: Leads, holder: Outcome, chance: float, kind: Hashable) -> None:
        self.chance = chance
        self.kind = kind
        self.place: Hashable = holder.event, kind
        self._leads = leads
        self._trace = leads.trace
        self._holder = holder

    def follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        if not encloses(within, self._holder):
            return Followed((), ())
        return self._trace.machine.hosting_replays(lambda: self._follow(within, most))

    def _follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        raise NotImplementedError


class _Value(_Lead):
    def __init__(
        self,
        leads: Leads,
        holder: Outcome,
        value: Mark | Use,
        chance: float,
        *,
        is_marked: bool = False,
    ) -> None:
        super().__init__(leads, holder, chance, value.variable if isinstance(value, Use) else Mark)
        self._value = value
        self._is_marked = is_marked

    def _follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        passage = _Passage()
        tracker = LeapingTracker(self._trace, self._holder, self._value, carried=passage.note)
        links: list[Link[Outcome]] = []
        for part in tracker.links:
            link = part if isinstance(part, Link) else part[-1]
            has_left = link.role is Role.INPUT and encloses(link.node, within)
            if has_left or len(links) == most or not encloses(within, link.node):
                break
            links.append(link)
        if self._is_marked:
            self._leads.sightings.clear()
        for event, paths in tracker.sightings.items():
            self._leads.sightings.setdefault(event, paths)
        further = [*self._of_origin(tracker.maker, passage.last)] if tracker.maker else []
        placings = [*passage.placings.values()][-_MOST_PLACINGS:]
        further += (_Choice(self._leads, at, _CHOICE_OF_A_PLACE) for at in placings)
        choosers = reversed(passage.choosers.values())
        further += (_Value(self._leads, use.holder, use, _CHOOSER) for use in choosers)
        return Followed([link for link in links if link.node not in tracker.carriers], further)

    def _of_origin(self, maker: Maker, last: Position | None) -> Iterator[Lead[Outcome]]:
        goal, body = maker.goal, self._trace.body(maker.holder.call)[: maker.holder.length]
        calls = (each for each in reversed(body) if isinstance(each, Outcome))
        call = next(
            (each for each in calls if each.call.site and each.call.site.goal is goal), None
        )
        if call and (thrower := _thrower_within(self._trace, call)):
            yield _Value(self._leads, thrower, Mark(1, part=Part.EXCEPTION), _THROW)
            return
        if last and last.goal is goal:
            origin = last
        elif call:
            origin = Position(maker.holder, call.call.position, call.call.site, goal)
        else:
            return
        way = way_to(origin.procedure, body, origin.stop, origin.end)
        is_record = isinstance(goal, checked.Construct) and len(goal.arguments) > 1
        operands = [] if is_record else [*uses_at(origin, way, checked.inputs_of(goal))]
        yield from self._leads.sharing(_OPERANDS, operands)
        has_thrown = call and call.port is Port.EXCEPTION
        is_result = operands and not (has_thrown or isinstance(goal, checked.Construct))
        yield _Choice(
            self._leads, origin, _CHOICE_OF_A_RESULT if is_result else _CHOICE_OF_A_CONSTANT
        )


class _Choice(_Lead):
    """Whatever led the run to a goal."""

    def __init__(self, leads: Leads, reached: Position, chance: float) -> None:
        super().__init__(leads, reached.holder, chance, reached.goal)
        self._reached = reached

    def _follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        if (choice := choice_around(self._trace, self._reached, within)) is None:
            return Followed((), ())
        doubt = min(1.0, _FEW_EVENTS / max(1, events_chosen(self._trace, choice))) ** _BREADTH
        return Followed((), [_Branch(self._leads, choice, doubt)])


class _Branch(_Lead):
    """One switch or if-then-else."""

    def __init__(self, leads: Leads, choice: Position, chance: float) -> None:
        super().__init__(leads, choice.holder, chance, (_Branch, choice.goal))
        self._choice = choice

    def _follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        tests = self._leads.sharing(_TESTS, tests_of(self._trace, self._choice))
        outer = _Choice(self._leads, self._choice, _OUTER_CHOICE)
        role = Role.OUTPUT if isinstance(self._choice.goal, checked.Switch) else Role.ORIGIN
        return Followed([Link(self._holder, role)], [*tests, outer])


class _Test(_Lead):
    """A call whose success or failure chose a branch."""

    def __init__(self, leads: Leads, test: Outcome, chance: float) -> None:
        super().__init__(leads, test, chance, test.call.routine)

    def _follow(self, within: Outcome, most: int) -> Followed[Outcome]:
        tests = self._leads.sharing(_TESTS, tests_within(self._trace, self._holder))
        return Followed([Link(self._holder, Role.ORIGIN)], [*tests])


class _Passage:
    """Each goal that chose the value gives one lead, however often it ran."""

    def __init__(self) -> None:
        self.choosers: dict[tuple[Goal, Variable], Use] = {}
        self.placings: dict[Goal, Position] = {}
        """The goals within branches that put it into a larger term, the nearest its origin last."""
        self.last: Position | None = None

    def note(self, use: Use, way: Way, chain: Sequence[AtomicGoal]) -> None:
        routine = use.holder.call.routine
        if not routine.has_events or routine.procedure is None:
            return
        at = Position(use.holder, use.stop, use.end, chain[-1])
        self.last = at
        for goal in chain:
            if isinstance(goal, checked.Construct) and is_in_a_branch(replace(at, goal=goal)):
                self.placings.pop(goal, None)
                self.placings[goal] = replace(at, goal=goal)
            for chooser in uses_at(at, way, choosers_of(routine.procedure, goal)):
                self.choosers.setdefault((goal, chooser.variable), chooser)


def _thrower_within(trace: Trace, catcher: Outcome) -> Outcome | None:
    """The user's call whose exception a call of the library caught."""
    if catcher.call.routine.head.predicate.symbol.module != "exception":
        return None
    waiting = [catcher]
    for outcome in waiting:
        if outcome.call.routine.has_events:
            if outcome.port is Port.EXCEPTION:
                return outcome
        elif len(waiting) < _MOST_CALLS_OF_A_CATCHER:
            waiting += (e for e in trace.callbacks(outcome.call) if isinstance(e, Outcome))
    return None
