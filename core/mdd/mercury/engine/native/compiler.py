"""Takes one machine's procedures from checked goals to installed native code."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from mdd.base.halt import Halt
from mdd.base.records import immutable
from mdd.mercury.engine.codegen.target import Callee, Variant
from mdd.mercury.engine.native.bridge import Bridge
from mdd.mercury.engine.native.building import Builder, is_possible
from mdd.mercury.engine.native.codegen.context import Link
from mdd.mercury.engine.native.codegen.procedures import CProcedure, write_procedure
from mdd.mercury.engine.native.codegen.words import UnsupportedError
from mdd.mercury.engine.native.host import NativeHost
from mdd.mercury.engine.toolchain import INSTALL_ADVICE, BuildError
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.program import CheckError

Entrance = Callable[..., Value]

_SECONDS_TO_GATHER = 0.02
_CHARACTERS_IN_A_BATCH = 60_000
"""About a second of compiling, so that the first procedures need not wait for the last."""

_SLOW = "This run would be several times as fast with a C compiler"


@immutable
class _Job:
    code: CProcedure
    when_built: Callable[[], None]


class NativeCompiler:
    def __init__(self, host: NativeHost, on_bridge: Callable[[Bridge], None]) -> None:
        self._host = host
        self._on_bridge = on_bridge
        self._written: dict[Link, CProcedure | UnsupportedError] = {}
        self._builder: Builder | None = None
        self._bridge: Bridge | None = None
        self._jobs: deque[_Job] = deque()
        self._ordered: set[Link] = set()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self.advice: str | None = None
        """Why it is not usable, if the user can change that."""
        try:
            self._builder = Builder() if is_possible() else None
        except BuildError as error:
            self.advice = f"{_SLOW}. {error}"

    @property
    def is_usable(self) -> bool:
        return self._builder is not None

    def _write(self, link: Link) -> CProcedure | UnsupportedError:
        if link not in self._written:
            try:
                self._written[link] = write_procedure(self._host, link.routine, link.variant)
            except UnsupportedError as error:
                self._written[link] = error.with_traceback(None)
            except (CheckError, Halt):
                self._written[link] = UnsupportedError("an error in something that it calls")
        return self._written[link]

    def text_of(self, routine: Callee, variant: Variant) -> str:
        code = self._write(Link(routine, variant))
        if isinstance(code, CProcedure):
            return code.text.replace("@", code.stem)
        return f"/* A procedure stays in Python, since it has {code}. */\n"

    def load_runtime(self) -> Bridge | None:
        """None unless the run-time system has been built. It also speeds up work on whole lists."""
        if self._bridge is None and self._builder and self._builder.runtime:
            try:
                self._bridge = Bridge(self._host, self._builder.runtime)
            except (OSError, ValueError) as error:
                self._give_up(error)
            else:
                self._on_bridge(self._bridge)
        return self._bridge

    def from_cache(self, routine: Callee, variant: Variant) -> Entrance | None:
        link, builder = Link(routine, variant), self._builder
        if builder is None or builder.runtime is None:
            return None
        code = self._write(link)
        if not isinstance(code, CProcedure) or not (library := builder.library_of(code)):
            return None
        try:
            bridge = self.load_runtime()
            return bridge.install(link, code, library, builder.name_of(code)) if bridge else None
        except (OSError, ValueError) as error:
            self._give_up(error)
            return None

    def _give_up(self, error: Exception) -> None:
        reason = next(iter(str(error).splitlines()), "")
        self._builder, self.advice = None, f"{_SLOW} that works ({reason}). {INSTALL_ADVICE}"

    def compile_later(
        self, routine: Callee, variant: Variant, when_built: Callable[[], None]
    ) -> None:
        """Each is tried once."""
        link = Link(routine, variant)
        if link in self._ordered or not isinstance(code := self._write(link), CProcedure):
            return
        self._ordered.add(link)
        with self._lock:
            self._jobs.append(_Job(code, when_built))
            if self._worker is None:
                self._worker = threading.Thread(target=self._work, daemon=True)
                self._worker.start()

    def wait(self) -> None:
        while worker := self._worker:
            worker.join()

    def _work(self) -> None:
        time.sleep(_SECONDS_TO_GATHER)
        try:
            self._build_batches()
        except BaseException:
            # The batch stays in Python. The next order starts another worker for the rest.
            with self._lock:
                self._worker = None
            raise

    def _build_batches(self) -> None:
        while batch := self._next_batch():
            if builder := self._builder:
                try:
                    builder.build([job.code for job in batch])
                except (BuildError, OSError) as error:
                    if builder.runtime is None:
                        self._give_up(error)
            for job in batch:
                job.when_built()

    def _next_batch(self) -> list[_Job]:
        batch, size = [], 0
        with self._lock:
            while self._jobs and size < _CHARACTERS_IN_A_BATCH:
                batch.append(self._jobs.popleft())
                size += len(batch[-1].code.text)
            if not batch:
                self._worker = None
        return batch

    def compile_at_once(self, routine: Callee, variant: Variant) -> Entrance | None:
        """The user's procedures that it may call are compiled with it. This is for tests, so what
        the compiler refuses is not hidden."""
        if (entrance := self.from_cache(routine, variant)) or self._builder is None:
            return entrance
        written = (self._write(Link(each, variant)) for each in self._with_callees(routine))
        self._builder.build([code for code in written if isinstance(code, CProcedure)])
        return self.from_cache(routine, variant)

    def _with_callees(self, routine: Callee) -> list[Callee]:
        found = [routine]
        for caller in found:
            with suppress(CheckError):
                for goal in checked.walk(caller.procedure.body) if caller.procedure else ():
                    if isinstance(goal, checked.Call | checked.ConstructClosure):
                        callee = self._host.target.routine(goal.callee)
                        if callee.runs_its_clauses and callee.has_events and callee not in found:
                            found.append(callee)
        return found
