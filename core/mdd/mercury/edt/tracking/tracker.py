"""Subterm dependency tracking across calls: down into the call whose output a value is, and up
into the caller whose input it is, until a unification or a primitive is found to have made it.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.hunt.marks import Mark, Origin, OriginKind, Part, VariableMark
from mdd.mercury.edt.recording.calls import Entry, Outcome, RecordedCall
from mdd.mercury.edt.recording.contours import Way, way_to
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.cells import Write, marked_write, write_behind, written_input
from mdd.mercury.edt.tracking.long_chains import LongChain
from mdd.mercury.edt.tracking.origin import (
    CallOutput,
    HeadInput,
    Unification,
    origin,
    variable_passed,
)
from mdd.mercury.edt.tracking.passages import Passages
from mdd.mercury.edt.tracking.shortcuts import is_worth_a_look, sole_source, untouched_input
from mdd.mercury.edt.tracking.through_loops import Loops
from mdd.mercury.edt.tracking.through_primitives import Place, source_in_primitive
from mdd.mercury.edt.tracking.through_strings import source_of_character
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.views import callee_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Goal
from mdd.mercury.semantics.typed import Variable
from mdd.search.tree import Chain, Link, Role

_MOST_LINKS_TRIED = 200
_MOST_LINKS_WITHIN_A_STRING = 16


@immutable
class Maker:
    """The goal of the user's in which the subterm was made, and the call that ran it."""

    holder: Outcome
    goal: AtomicGoal


@immutable
class Use:
    """A variable as a body had it after `stop` entries, at the call `end` if there is one."""

    holder: Outcome
    stop: int
    end: Site | None
    variable: Variable


class Tracker:
    """Follows one mark. `links` goes only as far as it is read; `finish` goes the rest of the way
    without widening the trace. `visit` is shown the variable by which the chain enters each body,
    and the subterm's path in it, backwards. `carried` is shown the goals that carry it there."""

    def __init__(
        self,
        trace: Trace,
        marked: Outcome,
        mark: Mark | VariableMark | Use,
        visit: Callable[[Outcome, Variable, Sequence[int]], None] | None = None,
        carried: Callable[[Use, Way, Sequence[AtomicGoal]], None] | None = None,
    ) -> None:
        self._visit = visit
        self._carried = carried
        self._trace = trace
        self._loops = Loops(trace)
        self._path = [] if isinstance(mark, Use) else list(reversed(mark.path))
        # A right value for a whole string is none for a piece of it, so `visit` rules this out.
        self._follows_text = isinstance(mark, Mark) and mark.is_of_text and visit is None
        self._character = mark.character if isinstance(mark, Mark) else None
        self._may_widen = True
        self._passages = Passages(trace)
        self._far = LongChain(trace, self._loops, self._path, self._passages)
        self._may_skim = not (visit or carried or self._follows_text)
        self._origin: Origin | None = None
        self.maker: Maker | None = None
        self.has_entered_string = False
        self.links = (
            self._follow(marked, mark)
            if isinstance(mark, Mark)
            else self._follow_variable(marked, mark)
        )

    def finish(self) -> Origin:
        self._may_widen = False
        deque(self.links, maxlen=0)
        assert self._origin is not None
        return self._origin

    def _follow(self, marked: Outcome, mark: Mark) -> Chain[Outcome]:
        if mark.part.is_state:
            yield from self._follow_place(marked_write(marked, mark))
            return
        holder = marked
        if mark.part is not Part.ATOM:
            for holder in self._descent(marked, _leads_to(marked, mark), may_leap=True):
                if holder.call.routine.has_events and holder is not marked:
                    yield Link(holder, Role.OUTPUT)
        head = holder.call.routine.head
        argument = mark.argument - 1
        if mark.part is Part.EXCEPTION and head.predicate.symbol != ("exception", "throw", 1):
            yield from self._end(OriginKind.PRIMITIVE, holder, None)
            return
        is_output = head.flows[argument].is_output and holder.port is Port.EXIT
        place = Place(holder, argument, Role.OUTPUT if is_output else Role.INPUT)
        self._passages.add(place, self._path)
        yield from self._follow_place(place)

    def _follow_variable(self, holder: Outcome, mark: VariableMark | Use) -> Chain[Outcome]:
        if isinstance(mark, VariableMark):
            stop = _entries_until(holder, self._trace.body(holder.call), mark.event)
            assert isinstance(mark.variable, Variable)
            mark = Use(holder, stop, None, mark.variable)
        step = self._along(holder, mark.stop, mark.end, mark.variable)
        if not isinstance(step, Place):
            yield from step
            return
        if self._passages.add(step, self._path):
            yield Link(step.outcome, step.role)
        yield from self._follow_place(step)

    def _follow_place(self, start: Place | Write) -> Chain[Outcome]:
        place = start
        while True:
            step: Place | Write | Iterator[Link[Outcome]]
            if self._may_skim and isinstance(place, Place) and self._far.is_worth_skimming(place):
                place = yield from self._far.skim_from(place)
            if isinstance(place, Write):
                step = yield from self._to_writer(place, is_marked=place is start)
            else:
                step = self._step_from(place)
            if not isinstance(step, Place | Write):
                yield from step
                return
            place = step
            if isinstance(place, Place) and self._passages.add(place, self._path):
                yield Link(place.outcome, place.role, self._loops.changes(place, self._path))

    def _step_from(self, place: Place) -> Place | Write | Iterator[Link[Outcome]]:
        self._trace.focus = self._far.focus_at(place.outcome.call)
        try:
            return self._into_body(place) if place.role is Role.OUTPUT else self._into_caller(place)
        finally:
            self._trace.focus = None

    def _to_writer(
        self, write: Write, *, is_marked: bool
    ) -> Generator[Link[Outcome], None, Place | Iterator[Link[Outcome]]]:
        """Up from the call that read a cell to one that holds the write, and down to that."""
        holder = write.reader
        if write.is_initial:
            return self._end(OriginKind.INITIAL, holder, None, write.declaration)
        while (around := write.leg_holding(holder)) is None:
            is_users = self._passages.add_by_cell(holder, Role.INPUT, write.cell.label)
            if is_users and not (is_marked and holder is write.reader):
                yield Link(holder, Role.INPUT)
            caller = self._trace.caller(holder.call, may_widen=self._may_widen)
            if caller is None:
                return self._end(OriginKind.OUTSIDE, holder, None)
            holder = outcome_after(caller, holder.call.position)
        if is_marked and holder is write.reader:
            self._passages.add_by_cell(holder, Role.OUTPUT, write.cell.label)
        for inner in islice(self._descent(around, write.is_within), 1, None):
            if self._passages.add_by_cell(around := inner, Role.OUTPUT, write.cell.label):
                yield Link(inner, Role.OUTPUT)
        return written_input(write, around) or self._end(OriginKind.PRIMITIVE, around, None)

    def _descent(
        self, outcome: Outcome, leads: Callable[[Outcome], bool], *, may_leap: bool = False
    ) -> Iterator[Outcome]:
        inner: Outcome | None = outcome
        while inner is not None:
            yield inner
            inner = (may_leap and self._far.far_below(inner, leads)) or self._below(inner, leads)

    def _below(self, outcome: Outcome, leads: Callable[[Outcome], bool]) -> Outcome | None:
        call, trace = outcome.call, self._trace
        if not call.routine.has_events and (step := self._loops.step_that(outcome, leads)):
            return step
        is_primitive = call.routine.is_io_tabled or call.routine.procedure is None
        trace.focus = self._far.focus_at(call)
        try:
            body = trace.closure_calls(call) if is_primitive else trace.body(call)
        finally:
            trace.focus = None
        entries = reversed(body[: outcome.length])
        return next((e for e in entries if isinstance(e, Outcome) and leads(e)), None)

    def _into_body(self, place: Place) -> Place | Write | Iterator[Link[Outcome]]:
        outcome = place.outcome
        if self._follows_text and (
            found := source_of_character(place, self._path, self._character)
        ):
            given, self._character = found
            self.has_entered_string = True
            return given
        procedure = outcome.call.routine.procedure
        if procedure is None or outcome.call.routine.is_io_tabled:
            return write_behind(place) or self._through_primitive(outcome, outcome.length, place)
        if not outcome.call.routine.has_events and (source := self._past_library(place)):
            return source
        self._trace.body(outcome.call)
        return self._along(outcome, outcome.length, None, procedure.parameters[place.argument])

    def _past_library(self, place: Place) -> Place | None:
        """The slow short cut is for a call that would take several recordings."""
        if source := self._loops.source_of_output(place, self._path):
            self._far.note_loop(place.outcome.call)
            return source
        self._far.library_levels += 1
        if is_worth_a_look(self._far.library_levels) and (
            source := untouched_input(place, self._path)
        ):
            return source
        return sole_source(place, self._path) if self._trace.overflows(place.outcome.call) else None

    def _into_caller(self, place: Place) -> Place | Iterator[Link[Outcome]]:
        self._far.library_levels = 0
        self._trace.call_site(place.outcome.call)  # A landmark learns whether it is a step.
        if source := self._loops.source_of_input(place, self._path):
            return source
        call = place.outcome.call
        caller = self._trace.recorded_caller(call, may_widen=self._may_widen)
        if caller is None:
            return self._end(OriginKind.OUTSIDE, place.outcome, None)
        holder = outcome_after(caller, call.position)
        if call.site is None:
            return self._through_primitive(holder, call.position, place)
        goal = call.site.goal
        assert isinstance(goal, checked.Call | checked.CallClosure)
        variable = variable_passed(goal, call.routine.head, place.argument, self._path)
        return self._along(holder, call.position, call.site, variable)

    def _along(
        self, holder: Outcome, stop: int, end: Site | None, variable: Variable
    ) -> Place | Iterator[Link[Outcome]]:
        procedure = holder.call.routine.procedure
        assert procedure is not None
        if self._visit:
            self._visit(holder, variable, self._path)
        way = way_to(procedure, self._trace.body(holder.call), stop, end)
        chain: list[AtomicGoal] | None = [] if self._carried else None
        source = origin(procedure, way, variable, self._path, chain)
        if self._carried and chain:
            self._carried(Use(holder, stop, end, variable), way, chain)
        match source:
            case CallOutput(goal, argument):
                outcome = way.outcomes.get(goal)
                if outcome is None:
                    return self._end(OriginKind.PRIMITIVE, holder, goal)
                curried = len(outcome.call.routine.head.flows) - len(goal.arguments)
                return Place(outcome, curried + argument, Role.OUTPUT)
            case HeadInput(argument):
                return Place(holder, argument, Role.INPUT)
            case Unification(goal):
                return self._end(OriginKind.UNIFICATION, holder, goal)

    def _through_primitive(
        self, primitive: Outcome, stop: int, place: Place
    ) -> Place | Iterator[Link[Outcome]]:
        source = source_in_primitive(self._trace, primitive, stop, place, self._path)
        return source or self._end(OriginKind.PRIMITIVE, primitive, None)

    def _end(
        self, kind: OriginKind, holder: Outcome, goal: Goal | None, declaration: Span | None = None
    ) -> Iterator[Link[Outcome]]:
        """The value was made by `goal`, in the body of `holder`."""
        span = goal.span if goal else holder.call.call_site if kind is OriginKind.OUTSIDE else None
        if not holder.call.routine.has_events:
            kind = OriginKind.LIBRARY if kind is OriginKind.UNIFICATION else kind
            span = holder.call.call_site
        while not holder.call.routine.has_events:
            call, caller = holder.call, self._trace.caller(holder.call)
            assert caller is not None
            holder = outcome_after(caller, call.position)
            goal = call.site.goal if call.site else None
        if isinstance(goal, AtomicGoal) and declaration is None:
            self.maker = Maker(holder, goal)
        head = holder.call.routine.head
        chain = self._passages.ends
        path = None
        if chain and chain[-1].event == holder.event and self._passages.output_path is not None:
            path = [chain[-1].argument, *self._passages.output_path]
        omitted = self._passages.count - len(chain)
        span = declaration or span or head.predicate.span
        self._origin = Origin(
            kind, span, callee_of(head.predicate), holder.event, path, chain, omitted
        )
        is_outside = kind in (OriginKind.OUTSIDE, OriginKind.INITIAL)
        return iter([] if is_outside else [Link(holder, Role.ORIGIN)])


def worth_following(trace: Trace, marked: Outcome, mark: Mark) -> Mark:
    """A character is followed into the pieces of its string only if their origin is near. A long
    way, as through a pretty printer, leads the questions into code that merely lays text out."""
    if not mark.is_of_text:
        return mark
    trial, within = Tracker(trace, marked, mark), 0
    for count, _ in enumerate(trial.links):
        within += trial.has_entered_string
        if within > _MOST_LINKS_WITHIN_A_STRING or count > _MOST_LINKS_TRIED:
            return replace(mark, is_of_text=False)
    return mark


def _leads_to(marked: Outcome, mark: Mark) -> Callable[[Outcome], bool]:
    """A test of whether a call holds the marked I/O action, or the throw."""
    if mark.part is Part.EXCEPTION:
        return lambda outcome: outcome.port is Port.EXCEPTION
    action = marked.action_number(mark.action)
    return lambda outcome: outcome.begun.io <= action < outcome.end.io


def _entries_until(outcome: Outcome, body: Sequence[Entry], event: int) -> int:
    """How many entries the body had at an event on the way to `outcome`."""
    first = outcome.call.legs[outcome.index - 1].length if outcome.index else 0
    reached = outcome.begun.event + 1
    for index in range(first, outcome.length):
        entry = body[index]
        if isinstance(entry, Outcome):
            if entry.begun.event >= event or entry.event > event:
                return index
            reached = entry.event
        elif isinstance(entry, Site):
            reached += 1
            if reached > event:
                return index
    return outcome.length


def outcome_after(call: RecordedCall, position: int) -> Outcome:
    """The first outcome of the call after its body had so many entries."""
    index = bisect_right(call.legs, position, key=lambda leg: leg.length)
    return call.outcomes[min(index, len(call.legs) - 1)]
