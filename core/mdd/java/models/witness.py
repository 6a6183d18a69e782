"""Evidence for a diagnosis: what its statements gave, and what would have met the contract."""

from dataclasses import dataclass

from mdd.java import program as ir


@dataclass(frozen=True)
class Change:
    choice: ir.Choice
    execution: int
    """Which execution of the choice this was, from 1."""
    gave: int | None
    """None if computing the value failed."""
    should_be: int
    other_target: str | None = None
    """Set if no value would do, but storing it in this variable would."""


@dataclass(frozen=True)
class Witness:
    changes: tuple[Change, ...]
    """In the order of execution, for each failing test in turn as far as they are needed."""
    is_general: bool = False
    """Whether one small edit of the statement passes every test that has been run."""
