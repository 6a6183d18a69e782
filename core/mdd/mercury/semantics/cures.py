"""The cures that messages name, as data. An editor turns them into edits.

A cure is what the message advises; whether it works is for the editor to try.
"""

from __future__ import annotations

from typing import NamedTuple

from mdd.base.records import immutable
from mdd.base.source import Cure, Span
from mdd.mercury.semantics.insts import Determinism


@immutable
class AddImport(Cure):
    """Import the module in the section that has the fault."""

    module: str


@immutable
class Respell(Cure):
    """Replace the first token of the faulty text that is `written`."""

    written: str
    meant: str


@immutable
class DeclareDeterminism(Cure):
    """Give a declaration or a lambda expression the first of these determinisms that suits it."""

    declaration: Span
    determinisms: tuple[Determinism, ...]
    exported_name: str | None = None


class Pattern(NamedTuple):
    """A constructor with any arguments."""

    name: str
    arity: int


class MatchedArgument(NamedTuple):
    argument: int
    pattern: Pattern


@immutable
class AddArms(Cure):
    """Complete a switch, which is on a named `variable`, on an `argument` from 0, or on both."""

    switch: Span
    missing: tuple[Pattern, ...]
    variable: str | None
    argument: int | None
    given: tuple[MatchedArgument, ...]
    """What the switches around this one have found the other arguments to be."""
