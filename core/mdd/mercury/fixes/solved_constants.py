"""Constants that would give a suspect goal the value that the solver says it should have."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from mdd.hunt.fixes import Edit
from mdd.hunt.goals import SuspectGoal
from mdd.mercury.fixes.small_edits import Candidate, Slip, spelt_like
from mdd.mercury.syntax.terms import (
    Compound,
    FloatTerm,
    IntegerTerm,
    Term,
    VariableTerm,
)


def solved_constants(goal: SuspectGoal, terms: Sequence[Term]) -> Iterator[Candidate]:
    """`terms` are those of its clause."""
    term = next((each for each in terms if each.span == goal.span), None)
    if goal.should_be is None or term is None:
        return
    if not isinstance(term, Compound | VariableTerm) or _is_character(term):
        yield Candidate(Edit(term.span, goal.should_be), Slip.CONSTANT)
    elif isinstance(term, Compound) and goal.was is not None:
        for literal in term.arguments:
            if isinstance(literal, IntegerTerm | FloatTerm):
                for value in _nudged(literal, goal.was, goal.should_be):
                    yield Candidate(Edit(literal.span, spelt_like(literal, value)), Slip.CONSTANT)


def _is_character(term: Term) -> bool:
    return isinstance(term, Compound) and term.span.text.startswith("'") and not term.arguments


def _nudged(literal: IntegerTerm | FloatTerm, was: str, should_be: str) -> Iterator[float]:
    """What it would have to be, were it added, subtracted, a factor or a divisor."""
    with suppress(ValueError, OverflowError, ZeroDivisionError):
        old, new, value = Fraction(was), Fraction(should_be), Fraction(literal.span.text)
        yield from (float(value + new - old), float(value - new + old))
        yield float(value * new / old)
        yield float(value * old / new)
