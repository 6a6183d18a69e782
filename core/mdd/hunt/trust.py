"""The procedures and modules that are taken to have no bugs of their own."""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.terms.calls import Callee


@immutable
class StandardLibrary:
    pass


@immutable
class WholeModule:
    name: str


Trusted = StandardLibrary | WholeModule | Callee


class TrustList:
    """`entries` are by number, as `trusted` lists them. The standard library is number 0."""

    def __init__(self) -> None:
        self.entries: dict[int, Trusted] = {0: StandardLibrary()}
        self._next_number = 1

    def add(self, trusted: Trusted) -> int:
        for number, entry in self.entries.items():
            if entry == trusted:
                return number
        number = self._next_number
        self._next_number += 1
        self.entries[number] = trusted
        return number

    def remove(self, number: int) -> bool:
        return self.entries.pop(number, None) is not None

    def covers(self, callee: Callee) -> bool:
        for entry in self.entries.values():
            match entry:
                case StandardLibrary() if callee.in_library:
                    return True
                case WholeModule(name) if name == callee.module:
                    return True
                case Callee() if entry == callee:
                    return True
        return False
