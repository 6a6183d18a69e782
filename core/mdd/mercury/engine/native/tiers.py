"""When a procedure is compiled to C, and how its Python hands over.

Generated Python begins by calling whatever is in the procedure's cell `native`, and goes on only if
that is empty or gives `NotImplemented`. At first the cell holds a probe, which counts the calls.
When there have been many, and the program has run for a while, the procedure's C is written. If
the cache has that text, the native code goes into the cell; if not, and once the program has run
for longer still, another thread compiles it.

What was hot is noted in the cache, and the program's next run uses its native code from the first
call. That is how a loop over the solutions of a call gains, since it cannot hand over as it runs.
Its rounds are counted as calls are.

So a short program does nothing but count, and no program waits. All but compiling is done by the
program's own thread, since checking and the machine's tables are not for two threads at once.
"""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from enum import Enum
from functools import cached_property, partial
from types import CellType
from typing import TYPE_CHECKING, Any

from mdd.mercury.engine.codegen.target import Callee, Variant
from mdd.mercury.engine.native.history import HotHistory
from mdd.mercury.engine.native.host import NativeHost

if TYPE_CHECKING:
    from mdd.mercury.engine.native.compiler import NativeCompiler

_CALLS_WHEN_HOT = 1500
_CALLS_WHEN_STILL_HOT = 500
"""A procedure that became hot too early must show that it is still being called."""

# Seconds of the processor's time since the program began.
_LOOKS_IN_CACHE_AFTER = 0.04
_COMPILES_AFTER = 0.3
_ADVISES_AFTER = 5.0


class Mode(Enum):
    """The values of `MDD_NATIVE`. Any other is taken as `WHEN_HOT`."""

    NEVER = "0"
    WHEN_HOT = "1"
    AT_ONCE = "all"

    @staticmethod
    def chosen() -> Mode:
        text = os.environ.get("MDD_NATIVE", "").strip()
        return next((mode for mode in Mode if mode.value == text), Mode.WHEN_HOT)


class Probe:
    """It counts the calls of one variant of one procedure, and then empties the cell."""

    __slots__ = ("_calls_left", "_when_hot", "cell", "routine", "search_cell", "variant")

    def __init__(self, routine: Callee, variant: Variant, when_hot: Callable[[Probe], None]):
        self.routine = routine
        self.variant = variant
        self.cell = CellType(None)
        self.search_cell = CellType(None)
        self._when_hot = when_hot
        self._calls_left = _CALLS_WHEN_HOT

    def count(self, *_inputs: Any) -> Any:
        self._calls_left -= 1
        if self._calls_left <= 0:
            self.cell.cell_contents = self.search_cell.cell_contents = None
            self._when_hot(self)
        return NotImplemented

    @property
    def name(self) -> str:
        return ascii(f"{self.routine.stem} {self.routine.head.mode_number} {self.variant.value}")

    def arm(self, calls: int) -> None:
        """Any thread may call this."""
        self._calls_left = calls
        self.cell.cell_contents = self.search_cell.cell_contents = self.count


class Tiers:
    def __init__(self, host: NativeHost, on_bridge: Callable[[Any], None]) -> None:
        self._host = host
        self._on_bridge = on_bridge
        self.mode = Mode.chosen()
        self.on_advice: Callable[[str], None] | None = None
        """It is told, once, how a long run could have been faster."""
        self.on_source: Callable[[str], None] | None = None
        """It is given the C of each procedure that is called, whether or not that is compiled."""
        self._began = time.process_time()
        self._probes: dict[tuple[Callee, Variant], Probe] = {}
        self._waiting: dict[float, list[Probe]] = {}
        self._missing: dict[Probe, None] = {}
        """Those that are hot, and neither in the cache nor being compiled."""
        self._compiler: NativeCompiler | None = None

    @property
    def compiler(self) -> NativeCompiler:
        if self._compiler is None:
            from mdd.mercury.engine.native.compiler import NativeCompiler

            self._compiler = NativeCompiler(self._host, self._on_bridge)
        return self._compiler

    def probe_for(self, routine: Callee, variant: Variant) -> Probe | None:
        """Called before the procedure first runs. None if it will stay in Python."""
        if (routine, variant) not in self._probes:
            probe = self._probes[routine, variant] = Probe(routine, variant, self._heat)
            if self.on_source:
                self.on_source(self.compiler.text_of(routine, variant))
            if self.mode is Mode.AT_ONCE:
                probe.cell.cell_contents = self.compiler.compile_at_once(routine, variant)
            elif self.mode is Mode.WHEN_HOT:
                self._arm(probe)
        return None if self.mode is Mode.NEVER else self._probes[routine, variant]

    def _arm(self, probe: Probe) -> None:
        if self._history.names and len(self._probes) == 1:
            self.compiler.load_runtime()
        is_known = probe.name in self._history.names
        if entrance := is_known and self.compiler.from_cache(probe.routine, probe.variant):
            probe.cell.cell_contents = entrance
        else:
            probe.arm(_CALLS_WHEN_HOT)

    @cached_property
    def _history(self) -> HotHistory:
        return HotHistory(self._host.target.program.main_module.source.path)

    def _heat(self, probe: Probe) -> None:
        if self.mode is Mode.NEVER or self._waits(probe, _LOOKS_IN_CACHE_AFTER):
            return
        compiler = self.compiler
        if not compiler.is_usable:
            if compiler.advice and self.on_advice and not self._waits(probe, _ADVISES_AFTER):
                advise, self.on_advice = self.on_advice, None
                advise(compiler.advice)
            return
        if entrance := compiler.from_cache(probe.routine, probe.variant):
            self._history.note(probe.name)
            probe.cell.cell_contents = entrance
        else:
            self._missing[probe] = None
            self._waits(probe, _COMPILES_AFTER)
        if self._age >= _COMPILES_AFTER:
            self._compile_missing()

    def _compile_missing(self) -> None:
        """The latest first. One that is no longer called is still of use to the next run."""
        while self._missing:
            probe, _ = self._missing.popitem()
            self._history.note(probe.name)
            self.compiler.compile_later(probe.routine, probe.variant, partial(probe.arm, 1))

    @property
    def _age(self) -> float:
        return time.process_time() - self._began

    def _waits(self, probe: Probe, age: float) -> bool:
        """If the program is younger than this, the probe is armed again later."""
        remaining = age - self._age
        if remaining <= 0:
            return False
        waiting = self._waiting.setdefault(age, [])
        waiting.append(probe)
        if len(waiting) == 1:
            timer = threading.Timer(remaining + 0.005, _wake, [waiting])
            timer.daemon = True
            timer.start()
        return True

    def settle(self) -> None:
        """Wait for what is being compiled. It is used from its next call."""
        if self._compiler is not None:
            self._compiler.wait()


def _wake(waiting: list[Probe]) -> None:
    while waiting:
        waiting.pop().arm(_CALLS_WHEN_STILL_HOT)
