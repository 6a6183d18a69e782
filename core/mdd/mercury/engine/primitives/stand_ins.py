"""What a primitive that stands in for clauses does with the cases that it leaves to them."""

from __future__ import annotations

from mdd.mercury.engine.runtime.linker import Function
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine


class Clauses(dict[str, Function]):
    """`machine.state(Clauses)["pred map.set/4"]` runs the clauses, given types and then inputs."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def __missing__(self, name: str) -> Function:
        head = self._machine.library_routine(name).head
        function = self[name] = Routine(self._machine, head).plain
        return function
