"""Beta compression: `x' = x + beta` stands for a stretch of a loop's iterations.

Each beta is read from a run of the loop as written, from the state that the model has when
nothing is changed.
"""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.symbolic.known import KnownExecutor
from mdd.java.symbolic.state import STATICS, HeapObject, State, zero_like
from mdd.java.terms import Assignment, Operator, Value
from mdd.java.testing.bench import Bench
from mdd.java.types import RANGES, Primitive, is_scalar


@dataclass(frozen=True)
class Stretch:
    """Known states before and after the iterations that are left out."""

    remaining: int
    """How many iterations the loop had left to run, those kept included."""
    before: State
    after: State


class _Shadow(KnownExecutor):
    """Runs one loop from a known state, and may stop before a given iteration."""

    def __init__(
        self, loop: ir.Loop, start: State, stop: int | None, steps: int, bench: Bench
    ) -> None:
        super().__init__(steps, bench.solver, bench.budget)
        self.iterations = 0
        self._loop, self._stop = loop, stop
        self.state = start.fork()
        self.entry = self.stopped = start

    def before_iteration(self, loop: ir.Loop, done: int) -> None:
        if loop is self._loop and done == self._stop:
            self.stopped = self.state.fork()
            self.state.guard = False

    def _continues(self, loop: ir.Loop, exit: ir.Label) -> bool:
        continues = self.state.guard is not False and super()._continues(loop, exit)
        self.iterations += continues and loop is self._loop
        return continues


class Compressor:
    """Measures the stretches of one test's loops, each once."""

    def __init__(self, bench: Bench, steps: int) -> None:
        self._bench = bench
        self._steps = steps
        self._addresses = itertools.count(STATICS - 1, -1)
        self._measured: dict[Hashable, Stretch] = {}

    def stretch(
        self, loop: ir.Loop, done: int, kept: int, state: State, natural: Assignment
    ) -> Stretch:
        """The iterations from now until only `kept` remain."""
        before = _known_state(state, natural)
        heap = [(address, *each.cells.items()) for address, each in before.heap.items()]
        key = (loop, frozenset(before.locals.items()), *heap)
        if key not in self._measured:
            rest = dataclasses.replace(loop, tests_first=loop.tests_first or done > 0)
            remaining = self._shadow(rest, before, None).iterations + (not rest.tests_first)
            after = self._shadow(rest, before, max(remaining - kept, 0)).stopped
            self._measured[key] = Stretch(remaining, before, after)
        return self._measured[key]

    def _shadow(self, loop: ir.Loop, start: State, stop: int | None) -> _Shadow:
        shadow = _Shadow(loop, start, stop, self._steps, self._bench)
        shadow.addresses = self._addresses
        shadow.loop(loop)
        return shadow


def _known_state(state: State, natural: Assignment) -> State:
    heap = {
        address: HeapObject(
            {key: natural.value_of(value) for key, value in each.cells.items()},
            natural.value_of(each.length),
        )
        for address, each in state.heap.items()
    }
    return State(True, {slot: natural.value_of(v) for slot, v in state.locals.items()}, heap)


def skip(
    loop: ir.Loop, stretch: Stretch, state: State, name: Callable[[str, Value], Value]
) -> None:
    """Move a state across a stretch. `name` may give each shifted local a variable of its own."""
    types = {
        node.target.slot: node.type
        for node in ir.descendants(loop)
        if isinstance(node, ir.Assign) and isinstance(node.target, ir.Local)
    }
    for slot, after in stretch.after.locals.items():
        before = stretch.before.locals.get(slot)
        if before is None or (before != after and not is_scalar(types[slot])):
            state.locals[slot] = after
        elif before != after:
            is_long = types[slot] is Primitive.LONG
            state.locals[slot] = name(slot, _shifted(state.locals[slot], before, after, is_long))
    for address, contents in stretch.after.heap.items():
        earlier = stretch.before.heap.get(address)
        if earlier is None:
            state.heap[address] = HeapObject(dict(contents.cells), contents.length)
        elif earlier is not contents:
            cells = state.writable(address).cells
            for key, after in contents.cells.items():
                before = earlier.cells.get(key, zero_like(after))
                if before != after:
                    cells[key] = _shifted(cells.get(key, before), before, after, is_long=False)


def _shifted(value: Value, before: Value, after: Value, is_long: bool) -> Value:
    if isinstance(value, int) and value == before or terms.is_condition(after):
        return after
    ends = (terms.lowest(value), terms.highest(value), terms.known(before), terms.known(after))
    bits = 64 if is_long or any(end not in RANGES[Primitive.INT] for end in ends) else 32
    beta = terms.arithmetic(Operator.SUBTRACT, after, before, bits)
    return terms.arithmetic(Operator.ADD, value, beta, bits)
