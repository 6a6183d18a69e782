"""What the code generator must know of the machine that will run its code."""

from __future__ import annotations

from enum import Enum
from typing import Any, Protocol

from mdd.mercury.engine.placement import EventPlacement
from mdd.mercury.engine.primitives.registry import Inline, Primitive
from mdd.mercury.engine.python_code import CodeSite
from mdd.mercury.engine.values.runtime_types import Host, TypeTable
from mdd.mercury.semantics.checked import Procedure, ProcedureHead


class Variant(Enum):
    PLAIN = "plain"
    COUNTING = "counting"
    RECORDING = "recording"


class Callee(Protocol):
    """See `Routine`."""

    head: ProcedureHead
    stem: str
    has_events: bool
    is_method: bool
    is_io_tabled: bool
    inline: Inline | None
    primitive: Primitive | None

    @property
    def procedure(self) -> Procedure | None: ...
    @property
    def runs_its_clauses(self) -> bool: ...
    @property
    def fallback(self) -> Callee: ...
    @property
    def state_arguments(self) -> frozenset[int]: ...
    @property
    def closure_arguments(self) -> frozenset[int]: ...
    def name(self, variant: Variant) -> str: ...
    def entry(self, held: int) -> Any: ...
    def stands_for(self, callee: ProcedureHead) -> bool: ...


class Target(Host, Protocol):
    """See `Machine`."""

    types: TypeTable

    def routine(self, head: ProcedureHead) -> Callee: ...
    def placement(self, procedure: Procedure) -> EventPlacement: ...
    def add_batch(self, events: tuple[CodeSite, ...]) -> int: ...
