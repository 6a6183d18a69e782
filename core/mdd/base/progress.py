"""Word of how far some long preparation has come, for the front end that runs this process."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mdd.base.records import immutable


@immutable
class Progress:
    """Each piece of work ends with a report that has `done` equal to `total`, if it ends well."""

    title: str
    done: int
    total: int


_listeners: list[Callable[[Progress], None]] = []


@contextmanager
def listening(listener: Callable[[Progress], None]) -> Iterator[None]:
    """The listener may raise an exception to abandon the work."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def report(progress: Progress) -> None:
    for listener in _listeners[-1:]:
        listener(progress)
