"""The primitives of `math`. Where Python raises an error, IEEE gives an infinity or a NaN."""

from __future__ import annotations

import math
from collections.abc import Callable

from mdd.mercury.engine.primitives.errors import domain_error
from mdd.mercury.engine.primitives.float_ import ieee_quotient, round_half_up
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine

Function = Callable[..., float]


def _total(function: Function) -> Function:
    def total(*numbers: float) -> float:
        try:
            return function(*numbers)
        except OverflowError:
            return math.inf
        except ValueError:
            return math.nan

    return total


def _rounding(to_integer: Callable[[float], int]) -> Function:
    return lambda x: math.copysign(to_integer(x), x) if math.isfinite(x) else x


def _logarithm(function: Function) -> Function:
    return _total(lambda x: function(x) if x else -math.inf)


def _power(base: float, exponent: float) -> float:
    return math.inf if base == 0 and exponent < 0 else math.pow(base, exponent)


def _register_partial(
    name: str, arity: int, function: Function, is_outside: Callable[..., bool]
) -> None:
    primitive(f"func math.unchecked_{name}/{arity}")(function)

    @primitive(f"func math.{name}/{arity}", machine=True)
    def checked(machine: Machine, *numbers: float) -> float:
        if is_outside(*numbers):
            raise domain_error(machine, f"math.{name}")
        return function(*numbers)


_ln = _logarithm(math.log)

primitive("func math.ceiling/1")(_rounding(math.ceil))
primitive("func math.floor/1")(_rounding(math.floor))
primitive("func math.truncate/1")(_rounding(math.trunc))
primitive("func math.round/1")(lambda x: float(round_half_up(x)) if math.isfinite(x) else x)
primitive("func math.atan2/2")(math.atan2)
primitive("func math.sinh/1")(lambda x: math.copysign(_total(math.sinh)(x), x))
for _function in (math.exp, math.sin, math.cos, math.tan, math.atan, math.cosh, math.tanh):
    primitive(f"func math.{_function.__name__}/1")(_total(_function))

_register_partial("sqrt", 1, _total(math.sqrt), lambda x: x < 0)
_register_partial("asin", 1, _total(math.asin), lambda x: abs(x) > 1)
_register_partial("acos", 1, _total(math.acos), lambda x: abs(x) > 1)
_register_partial("pow", 2, _total(_power), lambda x, y: x < 0 or (x == 0 and y <= 0))
_register_partial("ln", 1, _ln, lambda x: x <= 0)
_register_partial("log10", 1, _logarithm(math.log10), lambda x: x <= 0)
_register_partial("log2", 1, _logarithm(math.log2), lambda x: x <= 0)
_register_partial(
    "log",
    2,
    lambda base, x: ieee_quotient(_ln(x), _ln(base)),
    lambda base, x: x <= 0 or base <= 0 or base == 1,
)


@primitive("func math.fma/3")
def fused_multiply_add(x: float, y: float, z: float) -> float:
    from fractions import Fraction

    try:
        return float(Fraction(x) * Fraction(y) + Fraction(z))
    except (OverflowError, ValueError):
        return x * y + z
