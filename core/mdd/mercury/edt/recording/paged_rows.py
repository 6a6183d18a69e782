"""The rows of a library call that is too long to record.

One walk through the call counts its steps and cuts each row into pages. Of a page it keeps only
the innermost library call that makes all its steps. The steps themselves are found when they are
wanted, by walking that call, and a few pages of them stay in memory.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import field

from mdd.base.records import entity
from mdd.mercury.edt.recording.callbacks import Callbacks
from mdd.mercury.edt.recording.calls import Leg, Outcome, RecordedCall
from mdd.mercury.edt.recording.loop_walker import (
    LibraryFrame,
    LoopWalker,
    NotAPlainLoop,
    StepVisitor,
)
from mdd.mercury.edt.recording.rows import Inputs, Kind, Likeness, StepRow, kind_of, moment_of
from mdd.mercury.engine.runtime.effects import Checkpoint
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.semantics.types import Purity
from mdd.search.rows import LONGEST_PLAIN_ROW

Replay = Callable[[RecordedCall, Callable[[], None]], None]

_PAGES_IN_A_ROW = 256
_SHORTEST_PAGE, _LONGEST_PAGE = 32, 2048
_PAGES_READ_AT_ONCE = 16
_PAGES_KEPT = 24
_QUICK_TO_WALK = 50_000
_QUICK_LOOPS_KEPT = 200


@entity
class _Page:
    first_index: int
    first_event: int
    """The last event before its first step."""
    frame: LibraryFrame | None
    """The caller of its first step, until the page is complete."""
    last_event: int = 0
    maker: RecordedCall | None = None
    steps: list[Outcome] | None = None


@entity
class _Tally:
    """Of one row, during the first walk. The steps of its first page are kept."""

    likeness: Likeness
    first_steps: list[Outcome] = field(default_factory=list)
    pages: list[_Page] = field(default_factory=list)
    count: int = 0


class _PagesRead(Exception):
    pass


class LongLoops:
    def __init__(self, machine: Machine, callbacks: Callbacks, replay: Replay) -> None:
        self._machine = machine
        self._callbacks = callbacks
        self._replay = replay
        self._results: dict[tuple[int, int], list[Outcome | StepRow] | None] = {}
        self._quick: deque[tuple[int, int]] = deque()
        self._kept: dict[_Page, None] = {}

    def results(self, library: Outcome) -> list[Outcome | StepRow] | None:
        """Those of the user's code within a call that cannot redo; None if it is no plain loop."""
        key = library.begun.event, library.event
        if key not in self._results:
            try:
                self._results[key] = self._survey(library)
            except NotAPlainLoop:
                self._results[key] = None
            if library.weight < _QUICK_TO_WALK:
                self._quick.append(key)
                if len(self._quick) > _QUICK_LOOPS_KEPT:
                    del self._results[self._quick.popleft()]
        return self._results[key]

    def _survey(self, library: Outcome) -> list[Outcome | StepRow]:
        census = _Census(self._machine, library)

        def walk() -> None:
            census.tallies.clear()
            self._walk(library.call, census.visit)
            if self._machine.event_number != library.event:
                raise NotAPlainLoop

        self._replay(library.call, walk)
        tallies = census.finish()
        if sum(tally.count for tally in tallies.values()) <= LONGEST_PLAIN_ROW:
            steps = (step for tally in tallies.values() for step in tally.first_steps)
            return [*sorted(steps, key=moment_of)]
        return [
            _PagedRow(self, library, kind, tally) if tally.count > 1 else tally.first_steps[0]
            for kind, tally in tallies.items()
        ]

    def _walk(self, call: RecordedCall, visit: StepVisitor) -> None:
        LoopWalker(self._machine, self._callbacks, visit).walk(call.routine, call.inputs)

    def read(self, library: Outcome, kind: Kind, pages: list[_Page]) -> None:
        """Find the steps of consecutive pages, all of which the last one's maker makes."""
        maker, steps = pages[-1].maker, list[Outcome]()
        assert maker is not None

        def visit(
            frame: LibraryFrame,
            site: Site | None,
            routine: Routine,
            inputs: Inputs,
            start: Checkpoint,
            port: Port,
            result: Value,
        ) -> None:
            if start.event >= pages[0].first_event and kind_of(routine, inputs, port) == kind:
                end = self._machine.checkpoint()
                steps.append(_step(library, site, routine, inputs, start, port, result, end))
                if end.event == pages[-1].last_event:
                    raise _PagesRead

        def walk() -> None:
            steps.clear()
            with suppress(_PagesRead):
                self._walk(maker, visit)

        self._replay(maker, walk)
        for page in reversed(pages):
            first = page.first_index - pages[0].first_index
            page.steps = steps[first:]
            del steps[first:]
            self.keep(page)

    def keep(self, page: _Page) -> None:
        self._kept.pop(page, None)
        self._kept[page] = None
        if len(self._kept) > _PAGES_KEPT:
            oldest = next(iter(self._kept))
            del self._kept[oldest]
            oldest.steps = None


class _Census:
    def __init__(self, machine: Machine, library: Outcome) -> None:
        self.tallies: dict[Kind, _Tally] = {}
        self._machine = machine
        self._library = library
        self._events_in_a_page = library.weight // _PAGES_IN_A_ROW

    def visit(
        self,
        frame: LibraryFrame,
        site: Site | None,
        routine: Routine,
        inputs: Inputs,
        start: Checkpoint,
        port: Port,
        result: Value,
    ) -> None:
        kind = kind_of(routine, inputs, port)
        if (tally := self.tallies.get(kind)) is None:
            tally = self.tallies[kind] = _Tally(Likeness(kind, site, inputs, result))
        else:
            tally.likeness.add(inputs, result)
        if not tally.pages or self._is_full(tally):
            self._close_page(tally)
            tally.pages.append(_Page(tally.count, start.event, frame))
        if tally.count < _SHORTEST_PAGE:
            end = self._machine.checkpoint()
            step = _step(self._library, site, routine, inputs, start, port, result, end)
            tally.first_steps.append(step)
        tally.pages[-1].last_event = self._machine.event_number
        tally.count += 1

    def _is_full(self, tally: _Tally) -> bool:
        page = tally.pages[-1]
        steps = tally.count - page.first_index
        if steps < _SHORTEST_PAGE:
            return False
        is_heavy = page.last_event - page.first_event >= self._events_in_a_page
        return is_heavy or steps == _LONGEST_PAGE or not page.first_index

    def _close_page(self, tally: _Tally) -> None:
        for page in tally.pages[-1:]:
            frame, page.frame = page.frame, None
            while frame and (frame.ended < page.last_event or not _stands_alone(frame.routine)):
                frame = frame.caller
            maker = frame and RecordedCall(frame.routine, frame.inputs, frame.start)
            page.maker = maker or self._library.call

    def finish(self) -> dict[Kind, _Tally]:
        for tally in self.tallies.values():
            self._close_page(tally)
            tally.pages[0].steps = tally.first_steps
        return self.tallies


def _stands_alone(routine: Routine) -> bool:
    """Whether a call can be run again without its caller."""
    return routine.head.predicate.purity is Purity.PURE


def _step(
    library: Outcome,
    site: Site | None,
    routine: Routine,
    inputs: Inputs,
    start: Checkpoint,
    port: Port,
    result: Value,
    end: Checkpoint,
) -> Outcome:
    leg = Leg(port, result, start, end, end.event - start.event)
    loop = library.call
    call = RecordedCall(routine, inputs, start, loop.call_site, loop.anchor, None, site, 0, [leg])
    return Outcome(call, 0, leg)


class _PagedRow(StepRow):
    def __init__(self, loops: LongLoops, library: Outcome, kind: Kind, tally: _Tally) -> None:
        self._loops = loops
        self._library = library
        self._kind = kind
        self._pages = tally.pages
        self._length = tally.count
        self._starts = [page.first_index for page in tally.pages]
        super().__init__(tally.likeness, tally.first_steps[0], tally.pages[-1].last_event, library)

    def __len__(self) -> int:
        return self._length

    def _item(self, index: int) -> Outcome:
        number = bisect_right(self._starts, index) - 1
        return self._steps(number)[index - self._starts[number]]

    def _steps(self, number: int) -> list[Outcome]:
        page = self._pages[number]
        if page.steps is None:
            self._loops.read(self._library, self._kind, self._read_with(number))
        assert page.steps is not None
        return page.steps

    def _read_with(self, number: int) -> list[_Page]:
        """Pages that are being read in order come together if each is reached only through those
        before it, as in `foldr`."""
        pages = [self._pages[number]]
        if self._pages[number - 1].steps is not None:
            for page in self._pages[number + 1 : number + _PAGES_READ_AT_ONCE]:
                assert page.maker is not None
                if page.maker.start.event > pages[0].first_event:
                    break
                pages.append(page)
        return pages

    def _candidates(self, node: Outcome) -> Iterable[int]:
        moment = moment_of(node)
        number = bisect_left(self._pages, moment, key=lambda page: page.last_event)
        if number == len(self._pages) or moment < self._pages[number].first_event:
            return []
        return [self._starts[number] + bisect_left(self._steps(number), moment, key=moment_of)]
