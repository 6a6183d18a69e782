"""A node of a drawing, with the place of what it shows or folds."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.records import immutable
from mdd.terms.paths import Path, joined
from mdd.terms.term import Kind, Part, Term


@immutable
class Subterm:
    """`path` begins at the argument. `field` is the name that it has there."""

    term: Term
    path: Path = ()
    field: str | None = None

    def within(self, part: Part) -> Subterm:
        field = self.term.field_name(part.place) if self.term.kind is Kind.TERM else None
        return Subterm(part.term, joined(self.path, part.path), field)


@immutable
class FoldedParts:
    """Those of `whole` that are at `places`, other than the ones that are shown."""

    whole: Subterm
    places: range
    shown: frozenset[int] = frozenset()


Fold = FoldedParts | Subterm
"""Some parts of a value, or all of one."""


@immutable
class Piece:
    """Its text is that of a `Node`. A string that is cut short has both `subterm` and `fold`."""

    opening: str
    items: Sequence[Piece] = ()
    closing: str = ""
    separator: str = ","
    label: str = ""
    subterm: Subterm | None = None
    fold: Fold | None = None
    is_tracked: bool = False
    """Whether it is the value that led to the latest mark."""
    is_new: bool = False
    """Whether it is one of a few changes to an input."""
    old: Term | None = None
    """What it then replaces."""
    is_gone: bool = False
    """Whether it was in the input, and is not in the output where it is drawn."""
