"""Which known name a misspelt one may stand for."""

from __future__ import annotations

from collections.abc import Iterable


def similar_name(name: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    import difflib

    return next(iter(difflib.get_close_matches(name, set(known) - {name}, 1, likeness)), None)
