"""Values that may be unknown: Python ints and bools, or terms over variables.

Every operation folds what it can, so one executor both runs a method and builds its model, and the
model holds only what depends on an unknown. A numeric term denotes a mathematical integer and
carries an interval that contains it. Intervals decide many comparisons without a solver, and
tell the solver how few bits a term needs.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Container, Iterable
from enum import Enum
from typing import TypeAlias


class Operator(Enum):
    VARIABLE = "variable"
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    REMAINDER = "%"
    BIT_AND = "&"
    BIT_OR = "|"
    BIT_XOR = "^"
    SHIFT_LEFT = "<<"
    SHIFT_RIGHT = ">>"
    SHIFT_RIGHT_UNSIGNED = ">>>"
    NARROW = "narrow"
    LESS = "<"
    GREATER = ">"
    EQUAL = "=="
    NOT = "!"
    AND = "&&"
    OR = "||"
    SELECT = "?:"

    __hash__ = object.__hash__  # Enum's own is written in Python, and this one is on the hot path.


class Term:
    """An unknown value. Terms are compared by identity, and form a graph that may be very deep."""

    __slots__ = ("arguments", "bits", "high", "is_condition", "low", "operator")

    def __init__(
        self,
        operator: Operator,
        arguments: tuple[Value, ...],
        low: int = 0,
        high: int = 1,
        bits: int = 0,
        is_condition: bool = False,
    ) -> None:
        self.operator = operator
        self.arguments = arguments
        self.low = low
        self.high = high
        self.bits = bits
        """The width at which an arithmetic operator wraps round."""
        self.is_condition = is_condition


Value: TypeAlias = int | Term


def number_variable(low: int, high: int) -> Value:
    return low if low == high else Term(Operator.VARIABLE, (), low, high)


def condition_variable() -> Term:
    return Term(Operator.VARIABLE, (), is_condition=True)


def is_condition(value: Value) -> bool:
    return value.is_condition if isinstance(value, Term) else isinstance(value, bool)


def lowest(value: Value) -> int:
    return value.low if isinstance(value, Term) else value


def highest(value: Value) -> int:
    return value.high if isinstance(value, Term) else value


def known(value: Value) -> int:
    """The number itself, where no unknown can have entered."""
    assert not isinstance(value, Term)
    return value


def _quotient(left: int, right: int) -> int:
    if right == 0:
        return 0
    magnitude = abs(left) // abs(right)
    return magnitude if (left < 0) == (right < 0) else -magnitude


_EXACT: dict[Operator, Callable[[int, int], int]] = {
    Operator.ADD: operator.add,
    Operator.SUBTRACT: operator.sub,
    Operator.MULTIPLY: operator.mul,
    Operator.DIVIDE: _quotient,
    Operator.REMAINDER: lambda left, right: left - right * _quotient(left, right) if right else 0,
    Operator.BIT_AND: operator.and_,
    Operator.BIT_OR: operator.or_,
    Operator.BIT_XOR: operator.xor,
    Operator.SHIFT_LEFT: operator.lshift,
    Operator.SHIFT_RIGHT: operator.rshift,
}
UNBOUNDED = 1024
"""A width that no arithmetic in a contract is expected to fill."""
SHIFTS = (Operator.SHIFT_LEFT, Operator.SHIFT_RIGHT, Operator.SHIFT_RIGHT_UNSIGNED)


def arithmetic(operator: Operator, left: Value, right: Value, bits: int) -> Value:
    """Java's operator on words of 32 or 64 bits, or with `UNBOUNDED`, on all integers.

    Whoever divides checks for zero.
    """
    if operator in SHIFTS:
        right = arithmetic(Operator.BIT_AND, right, bits - 1, 64)
    half = 1 << (bits - 1)
    if isinstance(left, int) and isinstance(right, int):
        if operator is Operator.SHIFT_RIGHT_UNSIGNED:
            exact = (left % (2 * half)) >> right
        else:
            exact = _EXACT[operator](left, right)
        return exact if -half <= exact < half else (exact + half) % (2 * half) - half
    if right == 0 and operator in (Operator.ADD, Operator.SUBTRACT):
        return left
    if left == 0 and operator is Operator.ADD:
        return right
    extremes = _extremes(operator, left, right)
    low, high = min(extremes, default=-half), max(extremes, default=half - 1)
    if low < -half or high >= half:
        low, high = -half, half - 1
    return low if low == high else Term(operator, (left, right), low, high, bits)


def _extremes(operator: Operator, left: Value, right: Value) -> list[int]:
    """Numbers whose range holds the exact result; none if nothing is known."""
    lefts, rights = (lowest(left), highest(left)), (lowest(right), highest(right))
    match operator:
        case Operator.DIVIDE if rights[0] <= 0 <= rights[1]:
            return [*lefts, -lefts[0], -lefts[1], 0]
        case Operator.REMAINDER:
            largest = max(abs(rights[0]), abs(rights[1]), 1) - 1
            return [max(min(lefts[0], 0), -largest), min(max(lefts[1], 0), largest)]
        case Operator.BIT_AND if lefts[0] >= 0 or rights[0] >= 0:
            return [0, min(high for low, high in (lefts, rights) if low >= 0)]
        case Operator.BIT_AND | Operator.BIT_OR | Operator.BIT_XOR:
            limit = 1 << max(end.bit_length() for end in (*lefts, *rights))
            return [0 if min(lefts[0], rights[0]) >= 0 else -limit, limit - 1]
        case Operator.SHIFT_RIGHT_UNSIGNED:
            return [0, lefts[1]] if lefts[0] >= 0 else []
    return [_EXACT[operator](first, second) for first in lefts for second in rights]


def narrow(value: Value, low: int, high: int) -> Value:
    """Wrap a value into the range of a smaller type."""
    if isinstance(value, int):
        return (value - low) % (high - low + 1) + low
    if low <= value.low and value.high <= high:
        return value
    return Term(Operator.NARROW, (value,), low, high, (high - low).bit_length())


def less(left: Value, right: Value) -> Value:
    if highest(left) < lowest(right):
        return True
    if lowest(left) >= highest(right) or left is right:
        return False
    return Term(Operator.LESS, (left, right), is_condition=True)


def greater(left: Value, right: Value) -> Value:
    folded = less(right, left)
    if isinstance(folded, Term):
        return Term(Operator.GREATER, (left, right), is_condition=True)
    return folded


def at_most(left: Value, right: Value) -> Value:
    return negation(greater(left, right))


def at_least(left: Value, right: Value) -> Value:
    return negation(less(left, right))


def equal(left: Value, right: Value) -> Value:
    if isinstance(left, int) and isinstance(right, int):
        return left == right
    if left is right:
        return True
    if highest(left) < lowest(right) or highest(right) < lowest(left):
        return False
    return Term(Operator.EQUAL, (left, right), is_condition=True)


def unequal(left: Value, right: Value) -> Value:
    return negation(equal(left, right))


def negation(condition: Value) -> Value:
    if isinstance(condition, int):
        return not condition
    if condition.operator is Operator.NOT:
        return condition.arguments[0]
    return Term(Operator.NOT, (condition,), is_condition=True)


def both(left: Value, right: Value) -> Value:
    if isinstance(left, int):
        return right if left else False
    if isinstance(right, int):
        return left if right else False
    return Term(Operator.AND, (left, right), is_condition=True)


def either(left: Value, right: Value) -> Value:
    if isinstance(left, int):
        return True if left else right
    if isinstance(right, int):
        return True if right else left
    return Term(Operator.OR, (left, right), is_condition=True)


def implies(premise: Value, conclusion: Value) -> Value:
    return either(negation(premise), conclusion)


def all_of(conditions: Iterable[Value]) -> Value:
    result: Value = True
    for condition in conditions:
        result = both(result, condition)
    return result


def any_of(conditions: Iterable[Value]) -> Value:
    result: Value = False
    for condition in conditions:
        result = either(result, condition)
    return result


def select(condition: Value, if_true: Value, if_false: Value) -> Value:
    if isinstance(condition, int):
        return if_true if condition else if_false
    if if_true is if_false or if_true == if_false:
        return if_true
    if is_condition(if_true):
        if isinstance(if_false, int):
            return implies(condition, if_true) if if_false else both(condition, if_true)
        if isinstance(if_true, int):
            return either(condition, if_false) if if_true else both(negation(condition), if_false)
        return Term(Operator.SELECT, (condition, if_true, if_false), is_condition=True)
    ends = (*_range_given(condition, True, if_true), *_range_given(condition, False, if_false))
    return Term(Operator.SELECT, (condition, if_true, if_false), min(ends), max(ends))


def _range_given(condition: Term, truth: bool, value: Value) -> tuple[int, int]:
    """The interval of a value, tightened if the condition compares that very value."""
    low, high = lowest(value), highest(value)
    if condition.operator is Operator.NOT:
        inner = condition.arguments[0]
        assert isinstance(inner, Term)
        return _range_given(inner, not truth, value)
    if condition.operator in (Operator.LESS, Operator.GREATER):
        smaller, larger = condition.arguments
        if (condition.operator is Operator.LESS) != truth:
            smaller, larger = larger, smaller
        if value is smaller:
            high = max(low, min(high, highest(larger)))
        elif value is larger:
            low = min(high, max(low, lowest(smaller)))
    return low, high


def alternatives(value: Value) -> list[int]:
    """The constants among which a nest of selections chooses."""
    found: set[int] = set()
    seen: set[Term] = set()
    pending = [value]
    while pending:
        current = pending.pop()
        if isinstance(current, int):
            found.add(current)
        elif current not in seen:
            seen.add(current)
            pending.extend(current.arguments[1:])
    return sorted(found)


def arguments_first(root: Value, done: Container[Term] = ()) -> list[Term]:
    """The terms under a root, each once and after its arguments, but for those already done."""
    if isinstance(root, int) or root in done:
        return []
    ordered: list[Term] = []
    seen = {root}
    path = [(root, iter(root.arguments))]
    while path:
        for argument in path[-1][1]:
            if isinstance(argument, Term) and argument not in seen and argument not in done:
                seen.add(argument)
                path.append((argument, iter(argument.arguments)))
                break
        else:
            ordered.append(path.pop()[0])
    return ordered


_LOGIC: dict[Operator, Callable[..., Value]] = {
    Operator.LESS: less,
    Operator.GREATER: greater,
    Operator.EQUAL: equal,
    Operator.NOT: negation,
    Operator.AND: both,
    Operator.OR: either,
    Operator.SELECT: select,
}


class Assignment:
    """Values for variables. One that has none is false, or as near to zero as it can be."""

    def __init__(self) -> None:
        self._values: dict[Term, int] = {}

    def bind(self, variable: Term, value: int) -> None:
        self._values[variable] = value

    def value_of(self, value: Value) -> int:
        if isinstance(value, int):
            return value
        for term in arguments_first(value, self._values):
            self._values[term] = known(self._apply(term))
        return self._values[value]

    def _apply(self, term: Term) -> Value:
        operands = [self._values[a] if isinstance(a, Term) else a for a in term.arguments]
        if term.operator is Operator.VARIABLE:
            return False if term.is_condition else min(max(0, term.low), term.high)
        if term.operator is Operator.NARROW:
            return narrow(operands[0], term.low, term.high)
        if term.operator in _LOGIC:
            return _LOGIC[term.operator](*operands)
        return arithmetic(term.operator, operands[0], operands[1], term.bits)
