"""Gives each quantified variable the finite range that its conditions imply.

    (\\forall int i, j; 0 <= i && i < j && j < n; ...)

becomes two nested folds, `i` from 0 to `n - 2` and `j` from `i + 1` to `n - 1`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import operators
from mdd.java.program import Fold, Overflow, Relation
from mdd.java.refusals import Refusal
from mdd.java.terms import Operator
from mdd.java.types import RANGES, Primitive


@dataclass(frozen=True)
class _Order:
    """`smaller + gap <= larger`."""

    smaller: ir.Expression
    larger: ir.Expression
    gap: int


def quantified(
    keyword: str,
    variables: Sequence[ir.Local],
    where: ir.Expression,
    body: ir.Expression,
    span: Span,
    overflow: Overflow,
) -> ir.Expression:
    if keyword == "\\num_of":
        keyword, where = Fold.SUM.value, operators.binary("&&", where, body, span)
        body = ir.Constant(Primitive.LONG, 1)
    fold = Fold(keyword)
    orders = list(_orders(where, True))
    if fold in (Fold.FORALL, Fold.EXISTS):
        body = operators.condition(body, span)
        orders += _orders(body, fold is Fold.EXISTS)
    else:
        body = operators.number(body, span)
        body = operators.widened(body, operators.promoted(body.type))
        if body.type is Primitive.BIGINT:
            overflow = Overflow.IS_EXACT
    for position in reversed(range(len(variables))):
        variable, later = variables[position], variables[position + 1 :]
        lower = tuple(_bounds(variable, later, orders, -1, span))
        upper = tuple(_bounds(variable, later, orders, 1, span))
        if variable.type not in RANGES or not (lower and upper):
            raise Refusal(span, "a quantified variable needs a lower and an upper bound")
        body = ir.Quantifier(body.type, fold, variable, lower, upper, where, body, span, overflow)
        where = operators.TRUE
    return body


def _orders(condition: ir.Expression, truth: bool) -> Iterator[_Order]:
    """The orderings that follow from a condition's being true, or false."""
    match condition:
        case ir.Not(_, operand):
            yield from _orders(operand, not truth)
        case ir.ShortCircuit(_, is_conjunction, left, right) if is_conjunction == truth:
            yield from _orders(left, truth)
            yield from _orders(right, truth)
        case ir.Comparison(_, relation, left, right):
            if relation is (Relation.BOTH if truth else Relation.EITHER):
                yield from _orders(left, truth)
                yield from _orders(right, truth)
            elif relation is (Relation.EQUAL if truth else Relation.UNEQUAL):
                if left.type in RANGES:
                    yield from (_Order(left, right, 0), _Order(right, left, 0))
            elif relation in (Relation.LESS, Relation.AT_MOST, Relation.GREATER, Relation.AT_LEAST):
                if (relation in (Relation.LESS, Relation.AT_MOST)) != truth:
                    left, right = right, left
                is_strict = (relation in (Relation.LESS, Relation.GREATER)) == truth
                yield _Order(left, right, int(is_strict))


def _mentions(expression: ir.Expression, variables: Sequence[ir.Local]) -> bool:
    return any(node in variables for node in ir.descendants(expression))


def _exactly(
    operator: Operator, left: ir.Expression, right: ir.Expression, span: Span
) -> ir.Expression:
    return ir.Arithmetic(Primitive.LONG, operator, left, right, span, Overflow.IS_EXACT)


def _plus(expression: ir.Expression, offset: int, span: Span) -> ir.Expression:
    if offset == 0:
        return expression
    return _exactly(Operator.ADD, expression, operators.integer(offset), span)


def _bounds(
    variable: ir.Local, later: Sequence[ir.Local], orders: list[_Order], direction: int, span: Span
) -> Iterator[ir.Expression]:
    """Upper bounds if `direction` is 1, lower if -1, that name no variable bound later."""
    for order in (each for each in orders if each.smaller.type in RANGES):
        near, far = (order.smaller, order.larger)[::direction]
        offset = -direction * order.gap
        if far in later and near is variable:
            assert isinstance(far, ir.Local)
            others = [variable, *(other for other in later if other is not far)]
            remaining = [other for other in orders if other is not order]
            for bound in _bounds(far, others, remaining, direction, span):
                yield _plus(bound, offset, span)
        elif not _mentions(far, [variable, *later]):
            for bound in _solved(near, far, variable, later, direction, span):
                yield _plus(bound, offset if near is variable else 0, span)


def _solved(
    near: ir.Expression,
    far: ir.Expression,
    variable: ir.Local,
    later: Sequence[ir.Local],
    direction: int,
    span: Span,
) -> Iterator[ir.Expression]:
    """A bound on the variable, given that `far` bounds `near`: `i`, `i + e`, `i - e` or `i * i`."""
    match near:
        case _ if near is variable:
            yield far
        case ir.Arithmetic(_, Operator.MULTIPLY, left, right) if direction == 1:
            if left is variable and right is variable:
                yield far
        case ir.Arithmetic(_, Operator.ADD | Operator.SUBTRACT as operator, left, right):
            if right is variable and operator is Operator.ADD:
                left, right = right, left
            if left is variable and not _mentions(right, [variable, *later]):
                inverse = Operator.SUBTRACT if operator is Operator.ADD else Operator.ADD
                yield _exactly(inverse, far, right, span)
