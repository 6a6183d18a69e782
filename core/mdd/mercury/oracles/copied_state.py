"""The state of a call, lent to the same call in a reference, and compared with it afterwards.

A cell is copied only when the reference reads it, so a question costs what its call does, however
large the store. Sharing and cycles are kept, since each cell has one copy. The cells that the two
calls make are paired by where they occur in the results.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from mdd.base.records import immutable
from mdd.mercury.edt.tree.state import CallState
from mdd.mercury.engine.runtime.cells import Cell, Cells, OpenedTerm, WatchedCell, watched
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views import term_of, typed_value
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.differences import WrongPart, first_difference
from mdd.mercury.oracles.transfer import Crossing
from mdd.mercury.semantics.types import Symbol
from mdd.terms.term import Term

_LAZY_STATE = Symbol("lazy", "lazy_state", 1)
_BEFORE_ALL_OTHERS = -(2**60)
"""Added to the serial numbers of copies, so that cells compare as they did."""


@immutable
class WrongCell:
    """The difference is that of the cell's contents, as if they were a first argument."""

    cell: WatchedCell
    difference: WrongPart


class _Copy(Cell):
    __slots__ = ("_fetch", "_value", "is_written", "original")

    def __init__(
        self, there: Crossing, original: WatchedCell, name: str, fetch: Callable[[], Value]
    ) -> None:
        serial = original.serial + _BEFORE_ALL_OTHERS
        super().__init__(there.target.undo, there.type(original.type), serial, name)
        self.original = original
        self._fetch = fetch
        self.forget()

    def forget(self) -> None:
        self._value, self.is_written = None, False

    def get(self) -> Value:
        if self._value is None:
            self._value = self._fetch()
        return self._value

    def set(self, value: Value) -> None:
        self._value, self.is_written = value, True

    def peek(self) -> Value:
        return self.get()


class CopiedState:
    """It lasts for one rehearsal, and until then the crossings take their cells from it. `own` are
    the reference's mutables that are to keep their own values."""

    def __init__(
        self, there: Crossing, back: Crossing, state: CallState, own: Mapping[str, Cell]
    ) -> None:
        self._there, self._back, self._state = there, back, state
        self._cells = there.target.state(Cells)
        self._copies: dict[Cell, _Copy] = {}
        self._originals: dict[Cell, Cell] = {}
        self._made: dict[WatchedCell, Cell] = {}
        self._gaps: list[range] = []
        """The times at which the caller has written, between an exit and a redo."""
        self._unknown: set[Cell] = set()
        there.cell, back.cell = self._copy, self._original
        self._cells.mutables = dict(own)
        for cell in map(watched, state.cells.mutables.values()):
            name = there.counterparts.module(cell.name)
            if not self._has_mutable(name, cell.type):
                self._unknown.add(cell)
            elif name not in own:
                self._cells.mutables[name] = self._copy(cell, name)

    def _has_mutable(self, name: str, type_: RuntimeType) -> bool:
        with suppress(NoCounterpart):
            return self._cells.declared_type(name) is self._there.type(type_)
        return False

    @property
    def depends_on_unknown(self) -> bool:
        """Whether the call used a mutable that the reference lacks, and that other calls had set.
        Then a wrong result may be their fault."""
        uses = self._state.uses if self._unknown else ()
        time = self._state.start.time
        return any(u.cell in self._unknown and not u.cell.is_initial_at(time) for u in uses)

    @property
    def is_written(self) -> bool:
        return any(copy.is_written for copy in self._copies.values())

    def before_redo(self, exits: int) -> None:
        if exits < len(stretches := self._state.stretches):
            earlier, later = stretches[exits - 1], stretches[exits]
            if self._state.cells.is_written_between(earlier.end, later.start):
                gap = range(earlier.end.time + 1, later.start.time + 1)
                self._gaps.append(gap)
                if any(cell.last_write(gap[-1]) in gap for cell in self._made_by_us()):
                    raise NoCounterpart
                for copy in self._copies.values():
                    if copy.original.last_write(gap[-1]) in gap:
                        copy.forget()

    def _made_by_us(self) -> Iterator[WatchedCell]:
        return (use.cell for use in self._state.uses if use.before is None)

    def _given_at(self, cell: WatchedCell) -> int:
        """The time of the value that the call was last given in the cell."""
        written = (gap[-1] for gap in reversed(self._gaps) if cell.last_write(gap[-1]) in gap)
        return next(written, self._state.start.time)

    def _copy(self, cell: Cell, name: str = "") -> _Copy:
        if cell not in self._copies:
            original = watched(cell)
            if not original.last_write(self._given_at(original)):
                raise NoCounterpart
            copy = _Copy(self._there, original, name, lambda: self._fetch(original))
            self._copies[cell], self._originals[copy] = copy, cell
        return self._copies[cell]

    def _fetch(self, cell: WatchedCell) -> Value:
        held = cell.held_at(self._given_at(cell))
        if not isinstance(held, OpenedTerm):
            return self._there.value(TypedValue(held, cell.type)).value
        original = self._there.value(TypedValue(held.original, cell.type)).value
        return OpenedTerm(original, held.offset, [*map(self._copy, held.arguments)])

    def _original(self, theirs: Cell) -> Cell:
        """One that nothing has been paired with is like none of ours."""
        if theirs not in self._originals:
            self._originals[theirs] = Cell(self._back.target.undo, self._back.type(theirs.type), -1)
        return self._originals[theirs]

    def right_value(self, ours: TypedValue, theirs: TypedValue) -> TypedValue:
        """The reference's value, as one of ours. The new cells in the two are paired first."""
        if self._cells.may_be_in(theirs.type) and self._state.is_written:
            new = (cell for cell in self._shown_in(ours) if self._is_unpaired(watched(cell)))
            their_new = (cell for cell in self._shown_in(theirs) if cell not in self._originals)
            for their_cell, cell in zip(their_new, new, strict=False):
                self._originals[their_cell], self._made[watched(cell)] = cell, their_cell
        return self._back.value(theirs)

    def _is_unpaired(self, cell: WatchedCell) -> bool:
        return cell not in self._made and not cell.last_write(self._given_at(cell))

    def _shown_in(self, typed: TypedValue) -> Iterator[Cell]:
        """In the order of a map's keys, whatever the shape of its tree."""
        waiting: list[Term] = [term_of(typed)]
        seen = {}
        while waiting:
            term = waiting.pop()
            if term.is_subterm:
                value, type_ = typed_value(term)
                if isinstance(value, Cell):
                    yield value
                if term.identity in seen or not self._cells.may_be_in(type_):
                    continue
                seen[term.identity] = value
            waiting += reversed([part.term for part in term.parts()])

    def first_wrong_cell(self, force: Callable[[TypedValue], TypedValue]) -> WrongCell | None:
        """Call this once the results have been compared. `force` gives the state in which a lazy
        value of the reference's would be once it had been evaluated."""
        changed = [use.cell for use in self._state.uses if use.before and use.after]
        written = [copy.original for copy in self._copies.values() if copy.is_written]
        for cell in dict.fromkeys([*changed, *written]):
            if cell in self._unknown and self._is_declared(cell):
                raise NoCounterpart
            if cell not in self._unknown and (wrong := self._compare_old(cell, force)):
                return wrong
        done = 0
        while done < len(self._made):
            pairs, done = list(self._made.items())[done:], len(self._made)
            for cell, theirs in pairs:
                if wrong := self._compare(cell, theirs.contents(), force):
                    return wrong
        return None

    def _is_declared(self, cell: Cell) -> bool:
        return self._cells.declared_type(self._there.counterparts.module(cell.name)) is not None

    def _compare_old(
        self, cell: WatchedCell, force: Callable[[TypedValue], TypedValue]
    ) -> WrongCell | None:
        name = cell.name and self._there.counterparts.module(cell.name)
        theirs = self._cells.mutables[name] if name else self._copy(cell)
        is_forced = cell.last_write(self._state.end.time) > self._given_at(cell)
        if cell.type.symbol == _LAZY_STATE and not is_forced:
            return None
        return self._compare(cell, theirs.contents(), force)

    def _compare(
        self, cell: WatchedCell, theirs: TypedValue, force: Callable[[TypedValue], TypedValue]
    ) -> WrongCell | None:
        """It is no fault that a lazy value has been evaluated sooner or later."""
        ours = cell.contents_at(self._state.end.time)
        if ours.type.symbol == theirs.type.symbol == _LAZY_STATE:
            if _is_delayed(ours) and not _is_delayed(theirs):
                raise NoCounterpart
            if _is_delayed(theirs) and not _is_delayed(ours):
                theirs = force(theirs)
        difference = first_difference([ours], [self.right_value(ours, theirs)])
        return WrongCell(cell, difference) if difference else None


def _is_delayed(lazy_state: TypedValue) -> bool:
    return lazy_state.value is not HOLE and decompose(lazy_state).functor == "closure"
