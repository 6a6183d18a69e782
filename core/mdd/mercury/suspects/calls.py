"""What a call in the buggy clause does, with inputs that may not be those of the real run.

A call that the run made is fixed for those inputs. For others, the user's procedures are free, and
the library, which is trusted, is run, put into formulas, or read clause by clause.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import z3

from mdd.base.halt import Halt
from mdd.base.records import immutable
from mdd.mercury.edt.recording.calls import RecordedCall
from mdd.mercury.engine.runtime.closures import opened_closure
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.values.inspection import ARRAY_TYPES, BITMAP, TypedValue
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Procedure
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.semantics.types import Purity
from mdd.mercury.suspects.operations import Operation, operation_of
from mdd.mercury.suspects.recorded import RecordedBody
from mdd.mercury.suspects.scalars import Inexpressible
from mdd.mercury.suspects.states import Behaviour, End, Path, Solution, State
from mdd.mercury.suspects.terms import Pairs, Scalar, Term, is_state
from mdd.mercury.suspects.unifications import Unifier

AnyCall = checked.Call | checked.CallClosure
Reader = Callable[[Procedure, State], Sequence[Path] | None]
"""Gives every path through a callee, or None if there are too many."""

_MOST_SOLUTIONS = 500
_MOST_CALLS_COMPARED = 8
_UPDATED_IN_PLACE = ("store", "hash_table", "mutvar")


@immutable
class _Request:
    routine: Routine
    types: Sequence[RuntimeType]
    inputs: Sequence[Term]

    @property
    def does_io(self) -> bool:
        return any(is_state(term.type) for term in self.inputs)

    @property
    def has_effects(self) -> bool:
        is_pure = self.routine.head.predicate.purity is Purity.PURE
        symbols = [term.type.symbol for term in self.inputs]
        updates = any(
            symbol in ARRAY_TYPES or symbol == BITMAP or symbol.module in _UPDATED_IN_PLACE
            for symbol in symbols
        )
        return self.does_io or updates or not is_pure

    @property
    def may_run_users_code(self) -> bool:
        predicate = self.routine.head.predicate
        return not predicate.in_library or any(term.type.is_closure for term in self.inputs)


class Caller:
    """With `trusts_callees`, the user's procedures are read as the library's are."""

    def __init__(self, body: RecordedBody, read: Reader, *, trusts_callees: bool) -> None:
        self._body = body
        self._machine = body.machine
        self._unifier = Unifier(body.machine)
        self._read = read
        self._trusts_callees = trusts_callees
        self._inputs: dict[RecordedCall, list[TypedValue]] = {}
        self._next: dict[AnyCall, int] = {}

    def behaviours(self, goal: AnyCall, state: State) -> Iterator[Behaviour]:
        request = self._request(goal, state)
        if request is None:
            yield from self.free(goal, state)
            return
        known = [value for term in request.inputs if (value := state.store.known(term))]
        is_known = len(known) == len(request.inputs)
        if not is_known and (operation := _operation(request)):
            with suppress(Inexpressible):
                yield from self._calculate(goal, operation, request, state)
                return
        for call in self._recorded(goal, request, is_known):
            pairs: Pairs = list(zip(request.inputs, self._inputs_of(call), strict=True))
            if same := state.store.unify(pairs):
                yield from self._as_recorded(goal, request, call, state.within(same))
            if (other := state.store.differ(pairs)) is None:
                return
            state = state if is_known else state.within(other)
        if request.has_effects or (request.may_run_users_code and not self._trusts_callees):
            yield from self.free(goal, state)
        elif is_known and not request.may_run_users_code:
            yield from self._run(goal, request, known, state)
        else:
            yield from self._inline(goal, request, state)

    def free(self, goal: AnyCall, state: State) -> Iterator[Behaviour]:
        """Anything that the callee's determinism allows."""
        types = [self._unifier.type_of(output, state) for output in checked.outputs_of(goal)]
        tells_something = goal.determinism.can_fail or not all(map(is_state, types))
        state = replace(state, guesses=state.guesses + tells_something)
        if any(map(is_state, types)):
            state = replace(state, effects=(*state.effects, None))
        if goal.determinism.can_succeed:
            store, outputs = state.store.fresh(types)
            yield Behaviour(state.within(store), [Solution(outputs)])
        if goal.determinism.can_fail or not goal.determinism.can_succeed:
            yield Behaviour(state, throws=not goal.determinism.can_fail)

    def _request(self, goal: AnyCall, state: State) -> _Request | None:
        inputs = [self._unifier.value(variable, state) for variable in checked.inputs_of(goal)]
        if isinstance(goal, checked.Call):
            routine = self._machine.routine(goal.callee)
            types = [self._machine.types.resolve(t, state.types) for t in goal.type_arguments]
        elif isinstance(closure := inputs[0], TypedValue):
            routine, types, curried = opened_closure(closure.value)
            inputs = [*curried, *inputs[1:]]
        else:
            return None
        if not routine.is_method:
            return _Request(routine, types, inputs)
        try:
            routine, resolved = routine.resolve((*types, *inputs))
        except Halt:
            return None
        return _Request(routine, resolved[: len(routine.signature.parameters)], inputs)

    def _recorded(self, goal: AnyCall, request: _Request, is_known: bool) -> Iterator[RecordedCall]:
        """A goal that ran many times is likely to come back to its calls in the same order."""
        calls = self._body.calls_at(goal)
        chosen = self._body.chosen_solutions.get(goal)
        if chosen is not None and chosen.call.routine is request.routine:
            yield chosen.call
        first = self._next.get(goal, 0)
        for offset in range(len(calls) if is_known else min(len(calls), _MOST_CALLS_COMPARED)):
            index = (first + offset) % len(calls)
            if calls[index].routine is request.routine:
                self._next[goal] = index
                yield calls[index]

    def _inputs_of(self, call: RecordedCall) -> list[TypedValue]:
        if call not in self._inputs:
            arguments = zip(
                call.routine.arguments(call.inputs), call.routine.head.flows, strict=True
            )
            self._inputs[call] = [argument for argument, flow in arguments if flow.is_input]
        return self._inputs[call]

    def _as_recorded(
        self, goal: AnyCall, request: _Request, call: RecordedCall, state: State
    ) -> Iterator[Behaviour]:
        effects = (*state.effects, call) if request.does_io else state.effects
        state = replace(state, calls=(*state.calls, call), effects=effects)
        solutions = [
            replace(_solution(call.routine, call.inputs, outcome.result), outcome=outcome)
            for outcome in call.outcomes
            if outcome.port is Port.EXIT
        ]
        was_cut_short = call.can_redo and call.last.port is Port.EXIT
        if was_cut_short and not (request.may_run_users_code or request.has_effects):
            for behaviour in self._run(goal, request, self._inputs_of(call), state):
                rest = behaviour.solutions[len(solutions) :]
                yield replace(behaviour, solutions=[*solutions, *rest])
            return
        yield Behaviour(state, solutions, throws=call.last.port is Port.EXCEPTION)
        if was_cut_short:
            for more in self.free(goal, state):
                if more.solutions:
                    yield replace(more, solutions=[*solutions, *more.solutions])

    def _calculate(
        self, goal: AnyCall, operation: Operation, request: _Request, state: State
    ) -> list[Behaviour]:
        operands = [state.store.expression(term) for term in request.inputs]
        store = state.store.assume(operands[-1] != 0) if operation.divides else state.store
        if store is None:
            return [Behaviour(state, throws=True)]
        result = operation.formula(*operands)
        if outputs := checked.outputs_of(goal):
            output = Scalar(result, self._unifier.type_of(outputs[0], state))
            return [Behaviour(state.within(store), [Solution([output])])]
        true, false = store.assume(result), store.assume(z3.Not(result))
        behaviours = [Behaviour(state.within(true), [Solution(())])] if true else []
        return [*behaviours, Behaviour(state.within(false))] if false else behaviours

    def _run(
        self, goal: AnyCall, request: _Request, known: Sequence[TypedValue], state: State
    ) -> Sequence[Behaviour]:
        routine = request.routine
        inputs = (*request.types, *(typed.value for typed in known))
        try:
            result = routine.run_counting(inputs)
            can_redo = routine.head.determinism.can_redo
            results = list(islice(result, _MOST_SOLUTIONS)) if can_redo else [result]
        except Thrown:
            return [Behaviour(state, throws=True)]
        except (Halt, CheckError, RecursionError, MemoryError):
            return list(self.free(goal, state))
        solutions = [_solution(routine, inputs, each) for each in results if each is not None]
        return [Behaviour(state, solutions)]

    def _inline(self, goal: AnyCall, request: _Request, state: State) -> Iterator[Behaviour]:
        try:
            procedure = request.routine.procedure
        except CheckError:
            procedure = None
        if procedure is None:
            yield from self.free(goal, state)
            return
        parameters = list(zip(procedure.parameters, procedure.head.flows, strict=True))
        given = (parameter for parameter, flow in parameters if flow.is_input)
        types = dict(zip(procedure.type_parameters, request.types, strict=True))
        entered = replace(state, values={}, types=types).bind(given, request.inputs)
        paths = self._read(procedure, entered)
        if paths is None:
            yield from self.free(goal, state)
            return
        behaviours = [self._returning(procedure, path, state) for path in paths]
        yield from _in_turn(behaviours, state) if goal.determinism.can_redo else behaviours

    def _returning(self, procedure: Procedure, path: Path, caller: State) -> Behaviour:
        after = replace(path.state, values=caller.values, types=caller.types)
        if path.end is not End.SUCCESS:
            return Behaviour(after, throws=path.end is End.EXCEPTION)
        parameters = zip(procedure.parameters, procedure.head.flows, strict=True)
        outputs = [self._unifier.value(p, path.state) for p, flow in parameters if flow.is_output]
        hidden = [self._machine.types.resolve(t, path.state.types) for t in procedure.type_results]
        return Behaviour(after, [Solution(outputs, hidden)])


def _in_turn(behaviours: Sequence[Behaviour], before: State) -> Sequence[Behaviour]:
    """The paths of a callee that can redo are its solutions, if no condition sets them apart.

    Otherwise each is taken alone, which may fail where another solution would succeed.
    """
    base = before.store
    if all(
        each.state.guesses == before.guesses and base.is_like(each.state.store)
        for each in behaviours
    ):
        solutions = [solution for each in behaviours for solution in each.solutions]
        return [Behaviour(before, solutions, any(each.throws for each in behaviours))]
    return [
        replace(each, state=replace(each.state, guesses=before.guesses + 1)) for each in behaviours
    ]


def _operation(request: _Request) -> Operation | None:
    return operation_of(request.routine.head, [term.type for term in request.inputs])


def _solution(routine: Routine, inputs: tuple[Value, ...], result: Value) -> Solution:
    arguments = zip(routine.arguments(inputs, result), routine.head.flows, strict=True)
    outputs = [argument for argument, flow in arguments if flow.is_output]
    existentials = len(routine.signature.existentials)
    hidden = result[len(outputs) :] if existentials and len(outputs) + existentials > 1 else ()
    return Solution(outputs, hidden)
