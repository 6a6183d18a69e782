"""Which known name a misspelt one may stand for."""

from __future__ import annotations

from collections.abc import Iterable

_MOST_GUESSES = 3
_LONGEST_NAME = 100


def similar_name(name: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(name[:_LONGEST_NAME], {*known} - {name}, 1, likeness)), None)


def guessed_command(word: str, known: Iterable[str]) -> str:
    """A sentence to follow a message, or nothing. It names the few words that begin with this
    one, or else the one most like it."""
    names = sorted(set(known))
    begun = [name for name in names if name.lower().startswith(word.lower())]
    begun = [word] if word in names else begun
    guess = "' or `".join(begun) if len(begun) <= _MOST_GUESSES else None
    guess = guess or similar_name(word, names, likeness=0.7)
    return f" Did you mean `{guess}'?" if guess else ""
