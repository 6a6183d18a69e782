"""Calls of the equality and comparison predicates that a user has given a type.

They are made from within the comparison of any term that holds such a value. They have events when
a goal asked for the comparison, and none when a primitive or the debugger did.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mdd.base.cpython.c_stack import check_room
from mdd.mercury.engine.values.layout import Value

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine
    from mdd.mercury.engine.runtime.recording import Recorder
    from mdd.mercury.engine.runtime.routines import Routine

Caller = Callable[["Routine", tuple[Value, ...]], Value]


class UserEquality:
    def __init__(self, machine: Machine) -> None:
        self.has_events = machine.debugging and any(
            definition.equality or definition.comparison
            for module in machine.program.user_modules
            for declared in module.types
            for definition in filter(None, (declared, declared.in_c))
        )
        self._caller: Caller | None = None

    def call(self, routine: Routine, inputs: tuple[Value, ...]) -> Value:
        check_room()
        caller = self._caller
        if caller is None:
            return routine.plain(*inputs)
        return self._with(None, lambda: caller(routine, inputs))

    def counting(self, comparison: Callable[[], Value]) -> Value:
        return self._with(lambda routine, inputs: routine.run_counting(inputs), comparison)

    def recording(
        self, recorder: Recorder, activation: Any, comparison: Callable[[], Value]
    ) -> Value:
        return self._with(
            lambda routine, inputs: recorder.call(activation, None, *routine.resolve(inputs)),
            comparison,
        )

    def _with(self, caller: Caller | None, work: Callable[[], Value]) -> Value:
        before, self._caller = self._caller, caller
        try:
            return work()
        finally:
            self._caller = before
