"""All that a search knows of the program: a tree, weights for its nodes, and an oracle."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Generic, Protocol, TypeVar

from mdd.base.records import immutable
from mdd.search.journal import Journal

Node = TypeVar("Node", bound=Hashable)
NodeIn = TypeVar("NodeIn", contravariant=True)


class Verdict(Enum):
    CORRECT = "correct"
    ERRONEOUS = "erroneous"
    INADMISSIBLE = "inadmissible"
    """The call should never have been made with these inputs."""
    TRUSTED = "trusted"
    """The node is not buggy itself, though a descendant may be."""
    UNDECIDED = "undecided"
    """Nobody can tell. The search passes over it as if it were trusted, and a bug says so."""
    IRRELEVANT = "irrelevant"
    """Right or wrong, it cannot have caused what was marked in its parent."""

    @property
    def clears_subtree(self) -> bool:
        return self in (Verdict.CORRECT, Verdict.INADMISSIBLE, Verdict.IRRELEVANT)


class Tree(Protocol[Node]):
    """A node is one result of one call. Any of these methods may run the program again."""

    def children(self, node: Node) -> Sequence[Node]:
        """The results that this one depends on, in the order they were computed."""

    def parent(self, node: Node) -> Node | None: ...

    def encloses(self, outer: Node, inner: Node) -> bool:
        """Whether `inner` was computed on the way to `outer`, or is a result of the same call."""

    def landmark(self, node: Node) -> Node | None:
        """A heavy descendant far down a long chain, if one is at hand, for a search to leap to."""


class Scale(Protocol[NodeIn]):
    def weight(self, node: NodeIn) -> int:
        """The weight of the node's whole subtree, found without visiting it."""

    def overlap(self, node: NodeIn) -> int:
        """How much weight the node's siblings share with it, and so count a second time."""


class Traits(Protocol[NodeIn]):
    def procedure(self, node: NodeIn) -> Hashable:
        """What the node has in common with the others that run the same code."""

    def extent(self, node: NodeIn) -> int:
        """How much code its procedure has."""

    def branches(self, node: NodeIn) -> Mapping[Hashable, int]:
        """The stretches of its procedure's code that it ran, and how much code each has."""

    def size(self, node: NodeIn) -> int:
        """How much there is to read in its question."""


class AutoTraits(Traits[NodeIn], Protocol[NodeIn]):
    def is_legible(self, node: NodeIn) -> bool:
        """Whether its question can be shown with nothing left out that its answer depends on."""


class Oracle(Protocol[NodeIn]):
    """What is known without asking."""

    def judge(self, node: NodeIn) -> Verdict | None: ...

    def learn(self, node: NodeIn, verdict: Verdict, journal: Journal, *, is_implied: bool) -> None:
        """A verdict is implied if it came with a mark. The journal is told how to take it back."""

    def doubt(self, node: NodeIn, journal: Journal) -> None:
        """Stop believing what was learnt of the node."""


class Relevance(Protocol[NodeIn]):
    """What is known of the nodes below one that a mark has shown to be erroneous."""

    def is_irrelevant(self, node: NodeIn) -> bool:
        """Whether it cannot have caused what was marked."""

    def is_unlikely(self, node: NodeIn) -> bool:
        """Whether it is a child of the origin that had no part in making the marked value."""

    def is_aside(self, node: NodeIn) -> bool:
        """Whether it gives nothing but effects, and not the one that was marked."""


class Role(Enum):
    """How a tracked value meets a node."""

    OUTPUT = "output"
    INPUT = "input"
    ORIGIN = "origin"
    """It was made in the node's own body."""


class Changes(Protocol):
    """How a loop came by the tracked part of its accumulator."""

    @property
    def steps(self) -> Sequence[int]:
        """The indices, in order, of the steps that changed it. They are found when first needed."""


@immutable
class Link(Generic[Node]):
    """One step of a dependency chain, which leads from a marked value back to its origin."""

    node: Node
    role: Role
    changes: Changes | None = None
    """Given if the node is a step of a row, and the value is part of an accumulator."""


Stretch = Sequence[Link[Node]]
"""Consecutive links far along a chain, each made only if it is looked at. Once they have left a
call they do not come back into it. Far from the chain's end, the last may stand for them all."""

Chain = Iterator[Link[Node] | Stretch[Node]]


class Lead(Protocol[Node]):
    """A value or a choice that may be wrong, and has not been followed yet."""

    chance: float
    """That it is wrong, if the lead that it came from is."""
    kind: Hashable
    """Equal for those at one place in the code."""
    place: Hashable
    """Equal for those at one place in the run."""

    def follow(self, within: Node, most: int) -> Followed[Node]:
        """Back towards its origin, for `most` links or until it leaves the node `within`."""


@immutable
class Followed(Generic[Node]):
    """`further` are what it was computed from or chosen by."""

    links: Sequence[Link[Node]]
    further: Sequence[Lead[Node]]
