"""Following a value through a long library loop by its row of steps, without recording the loop.

An accumulator comes from the step before, and so on back to the loop's own input. An item or a
curried argument comes straight from one of the loop's inputs, and an element of a result from the
step that gave one like it.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, islice

from mdd.base.records import entity, immutable
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.recording.rows import StepRow, accumulators_in, is_same, spanning
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.changed_parts import LIST, PartChanges
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.shortcuts import Element, element_on, sole_holder, untouched_argument
from mdd.mercury.edt.tracking.through_primitives import Place, closure_holding
from mdd.mercury.edt.tree.children import children_from
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.views import term_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.types import HigherOrderType, TypeVariable, variables_of
from mdd.search.rows import LONGEST_PLAIN_ROW, Accumulator
from mdd.search.tree import Role

_DEEPEST_PART = 64


@immutable
class _Step:
    row: StepRow
    index: int


@entity
class Thread:
    """An accumulator of a row that begins as its loop's own, as the step at `index` has it."""

    row: StepRow
    index: int
    accumulator: Accumulator

    def is_at(self, call: RecordedCall, argument: int) -> bool:
        return argument == self.accumulator.before and self.row[self.index].call is call

    def go_back(self, path: Path) -> Place:
        """To the output of the last earlier step that touched the part, or to the loop's input."""
        row, before, after = self.row, self.accumulator.before, self.accumulator.after
        while self.index > 0:
            self.index -= 1
            step = row[self.index]
            call = step.call
            if untouched_argument(call.routine, call.inputs, step.result, after, path) != before:
                return Place(step, after, Role.OUTPUT)
        assert row.library is not None
        first = _accumulators_of(row.library)[row.accumulators.index(self.accumulator)].before
        return Place(row.library, first, Role.INPUT)


class Loops:
    """For one tracked value. Each method gives None if the loop must be recorded after all."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._rows: list[StepRow] = []
        """Those that the value may yet go through, held so that the trace goes on knowing them."""

    def rows_of(self, library: Outcome) -> list[StepRow]:
        """Those of a call that the user's code made."""
        site = library.call.site
        is_outermost = site is not None and not site.procedure.head.predicate.in_library
        if not is_outermost or library.weight <= LONGEST_PLAIN_ROW or library.call.can_redo:
            return []
        rows = [each for each in children_from(self._trace, [library]) if isinstance(each, StepRow)]
        earlier = (r for r in self._rows if r.library and r.library.begun.event < library.event)
        self._rows = [*rows, *(row for row in earlier if row not in rows)]
        return rows

    def step_that(self, library: Outcome, holds: Callable[[Outcome], bool]) -> Outcome | None:
        """The step that passes a test which, like holding an action, a span around it does too."""
        for row in self.rows_of(library):
            index = bisect_left(row, True, key=partial(_holds_by, holds, row[0]))
            if index < len(row) and holds(row[index]):
                return row[index]
        return None

    def source_of_output(self, output: Place, path: Path) -> Place | None:
        for place, accumulator in enumerate(_accumulators_of(output.outcome)):
            if accumulator.after == output.argument:
                return self._source_of_accumulator(output, place, path)
        rows = self.rows_of(output.outcome)
        element = element_on(output, path) if rows else None
        return _source_of_element(output, element, rows, path) if element else None

    def _source_of_accumulator(self, output: Place, place: int, path: Path) -> Place | None:
        for row in filter(_has_accumulators_of_its_loop, self.rows_of(output.outcome)):
            last = Place(row[-1], row.accumulators[place].after, Role.OUTPUT)
            # The two were made by different replays, so they are not the same object.
            if decompose(last.value).functor == decompose(output.value).functor:
                return Thread(row, len(row), row.accumulators[place]).go_back(path)
        return None

    def thread_at(self, given: Place) -> Thread | None:
        step = self._step(given.outcome)
        return _thread(step, given.argument) if step else None

    def source_of_input(self, given: Place, path: Path) -> Place | None:
        step = self._step(given.outcome)
        if step is None or (library := step.row.library) is None:
            return None
        if thread := _thread(step, given.argument):
            return thread.go_back(path)
        types = library.call.routine.signature.arguments
        if sum(isinstance(type_, HigherOrderType) for type_ in types) != 1:
            return None
        if closure := closure_holding(library, given):
            path.append(given.argument + 1)
            return closure
        return sole_holder(library, given.value, path) if _is_item(given) else None

    def changes(self, output: Place, path: Path) -> PartChanges | None:
        """Of the tracked part, if the place is an accumulator as a step has left it."""
        step = self._step(output.outcome) if output.role is Role.OUTPUT else None
        for accumulator in step.row.accumulators if step else ():
            if step and accumulator.after == output.argument:
                return self.changes_along(Thread(step.row, step.index, accumulator), path)
        return None

    def changes_along(self, thread: Thread, path: Path) -> PartChanges:
        forwards = path[: -_DEEPEST_PART - 1 : -1]
        return PartChanges(self._trace, thread.row, thread.index, thread.accumulator, forwards)

    def _step(self, outcome: Outcome) -> _Step | None:
        site = outcome.call.site
        if site is None or not outcome.call.routine.has_events:
            return None
        if not site.procedure.head.predicate.in_library:
            return None
        for row in chain(self._rows, self._trace.rows):
            loop = row.library
            if loop is not None and loop.begun.event < outcome.event <= loop.event:
                index = row.index_of(outcome)
                if index is not None and row[index] == outcome:
                    return _Step(row, index)
        return None


def _thread(step: _Step, argument: int) -> Thread | None:
    for accumulator in step.row.accumulators:
        if accumulator.before == argument and _has_accumulators_of_its_loop(step.row):
            return Thread(step.row, step.index, accumulator)
    return None


def _source_of_element(
    output: Place, element: Element, rows: Sequence[StepRow], path: Path
) -> Place | None:
    """The library cannot make one, so it was either given to it or made by its closure."""
    library, variable = output.outcome.call.routine, element.variable
    arguments = zip(library.signature.arguments, library.head.flows, strict=True)
    givers = [t for t, flow in arguments if flow.is_input and variable in variables_of(t)]
    closures = [type_ for type_ in givers if isinstance(type_, HigherOrderType)]
    exits = [row for row in rows if row[0].port is Port.EXIT]
    if len(closures) != 1 or len(exits) != 1:
        return None
    (row,), flows = exits, exits[0][0].call.routine.head.flows
    passed = enumerate(closures[0].arguments, len(flows) - len(closures[0].arguments))
    made = [(at, t) for at, t in passed if flows[at].is_output and variable in variables_of(t)]
    type_ = output.outcome.call.inputs[library.signature.parameters.index(variable)]
    value, within = TypedValue(element.value.value, type_), path[: element.within]
    source = None
    if not made:
        source = sole_holder(output.outcome, value, within)
    elif len(givers) == len(made) == 1 and made[0][1] == variable:
        is_in_list = output.value.type.symbol == LIST and term_of(output.value).count == len(row)
        position = len(path) - element.within - 1 if is_in_list else None
        source = _step_that_gave(row, made[0][0], value, position)
    if source is not None:
        path[:] = within
    return source


def _step_that_gave(
    row: StepRow, argument: int, value: TypedValue, position: int | None
) -> Place | None:
    """The step at the element's position in a list, or else the only one that gave its like."""
    wanted = term_of(value)

    def giving(indices: Iterable[int]) -> list[Place]:
        places = (Place(row[index], argument, Role.OUTPUT) for index in indices)
        return list(islice((each for each in places if term_of(each.value).is_same(wanted)), 2))

    found = giving([] if position is None else [position]) or giving(range(len(row)))
    return found[0] if len(found) == 1 else None


def _holds_by(holds: Callable[[Outcome], bool], first: Outcome, step: Outcome) -> bool:
    return holds(spanning(first, step))


def _accumulators_of(library: Outcome) -> list[Accumulator]:
    routine = library.call.routine
    return accumulators_in(routine.signature.arguments, routine.head.flows)


def _has_accumulators_of_its_loop(row: StepRow) -> bool:
    """Whether they begin, in order, as those that the library call was given."""
    library = row.library
    if library is None or len(ours := _accumulators_of(library)) != len(row.accumulators):
        return False
    given = (Place(library, each.before, Role.INPUT) for each in ours)
    first = (Place(row[0], each.before, Role.INPUT) for each in row.accumulators)
    return all(is_same(a.value.value, b.value.value) for a, b in zip(given, first, strict=True))


def _is_item(given: Place) -> bool:
    """Whether the library knows it only by a type variable, and so cannot have made it."""
    call = given.outcome.call
    goal = call.site.goal if call.site else None
    if not isinstance(goal, checked.CallClosure):
        return False
    index = given.argument - (len(call.routine.head.flows) - len(goal.arguments))
    types = [argument.type for argument in goal.arguments]
    is_variable = index >= 0 and isinstance(types[index], TypeVariable)
    made = (type_ for type_, flow in zip(types, goal.flows, strict=True) if flow.is_output)
    return is_variable and types[index] not in made
