"""Hands terms to z3 as bit-vector formulas, and reads solutions back.

Each term gets the fewest bits that hold its interval. Formulas travel as SMT-LIB text, which z3
reads many times faster than its Python interface builds them.
"""

from collections.abc import Sequence

import z3

from mdd.java import terms
from mdd.java.terms import Assignment, Operator, Term, Value
from mdd.maxcsp.budget import Budget
from mdd.maxcsp.model import is_satisfiable

_WIDTHS = (4, 8, 12, 16, 32, 34, 40, 64)
_FUNCTIONS = {
    Operator.ADD: "bvadd",
    Operator.SUBTRACT: "bvsub",
    Operator.MULTIPLY: "bvmul",
    Operator.DIVIDE: "bvsdiv",
    Operator.REMAINDER: "bvsrem",
    Operator.BIT_AND: "bvand",
    Operator.BIT_OR: "bvor",
    Operator.BIT_XOR: "bvxor",
    Operator.SHIFT_LEFT: "bvshl",
    Operator.SHIFT_RIGHT: "bvashr",
    Operator.SHIFT_RIGHT_UNSIGNED: "bvlshr",
    Operator.LESS: "bvslt",
    Operator.GREATER: "bvsgt",
    Operator.EQUAL: "=",
    Operator.NOT: "not",
    Operator.AND: "and",
    Operator.OR: "or",
    Operator.SELECT: "ite",
}


def _width(value: Value) -> int:
    needed = max(terms.highest(value), -terms.lowest(value) - 1, 0).bit_length() + 1
    return next((width for width in _WIDTHS if width >= needed), needed)


def _resized(text: str, width: int, wanted: int) -> str:
    if wanted > width:
        return f"((_ sign_extend {wanted - width}) {text})"
    return text if wanted == width else f"((_ extract {wanted - 1} 0) {text})"


class Translator:
    """Turns terms into z3 formulas that share their variables."""

    def __init__(self, context: z3.Context) -> None:
        self._context = context
        self._names: dict[Term, str] = {}
        self._widths: dict[Term, int] = {}
        self._constants: dict[Term, z3.ExprRef] = {}

    def formula(self, condition: Value) -> z3.BoolRef:
        """The condition, joined with the ranges of its variables."""
        bindings, ranges, declared = [], [], {}
        for term in terms.arguments_first(condition):
            name = self._names.setdefault(term, f"t{len(self._names)}")
            if not term.is_condition:
                self._widths[term] = _width(term)
            if term.operator is Operator.VARIABLE:
                declared[name] = self.constant(term)
                ranges.append(self._range(term))
            else:
                bindings.append(f"(let (({name} {self._definition(term)}))")
        body = f"(and true {' '.join(ranges)} {self._operand(condition, 0)})"
        text = f"(assert {' '.join(bindings)} {body}{')' * len(bindings)})"
        return z3.parse_smt2_string(text, decls=declared, ctx=self._context)[0]

    def constant(self, variable: Term) -> z3.ExprRef:
        if variable not in self._constants:
            name = self._names.setdefault(variable, f"t{len(self._names)}")
            self._constants[variable] = (
                z3.Bool(name, self._context)
                if variable.is_condition
                else z3.BitVec(name, _width(variable), self._context)
            )
        return self._constants[variable]

    def assignment(self, model: z3.ModelRef) -> Assignment:
        assignment = Assignment()
        for variable, constant in self._constants.items():
            value = model.eval(constant, model_completion=True)
            if variable.is_condition:
                assignment.bind(variable, z3.is_true(value))
            else:
                assignment.bind(
                    variable, min(max(value.as_signed_long(), variable.low), variable.high)
                )
        return assignment

    def _range(self, variable: Term) -> str:
        if variable.is_condition:
            return ""
        ends = (variable.low, variable, variable.high)
        low, name, high = (self._operand(end, self._widths[variable]) for end in ends)
        return f"(bvsle {low} {name}) (bvsle {name} {high})"

    def _operand(self, value: Value, width: int) -> str:
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, int):
            return f"(_ bv{value % (1 << width)} {width})"
        if value.is_condition:
            return self._names[value]
        return _resized(self._names[value], self._widths[value], width)

    def _definition(self, term: Term) -> str:
        if term.operator is Operator.NARROW:
            kept = self._operand(term.arguments[0], term.bits)
            if term.low == 0:
                return f"((_ zero_extend {self._widths[term] - term.bits}) {kept})"
            return kept
        width = self._working_width(term)
        operands = " ".join([self._operand(argument, width) for argument in term.arguments])
        text = f"({_FUNCTIONS[term.operator]} {operands})"
        return text if term.is_condition else _resized(text, width, self._widths[term])

    def _working_width(self, term: Term) -> int:
        if term.operator in terms.SHIFTS:
            return term.bits
        own = self._widths.get(term, 0)
        if term.is_condition or term.operator in (Operator.DIVIDE, Operator.REMAINDER):
            numbers = [value for value in term.arguments if not terms.is_condition(value)]
            return max([own, *map(_width, numbers)])
        return own  # The low bits of the other operators depend only on those of their operands.


class Solver:
    """Satisfies conditions. It has a z3 context of its own, so each thread may have one."""

    def __init__(self) -> None:
        self.context = z3.Context()
        self.work = 0
        """All that it has done so far, in the units of a budget's `effort`."""

    def solve(
        self, condition: Value, budget: Budget, wishes: Sequence[Value] = ()
    ) -> Assignment | None:
        """A solution, or None if there is none. Of wishes that clash, the later is given up."""
        if condition is False:
            return None
        switches = {terms.condition_variable(): wish for wish in wishes if isinstance(wish, Term)}
        if condition is True and not switches:
            return Assignment()
        granted = terms.all_of(terms.implies(switch, wish) for switch, wish in switches.items())
        translator = Translator(self.context)
        solver = z3.SolverFor("QF_BV", ctx=self.context)
        solver.add(translator.formula(terms.both(condition, granted)))
        assumed = [translator.constant(switch) for switch in switches]
        while not self._is_satisfiable(solver, assumed, budget):
            core = {switch.get_id() for switch in solver.unsat_core()} if assumed else set()
            clashing = [index for index, switch in enumerate(assumed) if switch.get_id() in core]
            if not clashing:
                return None
            del assumed[clashing[-1]]
        return translator.assignment(solver.model())

    def _is_satisfiable(self, solver: z3.Solver, assumed: list[z3.BoolRef], budget: Budget) -> bool:
        try:
            return is_satisfiable(solver, assumed, budget)
        finally:
            statistics = solver.statistics()
            if "rlimit count" in statistics.keys():  # noqa: SIM118
                self.work = max(self.work, statistics.get_key_value("rlimit count"))
