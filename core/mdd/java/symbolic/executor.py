"""Executes statements, calls and contracts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.faults import FaultKind
from mdd.java.running import natives
from mdd.java.symbolic.evaluator import Evaluator
from mdd.java.symbolic.limits import Limits
from mdd.java.symbolic.paths import Departure
from mdd.java.symbolic.state import merge, zero_of
from mdd.java.terms import Term, Value
from mdd.java.types import RANGES, Primitive, Type, is_scalar
from mdd.maxcsp.budget import Budget

_DEEPEST_RECURSION = 2000
_LAST_ASCII = 127
_SURE_ITERATIONS = 300
"""How far a model follows a loop that no unknown can end, if no run has gone further."""


def unknown(type: Type, magnitude: int | None = None) -> Value:
    if type is Primitive.BOOLEAN:
        return terms.condition_variable()
    low, high = RANGES[type][0], RANGES[type][-1]
    if magnitude is not None:
        magnitude = max(magnitude, _LAST_ASCII) if type is Primitive.CHAR else magnitude
        low, high = max(low, -magnitude), min(high, magnitude)
    return terms.number_variable(low, high)


class Executor(Evaluator):
    """Runs code as written, and follows every path that unknown values allow."""

    def __init__(self, limits: Limits, budget: Budget) -> None:
        super().__init__(limits, budget)
        self._depths: Counter[ir.Method] = Counter()
        self._stack: list[ir.Method] = []
        self._executors: dict[type, Callable[[Any], object]] = {
            ir.Evaluate: lambda statement: self.evaluate(statement.expression),
            ir.Block: self._block,
            ir.If: self._if,
            ir.Loop: self.loop,
            ir.Labelled: self._labelled,
            ir.Function: self._labelled,
            ir.Jump: self._jump,
            ir.Assert: self._assert,
            ir.Assume: lambda statement: self.assume(self.holds(statement.condition)),
            ir.Throw: self._throw_statement,
        }

    def execute(self, statement: ir.Statement) -> None:
        if self.state.guard is not False:
            self._executors[type(statement)](statement)

    def _block(self, block: ir.Block) -> None:
        for statement in block.statements:
            self.execute(statement)

    def _if(self, statement: ir.If) -> None:
        def run(branch: ir.Statement) -> Value:
            self.execute(branch)
            return 0

        condition = self.decide(statement.condition)
        if isinstance(condition, Term):
            self._branch(condition, lambda: run(statement.if_true), lambda: run(statement.if_false))
        else:
            self.execute(statement.if_true if condition else statement.if_false)

    def decide(self, condition: ir.Expression) -> Value:
        """Evaluate the condition of an `if` or a loop."""
        return self.evaluate(condition)

    def _jump(self, jump: ir.Jump) -> None:
        self._departures.append(Departure(jump.label, self.state))
        self.state = self.state.fork(False)

    def _labelled(self, statement: ir.Labelled) -> None:
        guard, earlier = self.state.guard, len(self._departures)
        self.execute(statement.body)
        if len(self._departures) > earlier:
            self._rejoin(statement.label, guard, earlier)

    def _rejoin(self, label: ir.Label, guard: Value, earlier: int) -> None:
        recent = self._departures[earlier:]
        self._departures[earlier:] = [other for other in recent if other.label is not label]
        for departure in reversed(recent):
            if departure.label is label:
                self.state = merge(departure.state.guard, departure.state, self.state)
        self._restore_guard(guard, earlier)

    def loop(self, loop: ir.Loop) -> None:
        guard, earlier, exit = self.state.guard, len(self._departures), ir.Label()
        iterations = unsure_iterations = 0
        last_guard = guard
        while self.state.guard is not False:
            self.before_iteration(loop, iterations)
            if (iterations or loop.tests_first) and not self._continues(loop, exit):
                break
            if self.state.guard is not last_guard:
                last_guard = self.state.guard
                unsure_iterations += 1
            if self._is_beyond_unrolling(loop, iterations, unsure_iterations):
                self.cut()
            self._step(loop.span)
            self.execute(loop.body)
            iterations += 1
        self._rejoin(exit, guard, earlier)

    def before_iteration(self, loop: ir.Loop, done: int) -> None:
        """Called before each test of a loop's condition."""

    def _continues(self, loop: ir.Loop, exit: ir.Label) -> bool:
        condition = self.decide(loop.condition)
        if isinstance(condition, Term):
            self._departures.append(Departure(exit, self.state.fork(terms.negation(condition))))
            self.state.guard = terms.both(self.state.guard, condition)
        return condition is not False

    def _is_beyond_unrolling(self, loop: ir.Loop, iterations: int, unsure_iterations: int) -> bool:
        if self.limits.unrolling == 0:
            return False
        bound = self.limits.bound(loop)
        return unsure_iterations > bound or iterations > _SURE_ITERATIONS + 2 * bound

    def _assert(self, statement: ir.Assert) -> None:
        is_broken = terms.negation(self.holds(statement.condition))
        self.fail(is_broken, FaultKind.ASSERTION, statement.span)

    def _throw_statement(self, statement: ir.Throw) -> None:
        self.fail(True, FaultKind.EXCEPTION, statement.span, statement.exception.type)

    def _call(self, call: ir.Call) -> Value:
        method = call.method
        arguments = [self.evaluate(argument) for argument in call.arguments]
        if method.has_receiver:
            self._addresses(arguments[0], call.span)
        if self.state.guard is False:
            return zero_of(call.type)
        if method.is_library and (result := self._without_running(method, arguments)) is not None:
            return result
        self._step(call.span)
        if self._depths[method] > _DEEPEST_RECURSION:
            raise self._too_long(call.span, f"recurses more than {_DEEPEST_RECURSION:,} calls deep")
        outer_library_call = self._library_call
        if method.is_library and outer_library_call is None:
            self._library_call = call.span
        outer_locals, outer_entry = self.state.locals, self.entry
        self.enter(method, arguments)
        result = self._invoke(call)
        self._depths[self._stack.pop()] -= 1
        self.state.locals, self.entry = outer_locals, outer_entry
        self._library_call = outer_library_call
        return arguments[0] if method.is_constructor else result

    def _without_running(self, method: ir.Method, arguments: list[Value]) -> Value | None:
        """The result of a library method, if there is a better way to it than through its body."""
        types = (method.result_type, *(each.type for each in method.parameters))
        function = natives.on_primitives(method) if all(map(is_scalar, types)) else None
        if function is None:
            return None
        if not any(isinstance(each, Term) for each in arguments):
            result: int = function(*arguments)
            return result
        if method.owner.key == "Character":
            self.cut(terms.greater(arguments[0], _LAST_ASCII))
        return None

    def enter(self, method: ir.Method, arguments: Sequence[Value]) -> None:
        self.state.locals = dict(zip([p.slot for p in method.parameters], arguments, strict=True))
        if method.cases or method.mentions_old or not self._stack:
            self.entry = self.state.fork()
        self._stack.append(method)
        self._depths[method] += 1

    def _invoke(self, call: ir.Call) -> Value:
        method = call.method
        if self.limits.unrolling and self._is_too_deep(method):
            self.cut()
        elif method.body is None or self._prefers_contract_of(method):
            return self._invoke_by_contract(call)
        elif method.cases and not self.in_specification:
            self.run_with_contract(call, self._require(call))
        else:
            self.execute(method.body)
        return self._result(method)

    def _prefers_contract_of(self, method: ir.Method) -> bool:
        """In a specification, a contract that defines the result outranks the body."""
        if self.in_specification:
            return method.result_definition is not None and not method.changes_memory
        return self.uses_contract_of(method)

    def _is_too_deep(self, method: ir.Method) -> bool:
        allowance = _SURE_ITERATIONS if self.state.guard is True else 0
        return self._depths[method] > self.limits.bound(method) + allowance

    def _result(self, method: ir.Method) -> Value:
        return self.state.locals.get(ir.RESULT, zero_of(method.result_type))

    def uses_contract_of(self, method: ir.Method) -> bool:
        """Whether a call that could be run is replaced by the contract instead."""
        return False

    def run_with_contract(self, call: ir.Call, applicable: Sequence[Value]) -> None:
        """Run the body of a callee whose precondition has been checked."""
        assert call.method.body is not None
        self.execute(call.method.body)

    def applicable_cases(self, method: ir.Method) -> list[Value]:
        """For each case of the contract, whether its precondition holds now."""
        return [self.all_hold(case.requires) for case in method.cases]

    def all_hold(self, clauses: Sequence[ir.Clause]) -> Value:
        verdict: Value = True
        for clause in clauses:
            verdict = terms.both(verdict, self.holds_if(verdict, clause.condition))
        return verdict

    def holds_if(self, premise: Value, condition: ir.Expression) -> Value:
        """Whether the premise implies the condition, which is evaluated only where it must be."""
        guard = self.state.guard
        if premise is False or guard is False:
            return True
        self.state.guard = terms.both(guard, premise)
        verdict = self.holds(condition)
        self.state.guard = guard
        return terms.implies(premise, verdict)

    def _require(self, call: ir.Call) -> list[Value]:
        applicable = self.applicable_cases(call.method)
        is_broken = terms.negation(terms.any_of(applicable))
        self.fail(is_broken, FaultKind.CALLEE_PRECONDITION, call.span)
        return applicable

    def promises(self, method: ir.Method, applicable: Sequence[Value]) -> dict[ir.Clause, Value]:
        """Whether each postcondition is kept. In one, a parameter has the value it came with."""
        self.state.locals.update(self.entry.locals)
        return {
            clause: self.holds_if(applies, clause.condition)
            for case, applies in zip(method.cases, applicable, strict=True)
            for clause in case.ensures
        }

    def _invoke_by_contract(self, call: ir.Call) -> Value:
        method = call.method
        applicable = self._require(call)
        if self.state.guard is False:
            return self._result(method)
        if method.result_definition is not None:
            return self.evaluate_as_specification(method.result_definition)
        result = self.state.locals[ir.RESULT] = unknown(method.result_type)
        for local in method.locals.values():
            if is_scalar(local.type):
                self.state.locals[local.slot] = unknown(local.type)
        if method.returned_local is not None:
            self.state.locals[method.returned_local.slot] = result
        return self.settle(result, terms.all_of(self.promises(method, applicable).values()))

    def settle(self, result: Value, postcondition: Value) -> Value:
        """The result of a call about which only the postcondition is known."""
        self.assume(postcondition)
        return result
