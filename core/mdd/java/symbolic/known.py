"""An executor whose values are all known. It asks the solver only what a contract allows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.running.machine import Machine
from mdd.java.running.objects import Inadmissible
from mdd.java.solving import Solver
from mdd.java.symbolic.executor import Executor
from mdd.java.symbolic.limits import STEPS_PER_MODEL, Limits
from mdd.java.symbolic.state import NULL, STATICS, HeapObject
from mdd.java.terms import Value
from mdd.maxcsp.budget import Budget

UNROLLING_OF_CONTRACTS = 16


class KnownExecutor(Executor):
    def __init__(self, steps: int, solver: Solver, budget: Budget) -> None:
        super().__init__(Limits(steps), budget)
        self._solver = solver

    def _invoke_by_contract(self, call: ir.Call) -> Value:
        limits = self.limits
        self.limits = Limits(limits.steps, UNROLLING_OF_CONTRACTS)
        result = super()._invoke_by_contract(call)
        self.limits = limits
        return result

    def settle(self, result: Value, postcondition: Value) -> Value:
        within_bounds = terms.negation(terms.any_of(self.cuts))
        self.cuts = []
        solution = self._solver.solve(terms.both(postcondition, within_bounds), self.budget)
        self.assume(solution is not None)
        return (solution or terms.Assignment()).value_of(result)


def result_by_contract(
    solver: Solver, budget: Budget, machine: Machine, method: ir.Method, arguments: Sequence[Any]
) -> int:
    """For a run: a result that meets the postcondition of a method which cannot be run."""
    executor = KnownExecutor(STEPS_PER_MODEL, solver, budget)
    addresses: dict[int, int] = {id(machine.statics): STATICS}

    def fill(target: HeapObject, value: Any) -> None:
        if isinstance(value, list | str):
            elements = map(ord, value) if isinstance(value, str) else map(copied, value)
            target.cells, target.length = dict(enumerate(elements)), len(value)
            return
        for name, part in vars(value).items():
            if isinstance(field := machine.classes.members.get(name), ir.Field):
                target.cells[field] = copied(part)

    def copied(value: Any) -> int:
        if isinstance(value, int | float | None):
            return NULL if value is None or isinstance(value, float) else value
        if id(value) not in addresses:
            addresses[id(value)] = executor.allocate(target := HeapObject())
            fill(target, value)
        return addresses[id(value)]

    fill(executor.state.heap[STATICS], machine.statics)
    values = [
        ir.Constant(p.type, copied(each))
        for p, each in zip(method.parameters, arguments, strict=True)
    ]
    result = executor.evaluate(ir.Call(method.result_type, method, tuple(values), method.span))
    if not all(executor.assumptions):
        raise Inadmissible
    return terms.known(result)
