"""The cells of a Mercury call, as a hunt shows them."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import replace

from mdd.base.sequences import OnDemand
from mdd.hunt.cells import CellState
from mdd.hunt.dialogue import Bug, BugKind
from mdd.hunt.marks import Mark, Part
from mdd.hunt.subject import Clue
from mdd.mercury.edt.recording.calls import Outcome
from mdd.mercury.edt.recording.rows import spanning
from mdd.mercury.edt.tree.assertions import state_of
from mdd.mercury.edt.tree.state import CallState
from mdd.mercury.engine.runtime.cells import Cells, WatchedCell
from mdd.mercury.engine.views import term_of
from mdd.search.rows import Run
from mdd.terms.calls import Callee, CallTerm


class CellStates(OnDemand[CellState]):
    """Nothing is worked out for a claim that is never shown."""

    def __init__(self, state: CallState) -> None:
        self._state = state

    def __len__(self) -> int:
        return len(self._state.uses)

    def _item(self, index: int) -> CellState:
        use = self._state.uses[index]
        before, after = (term_of(each.typed) if each else None for each in (use.before, use.after))
        return CellState(self._state.cells.name_of(use.cell), before, after)


def state_across(run: Run[Outcome]) -> CallState:
    state = state_of(spanning(run.first, run.last))
    state.keeps_all_made = True
    return state


def cell_of_step(run: Run[Outcome], mark: Mark) -> Clue[Outcome] | None:
    state = state_across(run)
    cell = state.uses[mark.argument - 1].cell
    written = cell.last_write(state.end.time)

    def is_reached(step: Outcome) -> bool:
        if mark.part is Part.AFTER:
            return step.end.time >= written
        return cell in state.cells.used_between(state.start, step.end)

    index = bisect_left(run.row, True, run.start, run.stop, key=is_reached)
    step = run.row[min(index, run.stop - 1)]
    for number, use in enumerate(state_of(step).uses, 1):
        value = use.before if mark.part is Part.BEFORE else use.after
        wanted = written if mark.part is Part.AFTER else cell.last_write(state.start.time)
        if use.cell is cell and value and cell.last_write(value.time) == wanted:
            return Clue(step, replace(mark, argument=number))
    return None


def initial_value_bug(first: Outcome, mutable: WatchedCell) -> Bug:
    """The mutable stands in place of a call."""
    getter = first.call.routine.machine.state(Cells).getter(mutable)
    callee = Callee(mutable.label, mutable.name, getter.symbol.module, identity=getter)
    state = CellState(mutable.label, term_of(mutable.contents_at(first.call.start.time)), None)
    atom = CallTerm(callee, (), ())
    return Bug(BugKind.INITIAL_VALUE, first, atom, first.call.event, getter.span, cells=[state])
