"""Proves that a run never ends, by finding that a loop or a call comes back to an earlier state.

The state is noted at each power of two, of iterations or of depth, and later ones are compared
with the last that was noted. Locals that only count are left out of a loop's state.
"""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable
from typing import Any

from mdd.java import program as ir
from mdd.java.faults import Fault, FaultKind
from mdd.java.running.objects import Broken
from mdd.java.running.writer import variable
from mdd.java.terms import Operator
from mdd.java.types import Primitive


class _Landmark:
    """Whole states are compared only if their primitives agree."""

    def __init__(self, values: list[Any], state_of: Callable[[list[Any]], list[Any]]) -> None:
        self._outline = _outline(values)
        self._state = state_of(values)
        self._state_of = state_of

    def is_met_again(self, values: list[Any]) -> bool:
        return _outline(values) == self._outline and self._state_of(values) == self._state


def _outline(values: list[Any]) -> list[Any]:
    return [
        each if isinstance(each, int | str) else len(each) if isinstance(each, list) else None
        for each in values
    ]


class Repetition:
    """Watches one run. `state_of` gives the fingerprint of the statics and of some values."""

    def __init__(self, state_of: Callable[[list[Any]], list[Any]]) -> None:
        self.state_of = state_of
        self.longest: dict[ir.Loop | ir.Method, int] = {}
        """The most iterations of each loop, and the deepest recursion of each method."""
        self._stack: list[ir.Method] = []
        self._depths: Counter[ir.Method] = Counter()
        self._landmarks: dict[tuple[ir.Method, int], _Landmark] = {}

    def loop(self, loop: ir.Loop) -> LoopWatch:
        self.longest.setdefault(loop, 0)
        return LoopWatch(self, loop)

    def enter(self, method: ir.Method, given: dict[str, Any]) -> None:
        depth = self._depths[method]
        self._stack.append(method)
        self._depths[method] += 1
        self.longest[method] = max(self.longest.get(method, 0), depth)
        if depth < _FIRST_LANDMARK:
            return
        values = [given[variable(each.slot)] for each in method.parameters]
        if depth.bit_count() == 1:
            self._landmarks[method, depth.bit_length()] = _Landmark(values, self.state_of)
        elif self._landmarks[method, depth.bit_length()].is_met_again(values):
            self.leave()
            raise Broken(
                Fault(
                    f"never ends: `{method.name}` repeats a call of itself",
                    FaultKind.ENDLESS,
                    method.span,
                )
            )

    def leave(self) -> None:
        self._depths[self._stack.pop()] -= 1


class LoopWatch:
    def __init__(self, repetition: Repetition, loop: ir.Loop) -> None:
        self._repetition = repetition
        self._loop = loop
        self._count = 0
        self._landmark: _Landmark | None = None

    def iterate(self, given: dict[str, Any]) -> None:
        self._count += 1
        longest = self._repetition.longest
        longest[self._loop] = max(longest[self._loop], self._count)
        if self._count < _FIRST_LANDMARK:
            return
        values = [given.get(name) for name in _deciding_variables(self._loop)]
        if self._landmark and self._landmark.is_met_again(values):
            raise Broken(Fault("never leaves the loop", FaultKind.ENDLESS, self._loop.span))
        if self._count.bit_count() == 1:
            self._landmark = _Landmark(values, self._repetition.state_of)


_FIRST_LANDMARK = 16


@functools.lru_cache(256)
def _deciding_variables(loop: ir.Loop) -> list[str]:
    """Those of the loop's locals that may bear on anything but the other locals."""
    deciding: set[str] = set()
    feeds: list[tuple[str, set[str]]] = []
    pending: list[ir.Node] = [loop]
    while pending:
        node = pending.pop()
        if isinstance(node, ir.Evaluate) and (counting := _mere_count(node.expression)):
            feeds.append(counting)
        elif isinstance(node, ir.Local):
            deciding.add(node.slot)
        else:
            pending += ir.children(node)
    while more := {each for slot, reads in feeds if slot in deciding for each in reads} - deciding:
        deciding |= more
    return [variable(slot) for slot in sorted(deciding)]


def _mere_count(expression: ir.Expression) -> tuple[str, set[str]] | None:
    """The local that an assignment sets and those that it reads, if it cannot do anything else."""
    node = expression.operand if isinstance(expression, ir.AtSite) else expression
    if not isinstance(node, ir.Assign) or not isinstance(node.target, ir.Local):
        return None
    parts = list(ir.descendants(node.value))
    if not all(map(_is_harmless, parts)):
        return None
    return node.target.slot, {each.slot for each in parts if isinstance(each, ir.Local)}


def _is_harmless(node: ir.Node) -> bool:
    if isinstance(node, ir.Arithmetic):
        divides = node.operator in (Operator.DIVIDE, Operator.REMAINDER)
        is_safe = isinstance(node.right, ir.Constant) and node.right.value != 0
        return (is_safe or not divides) and node.overflow is not ir.Overflow.FAILS
    kinds = (ir.Constant, ir.FloatingConstant, ir.Local, ir.Previous, ir.Choice, ir.Conversion)
    return isinstance(node, kinds) and isinstance(node.type, Primitive)
