"""The client's breakpoints, with their conditions, hit counts and log messages."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from mdd.base.source import Source
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.views import term_of
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.tracer.breakpoints import Breakpoint
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.mercury.tracer.naming import matching_heads
from mdd.mercury.tracer.places import Line, line_at
from mdd.mercury.tracer.tracer import Stop, Tracer, TracerError
from mdd.mercury.tracer.valueless import require_values
from mdd.terms.previews import preview
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.frames import Frame, frame_of, without_state_marks
from mdd_adapter.debuggee.stop_locations import Anchor, Point, Points
from mdd_adapter.protocol import Arguments, RequestError
from mdd_adapter.wire import Json

_HIT_CONDITION = re.compile(r"\s*(==|=<|<=|>=|=|<|>|%)?\s*([0-9]{1,18})\s*")
_COMPARISONS: dict[str | None, Callable[[int, int], bool]] = {
    **dict.fromkeys((None, "=", "=="), operator.eq),
    **dict.fromkeys(("=<", "<="), operator.le),
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "%": lambda hits, period: period > 0 and hits % period == 0,
}
_LOGGED_EXPRESSION = re.compile(r"\{((?:[^{}]|\{[^{}]*\})+)\}")
_ROOM_IN_LOG = 500
_NO_EVENT = "The program cannot stop here: this line is in no clause of a procedure that it has."
_NOT_IN_PROGRAM = "This file is not part of the program. The standard library has no events."
_NEW_LINE = "This line was written after the run began. Restart the program to stop here."


@dataclass(slots=True, eq=False)
class _Wanted:
    id: int
    condition: str | None
    message: str | None
    is_due: Callable[[int], bool]
    hits: int = 0
    placed: list[Breakpoint] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Hit:
    id: int
    anchor: Anchor


class ClientBreakpoints:
    """The `set_` methods may be called while the program runs."""

    def __init__(self, tracer: Tracer, points: Points, evaluator: Evaluator, client: Client):
        self._tracer = tracer
        self._points = points
        self._evaluator = evaluator
        self._client = client
        self._groups: dict[str | None, list[_Wanted]] = {}
        self._hits: dict[Breakpoint, Hit] = {}
        self._latest_match: tuple[int, Hit] | None = None
        self._known_as_edited: set[Source] = set()

    def set_lines(self, path: str, requested: list[Arguments]) -> list[Json]:
        source = self._source_at(path)
        if source and source not in self._known_as_edited and self._client.revisions.of(source):
            self._known_as_edited.add(source)
            self._client.say(
                f"{os.path.basename(path)} has been edited. This run goes on with the source as "
                "it was; restart the program to run your edits."
            )
        return self._replace(line_at(path, 0).path, requested, partial(self._place_on_line, source))

    def lines_with_stops(self, path: str) -> list[int]:
        """As the client counts them, in the file as it is now."""
        if (source := self._source_at(path)) is None:
            return []
        wanted = line_at(path, 0).path
        numbers = (line.number for line in self._points.on_line if line.path == wanted)
        return sorted({self._client.line_in_file(source, number) for number in numbers})

    def set_procedures(self, requested: list[Arguments]) -> list[Json]:
        return self._replace(None, requested, self._place_on_procedures)

    def resume_backwards(self) -> None:
        """A log point does not stop the program, so it is not gone back to."""
        wanted = [each for group in self._groups.values() for each in group]
        logging = [placed for each in wanted if each.message for placed in each.placed]
        for placed in logging:
            placed.is_enabled = False
        try:
            self._tracer.resume_backwards()
        finally:
            for placed in logging:
                placed.is_enabled = True

    def hits(self, stop: Stop) -> list[Hit]:
        """The breakpoints that stopped the program, in the order it passes their places."""
        hits = [hit for each in stop.breakpoints if (hit := self._hits.get(each))]
        order = [Anchor.BEFORE_CALL, Anchor.EVENT, Anchor.AFTER_CALL]
        return sorted(hits, key=lambda hit: order.index(hit.anchor))

    def hits_going_back(self, stop: Stop) -> list[Hit]:
        """The breakpoint that a run backwards has stopped at."""
        event, hit = self._latest_match or (0, None)
        return [hit] if hit and event == stop.event else []

    def _replace(
        self,
        group: str | None,
        requested: list[Arguments],
        place: Callable[[_Wanted, Arguments], Json],
    ) -> list[Json]:
        fresh, results = [], []
        for each in requested:
            result: Json = {"id": each.required("id", int), "verified": True}
            try:
                fresh.append(wanted := _wanted(each))
                results.append(result | place(wanted, each))
            except RequestError as error:
                results.append(result | {"verified": False, "message": str(error)})
        stale, self._groups[group] = self._groups.get(group, []), fresh
        for placed in (placed for wanted in stale for placed in wanted.placed):
            self._tracer.breakpoints.remove(placed)
            del self._hits[placed]
        self._tracer.refresh_breakpoints()
        return results

    def _source_at(self, path: str) -> Source | None:
        sources = (module.source for module in self._tracer.machine.program.user_modules)
        return next((each for each in sources if line_at(each.path, 0) == line_at(path, 0)), None)

    def _line_in_run(self, source: Source, asked: int) -> Line:
        revision, number = self._client.revisions.of(source), self._client.line_from(asked)
        in_run = revision.line_in_run(number) if revision else number
        if in_run is None:
            raise RequestError(_NEW_LINE)
        return line_at(source.path, in_run)

    def _place_on_line(self, source: Source | None, wanted: _Wanted, requested: Arguments) -> Json:
        asked = requested.required("line", int)
        if source is None:
            raise RequestError(_NOT_IN_PROGRAM)
        line = self._points.nearest(self._line_in_run(source, asked))
        if line is None:
            raise RequestError(_NO_EVENT)
        for point in self._points.on_line[line]:
            self._place(wanted, point.heads, point)
        return {"line": self._client.line_in_file(source, line.number)}

    def _place_on_procedures(self, wanted: _Wanted, requested: Arguments) -> Json:
        name = requested.required("name", str).strip()
        procedures = {each.head: each for each in self._tracer.breakpoints.places.procedures}
        heads = matching_heads(name, procedures)
        if not heads:
            raise RequestError(f"The program has no procedure `{name}`.")
        self._place(wanted, heads, None)
        clauses = procedures[heads[0]].clauses
        return self._client.start_of(clauses[0]) if clauses else {}

    def _place(self, wanted: _Wanted, heads: Iterable[ProcedureHead], point: Point | None) -> None:
        hit = Hit(wanted.id, point.anchor if point else Anchor.EVENT)
        for head in heads:
            # It is on no port until it is whole, since the program may be running.
            placed = self._tracer.breakpoints.add_procedure(head, ())
            placed.condition = partial(self._matches, wanted, hit, point)
            placed.action = partial(self._stops, wanted, hit)
            self._hits[placed] = hit
            placed.ports = frozenset({point.port if point else Port.CALL})
            wanted.placed.append(placed)

    def _matches(
        self, wanted: _Wanted, hit: Hit, point: Point | None, activation: Activation
    ) -> bool:
        if point is not None and not point.is_reached(activation):
            return False
        if wanted.condition and not self._holds(wanted.condition, _frame(hit, activation)):
            return False
        self._latest_match = (self._tracer.machine.event_number, hit)
        return True

    def _holds(self, condition: str, frame: Frame) -> bool:
        """A condition that cannot be tested stops the program, so that it can be put right."""
        try:
            goal, known = without_state_marks(condition), frame.known()
            require_values(goal, known)
            return bool(self._evaluator.solve_over(goal, known, frame.module))
        except TracerError as error:
            self._client.say(f"The condition `{condition}` cannot be tested: {error}", "stderr")
            return True

    def _stops(self, wanted: _Wanted, hit: Hit, event: int, activation: Activation) -> bool:
        wanted.hits += 1
        if not wanted.is_due(wanted.hits):
            return False
        if wanted.message is None:
            return True
        logged = partial(self._logged, _frame(hit, activation))
        self._tracer.machine.world.console.flush()
        self._client.say(_LOGGED_EXPRESSION.sub(logged, wanted.message))
        return False

    def _logged(self, frame: Frame, expression: re.Match[str]) -> str:
        try:
            text = without_state_marks(expression[1])
            require_values(text, frame.known())
            value = self._evaluator.value_over(text, frame.known(), frame.module)
        except TracerError as error:
            return f"<{error}>"
        return preview(term_of(value), _ROOM_IN_LOG)


def _frame(hit: Hit, activation: Activation) -> Frame:
    caller = None if hit.anchor is Anchor.EVENT else activation.caller()
    return frame_of(caller, activation) if caller else frame_of(activation)


def _wanted(requested: Arguments) -> _Wanted:
    condition = (requested.optional("condition", str) or "").strip()
    count = _HIT_CONDITION.fullmatch(requested.optional("hitCondition", str) or ">0")
    if count is None:
        raise RequestError("A hit count is a number, perhaps after one of =, <, =<, >, >= and %.")
    compare, number = _COMPARISONS[count[1]], int(count[2])
    message = requested.optional("logMessage", str) or None
    id_ = requested.required("id", int)
    return _Wanted(id_, condition or None, message, lambda hits: compare(hits, number))
