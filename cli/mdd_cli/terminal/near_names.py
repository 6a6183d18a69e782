"""Guessing what a name that is not known was meant to be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_MOST_GUESSES = 3
_LONGEST_NAME = 100


def near_names(word: str, known: Iterable[str]) -> list[str]:
    """The few names that begin with the word, or else the one most like it."""
    names = sorted(set(known))
    begun = [name for name in names if name.lower().startswith(word.lower())]
    if 0 < len(begun) <= _MOST_GUESSES:
        return begun
    return get_close_matches(word[:_LONGEST_NAME], names, 1, cutoff=0.7)


def did_you_mean(names: Sequence[str]) -> str:
    """A sentence to follow a message; nothing if there are no names."""
    return " Did you mean `{}'?".format("' or `".join(names)) if names else ""
