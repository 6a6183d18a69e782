"""Walks any tree without recursion, however deep it is."""

from collections.abc import Callable, Iterator, Reversible
from typing import TypeVar

Node = TypeVar("Node")


def preorder(roots: Reversible[Node], parts: Callable[[Node], Reversible[Node]]) -> Iterator[Node]:
    """The roots and all within them, each before its parts, from left to right."""
    waiting = list(reversed(roots))
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(parts(node))
