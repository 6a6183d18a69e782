"""What every run and model of one diagnosis shares."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mdd.java import program as ir
from mdd.java.front.linker import Linker
from mdd.java.running.machine import Machine
from mdd.maxcsp.budget import Budget

if TYPE_CHECKING:
    from mdd.java.solving import Solver

USUAL_EFFORT = 750_000


class Bench:
    """`effort` is what the solver may spend on a question that the diagnosis can do without."""

    def __init__(self, linker: Linker, budget: Budget, effort: float = USUAL_EFFORT) -> None:
        self.linker = linker
        self.budget = budget
        self.effort = effort
        self.machine = Machine(linker, self._by_contract)
        self.watching_machine = Machine(linker, self._by_contract, watches_repetition=True)

    def scaled(self, steps: int) -> int:
        """An amount of work, which a longer time-out raises."""
        return int(steps * self.effort / USUAL_EFFORT)

    @functools.cached_property
    def solver(self) -> Solver:
        from mdd.java.solving import Solver  # It loads z3.

        return Solver()

    def _by_contract(self, machine: Machine, method: ir.Method, arguments: Sequence[Any]) -> Any:
        from mdd.java.symbolic.known import result_by_contract

        return result_by_contract(self.solver, self.budget, machine, method, arguments)
