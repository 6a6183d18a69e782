"""The question that follows a mark: about the origin, or the last suspect on the way to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic

from mdd.base.records import immutable
from mdd.base.sequences import Chained
from mdd.search.rows import Row, Run
from mdd.search.steps import Ask, Reason, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Chain, Changes, Lead, Link, Node, Relevance, Role, Stretch

_FOLLOWED_CLOSELY = 4096
"""After this many links, only a sample of the chain and its end become suspects."""
_SAMPLE_STRIDE = 512


@immutable
class TrackedLoop(Generic[Node]):
    """A row whose accumulator held the tracked value. `whole` is the run of all its steps."""

    row: Row[Any]
    whole: Suspect[Node]
    changes: Changes
    givers_before: int


@dataclass(slots=True)
class Trail(Generic[Node]):
    """The suspects on a dependency chain, from the mark on. `givers` have it as an output."""

    visited: list[Suspect[Node]] = field(default_factory=list)
    givers: list[Suspect[Node]] = field(default_factory=list)
    origin: Suspect[Node] | None = None
    unlikely: list[Suspect[Node]] = field(default_factory=list)
    """Children of the visited that cannot have caused what was marked."""
    idle: list[Suspect[Node]] = field(default_factory=list)
    """Children of the origin that did not feed it. They are unlikely once it has proved wrong."""
    loops: list[TrackedLoop[Node]] = field(default_factory=list)
    relevance: Relevance[Node] | None = None
    lead: Lead[Node] | None = None
    """The marked value, if it is wrong, to be followed further than its origin."""


def follow(space: SearchSpace[Node], marked: Suspect[Node], chain: Chain[Node]) -> Trail[Node]:
    trail: Trail[Node] = Trail()
    near = marked
    for index, link in enumerate(_thinned(_within_root(space, chain))):
        if (suspect := space.place(link.node, near, leap=index >= _FOLLOWED_CLOSELY)) is not None:
            trail.visited.append(suspect)
            if link.changes is not None:
                _enter_loop(trail, suspect, link.changes)
            if link.role is Role.OUTPUT:
                trail.givers.append(suspect)
            near = suspect
            trail.origin = suspect if link.role is Role.ORIGIN else None
    return trail


def _enter_loop(trail: Trail[Node], step: Suspect[Node], changes: Changes) -> None:
    """The later steps that handed the value on are not nested, and so are no chain to halve."""
    whole = [step, *step.runs_around()][-1]
    if known := next((loop for loop in trail.loops if loop.whole is whole), None):
        del trail.givers[known.givers_before :]
        del trail.loops[trail.loops.index(known) + 1 :]
    elif isinstance(whole.node, Run):
        trail.loops.append(TrackedLoop(whole.node.row, whole, changes, len(trail.givers)))


def nearest_to_origin(space: SearchSpace[Node], trail: Trail[Node]) -> Ask[Node] | None:
    for suspect in reversed(trail.visited):
        if suspect.verdict is None and space.in_area(suspect):
            space.consult(suspect)
            if suspect is trail.origin and suspect.verdict is None:
                return Ask(suspect, Reason(Why.ORIGIN))
            if suspect.is_unknown:
                return Ask(suspect, Reason(Why.NEAREST_TO_ORIGIN))
    return None


def _within_root(space: SearchSpace[Node], chain: Chain[Node]) -> Iterator[Stretch[Node]]:
    """A value that was passed in to the root comes from outside the suspect area."""

    def leaves(link: Link[Node]) -> bool:
        root = space.root
        return link.role is Role.INPUT and bool(root and space.tree.encloses(link.node, root.node))

    def ends_inside(stretch: Stretch[Node]) -> bool:
        root, last = space.root, stretch[-1]
        return not root or (space.tree.encloses(root.node, last.node) and not leaves(last))

    for part in chain:
        if not isinstance(part, Link) and ends_inside(part):
            yield part
            continue
        for link in [part] if isinstance(part, Link) else part:
            if leaves(link):
                return
            yield [link]


def _thinned(stretches: Iterator[Stretch[Node]]) -> Iterator[Link[Node]]:
    """The first links, a sample of the middle, and the last."""
    held: deque[Stretch[Node]] = deque()
    first = count = 0
    """The indices in the chain of the first link that is held, and of the next to come."""
    wanted = 0
    for stretch in stretches:
        held.append(stretch)
        count += len(stretch)
        while wanted < count and (wanted < _FOLLOWED_CLOSELY or wanted < count - _SAMPLE_STRIDE):
            while first + len(held[0]) <= wanted:
                first += len(held.popleft())
            yield held[0][wanted - first]
            wanted += 1 if wanted < _FOLLOWED_CLOSELY else _SAMPLE_STRIDE
    yield from Chained(list(held))[max(_FOLLOWED_CLOSELY, count - _SAMPLE_STRIDE) - first :]
