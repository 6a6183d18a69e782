"""Hard and soft z3 constraints, as a problem for `DiagnosisSearch`.

model = ConstraintModel(context)
model.require(y == 7)
model.prefer("first", x == 1)
model.prefer("second", y == x + 1)
search = DiagnosisSearch(model, Budget(seconds=5))
search.find_smallest(size_limit=3)      # {"first"} and {"second"}, each with a z3 model
"""

from collections.abc import Sequence
from typing import Generic

import z3

from mdd.maxcsp.budget import Budget, OutOfTime
from mdd.maxcsp.diagnoses import Component, Conflict, Diagnosis

_LARGEST_EFFORT = 2**32


def is_satisfiable(solver: z3.Solver, assumptions: Sequence[z3.BoolRef], budget: Budget) -> bool:
    """Run z3 within a budget. Raises `Cancelled`, or `OutOfTime` if z3 gives no answer."""
    solver.set("rlimit", int(budget.effort) if budget.effort < _LARGEST_EFFORT else 0)
    solver.set("ctrl_c", False)  # Or z3 would keep the signal, and answer as if out of time.
    with budget.interrupting(solver.interrupt):
        budget.check()
        answer = solver.check(*assumptions)
    if answer == z3.unknown:
        budget.check()
        raise OutOfTime
    return bool(answer == z3.sat)


class ConstraintModel(Generic[Component]):
    """A reified model: each component has one Boolean, which imposes its soft constraints."""

    def __init__(self, context: z3.Context | None = None) -> None:
        self._solver = z3.Solver(ctx=context)
        self._switches: dict[Component, z3.BoolRef] = {}

    def require(self, constraint: z3.BoolRef) -> None:
        """Add a hard constraint."""
        self._solver.add(constraint)

    def prefer(self, component: Component, constraint: z3.BoolRef) -> None:
        """Add a soft constraint. Those of one component are relaxed together."""
        if component not in self._switches:
            self._switches[component] = z3.FreshBool("holds", self._solver.ctx)
        self._solver.add(z3.Implies(self._switches[component], constraint))

    def check(
        self, relaxed: frozenset[Component], budget: Budget
    ) -> Diagnosis[Component, z3.ModelRef] | Conflict[Component]:
        imposed = {part: switch for part, switch in self._switches.items() if part not in relaxed}
        if is_satisfiable(self._solver, list(imposed.values()), budget):
            return Diagnosis(relaxed, self._solver.model())
        core = {switch.get_id() for switch in self._solver.unsat_core()}
        return Conflict(tuple(part for part, switch in imposed.items() if switch.get_id() in core))
