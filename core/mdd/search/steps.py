"""Where a search stands: at a question, at a bug, or with nothing left to ask."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import Generic

from mdd.base.records import immutable
from mdd.search.suspects import Suspect
from mdd.search.tree import Node


class Strategy(Enum):
    TOP_DOWN = "top-down"
    DIVIDE_AND_QUERY = "divide-and-query"
    TRACK = "track"
    """Top-down, but an automatic oracle's marks are followed as the user's always are."""
    AUTO = "auto"
    SUSPICION = "suspicion-divide-and-query"
    BINARY = "binary"
    """Along the path from the root to the current question; then the strategy before it."""


class Why(Enum):
    START = "start"
    TOP_DOWN = "top-down"
    DIVIDES_AREA = "divides-area"
    DIVIDES_PATH = "divides-path"
    DIVIDES_CHAIN = "divides-chain"
    """It halves the calls that handed on a tracked subterm whose origin is not suspect."""
    ORIGIN = "origin"
    """The node bound the tracked subterm."""
    NEAREST_TO_ORIGIN = "nearest-to-origin"
    """The node that bound it is not suspect; this is the last of the chain that is."""
    LEAD = "lead"
    """It can be shown whole, and had a part in the marked value."""
    DIVIDES_LEADS = "divides-leads"
    """It holds half of the calls that had such a part and are still in doubt."""
    WHOLE_LOOP = "whole-loop"
    HALVES_LOOP = "halves-loop"
    FIRST_STEPS = "first-steps"
    """A loop is wrong, and its fault may well show at once."""
    DIVIDES_CHANGES = "divides-changes"
    """It halves the steps that changed a marked part of an accumulator."""
    POINTED_AT = "pointed-at"
    """It is the step of a run, or the call within one, that was singled out."""
    CONTRADICTED = "contradicted"
    """The run was said to be wrong, but all the steps that it was narrowed down to are right."""
    SKIPPED = "skipped"
    REVISED = "revised"


@immutable
class Reason:
    """A question that divides leaves `above` after a yes, and `below` after a no."""

    why: Why
    above: int = 0
    below: int = 0


@immutable
class Ask(Generic[Node]):
    suspect: Suspect[Node]
    reason: Reason


@immutable
class Found(Generic[Node]):
    """`evidence` is the buggy node's children, and those below any that are passed over."""

    buggy: Suspect[Node]
    evidence: Sequence[Suspect[Node]]


@immutable
class NeedsWidening:
    """Everything below the start is trusted. The search goes on to its ancestors only if told."""


@immutable
class NoBug:
    """Nothing is erroneous, up to the outermost call."""
