"""Goals and expressions typed at a stop, run over the variables of a call.

They run as an experiment: they can be interrupted, whatever they update is put back, and they do
no I/O.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice

from mdd.base.halt import Halt
from mdd.mercury.engine.launch import Solution, solution_of
from mdd.mercury.engine.runtime.effects import StandIn
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.runtime.signals import Abandon, Thrown
from mdd.mercury.engine.runtime.stack import Activation
from mdd.mercury.engine.values import layout
from mdd.mercury.engine.values.inspection import TypedValue, has_hole
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.engine.views import term_of
from mdd.mercury.semantics.checked import Procedure
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.semantics.types import IO_STATE, HigherOrderType, Kind, NamedType, TupleType, Type
from mdd.mercury.syntax.reader import ReadError, read_term
from mdd.mercury.syntax.terms import variables_in
from mdd.mercury.tracer.stops import TracerError
from mdd.terms.printing import generous

_RESULT = "MddValue"


class Evaluator:
    """Without an activation, text sees the main module and no variables."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._goals: dict[object, Procedure] = {}

    def solve(self, text: str, activation: Activation | None, most: int = 1) -> list[Solution]:
        """The first solutions of a goal."""
        return self.solve_over(text, *_in_view(activation), most)

    def value(self, text: str, activation: Activation | None) -> TypedValue:
        """The value of a variable or an expression."""
        return self.value_over(text, *_in_view(activation))

    def value_over(
        self, text: str, known: Mapping[str, TypedValue], module: str | None
    ) -> TypedValue:
        if text.strip() in known:
            return known[text.strip()]
        _mentioned(text)  # A syntax error is reported of the text as it was typed.
        goal = f"{_RESULT} = ({text.strip().removesuffix('.')}\n)"
        solutions = self.solve_over(goal, known, module)
        if not solutions:
            raise TracerError("The expression fails.")
        return solutions[0][_RESULT]

    def is_goal(self, text: str, known: Mapping[str, TypedValue], module: str | None) -> bool:
        """Whether the text checks as a goal. Nothing is run."""
        try:
            self._checked(text, {n: known[n] for n in _mentioned(text) if n in known}, module)
        except TracerError:
            return False
        return True

    def run_with_io(self, text: str, activation: Activation | None, stand_in: StandIn) -> None:
        """A goal that mentions `!IO`, or else one in DCG notation. Its I/O goes to `stand_in`."""
        goal = text.strip().removesuffix(".")
        if "IO" not in _mentioned(goal):
            goal = f"call((pred(di, uo) is cc_multi --> ({goal}\n)), !IO)"
        io = self._machine.io
        io.stand_in = stand_in
        try:
            self.solve(goal, activation)
        finally:
            io.stand_in = None

    def solve_over(
        self, text: str, known: Mapping[str, TypedValue], module: str | None, most: int = 1
    ) -> list[Solution]:
        machine = self._machine
        given = {name: known[name] for name in _mentioned(text) if name in known}
        routine = machine.routine(self._checked(text, given, module).head)
        void = [machine.types.resolve(p, {}) for p in routine.signature.parameters]
        inputs = (*void, *(typed.value for typed in given.values()))
        inputs += (layout.IO_STATE,) * (routine.input_count - len(inputs))

        def solutions() -> list[Solution]:
            result = routine.run_counting(inputs)
            results = islice(result, most) if routine.head.determinism.can_redo else [result]
            return [solution_of(routine, inputs, each) for each in results if each is not None]

        try:
            with machine.native.guarding(inputs):
                return machine.experiment(machine.checkpoint(), solutions)
        except Thrown as thrown:
            exception = generous(term_of(TypedValue(thrown.value, thrown.type)))
            raise TracerError(f"It throws {exception}") from None
        except (TypeError, AttributeError):
            if not has_hole(inputs):
                raise
            raise TracerError("It needs a part of a term that is not bound yet.") from None
        except Halt as halt:
            raise TracerError(str(halt)) from None
        except RecursionError:
            raise TracerError("It recurses too deeply.") from None
        except MemoryError:
            raise TracerError("It takes too much memory.") from None
        except Abandon:
            raise TracerError("Interrupted.") from None

    def _checked(self, text: str, given: Mapping[str, TypedValue], module: str | None) -> Procedure:
        key = (text, module, *((name, typed.type) for name, typed in given.items()))
        if key not in self._goals:
            types = {name: static_type(typed.type) for name, typed in given.items()}
            try:
                procedure = self._machine.program.goal(text, types, module)
            except CheckError as error:
                raise TracerError("\n".join(d.message for d in error.diagnostics)) from None
            does_io = any(parameter.type == IO_STATE for parameter in procedure.parameters)
            if does_io and self._machine.io.stand_in is None:
                raise TracerError(
                    "A goal that does I/O cannot be run while the program is stopped."
                )
            self._goals[key] = procedure
        return self._goals[key]


def named_values(activation: Activation) -> dict[str, TypedValue]:
    return {v.name: value for v, value in activation.variables().items() if v.name is not None}


def _in_view(activation: Activation | None) -> tuple[dict[str, TypedValue], str | None]:
    if activation is None:
        return {}, None
    return named_values(activation), activation.routine.head.predicate.symbol.module


def static_type(type_: RuntimeType) -> Type:
    arguments = tuple(map(static_type, type_.arguments))
    if type_.is_tuple:
        return TupleType(arguments)
    if type_.is_closure:
        return HigherOrderType(Kind(type_.symbol.name), arguments)
    return NamedType(type_.symbol, arguments)


def _mentioned(text: str) -> list[str]:
    try:
        return list(dict.fromkeys(variable.name for variable in variables_in(read_term(text))))
    except ReadError as error:
        raise TracerError(error.diagnostic.message) from None
