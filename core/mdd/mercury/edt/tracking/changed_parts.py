"""The steps of a loop that changed one part of its accumulator."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from mdd.mercury.edt.recording.rows import StepRow, is_same
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.through_primitives import Place
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.types import Symbol
from mdd.search.rows import Accumulator
from mdd.search.tree import Role

LIST = Symbol("list", "list", 1)
_MAP = Symbol("tree234", "tree234", 2)

_Selector = Callable[[TypedValue], TypedValue | None]


class PartChanges:
    """Of the steps up to `last`, and the part at `path` in what that one left.

    The part is known by its fields, indices and keys. A list counts as one part, since its
    elements move as it grows.
    """

    def __init__(
        self, trace: Trace, row: StepRow, last: int, accumulator: Accumulator, path: Sequence[int]
    ) -> None:
        self._trace = trace
        self._row = row
        self._last = last
        self._accumulator = accumulator
        self._path = path

    @cached_property
    def steps(self) -> Sequence[int]:
        """Keys may be compared by the user's code, so this is a replay."""
        machine = self._trace.machine
        return machine.replay(self._row[0].begun, lambda: machine.hosting_replays(self._find_steps))

    def _find_steps(self) -> Sequence[int]:
        row, before, after = self._row, self._accumulator.before, self._accumulator.after
        marked = Place(row[self._last], after, Role.OUTPUT).value
        selectors = list(self._selectors(marked, iter(self._path)))
        steps = array("q")
        for index in range(self._last + 1):
            step = row[index]
            arguments = step.call.routine.arguments(step.call.inputs, step.result)
            was, now = (_select(arguments[at], selectors) for at in (before, after))
            if not is_same(was, now):
                steps.append(index)
        return steps

    def _selectors(self, term: TypedValue, path: Iterator[int]) -> Iterator[_Selector]:
        for step in path:
            if term.type.symbol == LIST:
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
