"""Following a value through a cell: from the primitive that read it to the one that wrote it."""

from __future__ import annotations

from bisect import bisect_left

from mdd.base.records import immutable
from mdd.base.source import Span
from mdd.hunt.marks import Mark, Part
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.edt.tree.assertions import state_of
from mdd.mercury.engine.runtime.cells import Cell, Cells, WatchedCell, watched
from mdd.mercury.engine.views import term_of
from mdd.search.tree import Role

_READERS = ("get_mutable", "get_mutvar", "copy_ref_value")


@immutable
class Write:
    """The one at `time` gave `cell` the value that `reader` found there, or left there."""

    cell: WatchedCell
    time: int
    reader: Outcome

    def is_within(self, outcome: Outcome) -> bool:
        return outcome.begun.time < self.time <= outcome.end.time

    def leg_holding(self, last: Outcome) -> Outcome | None:
        """That outcome, or an earlier one of its call, if the write was made on the way to it."""
        legs = last.call.legs
        index = bisect_left(legs, self.time, hi=last.index, key=lambda leg: leg.end.time)
        outcome = last if index == last.index else last.call.outcomes[index]
        return outcome if self.is_within(outcome) else None

    @property
    def is_initial(self) -> bool:
        return bool(self.cell.name) and self.cell.is_initial_at(self.time)

    @property
    def declaration(self) -> Span:
        return self.reader.call.routine.machine.state(Cells).getter(self.cell).span


def marked_write(marked: Outcome, mark: Mark) -> Write:
    use = state_of(marked).uses[mark.argument - 1]
    value = use.before if mark.part is Part.BEFORE else use.after
    assert value is not None
    return Write(use.cell, use.cell.last_write(value.time), marked)


def write_behind(output: Place) -> Write | None:
    """If the output of a primitive is the contents of a cell."""
    call = output.outcome.call
    predicate = call.routine.head.predicate
    if not (predicate.in_library and predicate.symbol.name in _READERS):
        return None
    source = call.routine.arguments(call.inputs)[0].value
    cell = (
        source if isinstance(source, Cell) else call.routine.machine.state(Cells).mutables[source]
    )
    time = watched(cell).last_write(call.start.time)
    is_contents = output.value.type is cell.type and time > 0
    return Write(watched(cell), time, output.outcome) if is_contents else None


def written_input(write: Write, primitive: Outcome) -> Place | None:
    """The argument of the primitive that made the write, if it was given the whole value."""
    written = term_of(write.cell.contents_at(write.time))
    flows = enumerate(primitive.call.routine.head.flows)
    places = [Place(primitive, index, Role.INPUT) for index, flow in flows if flow.is_input]
    given = (p for p in reversed(places) if p.value.type is write.cell.type)
    return next((place for place in given if term_of(place.value).is_same(written)), None)
