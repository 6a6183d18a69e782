"""Following a value through a primitive, which has no body to read.

A primitive cannot look inside a value of a variable type, nor need it copy a structure. So if the
very object that is being tracked, or one that holds it, also came from a closure that the
primitive called, or was given to it, then that is where the value came from.
"""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import Entry, Outcome, Recall, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.array_sources import source_of_element
from mdd.mercury.edt.tracking.origin import Path
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.hashing import key_of
from mdd.mercury.engine.values.inspection import TypedValue, closure_head, decompose, is_structure
from mdd.mercury.semantics.types import Purity, TypeVariable
from mdd.search.tree import Role


@immutable
class Place:
    """An argument, from 0, of a call."""

    outcome: Outcome
    argument: int
    role: Role

    @property
    def value(self) -> TypedValue:
        call = self.outcome.call
        is_exit = self.role is Role.OUTPUT and self.outcome.port is Port.EXIT
        result = self.outcome.result if is_exit else None
        return call.routine.arguments(call.inputs, result)[self.argument]


def source_in_primitive(
    trace: Trace, primitive: Outcome, stop: int, tracked: Place, path: Path
) -> Place | None:
    """Where a value came from that the primitive returned, or passed to a closure after `stop`
    entries of its body. `path` becomes its path there."""
    if primitive.call.routine.head.predicate.tabling is not None:
        return _source_in_table(trace, primitive, tracked)
    if tracked.role is Role.OUTPUT:
        call = primitive.call
        values = [argument.value for argument in call.routine.arguments(call.inputs)]
        argument = source_of_element(call.routine.head.predicate.symbol, values, path)
        if argument is not None:
            return Place(primitive, argument, Role.INPUT)
    sources = {_identity(place.value): place for place in _sources(trace, primitive, stop)}
    if tracked.role is Role.INPUT and (closure := closure_holding(primitive, tracked)):
        path.append(tracked.argument + 1)
        return closure
    value = tracked.value
    for remaining in range(len(path), -1, -1):
        if source := sources.get(_identity(value)):
            del path[remaining:]
            return source
        arguments = decompose(value).arguments
        if remaining == 0 or path[remaining - 1] > len(arguments):
            break
        value = arguments[path[remaining - 1] - 1]
    return None


def _identity(typed: TypedValue) -> tuple[int, int]:
    return id(typed.value), id(typed.type)


def _sources(trace: Trace, primitive: Outcome, stop: int) -> Iterator[Place]:
    """The likeliest last. An impure primitive may return what an earlier one was given."""
    call = primitive.call
    if _is_impure_primitive(call) and (caller := trace.caller(call)):
        for earlier in _exits(trace.body(caller)[: call.position]):
            if _is_impure_primitive(earlier.call):
                yield from opaque_inputs(earlier)
    yield from opaque_inputs(primitive)
    for exit_ in _exits(trace.closure_calls(call)[:stop]):
        for index, flow in enumerate(exit_.call.routine.head.flows):
            if flow.is_output:
                yield Place(exit_, index, Role.OUTPUT)


def _exits(entries: list[Entry]) -> Iterator[Outcome]:
    return (e for e in entries if isinstance(e, Outcome) and e.port is Port.EXIT)


def _is_impure_primitive(call: RecordedCall) -> bool:
    routine = call.routine
    return routine.procedure is None and routine.head.predicate.purity is not Purity.PURE


def opaque_inputs(outcome: Outcome) -> Iterator[Place]:
    """Those that can be known again by their identity."""
    routine = outcome.call.routine
    for index, type_ in enumerate(routine.signature.arguments):
        if routine.head.flows[index].is_input:
            place = Place(outcome, index, Role.INPUT)
            if is_structure(place.value.value) or isinstance(type_, TypeVariable):
                yield place


def closure_holding(primitive: Outcome, tracked: Place) -> Place | None:
    """The primitive's closure, if the tracked input is one of its curried arguments."""
    head = tracked.outcome.call.routine.head
    for place in opaque_inputs(primitive):
        closure = place.value
        is_callee = closure.type.is_closure and closure_head(closure.value) is head
        if is_callee and tracked.argument < len(decompose(closure).arguments):
            return place
    return None


def _source_in_table(trace: Trace, table: Outcome, tracked: Place) -> Place | None:
    """A memo table passes its inputs to the procedure behind it, and the outputs back. The call
    that filled the row may have had another value for an input that is promised to be implied."""
    if tracked.role is Role.INPUT:
        given = Place(table, tracked.argument, Role.INPUT)
        ours, theirs = given.value, tracked.value
        return given if ours.value is theirs.value or key_of(*ours) == key_of(*theirs) else None
    entries: list[Entry] = []
    for entry in trace.body(table.call):
        entries += trace.recalled(entry) if isinstance(entry, Recall) else [entry]
    exits = list(_exits(entries))
    same = (exit_ for exit_ in exits if exit_.result is table.result)
    source = next(same, exits[table.index] if table.index < len(exits) else None)
    return Place(source, tracked.argument, Role.OUTPUT) if source else None
