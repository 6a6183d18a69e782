"""Running one call on a machine that never touches the world, and for a limited time.

What the call writes is only noted. What it reads, and every other effect, is played back from a
script: the actions of the call that it is compared with.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from mdd.base.halt import Halt
from mdd.mercury.edt.tree.atoms import Assertion, Atom
from mdd.mercury.engine.runtime.cells import Cell, Cells
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.effects import Checkpoint, IoTable
from mdd.mercury.engine.runtime.events import Site
from mdd.mercury.engine.runtime.machine import Machine, Watch
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import HOLE, IO_STATE, Value
from mdd.mercury.oracles.differences import first_difference
from mdd.mercury.oracles.transfer import Call, Crossing
from mdd.mercury.oracles.written_text import write_aside, writes_text
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.program import CheckError, Program

if TYPE_CHECKING:
    from mdd.mercury.oracles.c_playback import CPlayback

_PASSIVE = frozenset(
    {
        *("flush_output", "flush_binary_output", "input_stream", "output_stream"),
        *("command_line_arguments", "progname", "progname_base", "get_exit_status"),
    }
)
_LEAST_EVENTS = 2_000_000
_TIMES_THE_RUN = 20


def is_in_c(action: Atom) -> bool:
    return not action.head.predicate.in_library


def is_passive(action: Atom) -> bool:
    """Whether it changes nothing that a result could depend on, so that it may come or go."""
    if is_in_c(action):
        from mdd.mercury.engine.foreign.routines import c_routine_of

        return bool((routine := c_routine_of(action.head)) and routine.effects.is_passive)
    return action.head.predicate.symbol.module == "io" and action.name in _PASSIVE


def event_limit(events_so_far: int) -> int:
    """How long a call may run, when the run that it is compared with has been so long."""
    return _LEAST_EVENTS + _TIMES_THE_RUN * events_so_far


class Ending(Enum):
    ENOUGH = "enough"
    """It gave all the solutions that were asked for."""
    FAILED = "failed"
    """It has no more solutions."""
    THREW = "threw"
    DEPARTED = "departed"
    """Its last action is not the script's next."""
    UNKNOWN = "unknown"
    """It ran out of time, or could not go on."""


@dataclass(slots=True)
class Behaviour:
    solutions: list[Atom] = field(default_factory=list)
    ending: Ending = Ending.UNKNOWN
    exception: TypedValue | None = None
    actions: list[Atom] = field(default_factory=list)
    is_out_of_time: bool = False
    events: int = 0
    cells: Mapping[str, TypedValue] = field(default_factory=dict)
    """By name, if anyone has read them afterwards."""
    end: Checkpoint | None = None
    """The state in which it left the machine, if it came to an end."""
    is_doubtful: bool = False
    """It was given results of C that this version lacks, so agreement proves nothing."""


class _Stopped(Exception):
    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class Departure(_Stopped):
    def __init__(self) -> None:
        super().__init__(Ending.DEPARTED)


class _OutOfTime(Exception):
    pass


class _ScriptedIo(IoTable):
    is_scripted = True

    def __init__(self) -> None:
        super().__init__(lambda: 0)
        self.c_playback: CPlayback | None = None
        self.begin([], Behaviour())

    def begin(self, script: list[Atom], behaviour: Behaviour) -> None:
        self._effects = deque(action for action in script if not is_passive(action))
        self._passive = [action for action in script if is_passive(action)]
        self._behaviour = behaviour

    def perform(
        self, routine: Routine, inputs: tuple[Value, ...], effect: Callable[..., Value]
    ) -> Value:
        action = Call(routine, inputs).atom()
        if is_in_c(action):
            from mdd.mercury.oracles.c_playback import call_alone

            playback = self.c_playback
            return (
                playback.call(routine, inputs, self._behaviour)
                if playback
                else call_alone(routine, inputs)
            )
        if is_passive(action):
            known = next((each for each in self._passive if each.head is action.head), None)
            if known is None:
                return effect(*inputs)
            self._passive.remove(known)
            return _result_of(known)
        self._behaviour.actions.append(action)
        if writes_text(action):
            write_aside(routine.machine, action)
            return IO_STATE
        scripted = self._effects.popleft() if self._effects else None
        if scripted is not None and is_same_request(scripted, action):
            return _result_of(scripted)
        is_other_read = scripted is not None and scripted.name != action.name and _reads(scripted)
        raise _Stopped(Ending.UNKNOWN if is_other_read and _reads(action) else Ending.DEPARTED)


def is_same_request(one: Atom, other: Atom) -> bool:
    return one.head is other.head and not first_difference(_inputs(one), _inputs(other))


def _inputs(atom: Atom) -> list[TypedValue]:
    return [each for number, each in enumerate(atom.arguments, 1) if atom.is_input(number)]


def _reads(action: Atom) -> bool:
    return action.name.startswith(("read", "ignore_whitespace", "putback"))


def _result_of(action: Atom) -> Value:
    flows = zip(action.arguments, action.head.flows, strict=True)
    outputs = tuple(argument.value for argument, flow in flows if flow.is_output)
    if any(output is HOLE for output in outputs):
        raise _Stopped(Ending.UNKNOWN)
    return outputs[0] if len(outputs) == 1 else outputs


class Stage:
    """A machine for rehearsals. Each leaves it as it was."""

    def __init__(self, program: Program, world: World, depth_limit: int) -> None:
        closed = replace(world, console=MemoryConsole(), owns_standard_streams=False)
        self.machine = Machine(program, closed, debugging=True, depth_limit=depth_limit)
        self.machine.io = self._io = _ScriptedIo()
        self._has_c: bool | None = None

    @cached_property
    def initial_mutables(self) -> dict[str, Cell]:
        """Once this has been asked for, every rehearsal begins with them initialised."""
        machine = self.machine
        initialisers = machine.program.initialisers()
        has_mutables = any(each.origin is CodeOrigin.GENERATED for each in initialisers)
        for predicate in initialisers if has_mutables else ():
            routine = machine.routine(machine.program.heads(predicate)[0])
            call = Call(routine, (IO_STATE,) * routine.input_count)
            self.go_on_from(self.rehearse(call, 1, event_limit(0)))
        return dict(machine.state(Cells).mutables)

    def go_on_from(self, behaviour: Behaviour) -> None:
        """Leave the cells as a rehearsal did, if it came to an end."""
        if behaviour.end is not None:
            self.machine.restore(behaviour.end._replace(event=0, call=0))

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever is done to the cells within this is undone."""
        before = self.machine.checkpoint()
        try:
            yield
        finally:
            self.machine.restore(before)

    def expect_c(self, question: Assertion, there: Crossing, back: Crossing | None = None) -> None:
        """The next rehearsals find C as it was at the question's call, and may make the calls of C
        that it made. Without `back`, they find C as the call left it. Raises `NoCounterpart`."""
        if self._has_c is None:
            modules = [*there.source.program.user_modules, *self.machine.program.user_modules]
            self._has_c = any("foreign_proc" in module.source.text for module in modules)
        if self._has_c:
            from mdd.mercury.oracles.c_playback import CPlayback

            self._io.c_playback = self._io.c_playback or CPlayback(there, back)
            self._io.c_playback.begin(question)

    def rehearse(
        self,
        call: Call,
        most: int,
        events: int,
        script: Iterable[Atom] = (),
        before_redo: Callable[[int], None] = lambda exits: None,
    ) -> Behaviour:
        """Run the call for at most so many solutions and events. The script is of this machine.

        `before_redo` may change the machine's state, which lasts only for the rehearsal.
        """
        behaviour = Behaviour()
        self._io.begin(list(script), behaviour)

        def work() -> None:
            try:
                self._solve(call, most, behaviour, before_redo)
            finally:
                behaviour.events = self.machine.event_number
            behaviour.end = self.machine.checkpoint()

        watch = Watch(_run_out_of_time, events, sees_dropped=False)
        try:
            self.machine.replay(self.machine.checkpoint(), work, watch)
        except _Stopped as stopped:
            behaviour.ending = stopped.ending
        except (_OutOfTime, RecursionError):
            behaviour.is_out_of_time = True
        except (Halt, CheckError, MemoryError):
            behaviour.ending = Ending.UNKNOWN
        return behaviour

    def _solve(
        self, call: Call, most: int, behaviour: Behaviour, before_redo: Callable[[int], None]
    ) -> None:
        try:
            result = call.routine.run_counting(call.inputs)
            for each in (
                islice(result, most) if call.routine.head.determinism.can_redo else [result]
            ):
                if each is not None:
                    behaviour.solutions.append(call.atom(each))
                    if len(behaviour.solutions) < most:
                        before_redo(len(behaviour.solutions))
        except Thrown as thrown:
            behaviour.ending = Ending.THREW
            behaviour.exception = TypedValue(thrown.value, thrown.type)
        else:
            behaviour.ending = Ending.ENOUGH if len(behaviour.solutions) == most else Ending.FAILED


def _run_out_of_time(event: int, site: Site, call: Activation) -> None:
    raise _OutOfTime
