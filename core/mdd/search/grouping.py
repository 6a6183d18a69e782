"""A tree with rows, seen as one whose nodes are results and runs.

A language says only where its rows are. These give the search what it needs to know of a run from
what the language knows of its steps.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from mdd.search.rows import Row, Run
from mdd.search.tree import Node, NodeIn, Relevance, Scale, Traits

Result = TypeVar("Result", bound=Hashable)


class TreeWithRows(Protocol[Result]):
    """As `Tree`, but that a row stands for its steps among the children."""

    def children(self, node: Result) -> Sequence[Result | Row[Result]]: ...

    def parent(self, node: Result) -> Result | None: ...

    def encloses(self, outer: Result, inner: Result) -> bool: ...

    def landmark(self, node: Result) -> Result | None: ...


class ScaleOfRows(Scale[NodeIn], Protocol[NodeIn]):
    def weight_between(self, first: NodeIn, last: NodeIn) -> int:
        """Of all that was done from the beginning of one step to the end of a later one."""


class GroupedTree(Generic[Node]):
    def __init__(self, tree: TreeWithRows[Node]) -> None:
        self._tree = tree

    def children(self, node: Node | Run[Node]) -> Sequence[Node | Run[Node]]:
        if isinstance(node, Run):
            return node.parts()
        return [Run(each) if isinstance(each, Row) else each for each in self._tree.children(node)]

    def parent(self, node: Node | Run[Node]) -> Node | None:
        return self._tree.parent(node.first if isinstance(node, Run) else node)

    def encloses(self, outer: Node | Run[Node], inner: Node | Run[Node]) -> bool:
        if not isinstance(inner, Run):
            if isinstance(outer, Run):
                return outer.row.index_of(inner) in outer.indices
            return self._tree.encloses(outer, inner)
        if isinstance(outer, Run) and outer.row == inner.row:
            return outer.start <= inner.start and inner.stop <= outer.stop
        is_step = not isinstance(outer, Run) and self._tree.encloses(inner.first, outer)
        return not is_step and self.encloses(outer, inner.first)

    def landmark(self, node: Node | Run[Node]) -> Node | None:
        return None if isinstance(node, Run) else self._tree.landmark(node)


class GroupedScale(Generic[Node]):
    def __init__(self, scale: ScaleOfRows[Node]) -> None:
        self._scale = scale

    def weight(self, node: Node | Run[Node]) -> int:
        if isinstance(node, Run):
            return max(self._scale.weight_between(node.first, node.last), len(node))
        return self._scale.weight(node)

    def overlap(self, node: Node | Run[Node]) -> int:
        return 0 if isinstance(node, Run) else self._scale.overlap(node)


class GroupedTraits(Generic[Node]):
    def __init__(
        self, traits: Traits[Node], is_legible: Callable[[Node | Run[Node]], bool]
    ) -> None:
        self._traits = traits
        self.is_legible = is_legible

    def procedure(self, node: Node | Run[Node]) -> Hashable:
        return Run if isinstance(node, Run) else self._traits.procedure(node)

    def extent(self, node: Node | Run[Node]) -> int:
        return 0 if isinstance(node, Run) else self._traits.extent(node)

    def branches(self, node: Node | Run[Node]) -> Mapping[Hashable, int]:
        return {} if isinstance(node, Run) else self._traits.branches(node)

    def size(self, node: Node | Run[Node]) -> int:
        if isinstance(node, Run):
            return self._traits.size(node.last) + len(node)
        return self._traits.size(node)


class GroupedRelevance(Generic[Node]):
    def __init__(self, relevance: Relevance[Node]) -> None:
        self._relevance = relevance

    def is_irrelevant(self, node: Node | Run[Node]) -> bool:
        return all(map(self._relevance.is_irrelevant, _ends(node)))

    def is_unlikely(self, node: Node | Run[Node]) -> bool:
        return all(map(self._relevance.is_unlikely, _ends(node)))

    def is_aside(self, node: Node | Run[Node]) -> bool:
        return not isinstance(node, Run) and self._relevance.is_aside(node)


def _ends(node: Node | Run[Node]) -> list[Node]:
    return [node.first, node.last] if isinstance(node, Run) else [node]
