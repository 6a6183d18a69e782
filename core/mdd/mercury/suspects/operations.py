"""The library's operations on scalars, as z3 formulas."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

import z3

from mdd.base.records import immutable
from mdd.mercury.engine.primitives.integers import WIDTHS
from mdd.mercury.engine.values.layout import EQUAL, GREATER, LESS
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.suspects.scalars import Sort, sort_of

Formula = Callable[..., z3.ExprRef]


@immutable
class Operation:
    """`formula` takes the inputs, and gives the one output or the truth of a test."""

    formula: Formula
    divides: bool = False
    """Whether it throws when the last input is zero."""


def _floored(dividend: z3.ArithRef, divisor: z3.ArithRef) -> z3.ArithRef:
    return z3.If(divisor > 0, dividend / divisor, -dividend / -divisor)


def _truncated(dividend: z3.ArithRef, divisor: z3.ArithRef) -> z3.ArithRef:
    return z3.If(dividend >= 0, dividend / divisor, -(-dividend / divisor))


def _order(left: z3.ExprRef, right: z3.ExprRef) -> z3.ExprRef:
    return z3.If(left < right, LESS, z3.If(left == right, EQUAL, GREATER))


def _decimal(number: z3.ArithRef) -> z3.SeqRef:
    minus = z3.StringVal("-", number.ctx)
    return z3.If(number < 0, z3.Concat(minus, z3.IntToStr(-number)), z3.IntToStr(number))


def _between(code: z3.ArithRef, first: str, last: str) -> z3.BoolRef:
    return z3.And(code >= ord(first), code <= ord(last))


def _truncate(number: z3.ArithRef) -> z3.ArithRef:
    return z3.If(number >= 0, z3.ToInt(number), -z3.ToInt(-number))


_COMPARISONS: dict[str, Formula] = {
    "<": operator.lt,
    ">": operator.gt,
    "=<": operator.le,
    ">=": operator.ge,
}
_NUMERIC: dict[tuple[str, int], Formula] = {
    **{(name, 2): formula for name, formula in _COMPARISONS.items()},
    **dict.fromkeys([("+", 2), ("plus", 2)], operator.add),
    **dict.fromkeys([("-", 2), ("minus", 2)], operator.sub),
    **dict.fromkeys([("*", 2), ("times", 2)], operator.mul),
    ("+", 1): lambda number: number,
    ("-", 1): operator.neg,
    ("abs", 1): z3.Abs,
    ("min", 2): lambda left, right: z3.If(left < right, left, right),
    ("max", 2): lambda left, right: z3.If(left > right, left, right),
}
_INTEGER: dict[tuple[str, int], Formula] = {
    **_NUMERIC,
    ("even", 1): lambda number: number % 2 == 0,
    ("odd", 1): lambda number: number % 2 == 1,
}
_INTEGER_DIVISIONS: dict[str, Formula] = {
    "div": _floored,
    "mod": lambda left, right: left - right * _floored(left, right),
    **dict.fromkeys(("//", "/", "unchecked_quotient"), _truncated),
    **dict.fromkeys(
        ("rem", "unchecked_rem"), lambda left, right: left - right * _truncated(left, right)
    ),
}
_BY_MODULE: dict[str, dict[tuple[str, int], Formula]] = {
    **dict.fromkeys(WIDTHS, _INTEGER),
    "float": _NUMERIC
    | {
        ("float", 1): z3.ToReal,
        ("floor_to_int", 1): z3.ToInt,
        ("ceiling_to_int", 1): lambda number: -z3.ToInt(-number),
        ("truncate_to_int", 1): _truncate,
        ("round_to_int", 1): lambda number: z3.ToInt(number + 0.5),
    },
    "char": {
        ("to_int", 1): lambda code: code,
        ("det_from_int", 1): lambda code: code,
        ("is_digit", 1): lambda code: _between(code, "0", "9"),
        ("is_lower", 1): lambda code: _between(code, "a", "z"),
        ("is_upper", 1): lambda code: _between(code, "A", "Z"),
        ("to_upper", 1): lambda code: z3.If(_between(code, "a", "z"), code - 32, code),
        ("to_lower", 1): lambda code: z3.If(_between(code, "A", "Z"), code + 32, code),
    },
    "string": {
        ("++", 2): z3.Concat,
        ("append", 2): z3.Concat,
        ("int_to_string", 1): _decimal,
        ("from_int", 1): _decimal,
        ("char_to_string", 1): z3.StrFromCode,
        ("from_char", 1): z3.StrFromCode,
        ("count_code_points", 1): z3.Length,
    },
    "builtin": {
        **{(f"@{name}", 2): formula for name, formula in _COMPARISONS.items()},
        ("compare", 2): _order,
        ("ordering", 2): _order,
    },
}


def operation_of(head: ProcedureHead, inputs: Sequence[RuntimeType]) -> Operation | None:
    """Only the modes that run forwards have one."""
    predicate = head.predicate
    flows = [flow.is_input for flow in head.flows]
    module, name = predicate.symbol.module, predicate.symbol.name
    is_forwards = name == "compare" or flows == sorted(flows, reverse=True)
    if not (predicate.in_library and is_forwards and all(map(sort_of, inputs))):
        return None
    if len(flows) - len(inputs) != (0 if head.determinism.can_fail else 1):
        return None
    if len(inputs) == 2 and module in WIDTHS and name in _INTEGER_DIVISIONS:
        return Operation(_INTEGER_DIVISIONS[name], divides=True)
    if (module, name) == ("float", "/") and sort_of(inputs[0]) is Sort.FLOAT:
        return Operation(operator.truediv, divides=True)
    formula = _BY_MODULE.get(module, {}).get((name, len(inputs)))
    return Operation(formula) if formula else None


def is_operator(head: ProcedureHead) -> bool:
    """Whether a literal that is passed to it reads as part of the operation, as in `N + 1`."""
    predicate = head.predicate
    return predicate.in_library and predicate.symbol.module in (*WIDTHS, "float", "builtin")
