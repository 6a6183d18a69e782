"""What a call read of its inputs, from a recording of it.

A field counts as read if a procedure that ran takes it from its constructor, other than to copy it
into an updated term. An entry counts if its key was given to the library along with a collection
of that type. So it holds for every value of a type, and errs on the side of showing.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from mdd.base.halt import Halt
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views import term_of
from mdd.mercury.engine.views.values import MercuryTerm
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin, Constructor
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.subject.reading import TooLong, ValueReading, parts_with_keys, places_used
from mdd.terms.focus import Focus, Reading
from mdd.terms.term import Kind, Part, Term, size_up_to

_MOST_EVENTS_RUN_AGAIN = 300_000
_MOST_RECORDINGS = 20
_MOST_CALLS = 10_000
_MOST_UNRECORDED_PROCEDURES = 300
_MOST_KEYS = 40
_LARGEST_KEY = 60
_MOST_EVENTS_GONE_THROUGH = 20_000
_MOST_STEPS_GONE_THROUGH = 100
_MOST_PARTS_OF_INPUTS = 100_000
_WITHOUT_BODY = (CodeOrigin.EXTERNAL, CodeOrigin.FOREIGN, CodeOrigin.METHOD)


class CallFocus(Focus):
    """Of one result, or of the steps of a run. Nothing is worked out for a short question."""

    def __init__(self, trace: Trace, outcomes: Sequence[Outcome]) -> None:
        self._trace = trace
        self._outcomes = outcomes
        self._calls = list(dict.fromkeys([outcomes[0].call, outcomes[-1].call]))
        self._found: dict[object, tuple[Term, Sequence[Part] | None]] = {}

    @cached_property
    def reading(self) -> Reading | None:
        if len(self._outcomes) > _MOST_STEPS_GONE_THROUGH:
            return None
        if sum(each.call.last.weight for each in self._outcomes) <= _MOST_EVENTS_GONE_THROUGH:
            with suppress(TooLong, Halt, CheckError, RecursionError, MemoryError):
                calls = list(dict.fromkeys(each.call for each in self._outcomes))
                return self._trace.machine.hosting_replays(lambda: ValueReading(calls))
        return None

    @cached_property
    def _by_type(self) -> _TypeReading:
        reading = _TypeReading(self._trace)
        with suppress(Halt, CheckError, RecursionError, MemoryError):
            reading.take(self._calls)
        return reading

    def parts_read(self, term: Term) -> Sequence[Part] | None:
        if not isinstance(term, MercuryTerm):
            return None
        if term.identity not in self._found:
            self._found[term.identity] = term, self._parts_read(term) or None
        return self._found[term.identity][1]

    def _parts_read(self, term: MercuryTerm) -> Sequence[Part]:
        if term.kind is Kind.TERM and term.type.constructors:
            fields = self._by_type.fields[term.type.constructor_of(term.typed.value)]
            return [part for part in term.parts() if part.place in fields]
        keys = self._by_type.keys.get(term.type, [])
        if not keys or len(keys) > _MOST_KEYS:
            return []
        return parts_with_keys(term, keys)

    def is_passed_on(self, term: Term) -> bool:
        return isinstance(term, MercuryTerm) and id(term.typed.value) in self._in_inputs

    @cached_property
    def _in_inputs(self) -> set[int]:
        found: set[int] = set()
        waiting = deque(value for call in self._calls for value in call.inputs)
        while waiting and len(found) < _MOST_PARTS_OF_INPUTS:
            if type(value := waiting.popleft()) is tuple and id(value) not in found:
                found.add(id(value))
                waiting += value
        return found


class _TypeReading:
    """Beyond its budget, a call is taken to run every procedure that it could."""

    def __init__(self, trace: Trace) -> None:
        self.fields: defaultdict[Constructor, set[int]] = defaultdict(set)
        self.keys: dict[RuntimeType, list[Value]] = {}
        self._trace = trace
        self._seen: set[ProcedureHead] = set()
        self._events, self._recordings = _MOST_EVENTS_RUN_AGAIN, _MOST_RECORDINGS

    def take(self, calls: Sequence[RecordedCall]) -> None:
        waiting, unrecorded, room = deque(calls), set(), _MOST_CALLS
        while waiting:
            call, room = waiting.popleft(), room - 1
            is_users = not call.routine.head.predicate.in_library
            if is_users:
                self._note_procedure(call.routine.head, set())
            if room < 0 or (call.body is None and not self._record(call)):
                unrecorded.add(call.routine.head)
                continue
            for entry in call.body or ():
                if isinstance(entry, Outcome) and entry.index == 0:
                    waiting.append(entry.call)
                    if is_users and entry.call.routine.head.predicate.in_library:
                        self._note_keys(entry.call.routine.arguments(entry.call.inputs))
        self._note_reachable([head for head in unrecorded if not head.predicate.in_library])

    def _record(self, call: RecordedCall) -> bool:
        """A call without events has none of the user's code under it."""
        weight = call.last.weight if call.legs else 0
        if not weight or weight > self._events or not self._recordings:
            return False
        self._events, self._recordings = self._events - weight, self._recordings - 1
        self._trace.body(call)
        return True

    def _note_reachable(self, heads: Sequence[ProcedureHead]) -> None:
        waiting, reached = deque(heads), set(heads)
        while waiting and len(reached) < _MOST_UNRECORDED_PROCEDURES:
            callees: set[ProcedureHead] = set()
            head = waiting.popleft()
            self._seen.discard(head)
            self._note_procedure(head, callees)
            waiting += sorted(callees - reached, key=lambda each: each.predicate.symbol)
            reached |= callees

    def _note_procedure(self, head: ProcedureHead, callees: set[ProcedureHead]) -> None:
        has_body = head.predicate.origin not in _WITHOUT_BODY
        if head in self._seen or not has_body:
            return
        self._seen.add(head)
        procedure = self._trace.machine.program.procedure(head)
        for taking, places in places_used(procedure).items():
            if isinstance(taking.functor, Constructor):
                self.fields[taking.functor].update(places)
        for goal in checked.walk(procedure.body):
            if not isinstance(goal, checked.Call | checked.ConstructClosure):
                continue
            if not goal.callee.predicate.in_library:
                callees.add(goal.callee)
                if goal.callee.predicate.origin is CodeOrigin.GENERATED:
                    self._note_procedure(goal.callee, callees)

    def _note_keys(self, arguments: Sequence[TypedValue]) -> None:
        for collection in (each for each in arguments if each.type.arguments):
            kind = term_of(collection).kind
            if kind not in (Kind.MAP, Kind.SET, Kind.ARRAY):
                continue
            keys = self.keys.setdefault(collection.type, [])
            wanted = collection.type.arguments[0]
            if kind is Kind.ARRAY:
                wanted = wanted.table.named("builtin", "int")
            given = (term_of(each) for each in arguments if each.type is wanted)
            key = next((each for each in given if each.has_value), None)
            is_usable = (
                key and len(keys) <= _MOST_KEYS and size_up_to(key, _LARGEST_KEY) < _LARGEST_KEY
            )
            if key and is_usable and key.typed.value not in keys:
                keys.append(key.typed.value)
