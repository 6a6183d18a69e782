"""The question that follows a mark: about the origin, or the last suspect on the way to it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import islice

from mdd.declarative.search.steps import Ask, Reason, Why
from mdd.declarative.search.suspects import SearchSpace, Suspect
from mdd.declarative.search.tree import Link, Node, Role

_FOLLOWED_CLOSELY = 4096
"""After this many links, only a sample of the chain and its end become suspects."""
_SAMPLE_STRIDE = 512


def follow(
    space: SearchSpace[Node], marked: Suspect[Node], chain: Iterator[Link[Node]]
) -> Ask[Node] | None:
    links = _within_root(space, chain)
    visited: list[Suspect[Node]] = []
    origin = None
    near = marked
    for leap, part in (False, islice(links, _FOLLOWED_CLOSELY)), (True, _thinned(links)):
        for link in part:
            if (suspect := space.place(link.node, near, leap=leap)) is not None:
                visited.append(suspect)
                near = suspect
                origin = suspect if link.role is Role.ORIGIN else None
    for suspect in reversed(visited):
        if suspect.verdict is None and space.in_area(suspect):
            space.consult(suspect)
            if suspect is origin and suspect.verdict is None:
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
