"""Following a value through a long library loop by its row of steps, without recording the loop.

An accumulator comes from the step before, and so on back to the loop's own input. An item or a
curried argument comes straight from one of the loop's inputs.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.rows import StepRow, accumulators_in, is_same, spanning
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.shortcuts import sole_holder, untouched_input
from mdd.mercury.edt.tracking.through_primitives import Place, closure_holding
from mdd.mercury.edt.tree.children import children_from
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.types import HigherOrderType, Symbol, TypeVariable
from mdd.search.rows import LONGEST_PLAIN_ROW, Accumulator
from mdd.search.tree import Role

_LIST = Symbol("list", "list", 1)
_MAP = Symbol("tree234", "tree234", 2)
_DEEPEST_PART = 64

_Selector = Callable[[TypedValue], TypedValue | None]


@immutable
class _Step:
    row: StepRow
    index: int


class Loops:
    """For one tracked value. Each method gives None if the loop must be recorded after all."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._rows: list[StepRow] = []
        """Those met so far, held so that the trace goes on knowing them."""

    def rows_of(self, library: Outcome) -> list[StepRow]:
        """Those of a call that the user's code made."""
        site = library.call.site
        is_outermost = site is not None and not site.procedure.head.predicate.in_library
        if not is_outermost or library.weight <= LONGEST_PLAIN_ROW or library.call.can_redo:
            return []
        rows = [each for each in children_from(self._trace, [library]) if isinstance(each, StepRow)]
        self._rows += rows
        return rows

    def step_that(self, library: Outcome, holds: Callable[[Outcome], bool]) -> Outcome | None:
        """The step that passes a test which, like holding an action, a span around it does too."""
        for row in self.rows_of(library):
            index = bisect_left(row, True, key=partial(_holds_by, holds, row[0]))
            if index < len(row) and holds(row[index]):
                return row[index]
        return None

    def source_of_output(self, output: Place, path: Path) -> Place | None:
        """The last step to have touched an accumulator that the library has returned."""
        ours = _accumulators_of(output.outcome)
        place = next((at for at, each in enumerate(ours) if each.after == output.argument), None)
        for row in self.rows_of(output.outcome) if place is not None else ():
            if place is not None and _has_accumulators_of_its_loop(row):
                last = Place(row[-1], row.accumulators[place].after, Role.OUTPUT)
                # The two were made by different replays, so they are not the same object.
                if decompose(last.value).functor == decompose(output.value).functor:
                    return self._back_from(_Step(row, len(row)), row.accumulators[place], path)
        return None

    def source_of_input(self, given: Place, path: Path) -> Place | None:
        step = self._step(given.outcome)
        if step is None or (library := step.row.library) is None:
            return None
        for accumulator in step.row.accumulators:
            if accumulator.before == given.argument and _has_accumulators_of_its_loop(step.row):
                return self._back_from(step, accumulator, path)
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
                return PartChanges(self._trace, step, accumulator, path[-_DEEPEST_PART:][::-1])
        return None

    def _step(self, outcome: Outcome) -> _Step | None:
        site = outcome.call.site
        if site is None or not outcome.call.routine.has_events:
            return None
        for row in self._trace.rows if site.procedure.head.predicate.in_library else ():
            loop = row.library
            if loop is not None and loop.begun.event < outcome.event <= loop.event:
                index = row.index_of(outcome)
                if index is not None and row[index] == outcome:
                    return _Step(row, index)
        return None

    def _back_from(self, step: _Step, accumulator: Accumulator, path: Path) -> Place:
        row = step.row
        for index in reversed(range(step.index)):
            output = Place(row[index], accumulator.after, Role.OUTPUT)
            source = untouched_input(output, path)
            if source is None or source.argument != accumulator.before:
                return output
        assert row.library is not None
        first = _accumulators_of(row.library)[row.accumulators.index(accumulator)].before
        return Place(row.library, first, Role.INPUT)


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


class PartChanges:
    """The steps, up to one, that changed a part of an accumulator.

    The part is known by its fields, indices and keys. A list counts as one part, since its
    elements move as it grows.
    """

    def __init__(
        self, trace: Trace, last: _Step, accumulator: Accumulator, path: Sequence[int]
    ) -> None:
        self._trace = trace
        self._last = last
        self._accumulator = accumulator
        self._path = path

    @cached_property
    def steps(self) -> Sequence[int]:
        """Keys may be compared by the user's code, so this is a replay."""
        machine = self._trace.machine
        return machine.replay(
            self._last.row[0].begun, lambda: machine.hosting_replays(self._find_steps)
        )

    def _find_steps(self) -> Sequence[int]:
        row, before, after = self._last.row, self._accumulator.before, self._accumulator.after
        marked = Place(row[self._last.index], after, Role.OUTPUT).value
        selectors = list(self._selectors(marked, iter(self._path)))
        steps = array("q")
        for index in range(self._last.index + 1):
            step = row[index]
            arguments = step.call.routine.arguments(step.call.inputs, step.result)
            was, now = (_select(arguments[at], selectors) for at in (before, after))
            if not is_same(was, now):
                steps.append(index)
        return steps

    def _selectors(self, term: TypedValue, path: Iterator[int]) -> Iterator[_Selector]:
        for step in path:
            if term.type.symbol == _LIST:
                return
            top = decompose(term)
            if term.type.symbol != _MAP:
                yield _argument(top.functor, step - 1)
            elif step <= len(top.arguments) // 3 * 2:
                yield self._entry(top.arguments[(step - 1) // 2 * 2], is_key=step % 2 == 1)
                if step % 2 == 1:
                    return
            term = top.arguments[step - 1]

    def _entry(self, key: TypedValue, *, is_key: bool) -> _Selector:
        search = self._trace.machine.library_routine("pred tree234.search/3").run_counting

        def select(map_: TypedValue) -> TypedValue | None:
            value = search((*map_.type.arguments, map_.value, key.value))
            if value is None:
                return None
            return key if is_key else TypedValue(value, map_.type.arguments[1])

        return select


def _argument(functor: str, index: int) -> _Selector:
    def select(term: TypedValue) -> TypedValue | None:
        top = decompose(term)
        is_there = top.functor == functor and index < len(top.arguments)
        return top.arguments[index] if is_there else None

    return select


def _select(term: TypedValue | None, selectors: Sequence[_Selector]) -> Value:
    """None if the part is not there."""
    for select in selectors:
        if term is not None:
            term = select(term)
    return None if term is None else term.value
