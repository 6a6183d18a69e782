"""The types whose values z3 solves for, and how they are written in it.

Floats are taken to be reals, and are equal when they agree to twelve digits. Integers do not wrap.
"""

from __future__ import annotations

import math
import re
import sys
from enum import Enum
from fractions import Fraction
from functools import cache

import z3

from mdd.mercury.engine.primitives.integers import WIDTHS
from mdd.mercury.engine.values.layout import Value
from mdd.mercury.engine.values.runtime_types import RuntimeType
from mdd.mercury.semantics.types import Symbol

_TOLERANCE = "1e-12"
_DIGITS_SHOWN = 10
_ESCAPE = re.compile(r"\\u\{([0-9a-fA-F]+)\}")


class Inexpressible(Exception):
    """z3 has no such value: an infinity, say."""


class Sort(Enum):
    INTEGER = "integer"
    FLOAT = "float"
    CHARACTER = "character"
    STRING = "string"
    ENUMERATION = "enumeration"


@cache
def _builtin_sort(symbol: Symbol) -> Sort | None:
    if symbol.module != "builtin":
        return None
    if symbol.name in WIDTHS:
        return Sort.INTEGER
    return Sort(symbol.name) if symbol.name in ("float", "character", "string") else None


def sort_of(type_: RuntimeType) -> Sort | None:
    return Sort.ENUMERATION if type_.is_enumeration else _builtin_sort(type_.symbol)


def fresh(type_: RuntimeType, context: z3.Context) -> tuple[z3.ExprRef, z3.BoolRef]:
    """An unknown of the type, and the constraint that keeps it within the type."""
    sort = sort_of(type_)
    if sort is Sort.FLOAT or sort is Sort.STRING:
        z3_sort = z3.RealSort(context) if sort is Sort.FLOAT else z3.StringSort(context)
        return z3.FreshConst(z3_sort), z3.BoolVal(True, context)
    unknown = z3.FreshInt(ctx=context)
    if sort is Sort.ENUMERATION:
        return unknown, z3.Or([unknown == type_.build(each) for each in type_.constructors])
    if sort is Sort.CHARACTER:
        return unknown, z3.And(unknown >= 0, unknown <= sys.maxunicode)
    width = WIDTHS[type_.symbol.name]
    return unknown, z3.And(unknown >= width.least, unknown <= width.greatest)


def encode(value: Value, type_: RuntimeType, context: z3.Context) -> z3.ExprRef:
    match sort_of(type_):
        case Sort.FLOAT:
            if not math.isfinite(value):
                raise Inexpressible
            return z3.RealVal(str(Fraction(repr(value))), context)
        case Sort.STRING:
            return z3.StringVal(value.replace("\\", "\\u{5c}"), context)
        case Sort.CHARACTER:
            return z3.IntVal(ord(value), context)
    return z3.IntVal(value, context)


def decode(constant: z3.ExprRef, type_: RuntimeType) -> Value:
    match sort_of(type_):
        case Sort.FLOAT:
            rational = constant.approx(20) if z3.is_algebraic_value(constant) else constant
            exact = Fraction(rational.numerator_as_long(), rational.denominator_as_long())
            if abs(exact) > sys.float_info.max:
                raise Inexpressible
            if Fraction(repr(float(exact))) == exact:
                return float(exact)
            return float(f"{float(exact):.{_DIGITS_SHOWN}g}")
        case Sort.STRING:
            return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), constant.as_string())
        case Sort.CHARACTER:
            return chr(constant.as_long() % (sys.maxunicode + 1))
    return constant.as_long()


def are_equal(left: z3.ExprRef, right: z3.ExprRef, slack: int = 1) -> z3.BoolRef:
    """`slack` multiplies the tolerance of floats. A free one needs none: it is not rounded."""
    is_free = any(z3.is_const(each) and not z3.is_rational_value(each) for each in (left, right))
    if not z3.is_real(left) or (is_free and slack == 1):
        return left == right
    scale = left if z3.is_rational_value(left) else right
    margin = z3.Abs(scale) * z3.RealVal(str(slack * Fraction(_TOLERANCE)), left.ctx)
    return z3.And(left - right <= margin, right - left <= margin)
