"""How far an execution may go."""

from dataclasses import dataclass, field

from mdd.base.source import Span
from mdd.java import program as ir

STEPS_PER_MODEL = 20_000


@dataclass(frozen=True)
class Limits:
    steps: int
    """Iterations and calls in all. Beyond that, execution stops with `TooLong`."""
    unrolling: int = 0
    """Iterations that depend on an unknown, of one loop; also the depth of such a recursion, and
    the size of a range or array that depends on one. Paths that need more are cut off.
    It is zero for a run, which has no unknowns."""
    observed: dict[ir.Loop | ir.Method, int] = field(default_factory=dict)
    """The most iterations, or the deepest recursion, in a run. These raise `unrolling`."""

    def bound(self, repeated: ir.Loop | ir.Method) -> int:
        return max(self.unrolling, self.observed.get(repeated, 0) + 2)

    @property
    def widest_bound(self) -> int:
        return max([self.unrolling, *self.observed.values()]) + 2


class TooLong(Exception):
    """An execution has passed its limit of steps, depth or size."""

    def __init__(self, span: Span, description: str) -> None:
        super().__init__(description)
        self.span = span
        self.description = description
