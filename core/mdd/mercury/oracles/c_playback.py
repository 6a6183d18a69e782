"""The C calls of a rehearsal. None has an effect outside the version that is rehearsed.

A call that the program made too is played back, as its I/O is. That is right if the two versions
have the same C. Where they do not, `ChangedC` says what the other version's would have done. A call
that changes nothing may come or go, and runs in a second copy if the program did not make it.
"""

from __future__ import annotations

from collections import deque

from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.engine.foreign.routines import CRoutine, call_counting
from mdd.mercury.engine.foreign.running.calls import Inputs
from mdd.mercury.engine.foreign.second_copy import CannotRun, CCall, SecondCopy
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.oracles.changed_c import ChangedC, c_counterpart, result_of
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.experiments import Behaviour, Departure, is_in_c, is_same_request
from mdd.mercury.oracles.transfer import Call, Crossing


def call_alone(routine: Routine, inputs: Inputs) -> Value:
    """With no run to take the state of C from. Raises `Halt` if the call may depend on that."""
    assert isinstance(routine, CRoutine)
    if routine.effects.shares_memory or not routine.effects.is_passive:
        raise CannotRun(routine)
    return routine.machine.state(SecondCopy).call_at(0, CCall(routine, inputs), call_counting)


class CPlayback:
    """`there` goes from the program to the other version, and `back` the other way."""

    def __init__(self, there: Crossing, back: Crossing | None) -> None:
        self._there = there
        self._back = back
        self._actions = there.source.io.actions
        self._changed = ChangedC(there)
        self._copy = SecondCopy(there.source, self._changed.counterpart)
        self._position = 0
        self._script: deque[int] = deque()
        """The places in the I/O table of the calls that are yet to be played back."""

    def begin(self, question: Assertion) -> None:
        self._position = (question.state.start if self._back else question.state.end).io
        places = (action.place for action in question.actions if self._back and is_in_c(action))
        self._script = deque(place for place in places if place is not None)
        self._copy.forget_own_calls()
        for routine in {self._routine_at(place) for place in self._script}:
            if not routine.effects.is_passive and c_counterpart(self._there, routine) is None:
                raise NoCounterpart

    def call(self, routine: Routine, inputs: Inputs, behaviour: Behaviour) -> Value:
        """Raises `Departure` if the program did otherwise, and `Halt` if that cannot be known."""
        assert isinstance(routine, CRoutine)
        request = Call(routine, inputs).atom()
        place = self._take(routine, request)
        if place is None and routine.effects.is_passive:
            return self._copy.call_at(self._position, CCall(routine, inputs), call_counting)
        if place is None:
            if self._back is None or c_counterpart(self._back, routine) is None:
                raise CannotRun(routine)
            behaviour.actions.append(request)
            raise Departure
        return self._play(place, routine, request, behaviour)

    def _take(self, routine: CRoutine, request: Atom) -> int | None:
        """The place of the same call, up to the next that is not passive."""
        for place in self._script:
            is_passive = self._routine_at(place).effects.is_passive
            if self._is_request(place, routine, request):
                if is_passive:
                    self._script.remove(place)
                else:
                    while self._script.popleft() != place:
                        pass
                self._position = max(self._position, place + 1)
                return place
            if not is_passive:
                break
        return None

    def _is_request(self, place: int, routine: CRoutine, request: Atom) -> bool:
        original = self._routine_at(place)
        if (
            c_counterpart(self._there, original) is not routine
            or original.steps[place].first != place
        ):
            return False
        call = self._changed.counterpart(self._actions[place])
        return call is not None and is_same_request(Call(routine, call.inputs).atom(), request)

    def _play(self, place: int, routine: CRoutine, request: Atom, behaviour: Behaviour) -> Value:
        original, first = self._routine_at(place), place
        finding = self._changed.finding(place)
        behaviour.is_doubtful |= finding.is_doubtful
        while True:
            if not routine.effects.is_passive:
                behaviour.actions.append(request)
            if finding.is_wrong and finding.right is None:
                raise Departure
            if finding.right is not None:
                return finding.right.result
            if not self._calls_back_alike(original, place):
                break
            later = (
                p for p in self._script if p in original.steps and original.steps[p].first == first
            )
            self._script.remove(place := next(later))
            self._position = place + 1
        action = self._actions[place]
        try:
            return result_of(self._there, Call(original, action.inputs), action.result)
        except NoCounterpart:
            raise CannotRun(routine) from None

    def _calls_back_alike(self, original: CRoutine, place: int) -> bool:
        """Make the callback in which a step ended, if it did. It must give what C was given."""
        step = original.steps[place]
        if step.callback is None:
            return False
        theirs = Call(step.callback.routine, step.callback.inputs)
        try:
            call = self._there.call(theirs.atom())
            given = result_of(self._there, theirs, step.answer)
        except NoCounterpart:
            raise CannotRun(original) from None
        answer = call.routine.run_counting(call.inputs)
        if (answer is None) != (given is None) or first_difference(
            call.atom(answer).arguments, call.atom(given).arguments
        ):
            raise Departure
        return True

    def _routine_at(self, place: int) -> CRoutine:
        routine = self._actions[place].routine
        assert isinstance(routine, CRoutine)
        return routine
