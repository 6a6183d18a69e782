"""Values with holes in them, which match anything."""

from __future__ import annotations

import math

from mdd.mercury.engine.values.inspection import TypedValue, ValueKind, decompose
from mdd.mercury.engine.values.layout import HOLE


def matches(wanted: TypedValue, value: TypedValue) -> bool:
    """Floats match if they agree to nine digits."""
    waiting = [(wanted, value)]
    while waiting:
        wanted, value = waiting.pop()
        if wanted.type is not value.type:
            return False
        if wanted.value is HOLE or wanted.value is value.value:
            continue
        one, other = decompose(wanted), decompose(value)
        if one.kind is other.kind is ValueKind.FLOAT and math.isclose(wanted.value, value.value):
            continue
        if (one.functor, len(one.arguments)) != (other.functor, len(other.arguments)):
            return False
        waiting += zip(one.arguments, other.arguments, strict=True)
    return True


def has_holes(typed: TypedValue) -> bool:
    waiting = [typed]
    while waiting:
        typed = waiting.pop()
        if typed.value is HOLE:
            return True
        waiting += decompose(typed).arguments
    return False
