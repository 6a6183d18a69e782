"""The first subterm at which the arguments of a call differ from the right ones."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.views import term_of, typed_value
from mdd.terms import differences
from mdd.terms.paths import spelt_out


@immutable
class WrongPart:
    """`path` begins with the argument; all its steps count from 1."""

    path: Sequence[int]
    found: TypedValue
    should_be: TypedValue


def first_difference(
    arguments: Sequence[TypedValue], right: Sequence[TypedValue]
) -> WrongPart | None:
    for number, pair in enumerate(zip(arguments, right, strict=True), 1):
        if found := differences.first_difference(*map(term_of, pair)):
            assert found.new is not None and found.old is not None
            return WrongPart(
                [number, *spelt_out(found.path)], *map(typed_value, (found.new, found.old))
            )
    return None


def are_among(some: Sequence[Sequence[TypedValue]], others: Sequence[Sequence[TypedValue]]) -> bool:
    """Each solution is looked for first in its own place, where it mostly is."""
    return all(
        any(not first_difference(one, other) for other in chain(others[at:], others[:at]))
        for at, one in enumerate(some)
    )
