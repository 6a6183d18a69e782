"""A value of the debugged program, seen in two ways.

*As held*, it is a functor with `arguments`, and those are what the steps of a path count. *As
shown*, it is a sequence of `parts`: the elements of a list or the entries of a map, whatever cells
and nodes hold them. Each part knows its path, so whatever is shown can be marked.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import NamedTuple

from mdd.terms.paths import Path, steps


class Kind(Enum):
    LEAF = "leaf"
    BLANK = "blank"
    """There is nothing to show: a token such as the I/O state, or no value yet."""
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
    """`path` leads from the whole to the part, which is at position `place` among its fellows."""

    place: int
    label: str
    term: Term
    path: Path


Tick = Callable[[], None]
"""Called now and then during long work, which it may end by raising."""


class Term:
    """A language gives at least `functor` and `arguments`; the rest shows the value as it is held.
    Making a term costs the same whatever the size of the value."""

    has_value = True
    is_subterm = True
    """False if this is only a slice of a value, as a row of a grid may be."""
    own_path: Path = ()
    """From here to the subterm that stands for this one, if that is further down."""
    is_linked = False
    """Whether it is held as cells, each of an element and the rest."""
    has_free_shape = False
    """Whether the same parts can be held in several ways, as in a search tree."""
    is_infix = False

    # As held

    @property
    def functor(self) -> str:
        raise NotImplementedError

    @property
    def arguments(self) -> Sequence[Term]:
        return ()

    def field_name(self, index: int) -> str | None:
        return None

    @property
    def held(self) -> Term:
        """The same value, with its arguments for its parts."""
        return self

    @property
    def type(self) -> Hashable:
        return self.type_name

    @property
    def type_name(self) -> str:
        return ""

    def written(self) -> str:
        """All of it, as the language writes it."""
        inside = ", ".join(each.written() for each in self.arguments)
        return f"{self.label}({inside})" if inside else self.label

    @property
    def fingerprint(self) -> Hashable:
        """Equal for equal values of one type."""
        return self.written()

    @property
    def identity(self) -> Hashable:
        """Equal only for one value in memory. It costs nothing."""
        return self

    def is_same(self, other: Term) -> bool:
        return self.type == other.type and self.fingerprint == other.fingerprint

    def has_same_functor(self, other: Term) -> bool:
        ours = (self.type, self.functor, len(self.arguments))
        return ours == (other.type, other.functor, len(other.arguments))

    @property
    def contents(self) -> Term | None:
        """If it refers to a cell, what that holds now. It is no part of the value."""
        return None

    # As shown

    @property
    def kind(self) -> Kind:
        return Kind.TERM if self.arguments else Kind.LEAF

    @property
    def label(self) -> str:
        """The functor as it is written."""
        return self.functor

    @property
    def brackets(self) -> tuple[str, str]:
        """What goes round the parts."""
        return f"{self.label}(", ")"

    @property
    def count(self) -> int:
        return len(self.arguments)

    @property
    def columns(self) -> int | None:
        return None

    def characters(self, most: int) -> str | None:
        """The beginning of the text that the value is, if it is one."""
        return None

    def quoted(self, characters: str) -> str:
        """Some of those characters, as the language writes a string."""
        return f'"{characters}"'

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index in range(start, len(self.arguments)):
            label = self.field_name(index) or str(index + 1)
            yield Part(index, label, self.arguments[index], steps(index + 1))

    def parts_to_compare(self) -> Iterator[Part]:
        """If its shape is free: in an order that is the same for every shape."""
        return self.parts()

    def page(self, start: int, count: int) -> list[Part]:
        return list(islice(self.parts(start), count))

    def unshared_parts(self, other: Term, tick: Tick) -> tuple[list[Part], list[Part]] | None:
        """Those of each that the two do not hold in common, if there is a quick way to tell."""
        return None


class MapEntry(Term):
    """A key with its value. Their paths begin at the node that holds both."""

    kind = Kind.ENTRY
    is_subterm = False
    functor = "->"

    def __init__(self, key: Term, key_path: Path, value: Term, value_path: Path) -> None:
        self.key = Part(0, "key", key, key_path)
        self.value = Part(1, "value", value, value_path)
        self.own_path = value_path

    @property
    def arguments(self) -> Sequence[Term]:
        return self.key.term, self.value.term

    @property
    def type_name(self) -> str:
        return self.value.term.type_name

    def is_same(self, other: Term) -> bool:
        pairs = zip(self.arguments, other.arguments, strict=True)
        return isinstance(other, MapEntry) and all(ours.is_same(theirs) for ours, theirs in pairs)

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter([self.key, self.value][start:])


def size_up_to(term: Term, most: int) -> int:
    """How many functors hold the value. Counting stops at `most`."""
    size, waiting = 0, [term]
    while waiting and size < most:
        size += 1
        waiting += waiting.pop().arguments[: most - size]
    return size
