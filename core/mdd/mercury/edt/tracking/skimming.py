"""Following a value far along a chain, through sketches rather than the trace.

A *skim* takes the very steps that the tracker would, but records only the calls at sites that the
value has been seen to pass through, and builds nothing for the calls that it passes. It takes only
the usual steps. At any other, and at the origin, it hands back the last place in the user's code.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mdd.base.records import immutable
from mdd.base.sequences import mapped
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.cells import write_behind
from mdd.mercury.edt.tracking.changed_parts import PartChanges
from mdd.mercury.edt.tracking.leaps import may_leap
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.edt.tracking.routes import Fork, Route, Routes, Start, chosen
from mdd.mercury.edt.tracking.shortcuts import is_worth_a_look, untouched_argument
from mdd.mercury.edt.tracking.sketched_stack import SketchedPiece, SketchedStack, outcome_of
from mdd.mercury.edt.tracking.through_loops import Loops, Thread
from mdd.mercury.edt.tracking.through_primitives import Place, source_in_primitive
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.sketching import Callee, Sketch
from mdd.mercury.semantics.types import Purity
from mdd.search.tree import Role

STRETCH = 512
_FEW_SKETCHES = 100

_Step = tuple[Sketch, int, bool, RecordedCall, PartChanges | None]
"""A call, its argument, whether that is an output, an anchor, and the changes of a loop. There is
one for every call that is passed, and a record would double the cost."""


@immutable
class Passed:
    place: Place
    changes: PartChanges | None


class Skim:
    """One skim. It shares the path and the carriers with the tracker. Once it has passed
    `patience` calls, it stops where a leap may be made."""

    def __init__(
        self,
        trace: Trace,
        loops: Loops,
        routes: Routes,
        carriers: set[Callee],
        path: Path,
        library_levels: int,
        patience: float,
    ) -> None:
        self.end: Place | None = None
        """Where it has led, unless it got nowhere."""
        self.library_levels = library_levels
        """As the tracker counts them."""
        self.is_wasted = False
        """Whether it had to stop amid many calls that it had sketched."""
        self._trace = trace
        self._loops = loops
        self._routes = routes
        self._carriers = carriers
        self._path = path
        self._stack = SketchedStack(trace, carriers)
        self._passed: list[_Step] = []
        self._taken_in_library: list[Route] = []
        self._thread: Thread | None = None
        self._patience = patience
        self.has_leap_ahead = False

    def stretches(self, start: Place) -> Iterator[Sequence[Passed]]:
        """The places in the user's code between `start` and `end`, several hundred at a time.
        `end` is set just before the last stretch, which is no shorter than any other."""
        passed = self._passed
        for _ in self._walk(start):
            yield mapped(_passed, passed[:STRETCH])
            del passed[:STRETCH]
            self._patience -= STRETCH
        for route in reversed(self._taken_in_library):
            route.take_back(self._path)
        self._stack.clear()
        if self.end is None:
            self.end = _passed(passed.pop()).place if passed else None
            self.is_wasted = self._stack.sketched > _FEW_SKETCHES and not self.has_leap_ahead
        if passed:
            yield mapped(_passed, passed)

    def _walk(self, start: Place) -> Iterator[None]:
        """It pauses whenever over two stretches have been passed. Each turn of its loop crosses
        one body: from an output of the innermost call, or from an input of that in its caller."""
        path, routes, passed = self._path, self._routes, self._passed
        taken_in_library, levels = self._taken_in_library, self.library_levels
        argument, is_output = start.argument, start.role is Role.OUTPUT
        root, routine = start.outcome.call, start.outcome.call.routine
        stack: list[Sketch] = []
        piece: SketchedPiece | None
        if is_output:
            if (piece := self._stack.enter(root)) is None:
                return
            stack, root, anchor = piece.stack, piece.root, piece.anchor
        while True:
            if len(passed) > 2 * STRETCH:
                yield
            if is_output:
                if not routine.has_events:
                    levels += 1
                    source = self._past_library(stack[-1], argument, levels)
                    if source is None:
                        return
                    if source != argument:
                        argument, is_output = source, False
                        continue
                if stack[-1].body is None:
                    if self._should_leap(routine, argument, Role.OUTPUT):
                        return
                    if (piece := self._stack.look_into(stack[-1])) is None:
                        return
                    stack, root, anchor = piece.stack, piece.root, piece.anchor
                end = None
            else:
                levels = 0
                if len(stack) <= 1:
                    if (piece := self._stack.leave() or self._beyond(root, argument)) is None:
                        return
                    stack, root, anchor = piece.stack, piece.root, piece.anchor
                    if len(stack) == 1:
                        argument, is_output = passed[-1][1], True
                        continue
                callee = stack.pop()
                if callee.body:
                    callee.body.clear()
                if (end := callee.site) is None:
                    return
            sketch = stack[-1]
            body = sketch.body
            assert body is not None
            key: Start = (routine, argument, end, *body)
            route = routes[key]
            if type(route) is Fork:
                route = chosen(route, key, path)
            if type(route) is not Route:
                return
            if is_output := route.site is not None:
                if (inner := body[route.site]) is None:
                    return
                stack.append(sketch := inner)
            routine = sketch.routine
            argument = len(routine.head.flows) + route.argument if is_output else route.argument
            if route.taken or route.added:
                path[len(path) - len(route.taken) :] = route.added
                taken_in_library.append(route)
            if routine.has_events:
                passed.append((sketch, argument, is_output, anchor, None))
                self.library_levels = levels
                if taken_in_library:
                    taken_in_library.clear()

    def _should_leap(self, routine: Routine, argument: int, role: Role) -> bool:
        is_time = len(self._passed) > max(0, self._patience)
        self.has_leap_ahead = is_time and may_leap(routine, argument, role, self._path)
        return self.has_leap_ahead

    def _beyond(self, call: RecordedCall, argument: int) -> SketchedPiece | None:
        """From an input of a call that no piece is around: to its caller or, if it is a step of a
        long loop, to the output of an earlier step, which is then the whole stack."""
        thread = self._thread
        if not (thread and thread.is_at(call, argument)):
            thread = self._thread = self._loops.thread_at(Place(call.last, argument, Role.INPUT))
        if thread is None:
            should_leap = self._should_leap(call.routine, argument, Role.INPUT)
            return None if should_leap else self._stack.climb_from(call)
        source = thread.go_back(self._path)
        self.library_levels = 0
        is_step = source.role is Role.OUTPUT
        if not (is_step and (piece := self._stack.enter_step(thread.row, thread.index))):
            self.end = source
            return None
        changes = self._loops.changes_along(thread, self._path)
        self._passed.append((piece.stack[0], source.argument, True, piece.root, changes))
        return piece

    def _past_library(self, sketch: Sketch, argument: int, levels: int) -> int | None:
        """The input that an output came from, or the output itself if the body must tell."""
        routine, path = sketch.routine, self._path
        if routine.procedure is None or routine.is_io_tabled:
            return self._past_primitive(sketch, argument)
        is_outermost = sketch.site and not sketch.site.procedure.head.predicate.in_library
        if is_outermost and not self._stack.is_no_loop(sketch):
            return None
        if not is_worth_a_look(levels):
            return argument
        source = untouched_argument(routine, sketch.inputs, sketch.result, argument, path)
        if source is None:
            return argument
        if levels == 1 and sketch.event_after == sketch.event_before:
            self._carriers.discard(sketch.callee)
        return None if source == argument else source

    def _past_primitive(self, sketch: Sketch, argument: int) -> int | None:
        routine, path = sketch.routine, self._path
        output = Place(outcome_of(sketch, None), argument, Role.OUTPUT)
        is_plain = routine.head.predicate.purity is Purity.PURE and not write_behind(output)
        if not is_plain or output.outcome.weight or self._trace.may_call_back(routine):
            return None
        before = path.copy()
        source = source_in_primitive(self._trace, output.outcome, 0, output, path)
        self._taken_in_library.append(Route(before, path.copy(), None, argument))
        return None if source is None or source.argument == argument else source.argument


def _passed(step: _Step) -> Passed:
    sketch, argument, is_output, anchor, changes = step
    is_anchor = anchor.start.event == sketch.event_before
    outcome = anchor.last if is_anchor else outcome_of(sketch, anchor)
    return Passed(Place(outcome, argument, Role.OUTPUT if is_output else Role.INPUT), changes)
