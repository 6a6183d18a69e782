"""The calls that are running, read from Python's frames when the debugger stops.

Counting code keeps no stack of its own. Frames that were seen at the last stop are not walked
again, so a step costs the same at any depth.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import inf
from types import FrameType
from typing import TYPE_CHECKING, Any

from mdd.base.sequences import OnDemand
from mdd.mercury.engine.python_code import CodeSite
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.linker import FrameLayout
from mdd.mercury.engine.runtime.signals import Rewind
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.semantics.typed import Variable

if TYPE_CHECKING:
    from mdd.mercury.engine.runtime.machine import Machine
    from mdd.mercury.engine.runtime.monitor import Loop

_FRAMES_TO_CALLER = 12
"""More than closures, methods and memo tables put between a call and its caller."""


class Activation:
    """A running call of a procedure with events. It is valid until the program moves.

    A call whose frame was dropped from a long loop has `dropped_from`, and then only its routine,
    depth and site can be read.
    """

    def __init__(
        self,
        machine: Machine,
        frame: FrameType,
        depth: int,
        site: CodeSite | None,
        dropped_from: Loop | None = None,
    ) -> None:
        layout = machine.linker.layout_of(frame)
        assert layout is not None
        self._machine = machine
        self._frame = frame
        self._layout: FrameLayout = layout
        self._site = site
        self.routine = layout.routine
        self.depth = depth
        self.dropped_from = dropped_from

    @property
    def site(self) -> Site:
        """The event that the call is at, or the call that it is making."""
        return self._code_site.site

    @property
    def _code_site(self) -> CodeSite:
        sites = self._layout.call_sites
        if self.dropped_from:
            head = self.routine.head
            return [s for s in sites.values() if getattr(s.site.goal, "callee", None) is head][-1]
        return self._site or sites[self._frame.f_lineno]

    @cached_property
    def _locals(self) -> dict[str, Any]:
        assert not self.dropped_from
        return _locals_of(self._machine, self._frame)

    @property
    def call_number(self) -> int:
        return int(self._locals["call"])

    @property
    def call_event(self) -> int:
        return int(self._locals["began"]) + 1

    @property
    def inputs(self) -> tuple[Value, ...]:
        return tuple(self._locals[name] for name in self._layout.inputs)

    @property
    def checkpoint(self) -> Checkpoint:
        """The state just before its call event."""
        return self._machine.checkpoint_after(self.call_event - 1, self.call_number - 1)

    def caller(self) -> Activation | None:
        """The call that made this one, without its depth; perhaps None if it was made from deep
        within the library. It takes the same time whatever the stack holds."""
        loop = self._machine.monitor.run.loops.get(self._frame)
        if loop is not None and loop.dropped:
            return Activation(self._machine, self._frame, 0, None, loop)
        return next(islice(self.with_ancestors(_FRAMES_TO_CALLER), 1, None), None)

    def with_ancestors(self, most_skipped: float = inf) -> Iterator[Activation]:
        """This call and those around it that have frames, without their depths. They end once
        more than `most_skipped` frames without events have been passed."""
        yield self
        is_within_call = self._layout.is_part
        for current in islice(_frames_from(self._machine, self._frame), 1, None):
            if most_skipped < 0:
                return
            layout = self._machine.linker.layout_of(current)
            if layout is not None and layout.counts:
                if not is_within_call:
                    yield Activation(self._machine, current, 0, None)
                is_within_call = layout.is_part
            else:
                most_skipped -= 1

    def oldest_since(self, event: int) -> Activation | None:
        """The outermost running call that began after the event, and cannot redo."""
        layouts, oldest = self._machine.linker.layouts, None
        for frame in _frames_from(self._machine, self._frame, event):
            layout = layouts.get(id(frame.f_code))
            if layout is not None and layout.counts and not layout.is_part:
                if frame.f_locals["began"] < event:
                    break
                if not layout.routine.head.determinism.can_redo:
                    oldest = frame
        if oldest is None:
            return None
        return self if oldest is self._frame else Activation(self._machine, oldest, 0, None)

    def recursion_since(self, event: int) -> Counter[Site | None] | None:
        """How many of its ancestors are at each site, up to the one called at the event, if they
        all are calls of its own routine. Those whose frames were dropped count under None."""
        layouts, loops = self._machine.linker.layouts, self._machine.monitor.run.loops
        sites: Counter[Site | None] = Counter()
        oldest = self.oldest_since(event - 1)
        frames = _frames_from(self._machine, self._frame)
        frame: Any
        while oldest and (frame := next(frames, None)):
            layout = layouts.get(id(frame.f_code))
            if layout is None or not layout.counts:
                continue
            if layout.routine is not self.routine or layout.is_part:
                return None
            if frame is not self._frame:
                sites[layout.call_sites[frame.f_lineno].site] += 1
            loop = loops.get(frame)
            if loop is not None and loop.dropped:
                sites[None] += loop.dropped
            if frame is oldest._frame:
                return sites if (loop.began + 1 if loop else oldest.call_event) == event else None
            if not isinstance(frame, FrameType) and (
                beyond := frame.count_recursion(event - 1, sites)
            ):
                frames = _frames_from(self._machine, beyond)
        return None

    def variables(self) -> dict[Variable, TypedValue]:
        machine, values = self._machine, self._locals
        types = {variable: values[name] for variable, name in self._layout.type_names.items()}
        return {
            variable: TypedValue(
                machine.linker.read(operand, values), machine.types.resolve(variable.type, types)
            )
            for variable, operand in self._code_site.bound.items()
        }

    def arguments(self) -> list[TypedValue]:
        """One for each parameter; a hole where it has no value yet."""
        variables = self.variables()
        declared = self.routine.arguments(self.inputs)
        return [
            variables.get(parameter) or TypedValue(HOLE, argument.type)
            for parameter, argument in zip(self.site.procedure.parameters, declared, strict=True)
        ]


def _frames_from(machine: Machine, frame: Any, since: int | None = None) -> Iterator[FrameType]:
    """Outwards. Native frames take the place of the Python frame that handed over to them. With
    `since`, those within a native call that began after that event may be left out."""
    native = machine.monitor.innermost_native_frames()
    while frame is not None:
        if since is not None and not isinstance(frame, FrameType):
            frame = frame.oldest_since(since)
        yield frame
        frame = frame.f_back
        if frame in native:
            frame = native[frame]


def _locals_of(machine: Machine, frame: FrameType) -> dict[str, Any]:
    """The locals of a frame and, if it runs a part of a procedure, of those that called it."""
    values = dict(frame.f_locals)
    while (layout := machine.linker.layout_of(frame)) and layout.is_part and frame.f_back:
        frame = frame.f_back
        values = dict(frame.f_locals) | values
    return values


class CallStack(OnDemand[Activation]):
    """The running calls, outermost first, as they were when `at` was last called."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._frames: list[FrameType] = []
        self._depths: list[int] = []
        self._indices: dict[FrameType, int] = {}
        self._site: CodeSite | None = None

    def at(self, call: Activation) -> CallStack:
        layouts, indices = self._machine.linker.layouts, self._indices
        fresh: list[tuple[FrameType, bool]] = []
        kept = 0
        for current in _frames_from(self._machine, call._frame):
            layout = layouts.get(id(current.f_code))
            if layout is not None and layout.counts:
                fresh.append((current, layout.is_part))
                if current in indices:
                    kept = indices[current]
                    break
        self._truncate(kept)
        loops = self._machine.monitor.run.loops
        depth = self._depths[-1] if kept else 0
        for current, is_part in reversed(fresh):
            if not is_part:
                depth += 1 + (loops[current].dropped if current in loops else 0)
            indices[current] = len(self._frames)
            self._frames.append(current)
            self._depths.append(depth)
        self._site = call._site
        return self

    def clear(self) -> None:
        self._truncate(0)

    def _truncate(self, length: int) -> None:
        while len(self._frames) > length:
            del self._indices[self._frames.pop()]
        del self._depths[length:]

    def __len__(self) -> int:
        return self._depths[-1] if self._depths else 0

    def _item(self, index: int) -> Activation:
        depth = index + 1
        first = bisect_left(self._depths, depth)
        if self._depths[first] != depth:
            frame = self._frames[first]
            loop = self._machine.monitor.run.loops[frame]
            return Activation(self._machine, frame, depth, None, loop)
        innermost = bisect_left(self._depths, depth + 1) - 1
        site = self._site if depth == len(self) else None
        return Activation(self._machine, self._frames[innermost], depth, site)

    def regain(self, dropped: Activation) -> Rewind:
        """The signal that runs a loop again, so that a call that it dropped has a frame."""
        assert dropped.dropped_from is not None
        first = bisect_left(self._depths, dropped.depth)
        place = dropped.depth - 1 - (self._depths[first - 1] if first else 0)
        return self._machine.monitor.regain(dropped.dropped_from, place)

    def runs(self) -> Iterator[tuple[Activation, int]]:
        """From the innermost outwards, each run of calls of one routine: its innermost call, and
        its length. The cost is that of the frames kept, however many were dropped."""
        layouts = self._machine.linker.layouts
        index = len(self._frames) - 1
        while index >= 0:
            depth, routine = self._depths[index], layouts[id(self._frames[index].f_code)].routine
            while index >= 0 and layouts[id(self._frames[index].f_code)].routine is routine:
                index -= 1
            yield self[depth - 1], depth - (self._depths[index] if index >= 0 else 0)

    def restart_point(self, event: int) -> int:
        """The number of the innermost call that can be started again to reach `event`, or 0."""
        layouts, loops = self._machine.linker.layouts, self._machine.monitor.run.loops
        count = bisect_left(self._frames, event, key=self._first_began)
        for frame in (self._frames[index] for index in reversed(range(count))):
            layout = layouts[id(frame.f_code)]
            if not (layout.is_part or layout.routine.head.determinism.can_redo):
                local_values = frame.f_locals
                is_too_late = local_values["began"] >= event
                return loops[frame].call if is_too_late else int(local_values["call"])
        return 0

    def _first_began(self, frame: FrameType) -> int:
        loop = self._machine.monitor.run.loops.get(frame)
        return loop.began if loop else int(_locals_of(self._machine, frame)["began"])
