"""One machine's native code: the structures of `c/runtime.h`, and all that they point to.

Every routine that native code calls has a `Procedure`. Its code calls Python until the routine is
compiled too. C holds no references through these structures, so the bridge keeps what they name.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from ctypes import addressof, c_char_p, c_int64, c_size_t, c_void_p, py_object, sizeof
from functools import cache, partial
from types import CellType, SimpleNamespace
from typing import Any

from mdd.base.halt import Halt
from mdd.mercury.engine.codegen.target import Callee, Variant
from mdd.mercury.engine.native.codegen.context import Curried, Link
from mdd.mercury.engine.native.codegen.procedures import CProcedure
from mdd.mercury.engine.native.codegen.words import Interface, interface_of
from mdd.mercury.engine.native.host import NativeHost
from mdd.mercury.engine.native.primitives import c_function
from mdd.mercury.engine.native.type_forms import TypeForms
from mdd.mercury.engine.values.layout import Value, whole_lists
from mdd.mercury.semantics.types import INT


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class _Procedure(ctypes.Structure):
    _fields_ = (
        *_fields(c_void_p, "code run stop constants"),
        ("kinds", c_char_p),
        *_fields(c_int64, "inputs outputs can_fail can_redo"),
        *_fields(py_object, "python find_python closures head new_view places"),
        ("next_with_events", c_void_p),
    )


class _Run(ctypes.Structure):
    _fields_ = (
        *_fields(c_int64, "events calls depth fuel frame"),
        *_fields(c_int64, "stop watched_stop floor is_deep split_call split_count"),
        *_fields(c_int64, "wanted awake next_tick watches_exceptions tick steady_depth"),
        *_fields(c_int64, "polled_depth polled_time must_rearm order_is_doubtful"),
        *_fields(py_object, "events_cell calls_cell watch_cell last_watch_cell closed_cell"),
        *_fields(c_void_p, "watch watched"),
        *_fields(py_object, "reach unwound leave keep_frames note_loop poll stack_is_full"),
        *_fields(py_object, "unwind_class thrown_class rewind_class type_forms int_type mutables"),
        *_fields(c_void_p, "first_with_events entries"),
        ("remembered", c_void_p * (3 * 2048)),
    )


class _Runtime:
    """The run-time system. A process has one, since other libraries find its symbols by name."""

    loaded: _Runtime | None = None

    def __init__(self, path: str, sample_values: Value) -> None:
        self._library = ctypes.PyDLL(path, ctypes.RTLD_GLOBAL)
        start = self._library.mdd_native_start
        start.argtypes = (py_object, py_object, py_object, c_size_t, c_size_t)
        start.restype = py_object
        samples = (-1000, 2**30 + 5, 1.5, "ab", "\xe9", [None], CellType(None))
        found = start(samples, NotImplemented, sample_values, sizeof(_Run), sizeof(_Procedure))
        if found is None:
            raise OSError("this Python does not lay out its objects as native code expects")
        self.functions: Any = SimpleNamespace(**found)
        whole_lists.build, whole_lists.items = found["cells_from"], found["items_of"]
        whole_lists.length = found["count_cells"]

    def address_of(self, function: str) -> int:
        return addressof(c_void_p.in_dll(self._library, f"mdd_native_{function}"))


_open_library = cache(ctypes.PyDLL)


class Bridge:
    """Making one raises `OSError` if the run-time system cannot be used, as `install` does."""

    def __init__(self, host: NativeHost, runtime_path: str) -> None:
        _Runtime.loaded = self._runtime = _Runtime.loaded or _Runtime(
            runtime_path, host.sample_values()
        )
        self._host = host
        self._functions = functions = self._runtime.functions
        self._procedures: dict[Link, _Procedure] = {}
        self._kept: list[object] = []
        self._closures = {
            variant: Curried(partial(self._address_for_closure, variant), 1) for variant in Variant
        }
        unwind, thrown, rewind = host.signals
        self._run = _Run(
            events_cell=host.events, calls_cell=host.calls, watch_cell=host.watch,
            last_watch_cell=CellType(None), closed_cell=host.is_closed,
            reach=host.reach, unwound=host.unwound, leave=host.leave, keep_frames=host.keep_frames,
            note_loop=host.note_loop, poll=self._poll, stack_is_full=_report_full_stack,
            unwind_class=unwind, thrown_class=thrown, rewind_class=rewind, type_forms=TypeForms(),
            int_type=host.target.types.resolve(INT, {}), mutables=host.mutables(),
        )  # fmt: skip
        self.may_enter: Callable[[], bool] = functions.may_enter
        self.depth: Callable[[], int] = functions.depth
        """How many native calls this thread is within."""
        self.innermost_views = partial(functions.innermost_views, addressof(self._run))
        self.sorted_list = partial(functions.sorted_list, addressof(self._run))
        self.without_adjacent_repeats = partial(
            functions.without_adjacent_repeats, addressof(self._run)
        )

    def _poll(self) -> None:
        if self._host.can_make_cycles():
            self._functions.begin_tracking_tuples()
        self._host.poll()

    def install(
        self, link: Link, code: CProcedure, library: str, name: str
    ) -> Callable[..., Value]:
        """Native callers now call this code. The result is the function by which Python can, and
        gives `NotImplemented` where the call must be made in Python after all."""
        address = c_void_p.in_dll(_open_library(library), f"{name}_code").value
        table = (c_void_p * len(code.table))(*map(self._address_of, code.table))
        self._kept += (code, table)
        procedure, run = self._procedure(link), self._run
        procedure.constants = addressof(table)
        if code.sites:
            procedure.head, procedure.places = link.routine.head, code.variables
            procedure.new_view = self._host.view_maker(link.routine, code, self._functions)
            procedure.stop = addressof(run) + _Run.watched_stop.offset
            procedure.next_with_events = run.first_with_events
            run.first_with_events, run.must_rearm = addressof(procedure), True
        procedure.code = address
        entrance: Callable[..., Value] = self._functions.entrance((addressof(procedure), self))
        return entrance

    def _address_of(self, constant: Any) -> int:
        return addressof(self._procedure(constant)) if isinstance(constant, Link) else id(constant)

    def _address_for_closure(self, variant: Variant, key: tuple[Any, ...]) -> int:
        return self._address_of(Link(self._host.callee(key[0].routine), variant))

    def _procedure(self, link: Link) -> _Procedure:
        if link not in self._procedures:
            head = link.routine.head
            interface = interface_of(self._host.target.types, head)
            self._procedures[link] = _Procedure(
                code=self._runtime.address_of(_first_code(link.routine, interface)),
                run=addressof(self._run), kinds=interface.letters.encode(),
                inputs=len(interface.inputs), outputs=len(interface.outputs),
                can_fail=head.determinism.can_fail, can_redo=head.determinism.can_redo,
                find_python=partial(self._find_python, link), closures=self._closures[link.variant],
            )  # fmt: skip
        return self._procedures[link]

    def _find_python(self, link: Link) -> None:
        """Unless the procedure turns out to have native code, and so needs none."""
        procedure = self._procedures[link]
        code = procedure.code
        self._host.prepare(link.routine, link.variant)
        if procedure.code == code:
            procedure.python = self._host.python_function(link.routine, link.variant)


def _first_code(routine: Callee, interface: Interface) -> str:
    letters, count = interface.letters, len(interface.inputs)
    is_primitive = routine.inline or routine.primitive
    found = c_function(routine.head, letters[:count], letters[count:]) if is_primitive else None
    return found or "call_python"


def _report_full_stack() -> None:
    raise Halt(
        "the calls have filled the stack that the system allows. If the recursion is meant to be "
        "so deep, set MDD_NATIVE=0, with which it needs less"
    )
