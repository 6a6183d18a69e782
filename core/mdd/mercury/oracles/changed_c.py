"""Which of a run's C calls would have gone otherwise with another version's C.

What C does to its memory cannot be compared, only what comes of it. So the run's calls are all
repeated in a copy of the other version. When one gives or prints something else, the cause is among
the changes to the code that has run. If there is only one such change, it is the fault.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict

from mdd.base.halt import Halt
from mdd.base.records import immutable
from mdd.mercury.engine.foreign.routines import CRoutine, ForeignRoutine, c_routine_of
from mdd.mercury.engine.foreign.running.words import with_foreign_parts
from mdd.mercury.engine.foreign.second_copy import CCall, Repetition, SecondCopy
from mdd.mercury.engine.runtime.effects import IoAction
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.oracles.counterparts import NoCounterpart
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.transfer import Call, Crossing
from mdd.mercury.semantics.checked import ProcedureHead

_Change = frozenset[str]
"""The fragments of C that one version has and the other has not."""


@immutable
class Finding:
    """About one call. `right` is what the other version gave, if that can be shown."""

    is_wrong: bool = False
    is_doubtful: bool = False
    right: Repetition | None = None


_AS_IT_WAS, _DOUBTFUL = Finding(), Finding(is_doubtful=True)


def c_counterpart(crossing: Crossing, routine: CRoutine) -> CRoutine | None:
    try:
        outer = crossing.target.untabled_routine(crossing.counterparts.head(routine.declared))
        if isinstance(outer, ForeignRoutine) and isinstance(outer.body, ProcedureHead):
            found = c_routine_of(outer.body)
            return found if found and found.effects else None
    except (NoCounterpart, Halt):
        pass
    return None


def result_of(crossing: Crossing, call: Call, result: Value) -> Value:
    """The result of a call, as the other version holds it."""
    if result is None or result is True:
        return result
    hidden = len(call.routine.signature.existentials)
    arguments = zip(call.atom(result).arguments, call.routine.head.flows, strict=True)
    outputs = [crossing.value(argument).value for argument, flow in arguments if flow.is_output]
    outputs += map(crossing.type, (result[-hidden:] if outputs else [result]) if hidden else ())
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


class ChangedC:
    def __init__(self, there: Crossing) -> None:
        self._there = there
        self._actions = there.source.io.actions
        self._copy = SecondCopy(there.source, self.counterpart)
        self._changes: dict[CRoutine, _Change] = {}
        self._findings: dict[int, Finding] = {}
        self._unjudged: defaultdict[_Change, list[int]] = defaultdict(list)
        """For each change that has run and may have left a trace in memory, the calls that it ran
        in since one was last doubted."""

    def counterpart(self, action: IoAction) -> CCall | None:
        assert isinstance(action.routine, CRoutine)
        routine = c_counterpart(self._there, action.routine)
        atom = Call(action.routine, action.inputs).atom()
        try:
            return CCall(routine, self._there.call(atom).inputs) if routine else None
        except NoCounterpart:
            return None

    def finding(self, place: int) -> Finding:
        routine = self._actions[place].routine
        assert isinstance(routine, CRoutine)
        if not self._change_in(routine):
            return _AS_IT_WAS
        while self._copy.position < len(self._actions):
            self._judge_next()
        return self._findings.get(place, _AS_IT_WAS)

    def _change_in(self, routine: CRoutine) -> _Change:
        if routine not in self._changes:
            other = c_counterpart(self._there, routine)
            theirs = other.effects.footprint.texts if other else frozenset()
            self._changes[routine] = routine.effects.footprint.texts ^ theirs
        return self._changes[routine]

    def _judge_next(self) -> None:
        place, repetition = self._copy.position, self._copy.repeat_next()
        routine = self._actions[place].routine
        if not isinstance(routine, CRoutine):
            return
        change, effects = self._change_in(routine), routine.effects
        if change and effects.shares_memory and not effects.only_looks:
            self._unjudged[change].append(place)
        causes = (
            {*self._unjudged} if effects.footprint.has_state or effects.takes_foreign else set()
        )
        causes |= {change} if change else set()
        if not causes or (repetition and self._agrees(place, routine, repetition)):
            return
        if repetition and causes == {change}:
            is_shown = (
                repetition.printed == routine.steps[place].printed and not effects.gives_foreign
            )
            self._findings[place] = Finding(is_wrong=True, right=repetition if is_shown else None)
        elif repetition and len(causes) == 1 and (calls := self._unjudged[next(iter(causes))]):
            self._findings[self._first_to_matter(calls, place, routine)] = Finding(is_wrong=True)
        elif change:
            self._findings[place] = _DOUBTFUL
        for calls in (self._unjudged.get(cause, []) for cause in causes):
            while calls:
                self._findings.setdefault(calls.pop(), _DOUBTFUL)

    def _first_to_matter(self, calls: list[int], place: int, reader: CRoutine) -> int:
        """Of some calls that ran a change, the one that completed the difference at `place`. It is
        found by halving, in copies where some run as the program has them. Two versions can be
        mixed so if they share no variables, and lay out memory alike; otherwise, it is the last."""
        routine = self._actions[calls[0]].routine
        assert isinstance(routine, CRoutine)
        is_own = all("mdd_words" in text for text in self._change_in(routine))
        if routine.effects.footprint.has_state or not is_own:
            return calls[-1]

        def does_as_the_run(last: int) -> bool:
            """With the program's own code in the calls up to that one."""
            ours = {self._actions[each] for each in calls if each <= last}

            def mixed(action: IoAction) -> CCall | None:
                return CCall(routine, action.inputs) if action in ours else self.counterpart(action)

            copy = SecondCopy(self._there.source, mixed)
            while copy.position < place:
                copy.repeat_next()
            repetition = copy.repeat_next()
            return repetition is not None and self._agrees(place, reader, repetition)

        return calls[bisect_left(calls, True, hi=len(calls) - 1, key=does_as_the_run)]

    def _agrees(self, place: int, routine: CRoutine, repetition: Repetition) -> bool:
        """But for foreign values, whose addresses differ."""
        action, theirs = self._actions[place], Call(repetition.call.routine, repetition.call.inputs)
        try:
            ours = result_of(self._there, Call(routine, action.inputs), action.result)
        except NoCounterpart:
            return False
        if (ours is None) != (repetition.result is None):
            return False
        one, other = (_blanked(theirs, result) for result in (ours, repetition.result))
        return repetition.printed == routine.steps[place].printed and not first_difference(
            one, other
        )


def _blanked(call: Call, result: Value) -> list[TypedValue]:
    arguments = call.atom(result).arguments
    return [TypedValue(with_foreign_parts(a, lambda _type, _word: 0), a.type) for a in arguments]
