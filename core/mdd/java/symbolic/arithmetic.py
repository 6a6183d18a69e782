"""Arithmetic in each of JML's modes, and quantifiers, which fold it over a range."""

from __future__ import annotations

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.program import Fold, Overflow
from mdd.java.symbolic.paths import Paths
from mdd.java.terms import Operator, Term, Value
from mdd.java.types import RANGES, Primitive, Type, word_size

_ARITHMETIC_FOLDS = {Fold.SUM: Operator.ADD, Fold.PRODUCT: Operator.MULTIPLY}
_DIVISIONS = (Operator.DIVIDE, Operator.REMAINDER)
_SMALL_RANGE = 64


class Calculator(Paths):
    def _arithmetic(self, node: ir.Arithmetic) -> Value:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        if node.operator in _DIVISIONS:
            self._throw(terms.equal(right, 0), "ArithmeticException", node.span)
        return self._compute(node.operator, left, right, node)

    def _compute(
        self, operator: Operator, left: Value, right: Value, node: ir.Arithmetic | ir.Quantifier
    ) -> Value:
        if node.overflow is Overflow.WRAPS:
            return terms.arithmetic(operator, left, right, word_size(node.type))
        exact = terms.arithmetic(operator, left, right, terms.UNBOUNDED)
        if node.overflow is Overflow.IS_EXACT:
            return exact
        stored = _narrowed(exact, node.type)
        self._throw(terms.unequal(exact, stored), "ArithmeticException", node.span)
        return stored

    def _conversion(self, node: ir.Conversion) -> Value:
        return _narrowed(self.evaluate(node.operand), node.type)

    def _instances(self, node: ir.Quantifier) -> range | list[Value]:
        """Values for the quantified variable, among which are all that satisfy its range."""
        first: Value = RANGES[node.variable.type][0]
        last: Value = RANGES[node.variable.type][-1]
        for bound in map(self.attempt, node.lower_bounds):
            is_tighter = terms.both(terms.negation(bound.fails), terms.greater(bound.value, first))
            first = terms.select(is_tighter, bound.value, first)
        for bound in map(self.attempt, node.upper_bounds):
            is_tighter = terms.both(terms.negation(bound.fails), terms.less(bound.value, last))
            last = terms.select(is_tighter, bound.value, last)
        low, high = terms.lowest(first), terms.highest(last)
        count = self.limits.widest_bound
        if high - low < max(count, _SMALL_RANGE) or (low is first and high is last):
            return range(low, high + 1)
        self.cut(
            terms.at_least(terms.arithmetic(Operator.SUBTRACT, last, first, terms.UNBOUNDED), count)
        )
        bits = word_size(node.variable.type)
        return [terms.arithmetic(Operator.ADD, first, offset, bits) for offset in range(count)]

    def _quantifier(self, node: ir.Quantifier) -> Value:
        total = _identity(node)
        for instance in self._instances(node):
            is_open = total if node.fold is Fold.FORALL else True
            is_open = terms.negation(total) if node.fold is Fold.EXISTS else is_open
            if is_open is False or self.state.guard is False:
                break
            self._step(node.span)
            self.state.locals[node.variable.slot] = instance
            applies = self._evaluate_if(is_open, node.where, False)
            value = self._evaluate_if(applies, node.body, _identity(node))
            if node.fold in _ARITHMETIC_FOLDS:
                total = self._compute(_ARITHMETIC_FOLDS[node.fold], total, value, node)
            else:
                total = _fold(node, total, value)
        self.state.locals.pop(node.variable.slot, None)
        return total

    def _evaluate_if(self, condition: Value, expression: ir.Expression, otherwise: Value) -> Value:
        """Like a conditional, but without a fork: a specification changes nothing."""
        if not isinstance(condition, Term):
            return self.evaluate(expression) if condition else otherwise
        guard = self.state.guard
        self.state.guard = terms.both(guard, condition)
        value = self.evaluate(expression)
        self.state.guard = guard
        return terms.select(condition, value, otherwise)


def _narrowed(value: Value, type: Type) -> Value:
    return (
        value
        if type is Primitive.BIGINT
        else terms.narrow(value, RANGES[type][0], RANGES[type][-1])
    )


def _identity(node: ir.Quantifier) -> Value:
    match node.fold:
        case Fold.FORALL | Fold.EXISTS:
            return node.fold is Fold.FORALL
        case Fold.SUM | Fold.PRODUCT:
            return int(node.fold is Fold.PRODUCT)
    return RANGES[node.type][0 if node.fold is Fold.MAX else -1]


def _fold(node: ir.Quantifier, total: Value, value: Value) -> Value:
    match node.fold:
        case Fold.FORALL:
            return terms.both(total, value)
        case Fold.EXISTS:
            return terms.either(total, value)
    compare = terms.greater if node.fold is Fold.MAX else terms.less
    return terms.select(compare(value, total), value, total)
