"""What native code must know of the machine that runs it. `runtime/native_host.py` supplies it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import CellType
from typing import Any, Protocol

from mdd.mercury.engine.codegen.target import Callee, Target, Variant
from mdd.mercury.engine.python_code import CodeSite
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import Procedure
from mdd.mercury.semantics.types import TypeVariable


class FrameReader(Protocol):
    """The functions of `c/exports.c` that read a native frame through its view."""

    def variables_of(self, view: Any) -> dict[str, Value]: ...
    def place_of(self, view: Any) -> int: ...
    def caller_of(self, view: Any) -> Any: ...
    def oldest_since(self, view: Any, event: float) -> Any: ...
    def count_recursion(self, view: Any, event: int, address: int) -> Any: ...


class FrameDescription(Protocol):
    """See `CProcedure`."""

    inputs: list[str]
    type_names: dict[TypeVariable, str]

    @property
    def sites(self) -> Sequence[tuple[CodeSite, ...]]: ...


class NativeHost(Protocol):
    target: Target
    events: CellType
    calls: CellType
    watch: CellType
    """It holds a `NativeWatch`."""
    procedures: dict[Callee, Procedure]
    """Of the routines whose Python has been generated. An inlined one's is one call of it."""
    is_closed: CellType
    """While it holds True, no call is taken from Python."""
    signals: tuple[type, type, type]
    """`Unwind`, `Thrown` and `Rewind`."""

    def callee(self, routine: Callee) -> Callee:
        """What native code calls for it: the clauses, where they are faster than a stand-in."""

    def prepare(self, routine: Callee, variant: Variant) -> None:
        """Before native code first calls it. This may install native code for it."""

    def python_function(self, routine: Callee, variant: Variant) -> Callable[..., Value]: ...
    def instance(self, method: Callee, types: tuple[RuntimeType, ...]) -> Value: ...
    def mutables(self) -> dict[str, Any]: ...
    def sample_values(self) -> tuple[Value, Value, Value]:
        """An array, a cell and a bitmap, from which native code learns how they are held."""

    def can_make_cycles(self) -> bool: ...
    def view_maker(
        self, routine: Callee, description: FrameDescription, reader: FrameReader
    ) -> Callable[[int, Any], Any]: ...

    # What native code calls back. `c/frames.c` says when.

    def reach(self, view: Any, call: int, place: int) -> None: ...
    def unwound(self, view: Any, call: int, signal: Any) -> int: ...
    def leave(self, view: Any, call: int, nothing: None) -> None: ...
    def keep_frames(self) -> None: ...
    def note_loop(self, view: Any, call: int, began: int, dropped: int) -> None: ...
    def poll(self) -> None: ...
