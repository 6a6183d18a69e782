"""Java's typing of operators, on operands that are already checked."""

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.program import Overflow, Relation
from mdd.java.refusals import Refusal
from mdd.java.terms import SHIFTS, Operator
from mdd.java.types import (
    BOXES,
    FLOATING,
    RANGES,
    Primitive,
    Type,
    is_numeric,
    is_reference,
    unboxed,
)

BOOLEAN = Primitive.BOOLEAN
TRUE: ir.Expression = ir.Constant(BOOLEAN, True)
FALSE: ir.Expression = ir.Constant(BOOLEAN, False)
NULL: ir.Expression = ir.Constant(Primitive.NULL, 0)
_ON_CONDITIONS = {
    "&": Relation.BOTH,
    "|": Relation.EITHER,
    "^": Relation.UNEQUAL,
    "<==>": Relation.EQUAL,
    "<=!=>": Relation.UNEQUAL,
}
_ON_BITS = (Operator.BIT_AND, Operator.BIT_OR, Operator.BIT_XOR, *SHIFTS)
_WIDEST_FIRST = (Primitive.DOUBLE, Primitive.FLOAT, Primitive.BIGINT, Primitive.LONG)


def integer(value: int) -> ir.Constant:
    return ir.Constant(Primitive.INT, value)


def promoted(*types: Type) -> Primitive:
    return next((type for type in _WIDEST_FIRST if type in types), Primitive.INT)


def unbox(operand: ir.Expression) -> ir.Expression:
    type = unboxed(operand.type)
    return operand if type is operand.type else ir.Unbox(type, operand)


def box(operand: ir.Expression) -> ir.Expression:
    return ir.Box(BOXES[operand.type], in_range(operand)) if operand.type in BOXES else operand


def in_range(operand: ir.Expression) -> ir.Expression:
    """Exact arithmetic wraps round after all where its result is stored or passed."""
    return ir.Conversion(operand.type, operand) if ir.may_exceed_its_type(operand) else operand


def widened(operand: ir.Expression, type: Type) -> ir.Expression:
    """For arithmetic, in which one integer needs no conversion to stand for another."""
    return ir.Conversion(type, operand) if type in FLOATING and operand.type != type else operand


def condition(operand: ir.Expression, span: Span) -> ir.Expression:
    if unboxed(operand.type) is not BOOLEAN:
        raise Refusal(span, f"expected boolean, but found {operand.type}")
    return unbox(operand)


def number(operand: ir.Expression, span: Span) -> ir.Expression:
    if not is_numeric(unboxed(operand.type)):
        raise Refusal(span, f"expected a number, but found {operand.type}")
    return unbox(operand)


def whole_number(operand: ir.Expression, span: Span) -> ir.Expression:
    if unboxed(operand.type) not in RANGES:
        raise Refusal(span, f"expected an integer, but found {operand.type}")
    return unbox(operand)


def conjunction(left: ir.Expression, right: ir.Expression) -> ir.Expression:
    return ir.ShortCircuit(BOOLEAN, True, left, right)


def disjunction(left: ir.Expression, right: ir.Expression) -> ir.Expression:
    return ir.ShortCircuit(BOOLEAN, False, left, right)


def unary(
    operator: str, operand: ir.Expression, span: Span, overflow: Overflow = Overflow.WRAPS
) -> ir.Expression:
    if operator == "!":
        return ir.Not(BOOLEAN, condition(operand, span))
    if operator == "~":
        return binary("^", whole_number(operand, span), integer(-1), span)
    if unboxed(operand.type) in FLOATING:
        return binary("*", integer(-1 if operator == "-" else 1), operand, span)
    if isinstance(operand, ir.Constant) and operator == "-" and operand.type in RANGES:
        type = promoted(operand.type)
        return ir.Constant(
            type, -operand.value if -operand.value in RANGES[type] else operand.value
        )
    return binary(operator, integer(0), operand, span, overflow)


def binary(
    operator: str,
    left: ir.Expression,
    right: ir.Expression,
    span: Span,
    overflow: Overflow = Overflow.WRAPS,
) -> ir.Expression:
    match operator:
        case "&&" | "||":
            join = conjunction if operator == "&&" else disjunction
            return join(condition(left, span), condition(right, span))
        case "==>":
            return binary("||", unary("!", left, span), right, span)
        case "<==":
            return binary("||", left, unary("!", right, span), span)
        case "==" | "!=" if is_reference(left.type) and is_reference(right.type):
            return ir.Comparison(BOOLEAN, Relation(operator), left, right)
        case "==" | "!=" if BOOLEAN in (left.type, right.type):
            operands = condition(left, span), condition(right, span)
            return ir.Comparison(BOOLEAN, Relation(operator), *operands)
        case "<" | "<=" | ">" | ">=" | "==" | "!=":
            left, right = number(left, span), number(right, span)
            type = promoted(left.type, right.type)
            return ir.Comparison(
                BOOLEAN, Relation(operator), widened(left, type), widened(right, type)
            )
    is_logical = unboxed(left.type) is BOOLEAN and operator in _ON_CONDITIONS
    if is_logical or operator in ("<==>", "<=!=>"):
        relation = _ON_CONDITIONS[operator]
        return ir.Comparison(BOOLEAN, relation, condition(left, span), condition(right, span))
    return _arithmetic(Operator(operator), left, right, span, overflow)


def _arithmetic(
    operator: Operator, left: ir.Expression, right: ir.Expression, span: Span, overflow: Overflow
) -> ir.Expression:
    """Operators on bits work on Java's words in every arithmetic mode."""
    if operator in _ON_BITS:
        left, right = in_range(whole_number(left, span)), in_range(whole_number(right, span))
        type = promoted(left.type) if operator in SHIFTS else promoted(left.type, right.type)
        if type is Primitive.BIGINT:
            raise Refusal(span, f"`{operator.value}` on \\bigint is not supported; cast it to long")
        return ir.Arithmetic(type, operator, left, right, span)
    left, right = number(left, span), number(right, span)
    type = promoted(left.type, right.type)
    if type is Primitive.BIGINT or type in FLOATING:
        overflow = Overflow.IS_EXACT if type is Primitive.BIGINT else Overflow.WRAPS
    return ir.Arithmetic(type, operator, widened(left, type), widened(right, type), span, overflow)
