"""A second copy of some C, for calls that the program never made: a query's, or a reference's.

C cannot go back, and must not be disturbed. So a copy with variables of its own is brought to any
point of the run by repeating the calls that the run had made. Those that could reach outside the
copy are left out, and so is any later call that may depend on one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from mdd.base.halt import Halt
from mdd.base.records import immutable
from mdd.mercury.engine.foreign.routines import CRoutine
from mdd.mercury.engine.foreign.running.calls import (
    Inputs,
    LoadedProgram,
    MercuryCaller,
    Procedure,
)
from mdd.mercury.engine.foreign.running.time_limit import time_limit
from mdd.mercury.engine.foreign.running.words import with_foreign_parts
from mdd.mercury.engine.runtime.effects import IoAction
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType


class CannotRun(Halt):
    def __init__(self, routine: Routine) -> None:
        super().__init__(
            f"It calls `{routine.head.predicate.symbol}', whose C may have effects outside the "
            "program or depend on them, and only the program's own run may have those."
        )


@immutable
class CCall:
    routine: CRoutine
    inputs: Inputs


@immutable
class Repetition:
    call: CCall
    result: Value
    printed: str


class SecondCopy:
    """`counterpart` gives the call that stands for an action of `source`, or None. Foreign values
    are given to it as the source knows them."""

    def __init__(
        self, source: Machine, counterpart: Callable[[IoAction], CCall | None] | None = None
    ) -> None:
        self._source = source
        self._counterpart = counterpart or _itself
        self._restart()

    def _restart(self) -> None:
        self.position = 0
        """How many of the source's actions it has been through."""
        self._loaded: dict[Machine, LoadedProgram] = {}
        self._procedures: dict[CRoutine, Procedure] = {}
        self._words: dict[tuple[str, int], int] = {}
        """Our word for each foreign value, by the name of its type and the source's word."""
        self._has_missed_a_change = False
        self._has_strayed = False

    def call_at(
        self,
        position: int,
        call: CCall,
        call_mercury: MercuryCaller,
        show: Callable[[str], None] | None = None,
    ) -> Value:
        """What the call would give after that many actions. Raises `Halt`."""
        effects = call.routine.effects
        if not effects.stays_inside:
            raise CannotRun(call.routine)
        if effects.shares_memory:
            if position < self.position or (self._has_strayed and position != self.position):
                self._restart()
            while self.position < position:
                self.repeat_next()
            self._has_strayed |= not effects.only_looks
        result = self._run(call, call_mercury, show or (lambda _text: None))
        for key in _foreign_outputs(call, result):
            self._words.setdefault(key, key[1])
        return result

    def forget_own_calls(self) -> None:
        if self._has_strayed:
            self._restart()

    def repeat_next(self) -> Repetition | None:
        """None if the action is not one of C, or cannot be repeated."""
        action = self._source.io.actions[self.position]
        self.position += 1
        if not isinstance(original := action.routine, CRoutine):
            return None
        printed: list[str] = []
        if original.steps[self.position - 1].is_whole_call and (call := self._counterpart(action)):
            with suppress(Halt):
                result = self._run(call, _refuse_callback, printed.append)
                theirs = _foreign_outputs(CCall(original, action.inputs), action.result)
                for key, (_, word) in zip(theirs, _foreign_outputs(call, result), strict=False):
                    self._words[key] = word
                return Repetition(call, result, "".join(printed))
        given = _foreign_parts(CCall(original, action.inputs), None)
        may_change = original.effects.footprint.has_state or any(k in self._words for k in given)
        self._has_missed_a_change |= may_change and not original.effects.only_looks
        return None

    def _run(self, call: CCall, call_mercury: MercuryCaller, show: Callable[[str], None]) -> Value:
        routine, effects = call.routine, call.routine.effects
        is_dependent = effects.footprint.has_state or effects.takes_foreign
        if not effects.stays_inside or (is_dependent and self._has_missed_a_change):
            raise CannotRun(routine)

        def own_word(type_: RuntimeType, word: int) -> int:
            if word and (type_.symbol.name, word) not in self._words:
                raise CannotRun(routine)
            return word and self._words[type_.symbol.name, word]

        arguments = zip(routine.arguments(call.inputs), routine.head.flows, strict=True)
        given = [with_foreign_parts(each, own_word) for each, flow in arguments if flow.is_input]
        types = call.inputs[: len(routine.signature.parameters)]
        if routine not in self._procedures:
            if routine.machine not in self._loaded:
                self._loaded[routine.machine] = routine.load_another_copy()
            loaded = self._loaded[routine.machine]
            self._procedures[routine] = Procedure(loaded, routine.declared, False)
        with time_limit():
            return self._procedures[routine].call(
                (*types, *given), call_mercury, lambda _channel, text: show(text)
            )


def _itself(action: IoAction) -> CCall:
    assert isinstance(action.routine, CRoutine)
    return CCall(action.routine, action.inputs)


def _refuse_callback(routine: Routine, _inputs: Inputs) -> Value:
    raise CannotRun(routine)


def _foreign_outputs(call: CCall, result: Value) -> Iterator[tuple[str, int]]:
    return _foreign_parts(call, result) if result is not None else iter(())


def _foreign_parts(call: CCall, result: Value) -> Iterator[tuple[str, int]]:
    """Of the outputs or, with no result, of the inputs."""
    found: list[tuple[str, int]] = []

    def note(type_: RuntimeType, word: int) -> int:
        found.append((type_.symbol.name, word))
        return word

    arguments = call.routine.arguments(call.inputs, result)
    for argument, flow in zip(arguments, call.routine.head.flows, strict=True):
        if flow.is_input if result is None else flow.is_output:
            with_foreign_parts(argument, note)
    return iter(found)
