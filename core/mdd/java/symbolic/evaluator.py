"""Evaluates expressions, on known and unknown values alike."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from typing import Any

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.program import Relation
from mdd.java.symbolic.arithmetic import Calculator
from mdd.java.symbolic.limits import Limits
from mdd.java.symbolic.memory import Memory
from mdd.java.symbolic.state import State
from mdd.java.terms import Term, Value
from mdd.java.types import is_scalar
from mdd.maxcsp.budget import Budget

_RELATIONS: dict[Relation, Callable[[Value, Value], Value]] = {
    Relation.LESS: terms.less,
    Relation.AT_MOST: terms.at_most,
    Relation.GREATER: terms.greater,
    Relation.AT_LEAST: terms.at_least,
    Relation.EQUAL: terms.equal,
    Relation.UNEQUAL: terms.unequal,
    Relation.BOTH: terms.both,
    Relation.EITHER: terms.either,
}


class Evaluator(Memory, Calculator):
    def __init__(self, limits: Limits, budget: Budget) -> None:
        super().__init__(limits, budget)
        self._evaluators: dict[type, Callable[[Any], Value]] = {
            ir.Constant: self._constant,
            ir.Local: self._local,
            ir.FieldAccess: self._field,
            ir.Element: self._element,
            ir.Length: self._length,
            ir.Arithmetic: self._arithmetic,
            ir.Comparison: self._comparison,
            ir.Not: self._not,
            ir.ShortCircuit: self._short_circuit,
            ir.Conditional: self._conditional,
            ir.Conversion: self._conversion,
            ir.Text: lambda text: self._allocate_array(list(map(ord, text.value))),
            ir.AtSite: lambda node: self.evaluate(node.operand),
            ir.Cast: lambda node: self.evaluate(node.operand),
            ir.Assign: self._assign,
            ir.Previous: lambda _: self.previous,
            ir.Call: self._call,
            ir.NewObject: self._new_object,
            ir.NewArray: self._new_array,
            ir.ArrayOf: self._array_of,
            ir.After: self._after,
            ir.Old: self._old,
            ir.Fresh: self._fresh,
            ir.Quantifier: self._quantifier,
            ir.Choice: self._choice,
        }

    @abstractmethod
    def execute(self, statement: ir.Statement) -> None: ...

    @abstractmethod
    def _call(self, call: ir.Call) -> Value: ...

    def choose(self, choice: ir.Choice) -> Value:
        """The value of a choice in code. Subclasses watch it, change it or set it free."""
        return self.evaluate(choice.operand)

    def evaluate(self, expression: ir.Expression) -> Value:
        return self._evaluators[type(expression)](expression)

    def _constant(self, constant: ir.Constant) -> Value:
        return constant.value

    def _choice(self, choice: ir.Choice) -> Value:
        if self.in_specification or self.state.guard is False or not is_scalar(choice.type):
            return self.evaluate(choice.operand)
        if choice.role is ir.Role.CONDITION and isinstance(choice.operand, ir.Constant):
            return choice.operand.value  # Nothing may follow a `while (true)`.
        return self.choose(choice)

    def _comparison(self, node: ir.Comparison) -> Value:
        return _RELATIONS[node.relation](self.evaluate(node.left), self.evaluate(node.right))

    def _not(self, node: ir.Not) -> Value:
        return terms.negation(self.evaluate(node.operand))

    def _short_circuit(self, node: ir.ShortCircuit) -> Value:
        left = self.evaluate(node.left)
        if not isinstance(left, Term):
            return self.evaluate(node.right) if left == node.is_conjunction else left
        if node.is_conjunction:
            return self._branch(left, lambda: self.evaluate(node.right), lambda: False)
        return self._branch(left, lambda: True, lambda: self.evaluate(node.right))

    def _conditional(self, node: ir.Conditional) -> Value:
        condition = self.evaluate(node.condition)
        if not isinstance(condition, Term):
            return self.evaluate(node.if_true if condition else node.if_false)
        return self._branch(
            condition, lambda: self.evaluate(node.if_true), lambda: self.evaluate(node.if_false)
        )

    def _after(self, node: ir.After) -> Value:
        self.execute(node.statement)
        return self.evaluate(node.value)

    def _old(self, node: ir.Old) -> Value:
        now = self.state
        self.state = State(now.guard, now.locals | self.entry.locals, now.heap | self.entry.heap)
        value = self.evaluate(node.operand)
        now.heap, self.state = self.state.heap | now.heap, now
        return value
