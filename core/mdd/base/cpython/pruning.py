"""Giving up the remaining solutions of a call.

A suspended generator holds the one that it is looping over, and so on down a recursion. CPython
closes such a chain by recursing in C, which takes quadratic time on 3.11 and aborts 3.12. So a
generator that is being closed hands its own to `prune`, which closes them one after another.
"""

from __future__ import annotations

from collections.abc import Iterator

_waiting: list[Iterator[object]] = []


def prune(solutions: Iterator[object]) -> None:
    _waiting.append(solutions)
    if len(_waiting) > 1:
        return
    try:
        while _waiting:
            # It stays listed while it closes, so the calls that it makes only add to the list.
            close = getattr(_waiting[0], "close", None)
            if close is not None:
                close()
            del _waiting[0]
    finally:
        _waiting.clear()
