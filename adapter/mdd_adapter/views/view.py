"""A view shows a value as a sequence of parts, each of which is a real subterm."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from itertools import islice
from typing import NamedTuple

from mdd.mercury.engine.values.inspection import TypedValue
from mdd.mercury.engine.values.layout import Value
from mdd_adapter.views.paths import Path


class Kind(Enum):
    LEAF = "leaf"
    BLANK = "blank"
    STRING = "string"
    TERM = "term"
    LIST = "list"
    ARRAY = "array"
    SET = "set"
    TEXT = "text"
    MAP = "map"
    ENTRY = "entry"
    GRID = "grid"


class Part(NamedTuple):
    """`path` leads from the whole to the part."""

    label: str
    view: View
    path: Path


class View:
    """Making a view costs the same whatever the size of the value."""

    opening = ""
    closing = ""
    """What a preview puts round the parts."""

    is_subterm = True
    """False if the view shows only a slice of `typed`."""

    own_path: Path = ()
    """From where the view is to the subterm that stands for it, if that is further down."""

    def __init__(self, typed: TypedValue) -> None:
        self.typed = typed

    @property
    def kind(self) -> Kind:
        raise NotImplementedError

    @property
    def count(self) -> int:
        return 0

    @property
    def contents(self) -> Value:
        """All that the view shows, for comparing it with another."""
        return self.typed.value

    @property
    def columns(self) -> int | None:
        return None

    def characters(self, most: int) -> str | None:
        """The beginning of the text that the value is, if it is one."""
        return None

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter(())

    def page(self, start: int, count: int) -> list[Part]:
        return list(islice(self.parts(start), count))
