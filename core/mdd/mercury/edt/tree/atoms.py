"""What a node of the EDT asserts, in the values of the program."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from mdd.hunt.dialogue import Symptom
from mdd.mercury.edt.tree.state import CallState
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import ProcedureHead


@dataclass(frozen=True, slots=True, eq=False)
class Atom:
    """A call with its arguments; a function's result is the last. One with no value is `HOLE`.

    A lambda's arguments begin with the `head.captured` variables of its enclosing clause.
    """

    head: ProcedureHead
    arguments: Sequence[TypedValue]
    type_arguments: Sequence[RuntimeType] = ()
    place: int | None = None
    """Of an action, in the I/O table."""

    @property
    def name(self) -> str:
        return self.head.predicate.symbol.name

    def is_input(self, argument: int) -> bool:
        """Arguments count from 1."""
        return self.head.flows[argument - 1].is_input


@dataclass(frozen=True, slots=True, eq=False)
class Assertion:
    """`atom` is the exit atom of a wrong answer, and otherwise the call atom."""

    kind: Symptom
    atom: Atom
    solutions: Sequence[Atom]
    exception: TypedValue | None
    actions: Sequence[Atom]
    """The I/O primitives that the call ran."""
    earlier: Sequence[Atom] = field(default=(), kw_only=True)
    """The call's solutions before this result. The user is not asked about their order."""
    state: CallState = field(kw_only=True)
