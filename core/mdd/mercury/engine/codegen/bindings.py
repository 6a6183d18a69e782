"""Where the value of each variable, and each run-time type, is in the generated code.

Constants, aliases and terms that are used once get no Python variable of their own. A site keeps
the expression instead, so the debugger sees every variable at no cost to the program.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from mdd.mercury.engine.codegen.target import Target
from mdd.mercury.engine.python_code import Constant, Names, Operand
from mdd.mercury.engine.values.layout import HOLE
from mdd.mercury.engine.values.runtime_types import RuntimeType, symbol_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import Flow, Goal, Procedure
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type, TypeVariable, variables_of


class Bindings:
    def __init__(self, machine: Target, procedure: Procedure) -> None:
        self._machine = machine
        self._parameters = set(procedure.parameters)
        self._fresh = Names()
        self._names: dict[Variable, str] = {}
        self.operands: dict[Variable, Operand] = {}
        self.uses = Counter(read for goal in checked.walk(procedure.body) for read in reads(goal))
        self.uses.update(procedure.parameters)
        self.found_types = list(dict.fromkeys(types_bound_in(procedure.body)))
        self.type_names = {
            variable: self._fresh.fresh(f"type_{variable.name}")
            for variable in (*procedure.type_parameters, *self.found_types)
        }

    def temporary(self, hint: str) -> str:
        return self._fresh.fresh(hint)

    def name(self, variable: Variable) -> str:
        if variable not in self._names:
            hint = variable.name or "V"
            self._names[variable] = self._fresh.fresh(hint if "A" <= hint[0] <= "Z" else f"V{hint}")
        return self._names[variable]

    def target(self, variable: Variable) -> str:
        """The Python variable that the code about to be emitted assigns to."""
        name = self.operands[variable] = self.name(variable)
        return name

    def parameter(self, variable: Variable, flow: Flow) -> str:
        """The Python parameter for an input. It keeps its value, so that the call can be retried,
        even when a partly built term is filled."""
        if flow is not Flow.FILL:
            return self.target(variable)
        name = self.operands[variable] = self.temporary(f"{self.name(variable)}_given")
        return name

    def operand(self, variable: Variable | None) -> Operand:
        if variable is None or variable not in self.operands:
            return Constant(HOLE)
        return self.operands[variable]

    def text(self, variable: Variable | None) -> str:
        return self.spell(self.operand(variable))

    def texts(self, variables: Iterable[Variable]) -> list[str]:
        return [self.text(variable) for variable in variables]

    def spell(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        hint = operand.value.symbol.name if isinstance(operand.value, RuntimeType) else "constant"
        return self._machine.namespace.refer(operand.value, hint)

    def visible(self) -> dict[Variable, Operand]:
        return {
            variable: operand
            for variable, operand in self.operands.items()
            if variable.name is not None or variable in self._parameters
        }

    def type_operand(self, type_: Type) -> Operand:
        types = self._machine.types
        if not any(variable in self.type_names for variable in variables_of(type_)):
            return Constant(types.resolve(type_, {}))
        if isinstance(type_, TypeVariable):
            return self.type_names[type_]
        symbol = symbol_of(type_)
        family = self._machine.namespace.refer(types.family(symbol), f"{symbol.name}_of")
        return f"{family}[{', '.join(self.type_texts(type_.arguments))}]"

    def type_texts(self, types: Iterable[Type]) -> list[str]:
        return [self.spell(self.type_operand(type_)) for type_ in types]


def reads(goal: Goal) -> list[Variable]:
    """The variables whose values a goal itself needs; twice where its code may name them twice."""
    match goal:
        case checked.Deconstruct() | checked.Switch():
            return [goal.variable] * 2
        case checked.Assign():
            return [goal.source] * 2
        case checked.CallClosure():
            return [goal.closure, *checked.inputs_of(goal)]
    return checked.inputs_of(goal) if isinstance(goal, checked.AtomicGoal) else []


def types_bound_in(goal: Goal) -> Iterator[TypeVariable]:
    for part in checked.walk(goal):
        if isinstance(part, checked.Call | checked.Deconstruct):
            yield from part.type_results
