"""Running a program, from `main` or from a goal, and how it ends."""

from __future__ import annotations

from collections.abc import Callable

from mdd.base.cpython.threads import run_deep
from mdd.base.halt import Exited, Halt
from mdd.base.records import immutable
from mdd.mercury.engine.runtime.console import Channel, Console
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.routines import Routine
from mdd.mercury.engine.runtime.signals import Thrown
from mdd.mercury.engine.starting import main_of
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import IO_STATE, Value
from mdd.mercury.semantics import types
from mdd.mercury.semantics.checked import Flow, Procedure
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.program import CheckError

Solution = dict[str, TypedValue]


@immutable
class Ended:
    """`message` says why the program could not go on; an uncaught exception has `thrown`."""

    exit_status: int
    thrown: Thrown | None = None
    message: str | None = None
    has_exited: bool = False
    """Whether its C ended it at once."""


class Launch:
    """`on_solution` is given the bindings of each solution of a goal."""

    def __init__(
        self,
        machine: Machine,
        goal: Procedure | None = None,
        on_solution: Callable[[Solution], None] | None = None,
    ) -> None:
        self._machine = machine
        self._goal = goal
        self._on_solution = on_solution
        self.routine = machine.routine(goal.head if goal else main_of(machine.program))
        self.inputs = _inputs_of(self.routine)
        self.solution_count = 0

    def run(self) -> Ended:
        """Run the whole program, without events."""
        steps = (self.initialise, self.call, self.finalise)
        return run_deep(lambda: self.guarded(*steps), self._machine.memory_limit)

    def initialise(self) -> None:
        self._call_each(self._machine.program.initialisers())

    def finalise(self) -> None:
        self._call_each(self._machine.program.finalisers())

    def _call_each(self, predicates: list[Predicate]) -> None:
        for predicate in predicates:
            routine = self._machine.routine(self._machine.program.heads(predicate)[0])
            routine.plain(*_inputs_of(routine))

    def call(self) -> None:
        """Call `main`, or find every solution of the goal. None is reported twice."""
        function = self.routine.counting if self._machine.debugging else self.routine.plain
        result = function(*self.inputs)
        results = result if self.routine.head.determinism.can_redo else [result]
        for count, result in enumerate(results, 1):
            if result is not None and count > self.solution_count:
                self.solution_count = count
                if self._goal is not None and self._on_solution is not None:
                    self._on_solution(solution_of(self.routine, self.inputs, result))

    def report(self, ended: Ended) -> int:
        """Tell the console of any ending but the usual one. The result is the exit status."""
        console, status = self._machine.world.console, ended.exit_status
        if ended.thrown is not None:
            report_uncaught(self._machine, ended.thrown)
        elif ended.message is not None:
            console.write(Channel.ERROR, f"mdd: {ended.message}\n")
        elif self.solution_count == 0:
            console.write(Channel.OUTPUT, "fail.\n")
            status = 1
        console.flush()
        return status

    def guarded(self, *steps: Callable[[], None]) -> Ended:
        """Take the steps, and turn whatever stops them into an ending."""
        machine = self._machine
        try:
            for step in steps:
                step()
        except Thrown as thrown:
            return Ended(1, thrown=thrown)
        except Exited as ending:
            self.solution_count = self.solution_count or 1
            return Ended(ending.status, has_exited=True)
        except Halt as halt:
            return Ended(1, message=str(halt))
        except CheckError as error:
            return Ended(1, message="\n".join(map(str, error.diagnostics)))
        except RecursionError:
            return Ended(1, message=too_deep_message(machine))
        except (MemoryError, SystemError):
            # CPython 3.11 raises SystemError when it cannot allocate a frame.
            return Ended(1, message=machine.memory_limit.message)
        finally:
            machine.world.console.flush()
        return Ended(machine.exit_status)


def too_deep_message(machine: Machine) -> str:
    return (
        f"the stack has passed its limit of {machine.depth_limit:,} calls. "
        "If the recursion is meant to be so deep, raise the limit with --max-depth"
    )


def report_uncaught(machine: Machine, thrown: Thrown) -> None:
    from mdd.mercury.engine.primitives.exception_ import uncaught_message

    machine.world.console.write(Channel.ERROR, uncaught_message(machine, thrown))
    machine.world.console.flush()


def write_solution(console: Console, solution: Solution) -> None:
    from mdd.mercury.engine.values.writing import write_term

    bindings = [f"{name} = {write_term(*value)}" for name, value in solution.items()]
    console.write(Channel.OUTPUT, f"{', '.join(bindings) or 'true'}.\n")


def solution_of(routine: Routine, inputs: tuple[Value, ...], result: Value) -> Solution:
    """What a goal has bound, but for the I/O state."""
    assert routine.procedure is not None
    parts = zip(
        routine.procedure.parameters, routine.head.flows, routine.arguments(inputs, result),
        strict=True,
    )  # fmt: skip
    return {
        parameter.name: value
        for parameter, flow, value in parts
        if flow is Flow.OUT and parameter.name and parameter.type != types.IO_STATE
    }


def _inputs_of(routine: Routine) -> tuple[Value, ...]:
    """The inputs of a procedure that takes nothing but the I/O state."""
    parameters = routine.signature.parameters
    unknown = [routine.machine.types.resolve(parameter, {}) for parameter in parameters]
    return (*unknown, *[IO_STATE] * (routine.input_count - len(parameters)))
