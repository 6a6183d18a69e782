"""Breakpoints on procedures and on lines."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from itertools import count, islice
from operator import attrgetter

from mdd.base.records import entity
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.tracer.places import Line, Places, line_at, line_of

ALL_PORTS = frozenset(Port)
INTERFACE_PORTS = frozenset(port for port in Port if port.is_interface)
ENTRY_PORTS = frozenset({Port.CALL})


@entity
class Breakpoint:
    """It is on `line` if it has one, and otherwise on the one procedure of `heads`."""

    number: int
    heads: frozenset[ProcedureHead]
    ports: frozenset[Port]
    line: Line | None = None
    is_enabled: bool = True
    condition: Callable[[Activation], bool] | None = None
    """It must not move the program."""
    ignore_count: int = 0
    """How many more events at `ignored_ports` are to be passed over."""
    ignored_ports: frozenset[Port] = ALL_PORTS
    action: Callable[[int, Activation], bool] | None = None
    """Called with the event number at each hit going forwards; the program stops if it says so."""


class Breakpoints:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._by_number: dict[int, Breakpoint] = {}
        self.places = Places(machine)

    def __iter__(self) -> Iterator[Breakpoint]:
        return iter(sorted(self._by_number.values(), key=attrgetter("number")))

    def get(self, number: int) -> Breakpoint | None:
        return self._by_number.get(number)

    def add_procedure(
        self, head: ProcedureHead, ports: Collection[Port] = INTERFACE_PORTS
    ) -> Breakpoint:
        return self._add(frozenset({head}), ports, None)

    def add_line(
        self, path: str, number: int, ports: Collection[Port] = ALL_PORTS
    ) -> Breakpoint | None:
        """None if the line has no events: see `Places.nearest_line`."""
        line = line_at(path, number)
        heads = self.places.heads_on(line)
        return self._add(heads, ports, line) if heads else None

    def _add(
        self, heads: frozenset[ProcedureHead], ports: Collection[Port], line: Line | None
    ) -> Breakpoint:
        number = next(number for number in count() if number not in self._by_number)
        added = self._by_number[number] = Breakpoint(number, heads, frozenset(ports), line)
        return added

    def remove(self, breakpoint_: Breakpoint) -> None:
        self._by_number.pop(breakpoint_.number, None)

    def heads(self) -> frozenset[ProcedureHead]:
        """The procedures whose events must be looked at."""
        return frozenset(head for each in self if each.is_enabled for head in each.heads)

    def matching(self, call: Activation) -> list[Breakpoint]:
        """The breakpoints that are on an event and whose conditions hold there."""
        return [
            each
            for each in tuple(self._by_number.values())
            if each.is_enabled
            and call.site.port in each.ports
            and call.routine.head in each.heads
            and (each.line is None or self._is_on(each.line, call))
            and (each.condition is None or each.condition(call))
        ]

    def hit(self, event: int, call: Activation) -> tuple[Breakpoint, ...]:
        """The breakpoints that stop the program at an event that it has run forwards to."""
        stopping = []
        for each in self.matching(call):
            if each.ignore_count > 0:
                each.ignore_count -= call.site.port in each.ignored_ports
            elif each.action is None or each.action(event, call):
                stopping.append(each)
        return tuple(stopping)

    def _is_on(self, line: Line, call: Activation) -> bool:
        if line_of(call.site.span) == line:
            return True
        if call.site.port not in INTERFACE_PORTS:
            return False
        callers = islice(call.with_ancestors(), 1, 2)
        return any(line_of(caller.site.span) == line for caller in callers)
