"""Writes terms as Java expressions."""

from collections.abc import Mapping

from mdd.java.terms import Operator, Term, Value

_DEEPEST = 8
_LOOSEST_FIRST = (
    "?:",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== !=",
    "< > <= >=",
    "<< >> >>>",
    "+ -",
    "* / %",
)
_PRECEDENCE = {sign: level for level, signs in enumerate(_LOOSEST_FIRST) for sign in signs.split()}
_TIGHTEST = len(_LOOSEST_FIRST)
_NEGATED = {Operator.LESS: ">=", Operator.GREATER: "<=", Operator.EQUAL: "!="}
_CASTS = {(8, True): "byte", (16, True): "short", (16, False): "char", (32, True): "int"}


def render_operand(value: Value, labels: Mapping[Term, str]) -> str:
    """In brackets, unless it is a single word."""
    return render(value, labels, _TIGHTEST)


def render(value: Value, labels: Mapping[Term, str], context: int = 0, depth: int = 0) -> str:
    """A labelled term stands as its label, and one that lies very deep as an ellipsis."""
    if not isinstance(value, Term):
        return str(value).lower()
    if value in labels:
        return labels[value]
    if depth > _DEEPEST or value.operator is Operator.VARIABLE:
        return "..."

    def part(argument: Value, level: int) -> str:
        return render(argument, labels, level, depth + 1)

    sign, arguments = value.operator.value, value.arguments
    first = arguments[0]
    if value.operator is Operator.NARROW:
        return f"({_CASTS[value.bits, value.low < 0]}) {part(first, _TIGHTEST)}"
    if value.operator is Operator.NOT:
        if not isinstance(first, Term) or first.operator not in _NEGATED:
            return f"!{part(first, _TIGHTEST)}"
        sign, arguments = _NEGATED[first.operator], first.arguments
    level = _PRECEDENCE[sign]
    if value.operator is Operator.SELECT:
        text = f"{part(first, 1)} ? {part(arguments[1], 1)} : {part(arguments[2], 0)}"
    else:
        text = f"{part(arguments[0], level)} {sign} {part(arguments[1], level + 1)}"
    return f"({text})" if level < context else text
