"""A part that a drawing has more than once is drawn where it first comes, and named.

    swap(
      1 in   Order @ order(...) - Place @ place("a long name for a file.m", 1),
      2 out  Place - Order)

A folded part is thereby known again, and a long one is read only once.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from mdd.terms.focus import type_word
from mdd.terms.layout import Node
from mdd.terms.term import Kind, Term


def with_names(nodes: Sequence[Node], shortest: int) -> list[Node]:
    """A whole part of fewer than `shortest` characters is repeated instead."""
    namer = _Namer(shortest)
    for node in nodes:
        namer.count(node)
    return [*map(namer.named, nodes)]


class _Namer:
    def __init__(self, shortest: int) -> None:
        self._shortest = shortest
        self._counts: Counter[Hashable] = Counter()
        self._names: dict[Hashable, str] = {}
        self._stems: Counter[str] = Counter()

    def count(self, node: Node) -> None:
        key = _key(node, self._shortest)
        self._counts[key] += 1
        if key is None or self._counts[key] == 1:
            for item in node.items:
                self.count(item)

    def named(self, node: Node) -> Node:
        key = _key(node, self._shortest)
        if key in self._names:
            return Node(self._names[key], label=node.label, term=node.term)
        if key is not None and node.term is not None and self._counts[key] > 1:
            name = self._names[key] = self._new_name(node.term)
            opening, closing = (node.opening, node.closing) if node.opening else "()"
            node = replace(node, opening=f"{name} @ {opening}", closing=closing)
        return replace(node, items=[*map(self.named, node.items)])

    def _new_name(self, term: Term) -> str:
        words = type_word(term).split("_")
        stem = "".join(word.capitalize() for word in words if word.isalnum()) or "Part"
        self._stems[stem] += 1
        return stem if self._stems[stem] == 1 else f"{stem}_{self._stems[stem]}"


def _key(node: Node, shortest: int) -> Hashable:
    """Equal for drawings of equal values. None for one that is never named."""
    if node.term is None or node.term.kind in (Kind.LEAF, Kind.BLANK):
        return None
    if not node.is_whole:
        return node.term.identity
    text = replace(node, label="").text(has_labels=False)
    return (node.term.type, text) if len(text) >= shortest else None
