"""Events: their ports, and their places in a procedure."""

from __future__ import annotations

from enum import Enum

from mdd.base.records import entity
from mdd.base.source import Span
from mdd.mercury.semantics.checked import Goal, Procedure


class Port(Enum):
    """The values are mdb's names."""

    CALL = "CALL"
    EXIT = "EXIT"
    REDO = "REDO"
    FAIL = "FAIL"
    EXCEPTION = "EXCP"
    CONDITION = "COND"
    THEN = "THEN"
    ELSE = "ELSE"
    NEGATION_ENTER = "NEGE"
    NEGATION_SUCCESS = "NEGS"
    NEGATION_FAILURE = "NEGF"
    DISJUNCT = "DISJ"
    SWITCH = "SWTC"

    @property
    def is_final(self) -> bool:
        return self in (Port.EXIT, Port.FAIL, Port.EXCEPTION)

    @property
    def is_interface(self) -> bool:
        return self.is_final or self in (Port.CALL, Port.REDO)


@entity
class Site:
    """A place in a procedure: that of an event or, with no port, that of a call which it makes.

    For an internal event, `goal` is the goal being entered (the condition, the branch, the
    disjunct, the arm or the negated goal), and `construct` is the if-then-else, disjunction,
    switch or negation that holds it. For a call, both are the call. For an interface event, both
    are the body.
    """

    procedure: Procedure
    port: Port | None
    goal: Goal
    construct: Goal
    span: Span
