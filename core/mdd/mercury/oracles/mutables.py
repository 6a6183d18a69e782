"""Reading and setting a program's mutables, which are inputs and outputs of every call."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from mdd.base.halt import Halt
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.types import Symbol

_INITIALISER = "initialise_mutable_"


class Mutables:
    """Each is known by the symbol of its `get_` predicate."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._types: dict[Symbol, RuntimeType] = {}
        for predicate in machine.program.initialisers():
            module, name, _ = predicate.symbol
            if predicate.origin is CodeOrigin.GENERATED and name.startswith(_INITIALISER):
                getter = Symbol(module, name.replace(_INITIALISER, "get_", 1), 1)
                signature = machine.program.predicate(getter).signature
                assert signature is not None
                self._types[getter] = machine.types.resolve(signature.arguments[0], {})

    def now(self) -> dict[Symbol, TypedValue]:
        """Those that have a value."""
        values = {}
        for getter, type_ in self._types.items():
            get = self._machine.library_routine("pred private_builtin.get_mutable/2")
            with suppress(Halt):
                values[getter] = TypedValue(get.plain(type_, _key(getter)), type_)
        return values

    def at(self, checkpoint: Checkpoint | None) -> dict[Symbol, TypedValue]:
        return self._machine.replay(checkpoint, self.now) if checkpoint and self._types else {}

    def assign(self, values: Mapping[Symbol, TypedValue]) -> None:
        """A value that no mutable of this program could hold is left out."""
        for getter, (value, type_) in values.items():
            if self._types.get(getter) is type_:
                set_ = self._machine.library_routine("pred private_builtin.set_mutable/2")
                set_.plain(type_, _key(getter), value)


def _key(getter: Symbol) -> str:
    return f"{getter.module}.{getter.name.removeprefix('get_')}"
