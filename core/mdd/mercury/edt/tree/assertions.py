"""Turns an outcome into what it asserts."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.sequences import Computed
from mdd.hunt.dialogue import Symptom
from mdd.mercury.edt.recording.calls import Outcome, RecordedCall
from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.edt.tree.state import CallState, Stretch
from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value

_SYMPTOMS = {
    Port.EXIT: Symptom.WRONG_ANSWER,
    Port.FAIL: Symptom.MISSING_ANSWER,
    Port.EXCEPTION: Symptom.EXCEPTION,
}


def assertion_of(outcome: Outcome) -> Assertion:
    call = outcome.call
    performed = call.routine.machine.io.actions

    def action(index: int) -> Atom:
        done = performed[place := outcome.action_number(index)]
        return _atom(done.routine, done.inputs, done.result, place)

    earlier = Computed(outcome.index, lambda index: exit_atom(call.outcomes[index]))
    return Assertion(
        kind=_SYMPTOMS[outcome.port],
        atom=exit_atom(outcome) if outcome.port is Port.EXIT else call_atom(call),
        solutions=earlier if outcome.port is Port.FAIL else (),
        exception=outcome.result if outcome.port is Port.EXCEPTION else None,
        actions=Computed(outcome.action_count, action),
        earlier=earlier,
        state=state_of(outcome),
    )


def state_of(outcome: Outcome) -> CallState:
    call = outcome.call

    def outputs() -> Iterator[TypedValue]:
        first = outcome.index if outcome.port is Port.EXIT else 0
        for each in call.outcomes[first : outcome.index + 1]:
            if each.port is Port.EXIT:
                yield from exit_atom(each).arguments
            elif each.port is Port.EXCEPTION:
                yield each.result

    def stretch(index: int) -> Stretch:
        leg = outcome.leg if index == outcome.index else call.legs[index]
        return Stretch(leg.begun, leg.end)

    stretches = Computed(outcome.index + 1, stretch)
    return CallState(call.routine.machine, stretches, lambda: call_atom(call).arguments, outputs)


def call_atom(call: RecordedCall) -> Atom:
    return _atom(call.routine, call.inputs, None)


def exit_atom(outcome: Outcome) -> Atom:
    return _atom(outcome.call.routine, outcome.call.inputs, outcome.result)


def _atom(
    routine: Routine, inputs: tuple[Value, ...], result: Value, place: int | None = None
) -> Atom:
    type_arguments = inputs[: len(routine.signature.parameters)]
    return Atom(routine.head, routine.arguments(inputs, result), type_arguments, place)
