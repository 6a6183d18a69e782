"""Which library routines may call the user's code."""

from __future__ import annotations

from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.semantics.types import HigherOrderType


class CallsBack(Exception):
    """A library call that was not being recorded has run the user's code. Start the piece again."""


class Callbacks(dict[Routine, bool]):
    """Such a routine is recorded with its caller, whose children it makes. Any that a signature
    does not show is found out as it runs."""

    def __init__(self) -> None:
        self._has_tables = False

    def may_hold_user_calls(self, call: RecordedCall) -> bool:
        """Whether a finished library call needs a body. A table's answer makes no events."""
        return self[call.routine] and (call.last.weight > 0 or self._has_tables)

    def __missing__(self, routine: Routine) -> bool:
        signature, is_table = routine.signature, routine.head.predicate.tabling is not None
        self._has_tables |= is_table
        self[routine] = (
            is_table
            or bool(signature.constraints)
            or any(isinstance(type_, HigherOrderType) for type_ in signature.arguments)
        )
        return self[routine]
