"""Java's typing of operators and conversions, on operands that are already checked."""

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.program import RANGES, ArrayType, ClassType, Primitive, Relation, Type
from mdd.java.refusals import Refusal
from mdd.java.terms import SHIFTS, Operator

BOOLEAN = Primitive.BOOLEAN
TRUE: ir.Expression = ir.Constant(BOOLEAN, True)
FALSE: ir.Expression = ir.Constant(BOOLEAN, False)
_ON_CONDITIONS = {
    "&": Relation.BOTH,
    "|": Relation.EITHER,
    "^": Relation.UNEQUAL,
    "<==>": Relation.EQUAL,
    "<=!=>": Relation.UNEQUAL,
}


def integer(value: int) -> ir.Constant:
    return ir.Constant(Primitive.INT, value)


def is_reference(type: Type) -> bool:
    return isinstance(type, ArrayType | ClassType) or type is Primitive.NULL


def widens(source: Type, target: Type) -> bool:
    if source in RANGES and target in RANGES:
        return RANGES[source][0] in RANGES[target] and RANGES[source][-1] in RANGES[target]
    return source == target or (source is Primitive.NULL and is_reference(target))


def promoted(*types: Type) -> Primitive:
    return Primitive.LONG if Primitive.LONG in types else Primitive.INT


def condition(operand: ir.Expression, span: Span) -> ir.Expression:
    if operand.type is not BOOLEAN:
        raise Refusal(span, f"expected boolean, but found {operand.type}")
    return operand


def number(operand: ir.Expression, span: Span) -> ir.Expression:
    if operand.type not in RANGES:
        raise Refusal(span, f"expected a number, but found {operand.type}")
    return operand


def converted(operand: ir.Expression, target: Type, span: Span) -> ir.Expression:
    """The operand as a value of the target type, as by a cast."""
    if operand.type == target:
        return operand
    if target in RANGES:
        return ir.Narrow(target, number(operand, span))
    are_classes = isinstance(operand.type, ClassType) and isinstance(target, ClassType)
    if are_classes or widens(operand.type, target):
        return operand
    raise Refusal(span, f"expected {target}, but found {operand.type}")


def conjunction(left: ir.Expression, right: ir.Expression) -> ir.Expression:
    return ir.ShortCircuit(BOOLEAN, True, left, right)


def disjunction(left: ir.Expression, right: ir.Expression) -> ir.Expression:
    return ir.ShortCircuit(BOOLEAN, False, left, right)


def unary(operator: str, operand: ir.Expression, span: Span) -> ir.Expression:
    if operator == "!":
        return ir.Not(BOOLEAN, condition(operand, span))
    if operator == "~":
        return binary("^", number(operand, span), integer(-1), span)
    return binary(operator, integer(0), operand, span)


def binary(operator: str, left: ir.Expression, right: ir.Expression, span: Span) -> ir.Expression:
    match operator:
        case "&&" | "||":
            join = conjunction if operator == "&&" else disjunction
            return join(condition(left, span), condition(right, span))
        case "==>":
            return binary("||", unary("!", left, span), right, span)
        case "<==":
            return binary("||", left, unary("!", right, span), span)
        case "==" | "!=":
            _common_type(left, right, span)
            return ir.Comparison(BOOLEAN, Relation(operator), left, right)
        case "<" | "<=" | ">" | ">=":
            return ir.Comparison(
                BOOLEAN, Relation(operator), number(left, span), number(right, span)
            )
    if operator in ("<==>", "<=!=>") or (left.type is BOOLEAN and operator in _ON_CONDITIONS):
        relation = _ON_CONDITIONS[operator]
        return ir.Comparison(BOOLEAN, relation, condition(left, span), condition(right, span))
    arithmetic = Operator(operator)
    type = promoted(left.type) if arithmetic in SHIFTS else promoted(left.type, right.type)
    return ir.Arithmetic(type, arithmetic, number(left, span), number(right, span), span)


def conditional(
    test: ir.Expression, if_true: ir.Expression, if_false: ir.Expression, span: Span
) -> ir.Expression:
    type = _common_type(if_true, if_false, span)
    return ir.Conditional(type, condition(test, span), if_true, if_false)


def _common_type(left: ir.Expression, right: ir.Expression, span: Span) -> Type:
    for first, second in ((left, right), (right, left)):
        match second:
            case ir.Constant(Primitive.INT, value) if value in RANGES.get(first.type, ()):
                return first.type
    for first, second in ((left, right), (right, left)):
        if widens(second.type, first.type):
            return first.type
    if left.type in RANGES and right.type in RANGES:
        return promoted(left.type, right.type)
    if isinstance(left.type, ClassType) and isinstance(right.type, ClassType):
        return left.type
    raise Refusal(span, f"{left.type} and {right.type} do not go together")
