"""Clients count text in UTF-16 units, and Python counts it in characters."""

from __future__ import annotations


def units_in(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def characters_in(text: str, units: int) -> int:
    """How many whole characters the first `units` of the text hold."""
    return len(encodable(text).encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore"))


def encodable(text: str) -> str:
    """A byte that is not UTF-8 stays one character long."""
    return text.encode("utf-8", "replace").decode()
