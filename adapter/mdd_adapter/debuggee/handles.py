"""Numbers by which the client refers to things. None is used twice, so a stale one is known."""

from __future__ import annotations

from typing import Generic, TypeVar

from mdd_adapter.protocol import RequestError

Thing = TypeVar("Thing")


class Handles(Generic[Thing]):
    def __init__(self, complaint: str) -> None:
        self._complaint = complaint
        self._things: dict[int, Thing] = {}
        self._last = 0

    def add(self, thing: Thing) -> int:
        self._last += 1
        self._things[self._last] = thing
        return self._last

    def __getitem__(self, number: int) -> Thing:
        if number not in self._things:
            raise RequestError(self._complaint)
        return self._things[number]

    def clear(self) -> None:
        self._things.clear()
