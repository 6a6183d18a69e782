"""A machine's side of native code: what that asks of the machine, and its frames as Python's."""

from __future__ import annotations

import sys
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from types import BuiltinFunctionType, CellType, FrameType
from typing import TYPE_CHECKING, Any

from mdd.mercury.engine.backjumps import may_backjump
from mdd.mercury.engine.codegen.target import Callee, Target, Variant
from mdd.mercury.engine.native.host import FrameDescription, FrameReader
from mdd.mercury.engine.native.primitives import is_faster_as_clauses
from mdd.mercury.engine.native.tiers import Tiers
from mdd.mercury.engine.primitives.registry import Primitive
from mdd.mercury.engine.runtime.arrays import PersistentArray
from mdd.mercury.engine.runtime.bitmaps import Bitmap
from mdd.mercury.engine.runtime.cells import Cell, Cells
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.linker import FrameLayout
from mdd.mercury.engine.runtime.monitor import Loop
from mdd.mercury.engine.runtime.routines import PrimitiveRoutine, Routine
from mdd.mercury.engine.runtime.signals import Rewind, Skip, Thrown, Unwind
from mdd.mercury.engine.values.inspection import has_hole
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import Construct, Goal, Procedure, walk
from mdd.mercury.semantics.types import INT

if TYPE_CHECKING:
    from mdd.mercury.engine.native.bridge import Bridge
    from mdd.mercury.engine.runtime.machine import Machine

# How a call ends when a signal reaches it, as in `runtime.h`.
_RAISED, _SUCCEEDED, _AGAIN, _AGAIN_FROM_FIRST = -1, 1, 2, 3

_CALLS_BETWEEN_POLLS = 50_000


class NativeFrame:
    """A native call, with the attributes of a Python frame that the debugger reads. `beneath` is
    the frame of the same procedure's Python, or of an outer one's, which only handed over."""

    __slots__ = ("_reader", "beneath", "f_code", "state")

    def __init__(self, reader: FrameReader, code: FrameDescription, state: int, beneath: FrameType):
        self._reader = reader
        self.f_code = code
        self.state = state
        self.beneath = beneath

    @property
    def f_back(self) -> Any:
        return self._reader.caller_of(self) or self.beneath.f_back

    @property
    def f_locals(self) -> dict[str, Value]:
        return self._reader.variables_of(self)

    @property
    def f_lineno(self) -> int:
        return self._reader.place_of(self)

    def oldest_since(self, event: int) -> Any:
        """A short cut outwards, past calls that began after the event, to one that cannot redo."""
        return self._reader.oldest_since(self, event)

    def count_recursion(self, event: int, sites: Counter[Site | None]) -> Any:
        """A short cut outwards, to the next frame that is to be read, if that is native. Those
        that it passes are of the same procedure, and are counted as `recursion_since` counts."""
        places = self.f_code.sites
        counts = array("q", bytes(8 * len(places)))
        beyond = self._reader.count_recursion(self, event, counts.buffer_info()[0])
        for place, count in enumerate(counts):
            if count:
                sites[places[place][0].site if place else None] += count
        return beyond


class NativeCode:
    """It is the `NativeHost` of its machine."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._monitor = monitor = machine.monitor
        self.target: Target = machine
        self.events, self.calls, self.watch = monitor.events, monitor.calls, monitor.native_watch
        self.signals: tuple[type, type, type] = (Unwind, Thrown, Rewind)
        self.is_closed = CellType(False)
        self.procedures: dict[Callee, Procedure] = {}
        self.tiers = Tiers(self, self._connect)
        self._bridge: Bridge | None = None
        self._may_have_holes = False
        self._clauses: dict[Routine, Routine] = {}

    def _connect(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._monitor.native_depth = bridge.depth
        self._monitor.innermost_native_frames = bridge.innermost_views
        self._monitor.arm()

    def cells_for(
        self, routine: Routine, procedure: Procedure, variant: Variant
    ) -> dict[str, CellType]:
        """What the procedure's Python needs in order to hand over, if it ever may."""
        self._may_have_holes = self._may_have_holes or any(map(_leaves_hole, walk(procedure.body)))
        is_candidate = routine.runs_its_clauses or routine.inline
        if variant is Variant.RECORDING or not is_candidate or may_backjump(self._machine.program):
            return {}
        self.procedures[routine] = procedure
        if (probe := self.tiers.probe_for(routine, variant)) is None:
            return {}
        return {
            "native": probe.cell,
            "heat": probe.search_cell,
            "takes_over": CellType(self._takes_over),
        }

    @contextmanager
    def guarding(self, inputs: Iterable[Value]) -> Iterator[None]:
        """For a call that modes have not checked. Native code would take a hole for a value."""
        was_closed = self.is_closed.cell_contents
        self.is_closed.cell_contents = was_closed or (self._may_have_holes and has_hole(inputs))
        try:
            yield
        finally:
            self.is_closed.cell_contents = was_closed

    def _takes_over(self, native: Callable[[], Value]) -> bool:
        """Whether a loop that drops its frames is to make a real call, which native code takes."""
        if not isinstance(native, BuiltinFunctionType):
            native()
            return False
        assert self._bridge is not None
        is_open = not (self._monitor.run.splits or self.is_closed.cell_contents)
        return is_open and self._bridge.may_enter()

    def sorted_list(self, type_: RuntimeType, cells: Value) -> Value:
        """None unless native code is in use, and can sort these by itself."""
        return self._bridge and self._bridge.sorted_list(type_, cells)

    def without_adjacent_repeats(self, type_: RuntimeType, cells: Value) -> Value:
        """None unless native code is in use."""
        return self._bridge and self._bridge.without_adjacent_repeats(type_, cells)

    def callee(self, routine: Any) -> Routine:
        head = routine.head
        if not (routine.primitive and is_faster_as_clauses(head) and routine.procedure):
            found: Routine = routine
            return found
        return self._clauses.setdefault(routine, Routine(self._machine, head))

    def prepare(self, routine: Any, variant: Variant) -> None:
        if routine.runs_its_clauses and routine.procedure:
            self.cells_for(routine, routine.procedure, variant)

    def python_function(self, routine: Any, variant: Variant) -> Callable[..., Value]:
        """A primitive's own function, where that takes and gives just what its routine does."""
        primitive = routine.primitive if type(routine) is PrimitiveRoutine else None
        function: Callable[..., Value]
        if primitive is None or _needs_wrapping(routine, primitive):
            function = routine.function(variant)
        elif primitive.wants_machine:
            function = partial(primitive.function, self._machine)
        else:
            function = primitive.function
        return function

    def instance(self, method: Any, types: tuple[RuntimeType, ...]) -> Value:
        return method.instance_for(types)

    def mutables(self) -> dict[str, Cell]:
        return self._machine.state(Cells).mutables

    def sample_values(self) -> tuple[Value, Value, Value]:
        old = PersistentArray([True] * 8)
        old.updated(7, False)
        return (
            old,
            Cell(self._machine.undo, self._machine.types.resolve(INT, {}), 0),
            Bitmap(3, [0]),
        )

    def can_make_cycles(self) -> bool:
        return not self._machine.debugging and self._machine.state(Cells).count > 0

    def view_maker(
        self, routine: Any, description: FrameDescription, reader: FrameReader
    ) -> Callable[[int, Any], NativeFrame]:
        self._monitor.cells_for(routine)  # Its Python may never be generated.
        sites = enumerate(description.sites)
        calls = {place: first for place, (first, *_) in sites if first.site.port is None}
        self._machine.linker.layouts[id(description)] = FrameLayout(
            routine, True, False, description.inputs, description.type_names, calls
        )
        return partial(NativeFrame, reader, description)

    def reach(self, view: Any, call: int, place: int) -> None:
        self._monitor.show(view.f_code.sites[place], call, view)

    def unwound(self, view: Any, call: int, signal: Unwind) -> int:
        (site,) = view.f_code.sites[0]
        can_redo = site.site.procedure.head.determinism.can_redo
        began = None if can_redo else view.f_locals["began"]
        loop = self._monitor.run.loops.get(view)
        if again := self._monitor.unwind_frame(view, signal, site, call, began, loop):
            return _AGAIN_FROM_FIRST if again is loop else _AGAIN
        return _SUCCEEDED if type(signal) is Skip and not can_redo else _RAISED

    def leave(self, view: Any, call: int, nothing: None) -> None:
        self._monitor.leave(self._monitor.run.loops[view])

    def keep_frames(self) -> None:
        self._monitor.keep_frames()

    def note_loop(self, view: Any, call: int, began: int, dropped: int) -> None:
        loops = self._monitor.run.loops
        if view not in loops:
            loops[view] = Loop(view, call, began, (), -1)
        loops[view].dropped = dropped

    def poll(self) -> None:
        """Code without events ends as Python's would, at its limit on recursion."""
        if self._monitor.is_deeper_than(sys.getrecursionlimit() - _CALLS_BETWEEN_POLLS):
            raise RecursionError


def _leaves_hole(goal: Goal) -> bool:
    return isinstance(goal, Construct) and None in goal.arguments


def _needs_wrapping(routine: Routine, primitive: Primitive) -> bool:
    drops_types = routine.signature.parameters and not primitive.wants_types
    has_special_arguments = routine.state_arguments or routine.closure_arguments
    return bool(routine.inline or routine.is_io_tabled or drops_types or has_special_arguments)
