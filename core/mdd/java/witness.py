"""Evidence for a diagnosis: what its statements gave, and what would have met the contract."""

from __future__ import annotations

from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java.numbers import primitive_literal
from mdd.java.report import Fix

_FAR_FETCHED = 1 << 16


@dataclass(frozen=True)
class Change:
    site: ir.Site
    subject: str
    gave: str | None
    """None if computing the value failed."""
    should_be: str
    execution: int = 1
    """Which execution of the statement this was, from 1."""
    is_far_fetched: bool = False
    """Whether the value looks as if it works only by overflowing."""

    @staticmethod
    def of(choice: ir.Choice, execution: int, gave: float | None, should_be: float) -> Change:
        return Change(
            choice.site,
            subject_of(choice),
            None if gave is None else primitive_literal(gave, choice.type),
            primitive_literal(should_be, choice.type),
            execution,
            abs(should_be) > _FAR_FETCHED * max(1, abs(gave or 0)),
        )


@dataclass(frozen=True)
class Witness:
    changes: tuple[Change, ...]
    """In the order of execution, for each failing test in turn as far as they are needed."""
    fixes: tuple[Fix, ...] = ()
    """Edits of the statement that pass every test that has been run, the likeliest first."""
    unlikeliness: int = 0
    """How unlike a slip of the pen the first of those edits is."""
    changes_again: bool = False
    """Whether more values must change than those that are listed."""


def subject_of(choice: ir.Choice) -> str:
    match choice.role:
        case ir.Role.CONDITION:
            return "the condition"
        case ir.Role.INDEX:
            return f"the index of {choice.name}"
        case ir.Role.LENGTH:
            return f"the length {choice.name}"
        case ir.Role.ARGUMENT:
            return f"the argument for {choice.name}"
    return choice.name
