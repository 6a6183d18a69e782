"""What a short call read, value by value, from a recording of all of it.

Each call within it is gone through with the values that it was given and that its own calls gave.
A field is read if any branch of the procedure takes it out and uses it. The library is not looked
into: given a key, it reads that entry, and otherwise all of the collection that it is given.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from mdd.mercury.edt.recording.calls import Outcome, Recall, RecordedCall
from mdd.mercury.edt.recording.whole_calls import recorded_whole
from mdd.mercury.engine.primitives.registry import find_inline, passes_on_a_value
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import HOLE, Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views import term_of
from mdd.mercury.engine.views.values import MercuryTerm, library_symbol
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import AtomicGoal, Procedure
from mdd.mercury.semantics.declarations import Constructor
from mdd.mercury.semantics.typed import Functor, Literal, Variable
from mdd.mercury.semantics.types import TypeVariable
from mdd.terms.focus import Reading
from mdd.terms.term import Kind, MapEntry, Part, Term

_MOST_CALLS = 12_000
_MOST_PARTS_AT_ONCE = 3000
_MOST_KEYS = 40
_MOST_ENTRIES_SEARCHED = 20_000
_KEYED = (Kind.MAP, Kind.SET, Kind.ARRAY)
_JOINING = ("++", "append", "cons", "snoc", "singleton")
_LOOKING_AT_SIZE = ("is_empty", "is_non_empty", "count", "size", "min", "max", "in_bounds")
_COMPARING = ("sort", "member", "contains", "remove", "delete", "merge", "assoc", "search")
_INDEXING = re.compile(
    r"length|count_code_units|(det_|unsafe_)?(between|(prev_)?index(_next|_code_unit)?)"
)
_READING_ALL = ("builtin", "string", "io", "pprint", "pretty_printer", "deconstruct", "assoc_list")


class TooLong(Exception):
    pass


class ValueReading(Reading):
    def __init__(self, calls: Sequence[RecordedCall]) -> None:
        self._fields: defaultdict[int, set[int]] = defaultdict(set)
        self._gone_through: set[int] = set()
        self._read_whole: set[int] = set()
        self._kept: list[Value] = []
        """Whatever is known by its address, so that nothing else comes to have that."""
        self._characters: dict[int, range | None] = {}
        """None for a string that was only measured: no excerpt is drawn to give its length."""
        self._joined: dict[int, Sequence[TypedValue]] = {}
        self._keys: defaultdict[RuntimeType, list[Value]] = defaultdict(list)
        self._types_gone_through: set[RuntimeType] = set()
        for call in calls:
            if (twin := recorded_whole(call, _MOST_CALLS)) is None:
                raise TooLong
            self._take(twin.last)

    def parts_read(self, term: Term) -> Iterable[Part]:
        if not isinstance(term, MercuryTerm) or term.type.is_closure:
            return term.held.parts()
        address = id(term.typed.value)
        is_all = address in self._gone_through
        if term.is_linked or term.kind is Kind.TERM:
            places = self._fields.get(address, ())
            return (part for part in term.held.parts() if is_all or part.place in places)
        keys = self._keys.get(term.type, [])
        if is_all or term.type in self._types_gone_through or len(keys) > _MOST_KEYS:
            return term.parts()
        if keys and term.count > _MOST_ENTRIES_SEARCHED and term.kind in (Kind.MAP, Kind.SET):
            return term.parts()
        return parts_with_keys(term, keys) if keys else ()

    def characters_read(self, term: Term) -> range | None:
        if not isinstance(term, MercuryTerm) or id(term.typed.value) in self._gone_through:
            return None
        return self._characters.get(id(term.typed.value), range(0))

    def _take(self, top: Outcome) -> None:
        """In the order of the run, so that a join is known before its result is read."""
        waiting = [top]
        while waiting:
            outcome = waiting.pop()
            call, body = outcome.call, outcome.call.body or ()
            self._kept += call.inputs, outcome.result
            if any(isinstance(entry, Recall) for entry in body):
                raise TooLong
            made = [entry for entry in body if isinstance(entry, Outcome)]
            if call.routine.has_events and call.routine.procedure is not None:
                self._run_through(call, made)
            elif call.caller is None or call.caller.routine.has_events:
                self._note_library(outcome)
            waiting += (each for each in reversed(made) if each.index == 0)
            call.body = None

    def _run_through(self, call: RecordedCall, made: Sequence[Outcome]) -> None:
        procedure = call.routine.procedure
        assert procedure is not None
        uses = _uses(procedure)
        bound = [*zip(procedure.parameters, call.routine.arguments(call.inputs), strict=True)]
        for outcome in made:
            goal = outcome.call.site.goal if outcome.call.site else None
            if isinstance(goal, checked.Call | checked.CallClosure) and outcome.port is Port.EXIT:
                values = outcome.call.routine.arguments(outcome.call.inputs, outcome.result)
                outputs = checked.outputs_of(goal)
                pairs = zip(reversed(goal.arguments), reversed(values), strict=False)
                bound += (pair for pair in pairs if pair[0] in outputs)
        met: set[Hashable] = set()
        for variable, typed in bound:
            if typed.value is not HOLE and (variable, id(typed.value)) not in met:
                met.add((variable, id(typed.value)))
                for goal in uses.get(variable, ()):
                    bound += self._use(procedure, goal, typed)
        for goal in _indexings(procedure):
            values_of = [[t for v, t in bound if v is each] for each in checked.inputs_of(goal)]
            self._use_in_indexing(goal, values_of)

    def _use_in_indexing(self, goal: checked.Call, inputs: Sequence[Sequence[TypedValue]]) -> None:
        """A place that was worked out by arithmetic is not recorded, and so may be any."""
        given = [typed for each in inputs for typed in each if typed.value is not HOLE]
        if not (all(inputs) and self._note_indexing(goal.callee.predicate.symbol.name, given)):
            for typed in given:
                self._go_through(typed, is_whole=True)

    def _use(
        self, procedure: Procedure, goal: AtomicGoal, typed: TypedValue
    ) -> Iterator[tuple[Variable, TypedValue]]:
        """The variables that the goal binds to parts of the value."""
        match goal:
            case checked.Assign():
                yield goal.target, typed
            case checked.Test() | checked.Call():
                self._go_through(typed, is_whole=True)
            case checked.Deconstruct(functor=Literal()):
                self._gone_through.add(id(typed.value))
            case checked.Deconstruct(functor=functor, arguments=variables):
                top = decompose(typed)
                if isinstance(functor, Constructor) and top.functor != functor.name:
                    return
                parts = top.arguments
                if len(parts) == len(variables):
                    self._fields[id(typed.value)].update(places_used(procedure)[goal])
                    yield from ((v, part) for v, part in zip(variables, parts, strict=True) if v)

    def _note_library(self, outcome: Outcome) -> None:
        routine = outcome.call.routine
        module, name, _ = routine.head.predicate.symbol
        typed = zip(
            routine.arguments(outcome.call.inputs), routine.signature.arguments, strict=True
        )
        given = [(value, type_) for value, type_ in typed if value.value is not HOLE]
        values = [value for value, _ in given]
        if name in _LOOKING_AT_SIZE or (module, name) == ("builtin", "unsafe_promise_unique"):
            return
        if module == "string" and self._note_indexing(name, values):
            return
        if module == "cord" and name in _JOINING:
            self._joined[id(outcome.result)] = values
            return
        if module == "list" and name in _JOINING:
            given = given[:-1]
        is_whole = module in _READING_ALL or not routine.head.predicate.in_library
        is_whole = is_whole or (module == "list" and name.startswith(_COMPARING))
        loose = [value for value, type_ in given if isinstance(type_, TypeVariable)]
        for value, type_ in given:
            if (key := _key_into(value, values, loose)) is not None:
                self._go_through(key, is_whole=True)
                if key.value not in self._keys[value.type][:_MOST_KEYS]:
                    self._keys[value.type].append(key.value)
            elif is_whole or not isinstance(type_, TypeVariable):
                self._go_through(value, is_whole=is_whole)

    def _note_indexing(self, name: str, given: Sequence[TypedValue]) -> bool:
        """Whether the call reads only the size of a string, or some places in it. Places count
        bytes, so they are taken for characters only where the two agree."""
        texts = [each.value for each in given if type(each.value) is str]
        places = [each.value for each in given if type(each.value) is int]
        if len(texts) != 1 or not texts[0].isascii() or not _INDEXING.fullmatch(name):
            return False
        known = self._characters.setdefault(id(texts[0]), None)
        if places:
            known = known or range(places[0], places[0] + 1)
            start = min(known.start, min(places) - ("prev" in name))
            self._characters[id(texts[0])] = range(start, max(known.stop, max(places) + 1))
        return True

    def _go_through(self, typed: TypedValue, *, is_whole: bool) -> None:
        """Unless it is read whole, only as far as the library's own types reach."""
        waiting: list[Term] = [term_of(typed)]
        done = self._read_whole if is_whole else self._gone_through
        for term in waiting:
            if len(waiting) > _MOST_PARTS_AT_ONCE:
                raise TooLong
            if isinstance(term, MercuryTerm):
                value, type_ = term.typed
                is_open = is_whole or type_.is_tuple or library_symbol(type_) is not None
                if id(value) in done or not is_open or type_.is_closure:
                    continue
                if term.kind is Kind.STRING and not is_whole:
                    continue
                self._kept.append(value)
                done.add(id(value))
                self._gone_through.add(id(value))
                waiting += map(term_of, self._joined.get(id(value), ()))
                if term.kind is Kind.MAP:
                    self._types_gone_through.add(type_)
            if term.is_linked:
                waiting += term.arguments
            elif term.kind is not Kind.STRING:
                waiting += (part.term for part in islice(term.parts(), _MOST_PARTS_AT_ONCE))


def _key_into(
    collection: TypedValue, given: Sequence[TypedValue], loose: Sequence[TypedValue]
) -> TypedValue | None:
    """`loose` are the arguments that the library knows only by a type variable."""
    kind = term_of(collection).kind if collection.type.arguments else None
    if kind is Kind.ARRAY:
        index = collection.type.table.named("builtin", "int")
        return next((each for each in given if each.type is index), None)
    if kind not in _KEYED or any(each.type.is_closure for each in given):
        return None
    return next((each for each in loose if each.type is collection.type.arguments[0]), None)


def parts_with_keys(term: Term, keys: Sequence[Value]) -> list[Part]:
    if term.kind in (Kind.ARRAY, Kind.GRID):
        return [part for at in sorted(keys) if at >= 0 for part in term.page(at, 1)]
    parts = islice(term.parts(), _MOST_ENTRIES_SEARCHED)
    return list(islice((part for part in parts if _key_of(part.term) in keys), len(keys)))


def _key_of(term: Term) -> Value:
    key = term.key.term if isinstance(term, MapEntry) else term
    return key.typed.value if isinstance(key, MercuryTerm) else None


@lru_cache(2000)
def _uses(procedure: Procedure) -> dict[Variable, list[AtomicGoal]]:
    uses: dict[Variable, list[AtomicGoal]] = {}
    for goal in checked.walk(procedure.body):
        is_unification = isinstance(goal, checked.Assign | checked.Test | checked.Deconstruct)
        if isinstance(goal, AtomicGoal) and (is_unification or _reads_whole(goal)):
            for variable in checked.inputs_of(goal):
                uses.setdefault(variable, []).append(goal)
    return uses


@lru_cache(2000)
def _indexings(procedure: Procedure) -> list[checked.Call]:
    calls = (goal for goal in checked.walk(procedure.body) if isinstance(goal, checked.Call))
    return [goal for goal in calls if _is_unrecorded(goal) and _is_indexing(goal)]


def _reads_whole(goal: AtomicGoal) -> bool:
    return isinstance(goal, checked.Call) and _is_unrecorded(goal) and not _is_indexing(goal)


def _is_indexing(goal: checked.Call) -> bool:
    module, name, _ = goal.callee.predicate.symbol
    return module == "string" and bool(_INDEXING.fullmatch(name))


def _is_unrecorded(goal: checked.Call) -> bool:
    """As a comparison is."""
    if goal.callee.predicate.symbol.name in _LOOKING_AT_SIZE:
        return False
    return find_inline(goal.callee) is not None and not passes_on_a_value(goal.callee)


@lru_cache(2000)
def places_used(procedure: Procedure) -> dict[checked.Deconstruct, list[int]]:
    """The fields that each goal takes out, other than to copy them into an updated term."""
    goals = list(checked.walk(procedure.body))
    flows = zip(procedure.parameters, procedure.head.flows, strict=True)
    uses = Counter(parameter for parameter, flow in flows if flow.is_output)
    for goal in goals:
        if isinstance(goal, checked.Switch):
            uses[goal.variable] += 1
        elif isinstance(goal, checked.AtomicGoal):
            uses.update(checked.inputs_of(goal))
    copies = Counter(each for g in goals if isinstance(g, checked.Construct) for each in _held(g))
    return {
        goal: [at for functor, at, each in _held(goal) if uses[each] > copies[functor, at, each]]
        for goal in goals
        if isinstance(goal, checked.Deconstruct)
    }


def _held(goal: checked.Construct | checked.Deconstruct) -> Iterator[tuple[Functor, int, Variable]]:
    return ((goal.functor, at, each) for at, each in enumerate(goal.arguments) if each)
