"""A record of changes, so that an undo or an interruption can take them back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial


class Journal:
    def __init__(self) -> None:
        self._reversals: list[Callable[[], object]] = []

    @property
    def position(self) -> int:
        return len(self._reversals)

    def note(self, reversal: Callable[[], object]) -> None:
        self._reversals.append(reversal)

    def assign(self, target: object, **attributes: object) -> None:
        for name, value in attributes.items():
            self.note(partial(setattr, target, name, getattr(target, name)))
            setattr(target, name, value)

    def roll_back(self, position: int) -> None:
        while len(self._reversals) > position:
            self._reversals.pop()()
