"""The outline of a module: what it imports, and where the items about each name are."""

from __future__ import annotations

from dataclasses import field
from enum import Enum
from typing import NamedTuple

from mdd.base.cpython.headroom import headroom
from mdd.base.records import entity
from mdd.base.source import Diagnostic, Source, Span
from mdd.mercury.syntax.item_reader import read_item_at
from mdd.mercury.syntax.items import Item


class Namespace(Enum):
    TYPE = "type"
    INST = "inst"
    MODE = "mode"
    CLASS = "type class"
    INSTANCE = "instance"
    """Instances are filed under the name of their class."""
    PREDICATE = "predicate"
    """Predicates, functions and methods, with their modes, clauses and pragmas."""
    CONSTRUCTOR = "constructor"
    FIELD = "field"
    DIRECTIVE = "directive"
    """Mutables, initialisers, promises and other pragmas, all filed under the empty name."""

    __hash__ = object.__hash__  # That of `Enum` is slow, and each look-up hashes once a module.


class OutlineItem(NamedTuple):
    item: Item
    is_exported: bool


class Import(NamedTuple):
    module: str
    needs_qualifier: bool
    in_interface: bool
    span: Span


class Submodule(NamedTuple):
    name: str
    in_interface: bool
    span: Span


Places = dict[str, list[int]]
"""The offsets of the items about each name. That of an exported item is negated."""


@entity
class Outline:
    """Items that are not in `items` are read from the source when they are first asked for."""

    name: str
    span: Span
    imports: list[Import] = field(default_factory=list)
    submodules: list[Submodule] = field(default_factory=list)
    places: dict[Namespace, Places] = field(default_factory=lambda: {n: {} for n in Namespace})
    items: dict[int, Item] = field(default_factory=dict)

    def add(self, namespace: Namespace, name: str, item: Item, is_exported: bool) -> None:
        self.items[item.span.start] = item
        self.place(namespace, name, item.span.start, is_exported)

    def place(self, namespace: Namespace, name: str, offset: int, is_exported: bool) -> None:
        place = -offset if is_exported else offset
        places = self.places[namespace].setdefault(name, [])
        if place not in places[-1:]:
            places.append(place)

    def has(self, namespace: Namespace, name: str, exported_only: bool) -> bool:
        places = self.places[namespace].get(name)
        return places is not None and not (exported_only and min(places) >= 0)

    def names(self, namespace: Namespace, exported_only: bool = False) -> list[str]:
        return [name for name in self.places[namespace] if self.has(namespace, name, exported_only)]

    def entries(
        self, namespace: Namespace, name: str, exported_only: bool = False
    ) -> list[OutlineItem]:
        places = self.places[namespace].get(name, ())
        return [
            OutlineItem(self._item(abs(p)), p < 0) for p in places if p < 0 or not exported_only
        ]

    def _item(self, offset: int) -> Item:
        if offset not in self.items:
            with headroom():
                self.items[offset] = read_item_at(self.span.source, offset)
        return self.items[offset]


@entity
class FileOutline:
    """The modules of one file: its own first, then those nested in it."""

    source: Source
    modules: list[Outline]
    errors: list[Diagnostic] = field(default_factory=list)
    damaged_predicates: set[str] = field(default_factory=set)
    """The names of predicates that lost a clause or a declaration to a syntax error."""
    has_lost_declarations: bool = False
    interface_digest: str | None = None
    """None until `interfaces.py` is asked for it."""
