"""The ways in which an execution goes wrong."""

from dataclasses import dataclass
from enum import Enum, auto

from mdd.base.source import Span
from mdd.java.terms import Value
from mdd.java.types import Type


class FaultKind(Enum):
    EXCEPTION = auto()
    ASSERTION = auto()
    CALLEE_PRECONDITION = auto()
    POSTCONDITION = auto()
    FRAME = auto()
    """It changed what it may not. Only a run sees that: no model does."""
    ENDLESS = auto()
    """It came back to a state that it had been in."""
    TOO_DEEP = auto()
    """It recursed deeper than a JVM can."""
    TOO_LONG = auto()
    """It used up its steps, which proves nothing."""


@dataclass(frozen=True)
class Fault:
    message: str
    kind: FaultKind
    span: Span
    condition: Value = True
    """In a model, when it happens."""
    exception: Type | None = None
