"""Rows: many results of one procedure from one goal of a clause, such as the calls of a fold."""

from __future__ import annotations

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Flow
from mdd.mercury.semantics.types import IO_STATE, Type, TypeVariable
from mdd.search.rows import Accumulator, Row

Inputs = tuple[Value, ...]


class Kind(NamedTuple):
    """What the steps of one row share."""

    routine: Routine
    types: tuple[RuntimeType, ...]
    port: Port


def kind_of(routine: Routine, inputs: Inputs, port: Port) -> Kind:
    return tuple.__new__(Kind, (routine, inputs[: len(routine.signature.parameters)], port))


def is_same(one: Value, other: Value) -> bool:
    """Whether a value has been passed along. Numbers need not keep their identity."""
    return one is other or (type(one) in (int, float, str) and one == other)


def accumulators_in(types: Sequence[Type], flows: Sequence[Flow]) -> list[Accumulator]:
    """Each output of a variable type, or I/O state, with the nearest input before it of that type.

    Library code can do nothing with such a value but pass it on, so this is how it spells a loop:
    `pred(L, A, A)` has an accumulator and `pred(X, Y)` has none.
    """
    found: list[Accumulator] = []
    unpaired: dict[Type, int] = {}
    for index, (type_, flow) in enumerate(zip(types, flows, strict=True)):
        if isinstance(type_, TypeVariable) or type_ == IO_STATE:
            if flow is Flow.IN:
                unpaired[type_] = index
            elif flow is Flow.OUT and type_ in unpaired:
                found.append(Accumulator(unpaired.pop(type_), index))
    return found


@immutable
class _Thread:
    """An accumulator, and where it is among a routine's inputs and in its result."""

    accumulator: Accumulator
    input: int
    output: int | None


class Likeness:
    """Which arguments of a row's steps stay the same, and which each step hands to the next.

    It is shown the steps in order, and keeps only the first and the latest.
    """

    def __init__(self, kind: Kind, site: Site | None, inputs: Inputs, result: Value) -> None:
        flows = kind.routine.head.flows
        given = (index for index, flow in enumerate(flows) if flow.is_input)
        made = [index for index, flow in enumerate(flows) if flow.is_output]
        places = {index: place for place, index in enumerate(given, len(kind.types))}
        is_tuple = len(made) + len(kind.routine.signature.existentials) > 1
        self._constants = [(index, place, inputs[place]) for index, place in places.items()]
        self._threads = [
            _Thread(each, places[each.before], made.index(each.after) if is_tuple else None)
            for each in (_passed_at(site, len(flows)) if kind.port is Port.EXIT else ())
        ]
        self._result = result

    def add(self, inputs: Inputs, result: Value) -> None:
        for constant in self._constants:
            if not is_same(constant[2], inputs[constant[1]]):
                self._constants = [each for each in self._constants if each is not constant]
        for thread in self._threads:
            handed = self._result if thread.output is None else self._result[thread.output]
            if not is_same(handed, inputs[thread.input]):
                self._threads = [each for each in self._threads if each is not thread]
        self._result = result

    @property
    def constants(self) -> list[int]:
        return [constant[0] for constant in self._constants]

    @property
    def accumulators(self) -> list[Accumulator]:
        return [thread.accumulator for thread in self._threads]


def _passed_at(site: Site | None, arity: int) -> list[Accumulator]:
    """By the types that the library gives the arguments. A closure holds those before them."""
    if site is None or not site.procedure.head.predicate.in_library:
        return []
    goal = site.goal
    assert isinstance(goal, checked.Call | checked.CallClosure)
    flows = goal.callee.flows if isinstance(goal, checked.Call) else goal.flows
    held = arity - len(flows)
    found = accumulators_in([argument.type for argument in goal.arguments], flows)
    return [Accumulator(held + each.before, held + each.after) for each in found]


def moment_of(outcome: Outcome) -> float:
    """When its caller got it. A memo table gives an earlier result between two events."""
    recalled_at = outcome.call.recalled_at
    return outcome.event if recalled_at is None else recalled_at + 0.5


def spanning(first: Outcome, last: Outcome) -> Outcome:
    """As if one call had done all that was done from the one step to the other."""
    if first.call.recalled_at is not None or last.call.recalled_at is not None:
        first = last
    leg = replace(last.leg, begun=first.begun, weight=last.event - first.begun.event)
    leg.actions_between = 0
    return RecordedCall(last.call.routine, last.call.inputs, first.begun, legs=[leg]).last


def encloses(outer: Outcome, inner: Outcome) -> bool:
    """Whether `inner` was computed on the way to `outer`, or is a result of the same call."""
    call, recalled_at = outer.call, inner.call.recalled_at
    if inner.call.start.event == call.start.event:
        return True
    if recalled_at is not None and call.start.event < recalled_at < outer.end.event:
        return True
    if inner.call.start.event < call.start.event or inner.end.event > outer.end.event:
        return False
    leg = bisect_left(call.legs, inner.event, key=lambda leg: leg.end.event)
    return outer.index == 0 or call.legs[leg].begun.event < inner.event


class StepRow(Row[Outcome]):
    """`library` is the call whose loop it is, if there is just one. Rows of the same events are
    equal, whichever replay has found them."""

    def __init__(
        self, likeness: Likeness, first: Outcome, last_event: int, library: Outcome | None
    ) -> None:
        super().__init__(likeness.constants, likeness.accumulators)
        self.library = library
        self.identity = (first.event, last_event, len(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StepRow) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    @abstractmethod
    def _candidates(self, node: Outcome) -> Iterable[int]:
        """The steps that may enclose the node, likeliest first."""

    def index_of(self, node: Outcome) -> int | None:
        return next((at for at in self._candidates(node) if encloses(self[at], node)), None)


class HeldRow(StepRow):
    """A row whose steps are in memory."""

    def __init__(self, steps: list[Outcome], library: Outcome | None) -> None:
        self._steps = steps = sorted(steps, key=moment_of)
        first = steps[0]
        kind = kind_of(first.call.routine, first.call.inputs, first.port)
        likeness = Likeness(kind, first.call.site, first.call.inputs, first.result)
        for step in steps[1:]:
            likeness.add(step.call.inputs, step.result)
        super().__init__(likeness, first, steps[-1].event, library)
        is_any_recalled = any(step.call.recalled_at is not None for step in steps)
        self._places = {step: at for at, step in enumerate(steps)} if is_any_recalled else {}

    def __len__(self) -> int:
        return len(self._steps)

    def _item(self, index: int) -> Outcome:
        return self._steps[index]

    def _candidates(self, node: Outcome) -> Iterable[int]:
        if node in self._places:
            return [self._places[node]]
        index = bisect_left(self._steps, moment_of(node), key=moment_of)
        return [index] if index < len(self._steps) else []


class KnownRows:
    """Those that are still in use, so that tracking can tell when it has come to a step."""

    def __init__(self) -> None:
        self._rows: WeakValueDictionary[object, StepRow] = WeakValueDictionary()

    def __iter__(self) -> Iterator[StepRow]:
        return iter(list(self._rows.values()))

    def one_like(self, row: StepRow) -> StepRow:
        return self._rows.setdefault(row.identity, row)
