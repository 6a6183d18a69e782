"""The question that follows a mark: about the origin, or the last suspect on the way to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic

from mdd.base.records import immutable
from mdd.search.rows import Row, Run
from mdd.search.steps import Ask, Reason, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tree import Changes, Link, Node, Role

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


def follow(
    space: SearchSpace[Node], marked: Suspect[Node], chain: Iterator[Link[Node]]
) -> Trail[Node]:
    links = _within_root(space, chain)
    trail: Trail[Node] = Trail()
    near = marked
    for leap, part in (False, islice(links, _FOLLOWED_CLOSELY)), (True, _thinned(links)):
        for link in part:
            if (suspect := space.place(link.node, near, leap=leap)) is not None:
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


def _within_root(space: SearchSpace[Node], chain: Iterator[Link[Node]]) -> Iterator[Link[Node]]:
    """A value that was passed in to the root comes from outside the suspect area."""
    for link in chain:
        root = space.root
        if link.role is Role.INPUT and root and space.tree.encloses(link.node, root.node):
            return
        yield link


def _thinned(links: Iterator[Link[Node]]) -> Iterator[Link[Node]]:
    end: deque[Link[Node]] = deque()
    for index, link in enumerate(links):
        end.append(link)
        if len(end) > _SAMPLE_STRIDE:
            passed = end.popleft()
            if index % _SAMPLE_STRIDE == 0:
                yield passed
    yield from end
