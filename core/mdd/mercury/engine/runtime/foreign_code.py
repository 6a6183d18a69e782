"""What a machine asks about the C in its program. `engine/foreign` answers.

That package is built on the machine, and most programs have no need of it, so like the primitives
it is found by name when it is first wanted.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from mdd.mercury.engine.values.runtime_types import ForeignTypes
from mdd.mercury.semantics.checked import ProcedureHead

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine
    from mdd.mercury.engine.runtime.routines import Routine


class ForeignCode(ForeignTypes, Protocol):
    def routine(self, head: ProcedureHead) -> Routine | None:
        """For a procedure that has C. None if its clauses are to run instead."""


def foreign_code_of(machine: Machine) -> ForeignCode:
    code: ForeignCode = import_module("mdd.mercury.engine.foreign.program").ForeignProgram(machine)
    return code
